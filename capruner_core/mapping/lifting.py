"""From boxes in an image, and a depth image, to boxes in the map."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from capruner_core.mapping.depth import DepthImage, pixels_at
from capruner_core.mapping.kinds import lies_flat, stands
from capruner_core.mapping.observation import Shapes
from capruner_core.mapping.segmentation import Samples, count, segment, span
from capruner_core.mapping.visibility import OUTWARD, Rectangles
from capruner_core.scene import Scene
from capruner_core.support.arrays import Flags, Floats, Planar, on_plane

MIN_SAMPLES, MIN_SHARE = 3, 0.015  # of a box, that must show its object
FLOOR_THICKNESS = 0.06
MAX_LEG = 0.9  # how far above the floor the visible part of a standing thing may start
AT_THE_EDGE = 0.015  # of the image
IN_FRONT = 0.1  # metres by which something must be nearer to hide part of an object
_TURNS = np.exp(2j * np.pi * np.arange(48) / 48)
_DIRECTIONS = np.array([_TURNS.real, _TURNS.imag], dtype=np.float32)


@dataclass(frozen=True)
class ImageBoxes:
    objects: Scene  # with no places yet
    rectangles: Rectangles
    masks: Mapping[int, Floats]  # a polygon of tangents, for the rows that have one


def lift(
    boxes: ImageBoxes, depth: DepthImage, floor: float | None, colors: NDArray[Any] | None = None
) -> tuple[Scene, Shapes]:
    """Return the visible part of each object that has depth. `colors` is the detector's image."""
    camera, labels = depth.camera, boxes.objects.labels
    samples = Samples.of(boxes.rectangles, depth)
    offsets = camera.rays(samples.x, samples.y) * samples.depths[..., None]
    heights = camera.position[2] + offsets[..., 2]

    possible = samples.inside & samples.measured
    for row, polygon in boxes.masks.items():
        possible[row] &= shapely.contains_xy(
            shapely.Polygon(polygon), samples.x[row], samples.y[row]
        )
    if floor is not None:
        possible = _off_the_floor(samples, possible, heights - floor, lies_flat(labels))
    chosen = segment(samples, possible, heights, labels)
    rows = np.flatnonzero(
        count(chosen) >= np.maximum(MIN_SAMPLES, MIN_SHARE * count(samples.inside))
    )

    bottoms, tops = (each[rows] for each in span(heights, chosen))
    if floor is not None:  # legs are thin, and mostly hidden
        on_floor = bottoms - floor < np.where(stands(labels[rows]), MAX_LEG, 2 * FLOOR_THICKNESS)
        bottoms = np.where(on_floor, np.minimum(floor, bottoms), bottoms)
    middles, sides, yaws, outlines = _footprints(on_plane(offsets[rows]), chosen[rows])
    middles += complex(*camera.position[:2])
    objects = replace(
        boxes.objects.take(rows),
        centers=np.column_stack([middles.real, middles.imag, (bottoms + tops) / 2]),
        sizes=np.column_stack([sides, tops - bottoms]).clip(0.01),
        yaws=yaws,
    )
    if colors is not None:
        pixels = colors[pixels_at(camera.field, colors.shape, samples.x[rows], samples.y[rows])]
        totals = np.einsum("nrcb,nrc->nb", pixels, chosen[rows], dtype=float)
        objects = replace(objects, colors=totals / count(chosen[rows])[:, None])
    cuts = _cuts(samples, chosen, heights, camera.field)
    return objects, Shapes(outlines, boxes.rectangles[rows], cuts[rows])


def _off_the_floor(samples: Samples, cells: Flags, heights: Floats, lies: Flags) -> Flags:
    """A box that is all floor holds something flat; if it has holes, something that is black."""
    raised = cells & (heights > FLOOR_THICKNESS + 0.01 * samples.depths)
    is_flat = lies | (count(cells & ~raised) > 0.95 * count(samples.inside))
    return np.where(is_flat[:, None, None], cells & ~raised, raised)


def _footprints(points: Planar, chosen: Flags) -> tuple[Planar, Floats, Floats, Planar]:
    """Return the middle, sides and yaw of the box that hugs each set of points, and its outline."""
    each, cells = np.arange(len(points))[:, None], chosen.shape[1] * chosen.shape[2]
    points, chosen = points.reshape(-1, cells), chosen.reshape(-1, cells)
    # All sets get one length, by repeating or thinning their points.
    totals = chosen.sum(axis=1, keepdims=True)
    picks = np.argsort(~chosen, axis=1, kind="stable")[each, np.arange(96) * totals // 96]
    points = points[each, picks]
    planar = np.stack([points.real, points.imag], axis=1).astype(np.float32)
    along = _DIRECTIONS.T @ planar
    outlines = points[each, along.argmax(axis=2)]
    reaches = (outlines * _TURNS.conj()).real
    # Two faces fit a diagonal box as well as the true one, but lie along the true one's sides.
    to_sides = (reaches[..., None].astype(np.float32) - along).reshape(-1, 4, len(_TURNS) // 4, 96)
    best = np.sqrt(np.abs(to_sides.min(axis=1)) + 0.01).sum(axis=2).argmin(axis=1)
    front, left, back, right = reaches[each, best[:, None] + len(_TURNS) // 4 * np.arange(4)].T
    middles = _TURNS[best] * ((front - back) + 1j * (left - right)) / 2
    sides = np.column_stack([front + back, left + right])
    return middles, sides, np.angle(_TURNS[best]), outlines - middles[:, None]


def _cuts(samples: Samples, chosen: Flags, heights: Floats, field: Rectangles) -> Flags:
    """An object may go on past the image's edge, and behind what is nearer than it."""
    margins = AT_THE_EDGE * np.tile(field[2:] - field[:2], 2)
    cuts = OUTWARD * (field - samples.rectangles) < margins
    middle = np.where(chosen, samples.depths, 0).sum(axis=(1, 2)) / np.maximum(count(chosen), 1)
    hides = samples.rim & (samples.depths < middle[:, None, None] - IN_FRONT)
    hides &= heights > span(heights, chosen)[0][:, None, None]  # not what it stands on
    for edge, places in enumerate((samples.x, samples.y) * 2):
        beyond = OUTWARD[edge] * (places - samples.rectangles[:, edge, None, None]) > 0
        cuts[:, edge] |= count(hides & beyond) > 0.3 * count(samples.rim & beyond)
    return cuts
