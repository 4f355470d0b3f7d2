"""What the tables know of a name: its synonyms, its family, and the levels above it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from capruner_core.scene.words import readings_of, singular, spell, words_of

STRUCTURE_KINDS = frozenset({"wall", "floor", "ceiling"})
MAX_PHRASE_WORDS = 4  # in the tables
_ALIVE, _DRIVEN = ("person", "animal", "robot"), ("vehicle",)


@dataclass(eq=False)
class Concept:
    names: list[str]
    kind: str  # its family
    parents: list[Concept] = field(default_factory=list)
    is_broad: bool = False  # as a label, it stands for nothing in particular
    is_special: bool = False  # no label of a higher level stands for it

    @cached_property
    def meaning(self) -> str:
        return spell(words_of(self.names[0]))

    @cached_property
    def levels(self) -> dict[str, int]:
        """How far above it each meaning is that takes it in; its own is at 0."""
        levels = {self.meaning: 0}
        for parent in self.parents:
            for meaning, level in parent.levels.items():
                levels[meaning] = min(level + 1, levels.get(meaning, level + 1))
        return levels


@dataclass(frozen=True)
class Term:
    """A label or phrase, reduced to what matching compares."""

    spelling: str
    meaning: str  # the spelling of its first synonym
    head: str  # the meaning of its last word: an "office chair" is a chair
    kind: str  # its family, or else its head
    nouns: tuple[str, ...]  # its words in the singular, without numbers: "chair_2" is a chair
    is_plural: bool
    concept: Concept | None  # of the whole name
    base: Concept | None  # of the whole name, or else of its longest known ending

    def is_a(self, name: str) -> bool:
        return self.base is not None and term_of(name).meaning in self.base.levels


def look_up(words: Sequence[str]) -> Concept | None:
    """The very words come first: "glasses" are not several of "glass"."""
    as_written, by_spelling = _tables()
    return as_written.get("".join(words)) or by_spelling.get(spell(words))


@lru_cache(maxsize=2**17)
def terms_of(label: str) -> tuple[Term, ...]:
    """Return a term for each name in a label; most have one."""
    return tuple(map(_term, readings_of(label)))


def term_of(label: str) -> Term:
    return terms_of(label)[0]


def is_alive(label: str) -> bool:
    return any(map(term_of(label).is_a, _ALIVE))


def moves(label: str) -> bool:
    """Tell whether a thing goes about by itself, or is driven."""
    return is_alive(label) or any(map(term_of(label).is_a, _DRIVEN))


def synonyms(label: str) -> list[str]:
    concept = term_of(label).concept
    return [label] if concept is None else concept.names


@cache
def concepts() -> list[Concept]:
    return list(dict.fromkeys(_tables()[0].values()))


@cache
def uses() -> dict[str, list[str]]:
    """Return the names of what serves each use: "sit on" has seating."""
    return {use: names for phrases, names in _read("uses").items() for use in _names(phrases)}


@lru_cache(maxsize=2**12)
def uses_of(label: str) -> list[str]:
    return [use for use, names in uses().items() if any(map(term_of(label).is_a, names))]


@cache
def room_types() -> dict[str, tuple[list[str], list[str]]]:
    """Return, by each spelling, a kind of room's names and the things that give it away."""
    table = [(_names(names), signs) for names, signs in _read("room_types").items()]
    return {spell(name.split()): (names, signs) for names, signs in table for name in names}


def _term(words: list[str]) -> Term:
    nouns = [word for word in words if not word.isdigit()] or words
    concept = look_up(words) or look_up(nouns)
    # A "bowl of apples" is a bowl.
    own = nouns[: nouns.index("of", 1)] if "of" in nouns[1:] else nouns
    endings = (own[start:] for start in range(max(len(own) - MAX_PHRASE_WORDS, 0), len(own)))
    base, last = concept or next(filter(None, map(look_up, endings)), None), look_up(nouns[-1:])
    return Term(
        spelling=spell(words),
        meaning=concept.meaning if concept else spell(nouns),
        head=last.meaning if last else spell(nouns[-1:]),
        kind=base.kind if base else spell(nouns[-1:]),
        nouns=tuple(map(singular, nouns)),
        is_plural=spell(nouns[-1:]) != "".join(nouns[-1:]),
        concept=concept,
        base=base,
    )


@cache
def _tables() -> tuple[dict[str, Concept], dict[str, Concept]]:
    """Return the concepts by their names as written, and in the singular."""
    by_name: dict[str, Concept] = {}

    def define(entry: str, kind: str | None) -> Concept:
        names = _names(entry.replace("!", "").replace("~", ""))
        known = next((by_name[name] for name in names if name in by_name), None)
        concept = known or Concept([], kind or names[0], is_special="!" in entry)
        concept.names += [name for name in names if name not in concept.names]
        concept.is_broad |= "~" in entry
        by_name.update(dict.fromkeys(names, concept))
        return concept

    for kind, entries in _read("things").items():
        above: list[Concept] = []
        for entry, marks in re.findall(r"([^,\[\]]+)([\[\],\s]*)", entries):
            concept = define(entry, kind)
            concept.parents += above[-1:]
            above = [*above, concept] if "[" in marks else above[: len(above) - marks.count("]")]
    for entry, members in _read("categories").items():
        category = define(entry, None)
        for name in members.split(","):
            by_name[name.strip()].parents.append(category)
    written = [(words_of(name), concept) for name, concept in by_name.items()]
    return {"".join(w): c for w, c in written}, {spell(w): c for w, c in reversed(written)}


def _names(entry: str) -> list[str]:
    return [name.strip() for name in entry.split("|")]


def _read(table: str) -> dict[str, Any]:
    text = Path(__file__).with_name(f"{table}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))  # noqa: S506 - only text
