"""Occupancy grids of simple buildings."""

import numpy as np

from capruner_core.navigation.grid import Grid
from capruner_core.scene.poses import make_pose, yaw_quaternion
from helpers.scenes import box

RESOLUTION = 0.05

# Three rooms of 4 x 4 m in a row, and a corridor along their north side.
FURNITURE = [
    box("fridge", "fridge", (0.45, 0.45, 0.9), (0.7, 0.7, 1.8)),
    box("stove", "stove", (1.5, 0.4, 0.45), (0.6, 0.6, 0.9)),
    box("mug", "mug", (1.5, 0.4, 0.95), (0.1, 0.1, 0.1)),
    box("bed_1", "bed", (4.85, 1.1, 0.3), (1.5, 2.0, 0.6)),
    box("desk", "desk", (7.55, 1.0, 0.38), (0.7, 1.4, 0.76)),
    box("desk_mug", "mug", (7.5, 1.0, 0.81), (0.1, 0.1, 0.1)),
    box("bed_2", "bed", (11.15, 1.1, 0.3), (1.5, 2.0, 0.6)),
]


def draw(width, depth, walls=(), furniture=()):
    """Return the cells of a building. Each inner wall is (left, bottom, right, top)."""
    cells = np.zeros((round(depth / RESOLUTION), round(width / RESOLUTION)), dtype=np.int8)
    cells[[0, -1]] = cells[:, [0, -1]] = 100
    footprints = [
        np.r_[np.subtract(center, half), np.add(center, half)]
        for item in furniture
        for center, half in [(item["center"][:2], np.divide(item["size"][:2], 2))]
    ]
    for sides in (*walls, *footprints):
        left, bottom, right, top = (max(round(side / RESOLUTION), 0) for side in sides)
        cells[bottom:top, left:right] = 100
    return cells


def house():
    inner = [(x - 0.05, 0, x + 0.05, 4) for x in (4, 8)]
    north = [(a, 3.95, b, 4.05) for a, b in ((0, 2), (2.9, 6), (6.9, 9), (9.9, 12))]
    return draw(12, 5.8, [*inner, *north], FURNITURE)


def grid_of(cells, origin=(0, 0, 0), yaw=0.0):
    return Grid(cells, RESOLUTION, make_pose(origin, yaw_quaternion(yaw)))
