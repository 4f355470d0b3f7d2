"""The ZED wrapper's objects, whose package was renamed in 4.2."""

from collections.abc import Container

import numpy as np
from scipy.spatial.transform import Rotation

from capruner_core.support.arrays import length
from capruner_core.support.fields import MAX_METRES
from capruner_ros.conversions import Message, frame_name, seconds
from capruner_ros.producers.report import Detection, Producer, Report, in_package

PREDICTED = {2, 3}  # tracking states in which an object is no longer seen


def _layouts(joints: int) -> dict[str, str]:
    return {
        "ObjectsStamped": "std_msgs/Header header, Object[] objects",
        "Object": "string label, int16 label_id, string sublabel, float32 confidence, "
                  "float32[3] position, float32[6] position_covariance, float32[3] velocity, "
                  "bool tracking_available, int8 tracking_state, int8 action_state, "
                  "BoundingBox2Di bounding_box_2d, BoundingBox3D bounding_box_3d, "
                  "float32[3] dimensions_3d, bool skeleton_available, int8 body_format, "
                  "BoundingBox2Df head_bounding_box_2d, BoundingBox3D head_bounding_box_3d, "
                  "float32[3] head_position, Skeleton2D skeleton_2d, Skeleton3D skeleton_3d",
        "BoundingBox2Di": "Keypoint2Di[4] corners",
        "BoundingBox2Df": "Keypoint2Df[4] corners",
        "BoundingBox3D": "Keypoint3D[8] corners",
        "Keypoint2Di": "uint32[2] kp",
        "Keypoint2Df": "float32[2] kp",
        "Keypoint3D": "float32[3] kp",
        "Skeleton2D": f"Keypoint2Df[{joints}] keypoints",
        "Skeleton3D": f"Keypoint3D[{joints}] keypoints",
    }  # fmt: skip


def _read(message: Message, _fixed_frames: Container[str]) -> list[Report]:
    seen = [_detection(item) for item in message.objects if item.tracking_state not in PREDICTED]
    return [
        Report(
            frame_name(message.header.frame_id), seconds(message.header), seen, is_blank=not seen
        )
    ]


def _detection(item: Message) -> Detection:
    """A custom model's sublabel is its class number, and `label_id` is no class but the track."""
    label = item.label or item.sublabel if item.sublabel.isdigit() else item.sublabel or item.label
    track = str(item.label_id) if item.tracking_available and item.label_id >= 0 else ""
    width, height, depth = item.dimensions_3d.tolist()
    named = Detection(
        label, item.confidence / 100, track, item.position.tolist(), size=(depth, width, height)
    )
    corners = np.array([corner.kp for corner in item.bounding_box_3d.corners], dtype=float)
    if not (np.abs(corners) < MAX_METRES).all():
        return named
    edges = corners[[3, 1, 4]] - corners[0]
    if abs(volume := np.linalg.det(edges)) < 1e-9:  # the SDK gave no box
        return named
    axes = (edges / length(edges)[:, None]).T * np.sign(volume)
    orientation = Rotation.from_matrix(axes).as_quat()
    return named._replace(
        position=corners.mean(axis=0).tolist(),
        orientation=orientation.tolist(),
        size=length(edges).tolist(),
    )


PRODUCERS = (
    Producer("zed_msgs/msg/ObjectsStamped", _read, in_package("zed_msgs", _layouts(70))),
    Producer(
        "zed_interfaces/msg/ObjectsStamped",
        _read,
        in_package("zed_interfaces", _layouts(70)),
        earlier_layouts=in_package("zed_interfaces", _layouts(34)),  # before 3.8
    ),
)
