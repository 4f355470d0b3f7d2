"""The stages of training: what each changes, and how it learns from one batch."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

from capruner_core.graph.graph import build_graph
from capruner_core.graph.pruners import PRUNERS
from capruner_core.grounder import Grounder
from capruner_core.models.folders import PARSER_FILE, QUESTIONS_FILE
from capruner_core.network.answerer import Answerer
from capruner_core.network.edge_scorer import score_edges
from capruner_core.network.model import Model
from capruner_core.network.parser import Parser
from capruner_core.network.reasoner import Reasoner
from capruner_core.network.weights import load_weights, trained_weights
from capruner_core.runtimes.loading import serve_unsaved
from capruner_core.runtimes.torch.devices import fastest_dtype
from capruner_training.fitting.lessons import Lesson
from capruner_training.fitting.losses import answerer_loss, pruner_loss, reasoner_loss
from capruner_training.fitting.parser_lessons import ParserLessons
from capruner_training.fitting.question_sampling import QuestionSampler
from capruner_training.fitting.recipe import Recipe, Stage
from capruner_training.fitting.sampling import Sampler

CPU_PASS_SIZE = 16  # graphs in one pass: more would be mostly padding, and spill the cache

SomeReasoner = TypeVar("SomeReasoner", bound=Reasoner)


@dataclass(frozen=True)
class Course:
    name: str
    stage: Stage
    network: nn.Module
    losses: Callable[[int, int], Iterator[Tensor]]  # of a step's batch of this size, pass by pass
    begin: Callable[[], object] = lambda: None
    file: str | None = None  # for a network that is stored beside the model's own weights


def plan(recipe: Recipe, data: Path, model: Model, device: torch.device) -> list[Course]:
    """Return the recipe's stages, in the order in which they build on each other."""
    courses, teacher = [], _Teacher(recipe, data, model, device)
    if recipe.parser:
        parser = Parser(model.reasoner.text.embedding.embedding_dim)
        teacher.prepare(model.reasoner)
        lessons = ParserLessons(
            recipe.data, data, recipe.seed, model.reasoner.text, model.config.aliases
        )
        begin, losses = partial(_start_parser, parser, model), partial(lessons.losses, parser)
        courses.append(Course("parser", recipe.parser, parser, losses, begin, PARSER_FILE))
    if recipe.pruner:
        courses.append(Course("pruner", recipe.pruner, model.pruners, teacher.pruner_losses))
    if recipe.reasoner:
        teacher.prepare(model.reasoner)
        courses.append(Course("reasoner", recipe.reasoner, model.reasoner, teacher.reasoner_losses))
    if recipe.questions:
        answerer = teacher.prepare(Answerer(model.config))
        losses = partial(teacher.answerer_losses, answerer)
        begin = partial(_start_answerer, answerer, model)
        courses.append(
            Course("questions", recipe.questions, answerer, losses, begin, QUESTIONS_FILE)
        )
    return courses


def _start_parser(parser: Parser, model: Model) -> None:
    if model.parser_file is not None:
        load_weights(parser, model.reasoner.base, model.parser_file)


@torch.no_grad()
def _start_answerer(answerer: Answerer, model: Model) -> None:
    """Go on from the model's adapter for questions, or else from a copy of grounding's."""
    if model.questions_file is not None:
        load_weights(answerer, answerer.base, model.questions_file)
        return
    for name, weight in trained_weights(model.reasoner).items():
        answerer.get_parameter(name).copy_(weight)


class _Teacher:
    def __init__(self, recipe: Recipe, data: Path, model: Model, device: torch.device) -> None:
        self._recipe, self._model = recipe, model
        self._device, self._dtype = device, fastest_dtype(device)
        self._grounder = cache(self._load_grounder)
        if recipe.pruner or recipe.reasoner:
            self._sentences = Sampler(recipe.data, data, recipe.seed, model.config.aliases)
        if recipe.questions:
            self._questions = QuestionSampler(recipe.data, data, recipe.seed, self._grounder)

    def _load_grounder(self) -> Grounder:
        with torch.random.fork_rng(devices=[]):  # a resumed run comes here at another step
            return Grounder(serve_unsaved(self._model, self._device))

    def prepare(self, reasoner: SomeReasoner) -> SomeReasoner:
        reasoner.cast(self._device, self._dtype, frozen_only=True)
        for layer in reasoner.layers if self._recipe.compile else ():
            for part in (layer.mlp, layer.input_layernorm, layer.post_attention_layernorm):
                part.compile(dynamic=True)
        return reasoner

    def pruner_losses(self, step: int, size: int) -> Iterator[Tensor]:
        yield pruner_loss(self._model.pruners, self._sentences.batch(step, size))

    def reasoner_losses(self, step: int, size: int) -> Iterator[Tensor]:
        return self._in_passes(
            self._sentences.batch(step, size, self._grounder()),
            lambda graphs, lessons: reasoner_loss(self._model.reasoner(graphs), lessons),
        )

    def answerer_losses(self, answerer: Answerer, step: int, size: int) -> Iterator[Tensor]:
        return self._in_passes(self._questions.batch(step, size), partial(answerer_loss, answerer))

    def _in_passes(
        self, lessons: Sequence[Lesson], loss_of: Callable[[Any, Any], Tensor]
    ) -> Iterator[Tensor]:
        config, score = self._model.config, partial(score_edges, self._model.pruners)
        pruner, budget = PRUNERS[config.pruner](score), config.edge_budget
        graphs = [build_graph(lesson.query, lesson.rows, pruner, budget) for lesson in lessons]
        by_size = sorted(zip(graphs, lessons, strict=True), key=lambda pair: pair[0].token_estimate)
        kind, is_mixed = self._device.type, self._dtype != torch.float32
        passes = max(round(len(lessons) / CPU_PASS_SIZE), 1) if kind == "cpu" else 1
        size = math.ceil(len(lessons) / passes)
        for start in range(0, len(lessons), size):
            with torch.autocast(kind, self._dtype, enabled=is_mixed):
                loss = loss_of(*zip(*by_size[start : start + size], strict=True))
            yield loss / len(lessons)
