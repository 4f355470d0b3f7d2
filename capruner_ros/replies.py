"""Ask the map a question. The node and bag replay give the same replies, since both ask here."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from capruner_core.errors import InputError
from capruner_core.fields import Vector
from capruner_core.grounding import Grounding
from capruner_core.mapping.poses import yaw_of
from capruner_core.mapping.snapshot import Snapshot
from capruner_core.standoff import NoStandoffError, Robot, find_standoff
from capruner_ros.pipeline import Pipeline

if TYPE_CHECKING:  # the node must start without waiting for torch
    from capruner_core.grounder import Grounder


@dataclass(frozen=True)
class Reply:
    status: str  # the grounding's, or "not_ready" or "error"
    message: str
    snapshot: Snapshot | None = None
    grounding: Grounding | None = None
    goal: tuple[Vector, float] | None = None  # position and yaw
    goal_message: str = "there is no single target"
    latency_ms: float = 0.0


def ask(pipeline: Pipeline, grounder: Grounder, sentence: str) -> Reply:
    started = time.perf_counter()
    reply = _reply(pipeline, grounder, sentence)
    return replace(reply, latency_ms=1e3 * (time.perf_counter() - started))


def _reply(pipeline: Pipeline, grounder: Grounder, sentence: str) -> Reply:
    snapshot, pose, settings = pipeline.map.snapshot(), pipeline.robot_pose(), pipeline.settings
    if len(snapshot.scene) == 0:
        problem = pipeline.health.last_problem()
        return Reply("not_ready", "the map has no objects yet" + (problem and f" ({problem})"))
    viewer = None if pose is None else (*pose[:2, 3], yaw_of(pose), pose[2, 3])
    try:
        grounding = grounder.ground(snapshot.scene, sentence, viewer)
    except InputError as error:
        return Reply("error", str(error))

    reply = Reply(grounding.status, grounding.message, snapshot, grounding)
    if len(grounding.targets) != 1:
        return reply
    position = None if pose is None else pose[:3, 3]
    robot = Robot(
        settings.robot_radius, settings.robot_height, settings.standoff_distance, position
    )
    target = snapshot.row_of(grounding.targets[0])
    try:
        goal = find_standoff(snapshot.scene, target, robot, pipeline.grid)
    except NoStandoffError as error:
        return replace(reply, goal_message=str(error))
    return replace(reply, goal=goal, goal_message="")
