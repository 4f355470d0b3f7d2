"""A room that was found in the grid."""

from dataclasses import dataclass

from capruner_core.scene.rooms import Room


@dataclass(frozen=True)
class FoundRoom:
    room: Room
    is_named: bool = False  # by a person
    landmarks: frozenset[str] = frozenset()  # the ids of its largest objects
