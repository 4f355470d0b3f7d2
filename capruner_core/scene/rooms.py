"""A room's outline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from reprlib import repr as brief
from typing import Any

import numpy as np
import shapely

from capruner_core.support import fields as check
from capruner_core.support.arrays import Flags, Floats, Values
from capruner_core.support.errors import InputError
from capruner_core.support.fields import Vector
from capruner_core.support.files import blaming

ROOM_PREFIX = "room:"  # before its name, in a room's id
MAX_ROOMS = 10_000
MAX_CORNERS = 10_000
WALL_DEPTH = 0.25  # metres; a window or a picture lies in the wall, just outside the outline
STOREY = (-0.5, 2.6)  # metres above a room's floor


@dataclass(frozen=True)
class Room:
    name: str
    polygon: tuple[tuple[float, float], ...] = ()
    floor: float | None = None  # its height; without one, the outline holds on every storey
    place: Vector | None = None  # a point that is known to be free

    @classmethod
    def from_dict(cls, entry: object) -> Room:
        given = check.mapping(entry, "a room")
        check.require(given, "name")
        name = check.name(given["name"], "name")
        with blaming(f"room {name!r}"):
            if "place" not in given:
                check.require(given, "polygon")
            room = cls(
                name,
                _corners(given["polygon"]) if "polygon" in given else (),
                check.number(given["floor"], "floor") if "floor" in given else None,
                check.vector(given["place"], "place") if "place" in given else None,
            )
            if room.polygon and room.shape.area == 0:
                raise InputError("'polygon' encloses nothing")
        return room

    def to_dict(self) -> dict[str, Any]:
        polygon = [list(corner) for corner in self.polygon] or None
        place = self.place and list(self.place)
        entry = {"name": self.name, "polygon": polygon, "floor": self.floor, "place": place}
        return {key: value for key, value in entry.items() if value is not None}

    @cached_property
    def shape(self) -> Any:
        return shapely.make_valid(shapely.Polygon(self.polygon))

    def spans(self, heights: Floats) -> Flags:
        if self.floor is None:
            return np.ones(len(heights), dtype=bool)
        return (heights > self.floor + STOREY[0]) & (heights < self.floor + STOREY[1])


def read_rooms(value: object) -> tuple[Room, ...]:
    entries = check.listed(value, "rooms")
    if len(entries) > MAX_ROOMS:
        raise InputError(f"the scene has more than the limit of {MAX_ROOMS:,} rooms")
    rooms: dict[str, Room] = {}
    for room in map(Room.from_dict, entries):
        if rooms.setdefault(room.name, room) is not room:
            raise InputError(f"room {room.name!r}: 'name' is repeated")
    return tuple(rooms.values())


def rooms_at(rooms: Sequence[Room], points: Floats) -> Values:
    """Name the smallest outline around each point, or else one just beside it, or else ""."""
    names = np.full(len(points), "", dtype=object)
    outlined = [room for room in rooms if room.polygon]
    if not outlined:
        return names
    places = shapely.points(points[:, :2])
    tree = shapely.STRtree(places)
    best = np.full(len(points), np.inf)
    for room in sorted(outlined, key=lambda room: room.shape.area):
        near = tree.query(room.shape, "dwithin", WALL_DEPTH)
        near = near[room.spans(points[near, 2])]
        distances = shapely.distance(room.shape, places[near])
        is_nearer = distances < best[near]
        names[near[is_nearer]], best[near[is_nearer]] = room.name, distances[is_nearer]
    return names


def _corners(polygon: Any) -> tuple[tuple[float, float], ...]:
    try:
        pairs = [(c["x"], c["y"]) if isinstance(c, dict) else tuple(c)[:2] for c in polygon]
    except (TypeError, KeyError):
        pairs = []
    if len(pairs) < 3 or isinstance(polygon, str) or any(len(pair) != 2 for pair in pairs):
        raise InputError(f"'polygon' must be three or more [x, y] corners, not {brief(polygon)}")
    if len(pairs) > MAX_CORNERS:
        raise InputError(f"'polygon' has more than the limit of {MAX_CORNERS:,} corners")
    return tuple((check.number(x, "polygon"), check.number(y, "polygon")) for x, y in pairs)
