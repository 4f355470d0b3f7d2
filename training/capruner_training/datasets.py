"""Read scenes, ReferIt3D CSV and ScanRefer JSON as they are published."""

import json
import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from capruner_core import fields as check
from capruner_core.arrays import Indices
from capruner_core.errors import InputError
from capruner_core.fields import Vector
from capruner_core.files import blaming, format_of, read_document, read_text
from capruner_core.scene import Scene, SceneObject
from capruner_core.sentence import clean_sentence
from capruner_core.tables import read_table


@dataclass(frozen=True)
class Example:
    """A sentence and its answer, as ids in the scene."""

    scene_id: str
    scene: Scene
    sentence: str
    targets: tuple[str, ...]  # several if all fit equally well, none if nothing does
    anchors: tuple[str, ...] | None = None  # None if the data does not say
    viewer: Vector | None = None
    is_exact: bool = False  # nothing but the targets fits; people promise no such thing

    @property
    def target(self) -> SceneObject:
        return self.scene.at(int(rows_of(self.scene, self.targets)[0]))


def rows_of(scene: Scene, ids: tuple[str, ...]) -> Indices:
    return np.flatnonzero([str(identity) in ids for identity in scene.ids])


class SceneFile(Mapping[str, Scene]):
    """A file with one scene on each line. A scene is checked when it is first used."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._documents: dict[str, dict[str, Any]] = {}
        self._scenes: dict[str, Scene] = {}
        for number, line in enumerate(read_text(path).splitlines(), 1):
            if line.strip():
                with blaming(f"{path}, line {number}"):
                    document = check.mapping(_parse_json(line), "a scene")
                    check.require(document, "scene_id")
                    self._documents[str(document["scene_id"])] = document

    def in_split(self, split: str) -> list[str]:
        """Return the ids of the scenes in a split. A scene that names none is for training."""
        return [
            key for key, scene in self._documents.items() if scene.get("split", "train") == split
        ]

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
    """Read a ReferIt3D CSV (Nr3D, Sr3D) or a ScanRefer JSON file, for all scenes or only some."""
    if format_of(path) == ".json":
        columns = ("scene_id", "object_id", "description")
        document = read_document(path)
        if not isinstance(document, list):
            raise InputError(f"{path}: a ScanRefer file holds a list of descriptions")
        rows = [(f"entry {number}", entry) for number, entry in enumerate(document, 1)]
    else:
        columns = ("scan_id", "target_id", "utterance")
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
    scene_id, target, sentence = (str(row[column]) for column in columns)
    if scene_id not in scenes:
        raise InputError(f"scene {scene_id!r} is not in {scenes.path}")
    scene = scenes[scene_id]
    if target not in map(str, scene.ids):
        raise InputError(f"scene {scene_id!r} has no object {target!r}")
    anchors = tuple(re.findall(r"[^\s,\[\]'\"]+", row.get("anchor_ids", ""))) or None
    return Example(scene_id, scene, clean_sentence(sentence), (target,), anchors)


def _parse_json(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not valid JSON: {error}") from error
