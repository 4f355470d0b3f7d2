"""Boxes apart from their scene, so that objects, rooms and the robot can all be compared."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.geometry import aligned_extents, compare_footprints
from capruner_core.scene.nearest import Nearest
from capruner_core.support.arrays import Flags, Floats, Indices, Planar, Values, on_plane

ALL_PAIRS = 40_000  # beyond this many, each box meets only its nearest anchors
NEAREST_ANCHORS = 12
ROOM_HEIGHT = 2.5
ROBOT_RADIUS = 0.25
NO_ROW = -1


@dataclass(frozen=True)
class Boxes:
    rows: Indices  # in the scene
    centers: Floats
    half_sizes: Floats
    yaws: Floats
    floors: Floats
    rooms: Values

    @classmethod
    def of(cls, scene: Scene, rows: Indices) -> Boxes:
        index = scene.index
        floors = index.floors[rows] + index.origin[2]
        sizes = index.half_sizes[rows]
        return cls(rows, scene.centers[rows], sizes, scene.yaws[rows], floors, scene.rooms[rows])

    @classmethod
    def of_rooms(cls, scene: Scene, names: Sequence[str]) -> Boxes:
        """Return the upright box around each room's outline, or else around its objects."""
        lows, highs = _room_bounds(scene, names)
        count, tags = len(names), np.array(names, dtype=object)
        halves = np.maximum(highs - lows, 0.1) / 2
        return cls(
            np.full(count, NO_ROW), (lows + highs) / 2, halves, np.zeros(count), lows[:, 2], tags
        )

    @classmethod
    def at(cls, x: float, y: float, yaw: float, floor: float) -> Boxes:
        """Return someone who stands here."""
        center, halves = [x, y, floor + 1], [ROBOT_RADIUS, ROBOT_RADIUS, 1]
        columns = ([NO_ROW], [center], [halves], [yaw], [floor])
        return cls(*map(np.array, columns), np.array([""], dtype=object))  # type: ignore[call-arg]

    def __getitem__(self, which: Any) -> Boxes:
        return Boxes(*(getattr(self, name)[which] for name in self.__dataclass_fields__))

    def __len__(self) -> int:
        return len(self.rows)

    def in_rooms_of(self, others: Boxes) -> Flags:
        names = set(others.rooms.tolist())
        return np.fromiter((room in names for room in self.rooms.tolist()), bool, len(self))

    @cached_property
    def places(self) -> Planar:
        return on_plane(self.centers)

    @property
    def bottoms(self) -> Floats:
        return self.centers[..., 2] - self.half_sizes[..., 2]

    @property
    def tops(self) -> Floats:
        return self.centers[..., 2] + self.half_sizes[..., 2]

    @property
    def lengths(self) -> Floats:
        return 2 * np.maximum(self.half_sizes[..., 0], self.half_sizes[..., 1])

    @property
    def widths(self) -> Floats:
        return 2 * np.minimum(self.half_sizes[..., 0], self.half_sizes[..., 1])

    @property
    def volumes(self) -> Floats:
        return 8 * self.half_sizes.prod(axis=-1)


@dataclass(frozen=True)
class Meeting:
    """How things stand to anchors. Every array is [thing, anchor]."""

    things: Boxes
    anchors: Boxes

    @classmethod
    def of(cls, things: Boxes, anchors: Boxes) -> Meeting:
        near: Indices = np.arange(len(anchors))[None]
        if len(anchors) > NEAREST_ANCHORS and len(things) * len(anchors) > ALL_PAIRS:
            near = Nearest(anchors.centers).query(things.centers, NEAREST_ANCHORS)[1]
        return cls(things[:, None], anchors[near])

    @property
    def reversed(self) -> Meeting:
        return Meeting(self.anchors, self.things)

    @cached_property
    def offsets(self) -> Planar:
        """From the anchor to the thing."""
        return self.things.places - self.anchors.places

    @cached_property
    def is_itself(self) -> Any:
        return (self.things.rows == self.anchors.rows) & (self.things.rows != NO_ROW)

    @cached_property
    def distances(self) -> Floats:
        """Between centres, on the plane. Nothing is near itself."""
        return np.where(self.is_itself, np.inf, np.abs(self.offsets))

    @cached_property
    def _footprints(self) -> tuple[Floats, Floats, Floats]:
        own, other = self.things, self.anchors
        frames = (
            (np.exp(1j * own.yaws), own.half_sizes),
            (np.exp(1j * other.yaws), other.half_sizes),
        )
        gap, covered = compare_footprints(-self.offsets, *frames[0], *frames[1])
        gap_back, covers = compare_footprints(self.offsets, *frames[1], *frames[0])
        return np.sqrt(np.maximum(gap, gap_back)), covered, covers

    @property
    def flat_gaps(self) -> Floats:
        return self._footprints[0]

    @property
    def covered(self) -> Floats:
        """The share of the thing's footprint that lies on the anchor's."""
        return self._footprints[1]

    @property
    def covers(self) -> Floats:
        return self._footprints[2]

    @property
    def overlaps(self) -> Floats:
        """The share of the smaller footprint that lies on the other."""
        return np.maximum(self.covered, self.covers)

    @cached_property
    def gaps(self) -> Floats:
        own, other = self.things, self.anchors
        rise = np.maximum(own.bottoms - other.tops, other.bottoms - own.tops)
        return np.where(self.is_itself, np.inf, np.hypot(self.flat_gaps, np.maximum(rise, 0)))


def _room_bounds(scene: Scene, names: Sequence[str]) -> tuple[Floats, Floats]:
    index, places = scene.index, {name: place for place, name in enumerate(names)}
    owners = np.array([places.get(name, -1) for name in index.room_names])[index.room_tags]
    boxes, owners = Boxes.of(scene, np.flatnonzero(owners >= 0)), owners[owners >= 0]
    reach = aligned_extents(np.exp(1j * boxes.yaws), *boxes.half_sizes.T[:2]).T
    lows, highs = np.full((len(names), 3), np.inf), np.full((len(names), 3), -np.inf)
    np.minimum.at(lows, owners, np.c_[boxes.centers[:, :2] - reach, boxes.floors])
    np.maximum.at(highs[:, :2], owners, boxes.centers[:, :2] + reach)
    lows[np.isinf(lows[:, 2]), 2] = index.levels[0] + index.origin[2]
    for room in (room for room in scene.outlines if room.name in places):
        at = places[room.name]
        if room.polygon or np.isinf(lows[at, 0]):
            corners = np.array(room.polygon or [(room.place or (0, 0))[:2]])
            lows[at, :2], highs[at, :2] = corners.min(axis=0), corners.max(axis=0)
        lows[at, 2] = lows[at, 2] if room.floor is None else room.floor
    highs[:, 2] = lows[:, 2] + ROOM_HEIGHT
    return lows, highs
