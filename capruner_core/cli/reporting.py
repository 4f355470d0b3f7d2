"""Print results as a table or as JSON."""

import json
from collections.abc import Mapping, Sequence
from itertools import groupby

import click


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2))


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [list(header), *(["-" if cell is None else str(cell) for cell in row] for row in rows)]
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
