"""From an example to what the reasoner learns of it. The graph is the one that serving builds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from capruner_core.graph.selection import GROUP_SIZE, fits_one_graph, local_groups, select_nodes
from capruner_core.grounding.referents import Task
from capruner_core.grounding.search import first_contenders
from capruner_core.language.query import Query
from capruner_core.support.arrays import Flags, Indices
from capruner_training.data.datasets import Example, rows_of


@dataclass(frozen=True)
class Lesson:
    """A graph's nodes, and what the model should say of each."""

    query: Query
    rows: Indices
    targets: Flags | None  # None where the data does not say
    kinds: Flags | None
    anchors: Flags | None
    is_exact: bool


def task_for(example: Example, tasks: Sequence[Task]) -> Task | None:
    """Return the referent that the example's answer is about, if the parse has it."""
    things = [(task, task.meaning) for task in tasks if task.meaning and not task.meaning.is_room]
    by_role = [task for task, meaning in things if meaning.thing.role == example.role]
    asked = [task for task, meaning in things if meaning.thing.role == "destination"]
    return next(iter(by_role or asked), None)


def lesson_of(example: Example, task: Task | None) -> Lesson:
    """Without a task there are no clues, so that the Llama must also learn to read for itself."""
    index, targets = example.scene.index, rows_of(example.scene, example.targets)
    is_kind = np.isin(index.meanings, index.meanings[targets])
    if task is not None:
        query = task.query()
        contenders = first_contenders(query)
    else:
        viewer = example.viewer if example.is_about_viewer else None
        query = Query.build(
            example.scene, example.sentence, viewer, has_own_front=example.has_own_front
        )
        by_name = np.flatnonzero(is_kind if len(targets) else query.match.orders == 1)
        contenders = query.match.named if fits_one_graph(query) else by_name
    if len(contenders) > GROUP_SIZE and not fits_one_graph(query):
        groups = local_groups(index, contenders)
        contenders = max(groups, key=lambda group: np.isin(group, targets).sum())
    rows = select_nodes(query, contenders)
    anchors = None
    if example.anchors is not None and len(targets):
        anchors = np.isin(rows, rows_of(example.scene, example.anchors))
    kinds = is_kind[rows] if len(targets) else None
    if task is None and example.role != "target":  # the whole sentence is about something else
        return Lesson(query, rows, None, None, None, is_exact=False)
    return Lesson(query, rows, np.isin(rows, targets), kinds, anchors, example.is_exact)
