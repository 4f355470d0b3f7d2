"""Keep an atlas in its file, and never lose what the file held."""

import os
import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from capruner_core.atlas.atlas import Atlas, Edition
from capruner_core.mapping.map_file import check_destination, encode_map, read_map
from capruner_core.support.errors import CaprunerError, InputError
from capruner_core.support.files import blaming, copy_aside, write_atomically
from capruner_core.support.worker import Run, run_here

QUICKLY_ENCODED = 1000  # objects


@dataclass(frozen=True)
class Receipt:
    message: str
    is_stored: bool


class Keeper:
    """`home` is the map's own file. With no `frame`, it takes that of the file that it loads.

    `run` does the slow part of the saves that someone waits for.
    """

    def __init__(
        self, atlas: Atlas, frame: str | None, home: Path | None, run: Run = run_here
    ) -> None:
        self._atlas, self._frame, self.home, self._run = atlas, frame, home, run
        self.may_write_home = home is not None  # it is no hand-written scene, or the like
        self._lock = threading.RLock()
        self._saved: Edition | None = None  # what the home file holds
        self._version: tuple[int, int] | None = None  # of that file, when this map was last in it
        self._changes = 0

    def load(self, path: Path | None = None, names: Mapping[str, str] | None = None) -> str:
        path = self._path(path)
        with self._lock:
            version, file = _version_of(path), read_map(path, self._frame, names)
            with blaming(path):
                self._atlas.reset(file.scene, file.notes)
            self._frame = file.frame
            if self._is_home(path):
                self.may_write_home = file.may_be_replaced
            self._note(version if self._is_home(path) and file.may_be_replaced else None)
        return f"loaded {len(file.scene)} objects from {path}"

    def clear(self) -> str:
        with self._lock:
            self._atlas.reset()
            self._note(None)
        return "the map is empty"

    def save(self, path: Path | None = None) -> str:
        path = self._path(path)
        with self._lock:
            edition = self._atlas.edition()
            if _is_blank(edition):
                raise InputError("the map is empty, so nothing was saved")
            self._write(path, edition, self._encode(edition, path, self._run))
        return f"saved {len(edition.scene)} objects to {path}"

    def store_edit(self, done: str) -> Receipt:
        """Put the map on disk now, and say whether that worked."""
        if self.home is None or not self.may_write_home:
            why = f"{self.home} is not a saved map" if self.home else "no map_file is set"
            return Receipt(f"{done}; nothing was stored, since {why}", is_stored=False)
        try:
            with self._lock:
                edition = self._atlas.edition()
                content = self._encode(edition, self.home, self._run)
                aside = self._write_home(self.home, edition, content)
        except CaprunerError as error:
            return Receipt(f"{done}; nothing was stored: {error}", is_stored=False)
        return Receipt(f"{done}; stored in {self.home}{aside}", is_stored=True)

    def save_changes(self, run: Run = run_here) -> str:
        """Save the map if it has changed. Return a note if the file held another map."""
        with self._lock:
            edition, changes = self._atlas.edition(), self._changes
        if self.home is None or edition is self._saved or _is_blank(edition):
            return ""
        content = self._encode(edition, self.home, run)
        with self._lock:  # an edit may have overtaken this save
            is_current = changes == self._changes
            aside = self._write_home(self.home, edition, content) if is_current else ""
        return aside and f"saved the map to {self.home}{aside}"

    def _encode(self, edition: Edition, path: Path, run: Run) -> bytes:
        """Return what to write at a path, unless it holds something that must be kept."""
        run = run if len(edition.scene) > QUICKLY_ENCODED else run_here
        # Reading a large map takes seconds, so the one that we know is not read again.
        if not (self._version and self._is_home(path) and _version_of(path) == self._version):
            run(check_destination, path)
        without_index = replace(edition.scene)
        return run(encode_map, without_index, self._frame or "map", edition.notes())

    def _write_home(self, home: Path, edition: Edition, content: bytes) -> str:
        """Nobody asked for this very file to be replaced, so another map in it is kept."""
        is_ours = _version_of(home) in {None, self._version}
        aside = "" if is_ours else f"; the other map that it held is now {copy_aside(home)}"
        self._write(home, edition, content)
        return aside

    def _write(self, path: Path, edition: Edition, content: bytes) -> None:
        write_atomically(path, content)
        if self._is_home(path):
            self._note(_version_of(path), edition)

    def _note(self, version: tuple[int, int] | None, saved: Edition | None = None) -> None:
        self._version = version
        self._saved = None if version is None else saved or self._atlas.edition()
        self._changes += 1

    def _is_home(self, path: Path) -> bool:
        return self.home is not None and os.path.realpath(path) == os.path.realpath(self.home)

    def _path(self, path: Path | None) -> Path:
        if (path := path or self.home) is None:
            raise InputError("give a path, or set the map_file parameter")
        return path


def _is_blank(edition: Edition) -> bool:
    return not (len(edition.scene) or edition.scene.outlines or edition.lessons)


def _version_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
