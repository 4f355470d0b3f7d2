"""Pruned graphs and their sentences as the reasoner's inputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from capruner_core.graph.graph import Graph
from capruner_core.layout.rows import Rows, graph_mask
from capruner_core.layout.words import Tokens
from capruner_core.scene.words import spoken
from capruner_core.support.arrays import Flags, Floats, Indices


class GraphInputs(NamedTuple):
    """Arrays, or the same as tensors. Each graph's first node stands for "nothing fits"."""

    is_word: Any  # (words, 1): neither a start token nor padding
    windows: Any  # (nodes, window): the words around each node's name
    owners: Any  # each node's graph
    is_nothing: Any  # (nodes, 1)
    nodes: Any  # their features
    edges: Any  # the features of those that are kept
    sources: Any  # each edge's nodes
    neighbors: Any
    places: Any  # each edge's place in a flattened (batch, nodes, nodes)
    order: Any  # where edges are tokens: each token's place among all nodes and then all edges


@dataclass(frozen=True)
class GraphLayout:
    inputs: GraphInputs
    labels: list[str]  # one for each node
    words: Rows
    nodes: Rows
    tokens: Rows  # the nodes, and any edge tokens after them
    both: Rows  # the words and then those tokens
    positions: Indices
    mask: Floats


def lay_out(
    graphs: Sequence[Graph], sentences: Sequence[Tokens], *, edges_as_tokens: bool
) -> GraphLayout:
    words, nodes = Rows([*map(len, sentences)]), Rows([len(graph.rows) + 1 for graph in graphs])
    owners = np.repeat(np.arange(len(graphs)), [len(graph.rows) for graph in graphs])
    objects = np.arange(len(owners)) + owners + 1

    def for_nodes(of_objects: Sequence[Any]) -> Any:
        values = np.concatenate(of_objects)
        laid_out = np.zeros((nodes.total, *values.shape[1:]), dtype=values.dtype)
        laid_out[objects] = values
        return laid_out

    links = np.zeros((*nodes.filled.shape, nodes.filled.shape[1]), dtype=bool)
    for table, graph in zip(links, graphs, strict=True):
        table[1 : len(graph.rows) + 1, 1 : len(graph.rows) + 1] = graph.visible
    places, (edge_owners, *ends) = np.flatnonzero(links), np.nonzero(links)
    sources, neighbors = nodes.starts[edge_owners] + ends
    links[:, 0] = nodes.filled  # "nothing fits" may look at every object
    tokens = nodes
    order: Indices = np.arange(nodes.total)
    if edges_as_tokens:
        tokens, order, links = _with_edge_tokens(nodes, edge_owners, sources, neighbors)

    positions = np.zeros(words.total + tokens.total, dtype=int)  # so nodes' order cannot matter
    is_word, is_nothing = np.zeros((words.total, 1), np.float32), np.zeros((nodes.total, 1), bool)
    is_nothing[nodes.starts], windows = True, []
    for start, sentence, graph in zip(words.starts, sentences, graphs, strict=True):
        positions[start : start + len(sentence)] = sentence.positions
        is_word[start + 1 : start + len(sentence)] = 1
        windows.append(start + sentence.windows(graph.query.match.ends[graph.rows]))
    inputs = GraphInputs(
        is_word=is_word,
        windows=for_nodes(windows),
        owners=for_nodes([owners]),
        is_nothing=is_nothing,
        nodes=for_nodes([graph.features.nodes for graph in graphs]),
        edges=np.concatenate([graph.features.edges for graph in graphs]),
        sources=sources,
        neighbors=neighbors,
        places=places,
        order=order,
    )
    names = [spoken(label) for graph in graphs for label in graph.query.scene.labels[graph.rows]]
    labels = [names[number] for number in for_nodes([np.arange(len(names))])]
    both = Rows(words.lengths, tokens.lengths)
    mask = graph_mask(both.filled, links)
    return GraphLayout(inputs, labels, words, nodes, tokens, both, positions, mask)


def _with_edge_tokens(
    nodes: Rows, owners: Indices, sources: Indices, neighbors: Indices
) -> tuple[Rows, Indices, Flags]:
    """Put each graph's edges after its nodes. A token attends to all nodes and to its own edges."""
    runs = []
    for number, (start, count) in enumerate(zip(nodes.starts, nodes.lengths, strict=True)):
        edges = np.flatnonzero((owners == number) & (sources != neighbors))
        runs.append(np.r_[start : start + count, nodes.total + edges])
    rows = Rows([len(run) for run in runs])
    order = np.pad(np.concatenate(runs), (0, rows.total - sum(rows.lengths)))
    padded = order[rows.sources]
    its_node = np.r_[: nodes.total, sources][padded]
    links = (padded < nodes.total)[:, None] | (its_node[..., None] == its_node[:, None])
    return rows, order, links & rows.filled[:, None]
