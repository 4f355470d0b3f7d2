"""Arrays that are slow to compute, kept on disk between runs."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import safetensors.numpy
from numpy.typing import NDArray

from capruner_core.support.errors import InputError
from capruner_core.support.files import write_atomically

MAX_CACHE_BYTES = 4 * 2**30

Arrays = dict[str, NDArray[Any]]


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "capruner")  # noqa: PTH111 - that of pathlib raises if there is no home


def cached(key: object, compute: Callable[[], Arrays]) -> Arrays:
    """`key` must spell out all that the result depends on, so that a stale one is never found."""
    path = cache_folder() / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:32]}.safetensors"
    with suppress(OSError, safetensors.SafetensorError):
        return safetensors.numpy.load_file(path)
    arrays = compute()
    try:
        write_atomically(path, safetensors.numpy.save(arrays))
        _drop_oldest(path.parent)
    except (InputError, OSError) as error:
        logging.getLogger(__name__).info("going on without a cache: %s", error)
    return arrays


def _drop_oldest(folder: Path) -> None:
    files = {path: path.stat() for path in folder.glob("*.safetensors")}
    total = 0
    for path in sorted(files, key=lambda path: -files[path].st_atime):
        total += files[path].st_size
        if total > MAX_CACHE_BYTES:
            path.unlink(missing_ok=True)
