"""Keep Python's and the kernel's housekeeping out of start-up and queries."""

import ctypes
import gc
import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Importing torch and transformers makes a million lasting objects, and no garbage to find."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def loading_for_good() -> Iterator[None]:
    """For a program's start: no later collection walks what was loaded, which takes 200 ms."""
    with collector_paused():
        yield
        gc.freeze()


def discard_pages(address: int, size: int) -> None:
    """Give back the whole pages of a buffer whose content is no longer needed."""
    start = -(-address // mmap.PAGESIZE) * mmap.PAGESIZE
    whole = (address + size - start) // mmap.PAGESIZE * mmap.PAGESIZE
    if sys.platform == "linux" and whole > 0:
        libc = ctypes.CDLL(None)
        libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(whole), mmap.MADV_DONTNEED)
