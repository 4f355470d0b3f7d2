"""The Llama's frozen lower layers, which read sentences and labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import rms_norm
from transformers import LlamaModel, PreTrainedTokenizerBase

from capruner_core.arrays import Indices
from capruner_core.attention import Pattern, Rotation, Rows
from capruner_core.lexicon import WORD

MAX_CACHED_LABELS = 20_000
LABEL_PREFIX = "the"
MENTION_TOKENS = 6


def normalise(states: Tensor) -> Tensor:
    return rms_norm(states, states.shape[-1:], eps=1e-5)


@dataclass(frozen=True)
class Text:
    """Several sentences' hidden states, one after another."""

    states: Tensor
    positions: Tensor  # counted back from each sentence's end, which is -1
    words: Rows
    token_ends: list[list[int]]  # in characters

    @cached_property
    def _normalised(self) -> Tensor:
        states = normalise(self.states)
        states[self.words.starts] = 0  # the start token says nothing
        return states

    def summaries(self) -> Tensor:
        """Return each sentence's words, pooled."""
        filled = torch.from_numpy(self.words.filled[..., None]).to(self.states.device)
        return normalise((self.words.pad(self._normalised) * filled).sum(dim=1))

    def mentions(self, character_ends: Sequence[Indices]) -> Tensor:
        """Return the token at each place beside those that lead up to it; zeros for place 0."""
        spans = [
            start + (np.searchsorted(ends, wanted)[:, None] - np.arange(MENTION_TOKENS)).clip(0)
            for start, ends, wanted in zip(
                self.words.starts, self.token_ends, character_ends, strict=True
            )
        ]
        tokens = torch.from_numpy(np.concatenate(spans)).to(self.states.device)
        gathered = self._normalised.index_select(0, tokens.flatten()).unflatten(0, tokens.shape)
        return torch.cat([gathered[:, 0], gathered[:, 1:].sum(dim=1) / 2], dim=1)


class TextEncoder(nn.Module):
    def __init__(self, llama: LlamaModel, tokenizer: PreTrainedTokenizerBase, depth: int) -> None:
        super().__init__()
        self.embedding = llama.embed_tokens
        self.rotary = llama.rotary_emb
        self.layers = llama.layers[:depth]
        self._tokenizer = tokenizer.backend_tokenizer
        self._tokenizer.encode_special_tokens = True  # a typed "<|im_end|>" stays text
        self._start = llama.config.bos_token_id
        self._labels: dict[str, Tensor] = {}

    @torch.no_grad()
    def read(self, sentences: Sequence[str]) -> Text:
        device = self.embedding.weight.device
        encoded = [self._tokenizer.encode(f" {s}.", add_special_tokens=False) for s in sentences]
        ids = [[self._start, *tokens.ids] for tokens in encoded]
        words = Rows(device, [len(row) for row in ids])
        filler = [0] * (words.total - sum(words.lengths))
        places = [place for row in ids for place in range(-len(row), 0)]
        positions = torch.tensor(places + filler, device=device)
        hidden = self.embedding(torch.tensor([[*chain(*ids), *filler]], device=device))
        rotation, pattern = self.rotary(hidden, positions[None]), Pattern.of(words, hidden)
        hidden = self.run_layers(hidden, rotation, pattern)
        ends = [[0, *(end - 1 for _, end in tokens.offsets)] for tokens in encoded]
        return Text(hidden[0], positions, words, ends)

    def run_layers(self, hidden: Tensor, rotation: Rotation, pattern: Pattern) -> Tensor:
        for layer in self.layers:
            hidden = layer(hidden, position_embeddings=rotation, pattern=pattern)
        return hidden

    def embed_labels(self, labels: Sequence[str]) -> Tensor:
        """Return each label's mean hidden state. A label is read once and then remembered."""
        if len(self._labels) > MAX_CACHED_LABELS:
            self.forget_labels()
        phrases = list(map(_phrase, labels))
        for phrase in set(phrases).difference(self._labels):
            # One at a time, so that its rounding does not depend on which labels came with it.
            self._labels[phrase] = normalise(self._read_label(phrase))
        return torch.stack([self._labels[phrase] for phrase in phrases])

    def forget_labels(self) -> None:
        self._labels.clear()

    def is_one_token(self, word: str) -> bool:
        """Tell whether a word is common enough for the vocabulary to hold it whole."""
        return len(self._tokenizer.encode(f" {word}", add_special_tokens=False)) == 1

    def loudness(self) -> Tensor:
        """Return the typical size of a word's hidden state."""
        return torch.stack([self._read_label(word) for word in ("chair", "door", "box")]).std()

    def _read_label(self, phrase: str) -> Tensor:
        text = self.read([f"{LABEL_PREFIX} {phrase}"])
        return text.states[2 : text.words.lengths[0] - 1].mean(
            dim=0
        )  # less start, prefix and full stop


@lru_cache(maxsize=MAX_CACHED_LABELS)
def _phrase(label: str) -> str:
    """Return a label as it would be said: "Office_Chair_12" is "office chair"."""
    return " ".join(word for word in WORD.findall(label.lower()) if not word.isdigit()) or "object"
