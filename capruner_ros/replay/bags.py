"""Read MCAP and SQLite3 bags."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rosbags.rosbag2 import Reader

from capruner_core.support.errors import InputError
from capruner_ros import definitions


@dataclass(frozen=True)
class Recorded:
    topic: str
    type_name: str
    data: bytes
    time: float


class Bag:
    def __init__(self, path: Path, reader: Reader) -> None:
        self._path, self._reader = path, reader
        self.start, self.duration = 1e-9 * reader.start_time, 1e-9 * reader.duration
        self.topics = {
            c.topic: c.msgtype for c in reader.connections if c.msgtype in definitions.INPUTS
        }
        if not definitions.OBJECT_INPUTS.intersection(self.topics.values()):
            types = ", ".join(sorted({c.msgtype for c in reader.connections})) or "nothing"
            raise InputError(f"{path} has no detections and no scene graph; it holds {types}")

    def messages(self) -> Iterator[Recorded]:
        connections = [c for c in self._reader.connections if c.topic in self.topics]
        count, expected = 0, sum(connection.msgcount for connection in connections)
        with _as_input_error(self._path):
            for connection, nanoseconds, data in self._reader.messages(connections):
                count += 1
                yield Recorded(
                    connection.topic, connection.msgtype, bytes(data), 1e-9 * nanoseconds
                )
        if count < expected:
            raise InputError(f"{self._path} is truncated: it has {count} of {expected} messages")


@contextmanager
def open_bag(path: Path) -> Iterator[Bag]:
    """Open a bag's folder, or its .mcap or .db3 file."""
    with _as_input_error(path):
        reader = Reader(path)
        reader.open()
    try:
        yield Bag(path, reader)
    finally:
        reader.close()


@contextmanager
def _as_input_error(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # SQLite, struct and the decompressors each have their own
        raise InputError(f"cannot read the bag {path}; is it truncated? {error}") from error
