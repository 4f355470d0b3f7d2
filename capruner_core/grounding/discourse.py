"""How the things in a sentence bear on each other, and on the sentence before."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from capruner_core.grounding.members import find_members
from capruner_core.grounding.narrowing import narrow
from capruner_core.grounding.placing import needs_robot
from capruner_core.grounding.setting import Setting
from capruner_core.language.parse import Condition, Parse, Thing
from capruner_core.language.rooms import find_rooms
from capruner_core.scene.vocabulary import term_of

_DISTANCES = frozenset({"closest", "farthest", "near", "beside"})
_REPLACED_BY_REPLY = frozenset({"color", "in", "on", "closest", "farthest"})


def connect(setting: Setting, things: Sequence[Thing], views: Sequence[Thing]) -> list[Thing]:
    """Return the referents, each with all that the rest of the sentence says of it."""
    referents: list[Thing] = []
    for thing, following in zip(things, [*things[1:], None], strict=False):
        is_bare_one = thing.kind == "one" and thing.role == "avoid" and not thing.conditions
        if is_bare_one and following is not None and following.role == "avoid":
            continue  # "not one of those by the door" names one thing, not two
        if (resolved := _with_antecedent(thing, referents, [*views, *things])) is not None:
            referents.append(_from_speaker(resolved, views))
    referents += [
        replace(_named_as(anchor, thing) if anchor.kind == "one" else anchor, role="avoid")
        for thing in list(referents)
        for condition in thing.conditions
        for anchor in condition.anchors
        if condition.kind == "except"
    ]
    return [_constrained(setting, at, referents) for at in range(len(referents))]


def sets_up_a_view(views: Sequence[Thing]) -> bool:
    """Tell "facing the bed" from "I am in the kitchen", which leaves left and right alone."""
    return any(condition.kind != "contains" for view in views for condition in view.conditions)


def follow(setting: Setting, earlier: Parse, reply: Parse) -> list[Thing]:
    """Return the earlier sentence's things, with the reply added to the one that was in doubt.

    A command for something else is a new request.
    """
    things = list(earlier.things)
    asked = [at for at, thing in enumerate(things) if thing.role != "avoid" and thing.kind != "it"]
    asked.sort(key=lambda at: len(narrow(setting, things[at]).left) == 1)
    for at in asked if reply.things else ():
        if (refined := _refined(setting, things[at], reply)) is not None:
            return [*things[:at], refined, *things[at + 1 :]]
    return list(reply.things)


def _refined(setting: Setting, earlier: Thing, reply: Parse) -> Thing | None:
    members = find_members(setting, earlier).members
    for thing in reply.things:
        named = find_members(setting, thing)
        is_kin = np.isin(named.members.rows, members.rows).any() or _is_same_kind(thing, earlier)
        is_bare = len(thing.phrase) == len(reply.sentence.typed)  # "the kitchen", "the desk"
        if thing.role == "avoid":
            earlier = earlier.given(Condition("except", f"not {thing.phrase}", anchors=(thing,)))
        elif thing.kind in {"one", "it"} or is_kin:
            earlier = _merged(earlier, thing)
        elif is_bare or (named.is_room and thing.role != "destination"):
            earlier = earlier.given(Condition("at", thing.phrase, anchors=(thing,)))
        else:
            return None
    return earlier


def _merged(earlier: Thing, reply: Thing) -> Thing:
    corrected = {c.kind for c in reply.conditions if not c.is_negated} & _REPLACED_BY_REPLY
    kept = [replace(c, at=-1) for c in earlier.conditions if c.kind not in corrected]
    own = list(reply.conditions)
    if reply.is_other:
        kept = [Condition("except", reply.phrase, anchors=(earlier,))]
    if reply.kind == "thing":
        named = replace(reply, role=earlier.role)
    else:
        named, own = earlier, [replace(c, at=-1) for c in _with_modifier(reply)]
    quantity = earlier.quantity if reply.quantity == "the" else reply.quantity
    if reply.is_plural and quantity == "the":
        quantity = "all"
    return replace(
        named,
        phrase=reply.phrase if reply.kind != "it" else earlier.phrase,
        conditions=(*kept, *own),
        owner=reply.owner or earlier.owner,
        count=reply.count or earlier.count,
        quantity="the" if own and quantity == "any" and reply.quantity == "the" else quantity,
    )


def _with_modifier(one: Thing) -> tuple[Condition, ...]:
    """Add what a name says: "the kitchen one" is the one in the kitchen."""
    places = tuple(at for at in one.name if at != one.head)
    if not places:
        return one.conditions
    words = one.sentence.quote(places[0], places[-1])
    anchor = Thing("thing", "anchor", words, one.sentence, places[-1], places)
    return (*one.conditions, Condition("at", words, anchors=(anchor,)))


def _is_same_kind(one: Thing, other: Thing) -> bool:
    return term_of(one.noun).kind == term_of(other.noun).kind


def _with_antecedent(
    thing: Thing, before: Sequence[Thing], others: Sequence[Thing]
) -> Thing | None:
    """Return None for an "it" that only repeats a referent."""
    asked = [other for other in before if other.role != "avoid"]
    if thing.kind == "it" and before:
        targets = [other for other in asked if other.role == "target"]
        # In "open the box and put the pen in it", it is not the pen.
        is_container = thing.role != "target" and targets[-1:] == asked[-1:]
        meant = ((asked[:-1] if is_container else targets) or asked or before)[-1]
        return None if meant.role == thing.role else replace(meant, role=thing.role)
    if thing.kind == "one":
        groups = [anchor for other in others for anchor in other.with_anchors() if anchor.is_plural]
        nouns = (other for other in (*before[::-1], *others, *groups) if other.kind == "thing")
        thing = next((_named_as(thing, noun) for noun in nouns), thing)
    conditions = [
        replace(c, anchors=tuple(asked[-1] if a.kind == "it" and asked else a for a in c.anchors))
        for c in thing.conditions
    ]
    return replace(thing, conditions=tuple(conditions))


def _from_speaker(thing: Thing, views: Sequence[Thing]) -> Thing:
    """For someone who says "I am at the desk", the nearest mug is the one nearest the desk."""
    seats = [v for v in views if [c.kind for c in v.conditions] in (["beside"], ["carries"])]
    anchors = tuple(replace(seat, conditions=()) for seat in seats[:1])
    conditions = (
        replace(c, anchors=anchors) if anchors and c.kind in _DISTANCES and needs_robot(c) else c
        for c in thing.conditions
    )
    return replace(thing, conditions=tuple(conditions))


def _named_as(one: Thing, other: Thing) -> Thing:
    conditions = tuple(replace(c, at=-1) for c in _with_modifier(one))
    return replace(
        one,
        kind=other.kind,
        sentence=other.sentence,
        head=other.head,
        name=other.name,
        conditions=conditions,
    )


def _constrained(setting: Setting, at: int, referents: Sequence[Thing]) -> Thing:
    """A target lies at its source, a source holds its target, and nothing avoided is asked for."""
    thing = referents[at]
    if thing.role == "avoid":
        return thing
    before, after = referents[:at][::-1], referents[at + 1 :]
    said = [
        Condition("except", f"not {t.phrase}", anchors=(t,)) for t in referents if t.role == "avoid"
    ]
    if thing.is_other:
        rivals = [t for t in before if t.role != "avoid" and _is_same_kind(t, thing)]
        said += [Condition("except", "other", anchors=(rival,)) for rival in rivals]
    if thing.role == "target":
        ahead = next((t for t in after if t.role in {"source", "destination"}), None)
        behind = next((t for t in before if t.role != "avoid"), None)
        place = ahead if ahead and ahead.role == "source" else behind
        if place is not None and place.role != "target" and place.name != thing.name:
            is_firm = place.role == "source" or find_rooms(setting.scene, place.name_words)
            said.append(Condition("at", place.phrase, anchors=(place,), is_hint=not is_firm))
            said.append(Condition("from", place.phrase, anchors=(place,), is_hint=True))
    elif thing.role == "source":
        targets = [t for t in (*before, *after) if t.role == "target"][:1]
        said += [Condition("contains", t.phrase, anchors=(t,), is_hint=True) for t in targets]
    return thing.given(*said)
