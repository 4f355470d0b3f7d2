"""Where a robot should stand to face an object: in free space, on the object's side of any wall."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from capruner_core.scene import Scene
from capruner_core.scene.geometry import footprint_gaps
from capruner_core.scene.poses import Pose, yaw_of
from capruner_core.scene.surroundings import survey
from capruner_core.support.arrays import Flags, Floats, Indices, Planar, length, on_plane
from capruner_core.support.errors import InputError
from capruner_core.support.fields import Vector

RAYS = 48
STEP = 0.04  # metres along a ray; no wall is taken to be thinner
MAX_STEPS = 150
MAX_REACH = 2.0  # from the object's side
STEP_OVER = 0.06  # lower things do not block
MAX_WALL_DEPTH = 0.2  # a picture's or window's centre may lie this far inside its wall
STOREY_HEIGHT = 2.0
OCCUPIED = 50  # percent
WALL_KINDS = frozenset({"wall", "door", "window"})
PASSABLE_KINDS = frozenset({"floor", "ceiling", "rug"})


class NoStandoffError(InputError):
    """There is nowhere to stand. The message says why."""


@dataclass(frozen=True)
class Grid:
    """An occupancy grid: percentages, with -1 for unknown."""

    cells: NDArray[np.int8]  # [y, x]
    resolution: float
    origin: Pose

    def blocked(self, points: Planar) -> Flags:
        local = self._in_cells(points)
        x, y = np.floor(local.real).astype(int), np.floor(local.imag).astype(int)
        height, width = self.cells.shape
        values = self.cells[y.clip(0, height - 1), x.clip(0, width - 1)]
        return (
            (values < 0) | (values >= OCCUPIED) | (x < 0) | (y < 0) | (x >= width) | (y >= height)
        )

    def has_room(self, points: Planar, radius: float) -> Flags:
        """Tell where no blocked cell comes within the radius."""
        reach = radius / self.resolution + 0.5
        span = np.arange(-math.ceil(reach), math.ceil(reach) + 1)
        disc = (span + 1j * span[:, None]).ravel()
        disc = disc[np.abs(disc) <= reach] * self.resolution
        return self.blocked(points[:, None] + disc).sum(axis=1) == 0

    def _in_cells(self, points: Planar) -> Planar:
        offsets = points - on_plane(self.origin[:3, 3])
        return offsets * np.exp(-1j * yaw_of(self.origin)) / self.resolution


@dataclass(frozen=True)
class Robot:
    radius: float = 0.3
    height: float = 1.2
    standoff: float = 0.7  # from its centre to the object's side
    position: Floats | None = None


def find_standoff(
    scene: Scene, target: int, robot: Robot, grid: Grid | None
) -> tuple[Vector, float]:
    """Return the position and heading. Rays go out from the object until they reach free space."""
    index = scene.index
    floor = _floor_on_robots_storey(scene, target, robot, grid)
    center = on_plane(scene.centers[target])
    reach = float(length(index.half_sizes[target, :2])) + max(MAX_REACH, 2 * robot.standoff)
    step = max(STEP, reach / MAX_STEPS)
    directions = np.exp(1j * (scene.yaws[target] + np.arange(RAYS) * math.tau / RAYS))
    points = center + directions[:, None] * np.arange(step / 2, reach, step)

    obstacles, is_wall = _obstacles(scene, target, floor, robot.height, reach + robot.radius)
    gaps = _gaps(scene, obstacles, points)  # [obstacle, ray, step]
    own_gaps = _gaps(scene, np.array([target]), points)[0]
    in_wall = (gaps[is_wall & (obstacles != target)] < step / 2).any(axis=0)
    in_furniture = (gaps[~is_wall] == 0).any(axis=0)
    free = (own_gaps > robot.radius) & _on_own_side(in_wall, own_gaps > 0, slack=0)
    if grid is None:
        free &= (gaps > robot.radius).all(axis=0)
    else:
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
    options = points[free][np.argsort(costs[free], kind="stable")]
    for batch in np.array_split(options, len(options) // 64 + 1):
        roomy = batch if grid is None else batch[grid.has_room(batch, robot.radius)]
        if len(roomy):
            return (float(roomy[0].real), float(roomy[0].imag), floor), float(
                np.angle(center - roomy[0])
            )
    raise NoStandoffError(f"there is no free space for the robot near the {scene.labels[target]}")


def _on_own_side(in_wall: Flags, is_outside: Flags, slack: float) -> Flags:
    """The object's side is where least wall lies in the way. If it is full, the other is no use."""
    depths = in_wall.cumsum(axis=1)
    return depths <= depths[is_outside & ~in_wall].min(initial=MAX_STEPS) + slack + 0.5


def _floor_on_robots_storey(scene: Scene, target: int, robot: Robot, grid: Grid | None) -> float:
    floor = float(scene.index.floors[target] + scene.index.origin[2])
    if robot.position is None and grid is None:
        return floor
    ground = float(grid.origin[2, 3] if robot.position is None else robot.position[2])  # type: ignore[union-attr]
    is_below = floor < ground - STOREY_HEIGHT and scene.centers[target, 2] < ground
    if is_below or floor > ground + STOREY_HEIGHT:
        raise NoStandoffError(f"the {scene.labels[target]} is on another storey")
    return min(floor, ground) if floor > ground - STOREY_HEIGHT / 4 else ground


def _obstacles(
    scene: Scene, target: int, floor: float, height: float, reach: float
) -> tuple[Indices, Flags]:
    """Return the boxes that a robot could bump into near the target, and which are walls."""
    index = scene.index
    distances = np.abs(on_plane(scene.centers) - on_plane(scene.centers[target]))
    rows = np.flatnonzero(distances < reach + length(index.half_sizes[:, :2]))
    kinds = [index.terms[number].kind for number in index.label_numbers[rows]]
    is_wall = np.array([kind in WALL_KINDS for kind in kinds], dtype=bool)
    bottoms = index.bottoms[rows] + index.origin[2] - floor
    blocks = np.array([kind not in PASSABLE_KINDS for kind in kinds], dtype=bool)
    blocks &= bottoms < np.where(is_wall, STOREY_HEIGHT, height)
    blocks &= bottoms + 2 * index.half_sizes[rows, 2] > STEP_OVER
    return rows[blocks], is_wall[blocks]


def _gaps(scene: Scene, rows: Indices, points: Planar) -> Floats:
    """Return each point's distance from each box's footprint."""
    origin = points.flat[0]  # single precision is enough only near the origin
    centers = (on_plane(scene.centers[rows]) - origin).astype(np.complex64)
    offsets = (points - origin).astype(np.complex64) - centers[:, None, None]
    yaws, half_sizes = scene.yaws[rows], scene.index.half_sizes[rows]
    return footprint_gaps(
        offsets, *(a[:, None, None].astype(np.float32) for a in (yaws, half_sizes))
    )
