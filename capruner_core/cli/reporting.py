"""Print results as a table or as JSON."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import groupby

import click

# A terminal obeys these: control characters, and those that reverse the direction of text.
_COMMANDS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def as_text(value: object) -> str:
    """Spell out whatever a terminal would act on, since the value may come from a file."""
    return _COMMANDS.sub(lambda match: ascii(match[0])[1:-1], str(value))


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2))


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [["-" if cell is None else as_text(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def print_figures(figures: Mapping[str, Mapping[str, object]]) -> None:
    """Print named rows of figures, with a new table wherever the columns change."""
    for columns, names in groupby(figures, key=lambda name: list(figures[name])):
        header = ["", *(column.replace("_", " ") for column in columns)]
        print_table(header, [[name, *figures[name].values()] for name in names])
        click.echo()


def format_point(point: Sequence[float]) -> str:
    return " ".join(f"{value:6.2f}" for value in point)
