"""Questions in, answers out."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch

from capruner_core.graph.graph import Graph
from capruner_core.grounding.result import Candidate
from capruner_core.language.query import Query
from capruner_core.network.answerer import Answerer, Recall
from capruner_core.network.model import Model
from capruner_core.network.weights import load_weights
from capruner_core.questions.answer import UNKNOWN, Answer
from capruner_core.questions.question import MIN_SURROUNDINGS, Question
from capruner_core.questions.scope import beyond_boxes
from capruner_core.runtimes.serving import GRAPHS_PER_PASS, Served
from capruner_core.support.arrays import Floats, Indices
from capruner_core.support.errors import ModelError

Evidence = dict[int, float]  # for each scene row, the probability that it fits the question


class Responder:
    def __init__(
        self,
        model: Model,
        prune: Callable[[Query, Indices], Graph],
        device: str,
        dtype: torch.dtype | None,
    ) -> None:
        if model.questions_file is None:
            raise ModelError("this model was not trained on questions")
        self._answerer = Answerer(model.config).eval()
        load_weights(self._answerer, self._answerer.base, model.questions_file)
        self._served, self._prune = Served(self._answerer, device, dtype), prune
        self._min_probability = model.config.min_probability

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        return [
            answer
            for start in range(0, len(questions), GRAPHS_PER_PASS)
            for answer in self._served.run(
                partial(self._answer, questions[start : start + GRAPHS_PER_PASS])
            )
        ]

    def _answer(self, questions: Sequence[Question]) -> list[Answer]:
        graphs, surveys = zip(*map(self._survey, questions), strict=True)
        recall = self._answerer.recall(graphs)
        evidence = [
            own if surveyed is None else surveyed
            for surveyed, own in zip(surveys, _evidence(recall), strict=True)
        ]
        texts, chances = self._answerer.write(recall, [len(_fitting(each)) for each in evidence])
        return list(map(self._conclude, questions, texts, chances, evidence))

    def _survey(self, question: Question) -> tuple[Graph, Evidence | None]:
        """Return the graph to answer from. If it is the best of many, add what all of them hold."""
        query, groups = question.query, question.graphs()
        if len(groups) == 1:
            return self._prune(query, groups[0][1]), None
        subjects = set(np.concatenate([group for group, _ in groups]).tolist())
        merged: Evidence = {}
        best = (-1.0, groups[0][1])
        for start in range(0, len(groups), GRAPHS_PER_PASS):
            some = groups[start : start + GRAPHS_PER_PASS]
            recall = self._answerer.recall([self._prune(query, nodes) for _, nodes in some])
            for (group, nodes), evidence in zip(some, _evidence(recall), strict=True):
                own = evidence.keys() - (subjects - set(group.tolist()))
                merged |= {row: max(evidence[row], merged.get(row, 0)) for row in own}
                best = max(best, (max(map(evidence.__getitem__, own)), nodes), key=lambda x: x[0])
        return self._prune(query, best[1]), merged

    def _conclude(self, question: Question, text: str, chance: float, evidence: Evidence) -> Answer:
        query, doubt = question.query, question.doubt
        if not question.is_answerable:
            return Answer("unsure", UNKNOWN, 0.0, doubt)
        rests_on = _fitting(evidence)
        chance = float(chance * _certainty(text, np.array([*evidence.values()])))
        if not doubt:
            doubt = "the scene does not tell" if text in {UNKNOWN, ""} else beyond_boxes(query)
        unnamed = (query.match.strengths[rests_on] == 0).sum()
        if not doubt and text.isdigit() and query.match.named.size and unnamed >= MIN_SURROUNDINGS:
            doubt = "there may be more things than were looked at"
        if not doubt and chance < self._min_probability:
            doubt = "no answer is clearly right"
        return Answer(
            status="unsure" if doubt else "answered",
            text=text or UNKNOWN,
            probability=chance,
            message=doubt,
            objects=tuple(Candidate.of(query.scene, row, evidence[row]) for row in rests_on),
            viewer=query.viewer,
        )


def _evidence(recall: Recall) -> list[Evidence]:
    chances = recall.logits.fits[:, 1:].sigmoid().tolist()
    return [
        dict(zip(graph.rows.tolist(), row, strict=False))
        for graph, row in zip(recall.graphs, chances, strict=True)
    ]


def _fitting(evidence: Evidence) -> list[int]:
    return sorted((row for row in evidence if evidence[row] > 0.5), key=lambda row: -evidence[row])


def _certainty(text: str, chances: Floats) -> float:
    """The wording takes the count as given, so doubt about what was counted is added here."""
    if text.isdigit() and text != str((chances > 0.5).sum()):
        return 0.0
    if text.isdigit() or text in {"odd", "even"} or (text == "no" and chances.max() <= 0.5):
        return float(np.maximum(chances, 1 - chances).min())
    # An answer that rests on no object is a guess from habit.
    return float(chances.max())
