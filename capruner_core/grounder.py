"""Sentence in, object out. The CLI, the node, replay and evaluation all ask through here."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

import torch

from capruner_core.graph.pruner_names import PrunerName
from capruner_core.grounding.reader import Reader
from capruner_core.grounding.result import Grounding
from capruner_core.grounding.runtime import Runtime
from capruner_core.grounding.thesaurus import Thesaurus
from capruner_core.grounding.verdict import conclude
from capruner_core.language.query import Query
from capruner_core.language.sentence import clean_sentence, replace_aliases
from capruner_core.questions.answer import Answer
from capruner_core.questions.question import Question
from capruner_core.questions.responder import Responder
from capruner_core.runtimes.torch_runtime import TorchRuntime
from capruner_core.scene import Scene
from capruner_core.support.errors import InputError

QUERIES_PER_BATCH = 256
MAX_PREPARED_LABELS = 1000

Result = TypeVar("Result", Grounding, Answer)
Request = tuple[Scene, str, Sequence[float] | None]


class Grounder:
    """Finds the object that a sentence means, and answers questions. Threads may share one."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.config, self.reader = runtime, runtime.config, Reader(runtime)
        self._thesaurus = Thesaurus(runtime)
        self._responder = Responder(runtime, self.reader.prune)

    @property
    def device(self) -> str:
        return self.runtime.device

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
        return cls(TorchRuntime.load(model, device, dtype, **overrides))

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
        self.runtime.read_labels(scene.index.labels[:MAX_PREPARED_LABELS] if len(scene) else ())

    def query(self, scene: Scene, sentence: str, viewer: Sequence[float] | None = None) -> Query:
        is_common = self.runtime.is_one_token
        return Query.build(scene, self._checked(scene, sentence), viewer, is_common)

    def _ground_batch(self, requests: Sequence[Request]) -> list[Grounding]:
        """Where nothing is found, see whether an unknown word means one of the labels."""
        queries = [self.query(*request) for request in requests]
        threshold = self.config.min_probability
        results = [conclude(outcome, threshold) for outcome in self.reader.resolve(queries)]
        swaps = {
            number: swap
            for number, result in enumerate(results)
            if result.status == "not_found" and (swap := self._thesaurus.reword(queries[number]))
        }
        outcomes = self.reader.resolve(
            [queries[number].reworded(*swap) for number, swap in swaps.items()]
        )
        for (number, (word, label)), outcome in zip(swaps.items(), outcomes, strict=True):
            result = conclude(outcome, threshold)
            message = f'{result.message} (taking "{word}" to mean "{label}")'
            results[number] = replace(result, message=message)
        return results

    def _answer_batch(self, requests: Sequence[Request]) -> list[Answer]:
        is_common = self.runtime.is_one_token
        questions = [
            Question.build(scene, self._checked(scene, text), viewer, is_common)
            for scene, text, viewer in requests
        ]
        return self._responder.answer(questions)

    def _checked(self, scene: Scene, sentence: str) -> str:
        if not isinstance(scene, Scene):
            raise InputError(f"expected a Scene, not a {type(scene).__name__}: see Scene.from_dict")
        if len(scene) == 0:
            raise InputError("the scene has no objects")
        return replace_aliases(clean_sentence(sentence), self.config.aliases)


def _in_batches(
    requests: Iterable[Request], serve: Callable[[Sequence[Request]], list[Result]]
) -> Iterator[Result]:
    remaining = iter(requests)
    while batch := list(islice(remaining, QUERIES_PER_BATCH)):
        started = time.perf_counter()
        results = serve(batch)
        latency_ms = 1e3 * (time.perf_counter() - started) / len(batch)
        yield from (replace(result, latency_ms=latency_ms) for result in results)
