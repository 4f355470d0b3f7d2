"""What the tools need of a map, be it in a file or in the node."""

from collections.abc import Sequence
from typing import Protocol

from capruner_core.atlas.keeper import Receipt
from capruner_core.atlas.listing import ListedRoom
from capruner_core.scene import Scene
from capruner_ros.replies import Reply


class ServedMap(Protocol):
    def ground(self, sentence: str, follows: str) -> Reply: ...

    def answer(self, question: str) -> Reply: ...

    def list_objects(
        self, label: str, room: str, near: Sequence[float], offset: int, limit: int
    ) -> tuple[Scene, int]: ...

    def list_rooms(self, offset: int, limit: int) -> tuple[list[ListedRoom], int]: ...

    def name_object(self, identity: str, name: str) -> Receipt: ...

    def name_room(self, room: str, name: str) -> Receipt: ...
