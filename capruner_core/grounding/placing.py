"""Check where things are, and how large: against anchors, the robot, the compass or a measure."""

from collections.abc import Sequence

import numpy as np

from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.language.parse import Amount, Condition
from capruner_core.scene import relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.scene.relations import COMPASS, DIRECTIONS, UNCLEAR, WORST, either, graded
from capruner_core.support.arrays import Floats

ROUGHLY = 0.15  # of a length, for "about"
_OWN_SIDES = {"own_front": 1, "own_left": 1j, "own_back": -1, "own_right": -1j}

Judged = tuple[Floats, bool]  # strains, and whether they leave the matter to the Llama


def needs_robot(condition: Condition) -> bool:
    if condition.anchors:
        return any(anchor.kind == "me" for anchor in condition.anchors)
    if condition.kind == "unit":
        return condition.aspect in {None, "compass", *DIRECTIONS}
    return condition.kind in {"here", "reach", "clock", "near", "closest", "farthest", *DIRECTIONS}


def compass_point(words: str) -> complex | None:
    """Return the direction of "north", "south-east" or "westernmost"."""
    total = sum(direction for name, direction in COMPASS.items() if name in words)
    return total / abs(total) if total else None


def placed(
    setting: Setting, meaning: Meaning, condition: Condition, anchors: Sequence[Meaning]
) -> Judged:
    boxes, kind = meaning.members, condition.kind
    if kind == "unit" and not needs_robot(condition) and not anchors:
        return _sized(boxes, condition), False
    if kind == "between" and anchors:
        return relations.between(boxes, anchors[0].boxes, anchors[-1].boxes), False
    if meaning.is_room and anchors and kind in {"has", "contains", "carries", "lacks"}:
        holding = [boxes.in_rooms_of(anchor.boxes) for anchor in anchors]
        return either(np.all(holding, axis=0), no=True), False
    if needs_robot(condition) and setting.me is not None:
        return _around_robot(setting, meaning, condition, Meeting.of(boxes, setting.me)), False
    if not anchors:
        return np.full(len(boxes), np.nan), True
    meetings = (Meeting.of(boxes, anchor.boxes) for anchor in anchors)
    judged = [_related(setting, meaning, condition, meeting) for meeting in meetings]
    strains = np.max([strains.min(axis=1) for strains, _ in judged], axis=0)
    return strains, any(is_soft for _, is_soft in judged)


def _around_robot(
    setting: Setting, meaning: Meaning, condition: Condition, meeting: Meeting
) -> Floats:
    kind, boxes, heading = condition.kind, meaning.members, np.exp(1j * meeting.anchors.yaws)
    way, is_here = condition.aspect or kind, setting.shares_room(boxes)
    strains: Floats = np.zeros(meeting.distances.shape)
    if way in DIRECTIONS:
        # All that is left of straight ahead is "on my left", unless nothing else narrows it down.
        is_wide = way in {"left", "right"} and not meaning.is_generic
        limits = (1.42, 1.53) if is_wide else (0.8, 1.3)
        strains = relations.towards(meeting.offsets, heading * DIRECTIONS[way], *limits)
    elif way == "clock" and condition.amount is not None:
        strains = relations.at_hour(meeting.offsets * heading.conj(), condition.amount.value)
    elif way == "reach":
        strains = relations.within_reach(meeting)
    elif way in {"near", "beside", "at"}:
        strains = graded(meeting.flat_gaps, 2, 4)
    elif way == "far":
        strains = relations.negated(graded(meeting.flat_gaps, 2, 4))
    elif way not in {"here", "unit"}:
        strains = _related(setting, meaning, Condition(way, "", word=condition.word), meeting)[0]
    if kind == "unit":
        strains = np.maximum(strains, _bounded(meeting.distances, condition.amount))
    strains = np.where(setting.on_own_storey[boxes.rows] | meaning.is_room, strains[:, 0], WORST)
    is_hidden = meaning.is_generic or (is_here & (strains <= relations.HOLDS)).any()
    if kind == "here" or (is_hidden and kind not in {"unit", "far"} and not meaning.is_room):
        return np.where(is_here, strains, WORST)  # what is behind a wall is not "on my left"
    return strains


def _related(setting: Setting, meaning: Meaning, condition: Condition, meeting: Meeting) -> Judged:
    kind = condition.kind
    if kind == "unit":
        return _measured(setting, meaning, condition, meeting)
    if kind in DIRECTIONS:
        return _sided(setting, meaning, kind, meeting)
    if kind == "compass" and (point := compass_point(condition.word)) is not None:
        return _that_way(meeting, point), False
    if kind in _OWN_SIDES:
        return _that_way(meeting, np.exp(1j * meeting.anchors.yaws) * _OWN_SIDES[kind]), False
    if kind == "far":  # people also say it of the farthest, however near that is
        return np.minimum(relations.negated(relations.near(meeting)), 1.9), True
    if (relation := relations.BY_NAME.get("from" if kind == "outside" else kind)) is None:
        return np.where(meeting.is_itself, WORST, UNCLEAR), True
    strains = relation(meeting)
    if kind == "on" and setting.scene.index.is_structure[meeting.anchors.rows].all():
        # All that touches a wall is "on" it, and walls are seldom mapped whole.
        strains = np.minimum(strains, np.minimum(graded(meeting.gaps, 0.1, 0.5), 1.9))
    if meaning.is_generic and kind in {"beside", "near"}:  # a mug is not next to its own table
        stacked = np.minimum(relations.on(meeting), relations.on(meeting.reversed))
        strains = np.where(stacked < 1, WORST, strains)
    return strains, False


def _sided(setting: Setting, meaning: Meaning, side: str, meeting: Meeting) -> Judged:
    """In front of a thing is between it and the robot. With no robot in view, the Llama judges."""
    viewer, anchors = setting.viewer, meeting.anchors[0]
    is_asked = any(condition.kind == "my_view" for condition in meaning.thing.conditions)
    if viewer is None or not (is_asked or setting.faces(anchors, meaning.members)):
        return np.where(meeting.is_itself, WORST, UNCLEAR), True
    sight = meeting.anchors.places - viewer.place
    gaze = sight / np.maximum(np.abs(sight), 1e-9)
    gaze = gaze + viewer.heading * ((gaze * np.conj(viewer.heading)).real > 0)
    return _that_way(
        meeting, gaze * DIRECTIONS[side] * (1 if side in {"left", "right"} else -1)
    ), False


def _that_way(meeting: Meeting, direction: object) -> Floats:
    """Of those that clearly lie that way, the nearer strain less."""
    strains = relations.towards(meeting.offsets, direction)
    nearness = meeting.flat_gaps / (meeting.flat_gaps + relations.reach_of(meeting))
    strains = np.where(strains <= 1, 0.3 * strains + 0.7 * nearness, strains)
    return np.where(meeting.is_itself | (meeting.covered > 0.9), np.maximum(strains, 1.9), strains)


def _measured(setting: Setting, meaning: Meaning, condition: Condition, meeting: Meeting) -> Judged:
    amount, aspect, distances = condition.amount, condition.aspect, meeting.distances
    if amount is not None and amount.bound in {"more", "at_least"}:  # from every one of them
        distances = distances.min(axis=1, keepdims=True)
    strains = np.where(np.isinf(distances), WORST, _bounded(distances, amount))
    if aspect is None or aspect not in {"compass", *DIRECTIONS}:
        return strains, False
    way = Condition(aspect, "", word=condition.word, anchors=condition.anchors)
    directed, is_soft = _related(setting, meaning, way, meeting)
    return np.maximum(strains, directed), is_soft


def _sized(boxes: Boxes, condition: Condition) -> Floats:
    amount, sides = condition.amount, 2 * boxes.half_sizes
    if amount is None:
        return np.full(len(boxes), np.nan)
    if condition.aspect == "height":
        return _bounded(sides[:, 2], amount)
    if condition.aspect == "elevation":
        heights = np.array([boxes.bottoms, boxes.centers[:, 2]]) - boxes.floors
        return _bounded(heights, amount).min(axis=0)
    if condition.aspect == "width" and amount.bound in {"about", "exactly"}:
        return _bounded(sides[:, :2], amount).min(axis=1)  # either side may be the width
    return _bounded(boxes.lengths, amount)


def _bounded(lengths: Floats, amount: Amount | None) -> Floats:
    if amount is None:
        return np.full(lengths.shape, np.nan)
    if amount.bound in {"about", "exactly"}:
        slack = max(ROUGHLY * amount.value, 0.01)
        return graded(np.abs(lengths - amount.value), slack, 1.7 * slack)
    return either(amount.admits(np.round(lengths, 6)), no=True)
