"""Names for numeric class ids."""

import re
from collections.abc import Mapping
from pathlib import Path
from reprlib import repr as brief

from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming, format_of, read_document, read_text
from capruner_core.support.tables import NoHeaderError, read_table

Names = dict[str, str]  # by class id, as text
Pairs = list[tuple[object, object]]  # an id and a name, still unchecked

# What else producers call each column, the least doubtful first.
_SYNONYMS = {
    "id": ("class_id", "label_id", "idx", "index", "label"),
    "name": ("class_name", "label_name", "class", "category", "label"),
}
# Ultralytics, Hydra, depthai, SemanticKITTI, Hugging Face and COCO, in that order.
_SECTIONS = ("names", "label_names", "mappings", "labels", "id2label", "categories")
_WHOLE_NUMBER = re.compile(r"(\d+)(?:[.,]00?)?")  # "1.000" could be a thousand
_NUMBERED_LINE = re.compile(r"(\d+)(?:\s*[:,;=]\s*|\s+)(.+)")
# Markup, comments, further columns, or a heading that would push each name to the next id.
_NO_NAME = re.compile(
    r"""[\t{}\[\]<>=;|"]|: |^(#|//|- )|,\d+$|^\d+\.\d+\s|\d[ ,]+\d+[ ,]+\d"""
    r"|^(id\W+)?(names?|labels|class(es|[ _]names?)?):?$",
    re.IGNORECASE,
)


def read_labels(path: Path) -> Names:
    """Read a list of names, a table of ids and names, or a detector's own label file."""
    pairs, names = _read_pairs(path), {}
    with blaming(path):
        for number, name in pairs:
            whole = _WHOLE_NUMBER.fullmatch(str(number).strip())
            if whole is None:
                raise InputError(f"a class id must be a whole number, not {brief(number)}")
            key = whole[1].lstrip("0") or "0"
            if key in names:
                raise InputError(f"the class id {key} is repeated")
            names[key] = check.name(name, f"name of class {key}")
        if not names:
            raise InputError("it holds no names")
    return names


def _read_pairs(path: Path) -> Pairs:
    if format_of(path) in {".json", ".yaml", ".yml"}:
        document = read_document(path)
        with blaming(path):
            return _in_document(document)
    if format_of(path) == ".pbtxt":
        return _in_label_map(path)
    try:
        rows = read_table(path, ("id", "name"), _SYNONYMS)
    except NoHeaderError:
        if format_of(path) in {".csv", ".tsv"}:
            raise
        return _listed(path)
    return [(row.get("id"), row.get("name")) for _, row in rows]


def _listed(path: Path) -> Pairs:
    """Read one name a line. The line gives the id, so any other line would leave it in doubt."""
    lines = [line.strip() for line in read_text(path).rstrip().splitlines()]
    if "" in lines:
        raise InputError(f"{path}, line {lines.index('') + 1} is empty: does it count as a class?")
    numbered = [_NUMBERED_LINE.fullmatch(line) for line in lines]  # "0: person"
    has_ids = 2 * sum(map(bool, numbered)) > len(lines)
    pairs: Pairs = []
    for place, (line, parts) in enumerate(zip(lines, numbered, strict=True)):
        number, name = parts.groups() if has_ids and parts else (place, line)
        if _NO_NAME.search(name) or (has_ids and not parts):
            raise InputError(
                f"{path}, line {place + 1}: {brief(line)} is not a class. Give one name a line, "
                "or a table with the columns id and name"
            )
        pairs.append((number, name))
    return pairs


def _in_label_map(path: Path) -> Pairs:
    """Read TensorFlow's `item { id: 1 name: "chair" }`."""
    text = re.sub(r"(?m)^\s*#.*", "", read_text(path))
    text = re.sub(r"keypoints\s*:?\s*\{[^{}]*\}", "", text)  # they have ids of their own
    if text.count("{") != text.count("}"):
        raise InputError(f"{path} has a brace that is not closed")
    pairs: Pairs = []
    for item in re.findall(r"\bitem\s*:?\s*\{([^{}]*)\}", text):
        found = re.findall(r"""(\w+)\s*:\s*(?:"([^"]*)"|'([^']*)'|([^\s,;]+))""", item)
        given = {key: "".join(values) for key, *values in found}
        pairs.append((given.get("id"), given.get("display_name", given.get("name"))))
    return pairs


def _in_document(document: object) -> Pairs:
    if isinstance(document, Mapping):
        given = check.mapping(document, "a label file")
        section = next((given[key] for key in _SECTIONS if key in given), None)
        return list(given.items()) if section is None else _in_document(section)
    if not isinstance(document, list):
        raise InputError("it must hold a list of names, or a mapping from id to name")
    return [
        (entry.get("label", entry.get("id")), entry.get("name"))
        if isinstance(entry, Mapping)
        else (number, entry)
        for number, entry in enumerate(document)
    ]
