"""Narrow a phrase down by all that boxes settle exactly, and note what is left to judge."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from capruner_core.grounding.ageing import check_age
from capruner_core.grounding.checks import NO_POSE, check, without_anchor
from capruner_core.grounding.members import find_members
from capruner_core.grounding.placing import needs_robot
from capruner_core.grounding.ranks import TIE, is_comparison, is_rank, order_of
from capruner_core.grounding.setting import Check, Meaning, Setting
from capruner_core.language.naming import Kinship
from capruner_core.language.parse import Condition, Thing
from capruner_core.language.rooms import find_rooms
from capruner_core.scene.boxes import Boxes
from capruner_core.scene.relations import FAILS, HOLDS, UNCLEAR, WORST, either, negated
from capruner_core.scene.vocabulary import term_of
from capruner_core.scene.words import singular
from capruner_core.support.arrays import Flags, Indices

CLEAR_LEAD = 0.55  # in strain, by which one thing fits better than the next
FITS = 1.35  # the strain up to which a thing counts as one of "all" or "any"
_DENIALS = frozenset({"outside", "lacks"})
_OF_A_ROOM = frozenset({"has", "contains", "lacks", "carries"})


def narrow(setting: Setting, thing: Thing) -> Meaning:
    """A clause may belong to either noun: "the mug on the table next to the laptop"."""
    meaning = _narrow(setting, _hoisted(setting, thing, only_from_rooms=True))
    if len(meaning.left) == 1 or not len(meaning.members):
        return meaning
    other = _hoisted(setting, thing, only_from_rooms=False)
    if other.conditions == meaning.thing.conditions or (
        len(meaning.left) and meaning.quantity == "all"
    ):
        return meaning
    second = _narrow(setting, other)
    return second if len(second.left) == 1 and not second.is_soft else meaning


def _hoisted(setting: Setting, thing: Thing, *, only_from_rooms: bool) -> Thing:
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
    meaning = find_members(setting, thing)
    if not len(meaning.members):
        return meaning
    if setting.minds_age and (aged := check_age(setting.scene, meaning)) is not None:
        meaning = _applied(meaning, aged, ())
    thing = meaning.thing
    said = [Condition("name", thing.owner)] * bool(thing.owner)
    said += [Condition("look", thing.content)] * bool(thing.content)
    conditions = [c for c in (*thing.conditions, *said) if c.kind != "my_view"]
    if (
        setting.me is None
        and not setting.has_own_view
        and len(conditions) < len(thing.conditions) + len(said)
    ):
        meaning = replace(meaning, doubt=NO_POSE)
    # The one that says most comes last: "the big table closest to the door".
    ranks = sorted(filter(is_rank, conditions), key=lambda c: (bool(c.anchors), c.place, -c.at))
    if len(ranks) > 1 and (ordinals := [rank for rank in ranks if rank.kind == "ordinal"]):
        *ranks, last = (rank for rank in ranks if rank is not ordinals[0])
        ranks.append(replace(last, place=ordinals[0].place))

    for condition in sorted((c for c in conditions if not is_rank(c)), key=lambda c: c.is_hint):
        meaning = _checked(setting, meaning, condition)
    for rank in ranks:
        if len(meaning.left):
            meaning = _ranked(setting, _fitting(meaning), rank, is_last=rank is ranks[-1])
    return _preferred(meaning) if len(meaning.left) else meaning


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
    return [narrow(setting, thing) for thing in named]


def _checked(setting: Setting, meaning: Meaning, condition: Condition) -> Meaning:
    anchors = _anchors(setting, meaning, condition.anchors)
    if condition.kind == "except":
        result = _excepted(meaning, condition, anchors)
    elif is_comparison(condition):
        result = _compared(setting, meaning, condition, anchors)
    else:
        result = check(setting, meaning, condition, anchors)
    if np.isnan(result.strains).all() and setting.lexicon.is_site_word(
        (condition.word or condition.words).lower().split()
    ):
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
    is_vague = any(anchor.unchecked and len(anchor.left) > 1 for anchor in anchors)
    meaning = replace(
        meaning,
        checks=(*meaning.checks, result),
        notes=(*meaning.notes, *(note for anchor in anchors for note in anchor.notes)),
        unchecked=(*meaning.unchecked, *(word for a in anchors for word in a.unchecked)),
        doubt=meaning.doubt or result.doubt or next((a.doubt for a in anchors if a.doubt), ""),
        is_soft=meaning.is_soft or result.is_soft or (is_vague and is_rank(condition)),
    )
    left = meaning.left[~(result.strains[meaning.left] >= FAILS)]
    if len(left) or not len(meaning.left):
        return replace(meaning, left=left)
    problem = result.problem or f'no {singular(meaning.name)} fits "{condition.words}"'
    return meaning.refused(problem, condition.words)


def _excepted(meaning: Meaning, condition: Condition, anchors: Sequence[Meaning]) -> Check:
    """What cannot be told from the rest leaves the whole in doubt."""
    members, is_out, doubt = meaning.members, np.zeros(len(meaning.members), dtype=bool), ""
    if not anchors:
        doubt = f'it is not clear what "{condition.words}" leaves out'
    for anchor in anchors:
        if anchor.is_room:
            is_out |= members.in_rooms_of(anchor.boxes)
        elif np.isin(meaning.rows, anchor.rows).sum() > 1 and (
            anchor.unchecked or anchor.is_soft or anchor.doubt
        ):
            doubt = f'it is not clear which is "{anchor.thing.phrase}"'
        else:
            is_out |= np.isin(members.rows, anchor.rows)
    return Check(condition, either(~is_out, no=True), doubt=doubt)


def _compared(
    setting: Setting, meaning: Meaning, condition: Condition, anchors: Sequence[Meaning]
) -> Check:
    members, unknown = meaning.members, np.full(len(meaning.members), np.nan)
    rivals = _anchors(setting, meaning, condition.than) or anchors
    if lost := next((a for a in (*anchors, *rivals) if not len(a.left)), None):
        strains = unknown if lost.doubt else np.full(len(members), WORST)
        return Check(condition, strains, problem=lost.problem, doubt=lost.doubt)
    reference = (anchors[0].boxes if anchors else setting.me) if condition.than else None
    orders = [
        order_of(setting, meaning, condition, b, reference) for b in (members, rivals[0].boxes)
    ]
    if orders[0] is None or orders[1] is None:
        return Check(condition, unknown)
    own, theirs = orders[0].values, orders[1].values
    strains = either(own < theirs.min() - TIE / 2, own >= theirs.max() - TIE / 10)
    return Check(condition, strains, rivals[0].rows)


def _fitting(meaning: Meaning) -> Meaning:
    """Drop those that are doubtful, if there are any that are not."""
    known = [c.strains[meaning.left] for c in meaning.checks if not c.is_soft]
    known = [strains for strains in known if not np.isnan(strains).all()]
    is_fit = np.all([strains <= FITS for strains in known], axis=0)
    return replace(meaning, left=meaning.left[is_fit]) if known and is_fit.any() else meaning


def _ranked(setting: Setting, meaning: Meaning, rank: Condition, *, is_last: bool) -> Meaning:
    anchors = _anchors(setting, meaning, rank.anchors)
    unknown = np.full(len(meaning.members), np.nan)
    if (lacking := without_anchor(setting, meaning, rank, anchors)) is not None:
        return _applied(meaning, lacking, anchors)
    left, reference = meaning.left, anchors[0].boxes if anchors else setting.me
    if needs_robot(rank) and not meaning.is_room:
        left = _kept(left, setting.on_own_storey[meaning.rows])
    elif anchors and reference is not None:
        is_with_them = reference.in_rooms_of(meaning.boxes)
        reference = reference[_kept(np.arange(len(reference)), is_with_them)]
        if len(reference) == 1 and not meaning.is_room:
            left = left[meaning.rows != reference.rows[0]]

    count = int(meaning.thing.count.value) if meaning.thing.count and is_last else 1
    is_strict = _verbatim(setting, meaning, rank, left)
    enough = is_strict.sum() if is_strict.sum() > 1 and count == 1 else len(left)
    if not 1 <= rank.place <= enough - count + 1:
        problem = f'too few fit for "{rank.words}": only {enough}'
        return _applied(
            meaning, Check(rank, np.full(len(unknown), WORST), problem=problem), anchors
        )
    rows = reference.rows[reference.rows >= 0] if anchors and reference else left[:0]
    order = order_of(setting, meaning, rank, meaning.members[left], reference)
    if order is None and len(left) > 1:
        is_countable = rank.kind not in {"ordinal", "last"} or setting.has_own_view
        doubt = "" if is_countable else f'nothing says where "{rank.words}" counts from'
        return _applied(meaning, Check(rank, unknown, rows, is_soft=True, doubt=doubt), anchors)
    chosen: Indices = np.zeros(1, dtype=np.intp)
    rivals = left[:0]
    if (
        order is not None
        and rank.place == 1
        and not (is_last and (meaning.quantity != "all" or count > 1))
    ):
        chosen = order.leading_half()
    elif order is not None:
        chosen, rivals = (
            order.at(rank.place, count),
            order.rivals(rank.place, is_strict),
        )
    rivals = np.setdiff1d(rivals, chosen) if count == 1 and not rank.is_negated else left[:0]
    strains = np.full(len(unknown), WORST)
    strains[left[rivals]], strains[left[chosen]] = HOLDS, 0
    strains = negated(strains) if rank.is_negated else strains
    doubt = f'"{rank.words}" depends on what counts as a {meaning.name}' * bool(
        len(rivals) and rank.place > 1
    )
    return _applied(meaning, Check(rank, strains, rows, bool(len(rivals)), doubt=doubt), anchors)


def _verbatim(setting: Setting, meaning: Meaning, rank: Condition, left: Indices) -> Flags:
    """Mark those with the very label that was said: some would count no armchair as a chair."""
    index, spelling = setting.scene.index, term_of(meaning.name).spelling
    if meaning.is_room or needs_robot(rank):
        return np.ones(len(left), dtype=bool)
    is_said = np.array([term.spelling == spelling for term in index.terms])
    return is_said[index.label_numbers[meaning.members.rows[left]]]


def _kept(items: Indices, is_better: Flags) -> Indices:
    return items[is_better] if is_better.any() else items


def _preferred(meaning: Meaning) -> Meaning:
    """Sort what is left. For "the", keep only those that fit about as well as the best."""
    table = np.array([c.strains[meaning.left] for c in meaning.checks]).reshape(
        -1, len(meaning.left)
    )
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
    kinships = meaning.kinships[left]
    return replace(
        meaning, left=left[kinships == kinships.min()] if kinships.min() == Kinship.SAME else left
    )


def _without(meaning: Meaning, ignored: Check) -> Indices:
    """Return the members that the other conditions would leave."""
    fails = [result.strains >= FAILS for result in meaning.checks if result is not ignored]
    return np.flatnonzero(~np.any([np.zeros(len(meaning.members)), *fails], axis=0))
