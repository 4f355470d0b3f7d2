"""A saved map: a JSON scene, plus its format version, its frame and when each object was seen."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from capruner_core import fields as check
from capruner_core.errors import InputError
from capruner_core.files import blaming, read_bytes, write_atomically
from capruner_core.mapping.snapshot import Snapshot
from capruner_core.sources.scene_files import read_scene_and_document

FORMAT_NAME = "capruner_map"
FORMAT_VERSION = 1


def save_map(snapshot: Snapshot, frame: str, path: Path) -> None:
    if path.suffix.lower() != ".json":
        raise InputError(f"a map is saved as JSON, so {path} must end in .json")
    if len(snapshot.scene) == 0:
        raise InputError("the map is empty, so nothing was saved")
    if path.exists() and f'"{FORMAT_NAME}"'.encode() not in read_bytes(path):
        raise InputError(f"{path} exists and is not a saved map, so it was left as it is")
    objects = [
        item.to_dict() | {"last_seen": stamp}
        for item, stamp in zip(snapshot.scene, snapshot.last_seen.tolist(), strict=True)
    ]
    header = {"format": FORMAT_NAME, "format_version": FORMAT_VERSION, "frame": frame}
    write_atomically(path, json.dumps(header | {"objects": objects}, allow_nan=False).encode())


def load_map(path: Path, frame: str, names: Mapping[str, str] | None = None) -> Snapshot:
    """Read a saved map, or any other file that describes a scene."""
    scene, document = read_scene_and_document(path, names or {})
    if document is None:
        return Snapshot(scene, np.zeros(len(scene)))
    with blaming(path):
        given = check.mapping(document, "a map")
        if "format" in given or "format_version" in given:
            check.format_version(given.get("format_version"), FORMAT_VERSION)
        if given.get("frame", frame) != frame:
            raise InputError(f"it is in the frame {given['frame']!r}, and the map's is {frame!r}")
        entries = [check.mapping(entry, "an object") for entry in given["objects"]]
        stamps = {
            str(entry["id"]): check.number(entry.get("last_seen", 0), "last_seen", 0, 2**31 - 1)
            for entry in entries
        }
    return Snapshot(scene, np.array([stamps[str(identity)] for identity in scene.ids]))
