"""A checked sentence, matched against a scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from capruner_core import fields as check
from capruner_core.arrays import Flags
from capruner_core.fields import Vector
from capruner_core.lexicon import WORD
from capruner_core.matching import Match, match_sentence
from capruner_core.rooms import split_off_room
from capruner_core.scene import Scene
from capruner_core.sentence import clean_sentence, needs_viewer
from capruner_core.spelling import correct_spelling


@dataclass(frozen=True)
class Query:
    scene: Scene
    sentence: str
    match: Match
    viewer: Vector | None  # (x, y, yaw), set only if the sentence is about the robot's place
    allowed: Flags | None = None  # the objects in the room that the sentence names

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
    ) -> "Query":
        """Spelling is mended only if `is_common_word` can tell real words from slips."""
        pose = None if viewer is None else check.vector(viewer, "viewer")
        sentence, allowed = split_off_room(scene, clean_sentence(sentence))
        if is_common_word is not None:
            sentence = correct_spelling(sentence, scene.index.labels, is_common_word)
        match = match_sentence(scene, sentence, allowed)
        return cls(scene, sentence, match, pose if needs_viewer(sentence) else None, allowed)
