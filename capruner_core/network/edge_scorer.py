"""A learned pruner's network."""

import torch
from torch import Tensor, nn

from capruner_core.graph.pruner_names import LearnedName
from capruner_core.graph.pruners import CAPruner, ExtendedPruner
from capruner_core.support.arrays import Floats

NORM_ORDER = 3


class EdgeScorer(nn.Module):
    """An MLP on each pair, trained through the node scores that its edge weights add up to."""

    def __init__(self, input_width: int) -> None:
        super().__init__()
        self.mlp = nn.Sequential(
            *(nn.Linear(input_width, 32), nn.ReLU(), nn.Dropout(0.1)),
            *(nn.Linear(32, 32), nn.ReLU(), nn.Dropout(0.1)),
            nn.Linear(32, 1),
        )
        self.scale = nn.Parameter(torch.ones(()))
        self.shift = nn.Parameter(torch.zeros(()))

    def forward(self, inputs: Tensor) -> Tensor:
        """Return the logit of every edge's weight."""
        return self.mlp(inputs)[..., 0]

    def node_scores(self, weights: Tensor) -> Tensor:
        """Return how much each node looks like the target: the p-norm of its edges, squashed."""
        norms = torch.linalg.vector_norm(weights * (1 - torch.eye(len(weights))), NORM_ORDER, dim=1)
        return (self.scale * norms + self.shift).sigmoid()


def learned_pruners() -> nn.ModuleDict:
    learned = (ExtendedPruner, CAPruner)
    return nn.ModuleDict({kind.name: EdgeScorer(kind.input_width) for kind in learned})


@torch.inference_mode()
def score_edges(scorers: nn.ModuleDict, pruner: LearnedName, inputs: Floats) -> Floats:
    return scorers[pruner](torch.from_numpy(inputs).float()).double().numpy()
