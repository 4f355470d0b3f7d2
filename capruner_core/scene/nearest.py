"""The nearest of some points. One room needs no tree, and so no SciPy, which is slow to import."""

from functools import cached_property
from typing import Any

import numpy as np

from capruner_core.support.arrays import Floats, Indices, length

MAX_POINTS_SCANNED, MAX_PAIRS_SCANNED = 256, 4096


class Nearest:
    def __init__(self, points: Floats) -> None:
        self._points = points
        if len(points) > MAX_POINTS_SCANNED:
            _ = self._tree  # now, and not in a query

    def query(self, places: Floats, count: int = 1) -> tuple[Floats, Indices]:
        """Return distances and rows just as `KDTree.query` does."""
        places, total = np.asarray(places), len(self._points)
        if total > MAX_POINTS_SCANNED or total * places[..., 0].size > MAX_PAIRS_SCANNED:
            return self._tree.query(places, count)
        distances = np.full((*places.shape[:-1], max(total, count)), np.inf)
        distances[..., :total] = length(places[..., None, :] - self._points)
        wanted = slice(count) if count > 1 else 0
        rows = np.argsort(distances, kind="stable")[..., wanted]
        return np.sort(distances)[..., wanted], np.minimum(rows, total)

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self._points, balanced_tree=False)
