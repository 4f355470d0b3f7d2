"""What a sentence asks for. Nothing after this step reads the sentence for its meaning."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from capruner_core.language.sentence import Sentence

Quantity = Literal["the", "any", "all"]


@dataclass(frozen=True)
class Amount:
    """A number of things or of metres, with its bound: a tag such as "at_most", or "exactly"."""

    value: float
    bound: str = "exactly"
    floor: float = -math.inf  # of a range: "between 2 and 3 m"

    def admits(self, number: Any) -> Any:
        """It takes an array too."""
        return {
            "at_most": (self.floor <= number) & (number <= self.value),
            "less": number < self.value,
            "at_least": number >= self.value,
            "more": number > self.value,
        }.get(self.bound, number == self.value)


@dataclass(frozen=True)
class Condition:
    kind: str  # its tag
    words: str  # as typed
    at: int = -1  # the place of its main word
    word: str = ""  # that word, or for a compass point all of its words
    anchors: tuple[Thing, ...] = ()
    is_negated: bool = False
    place: int = 1  # in a rank
    amount: Amount | None = None
    aspect: str | None = None  # of a measure: a dimension or a direction
    than: tuple[Thing, ...] = ()  # "closer to the door than the desk"
    is_hint: bool = False  # it may choose among those that fit, but refuses nothing


@dataclass(frozen=True)
class Thing:
    kind: str  # its tag: "thing", "one", "it", "me" or "need"
    role: str  # or "anchor"
    phrase: str  # as typed
    sentence: Sentence  # that holds its name
    head: int  # the place of its noun
    name: tuple[int, ...]  # the places of all the words of its name
    owner: str = ""
    content: str = ""  # "a bottle of water"
    quantity: Quantity = "the"
    count: Amount | None = None
    is_plural: bool = False
    is_other: bool = False
    is_negated: bool = False
    conditions: tuple[Condition, ...] = ()
    is_wanted: float = 1.0  # the probability that it is asked for, and not avoided or just named

    @property
    def noun(self) -> str:
        return self.sentence.words[self.head].removesuffix("'s")

    @property
    def name_words(self) -> list[str]:
        words = (self.sentence.words[at].removesuffix("'s") for at in self.name)
        return [word for word in words if word[0].isalnum()]

    def given(self, *conditions: Condition) -> Thing:
        return replace(self, conditions=(*self.conditions, *conditions))

    def with_anchors(self) -> Iterator[Thing]:
        yield self
        for condition in self.conditions:
            for anchor in condition.anchors:
                yield from anchor.with_anchors()


@dataclass(frozen=True)
class Parse:
    sentence: Sentence
    intent: str
    things: tuple[Thing, ...]  # in the sentence's order
    views: tuple[Thing, ...]  # what the speaker says that they are at, or facing
    certainty: float  # the probability of the parser's least certain choice
    trailing: tuple[str, ...] = ()  # the words after the last one that it gave a meaning
    start: int = 0  # the first word after what is said of the speaker's place
