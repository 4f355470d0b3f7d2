"""The table of tracked objects, held by column, so that a frame updates them all at once."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from capruner_core.scene import Scene
from capruner_core.scene.columns import SECTORS
from capruner_core.support.arrays import Floats, Indices, Values
from capruner_core.support.errors import InputError

MAX_TRACKS = 200_000
SIDES = 48  # directions on the plane in which an extent is kept
MAX_VOTES = 200.0  # so that a label can still change
MAX_LABELS = 8

TRACK = np.dtype([
    ("alive", bool),
    # What it is
    ("id", object),
    ("label", object),
    ("votes", object),  # (label, weight), the heaviest first
    ("score", float),
    ("color", float, 3),
    ("room", object),
    ("names", object),
    ("description", object),
    # Where it is: see extents.py
    ("center", float, 3),
    ("size", float, 3),
    ("yaw", float),
    ("reach", float, SIDES + 2),
    ("support", np.float32, SIDES + 2),
    ("firmness", np.float32, SIDES + 2),
    # How it was last seen: see motion.py
    ("source", object),  # the topic
    ("track_id", object),  # that producer's own id for it
    ("last_seen", float),
    ("in_view_since", float),
    ("last_place", float, 3),
    ("span", float),  # the most of it that one view has shown
    ("moved_at", float),
    ("moved_to", float, 3),
    # Whether it is real
    ("born_at", float),
    ("hits", int),
    ("proof", float),  # hits, each weighed by how well it agreed with those before
    ("found", float),  # the weight of the views that showed it
    ("overlooked", float),  # and of those that should have
    ("loaded", bool),  # from a file, and not seen since
    ("vouched", bool),  # counts before it is confirmed: it is in a source's latest whole list
    ("beside_twin", float),  # frames in which it and a track in the same place were both seen
    ("without_twin", float),  # and only one of them
    # Whether it is still there: see absence.py
    ("sight_lines", float, SECTORS),  # the farthest it has been seen from, in each direction
    ("doubt", float),  # evidence, since it was last seen, that it has gone
    ("doubted_at", float),
    ("gone", bool),
    # See loop_closure.py
    ("slack", float, 3),  # how far the last loop closure would move it
    ("slack_taken", float),  # the share of that by which it has been moved
    ("shifted", float, 4),  # how far it has been moved and turned for it
])  # fmt: skip

WHEREABOUTS = (
    "center", "size", "yaw", "reach", "support", "firmness", "room", "source", "track_id",
    "in_view_since", "last_place", "moved_at", "moved_to", "sight_lines", "slack",
)  # fmt: skip

# The columns of a scene, and the fields that hold them.
_SCENE_FIELDS = {
    "ids": "id", "labels": "label", "centers": "center", "sizes": "size", "yaws": "yaw",
    "colors": "color", "scores": "score", "rooms": "room", "names": "names",
    "descriptions": "description", "last_seen": "last_seen", "votes": "votes",
    "detectors": "source", "sight_lines": "sight_lines",
}  # fmt: skip


class Tracks:
    def __init__(self) -> None:
        self._columns = {name: np.zeros(0, TRACK[name]) for name in TRACK.names or ()}
        self._ids: set[str] = set()
        self._named = 0

    def __getitem__(self, field: str) -> NDArray[Any]:
        return self._columns[field]

    def add(self, objects: Scene) -> Indices:
        """Start a track for each object, under the object's own id if that is free."""
        if len(self._ids) + len(objects) > MAX_TRACKS:
            raise InputError(f"the map is at its limit of {MAX_TRACKS:,} objects")
        if len(self._ids) + len(objects) > len(self["alive"]):
            more = len(self["alive"]) // 2 + len(objects)
            for name, column in self._columns.items():
                self._columns[name] = np.concatenate([column, np.zeros(more, TRACK[name])])
        rows = np.flatnonzero(~self["alive"])[: len(objects)]
        for column in self._columns.values():
            column[rows] = 0
        for name, field in _SCENE_FIELDS.items():
            self[field][rows] = getattr(objects, name)
        self["id"][rows] = np.array([self._claim(each) for each in objects.ids], dtype=object)
        self["alive"][rows], self["track_id"][rows] = True, ""
        self["last_place"][rows], self["moved_at"][rows] = objects.centers, -np.inf
        for field in ("last_seen", "sight_lines"):
            self[field][rows] = np.nan_to_num(self[field][rows])
        return rows

    def remove(self, rows: Indices) -> None:
        self._ids.difference_update(map(str, self["id"][rows]))
        self["alive"][rows] = False

    def votes(self, row: int) -> dict[str, float]:
        """A label that came with no votes weighs as much as all the views of its object."""
        return dict(self["votes"][row]) or {self["label"][row]: float(self["found"][row])}

    def vote(self, rows: Indices, labels: Values, weights: Floats) -> None:
        for row, label, weight in zip(rows.tolist(), labels, weights.tolist(), strict=True):
            votes = self.votes(row)
            votes[label] = votes.get(label, 0) + weight
            if votes[label] > MAX_VOTES:
                votes = {key: value / 2 for key, value in votes.items()}
            self.set_votes(row, votes)

    def set_votes(self, row: int, votes: Mapping[str, float]) -> None:
        ranked = tuple(sorted(votes.items(), key=lambda vote: -vote[1])[:MAX_LABELS])
        self["votes"][row], self["label"][row] = ranked, ranked[0][0]

    def blend(self, field: str, rows: Indices, values: Floats, weights: Floats | float) -> None:
        """Move a measure towards new values. NaN, on either side, is unknown."""
        known = self[field][rows]
        blended = known + weights * (values - known)
        self[field][rows] = np.where(np.isnan(blended), np.fmax(known, values), blended)

    def within(self, low: Floats, high: Floats) -> Indices:
        """Return the tracks that may reach into a region."""
        centers, sizes = self["center"], self["size"]
        x, radii = centers[:, 0], (sizes[:, 0] + sizes[:, 1]) / 2
        rows = np.flatnonzero(self["alive"] & (x + radii >= low[0]) & (x - radii <= high[0]))
        centers, radii = centers[rows], radii[rows, None]
        return rows[((centers + radii >= low) & (centers - radii <= high)).all(axis=1)]

    def scene(self, rows: Indices) -> Scene:
        columns: dict[str, Any] = {
            name: self[field].take(rows, axis=0) for name, field in _SCENE_FIELDS.items()
        }
        columns["last_seen"][columns["last_seen"] <= 0] = np.nan
        columns["sight_lines"][columns["sight_lines"] @ np.ones(SECTORS) == 0] = np.nan
        return Scene(**columns)

    def _claim(self, identity: object) -> object:
        while identity == "" or str(identity) in self._ids:
            self._named += 1
            identity = f"object_{self._named}"
        self._ids.add(str(identity))
        return identity
