"""What the Llama is asked: a sentence, matched against a scene."""

from dataclasses import dataclass

from capruner_core.language.matching import Match, match_sentence
from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene
from capruner_core.scene.boxes import Boxes
from capruner_core.support.arrays import Flags, Floats, Indices, Values
from capruner_core.support.fields import Vector


@dataclass(frozen=True)
class Clues:
    """What narrowing made of the referent. Objects are given as rows of the scene."""

    name: str
    members: Indices  # all that the name takes in, in rising order
    called_so: Indices  # those that bear that very name
    left: Indices  # those that the conditions leave
    kinds: Values  # of each condition: "rank", "color" or another tag
    strains: Floats  # [condition, member]
    anchors: tuple[Indices, ...]  # of each condition that has any
    views: Indices  # what the speaker is at, or facing
    certainty: float
    is_soft: bool
    robot: Boxes | None  # unless it is far from all of the members


@dataclass(frozen=True)
class Query:
    scene: Scene
    sentence: str
    match: Match
    viewer: Vector | None = None  # (x, y, yaw), set only if the sentence is about the robot's place
    allowed: Flags | None = None  # the objects in the named room, or on the robot's storey
    has_own_front: bool = False  # a direction is an object's own, as in "on the sofa's left"
    contenders: Indices | None = None  # the possible targets, if they have been narrowed down
    clues: Clues | None = None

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
