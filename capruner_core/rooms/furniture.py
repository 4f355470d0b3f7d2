"""Take the furniture out of a floor plan, and leave the walls that it stands against."""

import cmath
import math
from dataclasses import replace

import numpy as np
from scipy import ndimage

from capruner_core.navigation.free_space import PASSABLE_KINDS, WALL_KINDS
from capruner_core.rooms.floor_plan import CELL, FloorPlan, bare_walls_along_x, runs_along_x
from capruner_core.scene import Scene
from capruner_core.scene.index import MIN_DOOR_HEIGHT
from capruner_core.support.arrays import Flags, on_plane

# All in metres.
MIN_DEPTH, MAX_DEPTH = 0.2, 4.0  # of furniture: a picture is thinner, and a wrong box deeper
MAX_DOOR_DEPTH = 0.4
LASER_HEIGHT = 1.0  # what begins above this is in no grid
BOX_ERROR = 0.15
MAX_CLUTTER = 1.2  # across a leg, a pillar or a chair, but no wall


def unfurnished(plan: FloorPlan, objects: Scene, level: float) -> FloorPlan:
    """Also shut the doors that the map has. `level` is the floor's height."""
    furniture, doors = _furniture_and_doors(objects, level)
    footprints, cores = (_footprints(plan, furniture, margin) for margin in (BOX_ERROR, CELL / 2))
    walls = _walls_along_x(plan.floor, footprints, cores)
    walls |= _walls_along_x(plan.floor.T, footprints.T, cores.T).T
    is_blocked = _without_clutter(~plan.floor & (~footprints | walls))
    return replace(plan, floor=~is_blocked & ~_footprints(plan, doors, CELL))


def _furniture_and_doors(objects: Scene, level: float) -> tuple[Scene, Scene]:
    if len(objects) == 0:
        return objects, objects
    index, depths, heights = objects.index, objects.sizes[:, :2].min(axis=1), objects.sizes[:, 2]
    is_furniture = ~index.of_kinds(WALL_KINDS | PASSABLE_KINDS)
    is_furniture &= (depths >= MIN_DEPTH) & (depths <= MAX_DEPTH)
    is_furniture &= objects.centers[:, 2] - heights / 2 < level + LASER_HEIGHT
    is_door = index.of_kinds({"door"}) & (heights > MIN_DOOR_HEIGHT) & (depths < MAX_DOOR_DEPTH)
    return objects.take(is_furniture), objects.take(is_door)


def _footprints(plan: FloorPlan, boxes: Scene, margin: float) -> Flags:
    covered = np.zeros_like(plan.floor)
    middles = plan.to_cells(on_plane(boxes.centers)).tolist()
    half_sizes = ((boxes.sizes[:, :2] / 2 + margin) / CELL).tolist()
    turns = np.exp(1j * (cmath.phase(plan.step) - boxes.yaws)).tolist()
    for middle, half, turn in zip(middles, half_sizes, turns, strict=True):
        reach = math.hypot(*half)
        ys, xs = (
            range(size)[max(int(at - reach), 0) : max(int(at + reach) + 2, 0)]
            for at, size in zip((middle.imag, middle.real), covered.shape, strict=True)
        )
        local = (np.array(xs) + 1j * np.array(ys)[:, None] - middle) * turn
        is_inside = (np.abs(local.real) <= half[0]) & (np.abs(local.imag) <= half[1])
        covered[ys.start : ys.stop, xs.start : xs.stop] |= is_inside
    return covered


def _walls_along_x(is_free: Flags, footprints: Flags, cores: Flags) -> Flags:
    """A blocked row is a wall if both its ends go on, or if some of it is a bare, thin wall."""
    hidden, _ = runs_along_x(~is_free & footprints)
    open_ended = hidden[np.roll(is_free, 1, axis=1) | np.roll(is_free, -1, axis=1)]
    rows, _ = runs_along_x(~is_free)
    return ~np.isin(hidden, open_ended) | np.isin(rows, rows[bare_walls_along_x(is_free) & ~cores])


def _without_clutter(is_blocked: Flags) -> Flags:
    parts, _ = ndimage.label(is_blocked, np.ones((3, 3)))
    spans = [max(s.stop - s.start for s in box) for box in ndimage.find_objects(parts)]
    return (np.array([0, *spans]) > MAX_CLUTTER / CELL)[parts]
