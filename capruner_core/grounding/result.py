"""The answer to a query."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from capruner_core.scene import ObjectId, Scene
from capruner_core.scene.boxes import Boxes
from capruner_core.scene.rooms import ROOM_PREFIX
from capruner_core.support.fields import Vector

Status = Literal["found", "ambiguous", "not_found"]
Role = Literal["target", "source", "destination", "avoid"]


@dataclass(frozen=True)
class Candidate:
    id: ObjectId
    label: str
    probability: float
    center: Vector
    size: Vector
    yaw: float
    room: str | None

    @classmethod
    def of(cls, scene: Scene, row: int, probability: float) -> "Candidate":
        item = scene.at(row)
        return cls(
            item.id, item.label, float(probability), item.center, item.size, item.yaw, item.room
        )

    @classmethod
    def of_room(cls, box: Boxes, probability: float) -> "Candidate":
        name, size = str(box.rooms), tuple((2 * box.half_sizes).tolist())
        center = tuple(box.centers.tolist())
        return cls(cls.room_id(name), name, float(probability), center, size, 0.0, name)

    @staticmethod
    def room_id(name: str) -> str:
        return ROOM_PREFIX + name

    @property
    def is_room(self) -> bool:
        return self.room is not None and self.id == self.room_id(self.room)


@dataclass(frozen=True)
class Relation:
    """An edge that the pruner kept."""

    source: ObjectId
    neighbor: ObjectId
    weight: float


@dataclass(frozen=True)
class Referent:
    """One thing that the sentence asks about."""

    role: Role
    phrase: str  # as typed
    status: Status
    message: str
    candidates: tuple[Candidate, ...]  # best first, whatever the status
    targets: tuple[ObjectId, ...]  # the ids meant; empty unless found
    failed: str = ""  # the words of the condition that nothing met


@dataclass(frozen=True)
class Grounding:
    """Its status, message, candidates and targets are the first target's, or else destination's."""

    status: Status
    message: str
    candidates: tuple[Candidate, ...]
    targets: tuple[ObjectId, ...] = ()
    anchors: tuple[ObjectId, ...] = ()  # what the sentence places the best candidate by
    relations: tuple[Relation, ...] = ()  # the best candidate's kept edges, heaviest first
    latency_ms: float = 0.0
    referents: tuple[Referent, ...] = ()  # in the sentence's order
    unchecked: tuple[str, ...] = ()  # words that the map could neither confirm nor deny

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def main_referent(referents: Sequence[Referent]) -> int | None:
    """Return the place of the first target, or else of the first destination."""
    roles = [referent.role for referent in referents]
    return next((roles.index(role) for role in ("target", "destination") if role in roles), None)


def all_targets(scene: Scene, answer: Grounding | Referent) -> list[Candidate]:
    """Return every target, best first, even where there are more than the candidates list."""
    listed = {c.id: c for c in answer.candidates if c.id in answer.targets}
    rest = (key for key in answer.targets if key not in listed)
    return [*listed.values(), *(Candidate.of(scene, scene.row_of(key), 0) for key in rest)]
