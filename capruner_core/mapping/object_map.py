"""The lasting scene: tracked detections, whole scene graphs and colours, as one."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import reduce

import numpy as np

from capruner_core.mapping.colors import colors_in_boxes
from capruner_core.mapping.fusion import fuse, spread_rooms
from capruner_core.mapping.tracker import Tracker
from capruner_core.mapping.visibility import Camera
from capruner_core.scene import ObjectId, Scene
from capruner_core.scene.poses import Pose
from capruner_core.support.arrays import Floats

COLOR_WEIGHT = 0.3  # of a new cloud against the colour so far


class ObjectMap:
    """Everything is in the map frame. Threads may share one."""

    def __init__(self, confirmations: int = 3) -> None:
        self._confirmations = confirmations
        self._lock = threading.Lock()
        self._changes = 0
        self._cached: tuple[int, Scene] | None = None
        self.reset()

    def reset(self, start: Scene | None = None) -> None:
        """Forget everything, and begin again from a saved map or from nothing."""
        tracker, colors = Tracker(self._confirmations), {}
        if start is not None:
            tracker.adopt(start, np.nan_to_num(start.last_seen))
            known = ~np.isnan(start.colors[:, 0])
            colors = dict(zip(start.ids[known], start.colors[known], strict=True))
        with self._lock:
            self._tracker = tracker
            self._colors: dict[ObjectId, Floats] = colors
            self._outlines = () if start is None else start.outlines
            self._graphs: dict[str, Scene] = {}
            self._changes += 1

    def observe(
        self,
        source: str,
        stamp: float,
        seen: Scene,
        camera: Camera | None = None,
        *,
        correction: Pose | None = None,
        in_fixed_frame: bool = False,
    ) -> None:
        """Take one frame's detections. `correction` is the odometry frame's pose at that time."""
        with self._lock:
            self._changes += 1
            if correction is not None and camera is not None:
                self._tracker.loop_closures.follow(correction, stamp, camera.position)
            self._tracker.update(source, stamp, seen, camera, in_fixed_frame=in_fixed_frame)

    def replace_graph(self, source: str, stamp: float, scene: Scene) -> None:
        """Take a whole scene graph, in place of the last one from this source."""
        with self._lock:
            self._tracker.hand_over(scene)
            self._graphs[source] = replace(scene, last_seen=np.full(len(scene), stamp))
            self._changes += 1

    def rename(self, names_for: Callable[[str], dict[str, str]]) -> None:
        """Give each detector's objects that detector's class names."""
        with self._lock:
            for source in self._tracker.sources:
                self._tracker.rename(source, names_for(source))
            self._changes += 1

    def paint(self, points: Floats, colors: Floats) -> None:
        scene = self.snapshot()
        found = colors_in_boxes(scene, points, colors)
        with self._lock:
            kept = {key: self._colors[key] for key in scene.ids if key in self._colors}
            for key, color in found.items():
                kept[key] = color + (1 - COLOR_WEIGHT) * (kept.get(key, color) - color)
            self._colors = kept
            self._changes += 1

    def snapshot(self) -> Scene:
        """Return the map as it is now. While nothing changes, it is the same object."""
        with self._lock:
            if self._cached is not None and self._cached[0] == self._changes:
                return self._cached[1]
            changes, tracks, colors = self._changes, self._tracker.tracks, self._colors
            rows = np.flatnonzero(self._tracker.counted())
            views = [
                *self._graphs.values(),
                replace(tracks.scene(rows), outlines=self._outlines),
            ]
        fused = reduce(fuse, views)
        snapshot = spread_rooms(_painted(fused, colors))
        self._cached = changes, snapshot
        return snapshot


def _painted(scene: Scene, colors: dict[ObjectId, Floats]) -> Scene:
    rows = [row for row, key in enumerate(scene.ids.tolist()) if key in colors] if colors else []
    if not rows:
        return scene
    painted = scene.colors.copy()
    painted[rows] = [colors[key] for key in scene.ids[rows]]
    return replace(scene, colors=painted)
