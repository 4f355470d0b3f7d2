"""The paper's fuzzy match: which objects does a sentence name?

Attributes are ignored on purpose. Keeping too much is cheap; losing the referent is not.
"""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import WORD, Term, look_up, stem, uses
from capruner_core.support.arrays import Flags, Indices

MAX_PHRASE_WORDS = 4  # in the class table
# Last words of labels that, on their own, are far more often verbs: "can you", "if you stand".
VERB_HEADS = frozenset({"can", "stand"})
# Names in the class table that, as a sentence's first word, are orders.
OPENING_VERBS = frozenset({"display", "dock", "exit", "post", "print", "roll", "stand", "step"})
# "Something to sit on", "a place where I can wash": what follows is looked up as a use.
_ASKS_BY_USE = re.compile(
    r"\b(?:something|anything|somewhere|anywhere|thing|place|spot|where)"
    r"(?: (?:that|where|which))?"
    r"(?: to| for| (?:i|we|you) (?:can|could)| (?:can|could|do) (?:i|we|you))? "
    r"|\b(?:(?:i|we) (?:want|need|use|go|turn|move)|can use)(?: if i want)? to "
)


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

        words = list(WORD.finditer(sentence))
        stems = [stem(word[0]) for word in words]
        known = {term.meaning: (term.meaning, term.kind) for term in terms}
        known |= {term.spelling: (term.meaning, term.kind) for term in terms}
        longest = max(MAX_PHRASE_WORDS, *(term.word_count for term in terms))
        start = 0
        while start < len(words):
            # The longest phrase wins: "toilet paper" does not name the toilet.
            stop, found = start + 1, None
            for end in range(min(start + longest, len(words)), start, -1):
                spelling = "".join(stems[start:end])
                if found := look_up(spelling) or known.get(spelling):
                    stop = end
                    break
            if stop == 1 < len(words) and words[0][0] in OPENING_VERBS:
                start = stop
                continue
            position, last = words[stop - 1].end(), stems[stop - 1]
            if last != words[stop - 1][0]:
                self._plural_ends.add(position)
            if found:
                self.spellings.add(spelling)
                self.meanings.setdefault(found[0], position)
                self.kinds.setdefault(found[1], position)
            if last not in VERB_HEADS:
                self.heads.setdefault((look_up(last) or (last,))[0], position)
            start = stop
        for asked in _ASKS_BY_USE.finditer(sentence):
            self._add_use(sentence, asked.end())

    def _add_use(self, sentence: str, start: int) -> None:
        fitting = [use for use in uses() if re.match(rf"{use}\b", sentence[start:])]
        if fitting:
            use = max(fitting, key=len)
            for kind in uses()[use]:
                self.kinds.setdefault(kind, start + len(use))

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
