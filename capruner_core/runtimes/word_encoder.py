"""A sentence encoder, for words that no table knows.

The Llama's own embeddings cannot do this: they put "cat" nearer to "dog" than to "kitty".
"""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from capruner_core.network import hub
from capruner_core.support.arrays import Floats

MAX_REMEMBERED = 10_000
PHRASES_PER_PASS = 128
MAX_TOKENS = 16


class WordEncoder:
    """It is downloaded at once, but read into memory only when it is first asked."""

    def __init__(self, name: str, revision: str | None) -> None:
        self._name, self._folder = name, hub.locate(name, revision)
        self._lock = threading.Lock()
        self._vectors: dict[str, Floats] = {}

    def embed(self, phrases: Sequence[str]) -> Floats:
        with self._lock:
            if len(self._vectors) > MAX_REMEMBERED:
                self._vectors.clear()
            new = sorted(set(phrases).difference(self._vectors), key=len)
            for start in range(0, len(new), PHRASES_PER_PASS):
                some = new[start : start + PHRASES_PER_PASS]
                self._vectors.update(zip(some, self._encode(some), strict=True))
            return np.array([self._vectors[phrase] for phrase in phrases])

    @torch.inference_mode()
    def _encode(self, phrases: list[str]) -> Floats:
        model, tokenizer = self._loaded
        inputs = tokenizer(
            phrases, return_tensors="pt", padding=True, truncation=True, max_length=MAX_TOKENS
        )
        states = model(**inputs).last_hidden_state * inputs["attention_mask"][..., None]
        return torch.nn.functional.normalize(states.sum(dim=1), dim=1).numpy()

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        with hub.loading(self._name):
            model = AutoModel.from_pretrained(self._folder, use_safetensors=True)
            return model, AutoTokenizer.from_pretrained(self._folder)
