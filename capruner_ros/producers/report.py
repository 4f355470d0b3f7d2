"""What any detector's message says, whatever its type."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from capruner_ros.conversions import Message

UPRIGHT = (0.0, 0.0, 0.0, 1.0)


class Detection(NamedTuple):
    label: str
    score: float  # 0 if not given
    id: str = ""
    position: Sequence[float] | None = None  # if none is given, a depth image must tell
    orientation: Sequence[float] = UPRIGHT
    size: Sequence[float] = (0.0, 0.0, 0.0)
    pixels: Sequence[float] | None = None  # the centre and size of its box in the image
    mask: Sequence[tuple[float, float]] = ()  # a polygon, in pixels


@dataclass(frozen=True)
class Report:
    frame: str
    stamp: float | None
    detections: list[Detection]
    camera_frame: str = ""  # if the positions are in another frame than the camera's
    image_size: tuple[int, int] | None = None  # width and height, if the message tells
    is_blank: bool = False  # it lists nothing at all


@dataclass(frozen=True)
class Producer:
    """A type of detection message. To read another, add one of these to `PRODUCERS`."""

    type_name: str
    read: Callable[[Message, Container[str]], list[Report]]  # also gets the fixed frames' names
    layouts: Mapping[str, Sequence[str]]  # field by field, in wire order
    earlier_layouts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    may_need_depth: bool = False


def in_package(package: str, layouts: Mapping[str, str]) -> dict[str, list[str]]:
    return {f"{package}/msg/{name}": fields.split(", ") for name, fields in layouts.items()}
