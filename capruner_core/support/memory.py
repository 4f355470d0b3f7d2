"""Keep Python's and the kernel's housekeeping out of start-up and queries."""

import ctypes
import gc
import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """Spare the collector a million lasting objects, now and later.

    It is off for the whole process meanwhile, so this is only for a program that does nothing else.
    """
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def discard_pages(address: int, size: int) -> None:
    """Give back the whole pages of a buffer whose content is no longer needed."""
    start = -(-address // mmap.PAGESIZE) * mmap.PAGESIZE
    whole = (address + size - start) // mmap.PAGESIZE * mmap.PAGESIZE
    if sys.platform == "linux" and whole > 0:
        libc = ctypes.CDLL(None)
        libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(whole), mmap.MADV_DONTNEED)
