"""The node budget: possible targets first, then their possible anchors, then what is near."""

import numpy as np

from capruner_core.language.query import Query
from capruner_core.scene.index import SceneIndex
from capruner_core.scene.surroundings import ROOM_RADIUS
from capruner_core.support.arrays import Floats, Indices, length
from capruner_core.support.errors import InputError

MAX_CANDIDATES = 20_000
MAX_NAMED = 40  # in one graph
GROUP_SIZE = 24  # possible targets in one graph, which leaves room for their anchors
MIN_NODES = 16
MIN_SURROUNDINGS = 6
OTHER_ROOM = 1e3  # metres added to a distance that leads out of the room


def fits_one_graph(query: Query) -> bool:
    """Tell whether all that the sentence names is a single room's worth."""
    named = query.match.named
    return len(named) <= MAX_NAMED and len(set(query.scene.index.rooms[named])) <= 1


def check_count(candidates: Indices) -> None:
    if len(candidates) > MAX_CANDIDATES:
        raise InputError(
            f"the sentence could mean {len(candidates):,} objects; the limit is {MAX_CANDIDATES:,}"
        )


def select_nodes(query: Query, contenders: Indices) -> Indices:
    """Return the scene rows of the graph in which these possible targets are compared."""
    if len(contenders) == 0:
        largest = np.argsort(-query.scene.index.half_sizes.prod(axis=1), kind="stable")
        return np.sort(largest[:MAX_NAMED])
    named = np.union1d(contenders, possible_anchors(query, contenders))
    return np.union1d(named, _surroundings(query, contenders, named))


def local_groups(index: SceneIndex, rows: Indices, size: int = GROUP_SIZE) -> list[Indices]:
    """Halve the rows across their longest direction until every group fits a graph."""
    if len(rows) <= size:
        return [rows]
    offsets = index.points[rows] - index.points[rows].mean(axis=0)
    direction = np.linalg.eigh(offsets.T @ offsets)[1][:, -1]
    halves = np.array_split(rows[np.argsort(offsets @ direction, kind="stable")], 2)
    return [group for half in halves for group in local_groups(index, np.sort(half), size)]


def _distances(index: SceneIndex, rows: Indices, columns: Indices) -> Floats:
    apart = index.rooms[rows, None] != index.rooms[columns]
    return length(index.points[rows, None] - index.points[columns]) + OTHER_ROOM * apart


def possible_anchors(query: Query, contenders: Indices) -> Indices:
    """Return each contender's nearest of every other named label, then others in its room."""
    index = query.scene.index
    others = np.setdiff1d(query.match.named, contenders, assume_unique=True)
    rows, turns = [], []
    for meaning in np.unique(index.meanings[others]):
        members = others[index.meanings[others] == meaning]
        askers = contenders[index.meanings[contenders] != meaning]
        if len(askers) == 0:
            continue
        distances = _distances(index, askers, members)
        closeness = distances.min(axis=0)
        is_spare = np.ones(len(members), dtype=bool)
        is_spare[distances.argmin(axis=1)] = False
        useful = np.flatnonzero(~is_spare | (closeness < ROOM_RADIUS))
        useful = useful[np.lexsort((closeness[useful], is_spare[useful]))]
        rows.append(members[useful])
        turns.append(np.arange(len(useful)) + MAX_NAMED * is_spare[useful])  # labels take turns
    if not rows:
        return others[:0]
    order = np.argsort(np.concatenate(turns), kind="stable")
    return np.concatenate(rows)[order[: MAX_NAMED - len(contenders)]]


def _surroundings(query: Query, contenders: Indices, named: Indices) -> Indices:
    index, match = query.scene.index, query.match
    wanted = max(MIN_SURROUNDINGS, MIN_NODES - len(named))
    nearby: Indices = np.arange(len(query.scene))
    if len(nearby) > 4 * MAX_NAMED:
        nearby = np.unique(index.tree.query(index.points[contenders], MAX_NAMED)[1])
    nearby = nearby[match.strengths[nearby] == 0]
    # What lies near the first thing named matters most: that is usually the target.
    handicap = 0.5 * (match.orders[contenders] > 1) + 0.5 * (3 - match.strengths[contenders])
    distances = (_distances(index, nearby, contenders) + handicap).min(axis=1)
    nearest = np.argsort(distances, kind="stable")[:wanted]
    return nearby[nearest[distances[nearest] < OTHER_ROOM]]
