"""What the reasoner is told about nodes and edges. Nothing depends on the map's origin or heading.

Trained models rely on every number here: a change needs a new model format version.
"""

from dataclasses import dataclass

import numpy as np

from capruner_core.graph.features.clues import describe_clues
from capruner_core.graph.features.edges import describe_edges
from capruner_core.graph.features.nodes import describe_nodes, traits_of
from capruner_core.graph.features.sight import Sight
from capruner_core.language.query import Query
from capruner_core.scene.pairs import Pairs
from capruner_core.scene.surroundings import survey
from capruner_core.support.arrays import Flags, Floats, Indices

NODE_WIDTH = 111
EDGE_WIDTH = 77


@dataclass(frozen=True)
class Features:
    nodes: Floats  # (n, NODE_WIDTH)
    edges: Floats  # (kept edges, EDGE_WIDTH), in the row-major order of `kept`


def describe(query: Query, rows: Indices, pairs: Pairs, kept: Flags) -> Features:
    room = survey(query.scene, rows)
    sight, traits = Sight(query, rows, room), traits_of(query, rows, room)
    nodes = describe_nodes(query, rows, pairs, sight, traits) + describe_clues(query, rows, pairs)
    edges = describe_edges(query, rows, pairs, sight, traits, kept)
    return Features(np.array(nodes, dtype=np.float32).T, np.array(edges, dtype=np.float32).T)
