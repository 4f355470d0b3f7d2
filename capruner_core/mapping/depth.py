"""A depth image: what it measured along a ray, and where it shows the floor."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from capruner_core.mapping.visibility import Camera, Rectangles, are_within
from capruner_core.support.arrays import Floats, Indices

NEAREST, FARTHEST = 0.05, 40.0  # metres; anything else is no measurement
REGISTERED_WIDTH = 160
FLOOR_SAMPLES = 24  # along each side of the image
MIN_FLOOR_SAMPLES = 15
FLOOR_BAND = 0.06
FLOOR_FROM_WHEELS = 0.35  # a robot's own frame is about this near the floor
BELOW_ANY_TABLE = 1.1  # metres under a camera
MAX_CAMERA_HEIGHT = 2.6


def pixels_at(
    field: Rectangles, shape: tuple[int, ...], x: Floats, y: Floats
) -> tuple[Indices, Indices]:
    """Return the rows and columns at these tangents, in an image of this shape."""
    left, top, right, bottom = field
    rows, columns = (
        (y - top) * (shape[0] / (bottom - top)),
        (x - left) * (shape[1] / (right - left)),
    )
    return rows.clip(0, shape[0] - 1).astype(int), columns.clip(0, shape[1] - 1).astype(int)


def pixel_centers(field: Rectangles, rows: int, columns: int) -> tuple[Floats, Floats]:
    """Return the tangents of each column and each row, ready to broadcast."""
    left, top, right, bottom = field
    x = left + (np.arange(columns) + 0.5) * (right - left) / columns
    return x[None], (top + (np.arange(rows) + 0.5) * (bottom - top) / rows)[:, None]


@dataclass(frozen=True)
class DepthImage:
    camera: Camera
    values: NDArray[Any]  # as they came: only the few pixels that are read get converted
    unit: float = 1.0  # metres

    @property
    def pixel(self) -> Floats:
        """The width and height of a pixel, in tangents."""
        return (self.camera.field[2:] - self.camera.field[:2]) / self.values.shape[::-1]

    def at(self, x: Floats, y: Floats) -> Floats:
        """Return metres along the optical axis, and NaN where nothing was measured."""
        rows, columns = pixels_at(self.camera.field, self.values.shape, x, y)
        values = self.values[rows, columns]
        # An image that was registered to another camera is riddled with holes one pixel wide.
        values = np.where(
            values > 0, values, self.values[rows - (rows > 0), columns - (columns > 0)]
        )
        metres = values * self.unit
        is_measured = (metres > NEAREST) & (metres < FARTHEST) & are_within(self.camera.field, x, y)
        return np.where(is_measured, metres, np.nan)

    def points(self, rows: int, columns: int) -> Floats:
        """Return an even grid of the measured points, in the map."""
        x, y = pixel_centers(self.camera.field, rows, columns)
        return self.camera.position + self.camera.rays(x, y) * self.at(x, y)[..., None]

    def seen_by(self, camera: Camera) -> "DepthImage":
        """Return a coarse image of the same surfaces, as a camera beside this one would take it."""
        width, height = camera.field[2:] - camera.field[:2]
        shape = (max(round(REGISTERED_WIDTH * min(height / width, 2)), 1), REGISTERED_WIDTH)
        x, y, depths = camera.project(self.points(shape[0] * 5 // 4, shape[1] * 5 // 4))
        inside = are_within(camera.field, x, y) & (depths > 0)
        nearness = np.zeros(shape)
        np.maximum.at(
            nearness, pixels_at(camera.field, shape, x[inside], y[inside]), 1 / depths[inside]
        )
        values = np.divide(1, nearness, out=nearness, where=nearness > 0)
        return replace(self, camera=camera, values=values, unit=1.0)


def find_floor(depth: DepthImage, known: float | None, wheels: float | None) -> float | None:
    """Return the floor's height: the lowest level surface, unless that may be a table top.

    `wheels` is the height of the robot's own frame. Without it, the map's origin is tried.
    """
    eye = depth.camera.position[2]
    if known is not None and not 0 < eye - known < MAX_CAMERA_HEIGHT:
        known = None  # another storey
    points = depth.points(FLOOR_SAMPLES, FLOOR_SAMPLES)
    steps, heights = np.diff(points, axis=0), points[1:, :, 2]
    level = heights[np.abs(steps[..., 2]) < 0.25 * np.hypot(steps[..., 0], steps[..., 1])]
    if len(level) < MIN_FLOOR_SAMPLES:
        return known
    lowest = np.partition(level, MIN_FLOOR_SAMPLES // 2)[MIN_FLOOR_SAMPLES // 2]
    level = level[np.abs(level - lowest) < FLOOR_BAND]
    height = float(level.mean())
    is_at_wheels = abs(height - (wheels or 0)) < FLOOR_FROM_WHEELS
    is_low = is_at_wheels or eye - height > BELOW_ANY_TABLE
    if len(level) < MIN_FLOOR_SAMPLES or not is_low or height > eye:
        return known
    if known is None or height < known - 3 * FLOOR_BAND:
        return height
    if wheels is not None and is_at_wheels and wheels - known > FLOOR_FROM_WHEELS:
        return height  # what seemed the floor lay down some stairs, or was a reflection
    return known + 0.3 * (height - known) * (height < known + 3 * FLOOR_BAND)
