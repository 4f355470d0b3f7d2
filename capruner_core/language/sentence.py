"""Check a sentence, and split it into words."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from reprlib import repr as brief

from capruner_core.scene.words import WORD
from capruner_core.support.errors import InputError

MAX_SENTENCE_LENGTH = 1000
_WORD = re.compile(r"\d+(?:st|nd|rd|th)\b|\d+(?:[.,]\d+)?|[^\W\d]\w*(?:'\w+)?|\S")


@dataclass(frozen=True)
class Sentence:
    typed: str  # with its own case and underscores, for ids and for quoting

    @classmethod
    def read(cls, sentence: str) -> "Sentence":
        """Clean a sentence, or say what is wrong with it."""
        if not isinstance(sentence, str):
            raise InputError(f"the sentence must be text, not {brief(sentence)}")
        if len(sentence) > MAX_SENTENCE_LENGTH:
            raise InputError(
                f"the sentence has {len(sentence):,} characters; "
                f"the limit is {MAX_SENTENCE_LENGTH:,}"
            )
        text = unicodedata.normalize("NFKC", sentence)
        text = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
        text = "".join(filter(str.isprintable, " ".join(text.split()))).strip(" .!?_")
        if not WORD.search(text):
            raise InputError("the sentence is empty")
        return cls(text[:MAX_SENTENCE_LENGTH])  # normalising can lengthen it

    @cached_property
    def text(self) -> str:
        """The one form that the Llama reads. Each character keeps its place."""
        return _lower(self.typed).replace("_", " ")

    @cached_property
    def spans(self) -> list[tuple[int, int]]:
        return [word.span() for word in _WORD.finditer(self.typed)]

    @cached_property
    def words(self) -> list[str]:
        lower = _lower(self.typed)
        return [lower[start:end] for start, end in self.spans]

    def quote(self, first: int, last: int) -> str:
        return self.typed[self.spans[first][0] : self.spans[last][1]]


def clean_sentence(sentence: str) -> str:
    return Sentence.read(sentence).text


def _lower(text: str) -> str:
    return text.lower() if text.isascii() else "".join(letter.lower()[0] for letter in text)


def replace_aliases(sentence: str, aliases: Mapping[str, str]) -> str:
    """Put labels in the place of a site's own words for them, the longest first."""
    if not aliases:
        return sentence
    phrases = "|".join(map(re.escape, sorted(aliases, key=len, reverse=True)))
    return re.sub(rf"\b({phrases})(?=s?\b)", lambda found: aliases[found[0]], sentence)
