"""Turn a pruned graph into what the Llama takes: a token for each node, a code for each edge."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, layer_norm

from capruner_core.attention import GraphPattern, Rows
from capruner_core.features import EDGE_WIDTH, NODE_WIDTH
from capruner_core.graph import Graph
from capruner_core.text_encoder import Text

EDGE_CODE_WIDTH = 64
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
    """Each graph's first token stands for "nothing fits"; its nodes follow."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.sentence = nn.Linear(width, CONTEXT_WIDTH)
        self.mention = nn.Linear(2 * width, CONTEXT_WIDTH, bias=False)
        self.label = mlp(width, 64, width)
        self.node = GatedMlp(NODE_WIDTH, 256, width)
        self.edge = GatedMlp(EDGE_WIDTH, 128, EDGE_CODE_WIDTH)
        self.extras = nn.Linear(CONTEXT_WIDTH + 2 * EDGE_CODE_WIDTH, width)
        self.nothing = nn.Parameter(torch.randn(width))
        self.dropout = nn.Dropout(DROPOUT)

    def forward(
        self, graphs: Sequence[Graph], text: Text, labels: Tensor
    ) -> tuple[Tensor, GraphPattern]:
        counts = [len(graph.rows) for graph in graphs]
        nodes = Rows([count + 1 for count in counts], labels.device)
        owners = np.repeat(np.arange(len(graphs)), counts)  # each object's graph
        places = torch.from_numpy(np.arange(len(owners)) + owners + 1).to(labels.device)

        def laid_out(per_object: Tensor) -> Tensor:
            flat = per_object.new_zeros(nodes.total, per_object.shape[1])
            return flat.index_copy(0, places, per_object)

        # The words before a name say what it is to the sentence: "closest to the", "left of the".
        mentions = text.mentions([graph.query.match.ends[graph.rows] for graph in graphs])
        mentions = self.mention(self.dropout(laid_out(mentions)))
        sentences = self.sentence(self.dropout(text.summaries()))[owners]
        context = torch.cat([mentions, laid_out(sentences)], dim=1)

        pattern = self._pattern(graphs, text.words, nodes, context)
        labels = self.dropout(laid_out(labels))
        features = laid_out(_stack([graph.features.nodes for graph in graphs], like=labels))
        around = nodes.unpad(torch.cat([pattern.edges.amax(2), pattern.edges.sum(2) / 4], dim=2))
        tokens = (
            labels
            + self.label(labels)
            + self.node(features, self.node.gate(context))
            + self.extras(torch.cat([mentions, around], dim=1))
        )
        tokens[nodes.starts] = self.nothing.to(tokens.dtype)
        return tokens, pattern

    def _pattern(
        self, graphs: Sequence[Graph], words: Rows, nodes: Rows, context: Tensor
    ) -> GraphPattern:
        batch, count = nodes.filled.shape
        linked = np.zeros((batch, count, count), dtype=bool)
        for row, graph in zip(linked, graphs, strict=True):
            row[1 : len(graph.rows) + 1, 1 : len(graph.rows) + 1] = graph.visible
        owners, _, columns = np.nonzero(linked)
        neighbors = torch.from_numpy(nodes.starts[owners] + columns).to(context.device)
        visible = torch.from_numpy(linked).to(context.device)

        features = _stack([graph.features.edges for graph in graphs], like=context)
        codes = self.edge(features, self.edge.gate(context).index_select(0, neighbors))
        codes = layer_norm(codes, (EDGE_CODE_WIDTH,)).to(context.dtype)
        edges = codes.new_zeros(batch, count, count, EDGE_CODE_WIDTH).index_put((visible,), codes)

        visible = torch.cat([words.filled[:, None].expand(-1, count, -1), visible], dim=2)
        visible[:, 0, -count:] = nodes.filled  # "nothing fits" may look at every object
        mask = codes.new_zeros(visible.shape).masked_fill(~visible, -torch.inf)
        return GraphPattern(nodes, mask[:, None], edges)


def _stack(arrays: Sequence[np.ndarray], like: Tensor) -> Tensor:
    return torch.from_numpy(np.concatenate(arrays)).to(like)
