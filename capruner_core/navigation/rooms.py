"""Where a robot should stand to be in a room."""

import cmath
import math
from contextlib import suppress

import numpy as np
import shapely

from capruner_core.navigation.free_space import (
    NoStandoffError,
    Robot,
    first_on_grid,
    floor_to_stand_on,
    gaps_to,
    ground_level,
    obstacles_near,
)
from capruner_core.navigation.grid import Grid
from capruner_core.navigation.standoff import find_standoff
from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room, rooms_at
from capruner_core.support.arrays import Indices, Planar, on_plane
from capruner_core.support.fields import Vector

PITCH = 0.1  # metres between the points that are tried
MAX_POINTS = 4000
ROOMY = 0.4  # more free space than this, beyond the robot's radius, is no better
AROUND_PLACE = 1.0  # how far from a room's known free point it is still that room
OBJECTS_TRIED = 8


def find_place_in_room(
    scene: Scene, name: str, robot: Robot, grid: Grid | None
) -> tuple[Vector, float]:
    """Return a free position near the room's middle, and the heading of a robot that came in."""
    room = next((each for each in scene.outlines if each.name == name), Room(name))
    members = np.flatnonzero(scene.rooms == name)
    if not (room.polygon or room.place or len(members)):
        raise NoStandoffError(f"the map does not say where the room '{name}' is")
    floor = _floor(scene, room, members, ground_level(robot, grid))
    if room.polygon:
        points = _inside_outline(scene, room, floor, robot)
        middle = complex(*room.place[:2]) if room.place else complex(*room.shape.centroid.coords[0])
    elif room.place:
        middle = complex(*room.place[:2])
        points = _in_sight_of(scene, middle, floor, robot, grid)
    else:
        return _among_objects(scene, members, floor, robot, grid)
    return _best(scene, name, points, middle, floor, robot, grid)


def _floor(scene: Scene, room: Room, members: Indices, ground: float | None) -> float:
    index = scene.index
    if room.floor is not None:
        floor = room.floor
    elif len(members):
        floors = index.floors[members] + index.origin[2]
        floor = floors[np.abs(floors - (ground or 0)).argmin()]
    elif room.place:
        floor = index.levels[index.storey_at(room.place[2] - index.origin[2])] + index.origin[2]
    else:
        floor = index.levels[0] + index.origin[2] if ground is None else ground
    return floor_to_stand_on(float(floor), floor, ground, f"the room '{room.name}'")


def _points_in(area: shapely.Geometry) -> Planar:
    if area.is_empty:
        return np.zeros(0, dtype=complex)
    left, bottom, right, top = area.bounds
    pitch = max(PITCH, math.sqrt((right - left) * (top - bottom) / MAX_POINTS))
    xs, ys = (
        np.arange(low + pitch / 2, high, pitch) for low, high in ((left, right), (bottom, top))
    )
    points = (xs + 1j * ys[:, None]).ravel()
    inside = points[shapely.contains_xy(area, points.real, points.imag)]
    return np.r_[complex(*area.representative_point().coords[0]), inside]


def _inside_outline(scene: Scene, room: Room, floor: float, robot: Robot) -> Planar:
    """Leave out the rooms that lie within this one."""
    points = _points_in(room.shape.buffer(-robot.radius))
    places = np.column_stack([points.real, points.imag, np.full(len(points), floor + 1)])
    return points[rooms_at(scene.outlines, places) == room.name]


def _in_sight_of(
    scene: Scene, place: complex, floor: float, robot: Robot, grid: Grid | None
) -> Planar:
    points = _points_in(shapely.Point(place.real, place.imag).buffer(AROUND_PLACE))
    lines = place + (points[:, None] - place) * np.linspace(0, 1, 26)
    obstacles, is_wall = obstacles_near(scene, place, AROUND_PLACE, floor, robot)
    is_cut = gaps_to(scene, obstacles[is_wall], lines).min(axis=0, initial=1) < AROUND_PLACE / 50
    if grid is not None:
        is_cut |= grid.blocked(lines)
    return points[~is_cut.any(axis=1)]


def _among_objects(
    scene: Scene, members: Indices, floor: float, robot: Robot, grid: Grid | None
) -> tuple[Vector, float]:
    """Stand between the room's objects, or beside one of them if they enclose no free space."""
    index, name = scene.index, scene.rooms[members[0]]
    hull = shapely.MultiPoint(scene.centers[members, :2]).convex_hull
    points, middle = _points_in(hull.buffer(-robot.radius)), complex(*hull.centroid.coords[0])
    places = np.column_stack([points.real, points.imag, np.full(len(points), floor + 0.5)])
    # The hull of a room with a bend takes in some of the next.
    nearest = scene.rooms[index.tree.query(places - index.origin)[1]]
    with suppress(NoStandoffError):
        return _best(scene, name, points[np.isin(nearest, [name, ""])], middle, floor, robot, grid)
    order = np.argsort(np.abs(on_plane(scene.centers[members]) - middle), kind="stable")
    *first, last = members[order[:OBJECTS_TRIED]]
    for row in first:
        with suppress(NoStandoffError):
            return find_standoff(scene, row, robot, grid)
    return find_standoff(scene, last, robot, grid)


def _best(
    scene: Scene,
    name: str,
    points: Planar,
    middle: complex,
    floor: float,
    robot: Robot,
    grid: Grid | None,
) -> tuple[Vector, float]:
    distances = np.abs(points - middle)
    obstacles, _ = obstacles_near(scene, middle, distances.max(initial=0) + ROOMY, floor, robot)
    spare = np.full(len(points), ROOMY)
    for rows in np.array_split(obstacles, len(obstacles) // 256 + 1) if len(points) else ():
        spare = np.fmin(spare, gaps_to(scene, rows, points).min(0, initial=np.inf) - robot.radius)
    order = np.argsort(distances - 2 * spare, kind="stable")
    place = first_on_grid(points[order[spare[order] > 0]], robot, grid, f"in the room '{name}'")
    start = place if robot.position is None else complex(*robot.position[:2])
    heading = middle - place if abs(middle - place) > AROUND_PLACE else place - start
    return (place.real, place.imag, floor), cmath.phase(heading)
