"""Divide a floor at its doorways: the places where it is much narrower than on either side."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed

from capruner_core.rooms.floor_plan import CELL
from capruner_core.support.arrays import Flags, Floats, Indices

MAX_DOORWAY = 2.3  # metres
MAX_OPENINGS = 3.2  # metres, of all the doorways between two rooms
NARROWING = 0.75  # a doorway's width, as a share of the narrower room's
MIN_WIDTH = 1.1  # metres, of a room
MIN_AREA = 2.5  # square metres


@dataclass
class _Border:
    width: float  # of its widest passage
    length: float


@dataclass
class _Basin:
    width: float
    area: float
    borders: dict[int, _Border] = field(default_factory=dict)

    @property
    def is_nook(self) -> bool:
        return self.width < MIN_WIDTH or self.area < MIN_AREA


def divide_at_doorways(floor: Flags) -> Indices:
    """Number each cell by its room. Walls, and pockets too small for a room, are 0."""
    widths = (2 * ndimage.distance_transform_edt(floor) - 1).astype(np.float32) * CELL
    # Whatever is wider than a doorway is flat, so that a hall is one basin from the start.
    cells = watershed(-np.minimum(widths, MAX_DOORWAY / NARROWING), mask=floor)
    basins, owners = _basins(cells, widths), np.arange(cells.max() + 1)
    for is_open in (_is_no_doorway, _is_beside_nook, _is_no_doorway):
        while _merge_across(is_open, basins, owners):
            pass
    while (owners != owners[owners]).any():
        owners = owners[owners]
    is_room = np.isin(owners, [key for key, basin in basins.items() if not basin.is_nook])
    return np.unique(owners * is_room, return_inverse=True)[1].astype(np.int32)[cells]


def _is_no_doorway(one: _Basin, other: _Basin, border: _Border) -> bool:
    widest = min(MAX_DOORWAY, NARROWING * min(one.width, other.width))
    return border.width > widest or border.length > MAX_OPENINGS


def _is_beside_nook(one: _Basin, other: _Basin, _: _Border) -> bool:
    return one.is_nook or other.is_nook


def _basins(cells: Indices, widths: Floats) -> dict[int, _Basin]:
    peaks = np.zeros(cells.max() + 1, dtype=np.float32)
    np.maximum.at(peaks, cells.ravel(), widths.ravel())
    areas = np.bincount(cells.ravel()) * CELL**2
    basins = {key: _Basin(float(peaks[key]), float(areas[key])) for key in range(1, len(peaks))}
    for here, there in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
        meet = (cells[here] != cells[there]) & (cells[here] > 0) & (cells[there] > 0)
        passages = np.minimum(widths[here][meet], widths[there][meet]).tolist()
        for one, other, width in zip(
            cells[here][meet].tolist(), cells[there][meet].tolist(), passages, strict=True
        ):
            _add_border(basins, one, other, _Border(width, CELL))
    return basins


def _add_border(basins: dict[int, _Basin], one: int, other: int, more: _Border) -> None:
    border = basins[other].borders[one] = basins[one].borders.setdefault(other, _Border(0, 0))
    border.width, border.length = max(border.width, more.width), border.length + more.length


def _merge_across(
    is_open: Callable[[_Basin, _Basin, _Border], bool], basins: dict[int, _Basin], owners: Indices
) -> bool:
    """Go through the borders once, widest first. Tell whether any was open."""
    borders = [(b.width, a, z) for a in basins for z, b in basins[a].borders.items() if a < z]
    count = len(basins)
    for _, *pair in sorted(borders, reverse=True):
        for side in (0, 1):
            while pair[side] not in basins:
                pair[side] = int(owners[pair[side]])
        lesser, greater = sorted(pair, key=lambda key: basins[key].area)
        gone, kept = basins[lesser], basins[greater]
        if lesser == greater or not is_open(gone, kept, gone.borders[greater]):
            continue
        kept.width, kept.area = max(kept.width, gone.width), kept.area + gone.area
        for neighbour, border in basins.pop(lesser).borders.items():
            del basins[neighbour].borders[lesser]
            if neighbour != greater:
                _add_border(basins, greater, neighbour, border)
        owners[lesser] = greater
    return len(basins) < count
