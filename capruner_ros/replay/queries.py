"""The query file: what to ask, when, and which answer is right."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from capruner_core.language.sentence import clean_sentence
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.fields import Vector
from capruner_core.support.files import blaming, format_of, read_document
from capruner_core.support.tables import read_table

_DECIMAL_COMMA = re.compile(r"[-+]?(?:\d+,(?:\d{1,2}|\d{4,})|0,\d+)")  # "1,250" could be 1250


@dataclass(frozen=True)
class TimedQuery:
    time: float  # seconds from the bag's start
    sentence: str
    position: Vector | None = None
    id: str | None = None  # with neither this nor a position, nothing should be found


def read_queries(path: Path) -> list[TimedQuery]:
    """Read a CSV or YAML file of time, query, and then x, y and z or id."""
    rows: list[tuple[str, Any]]
    if format_of(path) in {".yaml", ".yml", ".json"}:
        document = read_document(path)
        if isinstance(document, dict):
            document = check.mapping(document, "the file").get("queries")
        if not isinstance(document, list):
            raise InputError(f"{path} must hold a list of queries")
        rows = [(f"query {number}", entry) for number, entry in enumerate(document, 1)]
    else:
        rows = [(f"line {line}", row) for line, row in read_table(path, ("time", "query"))]
    if not rows:
        raise InputError(f"{path} holds no queries")
    queries = []
    for place, row in rows:
        with blaming(f"{path}, {place}"):
            queries.append(_query(check.mapping(row, "a query")))
    if all(query.position is None and query.id is None for query in queries):
        raise InputError(f"{path} gives no expected answer: add x, y and z, or id")
    return queries


def _query(given: dict[str, Any]) -> TimedQuery:
    check.require(given, "time", "query")
    clean_sentence(given["query"])
    position = None
    if given.keys() & set("xyz"):
        check.require(given, *"xyz")
        x, y, z = (check.number(_with_point(given[axis]), axis) for axis in "xyz")
        position = (x, y, z)
    return TimedQuery(
        time=check.number(_with_point(given["time"]), "time", low=0),
        sentence=" ".join(given["query"].split()),
        position=position,
        id=check.name(given["id"], "id") if "id" in given else None,
    )


def _with_point(value: object) -> object:
    is_comma = isinstance(value, str) and _DECIMAL_COMMA.fullmatch(value)
    return str(value).replace(",", ".") if is_comma else value
