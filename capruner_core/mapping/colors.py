"""Give boxes the colour of the points inside them."""

import numpy as np
from scipy.spatial import KDTree

from capruner_core.scene import ObjectId, Scene
from capruner_core.scene.geometry import into_boxes
from capruner_core.support.arrays import Floats, length

MIN_POINTS = 5
MIN_HALF_SIZE = 0.05
PADDING = 0.02  # points lie on a box's faces, give or take the sensor's noise


def colors_in_boxes(scene: Scene, points: Floats, colors: Floats) -> dict[ObjectId, Floats]:
    """Return the median colour of each box that holds enough points."""
    if len(points) == 0:
        return {}
    halves = np.maximum(scene.sizes / 2, MIN_HALF_SIZE) + PADDING
    radii = length(halves)
    beyond = np.maximum(points.min(axis=0) - scene.centers, scene.centers - points.max(axis=0))
    rows = np.flatnonzero(beyond.max(axis=1) < radii)
    rows = rows[np.argsort(halves[rows].prod(axis=1))]
    tree, is_free, found = KDTree(points, balanced_tree=False), np.ones(len(points), bool), {}
    for row in rows:  # smallest first: a cushion's points are not the sofa's
        near = np.array(tree.query_ball_point(scene.centers[row], radii[row]), dtype=int)
        local = into_boxes(points[near] - scene.centers[row], scene.yaws[row])
        inside = near[(np.abs(local) <= halves[row]).all(axis=1) & is_free[near]]
        is_free[inside] = False
        if len(inside) >= MIN_POINTS:
            found[scene.ids[row]] = np.median(colors[inside], axis=0)
    return found
