"""Sentence in, object out. The CLI, the node, replay and evaluation all ask through here."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from capruner_core.graph.pruner_names import PrunerName
from capruner_core.grounding.lexicon import Lexicon
from capruner_core.grounding.reader import Reader
from capruner_core.grounding.referents import Task, conclude, plan
from capruner_core.grounding.result import Grounding
from capruner_core.grounding.runtime import Runtime
from capruner_core.grounding.setting import Setting, Viewer
from capruner_core.language.parse import Parse
from capruner_core.language.parsing import read_parse
from capruner_core.language.sentence import Sentence
from capruner_core.questions.answer import Answer
from capruner_core.questions.responder import Responder
from capruner_core.runtimes.loading import load_runtime, rehearse
from capruner_core.scene import Scene, SceneObject
from capruner_core.support.errors import InputError

if TYPE_CHECKING:
    import torch

QUERIES_PER_BATCH = 256
MAX_PREPARED_LABELS = 1000

Result = TypeVar("Result", Grounding, Answer)
Request = (
    tuple[Scene, str, Sequence[float] | None]
    | tuple[Scene, str, Sequence[float] | None, str | None]
)


class Grounder:
    """Finds the object that a sentence means, and answers questions. Threads may share one."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.config, self.reader = runtime, runtime.config, Reader(runtime)
        self._lexicon = Lexicon(runtime)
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
        dtype: "torch.dtype | str | None" = None,
        threads: int | None = None,
        pruner: PrunerName | None = None,
        edge_budget: int | None = None,
    ) -> "Grounder":
        """Load a shipped model by name, or a folder. Its backbone downloads on first use.

        A CPU runs it in 8 bits, on one thread unless told otherwise. A `dtype` runs it in torch.
        """
        chosen = {"pruner": pruner, "edge_budget": edge_budget}
        overrides = {name: value for name, value in chosen.items() if value is not None}
        return cls(load_runtime(model, device, dtype, threads, **overrides))

    def ground(
        self,
        scene: Scene,
        sentence: str,
        viewer: Sequence[float] | None = None,
        follows: str | None = None,
    ) -> Grounding:
        """Ground one sentence.

        `viewer` is the robot's (x, y, yaw). A fourth number, its z, keeps "me" to its own storey.
        `follows` is the earlier sentence, if this one replies to what was said of it.
        """
        return next(self.ground_many([(scene, sentence, viewer, follows)]))

    def ground_many(self, requests: Iterable[Request]) -> Iterator[Grounding]:
        """Ground tuples of `ground`'s arguments in batches. Latency is each batch's mean."""
        return _in_batches(requests, self._ground_batch)

    def answer(self, scene: Scene, question: str, viewer: Sequence[float] | None = None) -> Answer:
        """Answer one question. The first loads the Llama's upper layers.

        "Me" is where the text says ("I am facing the sink. What is on my left?"), or else `viewer`.
        """
        return next(self.answer_many([(scene, question, viewer)]))

    def answer_many(self, requests: Iterable[Request]) -> Iterator[Answer]:
        return _in_batches(requests, self._answer_batch)

    def warm_up(self) -> None:
        """Do now what the first query would otherwise wait for."""
        rehearse(self.runtime)
        row = [SceneObject(at, "box", (at, 0, 0), (1, 1, 1)) for at in range(3)]
        self.ground(Scene.from_objects(row), "the box next to the leftmost box")

    def prepare(self, scene: Scene) -> None:
        """Index a scene and read its labels ahead of the first query, which otherwise would."""
        self.runtime.read_labels(scene.index.labels[:MAX_PREPARED_LABELS] if len(scene) else ())

    def parse(self, sentences: Sequence[str], *, is_question: bool = False) -> list[Parse]:
        read = list(map(Sentence.read, sentences))
        taggings = self.runtime.tag(read)
        return [
            read_parse(*pair, is_question=is_question) for pair in zip(read, taggings, strict=True)
        ]

    def plan(self, requests: Sequence[Request]) -> list[list[Task]]:
        """Parse each sentence, and narrow its referents down by what boxes settle."""
        settings = [self._setting(request) for request in requests]
        earlier = {at: r[-1] for at, r in enumerate(requests) if len(r) > 3 and r[-1] is not None}
        before = dict(zip(earlier, self.parse(list(earlier.values())), strict=True))
        parses = self.parse([request[1] for request in requests])
        return [plan(settings[at], parse, before.get(at)) for at, parse in enumerate(parses)]

    def _ground_batch(self, requests: Sequence[Request]) -> list[Grounding]:
        plans = self.plan(requests)
        queries = [task.query() for tasks in plans for task in tasks if task.needs_llama]
        outcomes = iter(self.reader.resolve(queries))
        return [
            conclude(
                tasks,
                [next(outcomes) if t.needs_llama else None for t in tasks],
                self.reader,
                self.config,
            )
            for tasks in plans
        ]

    def _answer_batch(self, requests: Sequence[Request]) -> list[Answer]:
        settings = [self._setting(request) for request in requests]
        parses = self.parse([request[1] for request in requests], is_question=True)
        return list(map(self._responder.answer, settings, parses))

    def _setting(self, request: Request) -> Setting:
        scene, _, viewer, *_ = request
        if not isinstance(scene, Scene):
            raise InputError(f"expected a Scene, not a {type(scene).__name__}: see Scene.from_dict")
        if len(scene) == 0:
            raise InputError("the scene has no objects")
        return Setting(scene, self._lexicon, Viewer.read(viewer))


def _in_batches(
    requests: Iterable[Request], serve: Callable[[Sequence[Request]], list[Result]]
) -> Iterator[Result]:
    remaining = iter(requests)
    while batch := list(islice(remaining, QUERIES_PER_BATCH)):
        started = time.perf_counter()
        results = serve(batch)
        latency_ms = 1e3 * (time.perf_counter() - started) / len(batch)
        yield from (replace(result, latency_ms=latency_ms) for result in results)
