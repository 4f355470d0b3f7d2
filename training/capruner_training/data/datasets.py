"""Read scenes and sentences: ReferIt3D and ScanRefer as they are published, or a site's own."""

import json
import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene, SceneObject
from capruner_core.sources.scene_files import read_scene
from capruner_core.support import fields as check
from capruner_core.support.arrays import Indices
from capruner_core.support.errors import InputError
from capruner_core.support.fields import Vector
from capruner_core.support.files import blaming, format_of, read_document, read_text
from capruner_core.support.tables import read_table

ONE_MAP = "map"
ROOM_OBJECTS = 100
MAX_ANCHORS_NAMED = 3  # by one word; "the room" is linked to all its walls
_REFERIT3D = ("scan_id", "target_id", "utterance")
_SCANREFER = ("scene_id", "object_id", "description")


@dataclass(frozen=True)
class Example:
    """A sentence and its answer, as ids in the scene."""

    scene_id: str
    scene: Scene
    sentence: str
    targets: tuple[str, ...]  # several if all fit equally well, none if nothing does
    anchors: tuple[str, ...] | None = None  # None if the data does not say
    viewer: Vector | None = None  # the robot's pose
    is_about_viewer: bool = False  # "on my left"
    role: str = "target"  # of the referent that is meant
    is_exact: bool = False  # nothing but the targets fits; people promise no such thing
    has_own_front: bool = False  # "on the sofa's left"

    @property
    def target(self) -> SceneObject:
        return self.scene.at(int(rows_of(self.scene, self.targets)[0]))


def rows_of(scene: Scene, ids: tuple[str, ...]) -> Indices:
    return np.flatnonzero([str(identity) in ids for identity in scene.ids])


class SceneFile(Mapping[str, Scene]):
    """A .jsonl file with a scene on each line, or else one map. Scenes are checked on first use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._documents: dict[str, dict[str, Any]] = {}
        self._scenes: dict[str, Scene] = {}
        self.is_one_map = format_of(path) != ".jsonl"
        if self.is_one_map:
            self._documents[ONE_MAP], self._scenes[ONE_MAP] = {}, read_scene(path, {})
            return
        for number, document in json_lines(path):
            with blaming(f"{path}, line {number}"):
                check.require(document, "scene_id")
            self._documents[str(document["scene_id"])] = document

    def split_of(self, scene_id: str) -> str:
        """A scene that names no split is for training."""
        return str(self._documents[scene_id].get("split", "train"))

    @cached_property
    def for_training(self) -> list[str]:
        return [scene_id for scene_id in self if self.split_of(scene_id) == "train"]

    def any_room(self, random: Random) -> Scene:
        """Draw a training scene, or a room's worth of one that is a whole building."""
        if not self.for_training:
            raise InputError(f"{self.path} has no training scene")
        scene = self[random.choice(self.for_training)]
        if len(scene) <= 2 * ROOM_OBJECTS:
            return scene
        middle = scene.index.points[random.randrange(len(scene))]
        return scene.take(np.sort(scene.index.tree.query(middle, ROOM_OBJECTS)[1]))

    def named(self, scene_id: str) -> Scene:
        if scene_id not in self._documents:
            raise InputError(f"scene {scene_id!r} is not in {self.path}")
        return self[scene_id]

    def __getitem__(self, scene_id: str) -> Scene:
        if scene_id not in self._scenes:
            with blaming(f"{self.path}, scene {scene_id}"):
                self._scenes[scene_id] = Scene.from_dict(self._documents[scene_id])
        return self._scenes[scene_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._documents)

    def __len__(self) -> int:
        return len(self._documents)


def read_examples(
    path: Path, scenes: SceneFile, only: Container[str] | None = None
) -> list[Example]:
    """Read ReferIt3D's CSV, ScanRefer's or Beacon3D's JSON, or `query` and `id` about one map."""
    rows: list[tuple[str, Any]]
    if scenes.is_one_map:
        columns, table = ("scene", "id", "query"), read_table(path, ("query", "id"))
        rows = [(f"line {number}", row | {"scene": ONE_MAP}) for number, row in table]
    elif format_of(path) == ".json":
        document = read_document(path)
        if not isinstance(document, list):
            raise InputError(f"{path}: a ScanRefer file holds a list of descriptions")
        is_beacon = bool(document) and isinstance(document[0], dict) and "utterance" in document[0]
        columns = _REFERIT3D if is_beacon else _SCANREFER
        rows = [(f"entry {number}", entry) for number, entry in enumerate(document, 1)]
    else:
        columns = _REFERIT3D
        rows = [(f"line {number}", row) for number, row in read_table(path, columns)]
    if not rows:
        raise InputError(f"{path} holds no sentences")

    examples = []
    for place, row in rows:
        with blaming(f"{path}, {place}"):
            given = check.mapping(row, "an entry")
            check.require(given, *columns)
            if only is None or str(given[columns[0]]) in only:
                examples.append(_example(given, columns, scenes))
    return examples


def _example(row: dict[str, Any], columns: tuple[str, ...], scenes: SceneFile) -> Example:
    scene_id, given, sentence = (row[column] for column in columns)
    scene = scenes.named(str(scene_id))
    targets = tuple(map(str, given if isinstance(given, list) else [given]))
    if missing := set(targets).difference(map(str, scene.ids)):
        where = scenes.path if scenes.is_one_map else f"scene {scene_id!r}"
        raise InputError(f"{where} has no object {min(missing)!r}")
    anchors = tuple(key for key in _anchors(row) if key not in targets) or None
    return Example(str(scene_id), scene, clean_sentence(str(sentence)), targets, anchors)


def _anchors(row: dict[str, Any]) -> list[str]:
    """Sr3D lists them, and ScanEnts3D links words to them."""
    linked = [names for _, names in row.get("entities", ()) if len(names) <= MAX_ANCHORS_NAMED]
    listed = re.findall(r"[^\s,\[\]'\"]+", row.get("anchor_ids", ""))
    return listed + [name.partition("_")[0] for names in linked for name in names]


def json_lines(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip():
            with blaming(f"{path}, line {number}"):
                try:
                    document = check.mapping(json.loads(line), "a line")
                except (json.JSONDecodeError, RecursionError) as error:
                    raise InputError(f"not valid JSON: {error}") from error
            yield number, document
