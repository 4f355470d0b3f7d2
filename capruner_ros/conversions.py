"""From decoded messages to the core's types. Only field names matter, not which library decoded."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from capruner_core.navigation.standoff import Grid
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.poses import Boxes, make_pose
from capruner_core.scene.rooms import Room, read_rooms
from capruner_core.support import fields as check
from capruner_core.support.arrays import Floats
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming

MAX_GRAPH_OBJECTS = 200_000
CLOUD_POINTS_USED = 20_000
_FLOAT_TYPES = {7: "f4", 8: "f8"}  # PointField's codes

Message = Any
Warn = Callable[[str], None]


def seconds(header: Message) -> float | None:
    """Return a header's stamp. Zero means "now" in ROS, and is None here."""
    return (header.stamp.sec + 1e-9 * header.stamp.nanosec) or None


def frame_name(frame_id: str) -> str:
    return frame_id.strip().lstrip("/")


def xyz(vector: Message) -> tuple[float, float, float]:
    return vector.x, vector.y, vector.z


def xyzw(quaternion: Message) -> tuple[float, float, float, float]:
    return quaternion.x, quaternion.y, quaternion.z, quaternion.w


def rotation_matrices(quaternions: Floats, warn: Warn) -> Floats:
    is_zero = np.abs(quaternions).max(axis=1) < 1e-6
    if is_zero.any():
        warn("an orientation is a zero quaternion, and is taken as no rotation")
    return Rotation.from_quat(np.where(is_zero[:, None], [0, 0, 0, 1], quaternions)).as_matrix()


def scene_graph_boxes(message: Message, warn: Warn) -> Boxes:
    if len(message.objects) > MAX_GRAPH_OBJECTS:
        raise InputError(f"the graph has more than the limit of {MAX_GRAPH_OBJECTS:,} objects")
    return _boxes(message.objects, getattr(message, "rooms", []), warn)


def scene_objects(items: list[Message]) -> Scene:
    """Read SceneObject messages that are in the map frame already."""
    return _boxes(items, [], warn=lambda _: None).placed(np.eye(4))


def _boxes(items: list[Message], rooms: list[Message], warn: Warn) -> Boxes:
    objects, quaternions = [], {}
    for item in items:
        rgb = [255 * channel for channel in (item.color.r, item.color.g, item.color.b)]
        entry = {
            "id": item.id,
            "label": item.label,
            "center": xyz(item.pose.position),
            "size": xyz(item.size),
            "color": rgb if item.color.a > 0 else None,
            "score": item.score or None,
            "room": item.room,
            "names": getattr(item, "names", None),  # an older bag has neither
            "description": getattr(item, "description", None),
        }
        with blaming(f"object {item.id[:50]!r}"):
            objects.append(SceneObject.from_dict(entry))
            quaternions[item.id] = [
                check.number(q, "orientation") for q in xyzw(item.pose.orientation)
            ]
    scene = replace(Scene.from_objects(objects), outlines=outlines(rooms))
    ordered = np.array([quaternions[identity] for identity in scene.ids]).reshape(-1, 4)
    return Boxes(scene, rotation_matrices(ordered, warn))


def outlines(rooms: list[Message]) -> tuple[Room, ...]:
    """If no corner has a height, none was given, and the outlines hold on every storey."""
    has_floors = any(corner.z for room in rooms for corner in room.polygon)
    return read_rooms([
        {
            "name": room.name,
            "polygon": [(corner.x, corner.y) for corner in room.polygon],
            "floor": min((c.z for c in room.polygon), default=0) if has_floors else None,
        }
        for room in rooms
    ])  # fmt: skip


def class_names(message: Message) -> dict[str, str]:
    named = [entry for entry in message.class_map if entry.class_name]
    return {str(entry.class_id): check.name(entry.class_name, "class_name") for entry in named}


def occupancy_grid(message: Message, warn: Warn) -> Grid:
    """Return the grid, with its origin still in the message's frame."""
    info = message.info
    if len(message.data) != info.width * info.height or not len(message.data):
        raise InputError(
            f"the grid has {len(message.data)} cells, not {info.width} x {info.height}"
        )
    origin = make_pose(check.vector(xyz(info.origin.position), "origin"))
    quaternion = [check.number(q, "origin") for q in xyzw(info.origin.orientation)]
    origin[:3, :3] = rotation_matrices(np.array([quaternion]), warn)[0]
    cells = np.asarray(message.data, dtype=np.int8).reshape(info.height, info.width)
    return Grid(cells, check.number(info.resolution, "resolution", 0.005, 10), origin)


def colored_points(message: Message) -> tuple[Floats, Floats]:
    """Return an even sample of a cloud's finite points, and their colours."""
    fields = {field.name: field for field in message.fields}
    packed = fields.get("rgb") or fields.get("rgba")
    if packed is None or any(
        getattr(fields.get(a), "datatype", 0) not in _FLOAT_TYPES for a in "xyz"
    ):
        raise InputError(
            f"the cloud needs float x, y, z and rgb fields; it has {', '.join(fields)}"
        )
    order = ">" if message.is_bigendian else "<"
    try:
        record = np.dtype({
            "names": [*"xyz", "rgb"],
            "formats": [*(order + _FLOAT_TYPES[fields[a].datatype] for a in "xyz"), f"{order}u4"],
            "offsets": [*(fields[axis].offset for axis in "xyz"), packed.offset],
            "itemsize": message.point_step,
        })  # fmt: skip
        strides = (message.row_step, message.point_step)
        shape = (message.height, message.width)
        cloud = np.ndarray(shape, record, np.asarray(message.data), strides=strides)
    except (TypeError, ValueError) as error:
        raise InputError(f"the cloud's data does not fit its layout: {error}") from error
    picked = np.arange(0, cloud.size, cloud.size // CLOUD_POINTS_USED + 1)
    sample = cloud[np.divmod(picked, max(message.width, 1))]
    points = np.column_stack([sample[axis] for axis in "xyz"]).astype(float)
    colors = (sample["rgb"][:, None] >> np.array([16, 8, 0], dtype=np.uint32)) & 255
    usable = (np.abs(points) < check.MAX_METRES).all(axis=1)
    return points[usable], colors[usable].astype(float)
