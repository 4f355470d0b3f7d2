"""Put things in order: "the second closest to the door", "the leftmost", "the taller"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from capruner_core.grounding.placing import compass_point
from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.language.parse import Condition
from capruner_core.language.tags import RANKS
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.support.arrays import Flags, Floats, Indices, Planar

TIE = 0.01  # metres, or a share of a size
MAX_RIVAL_ANCHORS = 6
STRAIGHT = 0.35  # a row is no broader than this share of its length
_SIZES: dict[tuple[str, str], Callable[[Boxes], Floats]] = {
    ("smallest", "biggest"): lambda boxes: np.log(boxes.volumes) / 4,
    ("shortest", "tallest"): lambda boxes: np.log(boxes.half_sizes[:, 2]) / 2,
    ("", "longest"): lambda boxes: np.log(boxes.lengths) / 3,
    ("narrowest", "widest"): lambda boxes: np.log(boxes.lengths) / 3,
    ("lowest", "highest"): lambda boxes: (boxes.centers[:, 2] - boxes.floors) / 2,
}
# Where the first of each rank lies, for a robot that looks along 1.
_SIDES = {"leftmost": 1j, "rightmost": -1j, "frontmost": -1, "backmost": 1}


@dataclass(frozen=True)
class Order:
    """The first has the least value. Other ways to measure may see another order."""

    values: Floats
    others: Sequence[Floats] = ()

    def at(self, place: int, count: int = 1) -> Indices:
        """Return those that take these places, and any that tie with them."""
        order = np.argsort(self.values, kind="stable")
        low, high = self.values[order[[place - 1, place + count - 2]]]
        return order[(self.values[order] > low - TIE) & (self.values[order] < high + TIE)]

    def rivals(self, place: int, is_strict: Flags) -> Indices:
        """Return those that another measure, or a stricter sense of the name, would put there."""
        best, strict = self.at(place)[0], np.flatnonzero(is_strict)
        rivals = [m.argmin() for m in self.others if place == 1 and m.min() < m[best] - TIE]
        if len(strict) >= max(place, 2):
            rivals.append(strict[Order(self.values[strict]).at(place)[0]])
        return np.array(rivals, dtype=np.intp)

    def leading_half(self) -> Indices:
        return np.flatnonzero(self.values <= (self.values.min() + self.values.max()) / 2 + TIE)


def is_rank(condition: Condition) -> bool:
    if is_comparison(condition):
        return False
    is_point = condition.kind == "compass" and not condition.anchors
    return condition.kind in RANKS or condition.kind == "ordinal" or is_point


def is_comparison(condition: Condition) -> bool:
    """As in "taller than the sofa" and "closer to the door than the desk"."""
    if condition.kind in {"closest", "farthest"}:
        return bool(condition.than)
    is_size = condition.kind in {"darkest", "lightest", *(kind for pair in _SIZES for kind in pair)}
    return is_size and bool(condition.anchors)


def order_of(
    setting: Setting, meaning: Meaning, rank: Condition, boxes: Boxes, anchors: Boxes | None
) -> Order | None:
    """Return None if boxes cannot settle it."""
    kind = rank.kind
    for (least, most), measure in _SIZES.items():
        if kind in {least, most}:
            sign = 1 if kind == least else -1
            # A short table may be a low one, and the size of a picture is that of its face.
            faces = np.sort(boxes.half_sizes, axis=1)[:, 1:].prod(axis=1)
            other = {"shortest": boxes.lengths, "smallest": faces, "biggest": faces}.get(kind)
            return Order(
                sign * measure(boxes), [] if other is None else [sign * np.log(other) / 12]
            )
    if kind in {"darkest", "lightest"}:
        lightness = setting.scene.colors[boxes.rows].mean(axis=1) / 1200
        return (
            None
            if np.isnan(lightness).any()
            else Order(lightness * (1 if kind == "darkest" else -1))
        )
    if kind in {"closest", "farthest"}:
        return None if anchors is None else _by_distance(boxes, anchors, rank)
    if kind == "compass":
        point = compass_point(rank.word)
        return None if point is None else Order(-(boxes.places * np.conj(point)).real)
    if kind == "middle":
        return _from_middle(boxes)
    if kind in _SIDES:
        return _as_seen(setting, meaning, boxes, _SIDES[kind])
    return _along_row(setting, boxes, 1 if kind == "ordinal" else -1)


def _by_distance(boxes: Boxes, anchors: Boxes, rank: Condition) -> Order:
    """The nearest to a long wall is not the nearest to its centre, and "the door" may be any."""
    meeting, sign = Meeting.of(boxes, anchors), 1 if rank.kind == "closest" else -1
    others = []
    if (anchors.rows >= 0).all():
        others.append(sign * meeting.gaps.min(axis=1) / 15)  # so that 15 cm is a tie
    if 1 < len(anchors) <= MAX_RIVAL_ANCHORS and all(
        a.quantity == "the" and not a.is_plural for a in rank.anchors
    ):
        others += list(sign * np.where(meeting.is_itself, sign * 1e6, meeting.distances).T / 15)
    return Order(sign * meeting.distances.min(axis=1), others)


def _from_middle(boxes: Boxes) -> Order | None:
    offsets = boxes.centers - boxes.centers.mean(axis=0)
    spreads, axes = np.linalg.eigh(offsets.T @ offsets)
    if len(boxes) % 2 == 0 or spreads[1] > STRAIGHT**2 * spreads[2]:
        return None
    along = offsets @ axes[:, 2]
    return Order(np.abs(along - np.median(along)))


def _as_seen(setting: Setting, meaning: Meaning, boxes: Boxes, side: complex) -> Order | None:
    """Left may be along the robot's own axis, across its line of sight, or by bearing."""
    viewer, conditions = setting.viewer, meaning.thing.conditions
    is_asked = any(
        c.kind == "my_view" or any(a.kind == "me" for a in c.anchors) for c in conditions
    )
    if viewer is None or not (is_asked or setting.faces(boxes)):
        return None
    offsets: Planar = boxes.places - viewer.place
    by_heading = -(offsets * np.conj(viewer.heading * side)).real
    sight = offsets.mean()
    if (sight * np.conj(viewer.heading)).real <= 0.1 * np.abs(offsets).max():
        return Order(by_heading)
    seen = offsets * np.conj(sight) / abs(sight)
    by_sight = -(seen * np.conj(side)).real
    by_eye = -np.angle(seen) * abs(sight) * side.imag if side.imag else -np.abs(seen) * side.real
    orders = [np.argsort(values).tolist() for values in (by_heading, by_sight, by_eye)]
    return Order(by_sight if orders[1] == orders[2] != orders[0] else by_heading)


def _along_row(setting: Setting, boxes: Boxes, sign: int) -> Order | None:
    """The first of a row is the one at the robot's end of it."""
    if setting.viewer is None or setting.has_own_view:
        return None
    offsets = boxes.places - boxes.places.mean()
    axis = np.exp(0.5j * np.angle((offsets**2).sum()))
    local, robot = offsets * axis.conj(), (setting.viewer.place - boxes.places.mean()) * axis.conj()
    is_row = np.ptp(local.imag) <= STRAIGHT * np.ptp(local.real)
    is_at_end = abs(robot.real) > 0.7 * np.abs(local.real).max()
    return Order(-sign * np.sign(robot.real) * local.real) if is_row and is_at_end else None
