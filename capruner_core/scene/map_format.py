"""The versions of a saved map, which is a scene with a header."""

from collections.abc import Callable
from typing import Any

from capruner_core.support.versions import latest_version, migrate

Document = dict[str, Any]

FORMAT_NAME = "capruner_map"


def _leave_unknown_times_out(document: Document) -> Document:
    """Version 1 wrote a time of 0 for "unknown". It had no outlines, names or descriptions."""

    def migrated(entry: object) -> object:
        is_unknown = isinstance(entry, dict) and entry.get("last_seen") == 0
        return entry | {"last_seen": None} if is_unknown else entry  # type: ignore[operator]

    entries = document.get("objects")
    return document | ({"objects": [*map(migrated, entries)]} if isinstance(entries, list) else {})


MIGRATIONS: list[Callable[[Document], Document]] = [_leave_unknown_times_out]
FORMAT_VERSION = latest_version(MIGRATIONS)


def in_current_format(document: Document) -> Document:
    """A plain scene has no header, and is left as it is."""
    if document.get("format") != FORMAT_NAME and "format_version" not in document:
        return document
    return migrate(document, document.get("format_version"), MIGRATIONS)
