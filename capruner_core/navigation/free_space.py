"""What a robot must keep clear of, among the mapped boxes and on the grid."""

from dataclasses import dataclass

import numpy as np

from capruner_core.navigation.grid import Grid
from capruner_core.scene import Scene
from capruner_core.scene.geometry import footprint_gaps
from capruner_core.support.arrays import Flags, Floats, Indices, Planar, length, on_plane
from capruner_core.support.errors import InputError

STEP_OVER = 0.06  # metres; lower things do not block
STOREY_HEIGHT = 2.0
WALL_KINDS = frozenset({"wall", "door", "window"})
PASSABLE_KINDS = frozenset({"floor", "ceiling", "rug"})


class NoStandoffError(InputError):
    """There is nowhere to stand. The message says why."""


@dataclass(frozen=True)
class Robot:
    radius: float = 0.3
    height: float = 1.2
    standoff: float = 0.7  # from its centre to the object's side
    position: Floats | None = None


def ground_level(robot: Robot, grid: Grid | None) -> float | None:
    if robot.position is not None:
        return float(robot.position[2])
    return None if grid is None else float(grid.origin[2, 3])


def floor_to_stand_on(floor: float, height: float, ground: float | None, what: str) -> float:
    """Return the level of the floor under something at this height, if that is the robot's."""
    if ground is None:
        return floor
    if (floor < ground - STOREY_HEIGHT and height < ground) or floor > ground + STOREY_HEIGHT:
        raise NoStandoffError(f"{what} is on another storey")
    return min(floor, ground) if floor > ground - STOREY_HEIGHT / 4 else ground


def obstacles_near(
    scene: Scene, center: complex, reach: float, floor: float, robot: Robot
) -> tuple[Indices, Flags]:
    """Return the boxes that the robot could bump into, and which of them are walls."""
    index = scene.index
    distances = np.abs(on_plane(scene.centers) - center)
    rows = np.flatnonzero(distances < reach + robot.radius + length(index.half_sizes[:, :2]))
    kinds = [index.terms[number].kind for number in index.label_numbers[rows]]
    is_wall = np.array([kind in WALL_KINDS for kind in kinds], dtype=bool)
    bottoms = index.bottoms[rows] + index.origin[2] - floor
    blocks = np.array([kind not in PASSABLE_KINDS for kind in kinds], dtype=bool)
    blocks &= bottoms < np.where(is_wall, STOREY_HEIGHT, robot.height)
    blocks &= bottoms + 2 * index.half_sizes[rows, 2] > STEP_OVER
    return rows[blocks], is_wall[blocks]


def gaps_to(scene: Scene, rows: Indices, points: Planar) -> Floats:
    """Return [box, *point]: each point's distance from each box's footprint."""
    origin = points.flat[0]  # single precision is enough only near the origin
    each = (slice(None), *[None] * points.ndim)
    centers = (on_plane(scene.centers[rows]) - origin).astype(np.complex64)
    offsets = (points - origin).astype(np.complex64) - centers[each]
    yaws, half_sizes = scene.yaws[rows], scene.index.half_sizes[rows]
    return footprint_gaps(offsets, *(a[each].astype(np.float32) for a in (yaws, half_sizes)))


def first_on_grid(options: Planar, robot: Robot, grid: Grid | None, where: str) -> complex:
    """Return the first of the points at which the grid has room, and a way from the robot."""
    problem = f"there is no free space for the robot {where}"
    for batch in np.array_split(options, len(options) // 64 + 1):
        usable = batch if grid is None else batch[grid.has_room(batch, robot.radius)]
        if len(usable) and grid is not None and robot.position is not None:
            problem = f"the grid shows no way from the robot to the free space {where}"
            usable = usable[grid.reachable(usable, complex(*robot.position[:2]), robot.radius)]
        if len(usable):
            return complex(usable[0])
    raise NoStandoffError(problem)
