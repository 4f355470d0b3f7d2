"""The paper's way to give a Llama the graph: a token for each kept edge."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from capruner_core.graph.graph import Graph
from capruner_core.network.attention import Rows
from capruner_core.network.graph_encoder import EDGE_CODE_WIDTH, EncodedGraphs, mlp
from capruner_core.support.arrays import Flags


class EdgeTokens(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.relation = nn.Linear(EDGE_CODE_WIDTH, width)
        self.source = mlp(width, 64, width)
        self.neighbor = mlp(width, 64, width)

    def forward(self, graphs: Sequence[Graph], encoded: EncodedGraphs) -> EncodedGraphs:
        """Put each graph's edge tokens after its nodes, in place of the edges in attention."""
        assert encoded.edges is not None  # noqa: S101
        runs: list[Tensor] = []
        owners = []
        for graph, nodes, codes in zip(
            graphs, encoded.rows.pad(encoded.tokens), encoded.edges, strict=True
        ):
            i, j = np.array(np.nonzero(graph.kept)) + 1
            edges = self.relation(codes[i, j]) + self.source(nodes[i]) + self.neighbor(nodes[j])
            runs.append(torch.cat([nodes[: len(graph.rows) + 1], edges + nodes[j]]))
            owners.append(np.r_[np.full(len(graph.rows) + 1, -1), i])

        rows = Rows(encoded.tokens.device, [len(run) for run in runs])
        links: Flags = np.zeros((*rows.filled.shape, rows.filled.shape[1]), dtype=bool)
        for table, owner in zip(links, owners, strict=True):  # all nodes, and one's own edges
            own = np.where(owner < 0, np.arange(len(owner)), owner)
            table[: len(owner), : len(owner)] = (owner < 0) | (own[:, None] == owner)
        tokens = torch.cat(runs)
        return EncodedGraphs(
            nn.functional.pad(tokens, (0, 0, 0, rows.total - len(tokens))), rows, links, None
        )
