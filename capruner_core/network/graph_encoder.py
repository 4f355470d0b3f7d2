"""Turn a pruned graph into what the Llama takes: a token for each node, a code for each edge."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm

from capruner_core.graph.features import EDGE_WIDTH, NODE_WIDTH
from capruner_core.layout.graphs import GraphInputs
from capruner_core.layout.words import MENTION_TOKENS
from capruner_core.network.attention import Padding
from capruner_core.network.text_encoder import normalise

EDGE_CODE_WIDTH = 64
EDGE_HIDDEN_WIDTH = 192
CONTEXT_WIDTH = 128
DROPOUT = 0.1


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class GatedMlp(nn.Module):
    """An MLP on geometry whose hidden units the words turn up or down."""

    def __init__(self, inputs: int, hidden: int, outputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(inputs, hidden)
        self.gate = nn.Linear(2 * CONTEXT_WIDTH, hidden)
        self.last = nn.Linear(hidden, outputs)

    def forward(self, features: Tensor, gates: Tensor) -> Tensor:
        return self.last(gelu(self.first(features)) * (1 + gates))


class GraphEncoder(nn.Module):
    def __init__(self, width: int, *, pools_edges: bool) -> None:
        super().__init__()
        self.sentence = nn.Linear(width, CONTEXT_WIDTH)
        self.keyword = nn.Linear(width, CONTEXT_WIDTH, bias=False)
        self.mention = nn.Linear(3 * width, CONTEXT_WIDTH, bias=False)
        self.role = mlp(2 * CONTEXT_WIDTH, 2 * CONTEXT_WIDTH, 2 * CONTEXT_WIDTH)
        self.label = mlp(width, 64, width)
        self.node = GatedMlp(NODE_WIDTH, 256, width)
        self.edge = GatedMlp(EDGE_WIDTH, EDGE_HIDDEN_WIDTH, EDGE_CODE_WIDTH)
        self.source_gate = nn.Linear(2 * CONTEXT_WIDTH, EDGE_HIDDEN_WIDTH, bias=False)
        self.extras = nn.Linear(CONTEXT_WIDTH + 2 * EDGE_CODE_WIDTH * pools_edges, width)
        self.nothing = nn.Parameter(torch.randn(width))
        self.dropout = nn.Dropout(DROPOUT)
        self._pools_edges = pools_edges

    def forward(
        self, states: Tensor, labels: Tensor, inputs: GraphInputs, words: Padding, nodes: Padding
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Return the nodes' tokens, the edges' codes, and those as (batch, nodes, nodes, code)."""
        states = normalise(states) * inputs.is_word  # the start token says nothing
        # The words around a name say what it is to the sentence: "left of the", "on top of it".
        mentions = self.mention(self.dropout(_mentions(states, inputs.windows)))
        # The sum gives the gist, and the maximum keeps one "left" audible in a long sentence.
        text = words.pad(states)
        sentences = self.sentence(self.dropout(normalise(text.sum(dim=1))))
        sentences = sentences + self.keyword(text).amax(dim=1)
        context = torch.cat([mentions, sentences.index_select(0, inputs.owners)], dim=1)
        context = context + self.role(self.dropout(context))

        codes = self._edge_codes(inputs, context)
        batch, count = nodes.pad(inputs.owners).shape
        edges = codes.new_zeros(batch * count * count, EDGE_CODE_WIDTH)
        edges = edges.index_put_((inputs.places,), codes).view(batch, count, count, -1)
        pooled = [edges.amax(dim=2), edges.sum(dim=2) / 4] if self._pools_edges else []
        labels = self.dropout(normalise(labels))
        tokens = (
            labels
            + self.label(labels)
            + self.node(inputs.nodes, self.node.gate(context))
            + self.extras(torch.cat([mentions, *map(nodes.unpad, pooled)], dim=1))
        )
        return torch.where(inputs.is_nothing, self.nothing.to(tokens.dtype), tokens), codes, edges

    def _edge_codes(self, inputs: GraphInputs, context: Tensor) -> Tensor:
        gates = self.edge.gate(context).index_select(0, inputs.neighbors)
        gates = gates + self.source_gate(context).index_select(0, inputs.sources)
        return layer_norm(self.edge(inputs.edges, gates), (EDGE_CODE_WIDTH,)).to(context.dtype)


def _mentions(states: Tensor, windows: Tensor) -> Tensor:
    """Return the token in the middle of each window, beside those before and after it."""
    gathered = states.index_select(0, windows.flatten()).unflatten(0, windows.shape)
    before, name, after = gathered.split([MENTION_TOKENS, 1, MENTION_TOKENS], dim=1)
    return torch.cat([name[:, 0], before.sum(dim=1) / 2, after.sum(dim=1) / 2], dim=1)
