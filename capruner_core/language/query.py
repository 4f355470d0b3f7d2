"""What the Llama is asked: a sentence, matched against a scene."""

from dataclasses import dataclass

from capruner_core.language.matching import Match, match_sentence
from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene
from capruner_core.support.arrays import Flags, Indices
from capruner_core.support.fields import Vector


@dataclass(frozen=True)
class Query:
    scene: Scene
    sentence: str
    match: Match
    viewer: Vector | None = None  # (x, y, yaw), set only if the sentence is about the robot's place
    allowed: Flags | None = None  # the objects in the named room, or on the robot's storey
    has_own_front: bool = False  # a direction is an object's own, as in "on the sofa's left"
    contenders: Indices | None = None  # the possible targets, if they have been narrowed down

    @classmethod
    def build(
        cls,
        scene: Scene,
        sentence: str,
        viewer: Vector | None = None,
        allowed: Flags | None = None,
        *,
        has_own_front: bool = False,
    ) -> "Query":
        text = clean_sentence(sentence)
        return cls(
            scene, text, match_sentence(scene, text, allowed), viewer, allowed, has_own_front
        )
