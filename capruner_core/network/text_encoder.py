"""The Llama's frozen lower layers, which read sentences and labels."""

from collections.abc import Sequence
from itertools import chain

import torch
from torch import Tensor, nn
from torch.nn.functional import rms_norm
from transformers import LlamaModel

from capruner_core.language.sentence import Sentence
from capruner_core.layout.rows import Rows, causal_mask
from capruner_core.layout.words import LABEL_TOKENS, MAX_CACHED_LABELS, Speller, Tokens
from capruner_core.models.pretrained import Backbone
from capruner_core.network.attention import Padding, Pattern, Rotation, as_tensor, run_layers


def normalise(states: Tensor) -> Tensor:
    return rms_norm(states, states.shape[-1:], eps=1e-5)


def pool_words(states: Tensor, embeddings: Tensor, is_own: Tensor, lasts: Tensor) -> Tensor:
    """Return each word's state after its last token, beside its tokens' mean embedding."""
    pooled = is_own.float() @ embeddings.float()
    return normalise(torch.stack([states[lasts].float(), pooled], dim=1)).flatten(1)


class TextEncoder(nn.Module):
    def __init__(self, llama: LlamaModel, backbone: Backbone, depth: int) -> None:
        super().__init__()
        self.embedding = llama.embed_tokens
        self.rotary = llama.rotary_emb
        self.layers = llama.layers[:depth]
        self.speller = Speller(backbone)
        self._labels: dict[str, Tensor] = {}

    def read(self, sentences: Sequence[str]) -> tuple[Tensor, list[Tokens]]:
        """Return the sentences' hidden states, one after another, and their tokens."""
        tokens = [self.speller.sentence(sentence) for sentence in sentences]
        return self._read(tokens), tokens

    def word_states(self, sentences: Sequence[Sentence]) -> list[Tensor]:
        """Return what the parser takes of each sentence."""
        states, spelt = self.read([sentence.text for sentence in sentences])
        found = []
        for sentence, tokens in zip(sentences, spelt, strict=True):
            embeddings = self.embedding(torch.tensor(tokens.ids, device=states.device))
            words = (as_tensor(array, states) for array in tokens.of_words(sentence))
            found.append(pool_words(states, embeddings, *words))
            states = states[len(tokens) :]
        return found

    def embed(
        self, tokens: Sequence[Sequence[int]], positions: Sequence[range], total: int
    ) -> tuple[Tensor, Rotation]:
        """Return the first layer's input and RoPE's angles for it, as one run of this length."""
        filler = [0] * (total - sum(map(len, tokens)))
        runs = [[*chain(*rows), *filler] for rows in (tokens, positions)]
        ids, places = torch.tensor(runs, device=self.embedding.weight.device)
        return self.embedding(ids[None]), self.rotation(places)

    def rotation(self, positions: Tensor) -> Rotation:
        return self.rotary(self.embedding.weight, positions[None])  # that gives only the precision

    def embed_labels(self, phrases: Sequence[str]) -> Tensor:
        """Return each label's mean hidden state. A label is read once and then remembered."""
        if len(self._labels) > MAX_CACHED_LABELS:
            self.forget_labels()
        for phrase in set(phrases).difference(self._labels):
            # One at a time, so that its rounding does not depend on which labels came with it.
            self._labels[phrase] = self._read_label(phrase)
        return torch.stack([self._labels[phrase] for phrase in phrases])

    def forget_labels(self) -> None:
        self._labels.clear()

    def loudness(self) -> Tensor:
        """Return the typical size of a word's hidden state."""
        return torch.stack([self._read_label(word) for word in ("chair", "door", "box")]).std()

    def _read_label(self, phrase: str) -> Tensor:
        return self._read([self.speller.label(phrase)])[LABEL_TOKENS].mean(dim=0)

    @torch.no_grad()
    def _read(self, sentences: Sequence[Tokens]) -> Tensor:
        rows = Rows([*map(len, sentences)])
        ids, positions = [s.ids for s in sentences], [s.positions for s in sentences]
        hidden, rotation = self.embed(ids, positions, rows.total)
        pattern = Pattern(Padding(rows, hidden.device), as_tensor(causal_mask(rows.filled), hidden))
        return run_layers(self.layers, hidden, rotation, pattern)[0]
