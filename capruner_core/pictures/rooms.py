"""Which rooms a picture shows, in what colour, and where their names go."""

import colorsys
import zlib
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.ops import polylabel

from capruner_core.pictures.highlights import MAX_DRAWN, REACH
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.rooms import Room
from capruner_core.support.arrays import Floats

MAX_ROOMS_DRAWN = 60


def outlines_near(scene: Scene, point: Floats, reach: float = np.inf) -> list[Room]:
    outlined = [room for room in scene.outlines if room.polygon]
    distances = shapely.distance([room.shape for room in outlined], shapely.Point(point[:2]))
    return [outlined[n] for n in np.argsort(distances)[:MAX_ROOMS_DRAWN] if distances[n] <= reach]


def outlines_around(scene: Scene, drawn: Sequence[SceneObject], focus: Floats) -> list[Room]:
    """Return the rooms that go with the objects that `choose` took."""
    rooms = outlines_near(scene, focus, REACH if len(scene) > MAX_DRAWN else np.inf)
    heights = np.array([item.center[2] for item in drawn])
    return [room for room in rooms if not drawn or room.spans(heights).any()]


def room_color(name: str) -> tuple[float, float, float]:
    """A room has the same colour in every picture."""
    return colorsys.hsv_to_rgb(zlib.crc32(name.encode()) % 12 / 12, 0.6, 0.7)


def middle_of(room: Room) -> tuple[float, float]:
    """Return the point that is farthest from the walls: the centroid of an L lies outside it."""
    largest = max(shapely.get_parts(shapely.buffer(room.shape, 0)), key=shapely.area)
    return polylabel(largest, tolerance=largest.length / 200).coords[0]
