"""Ask the map a question. The node and bag replay give the same replies, since both ask here."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from capruner_core.grounding.result import Grounding, Referent, main_referent
from capruner_core.navigation.grid import Grid
from capruner_core.navigation.rooms import find_place_in_room
from capruner_core.navigation.standoff import NoStandoffError, Robot, find_standoff
from capruner_core.questions.answer import Answer
from capruner_core.scene import Scene
from capruner_core.scene.poses import Pose, yaw_of
from capruner_core.support.errors import CaprunerError
from capruner_core.support.fields import Vector
from capruner_ros.pipeline import Pipeline

if TYPE_CHECKING:  # the node must start without waiting for the model
    from capruner_core.grounder import Grounder


@dataclass(frozen=True)
class Goal:
    """Where to stand for a referent, or why there is no such place."""

    pose: tuple[Vector, float] | None = None  # position and yaw
    message: str = "there is no single target"


@dataclass(frozen=True)
class Reply:
    status: str  # the grounding's or the answer's, or "not_ready" or "error"
    message: str
    snapshot: Scene | None = None
    grounding: Grounding | None = None
    answer: Answer | None = None
    goals: tuple[Goal, ...] = ()  # one for each referent
    latency_ms: float = 0.0

    @property
    def goal(self) -> Goal:
        """That of the top-level answer: the only one that is ever published."""
        main = main_referent(self.grounding.referents if self.grounding else ())
        return Goal() if main is None else self.goals[main]


def ask(
    pipeline: Pipeline,
    grounder: Grounder,
    sentence: str,
    viewer: Sequence[float] = (),
    follows: str = "",
) -> Reply:
    return ask_together(pipeline, grounder, [sentence], viewer, follows)[0]


def ask_together(
    pipeline: Pipeline,
    grounder: Grounder,
    sentences: Sequence[str],
    viewer: Sequence[float] = (),
    follows: str = "",
) -> list[Reply]:
    """Ground sentences in one batch. Each reply's latency is the mean."""

    def reply(snapshot: Scene, pose: Pose | None) -> list[Reply]:
        view, settings = _viewer(viewer, pose), pipeline.settings
        position = None if pose is None else pose[:3, 3]
        robot = Robot(
            settings.robot_radius, settings.robot_height, settings.standoff_distance, position
        )
        goal_for = partial(_goal, snapshot, robot, pipeline.grid)
        results = grounder.ground_many(
            (snapshot, each, view, follows or None) for each in sentences
        )
        return [
            Reply(r.status, r.message, snapshot, r, goals=tuple(map(goal_for, r.referents)))
            for r in results
        ]

    replies = _on_map(pipeline, reply)
    if len(replies) < len(sentences):  # one refusal must not stand for all
        return [ask(pipeline, grounder, sentence, viewer, follows) for sentence in sentences]
    return replies


def ask_question(
    pipeline: Pipeline, grounder: Grounder, question: str, viewer: Sequence[float] = ()
) -> Reply:
    def reply(snapshot: Scene, pose: Pose | None) -> list[Reply]:
        answer = grounder.answer(snapshot, question, _viewer(viewer, pose))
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


def _viewer(given: Sequence[float], pose: Pose | None) -> tuple[float, ...] | None:
    if len(given):
        return tuple(given)
    return None if pose is None else (*pose[:2, 3], yaw_of(pose), pose[2, 3])


def _goal(snapshot: Scene, robot: Robot, grid: Grid | None, referent: Referent) -> Goal:
    if referent.role == "avoid":
        return Goal(message="it is to be avoided")
    if len(referent.targets) != 1:
        return Goal()
    target = referent.candidates[0]
    try:
        if target.is_room:
            return Goal(find_place_in_room(snapshot, target.label, robot, grid), "")
        return Goal(find_standoff(snapshot, snapshot.row_of(target.id), robot, grid), "")
    except NoStandoffError as error:
        return Goal(message=str(error))
