"""Check ranks and comparisons, where a thing is judged against others."""

from collections.abc import Sequence

import numpy as np

from capruner_core.grounding.checks import without_anchor
from capruner_core.grounding.orders import TIE, Order, order_of
from capruner_core.grounding.placing import needs_robot
from capruner_core.grounding.setting import Check, Meaning, Setting
from capruner_core.language.naming import Kinship
from capruner_core.language.parse import Condition
from capruner_core.scene.boxes import Boxes
from capruner_core.scene.relations import HOLDS, WORST, either, negated
from capruner_core.scene.vocabulary import term_of
from capruner_core.support.arrays import Flags, Indices


def check_rank(
    setting: Setting, meaning: Meaning, rank: Condition, anchors: Sequence[Meaning], count: int
) -> Check:
    """Rank those that are left. A `count` of 0 keeps the leading half: "the big boxes"."""
    if (lacking := without_anchor(setting, meaning, rank, anchors)) is not None:
        return lacking
    left, reference = _field(setting, meaning, rank, anchors)
    is_strict, strains = (
        _verbatim(setting, meaning, rank, left),
        np.full(len(meaning.members), WORST),
    )
    enough = is_strict.sum() if is_strict.sum() > 1 and count == 1 else len(left)
    if not 1 <= rank.place <= enough - max(count, 1) + 1:
        return Check(rank, strains, problem=f'too few fit for "{rank.words}": only {enough}')

    rows = reference.rows[reference.rows >= 0] if reference else left[:0]
    order = order_of(setting, meaning, rank, meaning.members[left], reference)
    if order is None and len(left) > 1:
        is_countable = rank.kind not in {"ordinal", "last"} or setting.has_own_view
        doubt = "" if is_countable else f'nothing says where "{rank.words}" counts from'
        return Check(rank, np.nan * strains, rows, is_soft=True, doubt=doubt)
    order = order or Order(np.zeros(1))
    chosen = order.at(rank.place, count) if count else order.leading_half()
    rivals = np.setdiff1d(order.rivals(rank.place, is_strict), chosen)
    is_contested = count == 1 and len(rivals) > 0 and not rank.is_negated
    strains[left[rivals]], strains[left[chosen]] = HOLDS if is_contested else WORST, 0
    # The Llama can say which is the nearest, but not the third nearest.
    doubt = f'"{rank.words}" depends on what counts' if is_contested and rank.place > 1 else ""
    return Check(
        rank, negated(strains) if rank.is_negated else strains, rows, is_contested, doubt=doubt
    )


def check_comparison(
    setting: Setting,
    meaning: Meaning,
    condition: Condition,
    anchors: Sequence[Meaning],
    than: Sequence[Meaning],
) -> Check:
    if (lacking := without_anchor(setting, meaning, condition, [*anchors, *than])) is not None:
        return lacking
    rivals = (than or anchors)[0].boxes
    reference = anchors[0].boxes if anchors else setting.me
    own, theirs = (
        order_of(setting, meaning, condition, b, reference) for b in (meaning.members, rivals)
    )
    if own is None or theirs is None:
        return Check(condition, np.full(len(meaning.members), np.nan))
    is_ahead = own.values < theirs.values.min() - TIE / 2
    return Check(
        condition, either(is_ahead, own.values >= theirs.values.max() - TIE / 10), rivals.rows
    )


def _field(
    setting: Setting, meaning: Meaning, rank: Condition, anchors: Sequence[Meaning]
) -> tuple[Indices, Boxes | None]:
    """Return the members that compete, and what they are measured from."""
    left = meaning.left
    if needs_robot(rank) or not anchors:
        is_level = setting.on_own_storey[meaning.rows] | meaning.is_room | (not needs_robot(rank))
        return left[is_level] if is_level.any() else left, setting.me
    reference = anchors[0].boxes
    if (is_with_them := reference.in_rooms_of(meaning.boxes)).any():
        reference = reference[is_with_them]
    if len(reference) == 1 and not meaning.is_room:
        left = left[meaning.rows != reference.rows[0]]
    return left, reference


def _verbatim(setting: Setting, meaning: Meaning, rank: Condition, left: Indices) -> Flags:
    """Mark those with the very label that was said: some would count no armchair as a chair."""
    index, spelling = setting.scene.index, term_of(meaning.name).spelling
    if meaning.is_room or needs_robot(rank):
        return np.ones(len(left), dtype=bool)
    is_said = np.array([term.spelling == spelling for term in index.terms])
    is_same = meaning.kinships[left] == Kinship.SAME
    return is_said[index.label_numbers[meaning.members.rows[left]]] & is_same
