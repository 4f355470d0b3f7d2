"""Bring what an earlier release stored up to today's format, one version at a time."""

from collections.abc import Callable, Sequence
from reprlib import repr as brief
from typing import TypeVar

from capruner_core.support.errors import InputError

Stored = TypeVar("Stored")


def latest_version(migrations: Sequence[object]) -> int:
    return len(migrations) + 1


def migrate(
    stored: Stored, version: object, migrations: Sequence[Callable[[Stored], Stored]]
) -> Stored:
    """`migrations` lead from version 1 to 2, from 2 to 3, and so on."""
    latest = latest_version(migrations)
    if version is None:
        raise InputError("'format_version' is missing")
    if isinstance(version, bool) or version not in range(1, latest + 1):
        raise InputError(
            f"its format version is {brief(version)}, and this release reads up to {latest}"
        )
    for migration in migrations[int(version) - 1 :]:  # type: ignore[call-overload]
        stored = migration(stored)
    return stored
