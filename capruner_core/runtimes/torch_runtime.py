"""Run a model with torch, on the CPU or a GPU."""

import copy
import os
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import torch

from capruner_core.graph.graph import Graph
from capruner_core.graph.pruner_names import LearnedName
from capruner_core.grounding.runtime import Wording
from capruner_core.language.sentence import Sentence
from capruner_core.language.tags import Tagging
from capruner_core.models.folders import DEFAULT_MODEL, find_model
from capruner_core.network.answerer import Answerer
from capruner_core.network.edge_scorer import score_edges
from capruner_core.network.model import PARSER_FILE, Model, load_config
from capruner_core.network.parser import Parser
from capruner_core.network.reasoner import Reasoner
from capruner_core.network.text_encoder import Text
from capruner_core.network.weights import load_weights, was_trained_on
from capruner_core.runtimes.serving import Served, release
from capruner_core.runtimes.word_encoder import WordEncoder
from capruner_core.support.arrays import Floats
from capruner_core.support.errors import ModelError

GRAPHS_PER_PASS = 16

Item = TypeVar("Item")
Result = TypeVar("Result")


class TorchRuntime:
    """It serves a copy, so the model that it is given can still be trained and saved."""

    def __init__(
        self, model: Model, device: str = "auto", dtype: torch.dtype | None = None
    ) -> None:
        self.config, self._dtype = model.config, dtype
        self._served = Served(model.reasoner, device, dtype)
        self._pruners = copy.deepcopy(model.pruners).eval()
        self._word_encoder = WordEncoder(
            self.config.word_encoder, self.config.word_encoder_revision
        )
        self._parser, self._parsing = _parser_for(model, device, dtype)
        self._questions_file = model.questions_file
        self._answerer: Served[Answerer] | None = None
        self._answerer_lock = threading.Lock()
        self._last_text: tuple[object, Text] | None = None

    @classmethod
    def load(
        cls,
        folder: str | os.PathLike[str] | None,
        device: str = "auto",
        dtype: torch.dtype | None = None,
        **overrides: object,
    ) -> "TorchRuntime":
        model = Model.load(find_model(folder), **overrides)
        runtime = cls(model, device, dtype)
        release(model.reasoner, runtime._served)
        return runtime

    @property
    def device(self) -> str:
        return str(self._served.device)

    @property
    def words_answers(self) -> bool:
        return self._questions_file is not None

    def is_one_token(self, word: str) -> bool:
        return self._served.network.text.is_one_token(word)

    def read_labels(self, labels: Sequence[str]) -> None:
        for label in self._served.network.text.unread(labels):  # a query may come in between
            self._served.run(partial(_read_label, label))

    def tag(self, sentences: Sequence[Sentence]) -> list[Tagging]:
        served = self._parsing or self._served
        return _in_passes(sentences, _length, lambda some: served.run(partial(self._tag, some)))

    def score_edges(self, pruner: LearnedName, inputs: Floats) -> Floats:
        return score_edges(self._pruners, pruner, inputs)

    def point(self, graphs: Sequence[Graph]) -> list[Floats]:
        return _in_passes(graphs, _size, lambda some: self._served.run(partial(self._point, some)))

    def word(self, graphs: Sequence[Graph]) -> list[Wording]:
        served = self._served_answerer()
        return _in_passes(graphs, _size, lambda some: served.run(partial(_word, some)))

    def embed_phrases(self, phrases: Sequence[str]) -> Floats:
        return self._word_encoder.embed(phrases)

    def _tag(self, sentences: Sequence[Sentence], reasoner: Reasoner) -> list[Tagging]:
        self._last_text = None  # a query begins
        text = self._text([sentence.text for sentence in sentences], reasoner)
        return self._parser.tag(sentences, reasoner.text.word_states(text, sentences))

    def _point(self, graphs: Sequence[Graph], reasoner: Reasoner) -> list[Floats]:
        text = self._text([graph.query.sentence for graph in graphs], reasoner)
        logits = torch.stack(reasoner(graphs, text), dim=1).cpu().double().numpy()
        return [row[:, : len(graph.rows) + 1] for row, graph in zip(logits, graphs, strict=True)]

    def _text(self, sentences: list[str], reasoner: Reasoner) -> Text:
        """The steps of one query all ask for the same sentence."""
        key = (reasoner, reasoner.loudness.device, *sentences)
        if self._last_text is None or self._last_text[0] != key:
            self._last_text = key, reasoner.text.read(sentences)
        return self._last_text[1]

    def _served_answerer(self) -> Served[Answerer]:
        if self._questions_file is None:
            raise ModelError("this model was not trained on questions")
        with self._answerer_lock:
            if self._answerer is None:
                answerer = Answerer(self.config)
                load_weights(answerer, answerer.base, self._questions_file)
                self._answerer = Served(answerer, self.device, self._dtype)
                release(answerer, self._answerer)
            return self._answerer


def _parser_for(
    model: Model, device: str, dtype: torch.dtype | None
) -> tuple[Parser, Served[Reasoner] | None]:
    """A model with no parser uses the shipped one; and its frozen layers too, if they differ."""
    parser_file, served = model.parser_file or DEFAULT_MODEL / PARSER_FILE, None
    if model.parser_file is None:
        is_same_depth = model.config.join_layer == load_config(DEFAULT_MODEL).join_layer
        if not (is_same_depth and was_trained_on(model.reasoner.base, parser_file)):
            model = Model.load(DEFAULT_MODEL)
            served = Served(model.reasoner, device, dtype)
    parser = Parser(model.reasoner.text.embedding.embedding_dim)
    load_weights(parser, model.reasoner.base, parser_file)
    return parser.eval(), served


def _length(sentence: Sentence) -> float:
    return len(sentence.text)


def _read_label(label: str, reasoner: Reasoner) -> None:
    reasoner.text.embed_labels([label])


def _word(graphs: Sequence[Graph], answerer: Answerer) -> list[Wording]:
    recall = answerer.recall(graphs)
    fits = recall.logits.fits[:, 1:].sigmoid().cpu().double().numpy()
    texts, chances = answerer.write(recall, (fits > 0.5).sum(axis=1).tolist())
    return [
        Wording(text, float(chance), row[: len(graph.rows)])
        for text, chance, row, graph in zip(texts, chances, fits, graphs, strict=True)
    ]


def _size(graph: Graph) -> float:
    return graph.token_estimate


def _in_passes(
    items: Sequence[Item], size: Callable[[Item], float], run: Callable[[list[Item]], list[Result]]
) -> list[Result]:
    """Run items of like size together, so that little is padding."""
    by_size = sorted(range(len(items)), key=lambda number: size(items[number]))
    results: dict[int, Result] = {}
    for start in range(0, len(items), GRAPHS_PER_PASS):
        numbers = by_size[start : start + GRAPHS_PER_PASS]
        results.update(zip(numbers, run([items[number] for number in numbers]), strict=True))
    return [results[number] for number in range(len(items))]
