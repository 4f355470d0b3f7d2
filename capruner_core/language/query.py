"""A checked sentence, matched against a scene."""

from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass, replace

import numpy as np

from capruner_core.language.matching import Match, match_sentence
from capruner_core.language.rooms import split_off_room
from capruner_core.language.sentence import clean_sentence, needs_viewer
from capruner_core.language.spelling import mend
from capruner_core.scene import Scene
from capruner_core.scene.words import WORD
from capruner_core.support import fields as check
from capruner_core.support.arrays import Flags
from capruner_core.support.fields import Vector

HEADROOM = 0.5  # metres; a storey's floor is only estimated


@dataclass(frozen=True)
class Query:
    scene: Scene
    sentence: str
    match: Match
    viewer: Vector | None  # (x, y, yaw), set only if the sentence is about the robot's place
    allowed: Flags | None = None  # the objects in the named room, or on the robot's storey

    def reworded(self, word: str, replacement: str) -> "Query":
        sentence = WORD.sub(
            lambda found: replacement if found[0] == word else found[0], self.sentence
        )
        return replace(
            self, sentence=sentence, match=match_sentence(self.scene, sentence, self.allowed)
        )

    @classmethod
    def build(
        cls,
        scene: Scene,
        sentence: str,
        viewer: Sequence[float] | None = None,
        is_common_word: Callable[[str], bool] | None = None,
        uses_viewer: Callable[[str], bool] = needs_viewer,
    ) -> "Query":
        """Spelling is mended only if `is_common_word` can tell real words from slips."""
        sentence, allowed = split_off_room(scene, clean_sentence(sentence))
        if is_common_word is not None:
            names = {word for term in scene.index.terms for word in term.nouns}
            sentence = WORD.sub(lambda word: mend(word[0], names, is_common_word), sentence)
        pose, height = _read_viewer(viewer)
        if not uses_viewer(sentence):
            pose = None
        elif height is not None and allowed is None:  # the chair overhead is not the nearest
            index = scene.index
            allowed = index.storeys == index.storey_at(
                np.array(height + HEADROOM - index.origin[2])
            )
        return cls(scene, sentence, match_sentence(scene, sentence, allowed), pose, allowed)


def _read_viewer(viewer: Sequence[float] | None) -> tuple[Vector | None, float | None]:
    """Split (x, y, yaw) or (x, y, yaw, z)."""
    if isinstance(viewer, Sized) and len(viewer) == 4:
        return check.vector(viewer[:3], "viewer"), check.number(viewer[3], "viewer")
    return None if viewer is None else check.vector(viewer, "viewer"), None
