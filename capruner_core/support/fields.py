"""Check the values in a user's document, and say which one is wrong."""

import math
from collections.abc import Mapping, Sequence
from reprlib import repr as brief
from typing import Any

from capruner_core.support.errors import InputError

MAX_METRES = 1e8  # above UTM and Earth-centred coordinates
MAX_NAME_LENGTH = 200
_WITHOUT_JOINERS = {0x200C: None, 0x200D: None}  # Persian words and emoji are spelt with these

Vector = tuple[float, float, float]


def mapping(value: object, what: str) -> dict[str, Any]:
    """Return the fields that are set, under lower-case names."""
    if not isinstance(value, Mapping):
        raise InputError(f"{what} must be a mapping of fields, not {brief(value)}")
    return {str(key).strip().lower(): item for key, item in value.items() if item is not None}


def listed(value: object, field: str) -> Sequence[Any]:
    if isinstance(value, str) or not isinstance(value, Sequence):
        raise InputError(f"'{field}' must be a list, not {brief(value)}")
    return value


def require(fields: Mapping[str, object], *names: str) -> None:
    for name in names:
        if name not in fields:
            raise InputError(f"'{name}' is missing")


def number(value: Any, field: str, low: float = -MAX_METRES, high: float = MAX_METRES) -> float:
    if type(value) is float and low <= value <= high and math.isfinite(value):  # nearly always
        return value
    try:
        result = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        result = math.nan
    if not math.isfinite(result):
        raise InputError(f"'{field}' must be a finite number, not {brief(value)}")
    if not low <= result <= high:
        raise InputError(f"'{field}' must be between {low:g} and {high:g}, not {result:g}")
    return result


def vector(value: Any, field: str, low: float = -MAX_METRES, high: float = MAX_METRES) -> Vector:
    if type(value) is not list or len(value) != 3:  # a file's lists skip the slow checks
        value = _three(value, field)
    x, y, z = value
    return number(x, field, low, high), number(y, field, low, high), number(z, field, low, high)


def _three(value: Any, field: str) -> list[Any]:
    if isinstance(value, Mapping) and set(value) == set("xyz"):
        return [value[axis] for axis in "xyz"]
    try:
        x, y, z = list(() if isinstance(value, str | bytes | Mapping | set) else value)
    except (TypeError, ValueError):
        raise InputError(f"'{field}' must be three numbers, not {brief(value)}") from None
    return [x, y, z]


def name(value: object, field: str, limit: int = MAX_NAME_LENGTH) -> str:
    """Return a label, id or room name as text."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f"'{field}' must be text or a whole number, not {brief(value)}")
    text = " ".join(str(value).split())
    if not text:
        raise InputError(f"'{field}' is empty")
    if len(text) > limit:
        raise InputError(f"'{field}' is longer than {limit} characters")
    if not text.isprintable() and not text.translate(_WITHOUT_JOINERS).isprintable():
        raise InputError(f"'{field}' holds control characters: {brief(text)}")
    return text
