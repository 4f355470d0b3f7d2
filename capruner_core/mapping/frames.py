"""A tree of coordinate frames over time. Bag replay has no tf2, so the node uses this too."""

from bisect import bisect_left
from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from capruner_core.scene.poses import Pose, make_pose
from capruner_core.support.arrays import Floats
from capruner_core.support.errors import InputError
from capruner_core.support.fields import MAX_METRES

HISTORY_SECONDS = 10.0
MAX_SAMPLES = 10_000  # of one link
MAX_FRAMES = 10_000
MAX_GAP_SECONDS = 2.0  # between two samples that may be interpolated
REWIND_SECONDS = 1.0  # a stamp this much older than the last is late, or time jumped back
STAMP_TOLERANCE = 0.005


class NotYetError(InputError):
    """Something that a message needs is missing. It may come a moment later."""


class NoTransformError(NotYetError):
    """Two frames are not connected at the time asked for."""


@dataclass
class _Link:
    parent: str
    is_static: bool
    heard_at: float = -np.inf  # its newest sample, by the receiver's clock
    late_since: float | None = None  # on that clock, while only old samples come
    stamps: list[float] = field(default_factory=list)
    samples: list[Floats] = field(default_factory=list)  # x, y, z and a unit quaternion

    def insert(self, stamp: float, sample: Floats, now: float) -> None:
        place = bisect_left(self.stamps, stamp)
        same = slice(place, place + (self.stamps[place : place + 1] == [stamp]))
        self.stamps[same], self.samples[same] = [stamp], [sample]
        expired = len(self.stamps) - MAX_SAMPLES
        if stamp < self.stamps[-1] - REWIND_SECONDS and not self._has_rewound(now):
            self.late_since = now if self.late_since is None else self.late_since
        else:
            if stamp < self.stamps[-1] - REWIND_SECONDS:
                del self.stamps[place + 1 :], self.samples[place + 1 :]
            self.heard_at, self.late_since = now, None
            expired = max(expired, bisect_left(self.stamps, self.stamps[-1] - HISTORY_SECONDS) - 1)
        del self.stamps[: max(expired, 0)], self.samples[: max(expired, 0)]

    def _has_rewound(self, now: float) -> bool:
        """One old stamp is just late. Time jumped back if the clock did, or if no new one comes."""
        stays_late = self.late_since is not None and now - self.late_since > REWIND_SECONDS
        return stays_late or now < self.heard_at - REWIND_SECONDS


class FrameTree:
    def __init__(self, stepped_frame: str = "odom") -> None:
        """The link above `stepped_frame` is a localiser's correction: it jumps, and then holds."""
        self._stepped_frame = stepped_frame
        self._links: dict[str, _Link] = {}

    def add(
        self, parent: str, child: str, stamp: float | None, values: Floats, now: float = 0
    ) -> None:
        """Store a translation and a quaternion. Without a stamp they hold for ever."""
        norm = float(np.linalg.norm(values[3:])) if (np.abs(values) < MAX_METRES).all() else None
        problem = None
        if not parent or not child or parent == child:
            problem = "needs two different frame names"
        elif norm is None:
            problem = "is not finite"
        elif norm < 1e-6:
            problem = "has a zero quaternion"
        elif child not in self._links and len(self._links) >= MAX_FRAMES:
            problem = f"is past the limit of {MAX_FRAMES:,} frames"
        if problem or norm is None:
            raise InputError(f"the transform from '{parent}' to '{child}' {problem}")

        link, time = self._links.get(child), stamp or 0.0
        if link is None or (link.parent, link.is_static) != (parent, stamp is None):
            link = self._links[child] = _Link(parent, is_static=stamp is None)
        link.insert(time, np.r_[values[:3], values[3:] / norm], now)

    def lookup(self, target: str, source: str, stamp: float | None = None) -> Pose:
        """Return the pose of `source` in `target`, at a time or else as last heard."""
        up_from_source, up_from_target = self._ancestry(source), self._ancestry(target)
        shared = next((frame for frame in up_from_source if frame in up_from_target), None)
        if shared is None:
            raise NoTransformError(f"no transform connects '{source}' to '{target}'")
        poses = []
        for chain in (up_from_target, up_from_source):
            poses.append(np.eye(4))
            for frame in chain[: chain.index(shared)]:
                poses[-1] = self._pose_in_parent(frame, stamp) @ poses[-1]
        return np.linalg.solve(*poses) if shared != target else poses[1]

    def heard_at(self, frame: str) -> float:
        """Return when the stalest moving link above a frame was last heard of."""
        above = [name for name in self._ancestry(frame)[:-1] if name != self._stepped_frame]
        links = [self._links[name] for name in above]
        return min((link.heard_at for link in links if not link.is_static), default=np.inf)

    def _ancestry(self, frame: str) -> list[str]:
        chain = {frame: None}
        while frame in self._links:
            frame = self._links[frame].parent
            if frame in chain:
                raise NoTransformError(f"the transforms form a loop through '{frame}'")
            chain[frame] = None
        return list(chain)

    def _pose_in_parent(self, frame: str, stamp: float | None) -> Pose:
        link = self._links[frame]
        if stamp is None or link.is_static:
            sample = link.samples[-1]
        elif frame == self._stepped_frame:
            sample = link.samples[max(bisect_left(link.stamps, stamp + 1e-6) - 1, 0)]
        else:
            sample = _interpolate(link, frame, stamp)
        return make_pose(sample[:3], sample[3:])


def _interpolate(link: _Link, frame: str, stamp: float) -> Floats:
    after = min(bisect_left(link.stamps, stamp), len(link.stamps) - 1)
    before = max(after - 1, 0)
    early, late = link.stamps[before], link.stamps[after]
    if abs(stamp - late) <= STAMP_TOLERANCE and not early < stamp < late:
        return link.samples[after]
    first, second = link.samples[before], link.samples[after]
    is_gap = late - early > MAX_GAP_SECONDS and not np.allclose(first, second, atol=0.02)
    if not early <= stamp <= late or is_gap:
        raise NoTransformError(
            f"the transform from '{link.parent}' to '{frame}' is not known at the message's time"
        )
    share = (stamp - early) / (late - early)
    turn = Slerp([0, 1], Rotation.from_quat([first[3:], second[3:]]))(share)
    return np.r_[first[:3] + share * (second[:3] - first[:3]), turn.as_quat()]
