"""A scene: labelled boxes in metres, z up."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from pathlib import Path
from reprlib import repr as brief
from typing import Any

import numpy as np

from capruner_core.scene import columns
from capruner_core.scene.columns import Column, numbers, values
from capruner_core.scene.index import SceneIndex
from capruner_core.scene.map_format import FORMAT_NAME, in_current_format
from capruner_core.scene.rooms import Room, read_rooms, rooms_at
from capruner_core.scene.vocabulary import terms_of
from capruner_core.support import fields as check
from capruner_core.support.arrays import Flags, Floats, Indices, Values
from capruner_core.support.errors import InputError
from capruner_core.support.fields import Vector
from capruner_core.support.files import blaming, read_document

MAX_OBJECTS = 1_000_000
LAST_STAMP = 2**31 - 1  # of ROS time

ObjectId = int | str


@dataclass(frozen=True)
class SceneObject:
    """One row of a scene. `size` holds full extents along the box's axes, turned by `yaw`."""

    id: ObjectId
    label: str
    center: Vector
    size: Vector
    yaw: float = 0.0
    color: Vector | None = None
    score: float | None = None
    room: str | None = None
    names: tuple[str, ...] = ()
    description: str | None = None
    last_seen: float | None = None
    votes: tuple[tuple[str, float], ...] = ()  # what a detector called it, the likeliest first
    detector: str | None = None
    sight_lines: tuple[float, ...] | None = None  # the farthest it was seen from, all around

    @classmethod
    def from_dict(cls, entry: object) -> SceneObject:
        given = check.mapping(entry, "an object")
        for british, american in (("centre", "center"), ("colour", "color")):
            if british in given:
                given.setdefault(american, given[british])
        check.require(given, *_REQUIRED)
        return cls(
            **{c.key: c.read(given[c.key], c.key) for c in _COLUMNS.values() if c.key in given}
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
            if value not in (None, ())
        }


@dataclass(frozen=True, eq=False)
class Scene:
    """An immutable set of objects, held as columns. Make one with `load` or `from_dict`.

    Reading, writing, slicing and joining all follow from the columns' declarations.
    """

    ids: Values = values("id", columns.identity)
    labels: Values = values("label", check.name)
    centers: Floats = numbers("center", check.vector, None, 3)
    sizes: Floats = numbers("size", partial(check.vector, low=0), None, 3)
    yaws: Floats = numbers("yaw", check.number, 0.0)
    colors: Floats = numbers("color", partial(check.vector, low=0, high=255), math.nan, 3)
    scores: Floats = numbers("score", partial(check.number, low=0), math.nan)
    rooms: Values = values("room", columns.name_or_nothing, "")
    names: Values = values("names", columns.several_names, ())
    descriptions: Values = values("description", columns.free_text, "")
    last_seen: Floats = numbers(
        "last_seen", partial(check.number, low=0, high=LAST_STAMP), math.nan
    )
    votes: Values = values("votes", columns.weighed_labels, ())
    detectors: Values = values("detector", columns.name_or_nothing, "")
    sight_lines: Floats = numbers("sight_lines", columns.ranges_around, math.nan, columns.SECTORS)

    outlines: tuple[Room, ...] = ()
    time: float | None = None  # "now", on the clock of `last_seen`, if the scene is a live map's

    def __post_init__(self) -> None:
        for name, column in _COLUMNS.items():
            if getattr(self, name) is None:
                object.__setattr__(self, name, column.blank(len(self.ids)))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Scene:
        """Read a JSON or YAML file."""
        document = read_document(Path(path))
        with blaming(path):
            return cls.from_dict(document)

    @classmethod
    def from_dict(cls, document: Mapping[str, Any]) -> Scene:
        given = in_current_format(check.mapping(document, "a scene"))
        check.require(given, "objects")
        entries = check.listed(given["objects"], "objects")
        if not entries and given.get("format") != FORMAT_NAME:  # a saved map may hold only rooms
            raise InputError("the scene has no objects")
        if len(entries) > MAX_OBJECTS:
            raise InputError(f"the scene has more than the limit of {MAX_OBJECTS:,} objects")
        scene = cls.from_objects(_parse(entry, place) for place, entry in enumerate(entries, 1))
        return scene.with_outlines(read_rooms(given.get("rooms", ())))

    @classmethod
    def from_objects(cls, objects: Iterable[SceneObject]) -> Scene:
        by_id: dict[str, SceneObject] = {}
        for item in objects:
            if str(item.id) in by_id:
                raise InputError(f"object {item.id!r}: 'id' is repeated")
            by_id[str(item.id)] = item
        # One canonical order, so that not even a tie depends on how the objects were listed.
        ordered = [by_id[key] for key in sorted(by_id)]
        arrays: dict[str, Any] = {
            name: column.pack([getattr(item, column.key) for item in ordered])
            for name, column in _COLUMNS.items()
        }
        return cls(**arrays)

    def to_dict(self) -> dict[str, Any]:
        rooms = {"rooms": [room.to_dict() for room in self.outlines]} if self.outlines else {}
        return {"objects": [item.to_dict() for item in self], **rooms}

    def take(self, rows: Indices | Flags) -> Scene:
        """Return the scene of these rows alone."""
        return replace(self, **{name: getattr(self, name)[rows] for name in _COLUMNS})

    def join(self, other: Scene) -> Scene:
        """Return this scene followed by another, whose ids must differ from these."""
        arrays = {n: np.concatenate([getattr(self, n), getattr(other, n)]) for n in _COLUMNS}
        outlines = {room.name: room for room in (*other.outlines, *self.outlines)}
        return replace(self, **arrays, outlines=tuple(outlines.values()))  # type: ignore[arg-type]

    def renamed(self, names: Mapping[str, str]) -> Scene:
        labels = [names.get(label, label) for label in self.labels]
        return replace(self, labels=np.array(labels, dtype=object))

    def with_outlines(self, outlines: tuple[Room, ...]) -> Scene:
        """Objects that have no room get that of the outline around them."""
        if not (outlines or self.outlines):
            return self
        rooms, untagged = self.rooms.copy(), self.rooms == ""
        rooms[untagged] = rooms_at(outlines, self.centers[untagged])
        return replace(self, rooms=rooms, outlines=outlines)

    def as_of(self, time: float) -> Scene:
        """Return the same objects at another time. They keep their look-ups, which are dear."""
        later = copy(self.indexed())
        object.__setattr__(later, "time", time)
        return later

    def indexed(self) -> Scene:
        """Build the look-ups now, and not in the first query."""
        if len(self):
            _ = (
                self.index.tree,
                self.index.is_structure,
                self._rows,
                self.spellings,
                self.room_names,
            )
        return self

    def at(self, row: int) -> SceneObject:
        return SceneObject(**{c.key: c.unpack(getattr(self, n)[row]) for n, c in _COLUMNS.items()})

    def row_of(self, identity: ObjectId) -> int:
        return self._rows[identity]

    @cached_property
    def _rows(self) -> dict[ObjectId, int]:
        return dict(zip(self.ids.tolist(), range(len(self)), strict=True))

    @cached_property
    def room_names(self) -> tuple[str, ...]:
        """Those of the objects' tags, and of the outlines."""
        names = [*self.index.room_names, *(room.name for room in self.outlines)]
        return tuple(name for name in dict.fromkeys(names) if name)

    @cached_property
    def given_names(self) -> dict[int, tuple[str, ...]]:
        """The `names` of the rows that have any."""
        return {row: self.names[row] for row in np.flatnonzero(self.names).tolist()}

    @cached_property
    def spellings(self) -> set[str]:
        """Those of every label and name."""
        names = {*self.index.labels, *(name for own in self.given_names.values() for name in own)}
        return {term.spelling for name in names for term in terms_of(name)}

    @cached_property
    def index(self) -> SceneIndex:
        """Look-up structures, built on the first query and kept."""
        return SceneIndex(self.centers, self.sizes, self.yaws, self.labels, self.rooms)

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[SceneObject]:
        return map(self.at, range(len(self)))

    def __repr__(self) -> str:
        return f"<Scene of {len(self)} objects>"


_COLUMNS: dict[str, Column] = {f.name: f.metadata["column"] for f in fields(Scene) if f.metadata}
_REQUIRED = [column.key for column in _COLUMNS.values() if column.unknown is None]


def _parse(entry: object, place: int) -> SceneObject:
    try:
        return SceneObject.from_dict(entry)
    except InputError as error:
        has_id = isinstance(entry, Mapping) and entry.get("id") is not None
        which = brief(entry["id"]) if has_id else f"number {place} in the list"  # type: ignore[index]
        raise InputError(f"object {which}: {error}") from error
