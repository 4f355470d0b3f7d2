"""Which objects a name means: by id, by label, by their own names, or through the vocabulary."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import lru_cache

import numpy as np

from capruner_core.language.numbers import in_digits
from capruner_core.language.parse import Quantity
from capruner_core.scene import ObjectId, Scene
from capruner_core.scene.vocabulary import Term, term_of, terms_of, uses
from capruner_core.scene.words import singular, spell, words_of
from capruner_core.support.arrays import Indices

MAX_LEVELS_ABOVE = 2
# Nouns that name no kind of thing: how many they ask for, and the name that they stand for.
_THINGS = "thing object item thingy article what what's whats which"
_GENERIC: dict[str, tuple[Quantity, str | None]] = {
    **dict.fromkeys(_THINGS.split(), ("the", None)),
    **dict.fromkeys(["something", "anything", "nothing"], ("any", None)),
    **dict.fromkeys(["everything", "stuff", "whatever", "whatever's"], ("all", None)),
    **dict.fromkeys(["who", "whoever"], ("the", "person")),
    **dict.fromkeys(["someone", "somebody", "anyone", "anybody", "nobody"], ("any", "person")),
    **dict.fromkeys(["everyone", "everybody"], ("all", "person")),
}


class Kinship(IntEnum):
    """How a label stands to a name."""

    SAME = 0  # its own words, or those that it ends in
    SYNONYM = 1
    KIND = 2  # an apple, for "fruit"
    GENERAL = 3  # a cup, for "mug"
    SIBLING = 4  # a knife, for "fork": only a near miss
    NONE = 5


@dataclass(frozen=True)
class Naming:
    name: str
    rows: Indices
    kinships: Indices
    near_misses: Indices

    @classmethod
    def of(cls, name: str, rows: Sequence[int] | Indices) -> "Naming":
        found = np.asarray(rows, dtype=np.intp)
        return cls(name, found, np.zeros_like(found), found[:0])

    def take(self, which: Indices) -> "Naming":
        return replace(self, rows=self.rows[which], kinships=self.kinships[which])


def generic(noun: str) -> tuple[Quantity, str | None] | None:
    return _GENERIC.get(noun) or _GENERIC.get(singular(noun))


def by_name(scene: Scene, name: str) -> Naming:
    index, term = scene.index, term_of(name)
    by_label = [min(_kinship(own, term) for own in terms_of(label)) for label in index.labels]
    kinships = np.array(by_label)[index.label_numbers]
    for row, names in scene.given_names.items():
        kinships[row] = min(
            kinships[row], *(_kinship(term_of(own), term, is_given=True) for own in names)
        )
    rows = np.flatnonzero(kinships < Kinship.SIBLING)
    return Naming(name, rows, kinships[rows], np.flatnonzero(kinships == Kinship.SIBLING))


def by_id(scene: Scene, typed: str) -> Naming | None:
    spellings: list[ObjectId] = [typed, typed.lower(), typed.upper()]
    for identity in [*spellings, int(typed)] if typed.isdecimal() else spellings:
        with suppress(KeyError):
            return Naming.of(typed, [scene.row_of(identity)])
    return None


def by_use(scene: Scene, words: Sequence[str]) -> Naming:
    """Take the use that shares the most words with these, and begins as they do."""
    known = [use for use in uses() if use.split()[0] in words[:1]]
    use = max(known, key=lambda u: sum(2 * (w in words) - 1 for w in u.split()), default=None)
    rows = np.flatnonzero(scene.index.of_any(uses()[use] if use else ()))
    return Naming.of(f"thing to {' '.join(words)}", rows)


def is_spelt_so(scene: Scene, words: Sequence[str]) -> bool:
    """Tell whether these very words are a label, or a name that an object was given."""
    return "".join(map(_spelling, words)) in scene.spellings


@lru_cache(maxsize=2**14)
def _spelling(word: str) -> str:
    return spell(map(in_digits, words_of(word)))


def _kinship(label: Term, name: Term, *, is_given: bool = False) -> Kinship:
    if name.spelling in (label.spelling, "".join(label.nouns)):
        return Kinship.SAME
    if name.spelling != "".join(name.nouns):  # it has a number, which this label lacks
        return Kinship.NONE
    ends_alike = label.nouns[-len(name.nouns) :] == name.nouns
    if name.concept is None or label.base is None:
        return Kinship.SAME if ends_alike else Kinship.NONE
    level = label.base.levels.get(name.meaning)
    if level is not None:
        return Kinship.SAME if ends_alike else Kinship.KIND if level else Kinship.SYNONYM
    if is_given:
        return Kinship.NONE
    is_above = name.concept.levels.get(label.meaning, 9) <= MAX_LEVELS_ABOVE
    if is_above and not (name.concept.is_special or label.base.is_broad):
        return Kinship.GENERAL
    return Kinship.SIBLING if ends_alike or label.kind == name.kind else Kinship.NONE
