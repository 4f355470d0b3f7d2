"""Ask the map a question. The node and bag replay give the same replies, since both ask here."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from capruner_core.grounding.result import Grounding
from capruner_core.navigation.standoff import NoStandoffError, Robot, find_standoff
from capruner_core.questions.answer import Answer
from capruner_core.scene import Scene
from capruner_core.scene.poses import Pose, yaw_of
from capruner_core.support.errors import CaprunerError
from capruner_core.support.fields import Vector
from capruner_ros.pipeline import Pipeline

if TYPE_CHECKING:  # the node must start without waiting for torch
    from capruner_core.grounder import Grounder


@dataclass(frozen=True)
class Reply:
    status: str  # the grounding's or the answer's, or "not_ready" or "error"
    message: str
    snapshot: Scene | None = None
    grounding: Grounding | None = None
    answer: Answer | None = None
    goal: tuple[Vector, float] | None = None  # position and yaw
    goal_message: str = "there is no single target"
    latency_ms: float = 0.0


def ask(pipeline: Pipeline, grounder: Grounder, sentence: str) -> Reply:
    return ask_together(pipeline, grounder, [sentence])[0]


def ask_together(pipeline: Pipeline, grounder: Grounder, sentences: Sequence[str]) -> list[Reply]:
    """Ground sentences in one batch. Each reply's latency is the mean."""

    def reply(snapshot: Scene, pose: Pose | None) -> list[Reply]:
        results = grounder.ground_many((snapshot, each, _viewer(pose)) for each in sentences)
        replies = (Reply(result.status, result.message, snapshot, result) for result in results)
        return [_with_goal(each, pipeline, pose) for each in replies]

    replies = _on_map(pipeline, reply)
    if len(replies) < len(sentences):  # one refusal must not stand for all
        return [ask(pipeline, grounder, sentence) for sentence in sentences]
    return replies


def ask_question(pipeline: Pipeline, grounder: Grounder, question: str) -> Reply:
    def reply(snapshot: Scene, pose: Pose | None) -> list[Reply]:
        answer = grounder.answer(snapshot, question, _viewer(pose))
        return [Reply(answer.status, answer.message, snapshot, answer=answer)]

    return _on_map(pipeline, reply)[0]


def _on_map(pipeline: Pipeline, reply: Callable[[Scene, Pose | None], list[Reply]]) -> list[Reply]:
    """Return the timed replies about the map as it is now, or one that says why there are none."""
    started, snapshot = time.perf_counter(), pipeline.scene()
    if len(snapshot) == 0:
        problem = pipeline.health.last_problem()
        return [Reply("not_ready", "the map has no objects yet" + (problem and f" ({problem})"))]
    try:
        replies = reply(snapshot, pipeline.robot_pose())
    except CaprunerError as error:
        return [Reply("error", str(error))]
    latency_ms = 1e3 * (time.perf_counter() - started) / len(replies)
    return [replace(each, latency_ms=latency_ms) for each in replies]


def _viewer(pose: Pose | None) -> tuple[float, ...] | None:
    return None if pose is None else (*pose[:2, 3], yaw_of(pose), pose[2, 3])


def _with_goal(reply: Reply, pipeline: Pipeline, pose: Pose | None) -> Reply:
    snapshot, grounding, settings = reply.snapshot, reply.grounding, pipeline.settings
    if snapshot is None or grounding is None or len(grounding.targets) != 1:
        return reply
    position = None if pose is None else pose[:3, 3]
    robot = Robot(
        settings.robot_radius, settings.robot_height, settings.standoff_distance, position
    )
    target = snapshot.row_of(grounding.targets[0])
    try:
        goal = find_standoff(snapshot, target, robot, pipeline.grid)
    except NoStandoffError as error:
        return replace(reply, goal_message=str(error))
    return replace(reply, goal=goal, goal_message="")
