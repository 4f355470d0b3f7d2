"""Counts of what came in and what was refused, for /diagnostics and for replay's report."""

import threading
import time
from collections import Counter, deque
from collections.abc import Callable

MAX_CAUSES = 100
RATE_WINDOW = 50  # messages
RECENT_SECONDS = 10.0


class Health:
    def __init__(self, log: Callable[[str], object] = lambda _: None) -> None:
        self._log = log
        self._lock = threading.Lock()
        self._arrivals: dict[str, deque[float]] = {}
        self._problems: Counter[str] = Counter()
        self._logged_at: dict[str, float] = {}
        self._last_problem = ("", -RECENT_SECONDS)
        self.ingest_ms: deque[float] = deque(maxlen=300)
        self.query_ms: deque[float] = deque(maxlen=100)

    def heard(self, topic: str) -> None:
        with self._lock:
            self._arrivals.setdefault(topic, deque(maxlen=RATE_WINDOW)).append(time.monotonic())

    def complain(self, topic: str, cause: str) -> None:
        """Count a problem, and log it unless it was logged a moment ago."""
        problem, now = f"{topic}: {cause}"[:400], time.monotonic()
        with self._lock:
            self._last_problem = (problem, now)
            if problem not in self._problems and len(self._problems) >= MAX_CAUSES:
                key = f"{topic}: other causes"
            else:
                key = problem
            self._problems[key] += 1
            if now - self._logged_at.get(key, -RECENT_SECONDS) < RECENT_SECONDS:
                return
            self._logged_at[key] = now
        self._log(problem)

    def problems(self) -> dict[str, int]:
        with self._lock:
            return dict(self._problems.most_common())

    def last_problem(self, within: float = float("inf")) -> str:
        problem, when = self._last_problem
        return problem if time.monotonic() - when < within else ""

    def rates(self) -> dict[str, float]:
        """Return each topic's recent messages a second. It falls towards 0 in silence."""
        now = time.monotonic()
        with self._lock:
            return {t: len(times) / max(now - times[0], 1) for t, times in self._arrivals.items()}
