"""Each spatial relation, once: for narrowing, checking, questions and the sentence generators.

A relation returns its strain: up to HOLDS it clearly holds, from FAILS on it clearly does not, and
between them people would differ. Lengths scale with the things, from a table top to a yard.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.support.arrays import Floats, Planar

HOLDS, UNCLEAR, FAILS = 1.0, 1.5, 2.0
WORST = 3.0
ARM_LENGTH = 1.0
DIRECTIONS = {"front": 1 + 0j, "left": 1j, "behind": -1 + 0j, "right": -1j}  # of someone's own
COMPASS = {"east": 1 + 0j, "north": 1j, "west": -1 + 0j, "south": -1j}  # REP 103


def graded(values: Any, holds: Any, fails: Any) -> Floats:
    """Return the strain of a quantity that should be small."""
    beyond = HOLDS + (values - holds) / (fails - holds)
    return np.minimum(np.where(values < holds, values / holds, beyond), WORST)


def either(yes: Any, no: Any) -> Floats:
    return np.where(yes, 0, np.where(no, WORST, UNCLEAR))


def negated(strains: Floats) -> Floats:
    return np.where(strains >= FAILS, 0, WORST - strains)


def beside(meeting: Meeting) -> Floats:
    return _within(meeting, 1, 2.4)


def near(meeting: Meeting) -> Floats:
    return _within(meeting, 1.7, 4)


def on(meeting: Meeting) -> Floats:
    """A book on a shelf and a cushion on a sofa lie within its box; a picture touches its wall."""
    thing, anchor, slack = meeting.things, meeting.anchors, _slack(meeting)
    height = 2 * anchor.half_sizes[..., 2]
    is_raised = thing.bottoms > anchor.bottoms + np.minimum(0.4 * height, 0.15) - 0.011
    clearance = thing.bottoms - anchor.tops
    rests = (meeting.covered > 0.4) & is_raised & (clearance < 0.04 + slack)
    rests &= thing.centers[..., 2] > anchor.bottoms + np.minimum(height, 0.15) - 0.011
    is_upright = height > 3 * anchor.widths
    is_smaller = thing.half_sizes[..., 2] < anchor.half_sizes[..., 2]
    is_smaller &= thing.lengths < 1.5 * anchor.lengths
    hangs = is_upright & is_smaller & is_raised & (meeting.gaps < 0.08) & (on_floor(thing) > 0)
    is_apart = (
        (meeting.overlaps < 0.05)
        & (meeting.flat_gaps > slack / 2)
        & ~(is_upright & (meeting.gaps < 0.2))
    )
    # Soft things sink into each other, and a sink into its counter.
    is_lower = (thing.tops < anchor.tops - slack / 2) | (on_floor(thing) < FAILS)
    is_off = is_apart | (is_lower & ~is_raised) | (clearance > 0.25 + 2 * slack)
    return _unless_itself(meeting, either(rests | hangs, is_off))


def on_floor(things: Boxes) -> Floats:
    heights = things.bottoms - things.floors
    return either(heights < 0.12, heights > 0.3)


def inside(meeting: Meeting) -> Floats:
    thing, anchor, slack = meeting.things, meeting.anchors, _slack(meeting)
    is_sunk = (thing.bottoms < anchor.tops - slack / 4) & (thing.bottoms > anchor.bottoms - slack)
    is_smaller = thing.lengths < 1.5 * anchor.lengths
    is_out = (meeting.covered < 0.15) | (thing.bottoms > anchor.tops - 0.005) | ~is_smaller
    is_out |= thing.tops < anchor.bottoms
    return _unless_itself(meeting, either((meeting.covered > 0.6) & is_sunk & is_smaller, is_out))


def above(meeting: Meeting) -> Floats:
    """A picture is above the sofa that stands before its wall."""
    thing, anchor, slack = meeting.things, meeting.anchors, _slack(meeting)
    rise, clearance = thing.centers[..., 2] - anchor.centers[..., 2], thing.bottoms - anchor.tops
    is_over = (meeting.overlaps > 0.3) | (meeting.flat_gaps < 0.4 * clearance.clip(max=0.6))
    is_aside = meeting.flat_gaps > 1.8 * slack + 0.6 * clearance.clip(0, 1)
    is_level = (rise < slack / 4) | (thing.bottoms < anchor.bottoms + slack / 4)
    strains = either(is_over & (rise > 0) & (clearance > -slack), is_aside | is_level)
    # In a stack, the next one up is more plainly above than the one after it.
    is_further = (np.minimum(meeting.covered, meeting.covers) > 0.6) & (
        clearance > thing.half_sizes[..., 2]
    )
    return _unless_itself(meeting, np.maximum(strains, 0.8 * is_further))


def under(meeting: Meeting) -> Floats:
    """What stands under a table lies within the table's box."""
    thing, anchor = meeting.things, meeting.anchors
    is_low = thing.bottoms < anchor.bottoms + 0.12
    is_covered = (meeting.covered > 0.5) & (thing.tops < anchor.tops - 0.01)
    tucked = either(
        is_low & is_covered, ~is_low | (meeting.covered < 0.1) | (thing.volumes > anchor.volumes)
    )
    return _unless_itself(meeting, np.minimum(tucked, above(meeting.reversed)))


def between(things: Boxes, first: Boxes, second: Boxes) -> Floats:
    """Return the strain for the best pair of anchors, by the angle that they make at the thing."""
    one, other = (_nearest(Meeting.of(things, anchors)) for anchors in (first, second))
    turns = one[:, :, None] * other[:, None].conj()
    bends = np.where(turns == 0, np.pi, np.pi - np.abs(np.angle(turns)))
    return graded(bends, 0.8, 1.5).min(axis=(1, 2))


def towards(offsets: Planar, direction: Any, holds: float = 0.9, fails: float = 1.4) -> Floats:
    """Return the strain of the angle, in radians, between offsets and a direction."""
    angles = np.abs(np.angle(offsets * np.conj(direction)))
    return np.where(np.abs(offsets) < 0.01, WORST, graded(angles, holds, fails))


def at_hour(seen: Planar, hour: float) -> Floats:
    """Twelve o'clock is straight ahead."""
    return towards(seen, np.exp(-2j * np.pi * hour / 12), 0.4, 0.75)


def within_reach(meeting: Meeting) -> Floats:
    return graded(meeting.flat_gaps, 0.75 * ARM_LENGTH, 1.25 * ARM_LENGTH)


def at_hand(meeting: Meeting) -> Floats:
    """The anchor is someone who faces the thing, and can reach it."""
    is_faced = towards(meeting.offsets, np.exp(1j * meeting.anchors.yaws))
    return np.maximum(within_reach(meeting), is_faced)


def reach_of(meeting: Meeting) -> Floats:
    """Return the gap up to which two things are beside each other: 0.6 m for chair and table."""
    return 0.75 * (meeting.things.lengths * meeting.anchors.lengths.clip(max=12)) ** 0.35


def _within(meeting: Meeting, holds: float, fails: float) -> Floats:
    own, other, reach = meeting.things.rooms, meeting.anchors.rooms, reach_of(meeting)
    # A door or a window lies in the wall, and may be tagged with either room.
    sides = (meeting.things, meeting.anchors)
    is_thin = np.minimum(*(b.widths / (2 * b.half_sizes[..., 2]) for b in sides)) < 0.12
    is_walled_off = (own != other) & (own != "") & (other != "") & ~is_thin
    strains = graded(meeting.gaps, holds * reach, fails * reach)
    return np.where(is_walled_off, np.minimum(strains + 1.2, WORST), strains)


def _slack(meeting: Meeting) -> Floats:
    """Return how far a box's side may be off."""
    return np.clip(0.25 * np.minimum(meeting.things.lengths, meeting.anchors.lengths), 0.02, 0.15)


def _unless_itself(meeting: Meeting, strains: Floats) -> Floats:
    return np.where(meeting.is_itself, WORST, strains)


def _nearest(meeting: Meeting, count: int = 4) -> Planar:
    order = np.argsort(meeting.distances, axis=1)[:, :count]
    return np.take_along_axis(np.where(meeting.is_itself, 0, meeting.offsets), order, axis=1)


BY_NAME: dict[str, Callable[[Meeting], Floats]] = {
    "beside": beside,
    "near": near,
    "at": beside,
    "has": beside,
    "on": on,
    "in": inside,
    "above": above,
    "under": under,
    "carries": lambda meeting: on(meeting.reversed),
    "contains": lambda meeting: np.minimum(inside(meeting.reversed), on(meeting.reversed)),
    "from": lambda meeting: np.minimum(inside(meeting), on(meeting)),
}
