"""Draw a grounding from above. It needs no display."""

import io
import math
import textwrap
import warnings
from collections.abc import Container
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Polygon, Rectangle
from matplotlib.transforms import Bbox

from capruner_core.grounding.result import Candidate, Grounding
from capruner_core.pictures.highlights import (
    COLORS,
    EDGE_COLOR,
    NO_QUERY,
    Role,
    Shown,
    choose,
    focus_of,
)
from capruner_core.pictures.rooms import middle_of, outlines_around, room_color
from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, term_of

WIDTH = 9.0  # inches
DPI = 120
MIN_SIDE = 0.08  # metres; a box of unknown size must still show


def draw_plan(scene: Scene, sentence: str = "", grounding: Grounding = NO_QUERY) -> bytes:
    """Return a PNG."""
    shown = choose(scene, grounding)
    figure = Figure(dpi=DPI)
    FigureCanvasAgg(figure)
    axes = figure.add_subplot(aspect="equal", xlabel="x (m)", ylabel="y (m)")
    rooms = outlines_around(scene, [each.item for each in shown], focus_of(scene, grounding))
    outlined = {Candidate.room_id(room.name): room for room in rooms}
    roles = {each.item.id: each.role for each in shown}
    for key, room in outlined.items():
        _draw_room(axes, room, roles.get(key))
    for each in sorted(shown, key=lambda each: (each.role != "other", each.item.center[2])):
        if each.item.id not in outlined:
            _draw_box(axes, each)
    places = {each.item.id: each.item.center[:2] for each in shown}
    for edge in grounding.relations if grounding.status != "not_found" else ():
        xs, ys = zip(places[edge.source], places[edge.neighbor], strict=True)
        axes.plot(
            xs, ys, color=EDGE_COLOR, lw=0.4 + 1.6 * edge.weight, alpha=0.2 + 0.6 * edge.weight
        )
    axes.margins(0.02)
    axes.autoscale_view()
    figure.set_size_inches(WIDTH, WIDTH * min(max(axes.get_data_ratio(), 0.4), 1.3))
    axes.spines[:].set_visible(False)
    if sentence:
        _decorate(axes, sentence, grounding, set(roles.values()) - {"other"})

    png = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a letter that the font lacks shows as a box
        _write_captions(axes, shown, [room for key, room in outlined.items() if key not in roles])
        figure.savefig(png, format="png", bbox_inches="tight")
    return png.getvalue()


def _draw_room(axes: Axes, room: Room, role: Role | None) -> None:
    color, fill = (room_color(room.name), 0.08) if role is None else (COLORS[role], 0.25)
    axes.add_patch(Polygon(room.polygon, facecolor=(*color, fill), edgecolor=color, linestyle="--"))


def _draw_box(axes: Axes, shown: Shown) -> None:
    item, color = shown.item, COLORS[shown.role]
    (x, y, _), (width, depth) = item.center, (max(side, MIN_SIDE) for side in item.size[:2])
    is_level = term_of(item.label).kind in {"floor", "ceiling"}
    fill = 0 if is_level else 0.18 if shown.role == "other" else 0.55
    box = Rectangle(
        (x - width / 2, y - depth / 2),
        width,
        depth,
        angle=math.degrees(item.yaw),
        rotation_point="center",
        facecolor=(*color, fill),
        edgecolor=color,
        linewidth=0.7 if shown.role == "other" else 1.8,
    )
    axes.add_patch(box)


def _write_captions(axes: Axes, shown: list[Shown], rooms: list[Room]) -> None:
    """Name the rooms and what stands out, and then the largest of the rest where they fit."""
    axes.apply_aspect()
    style: dict[str, Any] = {
        "ha": "center",
        "va": "center",
        "size": 12,
        "weight": "bold",
        "parse_math": False,
    }
    names = [
        axes.text(*middle_of(room), room.name[:40], color=room_color(room.name), **style)
        for room in rooms
    ]
    taken: list[Bbox] = [name.get_window_extent() for name in names]
    for each in sorted(shown, key=lambda each: (each.role == "other", -math.prod(each.item.size))):
        is_plain = each.role == "other"
        if is_plain and term_of(each.item.label).kind in STRUCTURE_KINDS:
            continue
        frame = {"boxstyle": "round,pad=0.25", "fc": "white", "ec": COLORS[each.role]}
        for rise in (0, -9, 9) if is_plain else (24, -24, 42, -42):
            caption = axes.annotate(
                textwrap.shorten(each.caption, 40),
                each.item.center[:2],
                xytext=(0, rise),
                textcoords="offset points",
                ha="center",
                va="center",
                size=7.5 if is_plain else 10,
                color="0.35" if is_plain else "black",
                bbox=None if is_plain else frame,
                parse_math=False,
            )
            extent = caption.get_window_extent().padded(1 if is_plain else 5)
            if not extent.count_overlaps(taken) or rise == -42:
                taken.append(extent)
                break
            caption.remove()


def _decorate(axes: Axes, sentence: str, grounding: Grounding, roles: Container[str]) -> None:
    title = textwrap.fill(
        f"\N{LEFT DOUBLE QUOTATION MARK}{sentence}\N{RIGHT DOUBLE QUOTATION MARK}", 80
    )
    outcome = textwrap.fill(grounding.message.removeprefix("found "), 80)
    axes.set_title(f"{title}\n{grounding.status}: {outcome}", loc="left", parse_math=False)
    keys = [Patch(color=color, label=role) for role, color in COLORS.items() if role in roles]
    edge = Line2D([], [], color=EDGE_COLOR, label="kept edge")
    axes.legend(handles=[*keys, edge], loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
