"""The running node's map, through its services."""

from collections.abc import Sequence
from typing import Any

from capruner_core.atlas.keeper import Receipt
from capruner_core.atlas.listing import ListedRoom
from capruner_core.grounding.result import Candidate, Grounding, Referent
from capruner_core.questions.answer import Answer
from capruner_core.scene import Scene
from capruner_core.scene.poses import make_pose, yaw_of
from capruner_core.scene.rooms import Room
from capruner_core.support.errors import CaprunerError, InputError
from capruner_core.support.fields import Vector
from capruner_ros import srv
from capruner_ros.conversions import outlines, scene_objects, xyz, xyzw
from capruner_ros.names import NODE_NAME, resolve
from capruner_ros.node.client import Client
from capruner_ros.replies import Goal, Reply

DISCOVERY_SECONDS = 5.0


class NodeMap(Client):
    def __init__(self, namespace: str) -> None:
        super().__init__()
        self._namespace = namespace

    def __enter__(self) -> "NodeMap":  # noqa: PYI034 - Self needs Python 3.11
        return self

    def ground(self, sentence: str, follows: str) -> Reply:
        reply = self._call(
            srv.GroundQuery, "ground_query", query=sentence, follows=follows, dry_run=True
        )
        if reply.status in {reply.NOT_READY, reply.ERROR}:
            return Reply(reply.status, reply.message)
        grounding = Grounding(
            reply.status,
            reply.message,
            tuple(map(_candidate, [*reply.targets, *reply.runners_up])),
            tuple(target.id for target in reply.targets),
            tuple(reply.anchors),
            referents=tuple(map(_referent, reply.referents)),
            unchecked=tuple(reply.unchecked),
        )
        return Reply(
            reply.status, reply.message, None, grounding, goals=tuple(map(_goal, reply.referents))
        )

    def answer(self, question: str) -> Reply:
        reply = self._call(srv.AnswerQuery, "answer_query", query=question)
        if reply.status in {reply.NOT_READY, reply.ERROR}:
            return Reply(reply.status, reply.message)
        objects = tuple(map(_candidate, reply.objects))
        answer = Answer(reply.status, reply.answer, reply.probability, reply.message, objects)
        return Reply(reply.status, reply.message, answer=answer)

    def list_objects(
        self, label: str, room: str, near: Sequence[float], offset: int, limit: int
    ) -> tuple[Scene, int]:
        filters = {"label": label, "room": room, "near": list(map(float, near))}
        reply = self._command(
            srv.ListObjects, "list_objects", offset=offset, limit=limit, **filters
        )
        return scene_objects(reply.objects), reply.total

    def list_rooms(self, offset: int, limit: int) -> tuple[list[ListedRoom], int]:
        reply = self._command(srv.ListRooms, "list_rooms", offset=offset, limit=limit)
        known = {room.name: room for room in outlines([r for r in reply.rooms if r.polygon])}
        rooms = [
            ListedRoom(known.get(r.name) or Room(r.name), r.source, r.object_count)
            for r in reply.rooms
        ]
        return rooms, reply.total

    def name_object(self, identity: str, name: str) -> Receipt:
        reply = self._command(srv.EditObject, "edit_object", id=identity, names=[name])
        return Receipt(reply.message, reply.stored)

    def name_room(self, room: str, name: str) -> Receipt:
        reply = self._command(srv.NameRoom, "name_room", room=room, name=name)
        return Receipt(reply.message, reply.stored)

    def _command(self, kind: Any, service: str, /, **fields: object) -> Any:
        reply = self._call(kind, f"{NODE_NAME}/{service}", **fields)
        if not reply.success:
            raise InputError(reply.message)
        return reply

    def _call(self, kind: Any, service: str, /, **fields: object) -> Any:
        service = resolve(service, self._namespace)
        try:
            self.connect(kind, service, DISCOVERY_SECONDS)
            return self.call(kind, service, **fields)
        except TimeoutError as error:
            raise CaprunerError(f"{service} does not answer: is the node running?") from error


def _place(stamped: Any) -> tuple[Vector, float]:
    position = xyz(stamped.pose.position)
    return position, yaw_of(make_pose(position, xyzw(stamped.pose.orientation)))


def _candidate(message: Any) -> Candidate:
    (center, yaw), size = _place(message.pose), xyz(message.size)
    return Candidate(
        message.id, message.label, message.probability, center, size, yaw, message.room or None
    )


def _referent(message: Any) -> Referent:
    candidates = {each.id: _candidate(each) for each in (*message.candidates, *message.targets)}
    return Referent(
        message.role,
        message.phrase,
        message.status,
        message.message,
        tuple(candidates.values()),
        tuple(target.id for target in message.targets),
        message.failed,
    )


def _goal(message: Any) -> Goal:
    return Goal(_place(message.goal) if message.has_goal else None, message.goal_message)
