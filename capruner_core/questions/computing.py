"""Compute the answers that follow from what a question's phrases mean."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from capruner_core.grounding.ageing import ages_of, say_age
from capruner_core.grounding.checks import NO_POSE
from capruner_core.grounding.explaining import place_of
from capruner_core.grounding.narrowing import narrow
from capruner_core.grounding.orders import is_rank, order_of
from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.language.naming import generic
from capruner_core.language.parse import Parse, Thing
from capruner_core.questions.answer import UNKNOWN
from capruner_core.scene.boxes import Boxes
from capruner_core.scene.geometry import seen_from
from capruner_core.scene.palette import COLOR_NAMES, color_strains, in_daylight
from capruner_core.scene.vocabulary import term_of
from capruner_core.scene.words import spoken
from capruner_core.support.arrays import Indices

BORDERLINE = (1.2, 1.7)  # strains at which people would differ on whether a thing counts
MAX_LISTED = 12
_WAYS = ("forward", "left", "backward", "right")
_LISTED_WHOLE = frozenset({"on", "in", "at", "here", "color", "unit", "contains"})


@dataclass(frozen=True)
class Finding:
    """With no text, the Llama must word the answer."""

    text: str | None = None
    rows: Indices = field(default_factory=lambda: np.zeros(0, dtype=np.intp))
    doubt: str = ""
    notes: tuple[str, ...] = ()


class _Unsettled(Exception):  # noqa: N818
    def __init__(self, doubt: str = "", text: str | None = None) -> None:
        self.finding = Finding(text, doubt=doubt)


def compute(setting: Setting, parse: Parse) -> Finding:
    if parse.intent not in _BY_INTENT or not parse.things:
        return Finding(doubt="labels, boxes and colours cannot settle this")
    try:
        return _BY_INTENT[parse.intent](setting, parse.things)
    except _Unsettled as unsettled:
        return unsettled.finding


def _understood(meaning: Meaning) -> Meaning:
    """Give up on a phrase with a word that the map cannot settle."""
    if not len(meaning.members) and not _is_known(meaning):
        raise _Unsettled(meaning.doubt or meaning.problem, UNKNOWN)
    problems = [c.problem for c in meaning.checks if c.problem and c.condition.anchors]
    if problems and not len(meaning.left):
        raise _Unsettled(problems[0], UNKNOWN)
    unknown = [
        c for c in meaning.checks if not c.is_soft and np.isnan(c.strains[meaning.left]).any()
    ]
    if any(check.condition.kind == "color" for check in unknown):
        raise _Unsettled("the map does not know the colours", UNKNOWN)
    if words := [*meaning.unchecked, *(check.condition.words for check in unknown)]:
        raise _Unsettled(f'labels, boxes and colours do not show "{words[0]}"')
    if meaning.doubt:
        raise _Unsettled(meaning.doubt, UNKNOWN)
    if meaning.is_soft and len(meaning.left):
        raise _Unsettled
    return meaning


def _is_known(meaning: Meaning) -> bool:
    """The map has no piano; of a word that nobody knows, it cannot say so."""
    is_need = meaning.thing.kind == "need"
    return not meaning.is_room and not is_need and term_of(meaning.name or "?").base is not None


def _all(setting: Setting, thing: Thing) -> Meaning:
    return _understood(narrow(setting, replace(thing, quantity="all", count=None)))


def _each(setting: Setting, things: Sequence[Thing]) -> list[Meaning]:
    """What follows the last of "mugs and bowls on the desk" holds for both."""
    shared = [replace(c, at=-1) for c in things[-1].conditions if c.at > things[-1].head]
    bare = [thing for thing in things[:-1] if all(c.at < thing.head for c in thing.conditions)]
    return [_all(setting, thing.given(*shared) if thing in bare else thing) for thing in things]


def _the(setting: Setting, thing: Thing) -> Meaning:
    meaning = narrow(replace(setting, minds_age=False), replace(thing, count=None))
    if not len(meaning.members):
        raise _Unsettled(meaning.doubt or meaning.problem, UNKNOWN)
    if not len(meaning.left):
        raise _Unsettled(meaning.problem)
    return _understood(meaning)


def _found(text: object, meanings: Sequence[Meaning], doubt: str = "") -> Finding:
    rows = np.concatenate([meaning.rows for meaning in meanings])
    notes = tuple(note for meaning in meanings for note in meaning.notes)
    text = ("yes" if text else "no") if isinstance(text, bool) else str(text)
    return Finding(text, np.array([*dict.fromkeys(rows[rows >= 0])], dtype=np.intp), doubt, notes)


def _counted(text: object, meanings: Sequence[Meaning]) -> Finding:
    for meaning in meanings:
        worst = meaning.strains.max(axis=0, initial=0)
        if ((worst > BORDERLINE[0]) & (worst < BORDERLINE[1])).any():
            return _found(text, meanings, "some may or may not count")
    return _found(text, meanings)


def _total(meanings: Sequence[Meaning]) -> int:
    objects = {row for meaning in meanings if not meaning.is_room for row in meaning.rows.tolist()}
    return len(objects) + sum(len(meaning.left) for meaning in meanings if meaning.is_room)


def _count(setting: Setting, things: Sequence[Thing]) -> Finding:
    meanings = _each(setting, things)
    return _counted(_total(meanings), meanings)


def _parity(setting: Setting, things: Sequence[Thing]) -> Finding:
    meanings = _each(setting, things)
    return _counted("odd" if _total(meanings) % 2 else "even", meanings)


def _compare_counts(
    say: Callable[[int], object], setting: Setting, things: Sequence[Thing]
) -> Finding:
    if len(things) == 1 and things[0].count:  # "are there more than 4 chairs?"
        meaning = _all(setting, things[0])
        return _counted(say(len(meaning.left) - int(things[0].count.value)), [meaning])
    if len(things) != 2:
        raise _Unsettled("it is not clear what to compare")
    first, second = _each(setting, things)
    return _counted(say(len(first.left) - len(second.left)), [first, second])


def _exists(
    join: Callable[[list[bool]], bool], setting: Setting, things: Sequence[Thing]
) -> Finding:
    meanings, holds = _each(setting, things), []
    for thing, meaning in zip(things, meanings, strict=True):
        count = len(meaning.left)
        is_so = bool(thing.count.admits(count)) if thing.count else count > 0
        holds.append(is_so != (thing.is_negated or thing.noun in {"nothing", "nobody"}))
    is_exact = any(thing.count for thing in things)
    return (_counted if is_exact else _found)(join(holds), meanings)


def _verify(setting: Setting, things: Sequence[Thing]) -> Finding:
    """The last condition is the claim, and the others say what it is made of."""
    meanings, holds = [], []
    for thing in things:
        claim = max(thing.conditions or things[-1].conditions, key=lambda c: c.at, default=None)
        if claim is None or is_rank(claim):
            raise _Unsettled("it is not clear what is claimed")
        subject = replace(thing, conditions=tuple(c for c in thing.conditions if c is not claim))
        meant = narrow(setting, subject)
        if not len(meant.left):
            raise _Unsettled(meant.doubt or meant.problem, UNKNOWN if thing.conditions else None)
        kept = _all(
            setting,
            replace(
                subject, conditions=tuple(c for c in subject.conditions if not is_rank(c))
            ).given(claim),
        )
        is_kept = np.isin(meant.rows, kept.rows)
        holds.append(is_kept.all() if thing.quantity == "all" else is_kept.any())
        meanings.append(_understood(meant))
    return _found(bool(np.all(holds)), meanings)


def _what(setting: Setting, things: Sequence[Thing]) -> Finding:
    """List all that is on or in something. Of what lies in some direction, name the nearest."""
    thing, scene = things[-1], setting.scene
    if len(things) > 1 and not generic(thing.noun):
        raise _Unsettled("it is not clear what is asked about")
    is_ranked = any(map(is_rank, thing.conditions))
    meaning = _understood(narrow(setting, thing)) if is_ranked else _all(setting, thing)
    if not thing.conditions and meaning.is_generic:
        raise _Unsettled("it is not clear what is asked about")
    if not len(meaning.left):
        return _found("nothing", [meaning])
    if meaning.is_room:
        return _found(", ".join(meaning.boxes.rooms), [meaning])
    is_whole = is_ranked or all(c.kind in _LISTED_WHOLE or c.is_negated for c in thing.conditions)
    if not is_whole and setting.me is not None and not any(len(c.anchors) for c in meaning.checks):
        away = np.abs(meaning.boxes.places - setting.me.places)
        strains = np.sum([check.strains[meaning.left] for check in meaning.checks], axis=0)
        meaning = replace(meaning, left=meaning.left[np.argsort(np.log(away + 0.5) + strains)])
    names = list(dict.fromkeys(map(spoken, scene.labels[meaning.rows])))
    given = {spoken(label) for check in meaning.checks for label in scene.labels[check.anchors]}
    names.sort(key=given.__contains__)  # another shelf is a poor answer to what is by the shelf
    if names == [meaning.name] and not (is_ranked or thing.is_plural):  # "which box?": "box"
        return _found(names[0], [meaning], "its label says no more than the question")
    names = names if is_whole or thing.is_plural or thing.quantity == "all" else names[:1]
    more = [f"and {len(names) - MAX_LISTED} more"] * (len(names) > MAX_LISTED)
    return _found(", ".join([*names[:MAX_LISTED], *more]), [meaning])


def _about_one(
    tell: Callable[[Setting, Boxes], str], setting: Setting, things: Sequence[Thing]
) -> Finding:
    """Where several are meant, they must all give the same answer."""
    if sum(thing.kind != "me" for thing in things) > 1:
        raise _Unsettled("it is not clear which thing is asked about")
    meaning = _the(setting, things[0])
    boxes = meaning.boxes
    if setting.me is not None and len(boxes) > 1:
        boxes = boxes[np.argsort(np.abs(boxes.places - setting.me.places))]
    told = boxes[:1] if meaning.quantity == "any" else boxes[:MAX_LISTED]
    texts = [tell(setting, told[at : at + 1]) for at in range(len(told))]
    is_clear = len(set(texts)) == 1 and len(told) in {1, len(boxes)}
    return _found(texts[0], [meaning], "" if is_clear else f'several fit "{things[0].phrase}"')


def _color(setting: Setting, box: Boxes) -> str:
    colors = setting.scene.colors[box.rows]
    if box.rows[0] < 0 or np.isnan(colors).any():
        raise _Unsettled("the map does not know the colours", UNKNOWN)
    as_seen_and_lit = np.concatenate([colors, in_daylight(colors, setting.scene.colors)])
    names = [name for name in COLOR_NAMES if color_strains(as_seen_and_lit, name).min() == 0]
    if len(names) != 1:
        raise _Unsettled
    return names[0]


def _where(setting: Setting, box: Boxes) -> str:
    scene = setting.scene
    if box.rows[0] >= 0 and (place := place_of(scene, int(box.rows[0]))):
        return f"{place[0]} {spoken(scene.labels[place[1]])}"
    if box.rows[0] >= 0 and not box.rooms[0]:
        raise _Unsettled
    return _room(setting, box)


def _room(_: Setting, box: Boxes) -> str:
    if not box.rooms[0]:
        raise _Unsettled("the map names no room there", UNKNOWN)
    return str(box.rooms[0])


def _way(setting: Setting, box: Boxes) -> str:
    return _WAYS[round(float(np.angle(_seen(setting, box)) / (np.pi / 2))) % 4]


def _side(setting: Setting, box: Boxes) -> str:
    return "left" if _seen(setting, box).imag > 0 else "right"


def _seen(setting: Setting, box: Boxes) -> complex:
    if setting.viewer is None:
        raise _Unsettled(NO_POSE, UNKNOWN)
    return complex(seen_from(setting.viewer.pose, box.centers[0]))


def _when(setting: Setting, box: Boxes) -> str:
    age = ages_of(setting.scene, box.rows)[0]
    if box.rows[0] < 0 or np.isnan(age):
        raise _Unsettled("the map does not say when it was seen", UNKNOWN)
    return say_age(age)


def _size(measure: Callable[[Boxes], np.ndarray], _: Setting, box: Boxes) -> str:
    return _metres(measure(box)[0])


def _metres(length: float) -> str:
    return f"{length:.2f}".rstrip("0").rstrip(".")


def _distance(setting: Setting, things: Sequence[Thing]) -> Finding:
    """Of several sinks, the one meant is the one in the fridge's room."""
    meanings = [_the(setting, thing) for thing in things[:2]]
    first, second = [*(meaning.boxes for meaning in meanings), setting.me][:2]
    if first is None or second is None:
        raise _Unsettled(NO_POSE, UNKNOWN)
    first, second = first[:1000], second[:1000]
    distances = np.abs(first.places[:, None] - second.places)
    is_together = first.rooms[:, None] == second.rooms
    distances = distances[is_together] if is_together.any() else distances
    doubt = "" if np.ptp(distances) < 0.05 else "several things fit"
    return _found(_metres(distances.min()), meanings, doubt)


def _which(setting: Setting, things: Sequence[Thing]) -> Finding:
    ranks = [
        c
        for thing in things
        for c in thing.conditions
        if is_rank(c)
        and (thing.kind == "one" or generic(thing.noun) or not thing.head - 3 < c.at < thing.head)
    ]
    options = [thing for thing in things if thing.kind == "thing" and not generic(thing.noun)]
    if not ranks or len(options) < 2:
        raise _Unsettled("it is not clear what to compare")
    rank = ranks[0]
    meanings = [
        _the(
            setting, replace(thing, conditions=tuple(c for c in thing.conditions if c is not rank))
        )
        for thing in options
    ]
    reference = _the(setting, rank.anchors[0]).boxes if rank.anchors else setting.me
    orders = [order_of(setting, meaning, rank, meaning.boxes, reference) for meaning in meanings]
    spans = [(order.values.min(), order.values.max()) for order in orders if order is not None]
    if len(spans) < len(orders):
        raise _Unsettled(NO_POSE if reference is None else "the map cannot compare them", UNKNOWN)
    best, *others = sorted(range(len(spans)), key=spans.__getitem__)
    is_clear = all(spans[best][1] < spans[other][0] - 1e-3 for other in others)
    name = meanings[best].name if len({m.name for m in meanings}) > 1 else options[best].phrase
    return _found(name, [meanings[best]], "" if is_clear else "they do not clearly differ")


def _richest_room(sign: int, setting: Setting, things: Sequence[Thing]) -> Finding:
    meaning = _all(setting, things[-1])
    counts = Counter(dict.fromkeys(setting.scene.room_names, 0))
    counts.update(filter(None, meaning.boxes.rooms))
    if not counts:
        raise _Unsettled("the map names no rooms", UNKNOWN)
    best = max(sign * count for count in counts.values())
    rooms = [room for room, count in counts.items() if sign * count == best]
    return _found(", ".join(rooms), [meaning], "several rooms have as many" * (len(rooms) > 1))


_BY_INTENT: dict[str, Callable[[Setting, Sequence[Thing]], Finding]] = {
    "count": _count,
    "parity": _parity,
    "more": partial(_compare_counts, lambda surplus: surplus > 0),
    "fewer": partial(_compare_counts, lambda surplus: surplus < 0),
    "equal": partial(_compare_counts, lambda surplus: surplus == 0),
    "difference": partial(_compare_counts, abs),
    "exists": partial(_exists, all),
    "either": partial(_exists, any),
    "verify": _verify,
    "what": _what,
    "color": partial(_about_one, _color),
    "where": partial(_about_one, _where),
    "room": partial(_about_one, _room),
    "way": partial(_about_one, _way),
    "side": partial(_about_one, _side),
    "when": partial(_about_one, _when),
    "height": partial(_about_one, partial(_size, lambda box: 2 * box.half_sizes[:, 2])),
    "width": partial(_about_one, partial(_size, lambda box: box.lengths)),
    "length": partial(_about_one, partial(_size, lambda box: box.lengths)),
    "distance": _distance,
    "which": _which,
    "most": partial(_richest_room, 1),
    "fewest": partial(_richest_room, -1),
}
