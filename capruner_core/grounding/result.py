"""The answer to a query."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from capruner_core.scene import ObjectId, Scene
from capruner_core.support.fields import Vector

Status = Literal["found", "ambiguous", "not_found"]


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


@dataclass(frozen=True)
class Relation:
    """An edge that the pruner kept."""

    source: ObjectId
    neighbor: ObjectId
    weight: float


@dataclass(frozen=True)
class Grounding:
    status: Status
    message: str
    candidates: tuple[Candidate, ...]  # best first, whatever the status
    targets: tuple[ObjectId, ...]  # the ids meant; empty unless found
    anchors: tuple[ObjectId, ...]  # what the sentence places the best candidate by
    relations: tuple[Relation, ...]  # the best candidate's kept edges, heaviest first
    latency_ms: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
