"""The table of tracked objects: one NumPy record each, so that a frame updates them all at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from capruner_core.scene import Scene
from capruner_core.support.arrays import Floats, Indices
from capruner_core.support.errors import InputError

MAX_TRACKS = 200_000
SECTORS = 12

Records = NDArray[Any]

TRACK = np.dtype([
    ("alive", bool),
    ("id", object),
    ("label", object),
    ("votes", object),  # label -> count
    ("room", object),
    ("names", object),
    ("description", object),
    ("source", object),  # the topic that last saw it
    ("track_id", object),  # that producer's own id for it
    ("center", float, 3),
    ("size", float, 3),
    ("yaw", float),
    ("score", float),
    ("hits", int),
    ("proof", float),  # hits, each weighed by how well it agreed with those before
    ("misses", int),  # frames that should have shown it and did not
    ("last_seen", float),
    ("vouched", bool),  # counts before it is confirmed: it is in a source's latest whole list
    ("doubt", float),  # evidence, since it was last seen, that it has gone
    ("doubted_at", float),
    ("gone", bool),
    ("overshadowed", int),  # frames in which its twin was seen, since both last were
    ("sight_lines", float, SECTORS),  # the farthest it has been seen from, in each direction
    ("slack", float, 3),  # how far the last loop closure would move it
    ("slack_taken", float),  # the share of that by which it has been moved
])  # fmt: skip


class Tracks:
    def __init__(self) -> None:
        self.table: Records = np.zeros(0, TRACK)
        self._ids: set[str] = set()
        self._named = 0

    def __getitem__(self, field: str) -> Records:
        return self.table[field]

    def add(self, objects: Scene) -> Indices:
        """Start a track for each object, under the object's own id if that is free."""
        if len(self._ids) + len(objects) > MAX_TRACKS:
            raise InputError(f"the map is at its limit of {MAX_TRACKS:,} objects")
        if len(self._ids) + len(objects) > len(self.table):
            self.table = np.concatenate(
                [self.table, np.zeros(len(self.table) + len(objects), TRACK)]
            )
        rows = np.flatnonzero(~self["alive"])[: len(objects)]
        new = np.zeros(len(objects), TRACK)
        new["alive"], new["source"], new["track_id"] = True, "", ""
        new["id"] = np.array([self._claim(identity) for identity in objects.ids], dtype=object)
        new["votes"] = [{} for _ in range(len(objects))]
        new["label"], new["room"], new["score"] = objects.labels, objects.rooms, objects.scores
        new["center"], new["size"], new["yaw"] = objects.centers, objects.sizes, objects.yaws
        new["names"], new["description"] = objects.names, objects.descriptions
        self.table[rows] = new
        return rows

    def remove(self, rows: Indices) -> None:
        self._ids.difference_update(map(str, self["id"][rows]))
        self["alive"][rows] = False

    def within(self, low: Floats, high: Floats) -> Indices:
        x, y, z = self["center"].T
        rows = np.flatnonzero(self["alive"] & (x >= low[0]) & (x <= high[0]))
        y, z = y[rows], z[rows]
        return rows[(y >= low[1]) & (y <= high[1]) & (z >= low[2]) & (z <= high[2])]

    def scene(self, rows: Indices) -> Scene:
        return Scene(
            ids=self["id"][rows],
            labels=self["label"][rows],
            centers=self["center"][rows],
            sizes=self["size"][rows],
            yaws=self["yaw"][rows],
            scores=self["score"][rows],
            rooms=self["room"][rows],
            names=self["names"][rows],
            descriptions=self["description"][rows],
            last_seen=np.where(self["last_seen"][rows] > 0, self["last_seen"][rows], np.nan),
        )

    def _claim(self, identity: object) -> object:
        while identity == "" or str(identity) in self._ids:
            self._named += 1
            identity = f"object_{self._named}"
        self._ids.add(str(identity))
        return identity
