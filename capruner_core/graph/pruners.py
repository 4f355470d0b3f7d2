"""Pruners: weigh every relation for this sentence, and keep each node's heaviest."""

import numpy as np
import torch
from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree
from scipy.special import expit
from torch import Tensor, nn

from capruner_core.graph.pruner_names import PrunerName
from capruner_core.language.matching import Match, Strength
from capruner_core.scene.pairs import Pairs
from capruner_core.support.arrays import Flags, Floats, Indices

_CURVE_POINTS = np.linspace(0.5, expit(1), 512)


class Pruner(nn.Module):
    """The interface. Weights lie between 0 and 1; entry [i, j] is what i may learn from j."""

    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        raise NotImplementedError

    def share(self, budget: int, match: Match, rows: Indices, pairs: Pairs) -> Indices:
        """Return how many edges each node may keep."""
        return np.full(len(rows), budget)

    def keep(self, weights: Floats, budgets: Indices) -> Flags:
        """Keep each node's heaviest edges, and never a self-loop."""
        ranked = np.argsort(np.where(np.eye(len(weights)), np.inf, -weights), kind="stable")
        return np.argsort(ranked) < np.minimum(budgets, len(weights) - 1)[:, None]


class KnnPruner(Pruner):
    """3DGraphLLM's baseline: the nearest neighbours, whatever the sentence."""

    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        return 1 / (1 + pairs.distances)


class RulePruner(Pruner):
    """No learning: the nearest object of each named label, then the second nearest, and so on."""

    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        turns = np.where(
            match.strengths[rows] > Strength.NONE, pairs.distance_ranks.T.clip(max=5), 9
        )
        return 1 / (
            1 + turns + 0.5 * pairs.peers + 0.4 * np.tanh(pairs.gaps / 10 + pairs.distances / 100)
        )


class NoPruner(KnnPruner):
    def share(self, budget: int, match: Match, rows: Indices, pairs: Pairs) -> Indices:
        return np.full(len(rows), len(rows))


class LearnedPruner(Pruner):
    """An MLP on each pair, trained through the node scores that its edge weights add up to."""

    NORM_ORDER = 3

    def __init__(self, input_width: int) -> None:
        super().__init__()
        self.mlp = nn.Sequential(
            *(nn.Linear(input_width, 32), nn.ReLU(), nn.Dropout(0.1)),
            *(nn.Linear(32, 32), nn.ReLU(), nn.Dropout(0.1)),
            nn.Linear(32, 1),
        )
        self.scale = nn.Parameter(torch.ones(()))
        self.shift = nn.Parameter(torch.zeros(()))

    def inputs(self, match: Match, rows: Indices, pairs: Pairs) -> list[Floats | Flags]:
        """Return the MLP's inputs, each of which broadcasts to (n, n)."""
        raise NotImplementedError

    def forward(self, match: Match, rows: Indices, pairs: Pairs) -> Tensor:
        """Return the logit of every edge's weight."""
        inputs = np.stack(
            np.broadcast_arrays(*self.inputs(match, rows, pairs)), axis=-1, dtype=np.float32
        )
        return self.mlp(torch.from_numpy(inputs))[..., 0]

    def to_weights(self, logits: Tensor) -> Tensor:
        return logits.sigmoid()

    def node_scores(self, logits: Tensor) -> Tensor:
        """Return how much each node looks like the target: the p-norm of its edges, squashed."""
        weights = self.to_weights(logits) * (1 - torch.eye(len(logits)))
        norms = torch.linalg.vector_norm(weights, self.NORM_ORDER, dim=1)
        return (self.scale * norms + self.shift).sigmoid()

    @torch.inference_mode()
    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        return self.to_weights(self(match, rows, pairs).double()).numpy()


class CAPruner(LearnedPruner):
    """The paper's pruner: is each end named, and how far apart are they?"""

    def __init__(self) -> None:
        super().__init__(input_width=3)
        self._curves: Floats | None = None

    def train(self, mode: bool = True) -> "CAPruner":  # noqa: FBT001, FBT002 - torch's signature
        self._curves = None
        return super().train(mode)

    @torch.inference_mode()
    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        """Two of the three inputs are 0 or 1, so the MLP is four curves, and they are looked up."""
        if self._curves is None:
            grid = np.array([(i, j, d) for i in (0, 1) for j in (0, 1) for d in _CURVE_POINTS])
            self._curves = self.mlp(torch.from_numpy(grid).float())[:, 0].double().numpy()
        source, neighbor, distances = self.inputs(match, rows, pairs)
        places = np.add.outer(np.arange(4), _CURVE_POINTS).ravel()
        logits = np.interp(2 * source + neighbor + distances, places, self._curves)
        return self.to_weights(torch.from_numpy(logits)).numpy()

    def inputs(self, match: Match, rows: Indices, pairs: Pairs) -> list[Floats | Flags]:
        named = match.strengths[rows] > Strength.NONE
        farthest = np.maximum(pairs.distances.max(axis=1, keepdims=True), 1e-6)
        return [named[:, None], named, expit(pairs.distances / farthest)]

    def to_weights(self, logits: Tensor) -> Tensor:
        """Average both directions, in training too.

        Otherwise the loss is lowest when named nodes put their weight on unnamed ones, and then
        no target keeps its anchor.
        """
        weights = logits.sigmoid()
        return (weights + weights.T) / 2


class MstPruner(CAPruner):
    """The paper's variant that stays connected: each node first gets its spanning-tree edge."""

    def keep(self, weights: Floats, budgets: Indices) -> Flags:
        costs = np.where(np.eye(len(weights)), 0, 2 - weights)  # 0 means no edge
        root = int(weights.sum(axis=1).argmax())
        _, parents = breadth_first_order(minimum_spanning_tree(costs), root, directed=False)
        children = np.flatnonzero(parents >= 0)
        favoured = weights.copy()
        favoured[children, parents[children]] += 1
        return super().keep(favoured, budgets)


class ExtendedPruner(LearnedPruner):
    """Our pruner. It also sees how things are named and ranked, and learns from anchors."""

    def __init__(self) -> None:
        super().__init__(input_width=13)

    def share(self, budget: int, match: Match, rows: Indices, pairs: Pairs) -> Indices:
        """Move edges from the surroundings to the named objects, which have rivals to compare."""
        named = match.strengths[rows] > Strength.NONE
        rivals = np.minimum(pairs.peers.sum(axis=1), budget)
        return np.where(named, budget + rivals, (budget + 1) // 2)

    def inputs(self, match: Match, rows: Indices, pairs: Pairs) -> list[Floats | Flags]:
        strengths, orders = match.strengths[rows], match.orders[rows]
        ends = (strengths / 1.5, 2.0 * (orders == 1))
        return [
            *ends,
            *(end[:, None] for end in ends),
            2.0 * (strengths > Strength.NONE),
            2.0 * (orders == orders[:, None]),
            np.log(np.minimum(pairs.distances, 20) + 0.1),
            np.log(np.minimum(pairs.gaps, 20) + 0.05),
            2.0 * pairs.peers,
            2.0 * ~pairs.same_room,
            np.log1p(pairs.gap_ranks.T),  # 0 if j is the nearest of its label
            2.0 * (pairs.gap_ranks.T == 0),
            np.log1p(pairs.peers.sum(axis=1)),
        ]


PRUNERS: dict[PrunerName, type[Pruner]] = {
    "extended": ExtendedPruner,
    "capruner": CAPruner,
    "mst": MstPruner,
    "knn": KnnPruner,
    "rule": RulePruner,
    "none": NoPruner,
}
