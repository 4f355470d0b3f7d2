"""Pruners: weigh every relation for this sentence, and keep each node's heaviest."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from capruner_core.graph.pruner_names import LearnedName, PrunerName
from capruner_core.language.matching import Match, Strength
from capruner_core.scene.pairs import Pairs
from capruner_core.support.arrays import Flags, Floats, Indices, sigmoid

EdgeScores = Callable[[LearnedName, Floats], Floats]  # runs a pruner's MLP
Weights = TypeVar("Weights", bound=Any)  # an array, or in training a tensor

_CURVE_POINTS = np.linspace(0.5, sigmoid(1), 512)


class Pruner:
    """The interface. Weights lie between 0 and 1; entry [i, j] is what i may learn from j."""

    def __init__(self, score_edges: EdgeScores) -> None:
        self._score_edges = score_edges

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
    """An MLP on each pair."""

    name: LearnedName
    input_width: int

    def inputs(self, match: Match, rows: Indices, pairs: Pairs) -> list[Floats | Flags]:
        """Return the MLP's inputs, each of which broadcasts to (n, n)."""
        raise NotImplementedError

    def stacked_inputs(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        inputs = np.broadcast_arrays(*self.inputs(match, rows, pairs))
        return np.stack(inputs, axis=-1, dtype=np.float32)

    def settle(self, weights: Weights) -> Weights:
        """Turn the MLP's weights into those that are pruned by, in training too."""
        return weights

    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        logits = self._score_edges(self.name, self.stacked_inputs(match, rows, pairs))
        return self.settle(sigmoid(logits))


class CAPruner(LearnedPruner):
    """The paper's pruner: is each end named, and how far apart are they?"""

    name, input_width = "capruner", 3

    @cached_property
    def _curves(self) -> Floats:
        grid = np.array([(i, j, d) for i in (0, 1) for j in (0, 1) for d in _CURVE_POINTS])
        return self._score_edges(self.name, grid)

    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        """Two of the three inputs are 0 or 1, so the MLP is four curves, and they are looked up."""
        source, neighbor, distances = self.inputs(match, rows, pairs)
        places = np.add.outer(np.arange(4), _CURVE_POINTS).ravel()
        logits = np.interp(2 * source + neighbor + distances, places, self._curves)
        return self.settle(sigmoid(logits))

    def inputs(self, match: Match, rows: Indices, pairs: Pairs) -> list[Floats | Flags]:
        named = match.strengths[rows] > Strength.NONE
        farthest = np.maximum(pairs.distances.max(axis=1, keepdims=True), 1e-6)
        return [named[:, None], named, sigmoid(pairs.distances / farthest)]

    def settle(self, weights: Weights) -> Weights:
        """Average both directions.

        Otherwise the loss is lowest when named nodes put their weight on unnamed ones, and then
        no target keeps its anchor.
        """
        return (weights + weights.T) / 2


class MstPruner(CAPruner):
    """The paper's variant that stays connected: each node first gets its spanning-tree edge."""

    def keep(self, weights: Floats, budgets: Indices) -> Flags:
        from scipy.sparse.csgraph import breadth_first_order, minimum_spanning_tree

        costs = np.where(np.eye(len(weights)), 0, 2 - weights)  # 0 means no edge
        root = int(weights.sum(axis=1).argmax())
        _, parents = breadth_first_order(minimum_spanning_tree(costs), root, directed=False)
        children = np.flatnonzero(parents >= 0)
        favoured = weights.copy()
        favoured[children, parents[children]] += 1
        return super().keep(favoured, budgets)


class ExtendedPruner(LearnedPruner):
    """Our pruner. It also sees how things are named and ranked, and learns from anchors."""

    name, input_width = "extended", 13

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
