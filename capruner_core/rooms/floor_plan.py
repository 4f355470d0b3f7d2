"""A grid as an architect would draw it: square to its walls."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from capruner_core.navigation.grid import OCCUPIED, Grid
from capruner_core.scene.poses import yaw_of
from capruner_core.support.arrays import Flags, Floats, Indices, Planar
from capruner_core.support.errors import InputError

CELL = 0.1  # metres
MAX_CELLS = 25_000_000  # 500 m by 500 m
BORDER = 6  # cells around the known floor
MAX_WALL, MIN_WALL = 3, 2  # cells thick, and long

Box = tuple[slice, ...]


@dataclass(frozen=True)
class FloorPlan:
    floor: Flags  # [y, x]
    corner: complex  # the middle of the first cell, in the map
    step: complex  # from one cell to the next along x

    def to_map(self, cells: Planar) -> Planar:
        return self.corner + cells * self.step

    def to_cells(self, points: Planar) -> Planar:
        return (points - self.corner) / self.step

    def look_up(self, table: Indices, points: Planar) -> Indices:
        """Return a table's entry at each point of the map, or 0 beyond its edges."""
        cells = self.to_cells(points)
        return ndimage.map_coordinates(table, [cells.imag, cells.real], order=0)


def draw_floor_plan(grid: Grid) -> FloorPlan | None:
    """Resample the known part of the grid along its walls. Return None if no cell is free."""
    is_free = (grid.cells >= 0) & (grid.cells < OCCUPIED)
    if not is_free.any():
        return None
    known = ndimage.find_objects(is_free.view(np.int8))[0]
    is_free, scale = np.pad(is_free[known], 1), CELL / grid.resolution
    turn = cmath.rect(1, _direction_of_walls(np.pad(grid.cells[known] >= OCCUPIED, 1), is_free))
    height, width = is_free.shape
    corners = np.array([0, width, 1j * height, width + 1j * height]) / (turn * scale)
    first = complex(corners.real.min() - BORDER, corners.imag.min() - BORDER) * turn * scale
    shape = [math.ceil(np.ptp(part)) + 2 * BORDER for part in (corners.imag, corners.real)]
    if math.prod(shape) > MAX_CELLS:
        limit = f"{MAX_CELLS * CELL**2:,.0f} square metres"
        raise InputError(f"no rooms are found in a grid that spans more than {limit}")
    # No wall may fall between two samples.
    is_free = ndimage.minimum_filter(is_free, max(math.ceil(scale - 1e-3), 1))
    matrix = scale * np.array([[turn.real, turn.imag], [-turn.imag, turn.real]])
    floor = ndimage.affine_transform(is_free, matrix, (first.imag, first.real), shape, order=0)
    cell = cmath.rect(grid.resolution, yaw_of(grid.origin))
    start = first + complex(known[1].start - 0.5, known[0].start - 0.5)
    corner = complex(*grid.origin[:2, 3]) + start * cell
    return FloorPlan(floor, corner, turn * scale * cell)


def _direction_of_walls(is_occupied: Flags, is_free: Flags) -> float:
    """Return the angle, within a right angle, along which the free space's edges line up best."""
    ys, xs = np.nonzero(ndimage.binary_dilation(is_free) & ~is_free & is_occupied)
    if len(xs) == 0:
        ys, xs = np.nonzero(ndimage.binary_dilation(is_free) & ~is_free)
    edges = (xs + 1j * ys)[:: len(xs) // 20_000 + 1]

    def sharpness(angle: float) -> float:
        turned = edges * cmath.rect(1, -angle)
        lines = (np.round(part - part.min()).astype(int) for part in (turned.real, turned.imag))
        return sum(float((np.bincount(line) ** 2).sum()) for line in lines)

    return max(np.radians(np.arange(-44.5, 45.1, 0.5)).tolist(), key=sharpness)


def bare_walls_along_x(is_free: Flags) -> Flags:
    """Mark the stretches that have free floor close by on both sides."""
    is_thin = ~is_free & ~ndimage.binary_opening(~is_free, np.ones((MAX_WALL + 1, 1)))
    return ndimage.binary_opening(is_thin, np.ones((1, MIN_WALL)))


def runs_along_x(cells: Flags) -> tuple[Indices, Floats]:
    """Number the unbroken rows of cells, and give the length of each in metres."""
    runs, _ = ndimage.label(cells, [[0, 0, 0], [1, 1, 1], [0, 0, 0]])
    return runs, np.bincount(runs.ravel()) * CELL


def widened(box: Box, cells: int) -> Box:
    return tuple(slice(max(side.start - cells, 0), side.stop + cells) for side in box)


def corner_of(box: Box) -> complex:
    return complex(box[1].start, box[0].start)
