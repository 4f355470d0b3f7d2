"""Which graphs must be read to answer a query: one for a room, a tournament for a building."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np

from capruner_core.graph.graph import Graph
from capruner_core.graph.selection import (
    GROUP_SIZE,
    check_count,
    fits_one_graph,
    local_groups,
    select_nodes,
)
from capruner_core.language.query import Query
from capruner_core.support.arrays import Floats, Indices

SURVIVORS = 3  # of each group; more than one, so that a tie in a group is still a tie at the end


@dataclass(frozen=True)
class Reading:
    """What the reasoner made of one graph. The arrays hold a probability for each node."""

    graph: Graph
    nothing: float
    targets: Floats
    fits: Floats


@dataclass(frozen=True)
class Outcome:
    final: Reading
    finalists: Indices
    heats: list[tuple[Indices, Reading]]  # every possible target is in exactly one


# Yields the nodes of the graphs that it needs read, so that many searches can share a batch.
Search = Generator[list[Indices], list[Reading], Outcome]


def first_contenders(query: Query) -> Indices:
    """All that the sentence names is shown, unless that is too much for one graph."""
    if query.contenders is None or fits_one_graph(query):
        return query.match.named
    return query.contenders


def search(query: Query) -> Search:
    contenders = first_contenders(query)
    check_count(contenders)

    heats: list[tuple[Indices, Reading]] = []
    while len(contenders) > GROUP_SIZE and not fits_one_graph(query):
        groups = local_groups(query.scene.index, contenders)
        readings = yield [select_nodes(query, group) for group in groups]
        heats = heats or list(zip(groups, readings, strict=True))
        contenders = np.sort(np.concatenate(list(map(_survivors, groups, readings))))

    (final,) = yield [select_nodes(query, contenders)]
    return Outcome(final, contenders, heats or [(contenders, final)])


def _survivors(group: Indices, reading: Reading) -> Indices:
    chances = reading.targets[np.searchsorted(reading.graph.rows, group)]
    return group[np.argsort(-chances, kind="stable")[:SURVIVORS]]
