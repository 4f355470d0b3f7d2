"""A detector that errs as real ones do. Mostly it errs the same way from the same place."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import numpy as np
from pydantic import Field
from scipy.special import ndtri

from capruner_core.mapping.lifting import ImageBoxes
from capruner_core.mapping.visibility import Rectangles
from capruner_core.scene import Scene
from capruner_core.scene.geometry import into_boxes
from capruner_core.support.arrays import Floats, Indices, length, on_plane
from capruner_core.support.settings import Settings
from capruner_ros.replay.rendering import COLUMNS, NOTHING, ROWS, View

MIN_PIXELS = 12  # of the depth image
LASTING = 0.8  # the share of mistakes that belong to a viewpoint, and not to a frame
SECTOR, RING = np.radians(30), 1.0  # the size of one viewpoint: its bearing, and metres of range
EDGE_NOISE = 0.8  # of a box's size in the image, for each metre of `noise`
PHANTOM_FRAMES = 2.0  # how long a false positive lasts, on average


class Faults(Settings):
    """`capruner simulate --help` says what each is."""

    detector: Literal["2d", "3d"] = "3d"
    noise: float = Field(default=0.05, ge=0, le=1)
    misses: float = Field(default=0.05, ge=0, lt=1)
    label_flips: float = Field(default=0.03, ge=0, lt=1)
    false_positives: float = Field(default=0.6, ge=0, le=100)
    double_boxes: float = Field(default=0.2, ge=0, lt=1)
    dropouts: float = Field(default=0.01, ge=0, lt=1)
    people: int = Field(default=1, ge=0, le=20)
    loop_closure: float = Field(default=0.5, ge=0, le=10)
    moved_object: bool = True
    track_ids: bool = False
    seed: int = Field(default=0, ge=0)


@dataclass(frozen=True)
class Sighting:
    row: int  # of the scene, or NOTHING
    label: str
    pixels: Indices  # flat, of the depth image
    errors: Floats  # four, in standard deviations


class FaultyDetector:
    def __init__(self, world: Scene, faults: Faults) -> None:
        """Like most, it reports no walls, floors or ceilings."""
        self._reports, self._faults = ~world.index.is_structure, faults
        self._labels = world.labels[self._reports] if self._reports.any() else world.labels
        self._random = np.random.default_rng([faults.seed, 1])
        self._phantoms: list[tuple[str, Floats, float]] = []  # label, place and radius

    def detect(self, world: Scene, view: View) -> tuple[ImageBoxes, Indices]:
        """Return each box in the image, and around its visible points in the map; and its row."""
        owners = np.where(view.depths < view.camera.max_range, view.owners, NOTHING).ravel()
        counts = np.bincount(owners[owners != NOTHING], minlength=len(world))
        sightings = self._false_positives(view)
        for row in np.flatnonzero((counts >= MIN_PIXELS) & self._reports).tolist():
            sightings += self._sightings(world, row, view, np.flatnonzero(owners == row))
        rows = np.array([each.row for each in sightings], dtype=int)
        boxes = np.array([self._boxes(each, view) for each in sightings]).reshape(-1, 11)
        ids = [str(world.ids[row]) * (self._faults.track_ids and row != NOTHING) for row in rows]
        objects = Scene(
            ids=np.array(ids, dtype=object),
            labels=np.array([each.label for each in sightings], dtype=object),
            centers=boxes[:, :3],
            sizes=boxes[:, 3:6],
            yaws=boxes[:, 6],
            scores=1 - self._random.random(len(rows)) ** np.where(rows == NOTHING, 1, 3) / 2,
        )
        return ImageBoxes(objects, boxes[:, 7:], {}), rows

    def _sightings(self, world: Scene, row: int, view: View, pixels: Indices) -> list[Sighting]:
        faults, offset = self._faults, view.camera.position - world.centers[row]
        viewpoint = round(np.angle(on_plane(offset)) / SECTOR) + 6, int(length(offset) / RING)
        lasting, passing = _chances(faults.seed, row, *viewpoint), self._random.random(10)
        miss, flip, double, which, side = np.where(passing[:5] < LASTING, lasting[:5], passing[5:])
        if miss < faults.misses:
            return []
        errors = LASTING**0.5 * ndtri(lasting[5:9]) + (1 - LASTING) ** 0.5 * self._random.normal(
            size=4
        )
        label, other = world.labels[row], self._labels[int(which * len(self._labels))]
        found = [Sighting(row, other if flip < faults.label_flips else label, pixels, errors)]
        if double < faults.double_boxes:  # around one side of it, at times under another name
            columns = pixels % COLUMNS * np.sign(side - 0.5)
            part = pixels[columns <= np.quantile(columns, 0.5 + abs(side - 0.5))]
            found.append(replace(found[0], label=other if which < 0.3 else label, pixels=part))
        return found

    def _false_positives(self, view: View) -> list[Sighting]:
        """Each is a patch of some surface, and stays on it while the camera moves."""
        random, depths = self._random, np.minimum(view.depths.ravel(), 1e3)
        points = view.camera.position + view.rays.reshape(-1, 3) * depths[:, None]
        self._phantoms = [each for each in self._phantoms if random.random() > 1 / PHANTOM_FRAMES]
        in_range = np.flatnonzero(depths < view.camera.max_range)
        for _ in range(
            random.poisson(self._faults.false_positives / PHANTOM_FRAMES) * bool(len(in_range))
        ):
            place = points[random.choice(in_range)]
            self._phantoms.append((random.choice(self._labels), place, random.uniform(0.1, 0.4)))
        patches = [
            Sighting(NOTHING, label, np.flatnonzero(length(points - place) < radius), np.zeros(4))
            for label, place, radius in self._phantoms
        ]
        return [patch for patch in patches if len(patch.pixels) >= MIN_PIXELS]

    def _boxes(self, seen: Sighting, view: View) -> Floats:
        """Return the centre, size and yaw of a box that faces the camera, and its rectangle."""
        camera, noise = view.camera, self._faults.noise
        yaw = np.angle(on_plane(camera.pose[:3, 2]))
        offsets = view.rays.reshape(-1, 3)[seen.pixels] * view.depths.ravel()[seen.pixels, None]
        local = into_boxes(offsets, yaw)
        low, high = local.min(axis=0), local.max(axis=0)
        center = camera.position + into_boxes((low + high) / 2 + noise * seen.errors[:3], -yaw)
        size = (high - low + 0.02) * np.exp(2 * noise * seen.errors[3])
        rectangle = _rectangle(seen.pixels, camera.field)
        rectangle += EDGE_NOISE * noise * seen.errors * np.tile(rectangle[2:] - rectangle[:2], 2)
        rectangle = rectangle.clip(np.tile(camera.field[:2], 2), np.tile(camera.field[2:], 2))
        return np.r_[center, size, yaw, np.sort(rectangle.reshape(2, 2), axis=0).ravel()]


def _rectangle(pixels: Indices, field: Rectangles) -> Rectangles:
    rows, columns = np.divmod(pixels, COLUMNS)
    edges = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    return np.tile(field[:2], 2) + edges * np.tile((field[2:] - field[:2]) / (COLUMNS, ROWS), 2)


@lru_cache(maxsize=2**14)
def _chances(*key: int) -> Floats:
    return np.random.default_rng(key).random(9)
