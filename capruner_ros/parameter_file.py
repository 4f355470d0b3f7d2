"""What a ROS parameter file gives our node.

The launch file imports this on the system's Python, so it may use nothing from pip.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming, read_document
from capruner_ros import names
from capruner_ros.names import NODE_NAME

_KEY = "ros__parameters"
_WILDCARDS = {"**": r"(/\w+)*", "*": r"/\w+"}


class ParameterFile:
    def __init__(self, path: Path) -> None:
        self.path, document = path, read_document(path)
        with blaming(path):
            self._sections = list(_sections(document, "/"))

    def sole_namespace(self) -> str | None:
        """Return the one namespace that the file expects our node in, if it names any."""
        nodes = (names.split(pattern) for pattern, _ in self._sections)
        named = sorted(
            {
                namespace
                for namespace, node in nodes
                if "*" not in namespace
                and (node == NODE_NAME or (node in _WILDCARDS and namespace != "/"))
            }
        )
        if len(named) > 1:
            raise InputError(
                f"{self.path} has parameters for {' and '.join(named)}: choose with --namespace"
            )
        return named[0] if named and named != ["/"] else None

    def sections_for(self, namespace: str) -> list[tuple[str, dict[str, Any]]]:
        """Return each pattern that matches our node, and its values. As in ROS, the last wins."""
        node = names.resolve(NODE_NAME, namespace)
        return [(pattern, values) for pattern, values in self._sections if _matches(pattern, node)]


def _sections(document: object, pattern: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A node's name may be spread over nested keys."""
    if not isinstance(document, dict):
        raise InputError(f"'{pattern}' must hold nodes' names or '{_KEY}'")
    for key, value in document.items():
        if key != _KEY:
            yield from _sections(value, names.resolve(str(key).lstrip("/"), pattern))
        elif isinstance(value, dict):
            yield pattern, value
        else:
            raise InputError(f"'{_KEY}' of '{pattern}' must be a mapping of parameters")


def _matches(pattern: str, node: str) -> bool:
    parts = (_WILDCARDS.get(part, re.escape(f"/{part}")) for part in pattern.split("/")[1:])
    return re.fullmatch("".join(parts), node) is not None
