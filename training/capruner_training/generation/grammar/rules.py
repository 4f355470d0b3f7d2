"""Expand the grammar's rules into marked-up text. docs/training.md explains the notation."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from capruner_core.support.files import read_document

_PIECE = re.compile(r"\^?<[$\w:']+>|\[(?:\w+:)?|/(?:\*?\w+|-)|[\]()| ]|[^\[\]()|/<^ ]+|.")
_WEIGHT = re.compile(r"(?:([\d.]+)\* ?)?(.*)")
_TAGGED = re.compile(r".+/(?:\*?\w+|-)|\[.*|\]|\^.|\?\w+")
_LAST_WORD_HEADS = {"/*thing", "/*one"}
DEFAULT_NOUN = "thing"

Slots = Mapping[str, Callable[[Random], str]]  # rules that are written in code


@dataclass
class _Choice:
    """Each option is a run of items; an item is pieces that are joined without spaces."""

    options: list[list[list[str | _Choice]]]
    weights: list[float] | None = None


class Grammar:
    def __init__(self, slots: Slots) -> None:
        self._slots, self._rules = slots, _rules()

    def expand(self, rule: str, random: Random, noun: str = DEFAULT_NOUN) -> str:
        if rule in self._slots:
            return self._slots[rule](random)
        return self._choose(self._rules[rule], random, noun)

    def _choose(self, choice: _Choice, random: Random, noun: str) -> str:
        (items,) = random.choices(choice.options, choice.weights)
        return " ".join(filter(None, (self._join(item, random, noun) for item in items)))

    def _join(self, pieces: list[str | _Choice], random: Random, noun: str) -> str:
        text = ""
        for piece in pieces:
            if isinstance(piece, _Choice):
                text += self._choose(piece, random, noun)
            elif piece[0] == "/" and piece != "/":
                text = tagged(text, piece)
            elif piece[0] in "^<":
                rule, _, argument = piece.strip("^<>").replace("$", noun).partition(":")
                words = self.expand(rule, random, argument or DEFAULT_NOUN)
                text += f"^( {words} ^)" if piece[0] == "^" else words
            else:
                text += piece
        return text


def tagged(text: str, tag: str) -> str:
    """Tag the words that have no tag yet. Only one of them can be a head."""
    words = text.split()
    free = [at for at, word in enumerate(words) if not _TAGGED.fullmatch(word)]
    if tag.startswith("/*"):
        free = [at for at in free if words[at][0].isalnum()]
        free = free[-1:] if tag in _LAST_WORD_HEADS else free[:1]
    return " ".join(word + tag * (at in free) for at, word in enumerate(words))


@cache
def _rules() -> dict[str, _Choice]:
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {name: _rule(text) for file in files for name, text in read_document(file).items()}


def _rule(text: str) -> _Choice:
    lines = [match for match in map(_WEIGHT.fullmatch, text.splitlines()) if match]
    options = [_choice(iter(_PIECE.findall(line[2]))).options[0] for line in lines]
    return _Choice(options, [float(line[1] or 1) for line in lines])


def _choice(pieces: Iterator[str]) -> _Choice:
    choice = _Choice([[[]]])
    for piece in pieces:
        items = choice.options[-1]
        if piece == ")":
            break
        if piece == "|":
            choice.options.append([[]])
        elif piece == " ":
            items.append([])
        elif piece[0] in "[]":
            items += [[piece], []]
        else:
            items[-1].append(_choice(pieces) if piece == "(" else piece)
    return choice
