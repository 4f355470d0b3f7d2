"""A saved map: a JSON scene, plus its format version and its frame."""

import json
from collections.abc import Mapping
from pathlib import Path
from reprlib import repr as brief

from capruner_core.scene import Scene
from capruner_core.scene.map_format import FORMAT_NAME, FORMAT_VERSION, in_current_format
from capruner_core.sources.scene_files import read_scene_and_document
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming, read_document, write_atomically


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


def save_map(scene: Scene, frame: str, path: Path) -> None:
    if len(scene) == 0:
        raise InputError("the map is empty, so nothing was saved")
    check_destination(path)
    header = {"format": FORMAT_NAME, "format_version": FORMAT_VERSION, "frame": frame}
    write_atomically(path, json.dumps(header | scene.to_dict(), allow_nan=False).encode())


def load_map(path: Path, frame: str, names: Mapping[str, str] | None = None) -> Scene:
    """Read a saved map, or any other file that describes a scene."""
    scene, document = read_scene_and_document(path, names or {})
    given = {} if document is None else check.mapping(document, "a map")
    if check.name(given.get("frame", frame), "frame").lstrip("/") != frame:
        raise InputError(f"{path}: it is in the frame {brief(given['frame'])}, not {frame!r}")
    return scene
