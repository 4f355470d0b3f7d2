"""Sentence in, object out. The CLI, the node, replay and evaluation all ask through here."""

import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

import torch
from scipy.special import expit, softmax

from capruner_core.graph.graph import Graph, build_graph
from capruner_core.graph.pruner_names import PrunerName
from capruner_core.grounding.result import Grounding
from capruner_core.grounding.search import Outcome, Reading, search
from capruner_core.grounding.verdict import conclude
from capruner_core.language.query import Query
from capruner_core.language.sentence import clean_sentence, replace_aliases
from capruner_core.language.thesaurus import Thesaurus
from capruner_core.network.model import SHIPPED_MODEL, Model
from capruner_core.network.text_encoder import Text
from capruner_core.questions.answer import Answer
from capruner_core.questions.question import Question
from capruner_core.questions.responder import Responder
from capruner_core.runtimes.serving import GRAPHS_PER_PASS, Served
from capruner_core.scene import Scene
from capruner_core.support.arrays import Floats, Indices
from capruner_core.support.errors import InputError

QUERIES_PER_BATCH = 256
MAX_PREPARED_LABELS = 1000

Result = TypeVar("Result", Grounding, Answer)
Request = tuple[Scene, str, Sequence[float] | None]


class Grounder:
    """Finds the object that a sentence means, and answers questions. Threads may share one."""

    def __init__(
        self, model: Model, device: str = "auto", dtype: torch.dtype | None = None
    ) -> None:
        self.model = model.eval()
        self._thesaurus = Thesaurus(model.config.word_encoder)
        self._served, self._dtype = Served(model.reasoner, device, dtype), dtype
        self._responder: Responder | None = None
        self._responder_lock = threading.Lock()

    @property
    def device(self) -> torch.device:
        return self._served.device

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
        return _in_batches(requests, self._ground_batch)

    def answer(self, scene: Scene, question: str, viewer: Sequence[float] | None = None) -> Answer:
        """Answer one question. The first loads the Llama's upper layers.

        "Me" is where the text says ("I am facing the sink. What is on my left?"), or else `viewer`.
        """
        return next(self.answer_many([(scene, question, viewer)]))

    def answer_many(self, requests: Iterable[Request]) -> Iterator[Answer]:
        return _in_batches(requests, self._answer_batch)

    def warm_up(self) -> None:
        """Compile the kernels for the usual sizes of sentence and graph now, and not in a query."""
        box = {"label": "box", "size": (1, 1, 1)}
        for objects, words in ((3, 1), (16, 2), (16, 6), (16, 10), (16, 14), (20, 6), (20, 10)):
            row = [box | {"id": number, "center": (number, 0, 0)} for number in range(objects)]
            self.ground(Scene.from_dict({"objects": row}), "box " * words)

    def prepare(self, scene: Scene) -> None:
        """Index a scene and read its labels ahead of the first query, which otherwise would."""
        text = self.model.reasoner.text
        for label in text.unread(scene.index.labels[:MAX_PREPARED_LABELS] if len(scene) else ()):
            self._served.run(partial(text.embed_labels, [label]))

    def query(self, scene: Scene, sentence: str, viewer: Sequence[float] | None = None) -> Query:
        is_common = self.model.reasoner.text.is_one_token
        return Query.build(scene, self._checked(scene, sentence), viewer, is_common)

    def resolve(self, queries: Sequence[Query]) -> list[Outcome]:
        """Run every query's search, reading the graphs that they ask for together."""
        searches = [search(query) for query in queries]
        wanted = {number: next(steps) for number, steps in enumerate(searches)}
        outcomes: dict[int, Outcome] = {}
        texts: dict[object, Text] = {}  # a search may ask for several graphs of one sentence
        while wanted:
            graphs = [self.prune(queries[n], rows) for n, nodes in wanted.items() for rows in nodes]
            readings = iter(self.read(graphs, texts))
            asked, wanted = wanted, {}
            for number, nodes in asked.items():
                try:
                    wanted[number] = searches[number].send(list(islice(readings, len(nodes))))
                except StopIteration as finished:  # noqa: PERF203
                    outcomes[number] = finished.value
        return [outcomes[number] for number in range(len(queries))]

    def prune(self, query: Query, rows: Indices) -> Graph:
        return build_graph(query, rows, self.model.pruner, self.model.config.edge_budget)

    def read(
        self, graphs: Sequence[Graph], texts: dict[object, Text] | None = None
    ) -> list[Reading]:
        """Run the reasoner on graphs of like size together."""
        by_size = sorted(range(len(graphs)), key=lambda number: graphs[number].token_estimate)
        readings: dict[int, Reading] = {}
        for start in range(0, len(graphs), GRAPHS_PER_PASS):
            numbers = by_size[start : start + GRAPHS_PER_PASS]
            logits = self._served.run(partial(self._reason, [graphs[n] for n in numbers], texts))
            for number, row in zip(numbers, logits, strict=True):
                target, *others = row[:, : len(graphs[number].rows) + 1]
                chances = softmax(target / self.model.config.temperature)
                flags = (expit(values[1:]) for values in others)
                readings[number] = Reading(graphs[number], chances[0], chances[1:], *flags)
        return [readings[number] for number in range(len(graphs))]

    def _reason(self, graphs: Sequence[Graph], texts: dict[object, Text] | None) -> Floats:
        reasoner, texts = self.model.reasoner, {} if texts is None else texts
        sentences = [graph.query.sentence for graph in graphs]
        key = (self.device, *sentences)
        if key not in texts:
            texts.clear()
            texts[key] = reasoner.text.read(sentences)
        return torch.stack(reasoner(graphs, texts[key]), dim=1).cpu().double().numpy()

    def _ground_batch(self, requests: Sequence[Request]) -> list[Grounding]:
        """Where nothing is found, see whether an unknown word means one of the labels."""
        queries = [self.query(*request) for request in requests]
        threshold = self.model.config.min_probability
        results = [conclude(outcome, threshold) for outcome in self.resolve(queries)]
        swaps = {
            number: swap
            for number, result in enumerate(results)
            if result.status == "not_found" and (swap := self._thesaurus.reword(queries[number]))
        }
        outcomes = self.resolve([queries[number].reworded(*swap) for number, swap in swaps.items()])
        for (number, (word, label)), outcome in zip(swaps.items(), outcomes, strict=True):
            result = conclude(outcome, threshold)
            message = f'{result.message} (taking "{word}" to mean "{label}")'
            results[number] = replace(result, message=message)
        return results

    def _answer_batch(self, requests: Sequence[Request]) -> list[Answer]:
        is_common = self.model.reasoner.text.is_one_token
        questions = [
            Question.build(scene, self._checked(scene, text), viewer, is_common)
            for scene, text, viewer in requests
        ]
        with self._responder_lock:
            if self._responder is None:
                self._responder = Responder(self.model, self.prune, str(self.device), self._dtype)
        return self._responder.answer(questions)

    def _checked(self, scene: Scene, sentence: str) -> str:
        if not isinstance(scene, Scene):
            raise InputError(f"expected a Scene, not a {type(scene).__name__}: see Scene.from_dict")
        if len(scene) == 0:
            raise InputError("the scene has no objects")
        return replace_aliases(clean_sentence(sentence), self.model.config.aliases)


def _in_batches(
    requests: Iterable[Request], serve: Callable[[Sequence[Request]], list[Result]]
) -> Iterator[Result]:
    remaining = iter(requests)
    while batch := list(islice(remaining, QUERIES_PER_BATCH)):
        started = time.perf_counter()
        results = serve(batch)
        latency_ms = 1e3 * (time.perf_counter() - started) / len(batch)
        yield from (replace(result, latency_ms=latency_ms) for result in results)
