"""Sentence in, object out. The CLI, the node, replay and evaluation all ask through here."""

import logging
import os
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

import torch
from scipy.special import expit, softmax

from capruner_core.arrays import Floats, Indices
from capruner_core.config import PrunerName
from capruner_core.devices import NoGpuError, choose_device, fastest_dtype
from capruner_core.errors import InputError
from capruner_core.graph import Graph, build_graph
from capruner_core.grounding import Grounding
from capruner_core.model import SHIPPED_MODEL, Model
from capruner_core.query import Query
from capruner_core.reasoner import ReadText
from capruner_core.scene import Scene
from capruner_core.search import Outcome, Reading, search
from capruner_core.serving import prepare_for_serving
from capruner_core.thesaurus import Thesaurus
from capruner_core.verdict import conclude

GRAPHS_PER_PASS = 16
QUERIES_PER_BATCH = 256
MAX_PREPARED_LABELS = 1000

Request = tuple[Scene, str, Sequence[float] | None]


class Grounder:
    """Finds the object that a sentence means. Threads may share one."""

    def __init__(
        self, model: Model, device: str = "auto", dtype: torch.dtype | None = None
    ) -> None:
        self.model = model.eval()
        self._thesaurus = Thesaurus(model.config.word_encoder)
        self._lock = threading.Lock()
        try:
            self._move_to(choose_device(device), dtype)
        except (NoGpuError, torch.OutOfMemoryError) as error:
            self._fall_back_to_cpu(error)

    @classmethod
    def load(
        cls,
        model: str | os.PathLike[str] | None = None,
        *,
        device: str = "auto",
        dtype: torch.dtype | None = None,
        pruner: PrunerName | None = None,
        edge_budget: int | None = None,
    ) -> "Grounder":
        """Load a model's folder, or the shipped model. Its backbone downloads on first use."""
        chosen = {"pruner": pruner, "edge_budget": edge_budget}
        overrides = {name: value for name, value in chosen.items() if value is not None}
        folder = Path(model).expanduser() if model else SHIPPED_MODEL
        return cls(Model.load(folder, **overrides), device, dtype)

    def ground(
        self, scene: Scene, sentence: str, viewer: Sequence[float] | None = None
    ) -> Grounding:
        """Ground one sentence.

        `viewer` is the robot's (x, y, yaw), used for "me" and "my" only. A fourth number, its z,
        keeps those to its own storey.
        """
        return next(self.ground_many([(scene, sentence, viewer)]))

    def ground_many(self, requests: Iterable[Request]) -> Iterator[Grounding]:
        """Ground (scene, sentence, viewer) triples in batches. Latency is each batch's mean."""
        remaining = iter(requests)
        while batch := list(islice(remaining, QUERIES_PER_BATCH)):
            started = time.perf_counter()
            queries = [self.query(*request) for request in batch]
            results = list(map(self._conclude, self.resolve(queries)))
            latency_ms = 1e3 * (time.perf_counter() - started) / len(batch)
            yield from (replace(result, latency_ms=latency_ms) for result in results)

    def warm_up(self) -> None:
        """Compile the kernels for the usual sizes of sentence and graph now, and not in a query."""
        box = {"label": "box", "size": (1, 1, 1)}
        for objects, words in ((3, 1), (16, 2), (16, 6), (16, 10), (16, 14), (20, 6), (20, 10)):
            row = [box | {"id": number, "center": (number, 0, 0)} for number in range(objects)]
            self.ground(Scene.from_dict({"objects": row}), "box " * words)

    def prepare(self, scene: Scene) -> None:
        """Index a scene and read its labels ahead of the first query, which otherwise would."""
        for label in scene.index.labels[:MAX_PREPARED_LABELS] if len(scene) else ():
            with self._lock, torch.inference_mode():
                self.model.reasoner.text.embed_labels([label])

    def query(self, scene: Scene, sentence: str, viewer: Sequence[float] | None = None) -> Query:
        if not isinstance(scene, Scene):
            raise InputError(f"expected a Scene, not a {type(scene).__name__}: see Scene.from_dict")
        if len(scene) == 0:
            raise InputError("the scene has no objects")
        return Query.build(scene, sentence, viewer, self.model.reasoner.text.is_one_token)

    def resolve(self, queries: Sequence[Query]) -> list[Outcome]:
        """Run every query's search, reading the graphs that they ask for together."""
        searches = [search(query) for query in queries]
        wanted = {number: next(steps) for number, steps in enumerate(searches)}
        outcomes: dict[int, Outcome] = {}
        read_text = lru_cache(maxsize=2)(self.model.reasoner.text.read)  # for this call alone
        while wanted:
            graphs = [self.prune(queries[n], rows) for n, nodes in wanted.items() for rows in nodes]
            readings = iter(self.read(graphs, read_text))
            asked, wanted = wanted, {}
            for number, nodes in asked.items():
                try:
                    wanted[number] = searches[number].send(list(islice(readings, len(nodes))))
                except StopIteration as finished:  # noqa: PERF203
                    outcomes[number] = finished.value
        return [outcomes[number] for number in range(len(queries))]

    def prune(self, query: Query, rows: Indices) -> Graph:
        return build_graph(query, rows, self.model.pruner, self.model.config.edge_budget)

    def read(self, graphs: Sequence[Graph], read_text: ReadText | None = None) -> list[Reading]:
        """Run the reasoner on graphs of like size together."""
        by_size = sorted(range(len(graphs)), key=lambda number: graphs[number].token_estimate)
        readings: dict[int, Reading] = {}
        for start in range(0, len(graphs), GRAPHS_PER_PASS):
            numbers = by_size[start : start + GRAPHS_PER_PASS]
            logits = self._reason([graphs[number] for number in numbers], read_text)
            for number, row in zip(numbers, logits, strict=True):
                target, *others = row[:, : len(graphs[number].rows) + 1]
                chances = softmax(target / self.model.config.temperature)
                flags = (expit(values[1:]) for values in others)
                readings[number] = Reading(graphs[number], chances[0], chances[1:], *flags)
        return [readings[number] for number in range(len(graphs))]

    def _conclude(self, outcome: Outcome) -> Grounding:
        """Decide. Where nothing is found, see whether an unknown word means one of the labels."""
        query, threshold = outcome.final.graph.query, self.model.config.min_probability
        result = conclude(outcome, threshold)
        if result.status != "not_found" or not (swap := self._thesaurus.reword(query)):
            return result
        (outcome,) = self.resolve([query.reworded(*swap)])
        result = conclude(outcome, threshold)
        return replace(result, message=f'{result.message} (taking "{swap[0]}" to mean "{swap[1]}")')

    def _reason(self, graphs: Sequence[Graph], read_text: ReadText | None) -> Floats:
        with self._lock, torch.inference_mode():
            try:
                logits = self.model.reasoner(graphs, read_text)
            except torch.OutOfMemoryError as error:  # other nodes share the GPU
                self._fall_back_to_cpu(error)
                logits = self.model.reasoner(graphs)
        return torch.stack(logits, dim=1).cpu().double().numpy()

    def _move_to(self, device: torch.device, dtype: torch.dtype | None = None) -> None:
        self.device = device
        prepare_for_serving(self.model.reasoner, device, dtype or fastest_dtype(device))

    def _fall_back_to_cpu(self, error: Exception) -> None:
        logging.getLogger(__name__).warning("answering on the CPU: %s", error)
        self._move_to(torch.device("cpu"))
        torch.cuda.empty_cache()
