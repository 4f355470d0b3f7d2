"""Trust a GPU only once it has agreed with the CPU, and only until it fails."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np

from capruner_core.runtimes.engine import Array, Attention, Engine, Memory, Network, Stack
from capruner_core.support.arrays import Floats, length

# Rounding moves a vector by a few hundredths of its length, and a broken kernel by all of it.
MAX_RELATIVE_ERROR, MAX_ABSOLUTE_ERROR = 0.25, 0.1

Outputs = TypeVar("Outputs", bound=Sequence[Any])


def report_fallback(cause: object) -> None:
    logging.getLogger(__name__).warning("answering on the CPU: %s", cause)


class GuardedEngine:
    """An engine keeps nothing between calls, so the CPU can take over in the middle of a query."""

    def __init__(self, gpu: Engine, load_cpu: Callable[[], Engine]) -> None:
        self._engine, self._load_cpu = gpu, load_cpu
        self._has_failed, self._lock = False, threading.Lock()
        self._reference: Engine | None = None

    @property
    def device(self) -> str:
        return self._engine.device

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Meanwhile, run everything on the CPU too."""
        self._reference = self._load_cpu()
        try:
            yield
        finally:
            self._reference = None

    def run(self, network: Network, part: str, *inputs: Array) -> Sequence[Array]:
        return self._guarded(part, lambda engine: engine.run(network, part, *inputs))

    def run_layers(
        self, stack: Stack, hidden: Floats, attention: Attention, memory: Memory | None = None
    ) -> tuple[Floats, Memory]:
        return self._guarded(stack, lambda e: e.run_layers(stack, hidden, attention, memory))

    def _guarded(self, step: str, work: Callable[[Engine], Outputs]) -> Outputs:
        was_on_gpu = not self._has_failed
        try:
            outputs = work(self._engine)
        except RuntimeError as error:  # as all of CUDA's are, even a Jetson's lack of memory
            if not was_on_gpu:
                raise
            cause = str(error)
        else:
            if not was_on_gpu or self._reference is None:
                return outputs
            if _agree(outputs[0], work(self._reference)[0]):
                return outputs
            cause = f"{self.device} and the CPU differ in the step {step!r}"
        with self._lock:
            if not self._has_failed:
                report_fallback(cause)
                self._engine = self._load_cpu()
                self._has_failed = True
        return work(self._engine)


def _agree(found: Floats, expected: Floats) -> bool:
    allowed = MAX_RELATIVE_ERROR * length(expected) + MAX_ABSOLUTE_ERROR
    return bool(np.all(length(found - expected) <= allowed))
