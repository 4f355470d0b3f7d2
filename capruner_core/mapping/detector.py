"""What has been learnt of one detector, on one camera."""

from dataclasses import dataclass, field

import numpy as np

from capruner_core.mapping.observation import IMAGE_RIM, Observation
from capruner_core.mapping.visibility import OUTWARD, Camera, Rectangles, are_within
from capruner_core.support.arrays import Floats, length

MAX_PERIOD = 15.0
MAX_LABELS = 10_000
SURVEY_PAUSE = 3.0  # seconds of silence before a message that is a whole list
NEW_PLACE, NEW_HEADING = 0.2, 0.5  # metres and radians that make a view a new one
SAME_VIEW = 0.1  # the weight of a frame that repeats the last one's view, and so its mistakes
MAX_VIEWS, THIS_VISIT, SAME_PLACE = 2000, 8, 0.7  # views, views and metres
SURELY_WATCHED = 0.8  # of the image's central square


@dataclass
class Detector:
    last_stamp: float = -np.inf
    period: float = MAX_PERIOD  # between its frames
    is_surveying: bool = False
    novelty: float = 1.0  # of its last view, from 0 to 1
    labels: set[str] = field(default_factory=set)  # it cannot miss what it never reports
    usual_score: float = np.nan
    knows_loaded_map: bool = False
    _travel: float = 0.0  # in new views
    _views: Floats = field(default_factory=lambda: np.zeros((0, 4, 4)))
    _camera: Camera | None = None
    _reported: Rectangles = field(default_factory=lambda: np.zeros(4))

    @property
    def weight(self) -> float:
        return max(self.novelty, SAME_VIEW)

    def note(self, seen: Observation) -> None:
        pause = seen.stamp - self.last_stamp
        self.is_surveying = seen.in_fixed_frame and pause >= SURVEY_PAUSE
        if 0 < pause < np.inf:
            self.period = max(pause, 0.7 * self.period)
        self.last_stamp = max(self.last_stamp, seen.stamp)
        if len(self.labels) < MAX_LABELS:
            self.labels.update(seen.objects.labels)
        if len(scores := seen.objects.scores[seen.objects.scores > 0]):
            known = np.nan_to_num(self.usual_score, nan=scores.mean())
            self.usual_score = known + 0.05 * (scores.mean() - known)

        before, self._camera, self.novelty = self._camera, seen.camera, 1.0
        if seen.camera is None:
            return
        if before is not None:
            turn, step = length((seen.camera.pose - before.pose)[:3, 2:].T)
            self.novelty = min(step / NEW_PLACE + turn / NEW_HEADING, 1)
        self._travel += self.novelty * (not seen.is_blank)
        if self._travel >= 1:
            self._travel -= 1
            self._views = np.concatenate([self._views[1 - MAX_VIEWS :], seen.camera.pose[None]])
        x, y, depths = seen.camera.project(seen.objects.centers)
        farthest = np.abs([x, y])[:, depths > 0].max(axis=1, initial=0)
        self._reported = np.maximum(self._reported, np.tile(farthest, 2))

    def earlier_views(self, points: Floats, camera: Camera) -> Floats:
        """Count the views of each point that it had from about here, on earlier visits."""
        views = self._views[:-THIS_VISIT]
        views = views[length(views[:, :3, 3] - camera.position) < SAME_PLACE][-50:]
        x, y, depths = np.einsum("vpi,vij->jvp", points - views[:, None, :3, 3], views[:, :3, :3])
        ahead = np.maximum(depths, 1e-6)
        return are_within(self.watched(camera), x / ahead, y / ahead).sum(axis=0)

    def watched(self, camera: Camera) -> Rectangles:
        """Return the part of the image that it looks at. Many networks take a central crop."""
        middle = np.tile(camera.field[:2] + camera.field[2:], 2) / 2
        halves = OUTWARD * (camera.field - middle)
        known = np.maximum(self._reported + 0.01 - OUTWARD * middle, SURELY_WATCHED * halves.min())
        return middle + OUTWARD * np.minimum(known, IMAGE_RIM * halves)
