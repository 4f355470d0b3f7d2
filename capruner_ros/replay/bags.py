"""Read MCAP and SQLite3 bags, compressed or not."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rosbags.rosbag2 import Reader

from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming, read_document
from capruner_ros import definitions

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

STORAGE_SUFFIXES = (".mcap", ".db3", ".mcap.zstd", ".db3.zstd")
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"  # no CDR message starts so


@dataclass(frozen=True)
class Recorded:
    topic: str
    type_name: str
    data: bytes
    time: float


class Bag:
    def __init__(self, path: Path, parts: Sequence[Reader]) -> None:
        self.path = path
        self._parts = sorted((p for p in parts if p.message_count), key=lambda p: p.start_time)
        types = {c.topic: c.msgtype for part in self._parts for c in part.connections}
        self.topics = {topic: kind for topic, kind in types.items() if kind in definitions.INPUTS}
        if not any(definitions.INPUTS[kind].has_objects for kind in self.topics.values()):
            held = ", ".join(sorted(set(types.values()))) or "nothing"
            raise InputError(f"{path} has no detections and no scene graph; it holds {held}")
        self.start = 1e-9 * self._parts[0].start_time
        self.duration = 1e-9 * max(part.end_time for part in self._parts) - self.start

    def messages(self) -> Iterator[Recorded]:
        for part in self._parts:
            if not (connections := [c for c in part.connections if c.topic in self.topics]):
                continue  # to the reader, no connections means all of them
            count, expected = 0, sum(connection.msgcount for connection in connections)
            with _as_input_error(self.path):
                for connection, nanoseconds, stored in part.messages(connections):
                    count += 1
                    data = zstd.decompress(stored) if stored[:4] == ZSTD_MAGIC else bytes(stored)
                    yield Recorded(connection.topic, connection.msgtype, data, 1e-9 * nanoseconds)
            if count < expected:
                raise InputError(f"{self.path} is truncated: it has {count} of {expected} messages")


@contextmanager
def open_bag(path: Path) -> Iterator[Bag]:
    """Open a bag's folder, or one of its files."""
    with ExitStack() as stack:
        parts = []
        for file in _storage_files(path):
            with _as_input_error(file):
                parts.append(stack.enter_context(Reader(_unpacked(file, stack))))
        yield Bag(path, parts)


def _storage_files(path: Path) -> list[Path]:
    if path.suffix == ".bag" and path.is_file():
        raise InputError(f"{path} is a ROS 1 bag, and only those of ROS 2 can be read")
    folder = path.parent if path.name == "metadata.yaml" else path
    files = (_listed_files(folder) or sorted(folder.iterdir())) if folder.is_dir() else [path]
    files = [file for file in files if file.name.endswith(STORAGE_SUFFIXES)]
    if not files:
        raise InputError(f"{path} is not a bag: that is an .mcap or .db3 file, or a folder of them")
    if missing := [file.name for file in files if not file.exists()]:
        raise InputError(f"the bag {path} lacks {', '.join(missing)}")
    # A recorder that was stopped while compressing leaves a file in both forms.
    return [file for file in files if file.with_suffix("") not in files]


def _listed_files(folder: Path) -> list[Path]:
    """The recorder writes its list last, so a bag that was cut short has none."""
    path = folder / "metadata.yaml"
    if not path.exists() or (document := read_document(path)) is None:
        return []
    with blaming(path):
        metadata = check.mapping(document, "the file").get("rosbag2_bagfile_information")
        listed = check.mapping(metadata, "'rosbag2_bagfile_information'").get("relative_file_paths")
    return [folder / Path(str(name)).name for name in listed] if isinstance(listed, list) else []


def _unpacked(file: Path, stack: ExitStack) -> Path:
    if file.suffix != ".zstd":
        return file
    copy = Path(stack.enter_context(TemporaryDirectory()), file.stem)
    with zstd.open(file) as source, copy.open("wb") as target:
        shutil.copyfileobj(source, target)
    return copy


@contextmanager
def _as_input_error(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read the bag {path}: {error.strerror or error}") from error
    except Exception as error:  # SQLite, struct and the decompressors each have their own
        raise InputError(f"the bag {path} is damaged or truncated: {error}") from error
