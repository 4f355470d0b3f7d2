"""The lasting scene: tracked detections, whole scene graphs and colours, as one."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import reduce

import numpy as np

from capruner_core.mapping.colors import colors_in_boxes
from capruner_core.mapping.fusion import fuse, spread_rooms
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.tracker import Tracker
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
        tracker = Tracker(self._confirmations)
        if start is not None:
            tracker.adopt(start)
        with self._lock:
            self._tracker = tracker
            self._graph_colors: dict[ObjectId, Floats] = {}  # from clouds; they outlast a message
            self._outlines = () if start is None else start.outlines
            self._graphs: dict[str, Scene] = {}
            self._changes += 1

    @property
    def jumps(self) -> int:
        """How often a loop closure has moved the map."""
        return self._tracker.loop_closures.jumps

    def observe(self, seen: Observation, correction: Pose | None = None) -> None:
        """Take one frame's detections. `correction` is the odometry frame's pose in the map."""
        with self._lock:
            self._changes += 1
            if correction is not None and seen.camera is not None:
                self._tracker.loop_closures.follow(correction, seen.stamp, seen.camera.position)
            self._tracker.update(seen)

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
            tracks = self._tracker.tracks
            rows = np.flatnonzero(tracks["alive"])
            rows = rows[np.array([key in found for key in tracks["id"][rows]], dtype=bool)]
            fresh = np.array([found[key] for key in tracks["id"][rows]]).reshape(-1, 3)
            tracks.blend("color", rows, fresh, COLOR_WEIGHT)
            in_graphs = {key for graph in self._graphs.values() for key in graph.ids}
            kept = {key: color for key, color in self._graph_colors.items() if key in in_graphs}
            for key in found.keys() & in_graphs:
                kept[key] = found[key] + (1 - COLOR_WEIGHT) * (
                    kept.get(key, found[key]) - found[key]
                )
            self._graph_colors = kept
            self._changes += 1

    def snapshot(self) -> Scene:
        """Return the map as it is now. While nothing changes, it is the same object."""
        with self._lock:
            if self._cached is not None and self._cached[0] == self._changes:
                return self._cached[1]
            changes, tracks, colors = self._changes, self._tracker.tracks, self._graph_colors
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
