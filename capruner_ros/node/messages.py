"""From replies to ROS messages."""

from typing import Any

import numpy as np
from builtin_interfaces.msg import Time
from geometry_msgs.msg import Point, Pose, PoseStamped, Quaternion, Vector3
from std_msgs.msg import ColorRGBA, Header

from capruner_core.atlas.listing import ListedRoom
from capruner_core.grounding import result
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.poses import yaw_quaternion
from capruner_core.support.fields import Vector
from capruner_ros import msg
from capruner_ros.msg import Candidate, Referent, Relation
from capruner_ros.replies import Goal, Reply
from capruner_ros.srv import AnswerQuery, GroundQuery


def to_point(xyz: Vector) -> Point:
    return Point(x=float(xyz[0]), y=float(xyz[1]), z=float(xyz[2]))


def to_size(xyz: Vector) -> Vector3:
    return Vector3(x=float(xyz[0]), y=float(xyz[1]), z=float(xyz[2]))


def to_pose(position: Vector, yaw: float) -> Pose:
    _, _, z, w = yaw_quaternion(yaw)
    return Pose(position=to_point(position), orientation=Quaternion(z=z, w=w))


def to_time(seconds: float) -> Time:
    known = np.nan_to_num(seconds)
    return Time(sec=int(known), nanosec=int(known % 1 * 1e9))


def to_scene_object(item: SceneObject) -> msg.SceneObject:
    red, green, blue = (channel / 255 for channel in item.color or (0, 0, 0))
    return msg.SceneObject(
        id=str(item.id),
        label=item.label,
        pose=to_pose(item.center, item.yaw),
        size=to_size(item.size),
        score=item.score or 0.0,
        color=ColorRGBA(r=red, g=green, b=blue, a=float(item.color is not None)),
        room=item.room or "",
        names=list(item.names),
        description=item.description or "",
    )


def to_room(listed: ListedRoom) -> msg.Room:
    room = listed.room
    corners = [to_point((x, y, room.floor or 0)) for x, y in room.polygon]
    return msg.Room(
        name=room.name, source=listed.source, object_count=listed.objects, polygon=corners
    )


def to_response(reply: Reply, header: Header) -> GroundQuery.Response:
    response = GroundQuery.Response(
        status=reply.status,
        message=reply.message,
        latency_ms=reply.latency_ms,
        **_goal_fields(reply.goal, header),
    )
    grounding, snapshot = reply.grounding, reply.snapshot
    if grounding is None or snapshot is None:
        return response

    response.targets = _targets(snapshot, grounding, header)
    response.runners_up = [
        _candidate(snapshot, c, header)
        for c in grounding.candidates
        if c.id not in grounding.targets and c.probability >= 0.001
    ]
    if response.targets:
        response.target = response.targets[0]
    response.unchecked = list(grounding.unchecked)
    response.referents = [
        Referent(
            role=referent.role,
            phrase=referent.phrase,
            status=referent.status,
            message=referent.message,
            targets=_targets(snapshot, referent, header),
            candidates=[_candidate(snapshot, c, header) for c in referent.candidates],
            failed=referent.failed,
            **_goal_fields(goal, header),
        )
        for referent, goal in zip(grounding.referents, reply.goals, strict=True)
    ]
    response.anchors = [str(identity) for identity in grounding.anchors]
    response.relations = [
        Relation(source=str(edge.source), neighbor=str(edge.neighbor), weight=edge.weight)
        for edge in grounding.relations
    ]
    return response


def to_answer_response(reply: Reply, header: Header) -> AnswerQuery.Response:
    response = AnswerQuery.Response(
        status=reply.status, message=reply.message, latency_ms=reply.latency_ms
    )
    answer, snapshot = reply.answer, reply.snapshot
    if answer is not None and snapshot is not None:
        response.answer, response.probability = answer.text, answer.probability
        response.objects = [_candidate(snapshot, c, header) for c in answer.objects]
    return response


def _goal_fields(goal: Goal, header: Header) -> dict[str, Any]:
    if goal.pose is None:
        return {"goal_message": goal.message}
    return {"has_goal": True, "goal": PoseStamped(header=header, pose=to_pose(*goal.pose))}


def _targets(
    snapshot: Scene, answer: result.Grounding | result.Referent, header: Header
) -> list[Candidate]:
    return [_candidate(snapshot, c, header) for c in result.all_targets(snapshot, answer)]


def _candidate(snapshot: Scene, item: result.Candidate, header: Header) -> Candidate:
    seen = 0.0 if item.is_room else snapshot.last_seen[snapshot.row_of(item.id)]
    return Candidate(
        id=str(item.id),
        label=item.label,
        probability=item.probability,
        pose=PoseStamped(header=header, pose=to_pose(item.center, item.yaw)),
        size=to_size(item.size),
        room=item.room or "",
        last_seen=to_time(seen),
    )
