"""Load the model in the background, so that the node maps and answers from its first moment."""

from __future__ import annotations

import gc
import threading
from typing import TYPE_CHECKING, Any

from capruner_ros.settings import NodeSettings

if TYPE_CHECKING:
    from capruner_core.grounder import Grounder


class ModelLoader:
    def __init__(self, settings: NodeSettings, logger: Any) -> None:
        self.grounder: Grounder | None = None
        self.failure = ""
        self._settings, self._logger = settings, logger
        threading.Thread(target=self._load, daemon=True).start()

    @property
    def state(self) -> str:
        if self.grounder is None:
            return self.failure or "the model is still loading"
        return f"the model is ready on {self.grounder.device}"

    def _load(self) -> None:
        try:
            from capruner_core.grounder import Grounder

            settings = self._settings
            grounder = Grounder.load(
                settings.model, device=settings.device, threads=settings.threads
            )
            grounder.warm_up()
        except Exception as error:  # noqa: BLE001 - whatever it was, callers must be told
            self.failure = f"the model did not load: {error}"
            self._logger.error(self.state)  # noqa: TRY400 - a ROS logger
            return
        gc.freeze()  # or each full collection walks the libraries, and stalls a query for 200 ms
        self.grounder = grounder
        self._logger.info(self.state)
