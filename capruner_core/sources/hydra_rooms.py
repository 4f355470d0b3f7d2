"""The rooms of a Hydra graph: which objects each holds, its floor, and where to stand in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room
from capruner_core.support import fields as check
from capruner_core.support.arrays import Floats
from capruner_core.support.files import blaming

PLACE_REACH = 2.0  # metres from an object to a place that may lend it its room
FLOOR_QUANTILE = 0.1  # a few places hang over stairs or holes in the mesh
FLOOR_TOLERANCE = 0.2  # metres


def with_rooms(
    scene: Scene, parents: Sequence[int | None], rooms: Mapping[str, Any], places: Sequence[Any]
) -> Scene:
    """Find each object's room through its parent, or else through the nearest place in one."""
    room_of = {
        key: name for name, room in rooms.items() for key in (room.id.value, *room.children())
    }
    places = [place for place in places if place.id.value in room_of]
    names = np.array([*(room_of[place.id.value] for place in places), ""], dtype=object)
    spheres = np.array([_free_sphere(place) for place in places]).reshape(-1, 4)
    _, nearest = KDTree(spheres[:, :3]).query(scene.centers, distance_upper_bound=PLACE_REACH)
    tags = [room_of.get(parent, names[row]) for parent, row in zip(parents, nearest, strict=True)]
    outlines = [_room(name, spheres[names[:-1] == name]) for name in dict.fromkeys(names[:-1])]
    return replace(scene, rooms=np.array(tags, dtype=object), outlines=tuple(outlines))


def _free_sphere(place: Any) -> tuple[float, ...]:
    """A place is a point, and its distance from the nearest obstacle."""
    with blaming(f"place {place.id.str()}"):
        radius = check.number(getattr(place.attributes, "distance", 0), "distance")
        return (*check.vector(place.attributes.position, "position"), radius)


def _room(name: str, spheres: Floats) -> Room:
    """Take the roomiest place whose sphere touches the floor: nothing stands under that one."""
    centers, radii = spheres[:, :3], spheres[:, 3]
    bottoms = centers[:, 2] - radii
    floor = np.quantile(bottoms, FLOOR_QUANTILE, method="lower")
    is_on_floor = np.abs(bottoms - floor) <= FLOOR_TOLERANCE
    off_middle = np.linalg.norm(centers - centers.mean(axis=0), axis=1)
    x, y, z = centers[np.lexsort((off_middle, -radii, ~is_on_floor))[0]].tolist()
    return Room(name, floor=float(floor) if radii.any() else None, place=(x, y, z))
