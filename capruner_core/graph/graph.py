"""From a query to the pruned graph that the reasoner reads. Training and serving both come here."""

from dataclasses import dataclass

import numpy as np

from capruner_core.graph.features import Features, describe
from capruner_core.graph.pruners import Pruner
from capruner_core.language.query import Query
from capruner_core.scene.pairs import Pairs, measure_pairs
from capruner_core.support.arrays import Flags, Floats, Indices


@dataclass(frozen=True)
class Graph:
    query: Query
    rows: Indices  # each node's row in the scene
    weights: Floats  # the pruner's, for every pair of nodes
    kept: Flags
    features: Features  # of the nodes, and of the edges in `visible`

    @property
    def visible(self) -> Flags:
        """What each node attends to: its kept neighbours and itself."""
        return _with_self(self.kept)

    @property
    def token_estimate(self) -> float:
        return len(self.rows) + len(self.query.sentence) / 5


def prune_edges(
    query: Query, rows: Indices, pruner: Pruner, edge_budget: int
) -> tuple[Pairs, Floats, Flags]:
    """Return every pair's geometry and weight, and whether it is kept."""
    pairs = measure_pairs(query.scene, rows)
    weights = pruner.weigh(query.match, rows, pairs)
    return pairs, weights, pruner.keep(weights, pruner.share(edge_budget, query.match, rows, pairs))


def build_graph(query: Query, rows: Indices, pruner: Pruner, edge_budget: int) -> Graph:
    pairs, weights, kept = prune_edges(query, rows, pruner, edge_budget)
    return Graph(query, rows, weights, kept, describe(query, rows, pairs, _with_self(kept)))


def _with_self(kept: Flags) -> Flags:
    return kept | np.eye(len(kept), dtype=bool)
