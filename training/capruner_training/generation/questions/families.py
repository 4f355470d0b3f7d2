"""The kinds of generated question. Each returns None where people could differ on the answer."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from capruner_core.questions.answer import UNKNOWN
from capruner_core.scene import palette
from capruner_core.scene.vocabulary import concepts, term_of, uses, uses_of
from capruner_core.scene.words import plural
from capruner_core.support.arrays import Flags, Floats
from capruner_core.support.files import read_document
from capruner_training.generation.questions.places import PLACES, Place, Setting, within_reach
from capruner_training.generation.relations import having_color
from capruner_training.generation.wording import expand
from capruner_training.generation.wording import wording as sentence_wording

ROOM_SIGNS = {"bathroom": {"toilet", "bathtub"}, "kitchen": {"stove"}, "bedroom": {"bed"}}
WAYS = {"forward": 1, "left": 1j, "backward": -1, "right": -1j}


@cache
def wording() -> dict[str, Any]:
    return dict(read_document(Path(__file__).with_name("wording.yaml")))


@dataclass(frozen=True)
class Draft:
    template: str  # its key in the wording
    answer: str
    evidence: Flags
    names: dict[str, str] = field(default_factory=dict)
    is_from_viewer: bool = False


def _draw_place(s: Setting, anywhere: float = PLACES["anywhere"][1]) -> Place | None:
    """`anywhere` is the weight of asking about no place in particular."""
    weights = {name: weight for name, (_, weight) in PLACES.items()} | {"anywhere": anywhere}
    (kind,) = s.random.choices(list(weights), list(weights.values()))
    place = PLACES[kind][0](s)
    if place is None:
        return None
    return replace(
        place, names={"place": expand(wording()["places"][kind], s.random, **place.names)}
    )


def _absent_name(s: Setting) -> str:
    names = [concept.names[0] for concept in concepts()] + sentence_wording()["strangers"]
    return s.random.choice(names)


def _those_at(
    s: Setting, place: Place | None, *, hit_rate: float, by_color: bool = False
) -> Draft | None:
    """Pick a name, and find what bears it in this place."""
    if place is None:
        return None
    draw = s.random.random()
    if draw < hit_rate and not (place.yes & s.things).any():
        return None
    if draw < hit_rate:
        name = s.name_for(s.any_of(place.yes & s.things))
    else:
        name = s.name_for(s.any_of(s.things)) if s.random.random() < 0.75 else _absent_name(s)
    members = s.called(name)
    if (members & (place.yes == place.no)).any():
        return None
    if by_color and members.any() and not np.isnan(s.scene.colors[members]).any():
        fits = _of_one_color(s, members)
        if fits is None:
            return None
        name, members = f"{fits[0]} {name}", fits[1]
    names = place.names | {"target": name, "targets": plural(name)}
    return Draft("", "", members & place.yes, names, place.is_from_viewer)


def _of_one_color(s: Setting, members: Flags) -> tuple[str, Flags] | None:
    """Pick a colour, likelier one that occurs, and mark the members that clearly have it."""
    occurring = palette.name_of(s.scene.colors[s.any_of(members)])
    name = s.random.choice([occurring, s.random.choice(palette.COLOR_NAMES)])
    yes, no = having_color(s.scene.colors, name)
    return None if (members & (yes == no)).any() else (name, members & yes)


def _has_color(s: Setting) -> Draft | None:
    chosen = None if np.isnan(s.scene.colors).any() else s.one_of_a_kind()
    if chosen is None or (fits := _of_one_color(s, s.called(chosen[1]))) is None:
        return None
    return Draft("has_color", _yes(fits[1].any()), fits[1], {"target": chosen[1], "color": fits[0]})


def _counting(s: Setting, template: str) -> Draft | None:
    place = _draw_place(s)
    draft = _those_at(s, place, hit_rate=0.85, by_color=s.random.random() < 0.3)
    if draft is None or place is None:
        return None
    furnishings = ~s.scene.index.is_structure
    is_unclear = np.delete(furnishings & (place.yes == place.no), place.anchors)
    if template == "count" and s.random.random() < 0.04 and not is_unclear.any():
        names = draft.names | {"targets": s.random.choice(["objects", "things", "items"])}
        draft = replace(draft, evidence=place.yes & furnishings, names=names)
    elif any(term_of(label).is_plural for label in s.scene.labels[draft.evidence]):
        return None  # one box of "books" is not one book
    count, limit = int(draft.evidence.sum()), s.random.randint(1, 3)
    if count == 1 and s.random.random() < 0.4:
        return None
    answer = {
        "count": str(count),
        "parity": ("even", "odd")[count % 2],
        "more": _yes(count > limit),
    }
    names = draft.names | {"number": ("one", "two", "three")[limit - 1]}
    return replace(draft, template=template, answer=answer[template], names=names)


def _existence(s: Setting, template: str, draw: Callable[[Setting], Place | None]) -> Draft | None:
    draft = _those_at(s, draw(s), hit_rate=0.4, by_color=s.random.random() < 0.3)
    return draft and replace(draft, template=template, answer=_yes(draft.evidence.any()))


def _what(s: Setting) -> Draft | None:
    place = _draw_place(s, anywhere=0)
    if place is None:
        return None
    there, template, names = place.yes & s.things, "what", place.names
    if not there.any():
        is_bare = (s.things & ~place.no).sum() <= len(place.anchors) and s.random.random() < 0.3
        return Draft(template, "nothing", there, names, place.is_from_viewer) if is_bare else None
    bulk = s.scene.index.half_sizes.prod(axis=1) ** 0.3
    row = s.any_of(there, (place.salience * bulk) ** 2)
    label = s.scene.labels[row]
    served = uses_of(label)
    if served and s.random.random() < 0.15:
        template, names = "what_for", names | {"use": s.random.choice(served)}
        there &= s.scene.index.of_any(uses()[names["use"]])
    is_many = (there & (s.scene.labels == label)).sum() > 2
    return Draft(template, plural(label) if is_many else label, there, names, place.is_from_viewer)


def _color(s: Setting) -> Draft | None:
    draft = _those_at(s, _draw_place(s, anywhere=20), hit_rate=0.93)
    if draft is None:
        return None
    colors = s.scene.colors[draft.evidence]
    if len(colors) == 0 or np.isnan(colors).any():
        return replace(draft, template="color", answer=UNKNOWN)
    names = {_clear_name_of(color) for color in colors}
    return (
        replace(draft, template="color", answer=name)
        if (name := names.pop()) and not names
        else None
    )


def _clear_name_of(color: Floats) -> str | None:
    """Return the name only if no other comes near. In a scan, grey is mostly dim white."""
    nearest, second = np.sort(palette.distances(color[None])[0])[:2]
    name = palette.name_of(color)
    return name if second - nearest > (30 if name in {"gray", "beige"} else 12) else None


def _about_one(
    s: Setting, template: str, answer: Callable[[Setting, int], str | None], *, is_from_viewer: bool
) -> Draft | None:
    """Ask about the only object of its name, or now and then about one that is not there."""
    if s.random.random() < 0.04 and not s.called(name := _absent_name(s)).any():
        return Draft(template, UNKNOWN, s.called(name), {"target": name}, is_from_viewer)
    chosen = s.one_of_a_kind()
    text = chosen and answer(s, chosen[0])
    if chosen is None or not text:
        return None
    return Draft(template, text, s.called(chosen[1]), {"target": chosen[1]}, is_from_viewer)


def _whereabouts(s: Setting, row: int) -> str | None:
    on, _ = s.related("on")
    over, _ = s.related("above")
    bulk, gaps = s.scene.index.half_sizes.prod(axis=1) ** 0.3, s.pairs.gaps[row]
    others = s.things & (s.scene.labels != s.scene.labels[row])
    seen = s.pairs.offsets[:, row] * s.room.outward.conj()
    is_aside = (
        (gaps < 0.6) & (np.abs(s.room.outward) > 0.5) & (np.abs(seen.imag) > np.abs(seen.real))
    )
    relations = {
        "on": on[row],
        "under": over[:, row] & ~on[:, row] & (gaps < 0.6),
        "above": over[row] & (gaps < 1),
        "left_of": is_aside & (seen.imag > 0),
        "right_of": is_aside & (seen.imag < 0),
        "beside": gaps < 0.4,
    }
    for relation, holds in relations.items():
        if (holds & others).any() and (relation == "on" or s.random.random() < 0.7):
            anchor = s.scene.labels[s.any_of(holds & others, (bulk * np.exp(-3 * gaps)) ** 3)]
            return expand(wording()["whereabouts"][relation], s.random, anchor=anchor)
    if s.room.side_gaps[row, 1] < 0.9:
        return wording()["whereabouts"]["corner"]
    return wording()["whereabouts"]["middle"] if abs(s.room.from_center[row]) < 1 else None


def _way(s: Setting, row: int, ways: tuple[str, ...] = tuple(WAYS)) -> str | None:
    """People call a thing ahead or behind only if it is nearly straight so."""
    offset = s.seen[row]
    fits = [((0.7 * offset.real + 1j * offset.imag) * np.conj(WAYS[way])).real for way in ways]
    second, best = np.argsort(fits)[-2:]
    return ways[best] if fits[best] - fits[second] > 0.15 * abs(offset) + 0.1 else None


def _ahead_or_behind(s: Setting, row: int) -> str | None:
    return {"forward": "front", "backward": "behind", None: None}[
        _way(s, row, ("forward", "backward"))
    ]


def _way_to_use(s: Setting) -> Draft | None:
    served = sorted({use for label in s.scene.index.labels for use in uses_of(label)})
    if not served:
        return None
    use = "leave" if "leave" in served and s.random.random() < 0.4 else s.random.choice(served)
    able = s.scene.index.of_any(uses()[use])
    ways = {_way(s, row) for row in np.flatnonzero(able).tolist()}
    if len(ways) > 1 or not (way := ways.pop()):
        return None
    return Draft(
        "way_out" if use == "leave" else "way_to_use", way, able, {"use": use}, is_from_viewer=True
    )


def _comparison(s: Setting, template: str) -> Draft | None:
    first, second = s.one_of_a_kind(), s.one_of_a_kind()
    if first is None or second is None:
        return None
    sizes = s.scene.index.half_sizes
    measures = {
        "closer": 1 / (np.abs(s.seen) + 0.3),
        "taller": sizes[:, 2],
        "bigger": sizes.prod(axis=1) ** 0.5,
    }
    lead = np.log(measures[template][first[0]] / measures[template][second[0]])
    if abs(lead) < 0.3:
        return None
    names, winner = {"target": first[1], "other": second[1]}, first if lead > 0 else second
    return Draft(template, winner[1], s.called(winner[1]), names, template == "closer")


def _side(s: Setting) -> Draft | None:
    side = s.random.choice(["left", "right"])
    place = PLACES[f"{side}_of"][0](s)
    draft = _those_at(s, place, hit_rate=1)
    if draft is None or (s.called(draft.names["target"]) != draft.evidence).any():
        return None
    return replace(draft, template="side", answer=side)


def _room_type(s: Setting) -> Draft | None:
    name = s.random.choice(list(ROOM_SIGNS))
    signs = s.scene.index.of_kinds(ROOM_SIGNS[name])
    if not signs.any() and s.random.random() < 0.75:
        return None
    return Draft("room_type", _yes(signs.any()), signs, {"room": name}, is_from_viewer=True)


def _room_of(s: Setting, row: int) -> str:
    return s.scene.rooms[row] or UNKNOWN


def _yes(holds: object) -> str:
    return "yes" if holds else "no"


def _one(template: str, answer: Callable[[Setting, int], str | None], *, viewer: bool) -> "Family":
    return partial(_about_one, template=template, answer=answer, is_from_viewer=viewer)


Family = Callable[[Setting], Draft | None]

# How to draw each, and how often.
FAMILIES: dict[str, tuple[Family, float]] = {
    "count": (partial(_counting, template="count"), 22),
    "parity": (partial(_counting, template="parity"), 3),
    "more": (partial(_counting, template="more"), 2),
    "exists": (partial(_existence, template="exists", draw=_draw_place), 15),
    "sees": (partial(_existence, template="sees", draw=PLACES["my_front"][0]), 3),
    "sees_behind": (partial(_existence, template="sees_behind", draw=PLACES["my_back"][0]), 1),
    "reaches": (partial(_existence, template="reaches", draw=within_reach), 2),
    "room_type": (_room_type, 1.2),
    "what": (_what, 20),
    "color": (_color, 8),
    "has_color": (_has_color, 1.5),
    "where": (_one("where", _whereabouts, viewer=False), 5),
    "room": (_one("room", _room_of, viewer=False), 1),
    "way": (_one("way", _way, viewer=True), 6),
    "way_to_use": (_way_to_use, 2.5),
    "left_or_right": (_one("left_or_right", partial(_way, ways=("left", "right")), viewer=True), 2),
    "ahead_or_behind": (_one("ahead_or_behind", _ahead_or_behind, viewer=True), 1),
    "side": (_side, 2),
    "closer": (partial(_comparison, template="closer"), 1.5),
    "taller": (partial(_comparison, template="taller"), 0.5),
    "bigger": (partial(_comparison, template="bigger"), 0.5),
}
