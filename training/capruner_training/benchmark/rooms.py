"""How well are rooms found in houses that are drawn as grids, with their furniture?

python -m capruner_training.benchmark.rooms procthor_houses.jsonl.gz
"""

import json
import time
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click
import numpy as np
import shapely
from scipy import ndimage
from scipy.optimize import linear_sum_assignment

from capruner_core.cli.program import FILE
from capruner_core.cli.reporting import print_figures
from capruner_core.navigation.grid import Grid
from capruner_core.rooms.survey import survey
from capruner_core.scene import Scene
from capruner_core.scene.geometry import footprint_gaps
from capruner_core.scene.poses import Boxes, make_pose, yaw_quaternion
from capruner_core.scene.rooms import rooms_at
from capruner_core.support.arrays import Flags, Planar, on_plane
from capruner_core.support.files import read_text

RESOLUTION = 0.05
WALL = 0.1  # metres thick
LASER_HEIGHT = 0.3

House = dict[str, Any]


@dataclass(frozen=True)
class Trial:
    misses: float = 0.0  # the share of objects that the map lacks
    noise: float = 0.0  # metres, on each box's place and size
    has_doors: bool = True  # as objects
    is_scanned: bool = False  # turned, speckled, and unknown wherever a laser does not reach


TRIALS = {
    "true boxes": Trial(),
    "no door is detected": Trial(has_doors=False),
    "as a robot maps it": Trial(misses=0.2, noise=0.05, has_doors=False, is_scanned=True),
}


def draw_grid(house: House, objects: Scene, turn: float, speckles: Any = None) -> Grid:
    """Draw the walls, with every inner door open, and all that stands on the floor."""
    ends = np.array([[complex(*wall[end]) for end in ("from", "to")] for wall in house["walls"]])
    corners = ends.ravel() * np.exp(1j * turn)
    xs, ys = (np.arange(p.min() - 1, p.max() + 1, RESOLUTION) for p in (corners.real, corners.imag))
    points = (xs + 1j * ys[:, None] + RESOLUTION * (0.5 + 0.5j)) * np.exp(-1j * turn)
    inside = shapely.union_all([shapely.Polygon(r["polygon"]).buffer(0.01) for r in house["rooms"]])
    walls = shapely.MultiLineString([[w["from"], w["to"]] for w in house["walls"]])
    is_inside = shapely.contains_xy(inside, points.real, points.imag)
    is_wall = shapely.contains_xy(walls.buffer(WALL / 2 + 1e-3), points.real, points.imag)

    is_door = objects.index.of_kinds({"door"})
    doors = objects.take(is_door)
    is_inner = shapely.contains_xy(inside.buffer(-0.3), *doors.centers[:, :2].T)
    doors = replace(doors, sizes=doors.sizes + np.array([-0.1, 0.3, 0])).take(is_inner)
    standing = objects.take(
        ~is_door & (objects.index.bottoms + objects.index.origin[2] < LASER_HEIGHT)
    )
    is_blocked = (is_wall & ~_under(doors, points)) | _under(standing, points)
    is_free = is_inside & ~is_blocked
    if speckles is not None:
        is_blocked = ndimage.binary_dilation(is_free) & ~is_free
        is_blocked |= is_free & (speckles.random(is_free.shape) < 0.001)
    cells = np.select([is_blocked, is_free], [100, 0], -1).astype(np.int8)
    return Grid(cells, RESOLUTION, make_pose([xs[0], ys[0], 0]))


def _under(boxes: Scene, points: Planar) -> Flags:
    covered = np.zeros(points.shape, dtype=bool)
    for center, yaw, size in zip(on_plane(boxes.centers), boxes.yaws, boxes.sizes, strict=True):
        covered |= footprint_gaps(points - center, yaw, size / 2) <= 0
    return covered


def score(house: House, trial: Trial, seed: int) -> Counter[str]:
    """Pair found and true rooms one to one. An object is right if it is in its room's pair."""
    random = np.random.default_rng(seed)
    truth = Scene.from_dict({"objects": [o | {"room": o["room_id"]} for o in house["objects"]]})
    turn = random.uniform(0, 2 * np.pi) * trial.is_scanned
    grid = draw_grid(house, truth, turn, random if trial.is_scanned else None)
    truth = Boxes.upright(truth).placed(make_pose([0, 0, 0], yaw_quaternion(turn)))
    is_mapped = random.random(len(truth)) >= trial.misses
    truth = truth.take(is_mapped & (trial.has_doors | ~truth.index.of_kinds({"door"})))
    shifts, growths = random.normal(0, trial.noise, (2, len(truth), 3))
    mapped = replace(truth, centers=truth.centers + shifts, sizes=np.abs(truth.sizes + growths))

    started = time.perf_counter()
    rooms = [
        found.room for found in survey(grid, replace(mapped, rooms=np.full_like(truth.rooms, "")))
    ]
    seconds = time.perf_counter() - started
    tags = rooms_at(rooms, mapped.centers)
    shared = np.array([
        [((truth.rooms == true["id"]) & (tags == room.name)).sum() for room in rooms]
        for true in house["rooms"]
    ])  # fmt: skip
    pairs = list(zip(*linear_sum_assignment(-shared), strict=True))
    kinds = [(rooms[own].name, house["rooms"][true]["label"]) for true, own in pairs]
    return Counter({
        "objects": len(truth),
        "placed": sum(int(shared[pair]) for pair in pairs),
        "rooms": len(house["rooms"]),
        "found": len(rooms),
        "named": sum(name.startswith(kind) for name, kind in kinds),
        "ms": round(1e3 * seconds),
    })  # fmt: skip


@click.command(help=__doc__)
@click.argument("houses", type=FILE)
@click.option("--tuning", is_flag=True, help="The first half, on which the settings were chosen.")
def main(houses: Path, *, tuning: bool) -> None:
    lines = read_text(houses).splitlines()
    chosen = [*map(json.loads, lines[: len(lines) // 2] if tuning else lines[len(lines) // 2 :])]
    figures = {}
    for name, trial in TRIALS.items():
        total = sum(
            (score(house, trial, seed) for seed, house in enumerate(chosen)), Counter[str]()
        )
        figures[name] = {
            "objects_in_the_right_room": f"{total['placed'] / total['objects']:.1%}",
            "rooms_of_the_right_kind": f"{total['named'] / total['rooms']:.1%}",
            "rooms_found": f"{total['found']} for {total['rooms']}",
            "ms_a_house": round(total["ms"] / len(chosen)),
        }
    print_figures(figures)


if __name__ == "__main__":
    main()
