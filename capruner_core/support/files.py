"""Read and write users' files, turning every failure into an error that names the file."""

import gzip
import json
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from typing import Any

import yaml

from capruner_core.support.errors import InputError

MAX_FILE_BYTES = 256 * 2**20
_PLAIN = re.compile(r"-?(0|[1-9]\d*)|true|false", re.IGNORECASE)


class _PlainLoader(yaml.SafeLoader):
    """Reads what people type as they mean it: to YAML 1.1, the id 010 is 8 and `no` is false."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        tag: str = super().resolve(kind, value, implicit)
        is_surprise = tag.endswith((":int", ":bool", ":timestamp")) and not _PLAIN.fullmatch(value)
        return "tag:yaml.org,2002:str" if is_surprise else tag


def read_bytes(path: Path) -> bytes:
    """Return a file's content, unzipped if its name ends in .gz."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise InputError(f"cannot read {path}: {_reason(error)}") from error
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    return content


def read_text(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text: save it as UTF-8") from error


def format_of(path: Path) -> str:
    """Return the suffix that tells the format: ".json" for both a.JSON and a.json.gz."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_document(path: Path) -> Any:
    """Parse a JSON or YAML file."""
    content = read_bytes(path)
    is_json = format_of(path) in {".json", ".jsonl"}
    try:
        return json.loads(content) if is_json else yaml.load(content, _PlainLoader)  # noqa: S506
    except (ValueError, yaml.YAMLError) as error:
        raise InputError(f"{path} is not valid {'JSON' if is_json else 'YAML'}: {error}") from error
    except RecursionError as error:
        raise InputError(f"{path} is nested too deeply") from error


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file so that a crash at any moment leaves either the old or the new content."""
    path = path.resolve()  # write through a link, not over it
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                if path.exists():
                    shutil.copymode(path, partial)  # a private map stays private
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {_reason(error)}") from error


def unused_path(path: Path) -> Path:
    """Return the path, or else the first of name-2, name-3 and so on that does not exist."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not each.exists())


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put `place` (a file, a line, an object) in front of the input errors raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
