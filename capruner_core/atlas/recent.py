"""Keep a large map ready for queries, while detections change it many times a second.

A snapshot and its index cost more than a query once there are thousands of objects. So the thread
that feeds the map builds them, at a pace that takes a fixed share of its time, and a query takes
the last one.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from capruner_core.atlas.atlas import Atlas
from capruner_core.scene import Scene

LARGE = 1000  # objects; a smaller map is quickly built by the query itself
LAG_AN_OBJECT, MAX_LAG = 25e-6, 2.0  # seconds by which a query may be behind the detections


class _Built(NamedTuple):
    scene: Scene
    revision: tuple[int, int]
    at: float


class RecentMap:
    def __init__(self, atlas: Atlas, clock: Callable[[], float] = time.monotonic) -> None:
        self._atlas, self._clock = atlas, clock
        self._built: _Built | None = None

    def scene(self) -> Scene:
        """If nothing keeps it up, as in replay, this is the map as it is now."""
        built = self._built
        return built.scene if built and self._is_within(built, 1) else self._atlas.snapshot()

    def keep_up(self) -> None:
        """Call this whenever the map may have changed."""
        built = self._built
        if not self._atlas.holds_at_least(LARGE):
            self._built = None
        elif not (built and self._is_within(built, 0.5)):
            revision, now = self._atlas.revision, self._clock()
            scene = self._atlas.snapshot()
            if not built or scene is not built.scene:
                self._built = _Built(scene.indexed(), revision, now)

    def _is_within(self, built: _Built, share: float) -> bool:
        lag = min(LAG_AN_OBJECT * len(built.scene), MAX_LAG)
        return built.revision == self._atlas.revision and self._clock() - built.at < share * lag
