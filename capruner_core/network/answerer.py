"""The reasoner with an adapter for questions, and the rest of the Llama to word the answer.

The question and its graph stop at the exit layer, as in grounding. Only the answer's own few tokens
go through every layer, and in the adapted ones they attend to the cached question and graph.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from capruner_core.graph.graph import Graph
from capruner_core.grounding.config import ModelConfig
from capruner_core.layout.copying import MAX_ANSWER_TOKENS, Origin, Progress, Slots, quotables
from capruner_core.layout.rows import Rows, causal_mask
from capruner_core.models.pretrained import Backbone
from capruner_core.network.attention import Cache, Padding, Pattern, as_tensor, run_layers
from capruner_core.network.graph_encoder import mlp
from capruner_core.network.pretrained import load_llama
from capruner_core.network.reasoner import Logits, Reasoner, States
from capruner_core.network.text_encoder import normalise

MAX_COUNT_FELT = 6  # larger counts are only copied
KEY_WIDTH = 64


@dataclass(frozen=True)
class Recall:
    """A batch of questions, once read."""

    graphs: Sequence[Graph]
    states: States
    logits: Logits
    caches: list[Cache]  # one for each adapted layer


class Answerer(Reasoner):
    def __init__(self, config: ModelConfig, depth: int | None = None) -> None:
        backbone = Backbone(config)
        llama = load_llama(backbone, depth or backbone.depth)
        super().__init__(config, llama)
        width = llama.config.hidden_size
        self.upper_layers = llama.model.layers[config.exit_layer :]
        self.final_norm, self.lm_head = llama.model.norm, llama.lm_head

        self.count = nn.Embedding(MAX_COUNT_FELT + 1, width)
        self.gist = nn.Linear(2 * width, width)
        self.shortcut = mlp(2 * width, 256, width)
        self.copy_key = nn.Linear(width, KEY_WIDTH)
        self.copy_query = mlp(2 * width, 256, KEY_WIDTH + len(Origin) * len(Progress))
        self._initialise()

    def recall(self, graphs: Sequence[Graph]) -> Recall:
        caches = [Cache() for _ in self.layers]
        states = self.encode(graphs, caches)
        return Recall(graphs, states, self.point(states), caches)

    def surprise(self, recall: Recall, counts: Sequence[int], answers: Sequence[str]) -> Tensor:
        """Return the answers' negative log-likelihood, summed."""
        speller, (sentences, _, words, nodes) = self.text.speller, recall.states
        texts = zip(recall.graphs, sentences, counts, strict=True)
        slots = Slots.of([quotables(speller, *each, first_node=words.shape[1]) for each in texts])
        felt, owners = (as_tensor(np.array(array), words) for array in (counts, slots.owners))
        gist, nudge, keys = self.begin(words, nodes, recall.logits.target, felt, owners)

        wanted = [speller.answer(answer)[:MAX_ANSWER_TOKENS] for answer in answers]
        lengths = [len(row) for row in wanted]
        rows = Rows([len(speller.answer_opening) + length - 1 for length in lengths])
        fed = [speller.answer_opening + row[:-1] for row in wanted]
        at_exit, at_top = self._run_llama(recall, nudge, rows, fed)

        questions = np.repeat(np.arange(len(fed)), lengths)
        steps = np.concatenate([np.arange(length) for length in lengths])
        places = (rows.starts + rows.lengths - lengths)[questions] + steps
        written = np.array([row[:-1] + [0] * (max(lengths) - len(row)) for row in wanted], int)
        copying = slots.cases(written)[questions, steps], slots.tokens[questions]
        chances = self.choose(
            *(at_exit[places], at_top[places], gist[questions], keys[questions]),
            *(as_tensor(array, words) for array in (*copying, slots.filled[questions])),
        )
        right = chances[torch.arange(len(chances)), [*chain(*wanted)]]
        return -(right + 1e-12).log().sum()

    def begin(
        self, words: Tensor, nodes: Tensor, targets: Tensor, counts: Tensor, owners: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return a question's gist, what that adds to its answer's tokens, and its slots' keys."""
        words, nodes = normalise(words), normalise(nodes)
        felt = self.count(counts.clamp(max=MAX_COUNT_FELT))
        focus = targets.softmax(dim=1).to(nodes.dtype)[:, None] @ nodes
        gist = self.gist(torch.cat([nodes[:, 0], focus[:, 0]], dim=1)) + felt
        keys = self.copy_key(torch.cat([words, nodes], dim=1))
        keys = keys.gather(1, owners[..., None].expand(-1, -1, KEY_WIDTH))
        return gist, gist * self.loudness / 2, keys

    def choose(
        self,
        at_exit: Tensor,
        at_top: Tensor,
        gist: Tensor,
        keys: Tensor,
        cases: Tensor,
        tokens: Tensor,
        is_slot: Tensor,
    ) -> Tensor:
        """Return what may follow some tokens, given their hidden states: [token, next token]."""
        asked = torch.cat([normalise(at_exit), gist], dim=1)
        said = self.lm_head(self.final_norm(at_top) + self.shortcut(asked))
        query, by_case = self.copy_query(asked).tensor_split([KEY_WIDTH], dim=1)
        scores = (keys @ query[..., None])[..., 0].float() / KEY_WIDTH**0.5
        scores = scores + by_case.gather(1, cases)
        # One more choice beside the slots: to copy nothing, and say a word of the Llama's own.
        shares = pad(scores.masked_fill(~is_slot, -1e4), (1, 0)).softmax(dim=1)
        return (shares[:, :1] * said.float().softmax(dim=1)).scatter_add_(1, tokens, shares[:, 1:])

    def _run_llama(
        self, recall: Recall, nudge: Tensor, rows: Rows, fed: list[list[int]]
    ) -> tuple[Tensor, Tensor]:
        """Return the fed tokens' hidden states at the exit layer, and after the last."""
        positions = [range(1, len(row) + 1) for row in fed]  # the nodes are at 0
        hidden, rotation = self.text.embed(fed, positions, rows.total)
        padding, earlier = Padding(rows, hidden.device), recall.states.layout.both.filled
        alone = Pattern(padding, as_tensor(causal_mask(rows.filled), hidden))
        mask = as_tensor(causal_mask(rows.filled, earlier), hidden)

        hidden = run_layers(self.text.layers, hidden, rotation, alone)
        hidden = hidden + padding.unpad(nudge[:, None].expand(-1, rows.filled.shape[1], -1))
        at_exit = run_layers(
            self.layers, hidden, rotation, Pattern(padding, mask, caches=recall.caches)
        )
        return at_exit[0], run_layers(self.upper_layers, at_exit, rotation, alone)[0]

    @torch.no_grad()
    def _initialise(self) -> None:
        """Start as the plain Llama would speak, inclined to finish what it has begun to copy."""
        self.count.weight.mul_(0.5)
        self.shortcut.get_parameter("2.weight").mul_(0.1)
        by_case = self.copy_query.get_parameter("2.bias")[KEY_WIDTH:].view(
            len(Origin), len(Progress)
        )
        by_case.copy_(torch.tensor([-2.0, -7, 0, 3]))
        by_case[Origin.QUESTION, Progress.JUMPS_IN] = -3
