"""How the things in a sentence bear on each other, and on the sentence before."""

from collections.abc import Sequence
from dataclasses import replace

from capruner_core.grounding.setting import Setting
from capruner_core.language.parse import Condition, Thing
from capruner_core.language.rooms import find_rooms
from capruner_core.scene.vocabulary import term_of

_REPLACED_BY_REPLY = frozenset({"color", "in", "on", "closest", "farthest"})


def connect(setting: Setting, things: Sequence[Thing], views: Sequence[Thing]) -> list[Thing]:
    """Return the referents, each with all that the rest of the sentence says of it."""
    referents: list[Thing] = []
    for thing in things:
        if (resolved := _with_antecedent(thing, referents, [*views, *things])) is not None:
            referents.append(resolved)
    referents += [
        replace(_named_as(anchor, thing) if anchor.kind == "one" else anchor, role="avoid")
        for thing in list(referents)
        for condition in thing.conditions
        for anchor in condition.anchors
        if condition.kind == "except"
    ]
    return [_constrained(setting, at, referents) for at in range(len(referents))]


def refine(setting: Setting, earlier: Thing, reply: Sequence[Thing]) -> Thing | None:
    """Add a reply's conditions to what was asked for. Return None if it is a new request."""
    for thing in reply:
        is_place = thing.kind == "thing" and find_rooms(setting.scene, thing.name_words)
        if thing.role == "avoid":
            earlier = earlier.given(Condition("except", f"not {thing.phrase}", anchors=(thing,)))
        elif is_place and not find_rooms(setting.scene, earlier.name_words):
            earlier = earlier.given(Condition("in", thing.phrase, anchors=(thing,)))
        elif thing.kind in {"one", "it"} or _is_same_kind(thing, earlier):
            earlier = _merged(earlier, thing)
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


def _with_antecedent(thing: Thing, before: Sequence[Thing], all_: Sequence[Thing]) -> Thing | None:
    """Return None for an "it" that only repeats a referent."""
    asked = [other for other in before if other.role != "avoid"]
    if thing.kind == "it" and before:
        targets = [other for other in asked if other.role == "target"]
        meant = (targets if thing.role == "target" else asked[:-1]) or asked or before
        if thing.role == "destination" and asked and asked[-1].role == "target" and len(asked) > 1:
            meant = asked[:-1]
        return None if meant[-1].role == thing.role else replace(meant[-1], role=thing.role)
    if thing.kind == "one":
        nouns = [t for t in before[::-1] if t.kind == "thing"] + [
            t for t in all_ if t.kind == "thing"
        ]
        nouns += [a for t in all_ for a in t.with_anchors() if a.kind == "thing" and a.is_plural]
        thing = _named_as(thing, nouns[0]) if nouns else thing
    conditions = (
        tuple(
            replace(c, anchors=tuple(asked[-1] if a.kind == "it" else a for a in c.anchors))
            for c in thing.conditions
        )
        if asked
        else thing.conditions
    )
    return replace(thing, conditions=conditions)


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
    if any(condition.kind == "except" for condition in thing.conditions):
        said = []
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
    elif thing.role == "source":
        targets = [t for t in (*before, *after) if t.role == "target"][:1]
        said += [Condition("contains", t.phrase, anchors=(t,), is_hint=True) for t in targets]
    return thing.given(*said)
