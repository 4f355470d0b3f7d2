"""Narrow a phrase down by all that boxes settle exactly, and note what is left to judge."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from capruner_core.grounding.ageing import check_age
from capruner_core.grounding.checks import NO_POSE, check, check_exception
from capruner_core.grounding.members import find_members
from capruner_core.grounding.orders import is_comparison, is_rank
from capruner_core.grounding.ranks import check_comparison, check_rank
from capruner_core.grounding.setting import Check, Meaning, Setting
from capruner_core.language.naming import Kinship
from capruner_core.language.parse import Condition, Thing
from capruner_core.language.rooms import find_rooms
from capruner_core.scene.boxes import Boxes
from capruner_core.scene.relations import FAILS, UNCLEAR, WORST, negated
from capruner_core.scene.vocabulary import term_of
from capruner_core.scene.words import singular
from capruner_core.support.arrays import Indices

CLEAR_LEAD = 0.55  # in strain, by which one thing fits better than the next
FITS = 1.35  # the strain up to which a thing counts as one of "all" or "any"
_DENIALS = frozenset({"outside", "lacks"})
_OF_A_ROOM = frozenset({"has", "contains", "lacks", "carries"})


def narrow(setting: Setting, thing: Thing) -> Meaning:
    """A clause may belong to either noun: "the mug on the table next to the laptop"."""
    meaning = _narrow(setting, thing)
    is_clear = len(meaning.left) == 1 or (len(meaning.left) and meaning.quantity != "the")
    other = _hoisted(setting, thing, only_from_rooms=False)
    if is_clear or not len(meaning.members) or other == thing:
        return meaning
    second = _narrow(setting, other)
    return second if len(second.left) == 1 and not second.is_soft else meaning


def _hoisted(setting: Setting, thing: Thing, *, only_from_rooms: bool) -> Thing:
    """Give a thing the clauses that follow its anchors. A room or the floor seldom has its own."""
    conditions: list[Condition] = []
    for condition in thing.conditions:
        anchor = condition.anchors[-1] if condition.anchors else None
        if anchor is None or condition.kind == "except" or not anchor.conditions:
            conditions.append(condition)
            continue
        is_room = find_rooms(setting.scene, anchor.name_words) is not None
        is_floor = term_of(anchor.noun).meaning == "floor"
        lifted = [
            own
            for own in anchor.conditions
            if own.at > anchor.head
            and (own.kind not in _OF_A_ROOM if is_room else is_floor or not only_from_rooms)
        ]
        bare = replace(anchor, conditions=tuple(c for c in anchor.conditions if c not in lifted))
        conditions += [replace(condition, anchors=(*condition.anchors[:-1], bare)), *lifted]
    return replace(thing, conditions=tuple(conditions))


def _narrow(setting: Setting, thing: Thing) -> Meaning:
    if thing.kind == "me":
        return _me(setting, thing)
    meaning = find_members(setting, _hoisted(setting, thing, only_from_rooms=True))
    if not len(meaning.members):
        return meaning
    if setting.minds_age and (aged := check_age(setting.scene, meaning)) is not None:
        meaning = _applied(meaning, aged, ())
    thing = meaning.thing
    said = [c for c in thing.conditions if c.kind != "my_view"]
    if len(said) < len(thing.conditions) and setting.me is None and not setting.has_own_view:
        meaning = replace(meaning, doubt=NO_POSE)
    said += [Condition("name", thing.owner)] * bool(thing.owner)
    said += [Condition("look", thing.content)] * bool(thing.content)
    for condition in sorted((c for c in said if not is_rank(c)), key=lambda c: c.is_hint):
        meaning = _checked(setting, meaning, condition)
    for rank, count in _ranks(meaning, list(filter(is_rank, said))):
        if len(meaning.left):
            meaning, anchors = _fitting(meaning), _anchors(setting, meaning, rank.anchors)
            meaning = _applied(meaning, check_rank(setting, meaning, rank, anchors, count), anchors)
    return _preferred(meaning) if len(meaning.left) else meaning


def _ranks(meaning: Meaning, ranks: list[Condition]) -> list[tuple[Condition, int]]:
    """Return each rank with how many it keeps.

    In "the big table closest to the door", the one that says most comes last, and only it chooses.
    """
    ranks.sort(key=lambda rank: (bool(rank.anchors), rank.place, -rank.at))
    if len(ranks) > 1 and (ordinals := [rank for rank in ranks if rank.kind == "ordinal"]):
        *ranks, last = (rank for rank in ranks if rank is not ordinals[0])
        ranks.append(replace(last, place=ordinals[0].place))
    count = int(meaning.thing.count.value) if meaning.thing.count else meaning.quantity != "all"
    return [(rank, max(count * (rank is ranks[-1]), rank.place > 1)) for rank in ranks]


def _me(setting: Setting, thing: Thing) -> Meaning:
    boxes = Boxes.at(0, 0, 0, 0)[:0] if setting.me is None else setting.me
    order, is_lost = np.arange(len(boxes)), setting.me is None and not setting.has_own_view
    boxes = replace(boxes, rooms=np.full(len(boxes), setting.room, dtype=object))
    meaning = Meaning(thing, "robot", boxes, order, "the", order, doubt=NO_POSE * is_lost)
    for condition in thing.conditions if len(boxes) else ():
        meaning = _checked(setting, meaning, condition)
    return meaning


def _anchors(setting: Setting, meaning: Meaning, things: Sequence[Thing]) -> list[Meaning]:
    """An anchor such as "the red one" is of the same kind as the thing that it helps to find."""
    own = meaning.thing
    named = (
        replace(t, kind=own.kind, sentence=own.sentence, head=own.head, name=own.name)
        if t.kind == "one"
        else t
        for t in things
    )
    return [_narrow(setting, thing) for thing in named]


def _checked(setting: Setting, meaning: Meaning, condition: Condition) -> Meaning:
    anchors = _anchors(setting, meaning, condition.anchors)
    if condition.kind == "except":
        result = check_exception(meaning, condition, anchors)
    elif is_comparison(condition):
        than = _anchors(setting, meaning, condition.than)
        result = check_comparison(setting, meaning, condition, anchors, than)
    else:
        result = check(setting, meaning, condition, anchors)
    words = (condition.word or condition.words).lower().split()
    if np.isnan(result.strains).all() and setting.lexicon.is_site_word(words):
        result = Check(replace(condition, kind="soft"), result.strains, is_soft=True)
    if condition.is_negated != (condition.kind in _DENIALS) and condition.kind != "except":
        result = replace(result, strains=negated(result.strains))
        if result.is_soft and condition.kind != "far":  # the Llama would read past the "not"
            result = replace(result, doubt=f'it is not clear which are "{condition.words}"')
    return _applied(meaning, result, anchors)


def _applied(meaning: Meaning, result: Check, anchors: Sequence[Meaning]) -> Meaning:
    condition, strains = result.condition, result.strains[meaning.left]
    if condition.is_hint:
        is_fit = strains <= FITS
        return replace(meaning, left=meaning.left[is_fit]) if is_fit.any() else meaning
    if condition.kind == "name" and (strains == 0).any():
        result = replace(result, strains=np.nan_to_num(result.strains, nan=WORST))
    elif condition.kind == "name":
        result = replace(result, doubt=f'nothing has the name "{condition.words}"')
    meaning = replace(
        meaning,
        checks=(*meaning.checks, result),
        notes=(*meaning.notes, *(note for anchor in anchors for note in anchor.notes)),
        unchecked=(*meaning.unchecked, *(word for a in anchors for word in a.unchecked)),
        doubt=meaning.doubt or result.doubt or next((a.doubt for a in anchors if a.doubt), ""),
        is_soft=meaning.is_soft or result.is_soft,
    )
    left = meaning.left[~(result.strains[meaning.left] >= FAILS)]
    if len(left) or not len(meaning.left):
        return replace(meaning, left=left)
    problem = result.problem or f'no {singular(meaning.name)} fits "{condition.words}"'
    return meaning.refused(problem, condition.words)


def _fitting(meaning: Meaning) -> Meaning:
    """Drop those that are doubtful, if there are any that are not."""
    known = [c.strains[meaning.left] for c in meaning.checks if not c.is_soft]
    known = [strains for strains in known if not np.isnan(strains).all()]
    is_fit = np.all([strains <= FITS for strains in known], axis=0)
    return replace(meaning, left=meaning.left[is_fit]) if known and is_fit.any() else meaning


def _preferred(meaning: Meaning) -> Meaning:
    """Sort what is left. For "the", keep only those that fit about as well as the best."""
    table = meaning.strains[:, meaning.left]
    is_told = ~np.isnan(table)
    totals = np.nan_to_num(table, nan=UNCLEAR).sum(axis=0)
    order = np.argsort(totals, kind="stable")
    unchecked, doubt = list(meaning.unchecked), meaning.doubt
    for result, told in zip(meaning.checks, is_told, strict=True):
        if not (result.is_soft or told[order[0]]):
            unchecked.append(result.condition.words)
            if (result.strains >= FAILS).any() and len(_without(meaning, result)) > len(order):
                doubt = doubt or f'the map cannot tell whether "{result.condition.words}" holds'
    meaning = replace(meaning, left=meaning.left[order], unchecked=tuple(unchecked), doubt=doubt)
    is_stretched = (table[:, order[0]] > FITS).any()
    meaning = replace(meaning, is_soft=meaning.is_soft or bool(is_stretched))
    if meaning.quantity != "the":
        return _fitting(meaning)
    if meaning.is_soft:
        return meaning
    left = meaning.left[totals[order] < totals.min() + CLEAR_LEAD]
    is_said = meaning.kinships[left] == Kinship.SAME  # "the shelf" is not the bookshelf
    return replace(meaning, left=left[is_said] if is_said.any() else left)


def _without(meaning: Meaning, ignored: Check) -> Indices:
    """Return the members that the other conditions would leave."""
    fails = [result.strains >= FAILS for result in meaning.checks if result is not ignored]
    return np.flatnonzero(~np.any([np.zeros(len(meaning.members)), *fails], axis=0))
