"""RViz markers for the map and for the last answer."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from capruner_core.pictures.highlights import COLORS, MAX_DRAWN, caption_of, highlights
from capruner_core.pictures.rooms import middle_of, outlines_near, room_color
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.rooms import Room
from capruner_core.support.arrays import Floats, length
from capruner_ros.node.messages import to_point, to_pose, to_size
from capruner_ros.replies import Reply

NAMESPACES = {"anchor": "anchors", "candidate": "candidates"}
GREY, GREEN, WHITE = (*COLORS["other"], 0.3), (*COLORS["target"], 0.8), (1.0, 1.0, 1.0, 0.9)

Color = tuple[float, float, float, float]


def map_markers(scene: Scene, around: Floats | None, header: Header) -> MarkerArray:
    if around is None:
        around = scene.centers.mean(axis=0) if len(scene) else np.zeros(3)
    if len(scene) > MAX_DRAWN:  # markers are slow to build and to draw
        scene = scene.take(np.argpartition(length(scene.centers - around), MAX_DRAWN)[:MAX_DRAWN])
    rooms = [marker for room in outlines_near(scene, around) for marker in _room(room)]
    boxes = [_box("objects", item, GREY) for item in scene]
    return _replace_all([*boxes, *map(_label, scene), *rooms], header)


def answer_markers(reply: Reply, header: Header) -> MarkerArray:
    grounding, snapshot = reply.grounding, reply.snapshot
    if grounding is None or snapshot is None:
        return _replace_all([], header)

    markers = []
    for shown in highlights(snapshot, grounding):
        markers.append(
            _box(NAMESPACES.get(shown.role, shown.role), shown.item, (*COLORS[shown.role], 0.8))
        )
        if shown.role == "failed":
            markers.append(_label(replace(shown.item, label=shown.caption)))
    if grounding.relations and grounding.status != "not_found":
        edges = _marker("edges", Marker.LINE_LIST, (0.015, 0, 0), WHITE)
        ends = [key for edge in grounding.relations for key in (edge.source, edge.neighbor)]
        edges.points = [to_point(snapshot.at(snapshot.row_of(key)).center) for key in ends]
        markers.append(edges)
    for goal in reply.goals:
        if goal.pose is not None:
            markers.append(_marker("goal", Marker.ARROW, (0.5, 0.08, 0.08), GREEN))
            markers[-1].pose = to_pose(*goal.pose)
    return _replace_all(markers, header)


def _marker(namespace: str, shape: int, size: tuple[float, float, float], color: Color) -> Marker:
    rgba = ColorRGBA(**dict(zip("rgba", color, strict=True)))
    return Marker(ns=namespace, type=shape, scale=to_size(size), color=rgba)


def _box(namespace: str, item: SceneObject, color: Color) -> Marker:
    x, y, z = (max(side, 0.02) if any(item.size) else 0.15 for side in item.size)
    marker = _marker(namespace, Marker.CUBE, (x, y, z), color)
    marker.pose = to_pose(item.center, item.yaw)
    return marker


def _label(item: SceneObject) -> Marker:
    space_width, text_height = 0.04, 0.12  # RViz takes a width of 0 for a metre
    marker = _marker("labels", Marker.TEXT_VIEW_FACING, (space_width, 0, text_height), WHITE)
    x, y, z = item.center
    marker.text, marker.pose = caption_of(item), to_pose((x, y, z + item.size[2] / 2 + 0.1), 0)
    return marker


def _room(room: Room) -> tuple[Marker, Marker]:
    color, height = (*room_color(room.name), 0.9), (room.floor or 0) + 0.02
    outline = _marker("rooms", Marker.LINE_STRIP, (0.04, 0, 0), color)
    outline.points = [to_point((x, y, height)) for x, y in (*room.polygon, room.polygon[0])]
    name = _marker("room_names", Marker.TEXT_VIEW_FACING, (0.1, 0, 0.3), color)
    name.text, name.pose = room.name, to_pose((*middle_of(room), height + 0.2), 0)
    return outline, name


def _replace_all(markers: Iterable[Marker], header: Header) -> MarkerArray:
    everything = [Marker(action=Marker.DELETEALL), *markers]
    for number, marker in enumerate(everything):
        marker.id, marker.header = number, header
    return MarkerArray(markers=everything)
