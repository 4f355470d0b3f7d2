"""A page of a map's objects or rooms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from capruner_core.atlas.atlas import Edition, room_called, room_names
from capruner_core.atlas.room_book import Source
from capruner_core.language.naming import by_name
from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room
from capruner_core.support import fields as check
from capruner_core.support.arrays import Indices, length
from capruner_core.support.errors import InputError

PAGE = 50
MAX_PAGE = 1000


@dataclass(frozen=True)
class ListedRoom:
    room: Room
    source: Source
    objects: int


def list_objects(
    scene: Scene,
    label: str = "",
    room: str = "",
    near: Sequence[float] = (),
    offset: int = 0,
    limit: int = 0,
) -> tuple[Scene, int]:
    """Return a page of the objects that fit, by id or else nearest first, and how many fit."""
    page = _page(offset, limit)
    rows: Indices = np.arange(len(scene))
    if label.strip() and len(scene):
        rows = by_name(scene, check.name(label, "label")).rows
    if room.strip():
        rows = rows[scene.rooms[rows] == room_called(scene, room)]
    if len(near) == 0:
        order = np.argsort(scene.ids[rows].astype(str))
    else:
        order = np.argsort(length(scene.centers[rows] - check.vector(near, "near")), kind="stable")
    return scene.take(rows[order[page]]), len(rows)


def list_rooms(
    edition: Edition, name: str = "", offset: int = 0, limit: int = 0
) -> tuple[list[ListedRoom], int]:
    """Return a page of the rooms whose names contain `name`, and how many do."""
    scene = edition.scene
    names = [each for each in room_names(scene) if name.strip().casefold() in each.casefold()]
    outlines, counts = {room.name: room for room in scene.outlines}, Counter(scene.rooms.tolist())
    listed = [
        ListedRoom(outlines.get(each) or Room(each), edition.rooms.source_of(each), counts[each])
        for each in names[_page(offset, limit)]
    ]
    return listed, len(names)


def _page(offset: int, limit: int) -> slice:
    if offset < 0 or not 0 <= limit <= MAX_PAGE:
        raise InputError(f"'offset' must be 0 or more, and 'limit' at most {MAX_PAGE:,}")
    return slice(offset, offset + (limit or PAGE))
