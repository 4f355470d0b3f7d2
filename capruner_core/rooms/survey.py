"""Find the rooms again, and let each keep the name that it had."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count

import numpy as np
import shapely

from capruner_core.navigation.grid import Grid
from capruner_core.rooms.found import FoundRoom
from capruner_core.rooms.kinds import kind_of
from capruner_core.rooms.outlines import find_outlines
from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room, rooms_at
from capruner_core.support.arrays import Indices

MAX_FOUND = 5000
LANDMARKS = 12  # objects by which a room is known again after a loop closure has moved it
MIN_LIKENESS = 0.3
UNCLEAR = "room"


def survey(
    grid: Grid, objects: Scene, known: Sequence[FoundRoom] = (), taken: Collection[str] = ()
) -> tuple[FoundRoom, ...]:
    """Return the grid's rooms. `known` is the last survey's, and `taken` are others' names."""
    objects, level, floor = _storey(grid, objects)
    outlines = find_outlines(grid, objects, level)
    rooms = [Room(str(number), polygon, floor) for number, polygon in enumerate(outlines)]
    rooms = sorted(rooms, key=lambda room: -room.shape.area)[:MAX_FOUND]
    contents = _contents(rooms, objects)
    fresh = [
        FoundRoom(room, landmarks=_landmarks(objects, rows))
        for room, rows in zip(rooms, contents, strict=True)
    ]
    before = _recognise(fresh, known)
    paired = {old.room.name for old in before.values()}
    kept = _out_of_sight([o for o in known if o.room.name not in paired], rooms, objects, level)

    unnamed: list[tuple[FoundRoom, str]] = []
    for number, (new, rows) in enumerate(zip(fresh, contents, strict=True)):
        old, kind = before.get(number), kind_of(objects.labels[rows], new.room.shape.area)
        if old is not None and _keeps_name(old, kind, taken):
            kept.append(
                replace(new, room=replace(new.room, name=old.room.name), is_named=old.is_named)
            )
        else:
            unnamed.append((new, kind))
    names = _Names([*taken, *(found.room.name for found in kept)], known)
    kept += [replace(new, room=replace(new.room, name=names.give(kind))) for new, kind in unnamed]
    return tuple(sorted(kept, key=lambda found: found.room.name))


def _keeps_name(old: FoundRoom, kind: str, taken: Collection[str]) -> bool:
    """A room keeps its name until it is clearly of another kind."""
    name = old.room.name
    return old.is_named or (kind in {"", _split(name)[0]} and name not in taken)


class _Names:
    """Hands out "bedroom", "bedroom 2" and "room 3"."""

    def __init__(self, used: Collection[str], known: Sequence[FoundRoom]) -> None:
        self._used = {name.casefold() for name in used}
        earlier = (_split(found.room.name) for found in known)
        last = max((number for kind, number in earlier if kind == UNCLEAR), default=0)
        self._numbers = {"": count(last + 1)}  # "room 3" must not come to mean another room

    def give(self, kind: str) -> str:
        numbers = self._numbers.setdefault(kind, count(1))
        names = (kind if kind and n == 1 else f"{kind or UNCLEAR} {n}" for n in numbers)
        return next(name for name in names if name not in self._used)


def _split(name: str) -> tuple[str, int]:
    kind, _, number = name.rpartition(" ")
    return (kind, int(number)) if number.isdecimal() else (name, 1)


def _storey(grid: Grid, objects: Scene) -> tuple[Scene, float, float | None]:
    """Return the objects on the grid's storey, its height, and that again if there are others."""
    height = float(grid.origin[2, 3])
    if len(objects) == 0:
        return objects, height, None
    levels = objects.index.levels + objects.index.origin[2]
    storey = np.abs(levels - height).argmin()
    level = float(levels[storey])
    if len(levels) == 1:
        return objects, level, None
    return objects.take(objects.index.storeys == storey), level, round(level, 1)


def _contents(rooms: Sequence[Room], objects: Scene) -> list[Indices]:
    rows: dict[str, list[int]] = {room.name: [] for room in rooms}
    for row, name in enumerate(rooms_at(rooms, objects.centers).tolist()):
        if name:
            rows[name].append(row)
    return [np.array(each, dtype=int) for each in rows.values()]


def _landmarks(objects: Scene, rows: Indices) -> frozenset[str]:
    largest = np.argsort(-objects.sizes[rows].prod(axis=1), kind="stable")[:LANDMARKS]
    return frozenset(map(str, objects.ids[rows[largest]]))


def _recognise(fresh: Sequence[FoundRoom], known: Sequence[FoundRoom]) -> dict[int, FoundRoom]:
    """Pair rooms with what they were before, by the floor and the objects that they share."""
    tree = shapely.STRtree([new.room.shape for new in fresh])
    homes = {key: number for number, new in enumerate(fresh) for key in new.landmarks}
    pairs = []
    for earlier, old in enumerate(known):
        near = {homes[key] for key in old.landmarks if key in homes}
        near.update(tree.query(old.room.shape).tolist())
        pairs += [(_likeness(fresh[number], old), number, earlier) for number in near]
    paired: dict[int, int] = {}
    unpaired = set(range(len(known)))
    for likeness, number, earlier in sorted(pairs, reverse=True):
        if likeness >= MIN_LIKENESS and number not in paired and earlier in unpaired:
            paired[number] = earlier
            unpaired.remove(earlier)
    return {number: known[earlier] for number, earlier in paired.items()}


def _likeness(new: FoundRoom, old: FoundRoom) -> float:
    """Objects count for more than floor: a loop closure moves both, and only they keep ids."""
    floors = [each.room.floor for each in (new, old) if each.room.floor is not None]
    if floors and np.ptp(floors) > 1:
        return 0.0
    shared = new.room.shape.intersection(old.room.shape).area
    floor = shared / old.room.shape.area + shared / new.room.shape.area
    return floor / 2 + 1.5 * len(new.landmarks & old.landmarks) / max(len(old.landmarks), 3)


def _out_of_sight(
    unpaired: Sequence[FoundRoom], rooms: Sequence[Room], objects: Scene, level: float
) -> list[FoundRoom]:
    """Return the rooms to keep: a person's, and those that this grid does not reach."""
    if not unpaired:
        return []
    strays = objects.centers[rooms_at(rooms, objects.centers) == ""]
    inhabited = set(rooms_at([old.room for old in unpaired], strays))
    above_floor = np.array([level + 1])
    return [
        old
        for old in unpaired
        if old.is_named or old.room.name in inhabited or not old.room.spans(above_floor)[0]
    ]
