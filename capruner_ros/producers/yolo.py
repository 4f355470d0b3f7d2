"""yolo_ros. Its 2D, tracked and 3D topics share one type, whose package was renamed in 4.0."""

from collections.abc import Container

from capruner_ros.conversions import Message, frame_name, seconds, xyz
from capruner_ros.producers.report import Detection, Producer, Report, in_package
from capruner_ros.producers.vision import upright_pixels

LAYOUTS = {
    "DetectionArray": "std_msgs/Header header, Detection[] detections",
    "Detection": "int32 class_id, string class_name, float64 score, string id, BoundingBox2D bbox, "
                 "BoundingBox3D bbox3d, Mask mask, KeyPoint2DArray keypoints, "
                 "KeyPoint3DArray keypoints3d",
    "BoundingBox2D": "Pose2D center, Vector2 size",
    "Pose2D": "Point2D position, float64 theta",
    "Point2D": "float64 x, float64 y",
    "Vector2": "float64 x, float64 y",
    "BoundingBox3D": "geometry_msgs/Pose center, geometry_msgs/Vector3 size, string frame_id",
    "Mask": "int32 height, int32 width, Point2D[] data",
    "KeyPoint2DArray": "KeyPoint2D[] data",
    "KeyPoint2D": "int32 id, Point2D point, float64 score",
    "KeyPoint3DArray": "KeyPoint3D[] data, string frame_id",
    "KeyPoint3D": "int32 id, geometry_msgs/Point point, float64 score",
}  # fmt: skip
# Each of these topics repeats those after it, and adds to them.
STAGES = ("detections_3d", "tracking", "detections")


def _read(message: Message, _fixed_frames: Container[str]) -> list[Report]:
    """The header is the image's, and a 3D box names its own frame."""
    camera, stamp, items = (
        frame_name(message.header.frame_id),
        seconds(message.header),
        message.detections,
    )
    if placed := [item for item in items if item.bbox3d.frame_id]:
        boxes = [
            _named(item)._replace(
                position=xyz(item.bbox3d.center.position), size=xyz(item.bbox3d.size)
            )
            for item in placed
        ]
        return [Report(frame_name(placed[0].bbox3d.frame_id), stamp, boxes, camera_frame=camera)]
    boxes = [
        _named(item)._replace(
            pixels=upright_pixels(item.bbox.center, item.bbox.size.x, item.bbox.size.y),
            mask=[(point.x, point.y) for point in item.mask.data],
        )
        for item in items
    ]
    masks = (item.mask for item in items)
    size = next(
        ((mask.width, mask.height) for mask in masks if min(mask.width, mask.height) > 0), None
    )
    return [Report(camera, stamp, boxes, image_size=size, is_blank=not items)]


def _named(item: Message) -> Detection:
    return Detection(item.class_name or str(item.class_id), item.score, item.id)


PRODUCERS = tuple(
    Producer(
        f"{package}/msg/DetectionArray", _read, in_package(package, LAYOUTS), may_need_depth=True
    )
    for package in ("yolo_msgs", "yolov8_msgs")
)
