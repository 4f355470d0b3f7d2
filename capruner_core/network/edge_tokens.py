"""The paper's way to give a Llama the graph: a token for each kept edge."""

import torch
from torch import Tensor, nn

from capruner_core.layout.graphs import GraphInputs
from capruner_core.network.graph_encoder import EDGE_CODE_WIDTH, mlp


class EdgeTokens(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.relation = nn.Linear(EDGE_CODE_WIDTH, width)
        self.source = mlp(width, 64, width)
        self.neighbor = mlp(width, 64, width)

    def forward(self, nodes: Tensor, codes: Tensor, inputs: GraphInputs) -> Tensor:
        """Put each graph's edge tokens after its nodes, in place of the edges in attention."""
        sources = self.source(nodes)[inputs.sources]
        neighbors = (self.neighbor(nodes) + nodes)[inputs.neighbors]
        return torch.cat([nodes, self.relation(codes) + sources + neighbors])[inputs.order]
