"""Tell an object from whatever else shows in its box, by depth alone.

Each box is sampled on a small grid that reaches a little beyond it, and all are worked on at once.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage

from capruner_core.mapping.depth import FARTHEST, NEAREST, DepthImage
from capruner_core.mapping.kinds import kinds_of
from capruner_core.mapping.visibility import Rectangles, are_within, areas, shared_areas
from capruner_core.support.arrays import Flags, Floats, Indices, Values

INSIDE, RIM = 16, 2  # samples across a box, at most, and beyond each of its edges
SIDE = INSIDE + 2 * RIM
ROUGHNESS = 0.008  # 1/m: the noise of inverse depth, which is linear across a plane
PASSING, FILLS_THE_BOX = 0.6, 0.75
STEEPEST = 1.2  # the depth between neighbours on one surface, over their spacing
MAIN_PIECE = 0.3  # of the heaviest
NEARER = 0.5  # how strongly what is in front is preferred to what shows through it
STRANGER_WEIGHT = 0.15
MIN_OWN_SHARE = 0.2
DOUBLE = 0.8  # of the smaller box, in a larger one of its kind
MAX_CONTESTS = 2000  # pairs of boxes in one frame
SAME_POINT = 0.15  # metres between the depths that two grids found at one place
# Depth is binned by its logarithm, so that a box is equally many bins wide at any range.
BINS_ACROSS, MIN_BIN = 12, 0.012
_BINS = int(np.log(FARTHEST / NEAREST) / MIN_BIN) + 2
_WITHIN_A_GRID = np.pad(ndimage.generate_binary_structure(2, 1)[None], ((1, 1), (0, 0), (0, 0)))


@dataclass(frozen=True)
class Samples:
    """Arrays of [box, row, column]."""

    rectangles: Rectangles
    x: Floats
    y: Floats
    depths: Floats
    inside: Flags
    rim: Flags

    @classmethod
    def of(cls, rectangles: Rectangles, depth: DepthImage) -> "Samples":
        """Steps are whole pixels, or rounding would make a slope look rough."""
        low, high, pixel = rectangles[:, :2], rectangles[:, 2:], depth.pixel
        steps = np.maximum(np.ceil((high - low) / pixel / INSIDE), 1) * pixel
        origin = depth.camera.field[:2]
        first = (low + high) / 2 - steps * (INSIDE / 2 + RIM - 0.5)
        first = origin + (np.floor((first - origin) / pixel) + 0.5) * pixel
        places = first[..., None] + steps[..., None] * np.arange(SIDE)
        x, y = places[:, 0, None, :], places[:, 1, :, None]

        def within(margins: Floats) -> Flags:
            return are_within(np.hstack([low - margins, high + margins])[:, None, None], x, y)

        inside = within(np.maximum(pixel - (high - low), 0) / 2)
        return cls(rectangles, x, y, depth.at(x, y), inside, within((RIM + 1) * steps) & ~inside)

    def cells_at(self, boxes: Indices, x: Floats, y: Floats) -> tuple[Indices, Indices]:
        """Return the nearest row and column of these boxes' grids."""

        def nearest(places: Floats, grid: Floats) -> Indices:
            first, second = grid.reshape(-1, SIDE).T[:2, :, None, None]
            return np.rint((places - first) / (second - first)).clip(0, SIDE - 1).astype(int)

        return nearest(y, self.y[boxes]), nearest(x, self.x[boxes])

    @cached_property
    def measured(self) -> Flags:
        return ~np.isnan(self.depths)

    @cached_property
    def centrality(self) -> Floats:
        left, top, right, bottom = self.rectangles.T[..., None, None]
        across, down = (self.x - left) / (right - left), (self.y - top) / (bottom - top)
        return (0.2 + across * (1 - across)).clip(0.01) * (0.2 + down * (1 - down)).clip(0.01)


def count(cells: Flags) -> Indices:
    return np.count_nonzero(cells, axis=(1, 2))


def span(values: Floats, cells: Flags) -> tuple[Floats, Floats]:
    """Return the least and the greatest value in each box's cells."""
    low, high = (np.where(cells, values, other) for other in (np.inf, -np.inf))
    return low.min(axis=(1, 2)), high.max(axis=(1, 2))


def segment(samples: Samples, possible: Flags, heights: Floats, labels: Values) -> Flags:
    """Return which of the possible cells show each box's own object."""
    strangers = _passing_surfaces(samples)
    guess, _ = _main_layer(samples, possible, strangers)
    strangers |= _contested(samples, guess, kinds_of(labels)[:, 1])
    return _main_pieces(samples, *_main_layer(samples, possible, strangers), heights)


def _main_pieces(samples: Samples, layer: Flags, chosen: Flags, heights: Floats) -> Flags:
    """Return the cells that are joined to the layer's main pieces: a top too, seen at a slant."""
    depths, side = samples.depths, chosen.shape[1]
    cell = np.maximum(samples.x[:, :, 1] - samples.x[:, :, 0], samples.y[:, 1] - samples.y[:, 0])
    reach = 0.03 + (0.01 + STEEPEST * cell[..., None]) * depths
    # Between the cells of a finer grid lie the links.
    linked = np.zeros((len(chosen), 2 * side - 1, 2 * side - 1), bool)
    linked[:, ::2, ::2] = chosen
    is_level = np.abs(np.diff(heights, axis=1)) < 0.02
    linked[:, 1::2, ::2] = (np.abs(np.diff(depths, axis=1)) < reach[:, 1:]) | is_level
    linked[:, ::2, 1::2] = np.abs(np.diff(depths, axis=2)) < reach[:, :, 1:]
    pieces = ndimage.label(linked, _WITHIN_A_GRID)[0][:, ::2, ::2]
    weights = np.bincount(pieces.ravel(), (layer * samples.centrality).ravel())[pieces]
    return chosen & (weights >= MAIN_PIECE * weights.max(axis=(1, 2), keepdims=True))


def _passing_surfaces(samples: Samples) -> Flags:
    """A smooth surface that goes on around a box is a wall, or a table beneath."""
    nearness = 1 / samples.depths
    smooth = np.ones(nearness.shape, bool)
    smooth[:, 1:-1] = np.abs(np.diff(nearness, 2, axis=1)) < ROUGHNESS
    smooth[:, :, 1:-1] &= np.abs(np.diff(nearness, 2, axis=2)) < ROUGHNESS
    smooth[:, [0, -1]] = smooth[:, :, [0, -1]] = False
    patches, total = ndimage.label(smooth, _WITHIN_A_GRID)

    def shares(cells: Flags) -> Floats:
        each = cells / np.maximum(count(cells), 1)[:, None, None]
        return np.bincount(patches.ravel(), each.ravel(), total + 1).astype(float)

    tested = np.pad(samples.measured[:, 1:-1, 1:-1], ((0, 0), (1, 1), (1, 1)))
    within, around = shares(samples.inside & tested), shares(samples.rim & tested)
    passes = (around > PASSING * within) & (within < FILLS_THE_BOX) & (around > 0.03)
    passes[0] = False
    # A smooth cell's neighbours lie on its surface too.
    return ndimage.binary_dilation(passes[patches], _WITHIN_A_GRID)


def _main_layer(samples: Samples, possible: Flags, strangers: Flags) -> tuple[Flags, Flags]:
    """Return the cells at the depth where most of a box lies: up to a gap, and up to its width."""
    boxes = np.arange(len(possible))[:, None, None]
    widths = (samples.rectangles[:, 2:] - samples.rectangles[:, :2]).max(axis=1)
    depths = np.where(possible, samples.depths, NEAREST)
    bins = np.log(depths / NEAREST) / np.maximum(widths / BINS_ACROSS, MIN_BIN)[:, None, None]
    bins = bins.astype(int)

    def histogram(weights: Floats | Flags) -> Floats:
        flat = np.bincount((bins + _BINS * boxes).ravel(), weights.ravel(), _BINS * len(boxes))
        return flat.reshape(-1, _BINS).astype(float)

    preference = np.where(strangers, STRANGER_WEIGHT, 1) * samples.centrality / depths**NEARER
    weights = histogram(possible * preference)
    around = ndimage.uniform_filter1d(weights, BINS_ACROSS // 2 + 1, mode="constant")
    peaks = ((around + 0.05 * weights) * (weights > 0)).argmax(axis=1)[:, None, None]

    def layer(cells: Flags) -> Flags:
        gaps_before = np.cumsum(histogram(cells) == 0, axis=1)
        is_joined = gaps_before[boxes, bins] == gaps_before[boxes, peaks]
        return cells & is_joined & (np.abs(bins - peaks) <= BINS_ACROSS)

    whole, own = layer(possible), layer(possible & ~strangers)
    has_own = (count(own) > MIN_OWN_SHARE * count(whole))[:, None, None]
    around = possible & ~(strangers & has_own) & (np.abs(bins - peaks) <= BINS_ACROSS)
    return np.where(has_own, own, whole), around


def _contested(samples: Samples, chosen: Flags, kinds: Indices) -> Flags:
    """Return the cells to which another box has the better claim.

    A claim is stronger near a box's middle, in a small box, and in one that its object fills.
    """
    rectangles, sizes = samples.rectangles, areas(samples.rectangles)
    shared = shared_areas(rectangles[:, None], rectangles)
    is_double = (kinds == kinds[:, None]) & (shared > DOUBLE * np.minimum(sizes, sizes[:, None]))
    box, other = np.nonzero((shared > 0) & ~is_double)
    largest = np.argsort(-shared[box, other])[:MAX_CONTESTS]
    box, other = box[largest], other[largest]
    strengths = count(chosen) / np.maximum(count(samples.inside), 1) / np.sqrt(sizes)
    claims = chosen * samples.centrality * strengths[:, None, None]
    theirs = (other[:, None, None], *samples.cells_at(other, samples.x[box], samples.y[box]))
    is_same_point = np.abs(samples.depths[theirs] - samples.depths[box]) < SAME_POINT
    pair, row, column = np.nonzero(is_same_point & (claims[theirs] > claims[box]))
    contested = np.zeros(chosen.shape, bool)
    contested[box[pair], row, column] = True
    return contested
