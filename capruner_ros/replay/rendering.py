"""What a depth camera sees of a world of boxes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from capruner_core.mapping.depth import pixel_centers, pixels_at
from capruner_core.mapping.visibility import MIN_DEPTH, Camera, crossings
from capruner_core.scene import Scene
from capruner_core.scene.geometry import corners_of, into_boxes
from capruner_core.support.arrays import Floats, Indices

ROWS, COLUMNS = 150, 200
TABLE_TOP, TABLE_LEG = 0.08, 0.06  # metres
THICKEST_WALL = 0.8
NOTHING = -1


@dataclass(frozen=True)
class View:
    camera: Camera
    depths: Floats  # infinite where there is nothing
    owners: Indices  # the scene's row at each pixel

    @cached_property
    def rays(self) -> Floats:
        return self.camera.rays(*pixel_centers(self.camera.field, ROWS, COLUMNS))


class Renderer:
    """Tables have legs. Other boxes are solid, but what stands inside one shows through it."""

    def __init__(self, scene: Scene, floor: float) -> None:
        self._floor, self._is_solid = floor, ~scene.index.is_table
        order = np.argsort(-scene.sizes.prod(axis=1), kind="stable")
        parts = np.array(
            [np.r_[row, offset, size] for row in order for offset, size in _parts(scene, row)]
        )
        rows, self._offsets, self._sizes = np.split(parts.reshape(-1, 7), [1, 4], axis=1)
        self._rows = rows[:, 0].astype(int)

    def view(self, scene: Scene, camera: Camera) -> View:
        """The scene must have the same objects as at first, but they may have moved."""
        view = View(camera, np.full((ROWS, COLUMNS), np.inf), np.full((ROWS, COLUMNS), NOTHING))
        downward = view.rays[..., 2] < -1e-6
        view.depths[downward] = (self._floor - camera.position[2]) / view.rays[downward, 2]
        exits = view.depths.copy()

        rows, offsets, sizes = self._rows, self._offsets, self._sizes
        centers, yaws = scene.centers[rows] + offsets, scene.yaws[rows]
        x, y, ahead = camera.project(corners_of(centers, sizes, yaws))
        low, high = camera.field[:2], camera.field[2:]
        in_view = (ahead.max(1) > 0) & (x.max(1) > low[0]) & (x.min(1) < high[0])
        in_view &= (y.max(1) > low[1]) & (y.min(1) < high[1])
        pixel_rows, pixel_columns = pixels_at(camera.field, (ROWS, COLUMNS), x, y)
        for part in np.flatnonzero(in_view):
            patch = tuple(
                slice(None) if ahead[part].min() <= 0 else slice(each.min(), each.max() + 1)
                for each in (pixel_rows[part], pixel_columns[part])
            )
            offset = centers[part] - camera.position
            enters, leaves = crossings(view.rays[patch], offset, sizes[part], yaws[part])
            local = into_boxes(centers[part] - scene.centers, scene.yaws)
            holds_it = np.r_[(np.abs(local) < scene.sizes / 2).all(axis=1) & self._is_solid, False]
            limit = np.where(holds_it[view.owners[patch]], exits[patch], view.depths[patch])
            hit = (enters > MIN_DEPTH) & (enters <= leaves) & (enters < limit)
            view.depths[patch][hit], exits[patch][hit] = enters[hit], leaves[hit]
            view.owners[patch][hit] = rows[part]
        return view


def _parts(scene: Scene, row: int) -> list[tuple[Floats, Floats]]:
    """Return each solid part's offset and size."""
    size, yaw = np.maximum(scene.sizes[row], 0.01), scene.yaws[[row]]
    if scene.index.is_structure[row] and min(size[:2]) > THICKEST_WALL:
        return []  # a floor, a ceiling, or the box around a wall that turns a corner
    if not scene.index.is_table[row] or min(size) < 0.3:
        return [(np.zeros(3), size)]
    legs = corners_of(np.zeros((1, 3)), (size - TABLE_LEG)[None] * (1, 1, 0), yaw)[0, ::2]
    top = (np.array([0, 0, (size[2] - TABLE_TOP) / 2]), np.r_[size[:2], TABLE_TOP])
    return [top, *((leg, np.array([TABLE_LEG, TABLE_LEG, size[2]])) for leg in legs)]
