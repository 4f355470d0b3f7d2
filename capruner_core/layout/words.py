"""Sentences and labels as the Llama's tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from capruner_core.language.sentence import Sentence
from capruner_core.models.pretrained import Backbone
from capruner_core.support.arrays import Floats, Indices

MAX_CACHED_LABELS = 20_000
LABEL_TOKENS = slice(2, -1)  # a label's own: less the start, "the" and the full stop
MENTION_TOKENS = 5  # on each side of a name


@dataclass(frozen=True)
class Tokens:
    """One sentence, from the start token to the full stop."""

    ids: list[int]
    ends: list[int]  # in characters

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def positions(self) -> range:
        """They count back from the end, so that whatever follows the sentence is at 0."""
        return range(-len(self), 0)

    def windows(self, character_ends: Indices) -> Indices:
        """Return the tokens around each place. The start token stands in where there is none."""
        window = np.arange(-MENTION_TOKENS, MENTION_TOKENS + 1)
        around = np.searchsorted(self.ends, character_ends)[:, None] + window
        return around * ((around > 0) & (around < len(self)) & (character_ends[:, None] > 0))

    def of_words(self, sentence: Sentence) -> tuple[Floats, Indices]:
        """Return which tokens spell each word, as [word, token], and the last of them."""
        spans, places = np.array(sentence.spans), np.arange(len(self))
        firsts = np.searchsorted(self.ends, spans[:, 0], side="right")
        lasts = np.maximum(np.searchsorted(self.ends, spans[:, 1]), firsts)
        return ((places >= firsts[:, None]) & (places <= lasts[:, None])).astype(np.float32), lasts


class Speller:
    """The Llama's tokenizer, and the forms in which the Llama is given text."""

    def __init__(self, backbone: Backbone) -> None:
        self._tokenizer = backbone.tokenizer()
        self._tokenizer.encode_special_tokens = True  # a typed "<|im_end|>" stays text
        self._start: int = backbone.config.get("bos_token_id", 1) or 0
        self.answer_opening = [self._start, *self._ids(":")]
        self.answer_end = self._ids(".")[-1]

    def sentence(self, text: str) -> Tokens:
        encoded = self._tokenizer.encode(f" {text}.", add_special_tokens=False)
        return Tokens([self._start, *encoded.ids], [0, *(end - 1 for _, end in encoded.offsets)])

    def label(self, phrase: str) -> Tokens:
        return self.sentence(f"the {phrase}")

    def answer(self, text: str) -> list[int]:
        return [*self._ids(" " + text.replace(".", "")), self.answer_end]

    def decode(self, tokens: Sequence[int]) -> str:
        return " ".join(self._tokenizer.decode(tokens).split())

    def is_one_token(self, word: str) -> bool:
        """Tell whether a word is common enough for the vocabulary to hold it whole."""
        return len(self._ids(f" {word}")) == 1

    def _ids(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids
