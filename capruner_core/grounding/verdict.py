"""Decide on one referent. A robot drives to "found", so doubt must never end there."""

from dataclasses import dataclass

import numpy as np

from capruner_core.graph.selection import GROUP_SIZE
from capruner_core.grounding.config import ModelConfig
from capruner_core.grounding.explaining import ask_which, say_found, say_missing
from capruner_core.grounding.orders import is_rank
from capruner_core.grounding.placing import needs_robot
from capruner_core.grounding.result import Status
from capruner_core.grounding.search import Outcome
from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.grounding.weighing import weigh
from capruner_core.language.parse import Condition, Parse
from capruner_core.language.rooms import find_rooms
from capruner_core.scene import relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.support.arrays import Floats, Indices

PLAIN_PARSE = 0.9  # below this certainty, the Llama may object even to the only one of its name
SURE_PARSE = 0.55  # below this, it must agree with any
GARBLED = 0.3  # and below this, nothing is found
CONSENT = 0.5  # the probability that it must give to what boxes alone would choose
WANTED = 0.7  # the probability with which a thing must be asked for, and not avoided
LONG_SENTENCE = 18  # words; people's long descriptions are loose
MANY_CONDITIONS = 3
_NEVER_LOOSE = frozenset({"color", "unit", "name", "except", "upstairs", "downstairs", "in", "on"})
_SAID_LOOSELY = frozenset({
    "color", "look", "beside", "near", "at", "has", "on", "in", "from", "above", "under", "carries",
    "contains",
})  # fmt: skip


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str
    targets: Boxes
    ranked: Boxes  # the candidates, best first
    chances: Floats


def is_settled(setting: Setting, parse: Parse, meaning: Meaning) -> bool:
    """Tell whether the Llama could add nothing."""
    if meaning.is_room or (meaning.thing.role == "avoid" and not meaning.is_soft):
        return True
    has_answer = len(meaning.left) == 1 or meaning.quantity == "all"
    has_answer |= meaning.quantity == "any" and setting.viewer is not None
    is_exact = len(meaning.left) > 0 and not meaning.is_soft
    is_plain = not _is_long(parse) and parse.certainty >= SURE_PARSE
    return has_answer and is_exact and is_plain and not _needs_consent(setting, parse, meaning)


def _needs_consent(setting: Setting, parse: Parse, meaning: Meaning) -> bool:
    """Tell whether the Llama may object to the one thing that boxes leave.

    People say "next to" and "blue" more loosely than boxes measure them, so a rival in the same
    room may be meant. Of metres, sides, rooms, denials and bare ranks, the Llama knows no better.
    """
    members, conditions = meaning.members, meaning.thing.conditions
    if meaning.quantity != "the" or len(meaning.left) != 1 or len(members) > GROUP_SIZE:
        return False
    if any(c.is_negated or c.place > 1 or needs_robot(c) for c in conditions):
        return False
    has_rank, others = any(map(is_rank, conditions)), [c for c in conditions if not is_rank(c)]
    if has_rank and len(members) == 1:
        return True  # "the taller one" has a rival, which the map may have mislabelled
    if (has_rank and not others) or not all(_is_said_loosely(setting, c) for c in others):
        return False
    rooms = setting.scene.index.rooms[members.rows]
    return bool(np.ptp(rooms) == 0 if len(members) > 1 else parse.certainty < PLAIN_PARSE)


def _is_said_loosely(setting: Setting, condition: Condition) -> bool:
    return condition.kind in _SAID_LOOSELY and not any(
        find_rooms(setting.scene, anchor.name_words) or any(map(is_rank, anchor.conditions))
        for anchor in condition.anchors
    )


def decide(
    setting: Setting, parse: Parse, meaning: Meaning, outcome: Outcome | None, config: ModelConfig
) -> Verdict:
    """Without an outcome, the boxes have settled it."""
    if outcome is None:
        chosen, nothing = _chosen(setting, meaning, meaning.left), 0.0
        likely = chosen if len(chosen) else meaning.left
        order = np.r_[likely, np.setdiff1d(np.arange(len(meaning.members)), likely)]
        is_all = len(likely) == len(order)
        ranked = meaning.members[order]
        chances: Floats = np.zeros(len(order))
        chances[: len(likely)] = parse.certainty * (is_all or config.settled) / max(len(likely), 1)
    else:
        plain, scored = weigh(outcome.final, meaning, parse.certainty, config.weighing)
        order = np.argsort(-scored[1:], kind="stable")
        ranked = Boxes.of(setting.scene, outcome.final.graph.rows[order])
        chances = scored[1:][order]
        # A detector's score may choose among equals, but it says nothing about which was meant.
        confidence, nothing = min(plain[1:][order[0]], chances[0]), plain[0]
        is_exact = len(meaning.left) and not meaning.is_soft
        is_sure = confidence >= (CONSENT if is_exact else config.min_probability)
        chosen = _judged(setting, parse, meaning, outcome, ranked.rows[0], is_sure=is_sure)

    def verdict(status: Status, message: str) -> Verdict:
        notes = f" ({'; '.join(dict.fromkeys(meaning.notes))})" if meaning.notes else ""
        targets = meaning.members[chosen if status == "found" else chosen[:0]]
        return Verdict(status, message + notes, targets, ranked, chances)

    thing = meaning.thing
    wanted = int(thing.count.value) if thing.count else 1
    if not len(meaning.left) and not len(chosen):
        return verdict("not_found", say_missing(setting, meaning))
    if meaning.doubt:
        return verdict("ambiguous", f"{meaning.doubt}{ask_which(setting, meaning, ranked, ': ')}")
    if meaning.is_soft and nothing > 0.5:
        return verdict("not_found", f'nothing in the map fits "{meaning.thing.phrase}"')
    if 0 < len(meaning.left) < wanted:
        return verdict("not_found", f"only {len(meaning.left)} of the {wanted} can be found")
    if thing.role != "avoid" and (thing.is_wanted < WANTED or thing.is_negated):
        return verdict("ambiguous", f'are you asking for "{meaning.thing.phrase}"?')
    if not len(chosen) or (parse.certainty < GARBLED and not _is_long(parse)):
        question = ask_which(setting, meaning, ranked)
        return verdict("ambiguous", question or "please say it another way")
    return verdict("found", say_found(setting, meaning, chosen))


def _chosen(setting: Setting, meaning: Meaning, fitting: Indices) -> Indices:
    """Return those of the fitting members that the phrase asks for, or none if it is not clear."""
    boxes, count = meaning.members[fitting], meaning.thing.count
    if len(fitting) <= 1:
        return fitting
    if meaning.unchecked and not any(is_rank(check.condition) for check in meaning.checks):
        return fitting[:0]
    if meaning.quantity == "all":
        return fitting if count is None or count.value == len(fitting) else fitting[:0]
    if meaning.quantity == "any":
        away = np.zeros(len(boxes))
        if setting.viewer is not None:
            is_above = ~setting.on_own_storey[boxes.rows] & (boxes.rows >= 0)
            away = np.abs(boxes.places - setting.viewer.place) + 1e6 * is_above
        return fitting[np.argsort(away, kind="stable")[: int(count.value) if count else 1]]
    if setting.me is None or meaning.is_room or meaning.is_generic or setting.has_own_view:
        return fitting[:0]
    at_hand = relations.at_hand(Meeting.of(boxes, setting.me))[:, 0]
    is_faced, is_rival = at_hand <= relations.HOLDS, at_hand < relations.FAILS
    return fitting[is_faced & setting.shares_room(boxes) & (is_rival.sum() == 1)]


def _judged(
    setting: Setting, parse: Parse, meaning: Meaning, outcome: Outcome, best: int, *, is_sure: bool
) -> Indices:
    """Return the members that the Llama's reading and the checks agree on."""
    favourite = np.flatnonzero(meaning.members.rows == best)
    if not len(meaning.left):
        is_found = is_sure and len(favourite) and _is_loose(parse, meaning, favourite[0])
        return favourite if is_found else favourite[:0]
    if not meaning.is_soft:
        chosen = _chosen(setting, meaning, meaning.left)
        if _needs_consent(setting, parse, meaning):
            return chosen if is_sure and best in meaning.rows else chosen[:0]
        return chosen if best in meaning.rows or parse.certainty >= SURE_PARSE else chosen[:0]
    if meaning.quantity != "the":
        fits = [reading.graph.rows[reading.fits > 0.5] for _, reading in outcome.heats]
        fitting = meaning.left[np.isin(meaning.rows, np.concatenate(fits))]
        if len(fitting):
            by_favour = np.argsort(meaning.members.rows[fitting] != best, kind="stable")
            return _chosen(setting, meaning, fitting[by_favour])
    # Where boxes give an order, the Llama may confirm its first, but not replace it.
    ranks = [check.strains[favourite] for check in meaning.checks if is_rank(check.condition)]
    is_outranked = any((strains > 0).any() for strains in ranks)
    return favourite if is_sure and best in meaning.rows and not is_outranked else favourite[:0]


def _is_loose(parse: Parse, meaning: Meaning, member: int) -> bool:
    """A lone condition that fails refuses, while one among many is only evidence."""
    failed = [check for check in meaning.checks if check.strains[member] >= relations.FAILS]
    said = [c for c in meaning.thing.conditions if c.at >= 0 and c.kind not in {"look", "my_view"}]
    if len(failed) != 1 or len(said) + _is_long(parse) < MANY_CONDITIONS:
        return False
    condition = failed[0].condition
    lacks_anchor = bool(failed[0].problem and condition.anchors)
    is_firm = condition.kind in _NEVER_LOOSE or condition.is_negated or condition.at < 0
    return not is_firm and (lacks_anchor or not is_rank(condition))


def _is_long(parse: Parse) -> bool:
    return len(parse.sentence.words) >= LONG_SENTENCE * len(parse.things)
