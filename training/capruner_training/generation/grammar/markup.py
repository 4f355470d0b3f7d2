"""Turn marked-up text into a sentence, with each word's tag and link."""

from __future__ import annotations

import re
from dataclasses import dataclass
from random import Random

from capruner_core.language.sentence import Sentence
from capruner_training.data.speech import Labelled

_MARKED = re.compile(r"(.+?)(?:/(\*?)(\w+|-))?")
_CLINGS_LEFT = frozenset(",.;:!?")
_VOWELS = tuple("aeio")
UNPUNCTUATED_CHANCE = 0.2
CLIPPED_CHANCE = 0.07
CONTRACTION_CHANCE = 0.1
SLIP_CHANCE = 0.01


@dataclass
class _Scope:
    """What lies between two brackets."""

    parent: _Scope | None = None
    role: str | None = None
    head: int | None = None

    @property
    def is_muted(self) -> bool:
        return self.role == "none" or (self.parent is not None and self.parent.is_muted)

    def link(self) -> int | str | None:
        """Return what the words in it link to: a word, a role, or nothing."""
        return self.outer_link() if self.head is None else self.head

    def outer_link(self) -> int | str | None:
        return self.role or (self.parent.link() if self.parent else None)


@dataclass
class _Word:
    text: str
    tag: str | None
    scope: _Scope


def read_markup(markup: str, random: Random | None = None) -> Labelled:
    """With `random`, it is said as people and speech recognisers would: clipped, and with slips."""
    words, intent = _words(markup if random is None else _roughened(markup, random))
    labelled = Labelled(Sentence(_written([word.text for word in words])), intent)
    for at, word in enumerate(words):
        link = word.scope.outer_link() if word.scope.head == at else word.scope.link()
        if word.tag == "-" or word.scope.is_muted or not (word.tag or isinstance(link, int)):
            labelled.pin(at, "none", "none")
        else:
            labelled.pin(at, word.tag or "part", "target" if link is None else link)
    return labelled


def misspelt(word: str, random: Random) -> str:
    at = random.randrange(1, max(len(word) - 1, 2))
    start, pair, end = word[:at], word[at : at + 2], word[at + 2 :]
    slip = random.choice([pair[::-1], pair[1:], pair[:1] + pair])
    return start + slip + end if pair.isalpha() else word


def _roughened(markup: str, random: Random) -> str:
    dropped: set[str] = set()
    if random.random() < UNPUNCTUATED_CHANCE:
        dropped |= {*_CLINGS_LEFT, ",/-"}
    if random.random() < CLIPPED_CHANCE:
        dropped |= {"the"}
    items: list[str] = []
    for item in markup.split():
        spoken = [at for at, earlier in enumerate(items) if earlier != "]"][-1:]
        word, slash, tag = items[spoken[0]].partition("/") if spoken else ("", "", "")
        if item == "is" and word.isalpha() and random.random() < CONTRACTION_CHANCE:
            items[spoken[0]] = f"{word}'s{slash}{tag}"
        elif item.isalpha() and len(item) > 2 and random.random() < SLIP_CHANCE:
            items.append(misspelt(item, random))
        elif item not in dropped:
            items.append(item)
    return " ".join(items)


def _words(markup: str) -> tuple[list[_Word], str]:
    words: list[_Word] = []
    scopes, intent = [_Scope()], "find"
    for item in markup.split():
        scope = scopes[-1]
        if item[0] == "[":
            scopes.append(_Scope(scope, item.strip("[:") or None))
        elif item == "^(":
            scopes.append(scope.parent or scope)
        elif item in {"]", "^)"}:
            scopes.pop()
        elif item[0] == "?" and item[1:].isalpha():
            intent = item[1:]
        elif item == "@":
            words.append(_Word(next(w.text for w in words if w.tag == "thing"), None, scope))
        elif marked := _MARKED.fullmatch(item):
            text, star, tag = marked.groups()
            *first, last = Sentence(text).words
            words += [_Word(part, "name" if tag == "thing" else tag, scope) for part in first]
            if star and scope.head is None:
                scope.head = len(words)
            words.append(_Word(last, None if star and scope.head != len(words) else tag, scope))
    while words[-1].text in {".", "!", "?"}:
        words.pop()
    return words, intent


def _written(words: list[str]) -> str:
    """Spaces around hyphens and before units come and go, as they do in typing."""
    text = ""
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        is_attached = not text or word in _CLINGS_LEFT
        is_attached |= "-" in (before, word) and len(words) % 3 > 0
        is_attached |= before.isdigit() and word in {"m", "cm", "ft", "mm"} and len(words) % 2 > 0
        text += "" if is_attached else " "
        text += "an" if word == "a" and after.startswith(_VOWELS) else word
    return text
