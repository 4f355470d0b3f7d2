"""A picture of each query that went wrong."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from capruner_core.pictures.plan import draw_plan
from capruner_core.support.files import unused_path, write_atomically
from capruner_ros.replies import Reply


def draw_failures(rows: Sequence[dict[str, Any]], replies: Sequence[Reply], folder: Path) -> None:
    """Draw the map as it was when each was asked, and note the file in the query's row."""
    for number, (row, reply) in enumerate(zip(rows, replies, strict=True), 1):
        if not row["correct"] and reply.snapshot and reply.grounding:
            path = unused_path(folder / f"query_{number}.png")
            write_atomically(path, draw_plan(reply.snapshot, row["query"], reply.grounding))
            row["picture"] = str(path)
