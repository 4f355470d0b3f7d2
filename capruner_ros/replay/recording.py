"""Write simulated frames as the messages and bags that a robot would record."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer, WriterError
from scipy.spatial.transform import Rotation

from capruner_core.scene.poses import Boxes, Pose
from capruner_core.support.errors import InputError
from capruner_ros import definitions
from capruner_ros.replay.bags import Recorded
from capruner_ros.replay.simulator import CAMERA_ON_ROBOT, FIELD_OF_VIEW, Frame

START = 1_700_000_000.0
CAMERA_FRAME = "camera_optical_frame"
WIDTH, HEIGHT = 848, 480


def make(type_name: str, *values: Any, **fields: Any) -> Any:
    package, name = type_name.replace("/msg/", "/").split("/")
    return definitions.typestore().types[f"{package}/msg/{name}"](*values, **fields)


def recorded(topic: str, message: Any, time: float) -> Recorded:
    data = definitions.typestore().serialize_cdr(message, message.__msgtype__)
    return Recorded(topic, message.__msgtype__, bytes(data), time)


def header(frame: str, time: float) -> Any:
    stamp = make("builtin_interfaces/Time", *divmod(round(time * 1e9), 10**9))
    return make("std_msgs/Header", stamp, frame)


def pose(position: Iterable[float], quaternion: Iterable[float] = (0, 0, 0, 1)) -> Any:
    orientation = make("geometry_msgs/Quaternion", *quaternion)
    return make("geometry_msgs/Pose", make("geometry_msgs/Point", *position), orientation)


def transforms(time: float, *links: tuple[str, str, Pose]) -> Any:
    stamped = []
    for parent, child, matrix in links:
        translation = make("geometry_msgs/Vector3", *matrix[:3, 3])
        rotation = make("geometry_msgs/Quaternion", *Rotation.from_matrix(matrix[:3, :3]).as_quat())
        transform = make("geometry_msgs/Transform", translation, rotation)
        stamped.append(
            make("geometry_msgs/TransformStamped", header(parent, time), child, transform)
        )
    return make(definitions.TRANSFORMS, stamped)


def detections(boxes: Boxes, frame: str, time: float) -> Any:
    unset = make("geometry_msgs/PoseWithCovariance", pose((0, 0, 0)), np.zeros(36))
    quaternions = Rotation.from_matrix(boxes.rotations).as_quat()
    items = []
    for item, quaternion in zip(boxes.objects, quaternions, strict=True):
        hypothesis = make("vision_msgs/ObjectHypothesis", item.label, item.score or 0)
        result = make("vision_msgs/ObjectHypothesisWithPose", hypothesis, unset)
        size = make("geometry_msgs/Vector3", *item.size)
        box = make("vision_msgs/BoundingBox3D", pose(item.center, quaternion), size)
        items.append(make("vision_msgs/Detection3D", header("", 0), [result], box, str(item.id)))
    return make(definitions.DETECTIONS, header(frame, time), items)


def camera_info(frame: str, time: float) -> Any:
    x, y = WIDTH / 2, HEIGHT / 2
    intrinsics = np.array(
        [[x / FIELD_OF_VIEW.horizontal, 0, x], [0, y / FIELD_OF_VIEW.vertical, y], [0, 0, 1]]
    )
    return make(
        definitions.CAMERA_INFO,
        header=header(frame, time),
        height=HEIGHT,
        width=WIDTH,
        distortion_model="plumb_bob",
        d=np.zeros(5),
        k=intrinsics.ravel(),
        r=np.eye(3).ravel(),
        p=(intrinsics @ np.eye(3, 4)).ravel(),
        binning_x=0,
        binning_y=0,
        roi=make("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, do_rectify=False),
    )


def messages(frames: Iterable[Frame]) -> Iterator[Recorded]:
    yield recorded(
        "/tf_static", transforms(START, ("base_link", CAMERA_FRAME, CAMERA_ON_ROBOT)), START
    )
    for frame in frames:
        time = START + frame.time
        links = (("map", "odom", frame.odom_in_map), ("odom", "base_link", frame.robot_in_odom))
        yield recorded("/tf", transforms(time, *links), time)
        yield recorded("/camera/camera_info", camera_info(CAMERA_FRAME, time), time + 0.001)
        yield recorded("/detections", detections(frame.detections, CAMERA_FRAME, time), time + 0.03)


def write_bag(path: Path, contents: Iterable[Recorded], storage: str = "mcap") -> None:
    connections: dict[str, Any] = {}
    try:
        with Writer(path, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
            for message in contents:
                if message.topic not in connections:
                    connections[message.topic] = writer.add_connection(
                        message.topic, message.type_name, typestore=definitions.typestore()
                    )
                writer.write(connections[message.topic], round(message.time * 1e9), message.data)
    except (WriterError, OSError) as error:
        raise InputError(f"cannot write the bag {path}: {error}") from error
