"""Divide a space that never narrows, but has a kitchen at one end and a lounge at the other."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from skimage.segmentation import expand_labels

from capruner_core.rooms.doorways import MAX_DOORWAY
from capruner_core.rooms.floor_plan import (
    CELL,
    FloorPlan,
    bare_walls_along_x,
    corner_of,
    runs_along_x,
    widened,
)
from capruner_core.rooms.kinds import kind_of, kinds, weigh
from capruner_core.scene import Scene
from capruner_core.support.arrays import Flags, Indices, Values, on_plane

MAX_AREA = 200.0  # square metres; a larger space is a hall, whatever stands in it
MIN_AREA = 4.0  # of each part
MIN_DEPTH = 1.5  # metres behind the line
MIN_GAIN = 2.5  # of the evidence for two kinds, over that for one
COST_PER_METRE = 0.25
WALL_BONUS = 1.0  # for a line that carries on a wall
ROWS_APART = 3  # other lines are tried
REACH = 5  # cells from the floor to an object in a wall


class _Cut(NamedTuple):
    part: Flags
    length: float
    is_on_corner: bool
    is_doorway: bool  # a gap in a thin wall, though as wide as the room behind it


def divide_by_contents(plan: FloorPlan, spaces: Indices, objects: Scene) -> Indices:
    """Give a new number to each part of a space that is clearly another kind of room."""
    if len(objects) == 0:
        return spaces
    spaces, places = spaces.copy(), on_plane(objects.centers)
    members = ndimage.value_indices(plan.look_up(expand_labels(spaces, REACH), places))
    boxes = ndimage.find_objects(spaces)
    count = len(boxes)
    for number in sorted(members.keys() - {0}):
        box = widened(boxes[number - 1], REACH + 1)
        cells = plan.to_cells(places[members[number]]) - corner_of(box)
        space = spaces[box] == number
        if space.sum() * CELL**2 > MAX_AREA:
            continue
        nearest = ndimage.distance_transform_edt(
            ~space, return_distances=False, return_indices=True
        )
        on_floor = nearest[:, np.round(cells.imag).astype(int), np.round(cells.real).astype(int)]
        _, *others = _parts(space, plan.floor[box], on_floor, objects.labels[members[number]])
        for part in others:
            spaces[box][part] = count = count + 1
    return spaces


def _parts(space: Flags, floor: Flags, cells: Indices, labels: Values) -> Iterator[Flags]:
    part = _best_part(space, floor, cells, labels)
    if part is None:
        yield space
        return
    for side in (part, space & ~part):
        is_inside = side[tuple(cells)]
        yield from _parts(side, floor, cells[:, is_inside], labels[is_inside])


def _best_part(space: Flags, floor: Flags, cells: Indices, labels: Values) -> Flags | None:
    weights = weigh(labels)
    evidence, area = weights.sum(axis=0), space.sum() * CELL**2
    if np.sort(evidence)[-2] < MIN_GAIN:
        return None
    cuts = partial(_cuts_along_x, anywhere=evidence[kinds().index("kitchen")] >= MIN_GAIN)
    turned = (cut._replace(part=cut.part.T) for cut in cuts(space.T, floor.T))
    best_score, best = -np.inf, None
    for cut in (*cuts(space, floor), *turned):
        is_inside, own_area = cut.part[tuple(cells)], cut.part.sum() * CELL**2
        own = weights[is_inside].sum(axis=0)
        gain = own.max() + (evidence - own).max() - evidence.max()
        score = gain - COST_PER_METRE * cut.length - abs(own_area / area - 0.5)
        score += WALL_BONUS * (cut.is_on_corner + cut.is_doorway)
        least = max(MIN_AREA, MIN_DEPTH * cut.length)
        if gain < MIN_GAIN or score <= best_score or min(own_area, area - own_area) < least:
            continue
        pair = {kind_of(labels[is_inside], own_area), kind_of(labels[~is_inside], area - own_area)}
        # A bedroom may have a sofa, and a kitchen a dining table.
        is_open_kitchen = "kitchen" in pair and "dining room" not in pair
        if len(pair - {""}) == 2 and (cut.is_doorway or is_open_kitchen):
            best_score, best = score, cut.part
    return best


def _cuts_along_x(space: Flags, floor: Flags, *, anywhere: bool) -> Iterator[_Cut]:
    """Yield the straight lines from wall to wall that cut the space in two."""
    runs, lengths = runs_along_x(space)
    is_jamb = bare_walls_along_x(floor)
    by_jambs = set(runs[np.roll(is_jamb, 1, axis=1) | np.roll(is_jamb, -1, axis=1)].tolist())
    for run, (rows, columns) in enumerate(ndimage.find_objects(runs), 1):
        is_doorway = run in by_jambs and bool(lengths[run] <= MAX_DOORWAY)
        if not (is_doorway or anywhere):
            continue
        is_on_corner = _carries_on_a_wall(space, rows.start, columns)
        if not is_on_corner and rows.start % ROWS_APART:
            continue
        sides, count = ndimage.label(space & (runs != run))
        if count > 1:
            part = sides == np.bincount(sides[space])[1:].argmax() + 1
            yield _Cut(part, float(lengths[run]), is_on_corner, is_doorway)


def _carries_on_a_wall(space: Flags, y: int, columns: slice) -> bool:
    """Tell whether the floor goes on for a good way past an end of this line, just beside it."""
    beside = space[max(y - 1, 0) : y + 2]
    past = (
        beside[:, max(columns.start - REACH, 0) : columns.start],
        beside[:, columns.stop :][:, :REACH],
    )
    return any(each.all(axis=1).any() for each in past)
