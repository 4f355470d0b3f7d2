"""Ranks, metres and sides are right from a table top to a yard, at any heading."""

import cmath
import math

from hypothesis import given
from hypothesis import strategies as st

from helpers.scenes import box, scene_of

ORDINALS = ["", "second ", "third ", "fourth "]
UNITS = {"m": 1, "cm": 0.01, "feet": 0.3048, "inches": 0.0254}
layouts = {
    "scale": st.floats(math.log(0.1), math.log(12)).map(math.exp),
    "heading": st.floats(-math.pi, math.pi),
    "ids": st.permutations(range(5)),
}


def placed(identity, label, seen, scale, heading):
    """`seen` is from a robot at (3, -2): 1 is ahead of it, and 1j to its left."""
    place = 3 - 2j + scale * seen * cmath.exp(1j * heading)
    return box(
        identity, label, (place.real, place.imag, 0.1 * scale), [0.2 * scale] * 3, yaw=heading
    )


@given(
    **layouts, place=st.integers(0, 3), angles=st.lists(st.floats(0, 6.28), min_size=5, max_size=5)
)
def test_ranks_by_distance(grounder, scale, heading, ids, place, angles):
    cans = [
        placed(key, "can", cmath.rect(1 + n, angles[n]), scale, heading)
        for n, key in enumerate(ids)
    ]
    scene = scene_of(*cans, placed("bowl", "bowl", 0, scale, heading))
    for rank, expected in (("closest to", ids[place]), ("farthest from", ids[-1 - place])):
        for anchor in ("the bowl", "me"):
            result = grounder.ground(
                scene, f"the can {ORDINALS[place]}{rank} {anchor}", (3, -2, heading)
            )
            assert result.targets == (expected,)


@given(**layouts, unit=st.sampled_from(list(UNITS)))
def test_metres_in_any_unit(grounder, scale, heading, ids, unit):
    cans = [placed(key, "can", (1 + n) * 1j**n, scale, heading) for n, key in enumerate(ids)]
    scene = scene_of(*cans, placed("bowl", "bowl", 0, scale, heading))
    for words, length, expected in (
        ("within {} of", 1.5, ids[:1]),
        ("more than {} from", 4.5, ids[4:]),
        ("about {} from", 3, ids[2:3]),
        ("less than {} from", 0.5, []),
    ):
        measure = words.format(f"{length * scale / UNITS[unit]:.2f} {unit}")
        assert list(grounder.ground(scene, f"the can {measure} the bowl").targets) == expected


@given(**layouts, place=st.integers(0, 3))
def test_a_row_is_counted_from_the_robots_left(grounder, scale, heading, ids, place):
    scene = scene_of(
        *(placed(key, "can", 4 + (2 - n) * 1j, scale, heading) for n, key in enumerate(ids))
    )
    for side, expected in (("left", ids[place]), ("right", ids[-1 - place])):
        sentence = f"the {ORDINALS[place] or 'first '}can from the {side}"
        assert grounder.ground(scene, sentence, (3, -2, heading)).targets == (expected,)


@given(**layouts)
def test_the_sides_of_a_thing_are_as_the_robot_sees_them(grounder, scale, heading, ids):
    sides = {"left of": 1j, "right of": -1j, "in front of": -1, "behind": 1}
    cans = [
        placed(key, "can", 3 + way, scale, heading)
        for key, way in zip(ids, sides.values(), strict=False)
    ]
    scene = scene_of(*cans, placed("bowl", "bowl", 3, scale, heading))
    for side, expected in zip(sides, ids, strict=False):
        result = grounder.ground(scene, f"the can {side} the bowl", (3, -2, heading))
        assert result.targets == (expected,)
