"""The parser: a small two-way LSTM that tags and links words, on the Llama's frozen states."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, pad

from capruner_core.language.hints import HINT_COUNT
from capruner_core.language.tags import INTENTS, ROLES, TAGS

WIDTH = 256
LINK_WIDTH = 96
PADDING = 2  # blank words after a sentence, as nearly all had in training
MAX_OFFSET = 16  # in words; links that are longer look alike


class Scores(NamedTuple):
    """Logits, laid out as in `Tagging`, with a row for each sentence."""

    intents: Tensor
    tags: Tensor
    links: Tensor


class Parser(nn.Module):
    def __init__(self, llama_width: int) -> None:
        super().__init__()
        self.states, self.hints = nn.Linear(2 * llama_width, WIDTH), nn.Linear(HINT_COUNT, WIDTH)
        self.layers = nn.ModuleList(
            nn.LSTM(WIDTH, WIDTH // 2, batch_first=True, bidirectional=True) for _ in range(2)
        )
        self.norm, self.dropout = nn.LayerNorm(WIDTH), nn.Dropout(0.15)
        self.mixer = nn.Linear(WIDTH, WIDTH)
        self.intents = nn.Linear(WIDTH, len(INTENTS))
        self._widths = [len(TAGS), len(ROLES), LINK_WIDTH, LINK_WIDTH, 2 * MAX_OFFSET + 1]
        self.outputs = nn.Linear(WIDTH, sum(self._widths))

    def forward(self, states: Tensor, hints: Tensor) -> Scores:
        """Both are [sentence, word, feature]."""
        hidden = 0.5 * gelu(self.states(self.dropout(states)) + 3 * self.hints(hints))
        for layer in self.layers:
            hidden = hidden + layer(self.dropout(hidden))[0]
        hidden = self.dropout(self.norm(hidden))
        hidden = hidden + gelu(self.mixer(hidden))
        tags, roles, asks, offers, by_offset = self.outputs(hidden).split(self._widths, dim=-1)

        places = torch.arange(hidden.shape[1], device=hidden.device)
        offsets = (places - places[:, None]).clamp(-MAX_OFFSET, MAX_OFFSET) + MAX_OFFSET
        links = asks @ offers.mT / LINK_WIDTH**0.5
        links = links + by_offset.gather(2, offsets.expand_as(links))
        return Scores(self.intents(hidden.amax(dim=1)), tags, torch.cat([roles, links], dim=2))

    def tag(self, states: Tensor, hints: Tensor) -> tuple[Tensor, ...]:
        """Return one sentence's probabilities, as in `Tagging`."""
        scores = self(*(pad(part[None], (0, 0, 0, PADDING)) for part in (states, hints)))
        words = slice(-PADDING)
        parts = scores.intents[0], scores.tags[0, words], scores.links[0, words, words]
        return tuple(part.softmax(dim=-1) for part in parts)
