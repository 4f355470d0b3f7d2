"""Each edit that a person can make: it is applied, put on disk, and confirmed in words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from capruner_core.atlas.atlas import Atlas
from capruner_core.atlas.keeper import Keeper, Receipt
from capruner_core.scene.poses import Pose
from capruner_core.scene.rooms import Room
from capruner_core.support.errors import InputError


class Teacher:
    def __init__(self, atlas: Atlas, keeper: Keeper, robot_pose: Callable[[], Pose | None]) -> None:
        self._atlas, self._keeper, self._robot_pose = atlas, keeper, robot_pose

    def add_object(self, entry: Mapping[str, Any]) -> tuple[str, Receipt]:
        item = self._atlas.add_object(entry)
        return str(item.id), self._keeper.store_edit(f"added the {item.label} as {item.id}")

    def edit_object(
        self, identity: str, label: str = "", names: Sequence[str] = (), forget: Sequence[str] = ()
    ) -> Receipt:
        item = self._atlas.edit_object(identity, label, names, forget)
        called = ", called " + ", ".join(f'"{name}"' for name in item.names) if item.names else ""
        return self._keeper.store_edit(f"{item.id} is labelled {item.label}{called}")

    def remove_object(self, identity: str) -> Receipt:
        item = self._atlas.remove_object(identity)
        return self._keeper.store_edit(f"removed the {item.label} {item.id}")

    def name_room(self, room: str, name: str) -> Receipt:
        """With no `room`, name the one that the robot is in."""
        room = room or self._own_room()
        return self._keeper.store_edit(f'"{room}" is now "{self._atlas.name_room(room, name)}"')

    def outline_room(self, room: Room) -> Receipt:
        self._atlas.outline_room(room)
        return self._keeper.store_edit(f'outlined "{room.name}"')

    def forget_room(self, room: str) -> Receipt:
        room = room or self._own_room()
        self._atlas.forget_room(room)
        return self._keeper.store_edit(f'forgot what was taught about "{room}"')

    def _own_room(self) -> str:
        if (pose := self._robot_pose()) is None:
            raise InputError("the robot's pose is unknown, so say which room is meant")
        return self._atlas.room_at(pose[:3, 3])
