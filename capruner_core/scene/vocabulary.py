"""Words, and what the class table knows about them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from capruner_core.support.files import read_document

WORD = re.compile(r"[^\W\d_]+|\d+")
STRUCTURE_KINDS = frozenset({"wall", "floor", "ceiling"})

_IRREGULAR = {"people": "person", "men": "man", "women": "woman", "children": "child"}
_IRREGULAR |= {"mice": "mouse", "knives": "knife", "cacti": "cactus", "buses": "bus", "tvs": "tv"}
_ENDINGS = (
    (re.compile(r"(?<=[a-z]l)ves$"), "f"),
    (re.compile(r"(?<=..)(ies|ie)$"), "y"),
    (re.compile(r"(?<=ch|sh|ss|to)es$|(?<=x)es$"), ""),
    (re.compile(r"(?<=..[^su])s$"), ""),
)


@dataclass(frozen=True)
class Term:
    """A label or phrase, reduced to what matching compares."""

    spelling: str  # singular words, run together: "Trash_Cans" and "trashcan" agree
    meaning: str  # the spelling of its first synonym
    head: str  # the meaning of its last word: an "office chair" is a chair
    kind: str  # its class, or else its head
    word_count: int
    is_plural: bool


@lru_cache(maxsize=2**16)
def stem(word: str) -> str:
    """Return one form for a lower-case word's singular and plural."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for ending, replacement in _ENDINGS:
        if ending.search(word):
            return ending.sub(replacement, word)
    return word


def spell(words: Iterable[str]) -> str:
    return "".join(map(stem, words))


def look_up(spelling: str) -> tuple[str, str] | None:
    """Return the meaning and class of a phrase that the table knows."""
    return _table().get(spelling)


@lru_cache(maxsize=2**16)
def term_of(label: str) -> Term:
    words = WORD.findall(label.lower())
    nouns = [word for word in words if not word.isdigit()] or words  # "chair_2" is a chair
    spelling, last = spell(words), spell(nouns[-1:])
    head, head_kind = look_up(last) or (last, last)
    meaning, kind = look_up(spell(nouns)) or (spell(nouns), head_kind)
    return Term(spelling, meaning, head, kind, len(words), is_plural=last != "".join(nouns[-1:]))


@cache
def synonym_groups() -> list[tuple[str, list[str]]]:
    """Return each group of synonyms in the table, with its class."""
    classes = read_document(Path(__file__).with_name("classes.yaml"))
    return [
        (kind, [name.strip() for name in group.split("|")])
        for kind, groups in classes.items()
        for group in groups.split(",")
    ]


@cache
def uses() -> dict[str, list[str]]:
    """Return the classes that serve each use: "sit on" has chairs, sofas, benches and stools."""
    table = read_document(Path(__file__).with_name("uses.yaml"))
    return {use.strip(): kinds for phrases, kinds in table.items() for use in phrases.split("|")}


@cache
def _table() -> dict[str, tuple[str, str]]:
    return {
        spell(name.split()): (spell(names[0].split()), kind)
        for kind, names in synonym_groups()
        for name in names
    }


def synonyms(label: str) -> list[str]:
    return _synonyms_by_meaning().get(term_of(label).meaning, [label])


@cache
def _synonyms_by_meaning() -> dict[str, list[str]]:
    return {term_of(names[0]).meaning: names for _, names in synonym_groups()}
