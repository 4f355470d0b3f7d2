"""From replies to ROS messages."""

from builtin_interfaces.msg import Time
from geometry_msgs.msg import Point, Pose, PoseStamped, Quaternion, Vector3
from std_msgs.msg import Header

from capruner_core.scene import ObjectId, Scene
from capruner_core.scene.poses import yaw_quaternion
from capruner_core.support.fields import Vector
from capruner_ros.msg import Candidate, Relation
from capruner_ros.replies import Reply
from capruner_ros.srv import AnswerQuery, GroundQuery


def to_point(xyz: Vector) -> Point:
    return Point(x=float(xyz[0]), y=float(xyz[1]), z=float(xyz[2]))


def to_size(xyz: Vector) -> Vector3:
    return Vector3(x=float(xyz[0]), y=float(xyz[1]), z=float(xyz[2]))


def to_pose(position: Vector, yaw: float) -> Pose:
    _, _, z, w = yaw_quaternion(yaw)
    return Pose(position=to_point(position), orientation=Quaternion(z=z, w=w))


def to_response(reply: Reply, header: Header) -> GroundQuery.Response:
    response = GroundQuery.Response(
        status=reply.status,
        message=reply.message,
        goal_message=reply.goal_message,
        latency_ms=reply.latency_ms,
    )
    grounding, snapshot = reply.grounding, reply.snapshot
    if grounding is None or snapshot is None:
        return response

    chances = {candidate.id: candidate.probability for candidate in grounding.candidates}
    targets = sorted(grounding.targets, key=lambda identity: -chances.get(identity, 0))
    others = [key for key, chance in chances.items() if key not in targets and chance >= 0.001]
    response.targets, response.runners_up = (
        [_candidate(snapshot, key, chances.get(key, 0.0), header) for key in keys]
        for keys in (targets, others)
    )
    if targets:
        response.target = response.targets[0]
    response.anchors = [str(identity) for identity in grounding.anchors]
    response.relations = [
        Relation(source=str(edge.source), neighbor=str(edge.neighbor), weight=edge.weight)
        for edge in grounding.relations
    ]
    if reply.goal is not None:
        response.has_goal, response.goal = (
            True,
            PoseStamped(header=header, pose=to_pose(*reply.goal)),
        )
    return response


def to_answer_response(reply: Reply, header: Header) -> AnswerQuery.Response:
    response = AnswerQuery.Response(
        status=reply.status, message=reply.message, latency_ms=reply.latency_ms
    )
    answer, snapshot = reply.answer, reply.snapshot
    if answer is not None and snapshot is not None:
        response.answer, response.probability = answer.text, answer.probability
        response.objects = [
            _candidate(snapshot, c.id, c.probability, header) for c in answer.objects
        ]
    return response


def _candidate(
    snapshot: Scene, identity: ObjectId, probability: float, header: Header
) -> Candidate:
    item = snapshot.at(snapshot.row_of(identity))
    seen = max(item.last_seen or 0.0, 0.0)
    return Candidate(
        id=str(item.id),
        label=item.label,
        probability=probability,
        pose=PoseStamped(header=header, pose=to_pose(item.center, item.yaw)),
        size=to_size(item.size),
        room=item.room or "",
        last_seen=Time(sec=int(seen), nanosec=int(seen % 1 * 1e9)),
    )
