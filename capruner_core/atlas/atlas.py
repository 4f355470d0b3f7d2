"""The tracked map with its rooms and lessons, and the ways to teach it. Threads may share one."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import numpy as np

from capruner_core.atlas.lessons import Lesson, Lessons, rows_of
from capruner_core.atlas.locator import Locator
from capruner_core.atlas.room_book import RoomBook
from capruner_core.mapping.fusion import ROOM_REACH
from capruner_core.mapping.object_map import ObjectMap
from capruner_core.rooms.found import FoundRoom
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.columns import several_names
from capruner_core.scene.rooms import ROOM_PREFIX, Room, rooms_at
from capruner_core.support import fields as check
from capruner_core.support.arrays import Floats, length
from capruner_core.support.errors import InputError


@dataclass(frozen=True)
class Edition:
    """The atlas at one moment."""

    scene: Scene
    rooms: RoomBook
    lessons: tuple[Lesson, ...]

    def notes(self) -> dict[str, Any]:
        """Return what a saved map needs, beyond the scene, to be taught as this one is."""
        lessons = {"lessons": [lesson.to_dict() for lesson in self.lessons]}
        notes = lessons | self.rooms.to_dict(self.scene.outlines)
        return {key: entries for key, entries in notes.items() if entries}


class Atlas:
    def __init__(self, objects: ObjectMap) -> None:
        self._objects = objects
        self._lock = threading.RLock()
        self._lessons, self._rooms, self._locator = Lessons(), RoomBook(), Locator()
        self._latest: tuple[Scene, Edition] | None = None
        self._edits = 0

    @property
    def revision(self) -> tuple[int, int]:
        """It changes with what a query must see at once: a person's word, or a loop closure."""
        return self._edits, self._objects.jumps

    def holds_at_least(self, objects: int) -> bool:
        """Judge by the last edition, so as not to build one."""
        latest = self._latest
        return latest is not None and len(latest[1].scene) >= objects

    def reset(self, saved: Scene | None = None, notes: Mapping[str, Any] | None = None) -> None:
        """Begin again, from a saved map and its notes or from nothing."""
        notes = notes or {}
        lessons = Lessons(map(Lesson.from_dict, check.listed(notes.get("lessons", ()), "lessons")))
        rooms = RoomBook.from_dict(notes, () if saved is None else saved.outlines)
        with self._lock:
            self._objects.reset(
                None if saved is None else lessons.undone_in(rooms.undone_in(saved))
            )
            self._lessons, self._rooms = lessons, rooms
            self._edited()

    def snapshot(self) -> Scene:
        return self.edition().scene

    def edition(self) -> Edition:
        """While nothing changes, it is the same object."""
        with self._lock:
            tracked = self._objects.snapshot()
            if self._latest is None or self._latest[0] is not tracked:
                taught = self._lessons.applied_to(tracked)
                if taught is not tracked:  # what a person added may stand in a graph's room
                    taught = taught.with_outlines(taught.outlines)
                scene = self._rooms.applied_to(taught, self._locator)
                self._latest = tracked, Edition(scene, self._rooms, tuple(self._lessons))
            return self._latest[1]

    def take_survey(self, of: Edition, found: tuple[FoundRoom, ...]) -> bool:
        """Take the rooms that were found, unless a person has changed the rooms meanwhile."""
        rooms, locator = replace(of.rooms, found=found), Locator()
        if rooms != of.rooms:
            rooms.applied_to(of.scene, locator)  # now, and not in the next query
        with self._lock:
            if self._rooms is not of.rooms:
                return False
            if rooms != of.rooms:
                self._rooms, self._locator = rooms, locator
                self._edited()
            return True

    def add_object(self, entry: Mapping[str, Any]) -> SceneObject:
        """Add an object with a scene file's fields. It gets an id if it has none."""
        with self._lock:
            used = set(map(str, self.snapshot().ids.tolist()))
            free = (key for n in count(1) if (key := f"added_{n}") not in used)
            identity = entry.get("id") or next(key for key in free if key not in self._lessons)
            item = SceneObject.from_dict({**entry, "id": identity})
            if str(item.id) in used or str(item.id).startswith(ROOM_PREFIX):
                raise InputError(f"the id {item.id!r} is taken")
            self._lessons.add(item)
            self._edited()
            return item

    def edit_object(
        self, identity: str, label: str = "", names: Sequence[str] = (), forget: Sequence[str] = ()
    ) -> SceneObject:
        """Set an object's label, give it more names, or make it forget some."""
        if not (label or names or forget):
            raise InputError("give a label, a name, or a name to forget")
        with self._lock:
            scene, row = self._find(identity)
            fields: dict[str, Any] = {"label": check.name(label, "label")} if label else {}
            if names or forget:
                fields["names"] = _edited_names(scene.names[row], names, forget)
            self._teach(scene, row, **fields)
            return replace(scene.at(row), **fields)

    def remove_object(self, identity: str) -> SceneObject:
        with self._lock:
            scene, row = self._find(identity)
            self._teach(scene, row, is_removed=True)
            return scene.at(row)

    def name_room(self, room: str, name: str) -> str:
        with self._lock:
            room, name = self._known_room(room), check.name(name, "name")
            self._check_unused(name, but=room)
            self._rooms = self._rooms.with_name(room, name)
            self._edited()
            return name

    def outline_room(self, room: Room) -> None:
        """Add a room, or redraw the one that has its name."""
        with self._lock:
            self._check_unused(room.name, but=room.name)
            self._rooms = self._rooms.with_outline(room)
            self._edited()

    def forget_room(self, room: str) -> None:
        with self._lock:
            room = self._known_room(room)
            if room not in self._rooms.taught_names:
                raise InputError(f"no person has named or outlined the room {room!r}")
            self._rooms = self._rooms.forgetting(room)
            self._edited()

    def room_at(self, position: Floats) -> str:
        """Return the room around a place on the floor, or else that of the nearest object."""
        scene, point = self.snapshot(), position + np.array([0, 0, 0.5])
        if name := rooms_at(scene.outlines, point[None])[0]:
            return str(name)
        distances = np.where(scene.rooms == "", np.inf, length(scene.centers - point))
        name = scene.rooms[distances.argmin()] if distances.min(initial=np.inf) < ROOM_REACH else ""
        if not name or any(room.name == name and room.polygon for room in scene.outlines):
            raise InputError("the map has no room where the robot is: give its outline")
        return str(name)

    def _find(self, identity: str) -> tuple[Scene, int]:
        scene = self.snapshot()
        if (row := rows_of(scene, [identity]).get(identity)) is None:
            raise InputError(f"the map has no object with the id {identity[:50]!r}")
        return scene, row

    def _teach(self, scene: Scene, row: int, **fields: Any) -> None:
        self._lessons.teach(scene, row, **fields)
        self._edited()

    def _edited(self) -> None:
        self._latest = None
        self._edits += 1

    def _known_room(self, room: str) -> str:
        return room_called(self.snapshot(), room)

    def _check_unused(self, name: str, but: str) -> None:
        for other in room_names(self.snapshot()):
            is_same = other.casefold() == name.casefold() and other != but
            if is_same and self._rooms.source_of(other) != "grid":
                raise InputError(f"another room is called {other!r}")


def room_names(scene: Scene) -> list[str]:
    return sorted({*scene.rooms.tolist(), *(room.name for room in scene.outlines)} - {""})


def room_called(scene: Scene, name: str) -> str:
    """Take a room's name in any case, or its id in a reply."""
    names, wanted = room_names(scene), " ".join(name.removeprefix(ROOM_PREFIX).split())
    for known in sorted(names, key=lambda known: known != wanted):
        if known.casefold() == wanted.casefold():
            return known
    listed = ", ".join(map(repr, names[:10])) + (", ..." if len(names) > 10 else "")
    raise InputError(f"the map has no room called {name[:50]!r}; it has {listed or 'none'}")


def _edited_names(own: Sequence[str], more: Sequence[str], fewer: Sequence[str]) -> tuple[str, ...]:
    names = {name.casefold(): name for name in (*own, *(check.name(n, "names") for n in more))}
    for name in fewer:
        if names.pop(check.name(name, "forget_names").casefold(), None) is None:
            raise InputError(f"the object does not have the name {name!r}")
    return several_names(list(names.values()), "names")
