"""Fold each frame's detections into the tracked objects."""

from dataclasses import dataclass, field

import numpy as np

from capruner_core.mapping import absence
from capruner_core.mapping.association import (
    MAX_GATE,
    associate,
    gates,
    nearest_pairs,
    size_mismatch,
)
from capruner_core.mapping.frames import REWIND_SECONDS
from capruner_core.mapping.loop_closure import LoopClosures
from capruner_core.mapping.tracks import Tracks
from capruner_core.mapping.visibility import Camera
from capruner_core.scene import Scene
from capruner_core.support.arrays import Flags, Indices, length

MEMORY_FRAMES = 12  # a box is the mean of about this many detections
MAX_VOTES = 60  # so that a label can still change
AGREEING = 0.4  # of the gate
STRAY_PROOF = 0.125
UNCONFIRMED_FRAMES = 12  # or a quick detector's false positives would confirm each other
UNCONFIRMED_SECONDS = 15.0
GONE_SECONDS = 60.0  # an object that comes back within this time keeps its id
TWIN_FRAMES = 8
SURVEY_PAUSE = 0.9  # seconds of silence before a message that is a whole list
WHOLE_LIST_SHARE = 0.6
MAX_SOURCE_LABELS = 10_000


@dataclass
class _Source:
    last_stamp: float = -np.inf
    period: float = UNCONFIRMED_SECONDS  # between its frames
    labels: set[str] = field(default_factory=set)  # it cannot miss what it never reports
    id_trust: float = 0  # rises while its track ids stay with their objects


class Tracker:
    def __init__(self, confirmations: int) -> None:
        self.tracks = Tracks()
        self.loop_closures = LoopClosures(self.tracks)
        self._confirmations = confirmations
        self._sources: dict[str, _Source] = {}

    @property
    def sources(self) -> list[str]:
        return list(self._sources)

    def counted(self) -> Flags:
        tracks = self.tracks
        is_sure = (tracks["proof"] >= self._confirmations) | tracks["vouched"]
        return tracks["alive"] & is_sure & ~tracks["gone"]

    def adopt(self, scene: Scene, last_seen: np.ndarray) -> None:
        """Take objects that are already known, such as a saved map's."""
        rows = self.tracks.add(scene)
        weight = max(self._confirmations, MEMORY_FRAMES)
        self.tracks["hits"][rows] = self.tracks["proof"][rows] = weight
        self.tracks["votes"][rows] = [{label: weight} for label in scene.labels]
        self.tracks["last_seen"][rows] = last_seen

    def hand_over(self, graph: Scene) -> None:
        """Drop the loaded objects that a live graph has too, wherever they are by now."""
        tracks = self.tracks
        rows = np.flatnonzero(tracks["alive"] & (tracks["source"] == ""))
        live = set(zip(map(str, graph.ids), graph.labels, strict=True)) if len(rows) else set()
        loaded = zip(map(str, tracks["id"][rows]), tracks["label"][rows], strict=True)
        tracks.remove(rows[np.array([key in live for key in loaded], dtype=bool)])

    def rename(self, source: str, names: dict[str, str]) -> None:
        """Apply class names that arrived after the detections did."""
        tracks = self.tracks
        for row in np.flatnonzero(tracks["alive"] & (tracks["source"] == source)):
            tracks["votes"][row] = {names.get(k, k): n for k, n in tracks["votes"][row].items()}
            tracks["label"][row] = names.get(tracks["label"][row], tracks["label"][row])

    def update(
        self, name: str, stamp: float, seen: Scene, camera: Camera | None, *, in_fixed_frame: bool
    ) -> None:
        """Take one frame's detections, already placed in the map."""
        tracks, source = self.tracks, self._sources.setdefault(name, _Source())
        if stamp < source.last_stamp - REWIND_SECONDS:
            self._rewind(stamp)
        is_survey = in_fixed_frame and not 0 < stamp - source.last_stamp < SURVEY_PAUSE
        if 0 < (pause := stamp - source.last_stamp) < np.inf:
            source.period = max(pause, 0.7 * source.period)
        source.last_stamp = stamp
        if len(source.labels) < MAX_SOURCE_LABELS:
            source.labels.update(seen.labels)

        nearby = self._nearby(seen, camera)
        own, rows = associate(tracks, nearby, seen, name)
        self.loop_closures.witness(rows, seen.centers[own])
        own, rows = self._follow_track_ids(name, seen, own, rows)
        missed = np.setdiff1d(nearby, rows, assume_unique=True)
        self._merge_twins(rows, missed)
        self._doubt(name, stamp, missed[tracks["alive"][missed]], rows, seen, camera)

        new = np.setdiff1d(np.arange(len(seen)), own, assume_unique=True)
        own, rows = np.r_[own, new], np.r_[rows, tracks.add(seen.take(new))]
        self._absorb(rows, seen.take(own))
        vouched = np.flatnonzero(tracks["vouched"])
        tracks["vouched"][vouched[tracks["source"][vouched] == name]] = False
        tracks["vouched"][rows[is_survey | np.isin(rows, vouched)]] = True
        tracks["last_seen"][rows], tracks["source"][rows] = stamp, name
        if camera is not None:
            absence.record_sight_lines(tracks, rows, camera)
        self._forget(stamp)

    def _nearby(self, seen: Scene, camera: Camera | None) -> Indices:
        reach = 2 * MAX_GATE
        lows, highs = seen.centers - reach, seen.centers + reach
        if camera is not None:
            lows = np.vstack([lows, camera.position - camera.max_range])
            highs = np.vstack([highs, camera.position + camera.max_range])
        return self.tracks.within(
            lows.min(axis=0, initial=np.inf), highs.max(axis=0, initial=-np.inf)
        )

    def _follow_track_ids(
        self, name: str, seen: Scene, own: Indices, rows: Indices
    ) -> tuple[Indices, Indices]:
        """Let a track id carry its object to a new place, unless ids only count the list."""
        tracks, source = self.tracks, self._sources[name]
        has_id = seen.ids != ""
        if not has_id.any():
            return own, rows
        comparable = has_id[own] & (tracks["source"][rows] == name)
        agrees = (seen.ids[own] == tracks["track_id"][rows])[comparable]
        source.id_trust = np.clip(source.id_trust + agrees.sum() - 20 * (~agrees).sum(), -200, 50)
        strays = np.setdiff1d(np.flatnonzero(has_id), own)
        if source.id_trust <= 0 or len(strays) == 0:
            return own, rows

        free = np.setdiff1d(np.flatnonzero(tracks["alive"] & (tracks["source"] == name)), rows)
        by_id = dict(
            zip(
                zip(tracks["track_id"][free], tracks["label"][free], strict=True), free, strict=True
            )
        )
        for stray in strays:
            if (row := by_id.pop((seen.ids[stray], seen.labels[stray]), None)) is not None:
                tracks["center"][row] = seen.centers[stray]
                tracks["sight_lines"][row] = tracks["slack"][row] = 0
                own, rows = np.r_[own, stray], np.r_[rows, row]
        return own, rows

    def _absorb(self, rows: Indices, seen: Scene) -> None:
        tracks = self.tracks
        # False positives fall anywhere within a track's gate, and a real object near its middle.
        agrees = length(seen.centers - tracks["center"][rows]) < AGREEING * gates(seen.sizes)
        tracks["proof"][rows] += np.where(agrees, 1, STRAY_PROOF)
        tracks["hits"][rows] += 1
        tracks["track_id"][rows] = seen.ids
        absence.clear_doubt(tracks, rows)
        weights = 1 / np.minimum(tracks["hits"][rows], MEMORY_FRAMES)

        # The same box may come with any of its sides as the front.
        turns = seen.yaws - tracks["yaw"][rows]
        quarters = np.round(turns / (np.pi / 2))
        sizes = np.where(quarters[:, None] % 2, seen.sizes[:, [1, 0, 2]], seen.sizes)
        sizing = np.where(tracks["size"][rows].any(axis=1), weights, 1) * sizes.any(axis=1)
        tracks["yaw"][rows] += sizing * (turns - quarters * np.pi / 2)
        tracks["size"][rows] += sizing[:, None] * (sizes - tracks["size"][rows])
        tracks["center"][rows] += weights[:, None] * (seen.centers - tracks["center"][rows])
        scores = np.where(np.isnan(tracks["score"][rows]), seen.scores, tracks["score"][rows])
        tracks["score"][rows] = scores + weights * np.nan_to_num(seen.scores - scores)

        labels = tracks["label"]
        for row, votes, label in zip(
            rows.tolist(), tracks["votes"][rows], seen.labels, strict=True
        ):
            votes[label] = votes.get(label, 0) + 1
            if votes[label] > votes.get(labels[row], 0):
                labels[row] = label
            if votes[label] > MAX_VOTES:
                tracks["votes"][row] = {
                    key: count // 2 for key, count in votes.items() if count > 1
                }

    def _merge_twins(self, matched: Indices, missed: Indices) -> None:
        """Two tracks of one label in one place, never detected together, are one object."""
        tracks, both = self.tracks, np.r_[matched, missed]
        own, other = nearest_pairs(tracks["center"][matched], tracks["center"][both], MAX_GATE / 2)
        one, twin = matched[own], both[other]
        alike = (one != twin) & (tracks["label"][one] == tracks["label"][twin])
        one, twin, was_seen = one[alike], twin[alike], other[alike] < len(matched)
        sizes = tracks["size"][one]
        alike = length(tracks["center"][one] - tracks["center"][twin]) < 0.4 * gates(sizes)
        alike &= size_mismatch(sizes, tracks["size"][twin]) < 0.3
        tracks["overshadowed"][twin[alike & ~was_seen]] += 1
        tracks["overshadowed"][twin[alike & was_seen]] = -2 * TWIN_FRAMES  # seen together: distinct
        tracks.remove(missed[tracks["overshadowed"][missed] >= TWIN_FRAMES])

    def _doubt(
        self,
        name: str,
        stamp: float,
        missed: Indices,
        matched: Indices,
        seen: Scene,
        camera: Camera | None,
    ) -> None:
        tracks = self.tracks
        if camera is None:
            # With no viewpoint, only a list that repeats most of its objects can be read as whole.
            listed = np.flatnonzero(self.counted() & (tracks["source"] == name))
            missed = np.setdiff1d(listed, matched)
            if len(missed) <= (1 - WHOLE_LIST_SHARE) * len(listed):
                absence.record_misses(tracks, missed, stamp)
            return
        missed = missed[~tracks["gone"][missed]]
        steady = (tracks["proof"][missed] >= self._confirmations) & (tracks["doubt"][missed] < 2)
        missed = absence.in_clear_view(tracks, missed, np.r_[matched, missed[steady]], camera, seen)
        known = self._sources[name].labels
        reportable = np.array([label in known for label in tracks["label"][missed]], dtype=bool)
        absence.record_misses(tracks, missed[reportable], stamp)

    def _forget(self, stamp: float) -> None:
        tracks = self.tracks
        rows = np.flatnonzero(tracks["alive"] & ~self.counted())
        slowest = max(source.period for source in self._sources.values())
        patience = min(UNCONFIRMED_FRAMES * slowest, UNCONFIRMED_SECONDS)
        stray = (tracks["proof"][rows] < self._confirmations) & (
            tracks["gone"][rows] | (stamp - tracks["last_seen"][rows] > patience)
        )
        long_gone = tracks["gone"][rows] & (stamp - tracks["doubted_at"][rows] > GONE_SECONDS)
        tracks.remove(rows[stray | long_gone])

    def _rewind(self, stamp: float) -> None:
        """Time jumped back, as when a bag loops. Objects stay; no stamp may be ahead."""
        for times in (self.tracks["last_seen"], self.tracks["doubted_at"]):
            np.minimum(times, stamp, out=times)
        for source in self._sources.values():
            source.last_stamp = min(source.last_stamp, stamp)
