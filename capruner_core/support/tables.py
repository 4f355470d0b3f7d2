"""Read a CSV file as people and spreadsheets save it."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from capruner_core.support.errors import InputError
from capruner_core.support.files import read_text

SEPARATORS = ",;\t|"
MAX_ROWS_ABOVE_HEADER = 20


class NoHeaderError(InputError):
    """The file is not the table that was asked for."""


def read_table(
    path: Path, required: Sequence[str], synonyms: Mapping[str, Sequence[str]] | None = None
) -> list[tuple[int, dict[str, str]]]:
    """Return each row's line number and its filled cells, under lower-case column names.

    The header is the first row that names the required columns; that settles the separator too.
    A required column that `synonyms` lists may go by any of those names, the earliest preferred.
    """
    text = read_text(path)
    try:
        for separator in SEPARATORS:
            rows = _rows(text, separator)
            for _, cells in islice(rows, MAX_ROWS_ABOVE_HEADER + 1):
                header = _header(cells, synonyms or {})
                if set(required) <= set(header):
                    return _records(path, header, rows)
    except csv.Error as error:
        raise InputError(f"{path} is not valid CSV: {error}") from error
    raise NoHeaderError(f"{path} has no header row with the columns {', '.join(required)}")


def _header(cells: list[str], synonyms: Mapping[str, Sequence[str]]) -> list[str]:
    header = [cell.lower().replace(" ", "_") for cell in cells]
    for column, names in synonyms.items():
        used = next((name for name in (column, *names) if name in header), column)
        header = [column if name == used else name for name in header]
    return header


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    for row in reader:
        cells = [cell.strip() for cell in row]
        if any(cells):
            yield reader.line_num, cells


def _records(
    path: Path, header: list[str], rows: Iterator[tuple[int, list[str]]]
) -> list[tuple[int, dict[str, str]]]:
    for column in filter(None, header):
        if header.count(column) > 1:
            raise InputError(f"{path} has two columns named {column!r}")
    records = []
    for line, cells in rows:
        if any(cells[len(header) :]):
            raise InputError(
                f"{path}, line {line}: more cells than columns; quote text that holds the separator"
            )
        records.append(
            (line, {key: cell for key, cell in zip(header, cells, strict=False) if cell})
        )
    return records
