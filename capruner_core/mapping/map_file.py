"""A saved map: a JSON scene, plus its format version and its frame."""

import json
from collections.abc import Mapping
from pathlib import Path
from reprlib import repr as brief
from typing import Any, NamedTuple

from capruner_core.scene import Scene
from capruner_core.scene.map_format import FORMAT_NAME, FORMAT_VERSION, in_current_format
from capruner_core.sources.scene_files import read_scene_and_document
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming, read_document, write_atomically


class MapFile(NamedTuple):
    scene: Scene
    frame: str
    notes: Mapping[str, Any]  # what people taught it, and which rooms were found
    may_be_replaced: bool


def check_destination(path: Path) -> None:
    """Refuse a path where saving would destroy what this release cannot write again."""
    if path.suffix.lower() != ".json":
        raise InputError(f"a map is saved as JSON, so {path} must end in .json")
    if not path.exists():
        return
    with blaming(f"{path} was left as it is"):
        document = read_document(path)
        if not isinstance(document, dict) or document.get("format") != FORMAT_NAME:
            raise InputError("it is not a saved map")
        in_current_format(document)


def encode_map(scene: Scene, frame: str, notes: Mapping[str, Any] | None = None) -> bytes:
    header = {"format": FORMAT_NAME, "format_version": FORMAT_VERSION, "frame": frame}
    footer = {"notes": notes} if notes else {}
    return json.dumps(header | scene.to_dict() | footer, allow_nan=False).encode()


def save_map(scene: Scene, frame: str, path: Path) -> None:
    if len(scene) == 0:
        raise InputError("the map is empty, so nothing was saved")
    check_destination(path)
    write_atomically(path, encode_map(scene, frame))


def read_map(path: Path, frame: str | None, names: Mapping[str, str] | None = None) -> MapFile:
    """Read a saved map, or any other file that describes a scene. None accepts any frame."""
    scene, document = read_scene_and_document(path, names or {})
    with blaming(path):
        given = {} if document is None else check.mapping(document, "a map")
        own = check.name(given.get("frame", frame or "map"), "frame").lstrip("/")
        if own != (frame or own):
            raise InputError(f"it is in the frame {brief(given['frame'])}, not {frame!r}")
        is_saved = given.get("format") == FORMAT_NAME
        notes = check.mapping(given.get("notes", {}), "'notes'") if is_saved else {}
    return MapFile(scene, own, notes, is_saved and path.suffix.lower() == ".json")


def load_map(path: Path, frame: str, names: Mapping[str, str] | None = None) -> Scene:
    return read_map(path, frame, names).scene
