"""Where a robot should stand to face an object: in free space, on the object's side of any wall."""

import cmath
import math
from dataclasses import replace

import numpy as np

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
from capruner_core.scene import Scene
from capruner_core.scene.surroundings import survey
from capruner_core.support.arrays import Flags, length, on_plane
from capruner_core.support.fields import Vector

__all__ = ["Grid", "NoStandoffError", "Robot", "find_standoff"]

RAYS = 48
STEP = 0.04  # metres along a ray; no wall is taken to be thinner
MAX_STEPS = 150
MAX_REACH = 2.0  # from the object's side
MAX_WALL_DEPTH = 0.2  # a picture's or window's centre may lie this far inside its wall


def find_standoff(
    scene: Scene, target: int, robot: Robot, grid: Grid | None
) -> tuple[Vector, float]:
    """Return the position and heading. Rays go out from the object until they reach free space."""
    index, name = scene.index, f"the {scene.labels[target]}"
    floor = float(index.floors[target] + index.origin[2])
    floor = floor_to_stand_on(floor, scene.centers[target, 2], ground_level(robot, grid), name)
    center = complex(*scene.centers[target, :2])
    reach = float(length(index.half_sizes[target, :2])) + max(MAX_REACH, 2 * robot.standoff)
    step = max(STEP, reach / MAX_STEPS)
    directions = np.exp(1j * (scene.yaws[target] + np.arange(RAYS) * math.tau / RAYS))
    points = center + directions[:, None] * np.arange(step / 2, reach, step)

    obstacles, is_wall = obstacles_near(scene, center, reach, floor, robot)
    gaps = gaps_to(scene, obstacles, points)  # [obstacle, ray, step]
    own_gaps = gaps_to(scene, np.array([target]), points)[0]
    in_wall = (gaps[is_wall & (obstacles != target)] < step / 2).any(axis=0)
    in_furniture = (gaps[~is_wall] == 0).any(axis=0)
    # Boxes count even with a grid: a laser sees only a table's legs.
    free = (own_gaps > robot.radius) & (gaps > robot.radius).all(axis=0)
    free &= _on_own_side(in_wall, own_gaps > 0, slack=0)
    if grid is not None:
        in_wall |= grid.blocked(points) & ~in_furniture & (own_gaps > 0)
        # A box and its cells never quite agree, so a rim of one cell is not taken for a wall.
        free &= _on_own_side(in_wall, (own_gaps > 0) & ~in_furniture, grid.resolution / step)
    wall_depths = in_wall.cumsum(axis=1) * step
    free &= wall_depths <= MAX_WALL_DEPTH

    # Prefer the wanted distance, a view that nothing blocks, the room's inside, and a short way.
    room_center = center - survey(scene, np.array([target])).from_center[0]
    costs = np.abs(own_gaps - robot.standoff) + 0.3 * step * in_furniture.cumsum(axis=1)
    costs += 0.15 * np.abs(points - room_center) + 1e3 * wall_depths
    if robot.position is not None:
        costs += 0.05 * np.abs(points - on_plane(robot.position))
    order = np.argsort(costs[free], kind="stable")
    options, wall_depths = points[free][order], wall_depths[free][order]
    # The best place tells the object's side. If no way leads there, the other side is no use.
    best = first_on_grid(options, replace(robot, position=None), grid, f"near {name}")
    options = options[wall_depths <= wall_depths[options == best][0]]
    place = first_on_grid(options, robot, grid, f"near {name}")
    return (place.real, place.imag, floor), cmath.phase(center - place)


def _on_own_side(in_wall: Flags, is_outside: Flags, slack: float) -> Flags:
    """The object's side is where least wall lies in the way. If it is full, the other is no use."""
    depths = in_wall.cumsum(axis=1)
    return depths <= depths[is_outside & ~in_wall].min(initial=MAX_STEPS) + slack + 0.5
