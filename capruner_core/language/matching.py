"""The paper's fuzzy match: which objects does a sentence name?

Attributes are ignored on purpose. Keeping too much is cheap; losing the referent is not.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import Concept, Term, look_up, term_of
from capruner_core.scene.words import WORD, singular, spell
from capruner_core.support.arrays import Flags, Indices

MAX_LABEL_WORDS = 6
# Last words of labels that, on their own, are far more often verbs: "can you", "if you stand".
VERB_HEADS = frozenset({"can", "stand"})


class Strength(IntEnum):
    NONE = 0
    CLASS = 1  # "seat" for a chair
    HEAD = 2  # "chair" for an office chair
    EXACT = 3  # the label or a synonym


@dataclass(frozen=True)
class Match:
    """How a sentence names each object of a scene."""

    strengths: Indices
    orders: Indices  # 1 for the first thing that the sentence names, 0 if unnamed
    ends: Indices  # where in the sentence the name ends, in characters; 0 if unnamed
    verbatim: Indices  # 1 if named by its very label, not by a synonym

    @cached_property
    def named(self) -> Indices:
        return np.flatnonzero(self.strengths)

    def naming(self, rows: Indices, order: int) -> "Match":
        """Return the match in which these objects are named too."""
        new = rows[self.strengths[rows] == Strength.NONE]
        if not len(new):
            return self
        strengths, orders = self.strengths.copy(), self.orders.copy()
        strengths[new], orders[new] = Strength.EXACT, order
        return Match(strengths, orders, self.ends, self.verbatim)


def match_sentence(scene: Scene, sentence: str, allowed: Flags | None = None) -> Match:
    """Match a lower-case sentence against the scene's labels, on whole words."""
    index = scene.index
    mentions = _Mentions(sentence, index.terms)
    strengths, ends = np.array([mentions.best_for(term) for term in index.terms]).T
    orders = np.searchsorted(np.unique(np.r_[0, ends]), ends)
    verbatim = [term.spelling in mentions.spellings for term in index.terms]
    columns = np.array([strengths, orders, ends, verbatim], dtype=np.int16)[:, index.label_numbers]
    return Match(*(columns if allowed is None else columns * allowed))


class _Mentions:
    """Where each meaning, head word and class first occurs in a sentence."""

    def __init__(self, sentence: str, terms: list[Term]) -> None:
        self.meanings: dict[str, int] = {}
        self.heads: dict[str, int] = {}
        self.kinds: dict[str, int] = {}
        self.spellings: set[str] = set()

        self._plural_ends: set[int] = set()
        self._numbers = {(term.meaning, term.is_plural) for term in terms}

        found = list(WORD.finditer(sentence))
        words = [word[0] for word in found]
        known = {term.meaning: term for term in terms} | {term.spelling: term for term in terms}
        start = 0
        while start < len(words):
            stop, named = _longest_name(words, start, known)
            position, last = found[stop - 1].end(), singular(words[stop - 1])
            if last != words[stop - 1]:
                self._plural_ends.add(position)
            if named is not None:
                self.spellings.add(spell(words[start:stop]))
                self.meanings.setdefault(named.meaning, position)
                self.kinds.setdefault(named.kind, position)
            if last not in VERB_HEADS:
                self.heads.setdefault(term_of(words[stop - 1]).head, position)
            start = stop

    def best_for(self, term: Term) -> tuple[int, int]:
        if term.meaning in self.meanings:
            end = self.meanings[term.meaning]
            is_plural = end in self._plural_ends
            # Where the scene has both a "door" and "doors", the number tells which is meant.
            is_outdone = is_plural != term.is_plural and (term.meaning, is_plural) in self._numbers
            return Strength.HEAD if is_outdone else Strength.EXACT, end
        if term.head in self.heads:
            return Strength.HEAD, self.heads[term.head]
        if term.kind in self.kinds:
            return Strength.CLASS, self.kinds[term.kind]
        return Strength.NONE, 0


def _longest_name(
    words: list[str], start: int, known: dict[str, Term]
) -> tuple[int, Concept | Term | None]:
    """Return where it ends, and what it names: "toilet paper" does not name the toilet."""
    for end in range(min(start + MAX_LABEL_WORDS, len(words)), start, -1):
        if named := look_up(words[start:end]) or known.get(spell(words[start:end])):
            return end, named
    return start + 1, None
