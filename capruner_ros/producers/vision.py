"""vision_msgs, as real detectors fill it."""

import math
from collections.abc import Container

from capruner_ros.conversions import Message, frame_name, seconds, xyz, xyzw
from capruner_ros.producers.report import Detection, Producer, Report, in_package

FLAT = 0.0101
MAX_FLAT_SIZE = 30.0  # a rug or a floor; anything larger and as flat is a box in pixels

LAYOUTS = in_package("vision_msgs", {
    "Detection3DArray": "std_msgs/Header header, Detection3D[] detections",
    "Detection3D": "std_msgs/Header header, ObjectHypothesisWithPose[] results, "
                   "BoundingBox3D bbox, string id",
    "BoundingBox3D": "geometry_msgs/Pose center, geometry_msgs/Vector3 size",
    "Detection2DArray": "std_msgs/Header header, Detection2D[] detections",
    "Detection2D": "std_msgs/Header header, ObjectHypothesisWithPose[] results, "
                   "BoundingBox2D bbox, string id",
    "BoundingBox2D": "Pose2D center, float64 size_x, float64 size_y",
    "Pose2D": "Point2D position, float64 theta",
    "Point2D": "float64 x, float64 y",
    "ObjectHypothesisWithPose": "ObjectHypothesis hypothesis, "
                                "geometry_msgs/PoseWithCovariance pose",
    "ObjectHypothesis": "string class_id, float64 score",
})  # fmt: skip


def upright_pixels(center: Message, width: float, height: float) -> tuple[float, ...]:
    """Return the centre and size of the upright box around one that may be turned."""
    theta = center.theta if math.isfinite(center.theta) else math.nan
    cos, sin = abs(math.cos(theta)), abs(math.sin(theta))
    return (
        center.position.x,
        center.position.y,
        width * cos + height * sin,
        width * sin + height * cos,
    )


def _read(message: Message, fixed_frames: Container[str]) -> list[Report]:
    """Group detections by their frame. Most leave their own header empty."""
    groups: dict[str, list[Message]] = {}
    for item in message.detections:
        groups.setdefault(frame_name(item.header.frame_id or message.header.frame_id), []).append(
            item
        )
    stamp = seconds(message.header)
    return [
        Report(
            frame,
            stamp or seconds(items[0].header),
            [_detection(item, in_fixed_frame=frame in fixed_frames) for item in items],
        )
        for frame, items in groups.items()
    ] or [Report(frame_name(message.header.frame_id), stamp, [], is_blank=True)]


def _detection(item: Message, *, in_fixed_frame: bool) -> Detection:
    box = item.bbox
    best = max(item.results, key=lambda result: result.hypothesis.score, default=None)
    label, score = (best.hypothesis.class_id, best.hypothesis.score) if best else ("", 0)
    if hasattr(box, "size_x"):
        return Detection(
            label, score, item.id, pixels=upright_pixels(box.center, box.size_x, box.size_y)
        )

    center, size = xyz(box.center.position), xyz(box.size)
    guess = xyz(best.pose.pose.position) if best else (0, 0, 0)
    if _is_in_pixels(center, size, guess, in_fixed_frame=in_fixed_frame):
        return Detection(label, score, item.id, guess, pixels=(*center[:2], *size[:2]))
    # The box wins if it has a place, since the hypothesis may be a mesh's origin.
    pose = best.pose.pose if best and any(guess) and not any(center) else box.center
    return Detection(label, score, item.id, xyz(pose.position), xyzw(pose.orientation), size)


def _is_in_pixels(
    center: tuple[float, ...],
    size: tuple[float, ...],
    guess: tuple[float, ...],
    *,
    in_fixed_frame: bool,
) -> bool:
    """A box in an image is flat and lies at z = 0. In the map frame, so does a rug."""
    if center[2] != 0 or size[2] > FLAT or not any(size[:2]):
        return False
    if not in_fixed_frame:
        return min(center[:2]) >= 0
    return (any(guess) and math.dist(guess, center) > 1) or max(size) > MAX_FLAT_SIZE


PRODUCERS = (
    Producer("vision_msgs/msg/Detection3DArray", _read, LAYOUTS),
    Producer("vision_msgs/msg/Detection2DArray", _read, LAYOUTS, may_need_depth=True),
)
