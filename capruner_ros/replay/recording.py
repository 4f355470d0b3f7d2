"""Write simulated frames as the messages and bags that a robot would record."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer, WriterError
from scipy.spatial.transform import Rotation

from capruner_core.mapping.visibility import Rectangles
from capruner_core.scene import Scene
from capruner_core.scene.poses import Boxes, Pose, move_back
from capruner_core.support.arrays import Floats
from capruner_core.support.errors import InputError
from capruner_ros import definitions
from capruner_ros.replay.bags import Recorded
from capruner_ros.replay.simulator import CAMERA_ON_ROBOT, FIELD_OF_VIEW, Frame

START = 1_700_000_000.0
CAMERA_FRAME = "camera_optical_frame"
SIZE = (640, 480)  # of the detector's image. Depth and colour are recorded smaller.
COLOR_EVERY = 4  # frames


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
    quaternions = Rotation.from_matrix(boxes.rotations).as_quat()
    shapes = [
        make("vision_msgs/BoundingBox3D", pose(center, turn), make("geometry_msgs/Vector3", *size))
        for center, turn, size in zip(
            boxes.objects.centers, quaternions, boxes.objects.sizes, strict=True
        )
    ]
    items = _detected("vision_msgs/Detection3D", boxes.objects, shapes)
    return make(definitions.DETECTIONS, header(frame, time), items)


def detections_2d(objects: Scene, pixels: Floats, frame: str, time: float) -> Any:
    """`pixels` holds each box's centre and size."""
    shapes = [
        make(
            "vision_msgs/BoundingBox2D",
            make("vision_msgs/Pose2D", make("vision_msgs/Point2D", x, y), 0),
            *size,
        )
        for x, y, *size in pixels.tolist()
    ]
    items = _detected("vision_msgs/Detection2D", objects, shapes)
    return make(definitions.DETECTIONS_2D, header(frame, time), items)


def _detected(type_name: str, objects: Scene, shapes: list[Any]) -> list[Any]:
    unset = make("geometry_msgs/PoseWithCovariance", pose((0, 0, 0)), np.zeros(36))
    items = []
    scores = np.nan_to_num(objects.scores)
    for identity, label, score, shape in zip(
        objects.ids, objects.labels, scores, shapes, strict=True
    ):
        hypothesis = make("vision_msgs/ObjectHypothesis", label, score)
        result = make("vision_msgs/ObjectHypothesisWithPose", hypothesis, unset)
        items.append(make(type_name, header("", 0), [result], shape, str(identity)))
    return items


def image(pixels: np.ndarray, encoding: str, frame: str, time: float) -> Any:
    data = np.ascontiguousarray(pixels).view(np.uint8).reshape(len(pixels), -1)
    layout = (*pixels.shape[:2], encoding, pixels.dtype.byteorder == ">", data.shape[1])
    return make(definitions.IMAGE, header(frame, time), *layout, data.ravel())


def camera_info(
    frame: str, time: float, field: Rectangles = FIELD_OF_VIEW, size: tuple[int, int] = SIZE
) -> Any:
    focal = size / (field[2:] - field[:2])
    intrinsics = np.eye(3)
    intrinsics[:2] = np.column_stack([np.diag(focal), -field[:2] * focal])
    return make(
        definitions.CAMERA_INFO,
        header=header(frame, time),
        height=size[1],
        width=size[0],
        distortion_model="plumb_bob",
        d=np.zeros(5),
        k=intrinsics.ravel(),
        r=np.eye(3).ravel(),
        p=(intrinsics @ np.eye(3, 4)).ravel(),
        binning_x=0,
        binning_y=0,
        roi=make("sensor_msgs/RegionOfInterest", 0, 0, 0, 0, do_rectify=False),
    )


def messages(frames: Iterable[Frame], detector: str = "3d") -> Iterator[Recorded]:
    yield recorded(
        "/tf_static", transforms(START, ("base_link", CAMERA_FRAME, CAMERA_ON_ROBOT)), START
    )
    for number, frame in enumerate(frames):
        time = START + frame.time
        links = (("map", "odom", frame.odom_in_map), ("odom", "base_link", frame.robot_in_odom))
        yield recorded("/tf", transforms(time, *links), time)
        yield recorded("/camera/camera_info", camera_info(CAMERA_FRAME, time), time + 0.001)
        if detector == "3d":
            yield recorded(
                "/detections", detections(_in_camera(frame), CAMERA_FRAME, time), time + 0.03
            )
            continue
        depth = image(frame.millimetres, "16UC1", CAMERA_FRAME, time)
        yield recorded("/camera/depth/image", depth, time + 0.002)
        if number % COLOR_EVERY == 0:
            color = image(frame.colors, "rgb8", CAMERA_FRAME, time)
            yield recorded("/camera/color/image", color, time + 0.003)
        seen = detections_2d(
            frame.detections.objects, in_pixels(frame.detections.rectangles), CAMERA_FRAME, time
        )
        yield recorded("/detections", seen, time + 0.03)


def _in_camera(frame: Frame) -> Boxes:
    seen, camera = frame.detections.objects, frame.camera.pose
    rotations = camera[:3, :3].T @ Boxes.upright(seen).rotations
    return Boxes(replace(seen, centers=move_back(camera, seen.centers)), rotations)


def in_pixels(rectangles: Rectangles) -> Floats:
    """Return the centre and size of each box, in the simulated detector's image."""
    corner, scale = FIELD_OF_VIEW[:2], SIZE / (FIELD_OF_VIEW[2:] - FIELD_OF_VIEW[:2])
    low, high = ((each - corner) * scale for each in np.hsplit(rectangles, 2))
    return np.hstack([(low + high) / 2, np.maximum(high - low, 1)])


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
