"""Take sentences and graphs through the network's parts, on whichever engine."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from capruner_core.graph.graph import Graph
from capruner_core.graph.pruner_names import LearnedName
from capruner_core.grounding.config import ModelConfig
from capruner_core.grounding.runtime import Runtime, Wording
from capruner_core.language.hints import hints_of
from capruner_core.language.sentence import Sentence
from capruner_core.language.tags import Tagging
from capruner_core.layout.copying import MAX_ANSWER_TOKENS, Slots, quotables
from capruner_core.layout.graphs import lay_out
from capruner_core.layout.rows import causal_mask
from capruner_core.layout.words import LABEL_TOKENS, MAX_CACHED_LABELS, Speller, Tokens
from capruner_core.models.pretrained import Backbone
from capruner_core.runtimes.engine import Attention, Engine, Memory, Stack
from capruner_core.runtimes.word_encoder import WordEncoder
from capruner_core.scene.words import spoken
from capruner_core.support.arrays import Floats, sigmoid
from capruner_core.support.errors import ModelError


@dataclass(frozen=True)
class _Text:
    """A sentence that the frozen layers have read."""

    tokens: Tokens
    states: Floats


@dataclass(frozen=True)
class _Reading:
    """A graph and its sentence at the exit layer."""

    question: Tokens
    words: Floats
    nodes: Floats
    logits: Floats  # [each kind, node]
    memory: Memory


class _Recent(threading.local):
    """The sentences that this thread parsed last. Their graphs come next."""

    def __init__(self) -> None:
        self.texts: dict[str, _Text] = {}


class ServedModel:
    """The `Runtime` of a model. It takes no lock, so a query never waits for a question."""

    def __init__(
        self,
        config: ModelConfig,
        engine: Engine,
        *,
        words_answers: bool,
        parser: Runtime | None = None,  # another model, if this one cannot parse
    ) -> None:
        self.config, self.engine, self.words_answers = config, engine, words_answers
        self._backbone, self._parser = Backbone(config), parser
        self._speller, self._recent = Speller(self._backbone), _Recent()
        self._word_encoder = WordEncoder(config, engine)
        self._label = lru_cache(MAX_CACHED_LABELS)(self._read_label)

    @property
    def device(self) -> str:
        return self.engine.device

    def is_one_token(self, word: str) -> bool:
        return self._speller.is_one_token(word)

    def read_labels(self, labels: Sequence[str]) -> None:
        for label in labels:
            self._label(spoken(label))

    def tag(self, sentences: Sequence[Sentence]) -> list[Tagging]:
        if self._parser is not None:
            return self._parser.tag(sentences)
        self._recent.texts, taggings = {}, []
        for sentence in sentences:
            tokens = self._speller.sentence(sentence.text)
            embeddings = self._backbone.embed(tokens.ids)
            text = self._recent.texts[sentence.text] = self._read(tokens, embeddings)
            inputs = text.states, embeddings, *tokens.of_words(sentence), hints_of(sentence.words)
            taggings.append(Tagging(*self.engine.run("parser", "tag", *inputs)))
        return taggings

    def score_edges(self, pruner: LearnedName, inputs: Floats) -> Floats:
        pairs = inputs.reshape(-1, inputs.shape[-1]).astype(np.float32, copy=False)
        (logits,) = self.engine.run("pruners", pruner, pairs)
        return logits.reshape(inputs.shape[:-1]).astype(float)

    def point(self, graphs: Sequence[Graph]) -> list[Floats]:
        texts = self._texts(graphs)
        return [self._reason("reasoner", g, texts[g.query.sentence]).logits for g in graphs]

    def word(self, graphs: Sequence[Graph]) -> list[Wording]:
        if not self.words_answers:
            raise ModelError("this model was not trained on questions")
        texts = self._texts(graphs)
        return [self._word(g, self._reason("answerer", g, texts[g.query.sentence])) for g in graphs]

    def embed_phrases(self, phrases: Sequence[str]) -> Floats:
        return self._word_encoder.embed(phrases)

    def _texts(self, graphs: Sequence[Graph]) -> dict[str, _Text]:
        return {
            text: self._recent.texts.get(text) or self._read(self._speller.sentence(text))
            for text in {graph.query.sentence for graph in graphs}
        }

    def _read(self, tokens: Tokens, embeddings: Floats | None = None) -> _Text:
        hidden = self._backbone.embed(tokens.ids) if embeddings is None else embeddings
        states, _ = self.engine.run_layers(
            "frozen", hidden[None], self._attend_back(tokens.positions)
        )
        return _Text(tokens, states[0])

    def _read_label(self, phrase: str) -> Floats:
        return self._read(self._speller.label(phrase)).states[LABEL_TOKENS].mean(axis=0)

    def _attend_back(self, positions: range, earlier: int = 0) -> Attention:
        cos, sin = self.engine.run("reasoner", "rotate", np.array(positions))
        rows = (np.ones((1, count), dtype=bool) for count in (len(positions), earlier))
        return Attention(cos, sin, causal_mask(*rows))

    def _reason(
        self, network: Literal["reasoner", "answerer"], graph: Graph, text: _Text
    ) -> _Reading:
        layout = lay_out([graph], [text.tokens], edges_as_tokens=self.config.edges == "tokens")
        labels = np.array([self._label(phrase) for phrase in layout.labels])
        hidden, edges = self.engine.run(network, "join", text.states, labels, *layout.inputs)
        cos, sin = self.engine.run("reasoner", "rotate", layout.positions)
        attention = Attention(cos, sin, layout.mask, edges)
        memory: Memory | None = () if network == "answerer" else None
        hidden, memory = self.engine.run_layers(network, hidden, attention, memory)
        words, nodes = hidden[:, : len(text.tokens)], hidden[:, len(text.tokens) :]
        nodes = nodes[:, : layout.nodes.total]
        (logits,) = self.engine.run(network, "score", nodes[0])
        return _Reading(text.tokens, words, nodes, logits.T.astype(float), memory)

    def _word(self, graph: Graph, reading: _Reading) -> Wording:
        """Decode greedily."""
        speller, run, (targets, *_, fits) = self._speller, self.engine.run, reading.logits
        count, first_node = int((fits[1:] > 0).sum()), len(reading.question)
        slots = Slots.of([quotables(speller, graph, reading.question, count, first_node)])
        asked = reading.words, reading.nodes, targets[None].astype(np.float32), np.array([count])
        gist, nudge, keys = run("answerer", "begin", *asked, slots.owners)

        memories: dict[Stack, Memory] = {"frozen": (), "answerer": reading.memory, "upper": ()}
        tokens, fed, probability = [*speller.answer_opening], 0, 1.0
        written = np.zeros((1, 0), dtype=int)
        while written.size < MAX_ANSWER_TOKENS:
            positions = range(1 + fed, 1 + len(tokens))  # the nodes are at 0
            hidden = self._feed(
                "frozen", self._backbone.embed(tokens[fed:])[None], positions, memories
            )
            at_exit = self._feed("answerer", hidden + nudge, positions, memories)
            at_top = self._feed("upper", at_exit, positions, memories)
            copying = keys, slots.cases(written)[:, -1], slots.tokens, slots.filled
            chance, token = run("answerer", "choose", at_exit[:, -1], at_top[:, -1], gist, *copying)
            probability *= chance.item()
            if token.item() == speller.answer_end:
                break
            fed, written = len(tokens), np.column_stack([written, token])
            tokens.append(token.item())
        else:
            probability = 0  # one that was cut short is no answer
        return Wording(speller.decode(written[0].tolist()), probability, sigmoid(fits[1:]))

    def _feed(
        self, stack: Stack, hidden: Floats, positions: range, memories: dict[Stack, Memory]
    ) -> Floats:
        memory = memories[stack]
        attention = self._attend_back(positions, memory[0][0].shape[2] if memory else 0)
        hidden, memories[stack] = self.engine.run_layers(stack, hidden, attention, memory)
        return hidden
