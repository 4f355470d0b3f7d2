"""Names for numeric class ids."""

from collections.abc import Mapping
from pathlib import Path

from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming, format_of, read_document, read_text
from capruner_core.support.tables import read_table

Names = dict[str, str]  # by class id, as text


def read_labels(path: Path) -> Names:
    """Read a list of names, a CSV of id and name, or YAML or JSON such as YOLO's and Hydra's."""
    pairs: list[tuple[object, object]]
    if format_of(path) in {".csv", ".tsv"}:
        pairs = [(row.get("id"), row.get("name")) for _, row in read_table(path, ("id", "name"))]
    elif format_of(path) in {".json", ".yaml", ".yml"}:
        document = read_document(path)
        with blaming(path):
            pairs = _pairs(document)
    else:
        pairs = _listed(path)
    names: Names = {}
    with blaming(path):
        for number, name in pairs:
            key = check.name(number, "id")
            if not key.isdecimal():
                raise InputError(f"a class id must be a whole number, not {key!r}")
            if str(int(key)) in names:
                raise InputError(f"the class id {key} is repeated")
            names[str(int(key))] = check.name(name, f"name of class {key}")
        if not names:
            raise InputError("it holds no names")
    return names


def _listed(path: Path) -> list[tuple[object, object]]:
    """Read one name a line. The line gives the id, so an empty one would leave it in doubt."""
    lines = [line.strip() for line in read_text(path).rstrip().splitlines()]
    if "" in lines:
        raise InputError(f"{path}, line {lines.index('') + 1} is empty: does it count as a class?")
    numbered = [line.replace(":", " ", 1).split(maxsplit=1) for line in lines]
    if all(len(parts) == 2 and parts[0].isdecimal() for parts in numbered):  # "0: person"
        return [(number, name) for number, name in numbered]
    return list(enumerate(lines))


def _pairs(document: object) -> list[tuple[object, object]]:
    if isinstance(document, Mapping):
        given = check.mapping(document, "a label file")
        nested = next((given[key] for key in ("names", "label_names") if key in given), None)
        return list(given.items()) if nested is None else _pairs(nested)
    if not isinstance(document, list):
        raise InputError("it must hold a list of names, or a mapping from id to name")
    return [
        (entry.get("label"), entry.get("name")) if isinstance(entry, Mapping) else (number, entry)
        for number, entry in enumerate(document)
    ]
