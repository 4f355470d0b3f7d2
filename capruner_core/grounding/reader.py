"""Prune the graphs that searches ask for, and have the Llama read them."""

from collections.abc import Sequence
from itertools import islice

from capruner_core.graph.graph import Graph, build_graph
from capruner_core.graph.pruners import PRUNERS
from capruner_core.grounding.runtime import Runtime
from capruner_core.grounding.search import Outcome, Reading, search
from capruner_core.language.query import Query
from capruner_core.support.arrays import Indices, sigmoid, softmax


class Reader:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self.edge_budget = runtime, runtime.config.edge_budget
        self.pruner = PRUNERS[runtime.config.pruner](runtime.score_edges)

    def resolve(self, queries: Sequence[Query]) -> list[Outcome]:
        """Run every query's search, reading the graphs that they ask for together."""
        searches = [search(query) for query in queries]
        wanted = {number: next(steps) for number, steps in enumerate(searches)}
        outcomes: dict[int, Outcome] = {}
        while wanted:
            graphs = [self.prune(queries[n], rows) for n, nodes in wanted.items() for rows in nodes]
            readings = iter(self.read(graphs))
            asked, wanted = wanted, {}
            for number, nodes in asked.items():
                try:
                    wanted[number] = searches[number].send(list(islice(readings, len(nodes))))
                except StopIteration as finished:  # noqa: PERF203
                    outcomes[number] = finished.value
        return [outcomes[number] for number in range(len(queries))]

    def prune(self, query: Query, rows: Indices) -> Graph:
        return build_graph(query, rows, self.pruner, self.edge_budget)

    def read(self, graphs: Sequence[Graph]) -> list[Reading]:
        readings = []
        for graph, (target, *_, fits) in zip(graphs, self._runtime.point(graphs), strict=True):
            chances = softmax(target / self._runtime.config.temperature)
            readings.append(Reading(graph, chances[0], chances[1:], sigmoid(fits[1:])))
        return readings
