"""What a camera should have seen."""

import math
from dataclasses import dataclass

import numpy as np

from capruner_core.scene.geometry import into_boxes
from capruner_core.scene.poses import Pose, move_back
from capruner_core.support.arrays import Flags, Floats, length

MIN_DEPTH = 0.3
# The pose of an optical frame (z forward, y down) in a body frame (x forward, z up).
OPTICAL_IN_BODY = np.array([[0.0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 1]])


@dataclass(frozen=True)
class FieldOfView:
    """The tangents of the angles from the optical axis to the image's nearer edges."""

    horizontal: float
    vertical: float

    @classmethod
    def from_degrees(cls, horizontal: float, vertical: float) -> "FieldOfView":
        return cls(*(math.tan(math.radians(angle) / 2) for angle in (horizontal, vertical)))


@dataclass(frozen=True)
class Camera:
    pose: Pose  # of its optical frame
    field: FieldOfView
    max_range: float

    @property
    def position(self) -> Floats:
        return self.pose[:3, 3]

    def frames(self, points: Floats, margin: float = 1.0) -> Flags:
        """Tell which points are in the image. A margin below 1 leaves out its rim."""
        x, y, depth = move_back(self.pose, points).T
        return (
            (depth > MIN_DEPTH)
            & (x**2 + y**2 + depth**2 < self.max_range**2)
            & (np.abs(x) < margin * self.field.horizontal * depth)
            & (np.abs(y) < margin * self.field.vertical * depth)
        )


def are_hidden(eye: Floats, points: Floats, centers: Floats, sizes: Floats, yaws: Floats) -> Flags:
    """Tell which points have a box wholly between them and the eye."""
    rays, offsets = points - eye, centers - eye
    # Only boxes whose surrounding sphere meets a ray's line need the exact test.
    along = rays @ offsets.T / length(rays)[:, None]
    ray, box = np.nonzero(length(offsets) ** 2 - along**2 < length(sizes / 2) ** 2)
    middles, steps = into_boxes(offsets[box], yaws[box]), into_boxes(rays[ray], yaws[box])
    steps[steps == 0] = 1e-12
    near, far = (middles - sizes[box] / 2) / steps, (middles + sizes[box] / 2) / steps
    enters, leaves = np.minimum(near, far).max(axis=1), np.maximum(near, far).min(axis=1)
    return (
        np.bincount(ray[(enters < leaves) & (enters > 0) & (leaves < 1)], minlength=len(rays)) > 0
    )
