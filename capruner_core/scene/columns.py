"""How each property of an object is checked, and how it is held in an array."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from numbers import Integral
from reprlib import repr as brief
from typing import Any

import numpy as np
from numpy.typing import NDArray

from capruner_core.support import fields as check
from capruner_core.support.errors import InputError

MAX_NAMES = 50
SECTORS = 12  # of the circle around an object
MAX_DESCRIPTION_LENGTH = 2000


@dataclass(frozen=True)
class Column:
    key: str  # in a file, and in a SceneObject
    read: Callable[[Any, str], Any]
    unknown: Any  # what the array holds where nothing was given; None if something must be
    shape: tuple[int, ...] = ()
    is_numeric: bool = True

    def pack(self, values: Sequence[Any]) -> NDArray[Any]:
        if not self.is_numeric:
            filled = (self.unknown if value is None else value for value in values)
            return np.fromiter(filled, dtype=object, count=len(values))
        blank = np.full(self.shape, self.unknown or 0).tolist()
        numbers = [blank if value is None else value for value in values]
        return np.array(numbers, dtype=float).reshape(-1, *self.shape)

    def blank(self, count: int) -> NDArray[Any]:
        array = np.empty((count, *self.shape), dtype=float if self.is_numeric else object)
        array.fill(self.unknown)
        return array

    def unpack(self, entry: Any) -> Any:
        if not self.is_numeric:
            return None if self.unknown == "" == entry else entry
        value = entry.tolist()
        if self.shape:
            return None if math.isnan(value[0]) else tuple(value)
        return None if math.isnan(value) else value


def numbers(key: str, read: Callable[[Any, str], Any], unknown: Any = None, *shape: int) -> Any:
    return _declare(Column(key, read, unknown, shape))


def values(key: str, read: Callable[[Any, str], Any], unknown: Any = None) -> Any:
    return _declare(Column(key, read, unknown, is_numeric=False))


def _declare(column: Column) -> Any:
    if column.unknown is None:
        return field(metadata={"column": column})
    return field(default=None, metadata={"column": column})


def identity(value: Any, key: str) -> Any:
    """An id comes back as it was given, but NumPy's integers become Python's."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        value = int(value)
    check.name(value, key)
    return value


def name_or_nothing(value: Any, key: str) -> str | None:
    return None if value == "" else check.name(value, key)


def several_names(value: Any, key: str) -> tuple[str, ...]:
    listed = [value] if isinstance(value, str) else value
    if not isinstance(listed, Sequence) or len(listed) > MAX_NAMES:
        raise InputError(f"'{key}' must be a list of up to {MAX_NAMES} names, not {brief(value)}")
    return tuple(check.name(name, key) for name in listed if name != "")


def free_text(value: Any, key: str) -> str | None:
    if isinstance(value, str) and not value.strip():
        return None
    return check.name(value, key, MAX_DESCRIPTION_LENGTH)


def weighed_labels(value: Any, key: str) -> tuple[tuple[str, float], ...]:
    is_list = isinstance(value, list | tuple) and len(value) <= MAX_NAMES
    if not is_list or any(not isinstance(pair, list | tuple) or len(pair) != 2 for pair in value):
        raise InputError(f"'{key}' must be a list of [label, weight], not {brief(value)}")
    return tuple((check.name(label, key), check.number(weight, key, 0)) for label, weight in value)


def ranges_around(value: Any, key: str) -> tuple[float, ...]:
    if not isinstance(value, list | tuple) or len(value) != SECTORS:
        raise InputError(f"'{key}' must be {SECTORS} distances, not {brief(value)}")
    return tuple(check.number(each, key, 0) for each in value)
