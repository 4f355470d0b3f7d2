"""A scene: labelled boxes in metres, z up."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from numbers import Integral
from pathlib import Path
from reprlib import repr as brief
from typing import Any

import numpy as np

from capruner_core import fields as check
from capruner_core.arrays import Floats, Indices, Values
from capruner_core.errors import InputError
from capruner_core.fields import Vector
from capruner_core.files import blaming, read_document
from capruner_core.scene_index import SceneIndex

MAX_OBJECTS = 1_000_000

ObjectId = int | str


@dataclass(frozen=True)
class SceneObject:
    """One box. `size` holds full extents along the box's own axes, turned by `yaw` about z."""

    id: ObjectId
    label: str
    center: Vector
    size: Vector
    yaw: float = 0.0
    color: Vector | None = None
    score: float | None = None
    room: str | None = None

    @classmethod
    def from_dict(cls, entry: object) -> SceneObject:
        given = check.mapping(entry, "an object")
        for british, american in (("centre", "center"), ("colour", "color")):
            if british in given:
                given.setdefault(american, given[british])
        check.require(given, "id", "label", "center", "size")
        identity, color, score, room = map(given.get, ("id", "color", "score", "room"))
        if isinstance(identity, Integral) and not isinstance(identity, bool):
            identity = int(identity)  # NumPy's integers too
        check.name(identity, "id")
        return cls(
            id=identity,  # type: ignore[arg-type]
            label=check.name(given["label"], "label"),
            center=check.vector(given["center"], "center"),
            size=check.vector(given["size"], "size", low=0),
            yaw=check.number(given.get("yaw", 0), "yaw"),
            color=None if color is None else check.vector(color, "color", 0, 255),
            score=None if score is None else check.number(score, "score", low=0),
            room=None if room in (None, "") else check.name(room, "room"),
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in vars(self).items()
            if value is not None
        }


@dataclass(frozen=True, eq=False)
class Scene:
    """An immutable set of objects, held as columns. Make one with `load` or `from_dict`."""

    ids: Values
    labels: Values
    centers: Floats
    sizes: Floats
    yaws: Floats
    colors: Floats  # NaN where unknown
    scores: Floats  # NaN where unknown
    rooms: Values  # "" where unknown

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Scene:
        """Read a JSON or YAML file."""
        document = read_document(Path(path))
        with blaming(path):
            return cls.from_dict(document)

    @classmethod
    def from_dict(cls, document: Mapping[str, Any]) -> Scene:
        given = check.mapping(document, "a scene")
        check.require(given, "objects")
        entries = given["objects"]
        if isinstance(entries, str) or not isinstance(entries, Sequence):
            raise InputError(f"'objects' must be a list, not {brief(entries)}")
        if not entries:
            raise InputError("the scene has no objects")
        if len(entries) > MAX_OBJECTS:
            raise InputError(f"the scene has more than the limit of {MAX_OBJECTS:,} objects")
        return cls.from_objects(_parse(entry, place) for place, entry in enumerate(entries, 1))

    @classmethod
    def from_objects(cls, objects: Iterable[SceneObject]) -> Scene:
        by_id: dict[str, SceneObject] = {}
        for item in objects:
            if str(item.id) in by_id:
                raise InputError(f"object {item.id!r}: 'id' is repeated")
            by_id[str(item.id)] = item
        # One canonical order, so that not even a tie depends on how the objects were listed.
        ordered = [by_id[key] for key in sorted(by_id)]
        return cls(
            ids=np.array([item.id for item in ordered], dtype=object),
            labels=np.array([item.label for item in ordered], dtype=object),
            centers=np.array([item.center for item in ordered], dtype=float).reshape(-1, 3),
            sizes=np.array([item.size for item in ordered], dtype=float).reshape(-1, 3),
            yaws=np.array([item.yaw for item in ordered], dtype=float),
            colors=np.array([item.color or [math.nan] * 3 for item in ordered]).reshape(-1, 3),
            scores=np.array([item.score for item in ordered], dtype=float),
            rooms=np.array([item.room or "" for item in ordered], dtype=object),
        )

    def to_dict(self) -> dict[str, Any]:
        return {"objects": [item.to_dict() for item in self]}

    def take(self, rows: Indices) -> Scene:
        """Return the scene of these rows alone."""
        return Scene(*(getattr(self, column.name)[rows] for column in fields(self)))

    def join(self, other: Scene) -> Scene:
        """Return this scene followed by another, whose ids must differ from these."""
        names = [column.name for column in fields(self)]
        return Scene(*(np.concatenate([getattr(self, n), getattr(other, n)]) for n in names))

    def renamed(self, names: Mapping[str, str]) -> Scene:
        labels = [names.get(label, label) for label in self.labels]
        return replace(self, labels=np.array(labels, dtype=object))

    def at(self, row: int) -> SceneObject:
        color, score = self.colors[row], float(self.scores[row])
        return SceneObject(
            id=self.ids[row],
            label=self.labels[row],
            center=tuple(self.centers[row].tolist()),
            size=tuple(self.sizes[row].tolist()),
            yaw=float(self.yaws[row]),
            color=None if math.isnan(color[0]) else tuple(color.tolist()),
            score=None if math.isnan(score) else score,
            room=self.rooms[row] or None,
        )

    @cached_property
    def index(self) -> SceneIndex:
        """Look-up structures, built on the first query and kept."""
        return SceneIndex(self)

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[SceneObject]:
        return map(self.at, range(len(self)))

    def __repr__(self) -> str:
        return f"<Scene of {len(self)} objects>"


def _parse(entry: object, place: int) -> SceneObject:
    try:
        return SceneObject.from_dict(entry)
    except InputError as error:
        has_id = isinstance(entry, Mapping) and entry.get("id") is not None
        which = brief(entry["id"]) if has_id else f"number {place} in the list"  # type: ignore[index]
        raise InputError(f"object {which}: {error}") from error
