"""The services that list and teach the map."""

from collections.abc import Callable
from typing import Any

from std_msgs.msg import Header

from capruner_core.atlas import listing
from capruner_core.atlas.keeper import Keeper, Receipt
from capruner_core.atlas.teacher import Teacher
from capruner_ros import srv
from capruner_ros.conversions import outlines, scene_objects
from capruner_ros.node.messages import to_room, to_scene_object, to_time
from capruner_ros.pipeline import Pipeline

Service = tuple[Any, str, Callable[[Any], Any]]


class TeachingServices:
    def __init__(self, pipeline: Pipeline, keeper: Keeper, header: Callable[[], Header]) -> None:
        self._atlas, self._header = pipeline.atlas, header
        self._teacher = Teacher(pipeline.atlas, keeper, pipeline.robot_pose)

    def listings(self) -> list[Service]:
        return [
            (srv.ListObjects, "~/list_objects", self._list_objects),
            (srv.ListRooms, "~/list_rooms", self._list_rooms),
        ]

    def edits(self) -> list[Service]:
        teacher = self._teacher
        return [
            (srv.AddObject, "~/add_object", self._add_object),
            _edit(
                srv.EditObject,
                "~/edit_object",
                lambda r: teacher.edit_object(r.id, r.label, r.names, r.forget_names),
            ),
            _edit(srv.RemoveObject, "~/remove_object", lambda r: teacher.remove_object(r.id)),
            _edit(srv.NameRoom, "~/name_room", lambda r: teacher.name_room(r.room, r.name)),
            _edit(
                srv.OutlineRoom,
                "~/outline_room",
                lambda r: teacher.outline_room(outlines([r.room])[0]),
            ),
            _edit(srv.ForgetRoom, "~/forget_room", lambda r: teacher.forget_room(r.room)),
        ]

    def _list_objects(self, request: Any) -> Any:
        page, total = listing.list_objects(
            self._atlas.snapshot(),
            request.label,
            request.room,
            tuple(request.near),
            request.offset,
            request.limit,
        )
        return srv.ListObjects.Response(
            success=True,
            header=self._header(),
            objects=list(map(to_scene_object, page)),
            last_seen=list(map(to_time, page.last_seen)),
            total=total,
        )

    def _list_rooms(self, request: Any) -> Any:
        edition = self._atlas.edition()
        page, total = listing.list_rooms(edition, request.name, request.offset, request.limit)
        return srv.ListRooms.Response(
            success=True, header=self._header(), rooms=list(map(to_room, page)), total=total
        )

    def _add_object(self, request: Any) -> Any:
        identity, request.object.id = request.object.id, request.object.id or "new"
        item = scene_objects([request.object]).at(0)
        identity, receipt = self._teacher.add_object(item.to_dict() | {"id": identity})
        return srv.AddObject.Response(id=identity, **_confirmation(receipt))


def _edit(kind: Any, name: str, act: Callable[[Any], Receipt]) -> Service:
    return kind, name, lambda request: kind.Response(**_confirmation(act(request)))


def _confirmation(receipt: Receipt) -> dict[str, object]:
    return {"success": True, "message": receipt.message, "stored": receipt.is_stored}
