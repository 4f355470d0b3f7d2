"""Which room each object is in. A person's word comes first, then a graph's, then the grid's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, Literal

import numpy as np
import shapely

from capruner_core.atlas.locator import Locator
from capruner_core.rooms.found import FoundRoom
from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room
from capruner_core.support import fields as check
from capruner_core.support.arrays import Flags, Values
from capruner_core.support.errors import InputError

Source = Literal["person", "graph", "grid"]

MAX_DRAWN = 1000


@dataclass(frozen=True)
class RoomBook:
    found: tuple[FoundRoom, ...] = ()
    drawn: tuple[Room, ...] = ()  # by a person
    renamed: Mapping[str, str] = field(default_factory=dict)  # a graph's names, and a person's

    @property
    def taught_names(self) -> set[str]:
        named = (found.room.name for found in self.found if found.is_named)
        return {*named, *(room.name for room in self.drawn), *self.renamed.values()}

    def source_of(self, name: str) -> Source:
        if name in self.taught_names:
            return "person"
        return "grid" if any(found.room.name == name for found in self.found) else "graph"

    def with_name(self, old: str, new: str) -> RoomBook:
        def rename(room: Room) -> Room:
            return replace(room, name=new) if room.name == old else room

        book = self._freeing(new) if new.casefold() != old.casefold() else self
        if any(room.name == old for room in book.drawn):
            return replace(book, drawn=tuple(map(rename, book.drawn)))
        if any(each.room.name == old for each in book.found):
            found = (
                replace(f, room=rename(f.room), is_named=f.is_named or f.room.name == old)
                for f in book.found
            )
            return replace(book, found=tuple(found))
        original = next((theirs for theirs, ours in book.renamed.items() if ours == old), old)
        return replace(book, renamed={**book.renamed, original: new})

    def with_outline(self, room: Room) -> RoomBook:
        is_taught = room.name in self.taught_names
        book = self._without_room(room.name) if is_taught else self._freeing(room.name)
        if len(book.drawn) >= MAX_DRAWN:
            raise InputError(f"the map is at its limit of {MAX_DRAWN:,} outlined rooms")
        return replace(book, drawn=(*book.drawn, room))

    def forgetting(self, name: str) -> RoomBook:
        """Undo what a person said of a room. The next survey names it again."""
        renamed = {theirs: ours for theirs, ours in self.renamed.items() if ours != name}
        return replace(self._without_room(name), renamed=renamed)

    def _without_room(self, name: str) -> RoomBook:
        return replace(
            self,
            found=tuple(found for found in self.found if found.room.name != name),
            drawn=tuple(room for room in self.drawn if room.name != name),
        )

    def _freeing(self, name: str) -> RoomBook:
        """A room that was found under this name gives it up, and takes a number."""
        used = {*self.taught_names, *(found.room.name for found in self.found)}
        spare = next(each for n in count(1) if (each := f"room {n}") not in {*used, name})
        found = (
            replace(f, room=replace(f.room, name=spare)) if f.room.name == name.casefold() else f
            for f in self.found
        )
        return replace(self, found=tuple(found))

    def applied_to(self, scene: Scene, locator: Locator) -> Scene:
        if self.renamed:
            scene = _renamed(scene, self.renamed)
        if not (self.found or self.drawn):
            return scene
        taught = [*self.drawn, *(found.room for found in self.found if found.is_named)]
        names = {room.name for room in taught}
        given = [room for room in scene.outlines if room.name not in names]
        guessed = _uncovered([f.room for f in self.found if not f.is_named], [*self.drawn, *given])
        located, tags = locator.rooms_at((*taught, *guessed), scene.centers), scene.rooms
        is_tagged = tags != ""
        if is_tagged.any():
            overruled = _mostly(located, is_tagged) | set(tags.tolist())
            guessed = [room for room in guessed if room.name not in overruled]
            shown = names | {room.name for room in guessed}
            pairs = zip(located.tolist(), tags.tolist(), strict=True)
            chosen = [own if own in (names if tag else shown) else tag for own, tag in pairs]
            located = np.array(chosen, dtype=object)
        return replace(scene, rooms=located, outlines=(*taught, *given, *guessed))

    def undone_in(self, saved: Scene) -> Scene:
        """Return a saved map with only the rooms that its graph gave."""
        own = {*(room.name for room in self.drawn), *(found.room.name for found in self.found)}
        outlines = tuple(room for room in saved.outlines if room.name not in own)
        original = dict.fromkeys(own, "") | {ours: theirs for theirs, ours in self.renamed.items()}
        return _renamed(replace(saved, outlines=outlines), original)

    def to_dict(self, shown: Sequence[Room]) -> dict[str, Any]:
        """The outlines are in the scene. This tells whose each is."""
        visible = {room.name: room for room in shown}
        found = [each for each in self.found if visible.get(each.room.name) is each.room]
        return {
            "found_rooms": [each.room.name for each in found if not each.is_named],
            "named_rooms": [each.room.name for each in found if each.is_named],
            "outlined_rooms": [room.name for room in self.drawn],
            "renamed_rooms": [list(pair) for pair in self.renamed.items()],
        }

    @classmethod
    def from_dict(cls, notes: Mapping[str, Any], outlines: Sequence[Room]) -> RoomBook:
        def names(entries: object, key: str) -> list[str]:
            return [check.name(name, key) for name in check.listed(entries, key)]

        def rooms(key: str) -> list[Room]:
            listed = set(names(notes.get(key, ()), key))
            return [room for room in outlines if room.name in listed and room.polygon]

        key = "renamed_rooms"
        pairs = [names(pair, key) for pair in check.listed(notes.get(key, ()), key)]
        if any(len(pair) != 2 for pair in pairs):
            raise InputError(f"'{key}' must be a list of [old name, new name]")
        named = (FoundRoom(room, is_named=True) for room in rooms("named_rooms"))
        found = (*map(FoundRoom, rooms("found_rooms")), *named)
        return cls(found, tuple(rooms("outlined_rooms")), dict(pairs))


def _renamed(scene: Scene, names: Mapping[str, str]) -> Scene:
    tags = np.array([names.get(tag, tag) for tag in scene.rooms.tolist()], dtype=object)
    outlines = (replace(r, name=names[r.name]) if r.name in names else r for r in scene.outlines)
    return replace(scene, rooms=tags, outlines=tuple(outlines))


def _uncovered(rooms: Sequence[Room], others: Sequence[Room]) -> list[Room]:
    """Leave out the rooms that another account has too, by their name or their floor."""
    if not others:
        return list(rooms)
    names = {other.name for other in others}
    tree = shapely.STRtree([o.shape if o.polygon else shapely.Point(o.place) for o in others])

    def is_covered(room: Room) -> bool:
        near = [others[number] for number in tree.query(room.shape, "intersects")]
        near = [o for o in near if o.floor is None or room.spans(np.array([o.floor + 1]))[0]]
        shared = sum(room.shape.intersection(o.shape).area for o in near if o.polygon)
        return shared > room.shape.area / 2 or not all(other.polygon for other in near)

    return [room for room in rooms if room.name not in names and not is_covered(room)]


def _mostly(rooms: Values, is_marked: Flags) -> set[str]:
    everything, marked = Counter(rooms.tolist()), Counter(rooms[is_marked].tolist())
    return {name for name, number in marked.items() if 2 * number > everything[name]}
