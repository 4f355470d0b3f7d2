"""One spelling for the many ways to write a name."""

import re
from collections.abc import Iterable
from functools import lru_cache

from pluralizer import Pluralizer

WORD = re.compile(r"[^\W\d_]+|\d+")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_ASIDE = re.compile(r"\(.*?\)")
_FILLERS = frozenset(
    {"not", "a", "an", "the", "with", "that", "which", "is", "it", "of", "on", "has"}
)
_PLURALIZER = Pluralizer()  # type: ignore[no-untyped-call]


@lru_cache(maxsize=2**16)
def singular(word: str) -> str:
    return _PLURALIZER.singular(word) if len(word) > 2 else word


def plural(name: str) -> str:
    start, space, last = name.rpartition(" ")
    return start + space + _PLURALIZER.plural(last)


def spell(words: Iterable[str]) -> str:
    """Return lower-case words in the singular, run together: "trash cans" and "trashcan" agree."""
    return "".join(map(singular, words))


def words_of(name: str) -> list[str]:
    return WORD.findall(_CAMEL_HUMP.sub(" ", name).lower().replace("'s", ""))


@lru_cache(maxsize=2**14)
def stems_of(text: str) -> frozenset[str]:
    """Return the words that carry meaning, in the singular."""
    return frozenset(map(singular, words_of(text))) - _FILLERS


def readings_of(label: str) -> list[list[str]]:
    """Split "Cabinet/shelf", "refrigerator, icebox" or "mouse_(computer)" into its names."""
    parts = map(words_of, re.split(r"[,/;]", _ASIDE.sub(" ", label)))
    return [words for words in parts if words] or [words_of(label)]


@lru_cache(maxsize=2**16)
def spoken(label: str) -> str:
    """Return a label as it would be said: "Office_Chair_12" is "office chair"."""
    return " ".join(word for word in readings_of(label)[0] if not word.isdigit()) or "object"
