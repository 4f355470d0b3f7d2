"""Show a grounding in an open3d window."""

import os
import sys
from types import ModuleType
from typing import Any

import numpy as np

from capruner_core.errors import InputError
from capruner_core.extras import import_extra
from capruner_core.grounding import Grounding
from capruner_core.pictures.highlights import COLORS, EDGE_COLOR, Shown, choose
from capruner_core.scene import Scene


def check_window() -> ModuleType:
    """Return open3d, if it can open a window. With no display it would abort the process."""
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        raise InputError("there is no display to open a window on: write a PNG with --output")
    return import_extra("open3d", "open3d")


def open_window(scene: Scene, sentence: str, grounding: Grounding) -> None:
    """Return when the window is closed."""
    open3d, shown = check_window(), choose(scene, grounding)
    middle = np.array(grounding.candidates[0].center)  # graphics have only single precision

    def add_captions(window: Any) -> None:
        window.show_skybox(False)  # noqa: FBT003
        for each in shown:
            window.add_3d_label(
                each.item.center - middle + [0, 0, each.item.size[2] / 2], each.caption
            )

    open3d.visualization.draw(
        [part.translate(-middle) for part in geometries(open3d, shown, grounding)],
        title=f"{sentence}: {grounding.status}",
        lookat=[0, 0, 0],
        eye=[3, -5, 6],
        up=[0, 0, 1],
        on_init=add_captions,
    )


def geometries(open3d: ModuleType, shown: list[Shown], grounding: Grounding) -> list[Any]:
    """Return a wire box for each plain object, a solid one for the rest, and the kept edges."""
    shapes, parts = open3d.geometry, []
    for each in shown:
        turn = shapes.get_rotation_matrix_from_xyz([0, 0, each.item.yaw])
        box = shapes.OrientedBoundingBox(each.item.center, turn, np.maximum(each.item.size, 0.05))
        if each.role == "other":
            part = shapes.LineSet.create_from_oriented_bounding_box(box)
        else:
            part = shapes.TriangleMesh.create_from_oriented_bounding_box(
                box
            ).compute_triangle_normals()
        parts.append(part.paint_uniform_color(COLORS[each.role]))
    if grounding.relations and grounding.status != "not_found":
        places = {each.item.id: each.item.center for each in shown}
        ends = [places[key] for edge in grounding.relations for key in (edge.source, edge.neighbor)]
        pairs = np.arange(len(ends), dtype=np.int32).reshape(-1, 2)
        edges = shapes.LineSet(
            open3d.utility.Vector3dVector(ends), open3d.utility.Vector2iVector(pairs)
        )
        parts.append(edges.paint_uniform_color(EDGE_COLOR))
    return parts
