"""Cameras, and what lies in their view.

A place in an image is a pair of tangents, x/z and y/z in the optical frame. Images of different
sizes then need no converting.
"""

import math
from dataclasses import dataclass

import numpy as np

from capruner_core.scene.geometry import corners_of, into_boxes
from capruner_core.scene.poses import Pose, move_back
from capruner_core.support.arrays import Flags, Floats, length

MIN_DEPTH = 0.3
# The pose of an optical frame (z forward, y down) in a body frame (x forward, z up).
OPTICAL_IN_BODY = np.array([[0.0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
OUTWARD = np.array([-1, -1, 1, 1])

Rectangles = Floats  # (..., 4): the tangents of the left, top, right and bottom edges


def field_of_view(horizontal: float, vertical: float) -> Rectangles:
    """Return the image of a camera that sees so many degrees."""
    return OUTWARD * np.tile([math.tan(math.radians(a) / 2) for a in (horizontal, vertical)], 2)


def are_within(rectangles: Rectangles, x: Floats, y: Floats) -> Flags:
    left, top, right, bottom = (rectangles[..., edge] for edge in range(4))
    return ((x >= left) & (x <= right)) & ((y >= top) & (y <= bottom))


def areas(rectangles: Rectangles) -> Floats:
    return shared_areas(rectangles, rectangles)


def shared_areas(first: Rectangles, second: Rectangles) -> Floats:
    sides = np.minimum(first[..., 2:], second[..., 2:]) - np.maximum(
        first[..., :2], second[..., :2]
    )
    return np.maximum(sides, 0).prod(axis=-1)


@dataclass(frozen=True)
class Camera:
    pose: Pose  # of its optical frame
    field: Rectangles
    max_range: float

    @property
    def position(self) -> Floats:
        return self.pose[:3, 3]

    def project(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        """Return tangents and depths. What is behind the camera lands far outside the image."""
        local = move_back(self.pose, points)
        ahead = np.maximum(local[..., 2], 1e-6)
        return local[..., 0] / ahead, local[..., 1] / ahead, local[..., 2]

    def around(self, centers: Floats, sizes: Floats, yaws: Floats) -> Rectangles:
        """Return the rectangle around each box, which may reach beyond the image."""
        x, y, _ = self.project(corners_of(centers, sizes, yaws))
        return np.column_stack([x.min(axis=1), y.min(axis=1), x.max(axis=1), y.max(axis=1)])

    def rays(self, x: Floats, y: Floats) -> Floats:
        """Return the way, in the map, to the point that lies at these tangents and a depth of 1."""
        right, down, ahead = self.pose[:3, :3].T
        return x[..., None] * right + (y[..., None] * down + ahead)

    def frames(self, points: Floats, field: Rectangles | None = None) -> Flags:
        """Tell which points are in range, and in the image or a given part of it."""
        x, y, depth = self.project(points)
        in_range = (depth > MIN_DEPTH) & (length(points - self.position) < self.max_range)
        return in_range & are_within(self.field if field is None else field, x, y)


def crossings(rays: Floats, offsets: Floats, sizes: Floats, yaws: Floats) -> tuple[Floats, Floats]:
    """Return at what multiples of a ray it enters and leaves a box. If it misses, leaving is first.

    The offsets lead from the rays' start to the boxes' centres.
    """
    middles, steps = into_boxes(offsets, yaws), into_boxes(rays, yaws)
    steps[steps == 0] = 1e-12
    middles, halves = middles / steps, np.abs(sizes / 2 / steps)
    near, far = np.moveaxis(middles - halves, -1, 0), np.moveaxis(middles + halves, -1, 0)
    return np.maximum(np.maximum(*near[:2]), near[2]), np.minimum(np.minimum(*far[:2]), far[2])


def are_hidden(eye: Floats, points: Floats, centers: Floats, sizes: Floats, yaws: Floats) -> Flags:
    """Tell which points have a box wholly between them and the eye."""
    rays, offsets = points - eye, centers - eye
    # Only boxes whose surrounding sphere meets a ray's line need the exact test.
    along = rays @ offsets.T / length(rays)[:, None]
    ray, box = np.nonzero(length(offsets) ** 2 - along**2 < length(sizes / 2) ** 2)
    enters, leaves = crossings(rays[ray], offsets[box], sizes[box], yaws[box])
    is_between = (enters < leaves) & (enters > 0) & (leaves < 1)
    return np.bincount(ray[is_between], minlength=len(rays)) > 0
