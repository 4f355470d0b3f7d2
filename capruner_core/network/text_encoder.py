"""The Llama's frozen lower layers, which read sentences and labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import rms_norm
from transformers import LlamaModel, PreTrainedTokenizerBase

from capruner_core.language.sentence import Sentence
from capruner_core.network.attention import Pattern, Rotation, Rows, run_layers
from capruner_core.scene.words import spoken
from capruner_core.support.arrays import Indices

MAX_CACHED_LABELS = 20_000
LABEL_PREFIX = "the"
MENTION_TOKENS = 5  # on each side of a name


def normalise(states: Tensor) -> Tensor:
    return rms_norm(states, states.shape[-1:], eps=1e-5)


@dataclass(frozen=True)
class Text:
    """Several sentences' hidden states, one after another."""

    states: Tensor
    rotation: Rotation  # positions count back from each sentence's end, which is -1
    words: Rows
    tokens: list[list[int]]
    token_ends: list[list[int]]  # in characters

    @cached_property
    def _normalised(self) -> Tensor:
        states = normalise(self.states)
        states[self.words.starts] = 0  # the start token says nothing
        return states

    @cached_property
    def padded(self) -> Tensor:
        """A row of words for each sentence, and zeros after them."""
        filled = torch.from_numpy(self.words.filled[..., None]).to(self.states.device)
        return self.words.pad(self._normalised) * filled

    def mentions(self, character_ends: Sequence[Indices]) -> Tensor:
        """Return the token at each place, beside those before and after it; zeros for place 0."""
        spans, window = [], np.arange(-MENTION_TOKENS, MENTION_TOKENS + 1)
        for start, ends, wanted in zip(
            self.words.starts, self.token_ends, character_ends, strict=True
        ):
            span = np.searchsorted(ends, wanted)[:, None] + window
            spans.append(start + span * ((span > 0) & (span < len(ends)) & (wanted[:, None] > 0)))
        tokens = torch.from_numpy(np.concatenate(spans)).to(self.states.device)
        gathered = self._normalised.index_select(0, tokens.flatten()).unflatten(0, tokens.shape)
        before, name, after = gathered.split([MENTION_TOKENS, 1, MENTION_TOKENS], dim=1)
        return torch.cat([name[:, 0], before.sum(dim=1) / 2, after.sum(dim=1) / 2], dim=1)


class TextEncoder(nn.Module):
    def __init__(self, llama: LlamaModel, tokenizer: PreTrainedTokenizerBase, depth: int) -> None:
        super().__init__()
        self.embedding = llama.embed_tokens
        self.rotary = llama.rotary_emb
        self.layers = llama.layers[:depth]
        self.tokenizer = tokenizer.backend_tokenizer
        self.tokenizer.encode_special_tokens = True  # a typed "<|im_end|>" stays text
        self.start_token = llama.config.bos_token_id or 0
        self._labels: dict[str, Tensor] = {}

    @torch.no_grad()
    def read(self, sentences: Sequence[str]) -> Text:
        encoded = [self.tokenizer.encode(f" {s}.", add_special_tokens=False) for s in sentences]
        tokens = [[self.start_token, *sentence.ids] for sentence in encoded]
        words = Rows(self.embedding.weight.device, [len(row) for row in tokens])
        hidden, rotation = self.embed(tokens, words, [-len(row) for row in tokens])
        hidden = self.run_layers(hidden, rotation, Pattern.of(words, hidden))
        ends = [[0, *(end - 1 for _, end in sentence.offsets)] for sentence in encoded]
        return Text(hidden[0], rotation, words, tokens, ends)

    def word_states(self, text: Text, sentences: Sequence[Sentence]) -> list[Tensor]:
        """Return each word's state after its last token, beside its tokens' mean embedding."""
        device, found = text.states.device, []
        for sentence, start, tokens, ends in zip(
            sentences, text.words.starts, text.tokens, text.token_ends, strict=True
        ):
            spans = np.array(sentence.spans)
            firsts = np.searchsorted(ends, spans[:, 0], side="right")
            lasts = np.maximum(np.searchsorted(ends, spans[:, 1]), firsts)
            places = np.arange(len(tokens))
            is_own = (places >= firsts[:, None]) & (places <= lasts[:, None])
            embeddings = self.embedding(torch.tensor(tokens, device=device)).float()
            pooled = torch.from_numpy(is_own).to(embeddings) @ embeddings
            states = text.states[torch.from_numpy(start + lasts).to(device)].float()
            found.append(normalise(torch.stack([states, pooled], dim=1)).flatten(1))
        return found

    def embed(
        self, tokens: Sequence[Sequence[int]], rows: Rows, first_positions: Sequence[int]
    ) -> tuple[Tensor, Rotation]:
        """Return the first layer's input and RoPE's angles for it."""
        device, filler = self.embedding.weight.device, [0] * (rows.total - sum(rows.lengths))
        places = (range(at, at + len(row)) for at, row in zip(first_positions, tokens, strict=True))
        positions = torch.tensor([*chain(*places), *filler], device=device)
        hidden = self.embedding(torch.tensor([[*chain(*tokens), *filler]], device=device))
        return hidden, self.rotary(hidden, positions[None])

    def run_layers(self, hidden: Tensor, rotation: Rotation, pattern: Pattern) -> Tensor:
        return run_layers(self.layers, hidden, rotation, pattern)

    def tokens(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids

    def decode(self, tokens: list[int]) -> str:
        return " ".join(self.tokenizer.decode(tokens).split())

    def embed_labels(self, labels: Sequence[str]) -> Tensor:
        """Return each label's mean hidden state. A label is read once and then remembered."""
        if len(self._labels) > MAX_CACHED_LABELS:
            self.forget_labels()
        phrases = list(map(spoken, labels))
        for phrase in set(phrases).difference(self._labels):
            # One at a time, so that its rounding does not depend on which labels came with it.
            self._labels[phrase] = normalise(self._read_label(phrase))
        return torch.stack([self._labels[phrase] for phrase in phrases])

    def unread(self, labels: Sequence[str]) -> list[str]:
        return [label for label in labels if spoken(label) not in self._labels]

    def forget_labels(self) -> None:
        self._labels.clear()

    def is_one_token(self, word: str) -> bool:
        """Tell whether a word is common enough for the vocabulary to hold it whole."""
        return len(self.tokens(f" {word}")) == 1

    def loudness(self) -> Tensor:
        """Return the typical size of a word's hidden state."""
        return torch.stack([self._read_label(word) for word in ("chair", "door", "box")]).std()

    def _read_label(self, phrase: str) -> Tensor:
        text = self.read([f"{LABEL_PREFIX} {phrase}"])
        own = slice(2, text.words.lengths[0] - 1)  # less the start, the prefix and the full stop
        return text.states[own].mean(dim=0)
