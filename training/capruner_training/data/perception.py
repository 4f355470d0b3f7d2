"""What real models made of a data set's objects: a classifier's labels, and short descriptions."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from capruner_core.scene import Scene
from capruner_core.support import fields as check
from capruner_core.support.files import blaming, read_document
from capruner_training.data.datasets import json_lines

ById = dict[str, str]


def read_predicted_labels(path: Path) -> dict[str, ById]:
    labels = {}
    for number, row in json_lines(path):
        with blaming(f"{path}, line {number}"):
            check.require(row, "scene_id", "predicted_labels")
        labels[row["scene_id"]] = row["predicted_labels"]
    return labels


def with_labels(scene: Scene, labels: ById) -> Scene:
    given = [labels.get(str(key), own) for key, own in zip(scene.ids, scene.labels, strict=True)]
    return replace(scene, labels=np.array(given, dtype=object))


def read_descriptions(path: Path) -> dict[tuple[str, str], list[str]]:
    """Read Chat-3D's phrases, by scene and object."""
    phrases = {}
    for number, entry in enumerate(read_document(path), 1):
        with blaming(f"{path}, entry {number}"):
            check.require(check.mapping(entry, "an entry"), "scene_id", "obj_id", "captions")
        phrases[entry["scene_id"], str(entry["obj_id"])] = entry["captions"]
    return phrases
