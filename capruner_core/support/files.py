"""Read and write users' files, turning every failure into an error that names the file."""

import gzip
import json
import math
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
MAX_ALIAS_GROWTH = 20  # times the length of a YAML file
_PLAIN = re.compile(r"-?(0|[1-9]\d*)|true|false", re.IGNORECASE)


class _PlainLoader(yaml.SafeLoader):
    """Reads what people type as they mean it: to YAML 1.1, the id 010 is 8 and `no` is false."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        tag: str = super().resolve(kind, value, implicit)
        is_surprise = tag.endswith((":int", ":bool", ":timestamp")) and not _PLAIN.fullmatch(value)
        return "tag:yaml.org,2002:str" if is_surprise else tag

    def construct_document(self, node: yaml.Node) -> Any:
        """Aliases of aliases let a few lines stand for more than any reader could walk through."""
        if _expanded_size(node, {}) > MAX_ALIAS_GROWTH * node.end_mark.index + 2**20:
            raise yaml.YAMLError("its aliases make it too large, or refer to themselves")
        return super().construct_document(node)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:  # noqa: FBT001, FBT002
        try:
            return super().construct_object(node, deep)
        except (LookupError, AttributeError, TypeError, ArithmeticError) as error:  # `!!bool abc`
            problem = f"the value is not a valid {node.tag.rpartition(':')[2]}"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark) from error


def _expanded_size(node: yaml.Node, sizes: dict[yaml.Node, float]) -> float:
    """Return about how many characters a node would take with its aliases written out."""
    if isinstance(node, yaml.ScalarNode):
        return len(node.value) + 1
    if node not in sizes:
        sizes[node] = math.inf  # if it is met again before it ends, it holds itself
        children = chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value
        sizes[node] = sum((_expanded_size(child, sizes) for child in children), 1.0)
    return sizes[node]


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


def copy_aside(path: Path) -> Path:
    """Copy map.json to map-before.json, or the like, and return that."""
    copy = unused_path(path.with_stem(f"{path.stem}-before"))
    try:
        shutil.copy2(path, copy)
    except OSError as error:
        raise InputError(f"cannot write {copy}: {_reason(error)}") from error
    return copy


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put `place` (a file, a line, an object) in front of the input errors raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
