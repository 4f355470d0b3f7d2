"""Keep the map whole when the localiser's correction (map to odom) jumps.

A jump says that the robot was not where it thought, but not since when. Objects mapped before the
error arose are right; later ones are off by part or all of the jump. So each object gets the jump
as slack. It is matched anywhere along that slack, and the objects seen again tell how much of it
those last seen at about the same time must take.
"""

import numpy as np

from capruner_core.mapping.association import slack_to_take
from capruner_core.mapping.tracks import Tracks
from capruner_core.scene.poses import Pose, move, yaw_of
from capruner_core.support.arrays import Floats, Indices, length

MIN_JUMP = 0.12  # metres at the robot's surroundings; smaller corrections pass as noise
MIN_CHANGE = 0.01
RECENT_SECONDS = 5.0
WITNESSES_PER_BIN = 4
MAX_WITNESSES = 200


class LoopClosures:
    def __init__(self, tracks: Tracks) -> None:
        self._tracks = tracks
        self._correction: Pose | None = None
        self._changed_at = -np.inf
        self._jumped_at = 0.0
        self._witnesses: list[tuple[float, float]] = []  # last seen before the jump, share taken

    def follow(self, correction: Pose, stamp: float, robot: Floats) -> None:
        previous, self._correction = self._correction, correction
        if previous is None or np.array_equal(previous, correction):
            return
        change = correction @ np.linalg.inv(previous)
        around = robot + 2 * np.array([[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]])
        size = length(move(change, around) - around).max()
        if size > MIN_JUMP:
            self._jump(change, stamp)
        if size > MIN_CHANGE:
            self._changed_at = stamp

    def witness(self, rows: Indices, points: Floats) -> None:
        """Settle the tracks that were just seen again, and let the others follow them."""
        tracks = self._tracks
        has_slack = tracks["slack"][rows].any(axis=1)
        rows, points = rows[has_slack], points[has_slack]
        if len(rows) == 0:
            return
        self._take(rows, tracks["slack_taken"][rows] + slack_to_take(tracks, rows, points))
        telling = rows[(tracks["hits"][rows] >= 3) & (length(tracks["slack"][rows]) > MIN_JUMP)]
        tracks["slack"][rows] = 0
        if len(telling) and len(self._witnesses) < MAX_WITNESSES:
            self._witnesses += zip(
                tracks["last_seen"][telling], tracks["slack_taken"][telling], strict=True
            )
            self._spread()

    def _jump(self, change: Pose, stamp: float) -> None:
        tracks = self._tracks
        rows = np.flatnonzero(tracks["alive"])
        tracks["slack"][rows] = move(change, tracks["center"][rows]) - tracks["center"][rows]
        tracks["slack_taken"][rows] = 0
        # Until there are witnesses: the error arose after the localiser last corrected anything.
        recent = rows[tracks["last_seen"][rows] >= min(self._changed_at, stamp - RECENT_SECONDS)]
        recent = recent[tracks["source"][recent] != ""]  # a loaded map did not drift with the robot
        self._take(recent, np.ones(len(recent)))
        tracks["yaw"][recent] += yaw_of(change)
        self._jumped_at, self._witnesses = stamp, []

    def _spread(self) -> None:
        if len(self._witnesses) < WITNESSES_PER_BIN:
            return
        witnesses = np.array(sorted(self._witnesses))
        bins = np.array_split(witnesses, min(len(witnesses) // WITNESSES_PER_BIN, 6))
        times, shares = np.array(
            [*(np.median(part, axis=0) for part in bins), (self._jumped_at, 1)]
        ).T
        tracks = self._tracks
        rows = np.flatnonzero(tracks["alive"] & tracks["slack"].any(axis=1))
        # Older objects were off by no more than the oldest witnesses.
        wanted = np.interp(tracks["last_seen"][rows], times, shares)
        is_older = tracks["last_seen"][rows] < witnesses[0, 0]
        self._take(
            rows, np.where(is_older, np.minimum(wanted, tracks["slack_taken"][rows]), wanted)
        )

    def _take(self, rows: Indices, shares: Floats) -> None:
        tracks = self._tracks
        change = shares - tracks["slack_taken"][rows]
        tracks["center"][rows] += change[:, None] * tracks["slack"][rows]
        tracks["slack_taken"][rows] = shares
