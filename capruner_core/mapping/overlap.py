"""Which boxes are near each other, and how far they coincide."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from capruner_core.scene import Scene
from capruner_core.scene.geometry import into_boxes
from capruner_core.support.arrays import Floats, Indices, length

PADDING = 0.1  # metres around each box, for noise
UNKNOWN_SIZE = 0.4
NEIGHBOURS = 6
LARGE = 1.5  # metres across


class Upright(NamedTuple):
    centers: Floats
    sizes: Floats
    yaws: Floats

    @classmethod
    def of(cls, scene: Scene) -> "Upright":
        return cls(scene.centers, scene.sizes, scene.yaws)

    def take(self, rows: Indices) -> "Upright":
        return Upright(self.centers[rows], self.sizes[rows], self.yaws[rows])


def overlaps(first: Upright, second: Upright) -> tuple[Floats, Floats]:
    """Return how much of the smaller box is in the larger, and their intersection over union."""
    own, other = (
        np.where(box.sizes.any(axis=1, keepdims=True), box.sizes, UNKNOWN_SIZE) / 2
        for box in (first, second)
    )
    # The smaller is measured along the axes of the larger, as the ellipse that it holds.
    swap = (length(own[:, :2]) > length(other[:, :2]))[:, None]
    small, large = np.where(swap, other, own), np.where(swap, own, other)
    cos, sin = np.cos(first.yaws - second.yaws), np.sin(first.yaws - second.yaws)
    x, y, z = small.T
    small = np.column_stack([np.hypot(x * cos, y * sin), np.hypot(x * sin, y * cos), z])
    small, large = small + PADDING, large + PADDING
    offsets = into_boxes(
        first.centers - second.centers, np.where(swap[:, 0], first.yaws, second.yaws)
    )
    least = 2 * np.minimum(small, large)
    shared = np.clip(small + large - np.abs(offsets), 0, least).prod(axis=1)
    return shared / least.prod(axis=1), shared / (
        8 * small.prod(axis=1) + 8 * large.prod(axis=1) - shared
    )


def neighbours(points: Floats, boxes: Upright) -> tuple[Indices, Indices]:
    """Pair each point with a few boxes. Large ones are sought apart: their centres are far off."""
    is_large = length(boxes.sizes) > LARGE
    pairs = []
    for rows in (np.flatnonzero(is_large), np.flatnonzero(~is_large)):
        own, other = nearest_pairs(points, boxes.centers[rows])
        pairs.append((own, rows[other]))
    return np.concatenate([own for own, _ in pairs]), np.concatenate([other for _, other in pairs])


def nearest_pairs(
    points: Floats, others: Floats, radius: float = np.inf
) -> tuple[Indices, Indices]:
    """Pair each point with its few nearest others within a radius."""
    if len(points) == 0 or len(others) == 0:
        return np.zeros(0, dtype=int), np.zeros(0, dtype=int)
    tree = KDTree(others, balanced_tree=False, compact_nodes=False)
    nearest = tree.query(points, NEIGHBOURS, distance_upper_bound=radius)[1]
    own, rank = np.nonzero(nearest < len(others))
    return own, nearest[own, rank]


def cheapest_first(left: Indices, right: Indices, costs: Floats) -> Indices:
    """Choose among pairs in order of cost, using nothing twice."""
    order = np.argsort(costs, kind="stable")
    partners: dict[int, int] = {}
    taken: set[int] = set()
    for pair, one, other in zip(
        order.tolist(), left[order].tolist(), right[order].tolist(), strict=True
    ):
        if one not in partners and other not in taken:
            partners[one] = pair
            taken.add(other)
    return np.fromiter(partners.values(), int)
