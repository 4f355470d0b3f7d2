"""A scene file, served by the node's own code but without ROS."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from capruner_core.atlas import listing
from capruner_core.atlas.keeper import Keeper, Receipt
from capruner_core.atlas.teacher import Teacher
from capruner_core.scene import Scene
from capruner_core.sources.labels import read_labels
from capruner_ros import replies
from capruner_ros.pipeline import Pipeline
from capruner_ros.settings import NodeSettings

if TYPE_CHECKING:  # a client must not wait for the model to learn what the tools are
    from capruner_core.grounder import Grounder


class FileMap:
    def __init__(self, path: Path, labels: Path | None, load: Callable[[], Grounder]) -> None:
        self._pipeline, self._grounder = Pipeline(NodeSettings()), cache(load)
        self._atlas = atlas = self._pipeline.atlas
        keeper = Keeper(atlas, None, path.absolute())
        keeper.load(names=read_labels(labels) if labels else None)
        self._teacher = Teacher(atlas, keeper, self._pipeline.robot_pose)

    def ground(self, sentence: str, follows: str) -> replies.Reply:
        return replies.ask(self._pipeline, self._grounder(), sentence, follows=follows)

    def answer(self, question: str) -> replies.Reply:
        return replies.ask_question(self._pipeline, self._grounder(), question)

    def list_objects(
        self, label: str, room: str, near: Sequence[float], offset: int, limit: int
    ) -> tuple[Scene, int]:
        return listing.list_objects(self._atlas.snapshot(), label, room, near, offset, limit)

    def list_rooms(self, offset: int, limit: int) -> tuple[list[listing.ListedRoom], int]:
        return listing.list_rooms(self._atlas.edition(), "", offset, limit)

    def name_object(self, identity: str, name: str) -> Receipt:
        return self._teacher.edit_object(identity, names=[name])

    def name_room(self, room: str, name: str) -> Receipt:
        return self._teacher.name_room(room, name)
