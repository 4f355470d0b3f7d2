"""A PLY file's vertices. open3d's reader drops the fields of most integer types in silence."""

import os
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from capruner_core.support.errors import InputError

MAX_HEADER_LINES = 10_000
_BYTE_ORDERS = {"ascii": None, "binary_little_endian": "<", "binary_big_endian": ">"}
# The format's other type names, "int8" to "float64", are NumPy's too.
_TYPES = {
    "char": "int8",
    "uchar": "uint8",
    "short": "int16",
    "ushort": "uint16",
    "int": "int32",
    "uint": "uint32",
    "float": "float32",
    "double": "float64",
}


@dataclass
class _Element:
    name: str
    count: int
    properties: list[tuple[str, str]] = field(default_factory=list)  # each a type and a name


def read_vertices(file: BinaryIO) -> dict[str, NDArray[Any]]:
    """Return each vertex property as a column. What follows them, such as faces, is not read."""
    try:
        byte_order, elements = _header(file)
        for element in elements:
            columns = _columns(file, element, byte_order)
            if element.name == "vertex":
                return columns
    except InputError:
        raise
    except (TypeError, ValueError) as error:
        raise InputError(f"it is not a valid PLY file: {error}") from error
    raise InputError("it has no vertices")


def _header(file: BinaryIO) -> tuple[Any, list[_Element]]:
    if file.readline(8).strip() != b"ply":
        raise InputError("it is not a PLY file")
    byte_order, elements = None, []
    for line in islice(file, MAX_HEADER_LINES):
        match line.decode(errors="replace").split():
            case ["format", encoding, _] if encoding in _BYTE_ORDERS:
                byte_order = _BYTE_ORDERS[encoding]
            case ["element", name, count] if count.isdecimal():
                elements.append(_Element(name, int(count)))
            case ["property", kind, *words] if elements and words:
                elements[-1].properties.append((kind, " ".join(words)))
            case ["end_header"]:
                return byte_order, [element for element in elements if element.count]
            case [] | ["comment" | "obj_info", *_]:
                pass
            case _:
                raise InputError(f"its header has a line that PLY does not know: {line[:60]!r}")
    raise InputError("its header has no end")


def _columns(file: BinaryIO, element: _Element, byte_order: Any) -> dict[str, NDArray[Any]]:
    if any(kind == "list" for kind, _ in element.properties):
        raise InputError(f"its element '{element.name}' has a list, which only later ones may have")
    record = np.dtype([(name, _TYPES.get(kind, kind)) for kind, name in element.properties])
    most = min(element.count, os.fstat(file.fileno()).st_size)  # a header may claim any number
    if byte_order is None:
        lines = list(islice(filter(bytes.strip, file), most))
        table = np.loadtxt(lines, record, ndmin=1) if lines else np.zeros(0, record)
    else:
        table = np.fromfile(file, record.newbyteorder(byte_order), most)
    if len(table) < element.count:
        raise InputError(f"it is truncated: '{element.name}' has {len(table)} of {element.count}")
    return {name: table[name] for _, name in element.properties}
