"""Match by meaning what no table knows: "the puppy" for a dog.

The Llama's own embeddings cannot do this: they put "cat" nearer to "dog" than to "kitty".
"""

import threading
from functools import cached_property, lru_cache
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModel, AutoTokenizer

from capruner_core.language.query import Query
from capruner_core.language.rooms import ROOM_TYPES
from capruner_core.network import hub
from capruner_core.scene.vocabulary import WORD, look_up, stem

MIN_SIMILARITY = 0.75  # things that are merely alike, such as a truck and a car, reach 0.7
MAX_WORDS = 12
MAX_LABELS = 1000
FILLERS = frozenset({
    "the", "and", "with", "that", "this", "for", "from", "next", "near", "please", "you", "can",
    "could", "find", "bring", "one", "left", "right",
})  # fmt: skip


class Thesaurus:
    """It is read into memory only when a sentence would otherwise find nothing."""

    def __init__(self, encoder: str) -> None:
        self._name, self._folder = encoder, hub.locate(encoder)
        self._lock = threading.Lock()
        self._embed = lru_cache(maxsize=4 * MAX_LABELS)(self._encode)

    def reword(self, query: Query) -> tuple[str, str] | None:
        """Return an unknown word of the sentence and the label that it means, if there is one."""
        index = query.scene.index
        labels = [" ".join(WORD.findall(label.lower())) for label in index.labels[:MAX_LABELS]]
        # "Coffee" is much like "coffee table", but only as a word.
        taken = {stem(word) for label in labels for word in label.split()} | FILLERS | ROOM_TYPES
        words = [
            word
            for word in WORD.findall(query.sentence)
            if len(word) > 2
            and word not in FILLERS
            and stem(word) not in taken
            and not look_up(stem(word))
        ][:MAX_WORDS]
        if not words:
            return None
        with self._lock:
            asked, offered = (torch.stack([*map(self._embed, texts)]) for texts in (words, labels))
        similarities = asked @ offered.T
        word, label = divmod(int(similarities.argmax()), len(labels))
        return (words[word], labels[label]) if similarities.max() >= MIN_SIMILARITY else None

    @torch.inference_mode()
    def _encode(self, text: str) -> Tensor:
        model, tokenizer = self._encoder
        states = model(**tokenizer(text, return_tensors="pt", truncation=True)).last_hidden_state
        return torch.nn.functional.normalize(states[0].mean(dim=0), dim=0)

    @cached_property
    def _encoder(self) -> tuple[Any, Any]:
        with hub.loading(self._name):
            model = AutoModel.from_pretrained(self._folder, use_safetensors=True)
            return model, AutoTokenizer.from_pretrained(self._folder)
