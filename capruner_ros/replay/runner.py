"""Feed a bag to the node's pipeline, ask each query at its time, and score the replies."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Any

from capruner_core.support.files import blaming
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay.bags import open_bag
from capruner_ros.replay.queries import TimedQuery
from capruner_ros.replay.topics import choose_topics
from capruner_ros.replies import Reply, ask, ask_together

if TYPE_CHECKING:  # making a map needs no model
    from capruner_core.grounder import Grounder

MIN_BATCH = 16  # fewer queries at one moment go one by one, and so show the node's latency
TOLERANCE = 0.5  # metres between a right answer and the expected position


def feed(
    path: Path,
    pipeline: Pipeline,
    namespace: str | None = None,
    before_message: Callable[[float], None] = lambda _: None,
) -> None:
    """Build the bag's map. `before_message` gets each message's seconds from the bag's start."""
    with open_bag(path) as bag:
        with blaming(path):
            bag.topics = choose_topics(bag.topics, pipeline.settings, namespace)
        for message in bag.messages():
            before_message(message.time - bag.start - 1e-6)
            pipeline.receive(message.topic, message.type_name, message.data, message.time)
        pipeline.advance(bag.start + bag.duration + pipeline.settings.transform_timeout)
    pipeline.find_rooms()


def replay(
    path: Path,
    queries: Sequence[TimedQuery],
    grounder: Grounder,
    pipeline: Pipeline,
    namespace: str | None = None,
) -> list[Reply]:
    """Return a reply for each query. Those timed after the bag's end see the final map."""
    due = deque(sorted(range(len(queries)), key=lambda number: queries[number].time))
    replies: dict[int, Reply] = {}

    def ask_those_before(time: float) -> None:
        numbers = []
        while due and queries[due[0]].time < time:
            numbers.append(due.popleft())
        if numbers:
            pipeline.find_rooms()
        sentences = [queries[number].sentence for number in numbers]
        if len(sentences) >= MIN_BATCH:
            replies.update(zip(numbers, ask_together(pipeline, grounder, sentences), strict=True))
        else:
            replies.update({n: ask(pipeline, grounder, queries[n].sentence) for n in numbers})

    feed(path, pipeline, namespace, ask_those_before)
    ask_those_before(math.inf)
    return [replies[number] for number in range(len(queries))]


def score(queries: Sequence[TimedQuery], replies: Sequence[Reply]) -> dict[str, Any]:
    """An answer is right only if it is "found": a robot would not move otherwise."""
    rows = [_score_one(query, reply) for query, reply in zip(queries, replies, strict=True)]
    errors = [row["position_error"] for row in rows if row["position_error"] is not None]
    return {
        "accuracy": sum(row["correct"] for row in rows) / len(rows),
        "top_candidate_accuracy": sum(row["top_candidate_correct"] for row in rows) / len(rows),
        "median_position_error": round(median(errors), 3) if errors else None,
        "median_latency_ms": round(median(row["latency_ms"] for row in rows), 2),
        "max_latency_ms": max(row["latency_ms"] for row in rows),
        "queries": rows,
    }


def _score_one(query: TimedQuery, reply: Reply) -> dict[str, Any]:
    best = next(iter(reply.grounding.candidates), None) if reply.grounding else None
    is_found, distance = reply.status == "found", None
    if query.position is None and query.id is None:
        is_best = is_right = reply.status in {"not_found", "ambiguous"}
    else:
        if best and query.position:
            distance = round(math.dist(best.center, query.position), 3)
        is_near = distance is not None and distance <= TOLERANCE
        is_best = is_near if query.position else best is not None and str(best.id) == query.id
        is_right = is_best and is_found
    shown = best if reply.status != "not_found" else None
    return {
        "time": query.time,
        "query": query.sentence,
        "status": reply.status,
        "message": reply.message,
        "id": shown and shown.id,
        "label": shown and shown.label,
        "position": shown and [round(value, 3) for value in shown.center],
        "correct": is_right,
        "top_candidate_correct": is_best,
        "position_error": distance if is_found else None,
        "latency_ms": round(reply.latency_ms, 2),
    }
