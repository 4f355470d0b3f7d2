"""Turn probabilities into an answer. A robot drives to "found", so doubt must never end there."""

import numpy as np

from capruner_core.grounding.result import Candidate, Grounding, Relation, Status
from capruner_core.grounding.search import Outcome, Reading
from capruner_core.language.sentence import asks_for_all, needs_viewer, thing_placed_by
from capruner_core.support.arrays import Floats, Indices

MAX_CANDIDATES_LISTED = 10
SCORE_POWER = 1.5  # tuned on detected boxes


def conclude(outcome: Outcome, min_probability: float) -> Grounding:
    reading = outcome.final
    graph, scene = reading.graph, reading.graph.query.scene
    chances = _weigh_by_detection_score(reading)
    ranked = np.argsort(-chances, kind="stable")[:MAX_CANDIDATES_LISTED]
    best = ranked[0]
    # A detector's score may choose among equals, but it says nothing about which one was meant.
    confidence = min(chances[best], reading.targets[best])
    status, message, targets = _decide(outcome, graph.rows[best], confidence, min_probability)

    ids = scene.ids[graph.rows]
    neighbors = np.flatnonzero(graph.kept[best])
    neighbors = neighbors[np.argsort(-graph.weights[best, neighbors], kind="stable")]
    is_named = graph.query.match.strengths[graph.rows[neighbors]] > 0
    return Grounding(
        status=status,
        message=message,
        candidates=tuple(Candidate.of(scene, graph.rows[node], chances[node]) for node in ranked),
        targets=tuple(scene.ids[targets]),
        anchors=tuple(ids[neighbors[is_named & (reading.anchors[neighbors] > 0.5)]]),
        relations=tuple(
            Relation(ids[best], ids[j], float(graph.weights[best, j])) for j in neighbors
        ),
    )


def _decide(
    outcome: Outcome, best: int, confidence: float, min_probability: float
) -> tuple[Status, str, list[int]]:
    query = outcome.final.graph.query
    label = query.scene.labels[best]
    if len(query.match.named) == 0:
        return "not_found", "the sentence names nothing in the scene", []
    if query.viewer is None and needs_viewer(query.sentence):
        return "ambiguous", "the sentence depends on the robot's pose, which is unknown", []
    if outcome.final.nothing > 0.5:
        return "not_found", "nothing in the scene fits the description", []
    is_named_first = query.match.orders[best] == 1
    if is_named_first and (thing := thing_placed_by(query.sentence, query.match.ends[best])):
        return "not_found", f'the {label} only says where "{thing}" is, which no label matches', []
    if asks_for_all(query.sentence) and (fitting := _all_that_fit(outcome)):
        return "found", f"found {len(fitting)} that fit", fitting
    if query.match.strengths[best] == 0:
        return "ambiguous", f"the best guess is a {label}, which the sentence does not name", []
    if confidence < min_probability:
        return "ambiguous", "no object clearly fits best: see the candidates", []
    return "found", f"found the {label}", [best]


def _all_that_fit(outcome: Outcome) -> list[int]:
    rows: list[Indices] = [
        np.intersect1d(group, reading.graph.rows[reading.fits > 0.5])
        for group, reading in outcome.heats
    ]
    return sorted(np.concatenate(rows).tolist())


def _weigh_by_detection_score(reading: Reading) -> Floats:
    """Favour boxes that the detector is sure of. A score of 0, or none, means "not given"."""
    scores = np.nan_to_num(reading.graph.query.scene.scores[reading.graph.rows])
    weighted = reading.targets * np.where(scores > 0, scores, scores.max() or 1) ** SCORE_POWER
    return weighted * (1 - reading.nothing) / max(weighted.sum(), 1e-300)
