"""Find rooms and save the map, on a thread that leaves the slow part to a worker process."""

import math
import threading
import time
from collections.abc import Callable

from capruner_core.atlas import surveyor
from capruner_core.atlas.keeper import Keeper
from capruner_core.support.errors import CaprunerError
from capruner_core.support.worker import Worker
from capruner_ros.pipeline import Pipeline

TICK = 0.25  # seconds
REST = 4  # times as long as a chore took, before it is done again


class Upkeep:
    def __init__(self, pipeline: Pipeline, keeper: Keeper, log: Callable[[str], object]) -> None:
        self._pipeline, self._keeper, self._log = pipeline, keeper, log
        self._saves = pipeline.settings.save_period > 0 and keeper.may_write_home
        self._worker, self._stopping = Worker(), threading.Event()
        threading.Thread(target=self._loop, daemon=True).start()

    def finish(self) -> None:
        """Save for the last time."""
        self._stopping.set()
        if self._saves:
            self._attempt("map_file", lambda: self._tell(self._keeper.save_changes()))

    def _loop(self) -> None:
        settings, now = self._pipeline.settings, time.monotonic()
        chores = {
            "rooms": (surveyor.PERIOD, lambda: self._pipeline.find_rooms(self._worker.run)),
            "map_file": (settings.save_period, self._save),
        }
        due = {"rooms": now, "map_file": now + settings.save_period if self._saves else math.inf}
        while not self._stopping.wait(TICK):
            for name, (period, chore) in chores.items():
                if (started := time.monotonic()) >= due[name]:
                    self._attempt(name, chore)
                    due[name] = started + max(period, (1 + REST) * (time.monotonic() - started))

    def _save(self) -> None:
        self._tell(self._keeper.save_changes(self._worker.run))

    def _tell(self, note: str) -> None:
        if note:
            self._log(note)

    def _attempt(self, name: str, chore: Callable[[], None]) -> None:
        try:
            chore()
        except CaprunerError as error:
            self._pipeline.health.complain(name, str(error))
        except Exception as error:  # noqa: BLE001 - the next round may go better
            self._pipeline.health.complain(name, f"internal error: {error!r}")
