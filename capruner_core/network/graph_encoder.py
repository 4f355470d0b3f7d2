"""Turn a pruned graph into what the Llama takes: a token for each node, a code for each edge."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm

from capruner_core.graph.features import EDGE_WIDTH, NODE_WIDTH
from capruner_core.graph.graph import Graph
from capruner_core.network.attention import Rows
from capruner_core.network.text_encoder import Text, normalise
from capruner_core.support.arrays import Flags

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


@dataclass(frozen=True)
class EncodedGraphs:
    """Each graph's first token stands for "nothing fits"; its nodes follow."""

    tokens: Tensor
    rows: Rows
    links: Flags  # (batch, tokens, tokens): what each attends to
    edges: Tensor | None  # a code for each link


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

    def forward(self, graphs: Sequence[Graph], text: Text, labels: Tensor) -> EncodedGraphs:
        counts = [len(graph.rows) for graph in graphs]
        rows = Rows(labels.device, [count + 1 for count in counts])
        owners = np.repeat(np.arange(len(graphs)), counts)  # each object's graph
        places = torch.from_numpy(np.arange(len(owners)) + owners + 1).to(labels.device)

        def laid_out(per_object: Tensor) -> Tensor:
            flat = per_object.new_zeros(rows.total, per_object.shape[1])
            return flat.index_copy_(0, places, per_object)

        # The words around a name say what it is to the sentence: "left of the", "on top of it".
        mentions = text.mentions([graph.query.match.ends[graph.rows] for graph in graphs])
        mentions = self.mention(self.dropout(laid_out(mentions)))
        # The sum gives the gist, and the maximum keeps one "left" audible in a long sentence.
        sentences = self.sentence(self.dropout(normalise(text.padded.sum(dim=1))))
        sentences = sentences + self.keyword(text.padded).amax(dim=1)
        context = torch.cat([mentions, laid_out(sentences[owners])], dim=1)
        context = context + self.role(self.dropout(context))

        links, edges = self._edges(graphs, rows, context)
        links[:, 0] = rows.filled  # "nothing fits" may look at every object
        pooled = [edges.amax(dim=2), edges.sum(dim=2) / 4] if self._pools_edges else []
        labels = self.dropout(laid_out(labels))
        features = laid_out(_stack([graph.features.nodes for graph in graphs], like=labels))
        tokens = (
            labels
            + self.label(labels)
            + self.node(features, self.node.gate(context))
            + self.extras(torch.cat([mentions, *map(rows.unpad, pooled)], dim=1))
        )
        tokens[rows.starts] = self.nothing.to(tokens.dtype)
        return EncodedGraphs(tokens, rows, links, edges)

    def _edges(self, graphs: Sequence[Graph], rows: Rows, context: Tensor) -> tuple[Flags, Tensor]:
        batch, count = rows.filled.shape
        links = np.zeros((batch, count, count), dtype=bool)
        for table, graph in zip(links, graphs, strict=True):
            table[1 : len(graph.rows) + 1, 1 : len(graph.rows) + 1] = graph.visible
        owners, *ends = np.nonzero(links)
        sources, neighbors = torch.from_numpy(rows.starts[owners] + ends).to(context.device)
        places = torch.from_numpy(np.flatnonzero(links)).to(context.device)

        features = _stack([graph.features.edges for graph in graphs], like=context)
        gates = self.edge.gate(context).index_select(0, neighbors)
        gates = gates + self.source_gate(context).index_select(0, sources)
        codes = layer_norm(self.edge(features, gates), (EDGE_CODE_WIDTH,)).to(context.dtype)
        edges = codes.new_zeros(links.size, EDGE_CODE_WIDTH).index_copy_(0, places, codes)
        return links, edges.unflatten(0, links.shape)


def _stack(arrays: Sequence[np.ndarray], like: Tensor) -> Tensor:
    return torch.from_numpy(np.concatenate(arrays)).to(like)
