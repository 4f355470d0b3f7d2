"""Keep the map whole when the localiser's correction (map to odom) jumps.

A jump says that the robot was not where it thought, but not since when. Objects mapped before the
error arose are right; later ones are off by part or all of the jump. So each object gets the jump
as slack. It is matched anywhere along that slack, and the objects seen again tell how much of it
those last seen at about the same time must take.
"""

import numpy as np

from capruner_core.mapping.absence import clear_doubt
from capruner_core.mapping.overlap import Upright
from capruner_core.mapping.tracks import Tracks
from capruner_core.scene.geometry import aligned_extents
from capruner_core.scene.poses import Pose, move, yaw_of
from capruner_core.support.arrays import Floats, Indices, length, on_plane

MIN_JUMP = 0.12  # metres at the robot's surroundings; smaller corrections pass as noise
MIN_CHANGE = 0.01
RECENT_SECONDS = 5.0
WITNESSES_PER_BIN = 4
MAX_WITNESSES = 200
GLITCH_SECONDS = 10.0  # a jump that is taken back within this time was the localiser's mistake


def slack_to_take(tracks: Tracks, rows: Indices, seen: Upright) -> Floats:
    """Return the least change in each track's share of a loop closure that fits it to a box.

    A detection may be any part of its object, so its centre alone does not tell.
    """
    slack, taken = tracks["slack"][rows], tracks["slack_taken"][rows]
    lengths = length(slack) + 1e-9
    along = ((seen.centers - tracks["center"][rows]) * slack).sum(axis=1) / lengths
    beyond = np.abs(along) - _play(tracks, rows, seen)
    return np.clip(np.sign(along) * beyond * (beyond > MIN_JUMP) / lengths, -taken, 1 - taken)


def _play(tracks: Tracks, rows: Indices, seen: Upright) -> Floats:
    """Return how far each track can slide along its slack, with one box still inside the other."""
    headings = np.angle(on_plane(tracks["slack"][rows]))
    own, other = (
        aligned_extents(np.exp(1j * (yaws - headings)), *sizes[:, :2].T / 2)[0]
        for sizes, yaws in ((tracks["size"][rows], tracks["yaw"][rows]), (seen.sizes, seen.yaws))
    )
    return np.abs(own - other)


class LoopClosures:
    def __init__(self, tracks: Tracks) -> None:
        self._tracks = tracks
        self.jumps = 0
        self._correction: Pose | None = None
        self._changed_at = -np.inf
        self._jumped_at = 0.0
        self._before_jump: Pose | None = None
        self._witnesses: list[tuple[float, float]] = []  # last seen before the jump, share taken

    def follow(self, correction: Pose, stamp: float, robot: Floats) -> None:
        previous, self._correction = self._correction, correction
        if previous is None or np.array_equal(previous, correction):
            return
        change = correction @ np.linalg.inv(previous)
        size = _displacement(change, robot)
        self.jumps += size > MIN_JUMP
        if size > MIN_JUMP and self._takes_back(correction, stamp, robot, size):
            self._undo(change)
        elif size > MIN_JUMP:
            self._jump(change, stamp)
            self._before_jump = previous
        if size > MIN_CHANGE:
            self._changed_at = stamp

    def witness(self, rows: Indices, seen: Upright) -> None:
        """Settle the tracks that were just seen again, and let the others follow them."""
        tracks = self._tracks
        loose = np.flatnonzero(tracks["slack"][rows].any(axis=1))
        rows, seen = rows[loose], seen.take(loose)
        if len(rows) == 0:
            return
        self._take(rows, tracks["slack_taken"][rows] + slack_to_take(tracks, rows, seen))
        is_snug = length(tracks["slack"][rows]) > MIN_JUMP + 2 * _play(tracks, rows, seen)
        telling = rows[(tracks["hits"][rows] >= 3) & is_snug]
        tracks["slack"][rows] = 0
        if len(telling) and len(self._witnesses) < MAX_WITNESSES:
            self._witnesses += zip(
                tracks["last_seen"][telling], tracks["slack_taken"][telling], strict=True
            )
            self._spread()

    def _takes_back(self, correction: Pose, stamp: float, robot: Floats, size: float) -> bool:
        if self._before_jump is None or abs(stamp - self._jumped_at) > GLITCH_SECONDS:
            return False
        return _displacement(correction @ np.linalg.inv(self._before_jump), robot) < size / 4

    def _undo(self, change: Pose) -> None:
        """Put back what the jump moved or seemed to erase, and bring along what was seen since."""
        tracks = self._tracks
        is_new = tracks["born_at"] >= self._jumped_at
        old, new = (np.flatnonzero(tracks["alive"] & each) for each in (~is_new, is_new))
        tracks["center"][old] -= tracks["shifted"][old, :3]
        tracks["yaw"][old] -= tracks["shifted"][old, 3]
        tracks["center"][new] = move(change, tracks["center"][new])
        tracks["yaw"][new] += yaw_of(change)
        clear_doubt(tracks, old[tracks["doubted_at"][old] >= self._jumped_at])
        tracks["overlooked"][old] = np.minimum(tracks["overlooked"][old], tracks["found"][old])
        tracks["slack"][:], self._before_jump = 0, None

    def _jump(self, change: Pose, stamp: float) -> None:
        tracks = self._tracks
        rows = np.flatnonzero(tracks["alive"])
        tracks["slack"][rows] = move(change, tracks["center"][rows]) - tracks["center"][rows]
        tracks["slack_taken"][rows] = tracks["shifted"][rows] = 0
        # Until there are witnesses: the error arose after the localiser last corrected anything.
        recent = rows[tracks["last_seen"][rows] >= min(self._changed_at, stamp - RECENT_SECONDS)]
        recent = recent[~tracks["loaded"][recent]]  # a loaded map did not drift with the robot
        self._take(recent, np.ones(len(recent)))
        tracks["yaw"][recent] += yaw_of(change)
        tracks["shifted"][recent, 3] = yaw_of(change)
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
        shifts = (shares - tracks["slack_taken"][rows])[:, None] * tracks["slack"][rows]
        tracks["center"][rows] += shifts
        tracks["shifted"][rows, :3] += shifts
        tracks["slack_taken"][rows] = shares


def _displacement(change: Pose, robot: Floats) -> float:
    around = robot + 2 * np.array([[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]])
    return float(length(move(change, around) - around).max())
