"""Producers whose axes are not those of the frame that they name. Their data gives them away."""

from dataclasses import dataclass, field, replace

import numpy as np

from capruner_core.mapping.visibility import OPTICAL_IN_BODY
from capruner_core.scene import Scene
from capruner_core.scene.poses import Pose
from capruner_core.support.arrays import Floats

RENDERER_IN_OPTICAL = np.diag([1.0, -1, -1, 1])  # y up, and z backwards
WIDEST_VIEW = 2.0  # a tangent
MIN_SPREAD = 0.05  # of tangents, before a line is fitted through them
TYPICAL_FOCAL_LENGTH = 2.2  # in half widths of the image


def to_optical(frame: str, pose: Pose) -> Pose:
    """Return the turn from an image's frame to the optical one. Simulators give a body's frame."""
    x, y, z = pose[2, :3]  # how far each axis points up
    return OPTICAL_IN_BODY if "optical" not in frame and z - x > -y - z else np.eye(4)


def is_gazebos(objects: Scene) -> bool:
    """Gazebo is sure of each box, gives it a number and no id, and looks along minus z."""
    if len(objects) == 0 or (objects.scores != 1).any() or any(objects.ids):
        return False
    ahead, aside = -objects.centers[:, 2], np.abs(objects.centers[:, :2]).max(axis=1)
    return all(map(str.isdigit, objects.labels)) and (aside < WIDEST_VIEW * ahead).mean() > 0.5


@dataclass
class PixelFit:
    """For detections that have a point in metres and a box in pixels, as depthai's do.

    Its y points up, though the frame is an optical one. Rows of pixels always run down, so a line
    fitted from tangents to pixels tells which way y points, and by its slope each box's size.
    """

    _sums: Floats = field(default_factory=lambda: np.zeros((5, 2)))

    def corrected(self, objects: Scene, pixels: Floats) -> Scene:
        rows = np.flatnonzero(pixels.any(axis=1) & (objects.centers[:, 2] > 0))
        depths, places = objects.centers[rows, 2:], pixels[rows, :2]
        tangents = objects.centers[rows, :2] / depths
        terms = [np.ones_like(places), tangents, places, tangents**2, tangents * places]
        self._sums += np.sum(terms, axis=1)
        tangent, place, square, product = self._sums[1:] / np.maximum(self._sums[0], 1)
        variances = square - tangent**2
        slopes = (product - tangent * place) / np.maximum(variances, 1e-12)
        slopes[(variances < MIN_SPREAD**2) | (np.abs(slopes) < 1)] = 0

        centers, sizes = objects.centers.copy(), objects.sizes.copy()
        if not (slopes[1] > 0 if slopes[1] else _points_down(tangent, place)):
            centers[rows, 1] *= -1
        if slopes.any():
            width, height = (
                pixels[rows, 2:] * depths / np.abs(np.where(slopes, slopes, slopes.sum()))
            ).T
            sizes[rows] = np.column_stack([width, height, np.minimum(width, height) / 2])
        return replace(objects, centers=centers, sizes=sizes)


def _points_down(tangent: Floats, place: Floats) -> bool:
    """One place tells only if it is clearly off the middle row, of a square image or a wide one."""
    half_width = place[0] / max(1 + TYPICAL_FOCAL_LENGTH * tangent[0], 0.1)
    if tangent[1] > MIN_SPREAD:
        return bool(place[1] > 1.1 * half_width)
    return bool(tangent[1] < -MIN_SPREAD and place[1] < 0.5 * half_width)
