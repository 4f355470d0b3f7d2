"""The type of depthai-ros' examples. Its driver publishes vision_msgs, filled in the same way."""

from collections.abc import Container

from capruner_ros.conversions import Message, frame_name, seconds, xyz
from capruner_ros.producers.report import Detection, Producer, Report, in_package
from capruner_ros.producers.vision import upright_pixels

LAYOUTS = in_package("depthai_ros_msgs", {
    "SpatialDetectionArray": "std_msgs/Header header, SpatialDetection[] detections",
    "SpatialDetection": "vision_msgs/ObjectHypothesis[] results, vision_msgs/BoundingBox2D bbox, "
                        "geometry_msgs/Point position, bool is_tracking, string tracking_id",
})  # fmt: skip


def _read(message: Message, _fixed_frames: Container[str]) -> list[Report]:
    seen = [*map(_detection, message.detections)]
    return [
        Report(
            frame_name(message.header.frame_id), seconds(message.header), seen, is_blank=not seen
        )
    ]


def _detection(item: Message) -> Detection:
    best = max(item.results, key=lambda result: result.score, default=None)
    label, score = (best.class_id, best.score) if best else ("", 0)
    pixels = upright_pixels(item.bbox.center, item.bbox.size_x, item.bbox.size_y)
    return Detection(label, score, item.tracking_id, xyz(item.position), pixels=pixels)


PRODUCERS = (Producer("depthai_ros_msgs/msg/SpatialDetectionArray", _read, LAYOUTS),)
