"""The answer to a question."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from capruner_core.grounding.result import Candidate
from capruner_core.support.fields import Vector

UNKNOWN = "unknown"  # the text where the scene does not tell


@dataclass(frozen=True)
class Answer:
    status: Literal["answered", "unsure"]
    text: str  # the best guess, whatever the status; numbers are in digits
    probability: float
    message: str  # why it is unsure, or which words were taken for others
    objects: tuple[Candidate, ...] = ()  # what it rests on: those counted, named or described
    viewer: Vector | None = None  # the (x, y, yaw) that was taken for "me"
    latency_ms: float = 0.0

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
