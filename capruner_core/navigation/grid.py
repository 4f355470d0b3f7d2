"""An occupancy grid, and where on it a robot fits and can get to."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from capruner_core.scene.geometry import along_axes
from capruner_core.scene.poses import Pose, yaw_of
from capruner_core.support.arrays import Flags, Indices, Planar, on_plane

OCCUPIED = 50  # percent
WAY_OUT = 1.0  # metres from a robot that stands by a wall, or on cells that it has not seen


@dataclass(frozen=True)
class Grid:
    cells: NDArray[np.int8]  # [y, x]: percentages, with -1 for unknown
    resolution: float
    origin: Pose
    _regions: dict[float, Indices] = field(default_factory=dict, init=False, repr=False)

    def blocked(self, points: Planar) -> Flags:
        return _are_blocked(self._at(self.cells, points, outside=-1))

    def has_room(self, points: Planar, radius: float) -> Flags:
        """Tell where no blocked cell comes within the radius."""
        return self.blocked(points[:, None] + self._disc(radius)).sum(axis=1) == 0

    def reachable(self, points: Planar, start: complex, radius: float) -> Flags:
        """Tell which points a way leads to that is wide enough for this radius."""
        if radius not in self._regions:
            self._regions[radius] = self._connected_regions(radius)
        regions = self._regions[radius]
        around = self._at(regions, start + self._disc(radius + WAY_OUT), outside=0)
        return np.isin(self._at(regions, points, outside=0), around[around > 0][:1])

    def _connected_regions(self, radius: float) -> Indices:
        """Number the stretches that the robot's centre can move in. Elsewhere it is 0."""
        is_free = ~_are_blocked(self.cells)
        regions = np.zeros(self.cells.shape, dtype=np.int32)
        for known in ndimage.find_objects(is_free.view(np.int8)):  # most of a SLAM grid is unknown
            clearances = ndimage.distance_transform_edt(np.pad(is_free[known], 1))[1:-1, 1:-1]
            regions[known] = ndimage.label(clearances * self.resolution >= radius)[0]
        return regions

    def _disc(self, radius: float) -> Planar:
        """Return the offsets of the cells within a radius, nearest first."""
        reach = radius / self.resolution + 0.5
        span = np.arange(-math.ceil(reach), math.ceil(reach) + 1)
        square: Planar = (span + 1j * span[:, None]).ravel()
        disc = square[np.abs(square) <= reach]
        return disc[np.argsort(np.abs(disc), kind="stable")] * complex(self.resolution)

    def _at(self, table: Indices, points: Planar, outside: int) -> Indices:
        local = along_axes(points - on_plane(self.origin[:3, 3]), yaw_of(self.origin))
        x, y = (np.floor(part / self.resolution).astype(int) for part in (local.real, local.imag))
        height, width = table.shape
        is_inside = (x >= 0) & (y >= 0) & (x < width) & (y < height)
        return np.where(is_inside, table[y.clip(0, height - 1), x.clip(0, width - 1)], outside)


def _are_blocked(values: Indices) -> Flags:
    return (values < 0) | (values >= OCCUPIED)
