"""Show a grounding in an open3d window."""

import os
import sys
from types import ModuleType
from typing import Any

import numpy as np

from capruner_core.grounding.result import Grounding
from capruner_core.pictures.highlights import COLORS, EDGE_COLOR, Shown, choose, focus_of
from capruner_core.pictures.rooms import outlines_around, room_color
from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room
from capruner_core.support.errors import InputError
from capruner_core.support.extras import import_extra


def check_window() -> ModuleType:
    """Return open3d, if it can open a window. With no display it would abort the process."""
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        raise InputError("there is no display to open a window on: write a PNG with --output")
    return import_extra("open3d", "open3d")


def open_window(scene: Scene, sentence: str, grounding: Grounding) -> None:
    """Return when the window is closed."""
    open3d, shown = check_window(), choose(scene, grounding)
    parts = [*geometries(open3d, shown, grounding), *(_caption(open3d, each) for each in shown)]
    middle = focus_of(scene, grounding)  # graphics have only single precision
    rooms = outlines_around(scene, [each.item for each in shown], middle)
    parts += [_outline(open3d, room) for room in rooms]
    window = open3d.visualization.Visualizer()
    if not window.create_window(
        f"{sentence}: {grounding.status}" if sentence else "capruner", 1200, 800
    ):
        raise InputError("open3d cannot open a window: the display may lack OpenGL")
    for part in parts:
        window.add_geometry(part.translate(-middle))
    view = window.get_view_control()
    view.set_front([0.15, -0.6, 0.8])
    view.set_up([0, 0, 1])
    view.set_zoom(0.55)
    window.get_render_option().mesh_show_back_face = True  # the letters face down
    window.run()
    window.destroy_window()


def _outline(open3d: ModuleType, room: Room) -> Any:
    corners = [(x, y, room.floor or 0) for x, y in room.polygon]
    sides = np.array([(n, (n + 1) % len(corners)) for n in range(len(corners))], dtype=np.int32)
    lines = open3d.geometry.LineSet(
        open3d.utility.Vector3dVector(corners), open3d.utility.Vector2iVector(sides)
    )
    return lines.paint_uniform_color(room_color(room.name))


def _caption(open3d: ModuleType, shown: Shown) -> Any:
    """Return the label as flat letters above the box. The font has only ASCII."""
    is_plain = shown.role == "other"
    text = shown.caption.encode("ascii", "replace").decode()
    letters = open3d.t.geometry.TriangleMesh.create_text(text).to_legacy()
    letters.scale(0.01 if is_plain else 0.016, letters.get_center())
    above = np.add(shown.item.center, (0, 0, shown.item.size[2] / 2 + 0.1))
    return letters.translate(above, relative=False).paint_uniform_color([0.4 * is_plain] * 3)


def geometries(open3d: ModuleType, shown: list[Shown], grounding: Grounding) -> list[Any]:
    """Return a wire box for each plain object, a solid one for the rest, and the kept edges."""
    shapes, parts = open3d.geometry, []
    for each in shown:
        turn = shapes.get_rotation_matrix_from_xyz([0, 0, each.item.yaw])
        box = shapes.OrientedBoundingBox(each.item.center, turn, np.maximum(each.item.size, 0.05))
        box.color = COLORS[each.role]
        if each.role == "other":
            part = shapes.LineSet.create_from_oriented_bounding_box(box)
        else:
            part = shapes.TriangleMesh.create_from_oriented_bounding_box(
                box
            ).compute_vertex_normals()
        parts.append(part.paint_uniform_color(box.color))
    if grounding.relations and grounding.status != "not_found":
        places = {each.item.id: each.item.center for each in shown}
        ends = [places[key] for edge in grounding.relations for key in (edge.source, edge.neighbor)]
        pairs = np.arange(len(ends), dtype=np.int32).reshape(-1, 2)
        edges = shapes.LineSet(
            open3d.utility.Vector3dVector(ends), open3d.utility.Vector2iVector(pairs)
        )
        parts.append(edges.paint_uniform_color(EDGE_COLOR))
    return parts
