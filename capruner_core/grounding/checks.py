"""Check one condition on each of some boxes, as far as the map can tell."""

from collections.abc import Sequence

import numpy as np

from capruner_core.grounding.placing import needs_robot, placed
from capruner_core.grounding.setting import Check, Meaning, Setting
from capruner_core.language.parse import Condition
from capruner_core.language.rooms import find_rooms
from capruner_core.scene import Scene, relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.scene.palette import color_strains, in_daylight
from capruner_core.scene.relations import WORST, either
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, room_types, term_of
from capruner_core.scene.words import stems_of
from capruner_core.support.arrays import Floats

NO_POSE = "the sentence depends on the robot's pose, which is unknown"
SIGN_RANGE = 2.5  # metres from a stove's side within which a thing is in the kitchen
_INSIDE_A_ROOM = frozenset({"in", "at", "on", "from", "outside"})
_OFTEN_UNMAPPED = STRUCTURE_KINDS | {"corner"}
LOADS_TRIED = 16
_OPEN_TO_VIEW = ("surface", "seating", "pallet", "cart", "bed", "tray", "plate")


def check(
    setting: Setting, meaning: Meaning, condition: Condition, anchors: Sequence[Meaning]
) -> Check:
    """Return the strains of the condition as if it were not negated."""
    boxes, kind = meaning.members, condition.kind
    if kind in {"color", "look", "name", "empty"}:
        unknown = np.full(len(boxes), np.nan)
        return Check(condition, unknown if meaning.is_room else _own(setting, boxes, condition))
    if kind in {"upstairs", "downstairs"}:
        return _on_storey(setting, boxes, condition)
    if kind == "here" and np.ptp(setting.scene.index.rooms) == 0:
        return Check(condition, np.zeros(len(boxes)))
    if kind in _INSIDE_A_ROOM and anchors and all(anchor.is_room for anchor in anchors):
        return _in_rooms(setting, boxes, condition, anchors)
    if kind in {"on", "outside"} and [term_of(a.name).meaning for a in anchors] == ["floor"]:
        return Check(condition, relations.on_floor(boxes))
    if (lacking := without_anchor(setting, meaning, condition, anchors)) is not None:
        return lacking
    rows = np.concatenate([np.zeros(0, dtype=np.intp), *(anchor.rows for anchor in anchors)])
    strains, is_soft = placed(setting, meaning, condition, anchors)
    is_soft |= any(anchor.is_soft and len(anchor.left) > 1 for anchor in anchors)
    return Check(condition, strains, rows[rows >= 0], is_soft)


def without_anchor(
    setting: Setting, meaning: Meaning, condition: Condition, anchors: Sequence[Meaning]
) -> Check | None:
    """Return what follows if an anchor is missing, or the robot's pose is."""
    unknown = np.full(len(meaning.members), np.nan)
    if needs_robot(condition) and setting.me is None:
        return Check(condition, unknown, is_soft=True, doubt=NO_POSE * (not setting.has_own_view))
    lost = next((anchor for anchor in anchors if not len(anchor.left)), None)
    if lost is None:
        return None
    is_unmapped = not len(lost.members) and term_of(lost.name).kind in _OFTEN_UNMAPPED
    if is_unmapped or lost.doubt or setting.lexicon.is_site_word(lost.thing.name_words):
        return Check(condition, unknown, is_soft=True, doubt=lost.doubt)
    return Check(condition, np.full(len(unknown), WORST), problem=lost.problem)


def check_exception(meaning: Meaning, condition: Condition, anchors: Sequence[Meaning]) -> Check:
    """What cannot be told from the rest leaves the whole in doubt."""
    members, is_out = meaning.members, np.zeros(len(meaning.members), dtype=bool)
    doubt = "" if anchors else f'it is not clear what "{condition.words}" leaves out'
    for anchor in anchors:
        is_vague = anchor.unchecked or anchor.is_soft or anchor.doubt
        if anchor.is_room:
            is_out |= members.in_rooms_of(anchor.boxes)
        elif is_vague and np.isin(meaning.rows, anchor.rows).sum() > 1:
            doubt = f'it is not clear which is "{anchor.thing.phrase}"'
        else:
            is_out |= np.isin(members.rows, anchor.rows)
    return Check(condition, either(~is_out, no=True), doubt=doubt)


def _own(setting: Setting, boxes: Boxes, condition: Condition) -> Floats:
    """A colour is checked against the box's, and any word against what the map says of it."""
    scene, strains, said = setting.scene, np.full(len(boxes), np.nan), condition.words
    if condition.kind == "empty":
        return _empty(scene, boxes)
    if condition.kind == "color":
        colors, said = scene.colors[boxes.rows], condition.word
        lit = in_daylight(colors, scene.colors)
        strains = np.minimum(color_strains(colors, said), color_strains(lit, said) + 0.3)
    words = stems_of(said)
    for number, row in enumerate(boxes.rows.tolist() if words else ()):
        if words <= stems_of(
            " ".join([scene.labels[row], scene.descriptions[row], *scene.names[row]])
        ):
            strains[number] = 0
    return strains


def _empty(scene: Scene, boxes: Boxes) -> Floats:
    """No map shows whether a bottle is empty. Of bowls it does, if it shows one that is not."""
    index = scene.index
    near = index.tree.query(index.points[boxes.rows], min(LOADS_TRIED, len(scene)))[1]
    meeting = Meeting(boxes[:, None], Boxes.of(scene, near.reshape(len(boxes), -1)))
    is_load = ~index.is_structure[meeting.anchors.rows]
    is_loaded = (is_load & (relations.BY_NAME["contains"](meeting) < 1)).any(axis=1)
    is_open = index.of_any(_OPEN_TO_VIEW)[boxes.rows] | is_loaded.any()
    return np.where(is_loaded, WORST, np.where(is_open, 0, np.nan))


def _on_storey(setting: Setting, boxes: Boxes, condition: Condition) -> Check:
    index = setting.scene.index
    storeys = index.storey_at(boxes.centers[:, 2] - index.origin[2])
    if len(index.levels) == 1:
        return Check(condition, np.full(len(boxes), WORST), problem="the map has only one storey")
    top = len(index.levels) - 1
    if condition.kind == "upstairs":
        return Check(condition, either(storeys > min(setting.storey, top - 1), no=True))
    return Check(condition, either(storeys < max(setting.storey, 1), no=True))


def _in_rooms(
    setting: Setting, boxes: Boxes, condition: Condition, anchors: Sequence[Meaning]
) -> Check:
    scene, problem = setting.scene, ""
    strains: list[Floats] = []
    for anchor in anchors:
        room = find_rooms(scene, anchor.thing.name_words)
        if room is not None and room.is_any and not anchor.thing.conditions:
            strains.append(np.zeros(len(boxes)))
        elif len(anchor.left) or room is None or not room.signs:
            strains.append(either(boxes.in_rooms_of(anchor.boxes), no=True))
            problem = problem or anchor.problem
        else:
            strains.append(_by_signs(setting, boxes, room.signs))
    best = np.min(strains, axis=0)
    return Check(condition, best, problem=problem if best.min(initial=WORST) == WORST else "")


def _by_signs(setting: Setting, boxes: Boxes, signs: Sequence[str]) -> Floats:
    """A thing is in the kitchen if a kitchen's things are near, and no other room's are nearer."""
    index = setting.scene.index
    is_own = index.of_any(signs)
    is_other = index.of_any(sign for _, own in room_types().values() for sign in own) & ~is_own
    if not is_own.any():
        return np.full(len(boxes), WORST)
    gaps = []
    for is_sign in (is_own, is_other):
        meeting = Meeting.of(boxes, Boxes.of(setting.scene, np.flatnonzero(is_sign)))
        is_together = index.rooms[meeting.things.rows] == index.rooms[meeting.anchors.rows]
        gaps.append(np.where(is_together, meeting.flat_gaps, np.inf).min(axis=1, initial=np.inf))
    own, other = gaps
    return either((own < SIGN_RANGE) & (own < other + 0.5), (own > SIGN_RANGE) | (own > other + 1))
