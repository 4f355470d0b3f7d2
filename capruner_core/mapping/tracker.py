"""Fold each frame's detections into the tracked objects."""

from collections import Counter

import numpy as np

from capruner_core.mapping import absence, extents, motion
from capruner_core.mapping.association import Matches, associate
from capruner_core.mapping.detector import MAX_PERIOD, Detector
from capruner_core.mapping.kinds import moves
from capruner_core.mapping.loop_closure import LoopClosures
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.overlap import Upright
from capruner_core.mapping.tracks import WHEREABOUTS, Tracks
from capruner_core.mapping.twins import merge, merge_twins, without_doubles
from capruner_core.scene import Scene
from capruner_core.support.arrays import Flags, Floats, Indices, length

AGREEING = 0.8  # of the smaller box, in the larger
SAME_SPOT, SAME_SPOT_SHARE = 0.08, 0.12  # metres, and of its span
STRAY_PROOF = 0.125
LOW_SCORE, LOW_SCORE_PROOF = 0.85, 0.5  # a share of that detector's usual score
OFTEN_SEEN, MAX_OVERLOOKED = 22, 3.0  # frames; and views that missed it, for each that did not
MAX_EARLIER_VIEWS = 4
UNCONFIRMED_FRAMES = 12  # or a quick detector's false positives would confirm each other
GONE_SECONDS = 60.0  # an object that comes back within this time keeps its id
WHOLE_LIST_SHARE = 0.6
SEARCHED = 2.5  # metres around the detections
MAX_DETECTORS = 1000
MAX_LATENESS = 4.0  # seconds: DDS may take three to send a frame again. Beyond, time jumped back.


class Tracker:
    def __init__(self, confirmations: int) -> None:
        self.tracks = Tracks()
        self.loop_closures = LoopClosures(self.tracks)
        self._confirmations = confirmations
        self._detectors: dict[tuple[str, str], Detector] = {}

    @property
    def sources(self) -> set[str]:
        return {source for source, _ in self._detectors}

    def counted(self) -> Flags:
        tracks = self.tracks
        # What is mostly overlooked in plain view is a mistake; all the sooner if it is seldom seen.
        allowance = np.minimum(tracks["hits"] / OFTEN_SEEN, MAX_OVERLOOKED)
        is_credible = tracks["overlooked"] <= allowance * tracks["found"]
        is_sure = ((tracks["proof"] >= self._confirmations) & is_credible) | tracks["vouched"]
        return tracks["alive"] & is_sure & ~tracks["gone"]

    def adopt(self, scene: Scene) -> None:
        """Take objects that are already known, such as a saved map's."""
        tracks, weight = self.tracks, max(self._confirmations, extents.MEMORY_FRAMES)
        rows = tracks.add(scene)
        tracks["hits"][rows] = tracks["proof"][rows] = tracks["found"][rows] = weight
        tracks["span"][rows], tracks["born_at"][rows] = length(scene.sizes), -np.inf
        tracks["loaded"][rows] = True
        extents.start(tracks, rows, extents.MAX_FIRMNESS)
        for row, label, votes in zip(rows.tolist(), scene.labels, scene.votes, strict=True):
            if votes and votes[0][0] != label:  # someone has edited the file
                tracks["votes"][row] = ()

    def hand_over(self, graph: Scene) -> None:
        """Drop the loaded objects that a live graph has too, wherever they are by now."""
        tracks = self.tracks
        rows = np.flatnonzero(tracks["alive"] & tracks["loaded"])
        live = set(zip(map(str, graph.ids), graph.labels, strict=True)) if len(rows) else set()
        loaded = zip(map(str, tracks["id"][rows]), tracks["label"][rows], strict=True)
        tracks.remove(rows[np.array([key in live for key in loaded], dtype=bool)])

    def rename(self, source: str, names: dict[str, str]) -> None:
        """Apply class names that arrived after the detections did."""
        tracks = self.tracks
        for row in np.flatnonzero(tracks["alive"] & (tracks["source"] == source)).tolist():
            votes = Counter[str]()
            for label, weight in tracks.votes(row).items():  # two classes may get one name
                votes.update({names.get(label, label): weight})
            tracks.set_votes(row, votes)

    def update(self, seen: Observation) -> None:
        try:
            self._take_in(without_doubles(seen))
        finally:  # a map that is full must still make room
            self._forget(seen.stamp)

    def _take_in(self, seen: Observation) -> None:
        tracks, detector = self.tracks, self._detector_of(seen)
        nearby = self._nearby(seen)
        matches, rivals, engulfed, unknown = associate(tracks, nearby, seen)
        self.loop_closures.witness(matches.rows, Upright.of(seen.objects).take(matches.own))
        detector.knows_loaded_map |= bool(tracks["loaded"][matches.rows].any())
        missed = np.setdiff1d(nearby, matches.rows, assume_unique=True)
        missed = missed[~tracks["gone"][missed] & ~self._is_outdated(seen, missed)]
        self._doubt(seen, missed, matches.rows, detector)

        tracks["overlooked"][engulfed] += detector.weight
        self._reshape(seen, matches, nearby, detector)
        matches = self._with_new_tracks(seen, matches, unknown, detector)
        was_unsure = tracks["proof"][matches.rows] < self._confirmations
        self._record(seen, matches, detector)
        is_news = was_unsure | (tracks["moved_at"][matches.rows] == seen.stamp)
        self._reunite(
            matches.rows[is_news & (tracks["proof"][matches.rows] >= self._confirmations)]
        )
        merge_twins(tracks, rivals, matches.rows)

    def _detector_of(self, seen: Observation) -> Detector:
        key = (seen.source, seen.frame if len(self._detectors) < MAX_DETECTORS else "")
        detector = self._detectors.setdefault(key, Detector())
        if seen.stamp < detector.last_stamp - MAX_LATENESS:
            self._rewind(seen.stamp)
        detector.note(seen)
        return detector

    def _nearby(self, seen: Observation) -> Indices:
        lows, highs = seen.objects.centers - SEARCHED, seen.objects.centers + SEARCHED
        if (camera := seen.camera) is not None:
            lows = np.vstack([lows, camera.position - camera.max_range])
            highs = np.vstack([highs, camera.position + camera.max_range])
        return self.tracks.within(
            lows.min(axis=0, initial=np.inf), highs.max(axis=0, initial=-np.inf)
        )

    def _is_outdated(self, seen: Observation, rows: Indices) -> Flags:
        """A late frame says nothing against what has been seen since."""
        since = self.tracks["last_seen"][rows] - seen.stamp
        return (since > 0) & (since <= MAX_LATENESS)

    def _doubt(self, seen: Observation, missed: Indices, matched: Indices, by: Detector) -> None:
        tracks = self.tracks
        if seen.camera is not None:
            steady = (tracks["proof"][missed] >= self._confirmations) & (
                tracks["doubt"][missed] < 2
            )
            absence.doubt_unseen(
                tracks, missed, np.r_[matched, missed[steady]], seen, seen.camera, by
            )
            return
        # With no viewpoint, only a list that repeats most of its objects can be read as whole.
        listed = np.flatnonzero(self.counted() & (tracks["source"] == seen.source))
        missed = np.setdiff1d(listed, matched)
        if len(missed) <= (1 - WHOLE_LIST_SHARE) * len(listed):
            absence.record_misses(tracks, missed, seen.stamp)

    def _reshape(
        self, seen: Observation, matches: Matches, nearby: Indices, detector: Detector
    ) -> None:
        tracks, (own, rows, _, misnamed) = self.tracks, matches
        tracks["hits"][rows] += 1
        own, rows = own[~misnamed], rows[~misnamed]
        is_current = seen.stamp >= tracks["last_seen"][rows]  # a late frame moves nothing back
        moved = np.zeros(len(rows), bool)
        moved[is_current] = motion.have_moved(tracks, rows[is_current], seen, own[is_current])
        if moved.any():
            extents.restart(tracks, rows[moved], seen, own[moved])
            tracks["sight_lines"][rows[moved]] = tracks["overlooked"][rows[moved]] = 0
            tracks["room"][rows[moved]] = ""
        drift = extents.absorb(tracks, rows[~moved], seen, own[~moved], detector.weight)
        # Until the localiser corrects it, what was mapped nearby goes along: or each would smear.
        drift *= detector.novelty
        tracks["center"][nearby[~tracks["loaded"][nearby]], :2] += drift.real, drift.imag

    def _with_new_tracks(
        self, seen: Observation, matches: Matches, own: Indices, detector: Detector
    ) -> Matches:
        if len(own) == 0:
            return matches
        rows = self.tracks.add(seen.objects.take(own))
        extents.restart(self.tracks, rows, seen, own)
        self.tracks["hits"][rows], self.tracks["born_at"][rows] = 1, seen.stamp
        self.tracks["last_seen"][rows] = -np.inf
        if seen.camera is not None:  # it may be new, but more often it is a mistake
            earlier = detector.earlier_views(seen.objects.centers[own], seen.camera)
            self.tracks["overlooked"][rows] = np.minimum(earlier, MAX_EARLIER_VIEWS) * ~moves(
                seen.objects.labels[own]
            )
        new = (own, rows, np.ones(len(own)), np.zeros(len(own), bool))
        return Matches._make(map(np.concatenate, zip(matches, new, strict=True)))

    def _record(self, seen: Observation, matches: Matches, detector: Detector) -> None:
        tracks, objects, (own, rows, _, _) = self.tracks, seen.objects, matches
        proof = self._proof(seen, matches, detector)
        tracks["proof"][rows] += proof * (tracks["last_seen"][rows] != seen.stamp)
        absence.clear_doubt(tracks, rows)

        # A glimpse of one corner says less of what a thing is than a view of all of it.
        spans = length(objects.sizes[own])
        tracks["span"][rows] = np.maximum(tracks["span"][rows], spans)
        shown = (spans + 0.1) / (tracks["span"][rows] + 0.1)
        tracks.vote(rows, objects.labels[own], detector.weight * shown**2)
        tracks["found"][rows] += detector.weight
        averaging = 1 / np.minimum(tracks["hits"][rows], extents.MEMORY_FRAMES)
        tracks.blend("score", rows, objects.scores[own], averaging)
        tracks.blend(
            "color", rows, objects.colors[own], np.maximum(averaging, 0.2)[:, None] * shown[:, None]
        )

        vouched = np.flatnonzero(tracks["vouched"])
        tracks["vouched"][vouched[tracks["source"][vouched] == seen.source]] = False
        tracks["vouched"][rows[detector.is_surveying | np.isin(rows, vouched)]] = True
        is_back = seen.stamp - tracks["last_seen"][rows] > motion.RECENT_SECONDS
        tracks["in_view_since"][rows[is_back]] = seen.stamp
        tracks["last_seen"][rows] = np.maximum(tracks["last_seen"][rows], seen.stamp)
        tracks["last_place"][rows], tracks["loaded"][rows] = objects.centers[own], False
        tracks["source"][rows], tracks["track_id"][rows] = seen.source, objects.ids[own]
        if seen.camera is not None:
            absence.record_sight_lines(tracks, rows, seen.camera)

    def _proof(self, seen: Observation, matches: Matches, detector: Detector) -> Floats:
        """False positives fall anywhere near a track, and a real object right on it."""
        tracks, objects, (own, rows, fits, _) = self.tracks, seen.objects, matches
        steps = length(objects.centers[own] - tracks["last_place"][rows])
        is_inside = fits > AGREEING
        if seen.camera is not None:  # out of range, no miss would ever take a mistake back
            is_inside &= length(objects.centers[own] - seen.camera.position) < seen.camera.max_range
        agrees = is_inside | (steps < SAME_SPOT + SAME_SPOT_SHARE * tracks["span"][rows])
        agrees |= moves(objects.labels[own]) | (tracks["moved_at"][rows] == seen.stamp)
        is_low = objects.scores[own] < LOW_SCORE * detector.usual_score
        return np.where(agrees, 1, STRAY_PROOF) * np.where(is_low, LOW_SCORE_PROOF, 1)

    def _reunite(self, confirmed: Indices) -> None:
        """What has turned up somewhere else keeps its id, and its old place is left empty."""
        if len(confirmed) == 0:
            return
        tracks = self.tracks
        known = np.flatnonzero(tracks["alive"] & (tracks["proof"] >= self._confirmations))
        new, old = motion.reappeared(tracks, confirmed, known)
        for field in WHEREABOUTS:
            tracks[field][old] = tracks[field][new]
        merge(tracks, old, new)

    def _forget(self, stamp: float) -> None:
        tracks = self.tracks
        rows = np.flatnonzero(tracks["alive"] & ~self.counted())
        slowest = max((detector.period for detector in self._detectors.values()), default=0)
        is_unsure, is_gone = tracks["proof"][rows] < self._confirmations, tracks["gone"][rows]
        patience = np.minimum(
            UNCONFIRMED_FRAMES * slowest * tracks["proof"][rows].clip(1), MAX_PERIOD
        )
        patience[~is_unsure] = GONE_SECONDS
        last_news = np.maximum(tracks["last_seen"][rows], tracks["doubted_at"][rows] * is_gone)
        tracks.remove(rows[(is_unsure & is_gone) | (stamp - last_news > patience)])

    def _rewind(self, stamp: float) -> None:
        """Time jumped back, as when a bag loops. Objects stay; no stamp may be ahead."""
        for field in ("last_seen", "in_view_since", "doubted_at", "born_at"):
            np.minimum(self.tracks[field], stamp, out=self.tracks[field])
        self.tracks["moved_at"][:] = -np.inf
        for detector in self._detectors.values():
            detector.last_stamp = min(detector.last_stamp, stamp)
