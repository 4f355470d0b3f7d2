"""Run slow Python in a process of its own. On a thread, it would take the GIL from queries."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any

from capruner_core.support.errors import CaprunerError

NICENESS = 10

Run = Callable[..., Any]  # takes a function and its arguments


def run_here(function: Callable[..., Any], *arguments: object) -> Any:
    return function(*arguments)


class Worker:
    """It starts on first use, and ends with its owner, even one that is killed. For one thread."""

    def __init__(self) -> None:
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None

    def run(self, function: Callable[..., Any], *arguments: object) -> Any:
        process, pipe = self._running = self._running or _start()
        try:
            pipe.send((function, arguments))
            result = pipe.recv()
        except (EOFError, OSError) as error:
            self._running = None
            raise CaprunerError(f"the worker process ended with status {process.wait()}") from error
        if isinstance(result, Exception):
            raise result
        return result


def _start() -> tuple["subprocess.Popen[bytes]", Connection]:
    """Multiprocessing would run the owner's main script again, and outlive a killed owner."""
    ours, theirs = Pipe()
    with theirs:
        process = subprocess.Popen(  # noqa: S603
            [sys.executable, "-c", _PROGRAM, str(theirs.fileno()), *sys.path],
            stdin=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            start_new_session=True,  # Ctrl-C is for the owner
        )
    return process, ours


_PROGRAM = f"import sys; sys.path = sys.argv[2:]; import {__name__} as w; w.serve(int(sys.argv[1]))"


def serve(descriptor: int) -> None:
    os.nice(NICENESS)
    with suppress(EOFError, OSError), Connection(descriptor) as pipe:
        while True:
            function, arguments = pipe.recv()
            try:
                result = function(*arguments)
            except Exception as error:  # noqa: BLE001 - the owner raises it
                result = error
            pipe.send(result)
