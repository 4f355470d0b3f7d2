"""A sentence encoder, for words that no table knows.

The Llama's own embeddings cannot do this: they put "cat" nearer to "dog" than to "kitty".
"""

import threading
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, islice

import numpy as np
from tokenizers import Tokenizer

from capruner_core.grounding.config import ModelConfig
from capruner_core.models.pretrained import Pretrained
from capruner_core.runtimes.engine import Engine
from capruner_core.support.arrays import Floats

MAX_REMEMBERED = 10_000
PHRASES_PER_PASS = 64
MAX_TOKENS = 16


class WordEncoder:
    """It is downloaded at once, but read into memory only when it is first asked."""

    def __init__(self, config: ModelConfig, engine: Engine) -> None:
        self._files = Pretrained(config.word_encoder, config.word_encoder_revision)
        self._engine, self._lock = engine, threading.Lock()
        self._vectors: dict[str, Floats] = {}

    def embed(self, phrases: Sequence[str]) -> Floats:
        with self._lock:
            if len(self._vectors) > MAX_REMEMBERED:
                self._vectors.clear()
            new = {p: self._tokenizer.encode(p).ids for p in set(phrases).difference(self._vectors)}
            by_length = sorted(new, key=lambda phrase: len(new[phrase]))
            for _, group in groupby(by_length, key=lambda phrase: len(new[phrase])):  # no padding
                while some := list(islice(group, PHRASES_PER_PASS)):
                    self._vectors.update(
                        zip(some, self._encode([new[p] for p in some]), strict=True)
                    )
            return np.array([self._vectors[phrase] for phrase in phrases])

    def _encode(self, phrases: list[list[int]]) -> Floats:
        table = "embeddings.word_embeddings.weight"
        embeddings = np.array([self._files.rows(table, tokens) for tokens in phrases])
        return self._engine.run("word_encoder", "embed", embeddings)[0]

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        tokenizer = self._files.tokenizer()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer
