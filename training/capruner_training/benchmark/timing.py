"""Clocks."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

MIN_RUNS = 3
MAX_RUNS = 500


def milliseconds(action: Callable[[], object], seconds: float) -> list[float]:
    """Time an action again and again for about this long, after one run to warm up."""
    action()
    times: list[float] = []
    while len(times) < MIN_RUNS or (sum(times) < 1e3 * seconds and len(times) < MAX_RUNS):
        started = time.perf_counter()
        action()
        times.append(1e3 * (time.perf_counter() - started))
    return times


def summary(times: Sequence[float]) -> dict[str, float]:
    median, worst = np.percentile(times, [50, 99]).round(2).tolist()
    return {"median_ms": median, "p99_ms": worst}


def megabytes(pid: int, *, peak: bool) -> int:
    """Return a process's resident memory, now or at its most."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) // 1024
