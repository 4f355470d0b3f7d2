"""What each stage minimises."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from capruner_core.graph.graph import Graph
from capruner_core.graph.pruners import CAPruner, ExtendedPruner
from capruner_core.network.answerer import Answerer
from capruner_core.network.edge_scorer import score_edges
from capruner_core.network.reasoner import Logits
from capruner_core.scene.pairs import Pairs, measure_pairs
from capruner_core.support.arrays import Flags
from capruner_training.fitting.lessons import Lesson
from capruner_training.fitting.question_sampling import QuestionLesson


def weighted_mse(scores: Tensor, targets: Tensor) -> Tensor:
    """The paper's loss: the few targets count as much as all the other nodes together."""
    return _mean((1 - scores[targets]).square()) + _mean(scores[~targets].square())


def pruner_loss(scorers: nn.ModuleDict, lessons: Sequence[Lesson]) -> Tensor:
    losses, score = [], partial(score_edges, scorers)
    paper, extended = CAPruner(score), ExtendedPruner(score)
    for lesson in lessons:
        if lesson.targets is None or not lesson.targets.any():
            continue
        pairs = measure_pairs(lesson.query.scene, lesson.rows)
        for pruner in (paper, extended):
            scorer: Any = scorers[pruner.name]
            inputs = pruner.stacked_inputs(lesson.query.match, lesson.rows, pairs)
            logits = scorer(torch.from_numpy(inputs))
            scores = scorer.node_scores(pruner.settle(logits.sigmoid()))
            losses.append(weighted_mse(scores, torch.from_numpy(lesson.targets)))
            if pruner is extended:
                losses.append(_anchor_loss(logits, lesson, pairs))
    return sum(losses, torch.zeros((), requires_grad=True)) / len(lessons)


def _anchor_loss(logits: Tensor, lesson: Lesson, pairs: Pairs) -> Tensor:
    """Ask every node to rank first the edges that would tell whether it is the target.

    Those lead to the given anchors, or else to the nearest of each named label. After them come
    a node's rivals, and then whatever is near.
    """
    named = lesson.query.match.strengths[lesson.rows] > 0
    wanted = 1.0 * (named & (pairs.gap_ranks.T == 0))
    if lesson.anchors is not None and lesson.kinds is not None:
        wanted += 2 * np.outer(lesson.kinds, lesson.anchors)
    wanted += 0.4 * pairs.peers * named + 0.3 * np.exp(-2 * pairs.gaps) * (1 + named) + 1e-6
    np.fill_diagonal(wanted, 0)
    shares = torch.from_numpy(wanted / np.maximum(wanted.sum(axis=1, keepdims=True), 1e-9))
    ranked = (logits - 1e4 * torch.eye(len(logits))).log_softmax(dim=1)
    return -(shares.float() * ranked).sum(dim=1).mean()


def reasoner_loss(logits: Logits, lessons: Sequence[Lesson], side_weight: float = 0.2) -> Tensor:
    """Return the loss summed over the lessons."""
    targets, known = _table([lesson.targets for lesson in lessons], logits.target)
    targets[:, 0] = known.any(dim=1) & (targets.sum(dim=1) == 0)  # "nothing fits"
    shares = targets / targets.sum(dim=1, keepdim=True).clamp(min=1)
    loss = -(shares * logits.target.log_softmax(dim=1)).sum()
    for predicted, flags in (
        (logits.anchor, [lesson.anchors for lesson in lessons]),
        (logits.kind, [lesson.kinds for lesson in lessons]),
        (logits.fits, [lesson.targets if lesson.is_exact else None for lesson in lessons]),
    ):
        truth, known = _table(flags, predicted)
        loss = loss + side_weight * binary_cross_entropy_with_logits(
            predicted[known], truth[known], reduction="sum"
        )
    return loss


def answerer_loss(
    answerer: Answerer, graphs: Sequence[Graph], lessons: Sequence[QuestionLesson]
) -> Tensor:
    """An answer is worded from the true count, and the count is learned from what fits."""
    recall = answerer.recall(graphs)
    own_counts = (recall.logits.fits[:, 1:] > 0).sum(dim=1).tolist()
    counts = [
        own if x.count is None else x.count for x, own in zip(lessons, own_counts, strict=True)
    ]
    wording = answerer.surprise(recall, counts, [lesson.answer for lesson in lessons])
    return wording + 0.5 * reasoner_loss(recall.logits, lessons, side_weight=1.2)


def _table(rows: Sequence[Flags | None], like: Tensor) -> tuple[Tensor, Tensor]:
    """Lay flags out as the logits are, and mark which entries are known."""
    truth, known = np.zeros(like.shape, dtype=np.float32), np.zeros(like.shape, dtype=bool)
    for row, flags in enumerate(rows):
        if flags is not None:
            truth[row, 1 : len(flags) + 1], known[row, 1 : len(flags) + 1] = flags, True
    return torch.from_numpy(truth).to(like.device), torch.from_numpy(known).to(like.device)


def _mean(values: Tensor) -> Tensor:
    return values.sum() / max(len(values), 1)
