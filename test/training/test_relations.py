"""Each generated relation, on a layout whose answer can be seen by eye."""

import math
from random import Random

import numpy as np
import pytest

from capruner_core.scene.palette import PALETTE
from capruner_training.generation.generator import generate
from capruner_training.generation.relations import RELATIONS, Situation
from helpers.scenes import box, scene_of

# A 10 x 8 m room. The desk stands at the north wall, so one looks at it facing north.
ROOM = [box("floor", "floor", (0, 0, -0.05), (10, 8, 0.1))]
DESK = box("anchor 1", "desk", (0, 3.5, 0.4), (1.4, 0.8, 0.8), yaw=math.pi)
FAR_DESK = box("anchor 2", "desk", (-4, -3, 0.4), (1.4, 0.8, 0.8))
DOOR = box("other", "door", (1, 3.95, 1), (0.9, 0.1, 2))
ROBOT = (0, 0, math.pi / 2)


def at(x, y, z=0.2, size=(0.4, 0.4, 0.4), **more):
    return {"center": (x, y, z), "size": size, **more}


WEST, EAST, SOUTH, AWAY = at(-1.1, 3.5), at(1.1, 3.5), at(0, 2.6), at(4, -3)
ON, OVER, UNDER = at(0, 3.5, 1), at(0, 3.5, 1.8), at(0, 3.5)
ROW = [at(x, 3.6) for x in (-2, -1, 0, 1, 2)]
TALL, LONG = at(2, 0, 0.6, (0.4, 0.4, 1.2)), at(2, 0, 0.2, (1.5, 0.4, 0.4))
LOAD = box("anchor 1", "mug", (4, -3, 0.45), (0.1, 0.1, 0.1))
FREE_DESK = box("anchor 1", "desk", (0, 2.4, 0.4), (1.4, 0.8, 0.8))
BLACK, WHITE = at(0, 0, color=PALETTE["black"]), at(2, 0, color=PALETTE["white"])

# The candidates, which of them fit, and the anchors if they are not the desk.
LAYOUTS = {
    "plain": ([WEST, AWAY], [0, 1]),
    "closest": ([AWAY, WEST], [1]),
    "farthest": ([AWAY, WEST], [0]),
    "second_closest": ([AWAY, WEST, at(0, 0)], [2]),
    "beside": ([AWAY, WEST], [1]),
    "not_beside": ([AWAY, WEST], [0]),
    "on": ([ON, UNDER, AWAY], [0]),
    "not_on": ([ON, AWAY], [1]),
    "holding": ([WEST, AWAY], [1], [LOAD]),
    "not_holding": ([WEST, AWAY], [0], [LOAD]),
    "above": ([OVER, UNDER, AWAY], [0]),
    "below": ([OVER, UNDER, AWAY], [1]),
    "between": ([at(-1.5, 3.7), AWAY], [0], [DESK, DOOR | {"center": [-3, 3.95, 1]}]),
    "chain": ([WEST, at(-3, -3)], [0], [DESK, FAR_DESK, DOOR]),
    "chain_on": ([at(-4, -3, 1), ON], [1], [DESK, FAR_DESK, DOOR]),
    "left_of": ([WEST, EAST], [0]),
    "right_of": ([WEST, EAST], [1]),
    "front_of": ([WEST, SOUTH], [1]),
    "behind": ([at(0, 3.5), at(0, 1.2)], [0], [FREE_DESK]),
    "facing_leftmost": ([WEST, EAST], [0]),
    "facing_rightmost": ([WEST, EAST], [1]),
    "back_to_leftmost": ([WEST, EAST], [1]),
    "back_to_rightmost": ([WEST, EAST], [0]),
    "own_left": ([SOUTH, EAST], [0]),
    "own_right": ([at(0, 3.4), at(0, 1.2)], [1], [FREE_DESK]),
    "own_front": ([WEST, EAST], [0]),
    "own_back": ([WEST, EAST], [1]),
    "leftmost": (ROW, [0]),
    "second_left": (ROW, [1]),
    "third_left": (ROW, [2]),
    "third_right": (ROW[:4], [1]),
    "second_right": (ROW, [3]),
    "rightmost": (ROW, [4]),
    "middle": (ROW[:3], [1]),
    "largest": ([WEST, TALL], [1]),
    "smallest": ([WEST, TALL], [0]),
    "tallest": ([LONG, TALL], [1]),
    "shortest": ([LONG, TALL], [0]),
    "longest": ([LONG, TALL], [0]),
    "highest": ([OVER, ON], [0]),
    "lowest": ([OVER, ON], [1]),
    "darkest": ([BLACK, WHITE], [0]),
    "lightest": ([BLACK, WHITE], [1]),
    **{
        name: (
            [
                at(0, 0, color=color),
                at(2, 0, color=(0, 200, 0) if name != "green" else (200, 0, 0)),
            ],
            [0],
        )
        for name, color in PALETTE.items()
    },
    "corner": ([at(4.7, 3.7), at(0, -3.7)], [0]),
    "central": ([AWAY, at(0.2, 0)], [1]),
    "alone": ([WEST, at(-1.7, 3.5), AWAY], [2]),
    "laden": ([WEST, AWAY], [1], [LOAD]),
    "not_laden": ([WEST, AWAY], [0], [LOAD]),
    "on_floor": ([ON, AWAY], [1]),
    "not_on_floor": ([ON, AWAY], [0]),
    "by_wall": ([at(0, 0), at(3, 3.8)], [1]),
    "not_by_wall": ([at(0, 0), at(3, 3.8)], [0]),
    "at_end": ([WEST, SOUTH], [0]),
    "described": ([WEST], [0]),
    "nearest_me": ([SOUTH, AWAY], [0]),
    "farthest_me": ([SOUTH, AWAY], [1]),
    "my_left": ([at(-2, 0), at(2, 0)], [0]),
    "my_right": ([at(-2, 0), at(2, 0)], [1]),
    "my_front": ([at(0, 2), at(0, -2)], [0]),
    "my_back": ([at(0, 2), at(0, -2)], [1]),
}


@pytest.mark.parametrize("relation", RELATIONS)
def test_a_generated_relation_picks_what_a_person_would(relation):
    candidates, fitting, *named = LAYOUTS[relation]
    boxes = [{"id": f"box {n}", "label": "box", **each} for n, each in enumerate(candidates)]
    scene = scene_of(*ROOM, *boxes, *(named[0] if named else [DESK]))
    rows = (
        np.flatnonzero([key.startswith(kind) for key in scene.ids])
        for kind in ("box", "anchor", "other")
    )
    assert (
        np.flatnonzero(RELATIONS[relation].judge(Situation(scene, *rows, ROBOT))).tolist()
        == fitting
    )


@pytest.mark.parametrize(
    ("relation", "has_viewer", "has_own_front"),
    [("closest", False, False), ("nearest_me", True, False), ("own_front", False, True)],
)
def test_an_example_has_a_viewer_or_a_front_only_if_it_needs_one(
    flat, relation, has_viewer, has_own_front
):
    examples = filter(None, (generate("flat", flat, relation, Random(seed)) for seed in range(20)))
    assert {(x.viewer is not None, x.has_own_front) for x in examples} == {
        (has_viewer, has_own_front)
    }
