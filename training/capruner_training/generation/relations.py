"""Which candidates fit each generated relation, by the predicates that grounding checks with.

A relation returns which candidates fit, or None if a person could disagree about any of them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal

import numpy as np

from capruner_core.scene import Scene, palette, relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.scene.geometry import seen_from
from capruner_core.scene.pairs import Pairs, measure_pairs
from capruner_core.scene.relations import FAILS, HOLDS
from capruner_core.scene.surroundings import Surroundings, survey
from capruner_core.support.arrays import Flags, Floats, Indices, Planar
from capruner_core.support.fields import Vector

Verdict = Flags | None


@dataclass
class Situation:
    """The objects that a sentence will name. Geometry is indexed [candidate, anchor]."""

    scene: Scene
    candidates: Indices
    anchors: Indices  # all of one label
    others: Indices  # a second anchor
    viewer: Vector

    def __post_init__(self) -> None:
        self.rows = np.concatenate([self.candidates, self.anchors, self.others])
        self.own = slice(len(self.candidates))
        self.theirs = slice(self.own.stop, self.own.stop + len(self.anchors))

    def boxes(self, rows: Indices) -> Boxes:
        return Boxes.of(self.scene, rows)

    @cached_property
    def pairs(self) -> Pairs:
        return measure_pairs(self.scene, self.rows)

    @cached_property
    def room(self) -> Surroundings:
        return survey(self.scene, self.rows)

    @property
    def gaps(self) -> Floats:
        return self.pairs.gaps[self.own, self.theirs]

    @property
    def from_anchor(self) -> Planar:
        return -self.pairs.offsets[self.own, self.theirs.start]

    @property
    def from_robot(self) -> Planar:
        return seen_from(self.viewer, self.scene.centers[self.candidates])

    @property
    def sizes(self) -> Floats:
        return self.scene.index.half_sizes[self.candidates]

    @property
    def colors(self) -> Floats:
        return self.scene.colors[self.candidates]


@dataclass(frozen=True)
class Puzzle:
    judge: Callable[[Situation], Verdict]
    weight: float
    # What it names besides the target: a unique object, any of a label, or either and one more.
    anchors: Literal["none", "unique", "any", "two unique", "several and one"] = "none"
    compares: bool = True  # seldom said of a single candidate, which then fits


def least(values: Floats, margin: float, place: int = 0) -> Verdict:
    """Pick the candidate at this place in rising order, if it is clear of both its neighbours."""
    order = np.argsort(values)
    steps = np.diff(values[order])[max(place - 1, 0) : place + 1]
    if 0 < place >= len(values) - 1 or not (steps > margin).all():
        return None
    return np.arange(len(values)) == order[place]


def decided(yes: Any, no: Any) -> Verdict:
    return yes if (yes != no).all() else None


def _negate(verdict: Verdict) -> Verdict:
    return None if verdict is None else ~verdict


def _agreed(first: Verdict, second: Verdict) -> Verdict:
    return first if first is not None and second is not None and (first == second).all() else None


def _by_distance(s: Situation, sign: int, place: int = 0) -> Verdict:
    centres = s.pairs.distances[s.own, s.theirs.start]
    return _agreed(least(sign * s.gaps[:, 0], 0.15, place), least(sign * centres, 0.05, place))


def clear(strains: Floats) -> tuple[Flags, Flags]:
    """Return where a relation clearly holds, and where it clearly does not."""
    return strains <= HOLDS, strains >= FAILS


def _related(s: Situation, name: str, anchors: Indices | None = None) -> Verdict:
    meeting = Meeting.of(s.boxes(s.candidates), s.boxes(s.anchors if anchors is None else anchors))
    return decided(*clear(relations.BY_NAME[name](meeting).min(axis=1)))


def _between(s: Situation) -> Verdict:
    return decided(*clear(relations.between(*map(s.boxes, (s.candidates, s.anchors, s.others)))))


def _chain(s: Situation, name: str) -> Verdict:
    chosen = least(s.pairs.gaps[s.theirs, -1], 0.4)
    return None if chosen is None else _related(s, name, s.anchors[chosen])


def _towards(offsets: Planar, direction: complex) -> Verdict:
    return decided(*clear(relations.towards(offsets, direction)))


def _as_anchor_is_seen(s: Situation, direction: complex) -> Verdict:
    gaze = s.room.outward[s.theirs.start]
    if abs(gaze) < 0.7:  # it stands free, so it can be seen from any side
        return None
    fits = _towards(s.from_anchor * np.conj(gaze), direction)
    return fits if fits is not None and fits.any() and s.gaps[fits].max() < 1.5 else None


def _facing_anchor(s: Situation, leftward: int) -> Verdict:
    gaze = s.room.outward[s.theirs.start]
    return least(-leftward * (s.from_anchor * np.conj(gaze)).imag, 0.4) if abs(gaze) > 0.7 else None


def _own(s: Situation, direction: complex) -> Verdict:
    return _towards(s.from_anchor * np.exp(-1j * s.scene.yaws[s.anchors[0]]), direction)


def _in_row(s: Situation, leftward: int, place: int) -> Verdict:
    gaze = s.room.from_center[s.own].mean()
    if abs(gaze) < 0.8 or not s.pairs.same_room[s.own, s.own].all():
        return None
    seen = s.room.from_center[s.own] * np.conj(gaze) / abs(gaze)
    is_row = np.ptp(seen.real) < 0.8 * np.ptp(seen.imag)
    return least(-leftward * seen.imag, 0.2, place) if is_row else None


def _middle(s: Situation) -> Verdict:
    distances = s.pairs.distances[s.own, s.own]
    return (
        least(distances.max(axis=1) / (distances.max() + 0.01), 0.3) if len(distances) % 2 else None
    )


def _alone(s: Situation) -> Verdict:
    gaps = np.where(s.pairs.peers, s.pairs.gaps, 99)[s.own].min(axis=1)
    return least(-gaps, 0.8) if len(gaps) > 2 else None


def having_color(colors: Floats, name: str) -> tuple[Flags, Flags]:
    """Return which colours clearly go by this name, and which clearly do not."""
    return clear(palette.color_strains(colors, name))


def _colored(s: Situation, name: str) -> Verdict:
    fits = decided(*having_color(s.colors, name))
    return fits if fits is not None and fits.any() else None


def _near_room_part(distances: Floats, limit: float) -> Verdict:
    return least(distances, 0.6) if distances.min() < limit else None


def _laden(s: Situation) -> Verdict:
    carried = s.room.carried[s.own]
    return carried > 0 if carried.any() else None


def _on_floor(s: Situation) -> Verdict:
    return decided(*clear(relations.on_floor(s.boxes(s.candidates))))


def _by_wall(s: Situation) -> Verdict:
    gaps = s.room.side_gaps[s.own, 0] - s.sizes[:, :2].min(axis=1)
    return decided(gaps < 0.3, gaps > 0.8)


def _at_end(s: Situation) -> Verdict:
    """Those at a table's short sides."""
    half, offsets = s.scene.index.half_sizes[s.anchors[0], :2], s.from_anchor
    local = offsets * np.exp(-1j * s.scene.yaws[s.anchors[0]])
    beyond = np.abs([local.real, local.imag]).T - half
    fits = (beyond.argmax(axis=1) == half.argmax()) & (s.gaps[:, 0] < 0.5)
    return fits if half.max() > 1.4 * half.min() and fits.any() and not fits.all() else None


RELATIONS = {
    "plain": Puzzle(lambda s: np.ones(len(s.candidates), dtype=bool), 22, compares=False),
    "closest": Puzzle(lambda s: _by_distance(s, 1), 9, "unique"),
    "farthest": Puzzle(lambda s: _by_distance(s, -1), 9, "unique"),
    "second_closest": Puzzle(lambda s: _by_distance(s, 1, place=1), 1.5, "unique"),
    "beside": Puzzle(lambda s: _related(s, "beside"), 11, "any", compares=False),
    "not_beside": Puzzle(lambda s: _negate(_related(s, "near")), 2, "any"),
    "on": Puzzle(lambda s: _related(s, "on"), 6, "any", compares=False),
    "not_on": Puzzle(lambda s: _negate(_related(s, "on")), 1, "any"),
    "holding": Puzzle(lambda s: _related(s, "carries"), 3, "any", compares=False),
    "not_holding": Puzzle(lambda s: _negate(_related(s, "carries")), 1, "any"),
    "above": Puzzle(lambda s: _related(s, "above"), 3, "any", compares=False),
    "below": Puzzle(lambda s: _related(s, "under"), 3, "any", compares=False),
    "between": Puzzle(_between, 3, "two unique"),
    "chain": Puzzle(lambda s: _chain(s, "beside"), 2, "several and one"),
    "chain_on": Puzzle(lambda s: _chain(s, "on"), 1.5, "several and one"),
    "left_of": Puzzle(lambda s: _as_anchor_is_seen(s, 1j), 3, "unique"),
    "right_of": Puzzle(lambda s: _as_anchor_is_seen(s, -1j), 3, "unique"),
    "front_of": Puzzle(lambda s: _as_anchor_is_seen(s, -1), 1.5, "unique"),
    "behind": Puzzle(lambda s: _as_anchor_is_seen(s, 1), 0.7, "unique"),
    "facing_leftmost": Puzzle(lambda s: _facing_anchor(s, 1), 1.5, "unique"),
    "facing_rightmost": Puzzle(lambda s: _facing_anchor(s, -1), 1.5, "unique"),
    "back_to_leftmost": Puzzle(lambda s: _facing_anchor(s, -1), 0.7, "unique"),
    "back_to_rightmost": Puzzle(lambda s: _facing_anchor(s, 1), 0.7, "unique"),
    "own_left": Puzzle(lambda s: _own(s, 1j), 1, "unique"),
    "own_right": Puzzle(lambda s: _own(s, -1j), 1, "unique"),
    "own_front": Puzzle(lambda s: _own(s, 1), 1, "unique"),
    "own_back": Puzzle(lambda s: _own(s, -1), 0.7, "unique"),
    "leftmost": Puzzle(lambda s: _in_row(s, 1, 0), 1),
    "rightmost": Puzzle(lambda s: _in_row(s, -1, 0), 1),
    "second_left": Puzzle(lambda s: _in_row(s, 1, 1), 0.7),
    "second_right": Puzzle(lambda s: _in_row(s, -1, 1), 0.7),
    "third_left": Puzzle(lambda s: _in_row(s, 1, 2), 0.3),
    "third_right": Puzzle(lambda s: _in_row(s, -1, 2), 0.3),
    "middle": Puzzle(_middle, 1),
    "largest": Puzzle(lambda s: least(-np.log(s.sizes.prod(axis=1)), 0.5), 0.8),
    "smallest": Puzzle(lambda s: least(np.log(s.sizes.prod(axis=1)), 0.5), 0.8),
    "tallest": Puzzle(lambda s: least(-np.log(s.sizes[:, 2]), 0.25), 0.5),
    "shortest": Puzzle(lambda s: least(np.log(s.sizes[:, 2]), 0.25), 0.3),
    "longest": Puzzle(lambda s: least(-np.log(s.sizes[:, :2].max(axis=1)), 0.3), 0.4),
    "highest": Puzzle(lambda s: least(-s.scene.centers[s.candidates, 2], 0.25), 0.6),
    "lowest": Puzzle(lambda s: least(s.scene.centers[s.candidates, 2], 0.25), 0.6),
    "darkest": Puzzle(lambda s: least(s.colors.mean(axis=1), 30), 0.4),
    "lightest": Puzzle(lambda s: least(-s.colors.mean(axis=1), 30), 0.4),
    **{name: Puzzle(partial(_colored, name=name), 0.35) for name in palette.COLOR_NAMES},
    "corner": Puzzle(lambda s: _near_room_part(s.room.side_gaps[s.own, 1], 1.0), 0.8),
    "central": Puzzle(lambda s: _near_room_part(np.abs(s.room.from_center[s.own]), 1.0), 0.5),
    "alone": Puzzle(_alone, 0.7),
    "laden": Puzzle(_laden, 0.6),
    "not_laden": Puzzle(lambda s: _negate(_laden(s)), 0.6),
    "on_floor": Puzzle(_on_floor, 1),
    "not_on_floor": Puzzle(lambda s: _negate(_on_floor(s)), 0.3),
    "by_wall": Puzzle(_by_wall, 0.8),
    "not_by_wall": Puzzle(lambda s: _negate(_by_wall(s)), 0.4),
    "at_end": Puzzle(_at_end, 0.6, "unique"),
    # Any may be the one whose description fits. The viewer stands at random.
    "described": Puzzle(lambda s: least(np.angle(s.from_robot), 0), 1.2),
    "nearest_me": Puzzle(lambda s: least(np.abs(s.from_robot), 0.25), 3),
    "farthest_me": Puzzle(lambda s: least(-np.abs(s.from_robot), 0.25), 1.2),
    "my_left": Puzzle(lambda s: _towards(s.from_robot, 1j), 1.5, compares=False),
    "my_right": Puzzle(lambda s: _towards(s.from_robot, -1j), 1.5, compares=False),
    "my_front": Puzzle(lambda s: _towards(s.from_robot, 1), 1.2, compares=False),
    "my_back": Puzzle(lambda s: _towards(s.from_robot, -1), 1.2, compares=False),
}
COLOR_RELATIONS = frozenset({"darkest", "lightest", *palette.COLOR_NAMES})
ROBOT_RELATIONS = frozenset(name for name in RELATIONS if {"me", "my"} & set(name.split("_")))
