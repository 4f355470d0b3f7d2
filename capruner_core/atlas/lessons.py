"""What people have said about objects. It is laid over the tracked map, which cannot undo it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import numpy as np

from capruner_core.mapping.fusion import same_objects
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.vocabulary import term_of
from capruner_core.support import fields as check
from capruner_core.support.arrays import Floats, Indices
from capruner_core.support.errors import InputError

MAX_LESSONS = 10_000
NEARBY = 1.5  # metres between the centres of two accounts of one object
RETURN_SECONDS = 120.0  # after this, a lost track's id may have passed to something else
TEACHABLE = ("label", "names", "description", "color", "center", "size", "yaw")


@dataclass(frozen=True)
class Lesson:
    seen: SceneObject  # as the map last had it, under the id that people know it by
    taught: Mapping[str, Any]  # the fields that a person set
    track: str = ""  # the id that the map has it under; empty until it has been seen
    is_removed: bool = False
    neighbours: frozenset[str] = frozenset()  # the ids of what is known to be something else
    lost_at: float | None = None

    @property
    def item(self) -> SceneObject:
        votes = () if "label" in self.taught else self.seen.votes  # a person has overruled them
        return replace(self.seen, **self.taught, votes=votes)

    def to_dict(self) -> dict[str, Any]:
        return {
            "seen": self.seen.to_dict(),
            "taught": dict(self.taught),
            "is_tracked": bool(self.track),
            "is_removed": self.is_removed,
            "neighbours": sorted(self.neighbours),
        }

    @classmethod
    def from_dict(cls, entry: object) -> Lesson:
        given = check.mapping(entry, "a lesson")
        check.require(given, "seen", "taught")
        seen, taught = (
            SceneObject.from_dict(given["seen"]),
            check.mapping(given["taught"], "'taught'"),
        )
        checked = SceneObject.from_dict(seen.to_dict() | taught)
        return cls(
            seen,
            {field: getattr(checked, field) for field in TEACHABLE if field in taught},
            str(seen.id) if given.get("is_tracked") else "",
            bool(given.get("is_removed")),
            frozenset(map(str, check.listed(given.get("neighbours", ()), "neighbours"))),
        )


class Lessons:
    """Each lesson follows its object: by its id, or else by its place."""

    def __init__(self, lessons: Iterable[Lesson] = ()) -> None:
        self._lessons = {str(lesson.seen.id): lesson for lesson in lessons}

    def __iter__(self) -> Iterator[Lesson]:
        return iter(self._lessons.values())

    def __contains__(self, identity: str) -> bool:
        return identity in self._lessons

    def add(self, item: SceneObject) -> None:
        taught = {
            field: value for field in TEACHABLE if (value := getattr(item, field)) not in (None, ())
        }
        self._keep(Lesson(item, taught))

    def teach(self, scene: Scene, row: int, *, is_removed: bool = False, **fields: Any) -> None:
        """Set fields of an object of the scene that `applied_to` gave, or remove it."""
        item = scene.at(row)
        identity = str(item.id)
        lesson = self._lessons.get(identity) or Lesson(item, {}, identity)
        if is_removed and not lesson.track:
            del self._lessons[identity]
            return
        is_near = np.abs(scene.centers - item.center).max(axis=1) < NEARBY
        neighbours = frozenset(map(str, scene.ids[is_near])) - {identity}
        taught = {**lesson.taught, **fields}
        self._keep(replace(lesson, taught=taught, is_removed=is_removed, neighbours=neighbours))

    def applied_to(self, scene: Scene) -> Scene:
        if not self._lessons:
            return scene
        rows = rows_of(scene, [*self._lessons, *(lesson.track for lesson in self)])
        now = float(np.fmax.reduce(scene.last_seen, initial=0.0))
        found = self._found_by_id(scene, rows, now)
        found |= self._found_by_place(scene, found)
        for key, lesson in self._lessons.items():
            if key in found:
                seen = scene.at(found[key])
                known_as = replace(seen, id=lesson.seen.id)
                self._lessons[key] = replace(
                    lesson, seen=known_as, track=str(seen.id), lost_at=None
                )
            elif lesson.lost_at is None:
                self._lessons[key] = replace(lesson, lost_at=now)

        ids, is_untaught = scene.ids.copy(), np.ones(len(scene), dtype=bool)
        is_untaught[list(found.values())] = False
        for key in self._lessons.keys() & rows.keys():  # a stranger may have come by the same id
            if is_untaught[rows[key]]:
                used = {*map(str, ids.tolist()), *self._lessons}
                ids[rows[key]] = next(new for n in count(1) if (new := key + "+" * n) not in used)
        taught = Scene.from_objects(lesson.item for lesson in self if not lesson.is_removed)
        return replace(scene, ids=ids).take(is_untaught).join(taught)

    def undone_in(self, saved: Scene) -> Scene:
        """Return a saved map as its detectors saw it."""
        if not self._lessons:
            return saved
        is_untaught = np.array([str(key) not in self._lessons for key in saved.ids], dtype=bool)
        seen = Scene.from_objects(lesson.seen for lesson in self if lesson.track)
        return saved.take(is_untaught).join(seen)

    def _keep(self, lesson: Lesson) -> None:
        if len(self._lessons) >= MAX_LESSONS and str(lesson.seen.id) not in self._lessons:
            raise InputError(f"the map is at its limit of {MAX_LESSONS:,} taught objects")
        self._lessons[str(lesson.seen.id)] = lesson

    def _found_by_id(self, scene: Scene, rows: Mapping[str, int], now: float) -> dict[str, int]:
        def is_same(lesson: Lesson, row: int) -> bool:
            is_alike = term_of(scene.labels[row]).kind == term_of(lesson.seen.label).kind
            is_recent = lesson.lost_at is None or now - lesson.lost_at < RETURN_SECONDS
            is_near = math.dist(scene.centers[row], lesson.seen.center) < NEARBY
            return is_alike + is_recent + is_near >= 2

        return {
            key: rows[lesson.track]
            for key, lesson in self._lessons.items()
            if lesson.track in rows and is_same(lesson, rows[lesson.track])
        }

    def _found_by_place(self, scene: Scene, found: Mapping[str, int]) -> dict[str, int]:
        lost = [lesson for key, lesson in self._lessons.items() if key not in found]
        if not lost or len(scene) == 0:
            return {}
        sought = Scene.from_objects(lesson.seen for lesson in lost)
        others = frozenset[str]().union(*(lesson.neighbours for lesson in lost))
        near = np.setdiff1d(_roughly_near(scene.centers, sought.centers), list(found.values()))
        rows = near[np.array([str(key) not in others for key in scene.ids[near]], dtype=bool)]
        if len(rows) == 0:
            return {}
        own, other = same_objects(sought, scene.take(rows))
        return dict(zip(map(str, sought.ids[own]), rows[other].tolist(), strict=True))


def rows_of(scene: Scene, identities: Iterable[str]) -> dict[str, int]:
    """Find ids as they are typed: the scene may hold "7" as a number."""
    typed = set(identities)
    wanted = {*typed, *(int(key) for key in typed if re.fullmatch(r"-?\d{1,200}", key))}
    rows = np.flatnonzero(np.fromiter(map(wanted.__contains__, scene.ids.tolist()), bool))
    return {str(scene.ids[row]): row for row in rows.tolist()}


def _roughly_near(points: Floats, others: Floats) -> Indices:
    """Return at least the points that are NEARBY to another, quicker than a tree would."""
    own, theirs = (np.floor(each[:, :2] / NEARBY).astype(int) for each in (points, others))
    around = theirs[:, None] + np.array([[-1], [0], [1]])
    return np.flatnonzero(np.isin(own[:, 0], around[..., 0]) & np.isin(own[:, 1], around[..., 1]))
