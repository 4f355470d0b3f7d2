"""Decide which detection is which known object."""

import numpy as np
from scipy.spatial import KDTree

from capruner_core.mapping.tracks import Tracks
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import term_of
from capruner_core.support.arrays import Floats, Indices, length

BASE_GATE = 0.35  # metres
MAX_GATE = 1.2
NEIGHBOURS = 6
# Under another label, a box must agree this much better to be the same object.
OTHER_LABEL_COST = 0.4
OTHER_KIND_COST = 0.15


def gates(sizes: Floats) -> Floats:
    """Return how far off a detection may be: a large thing is seen in part, so it roams."""
    return np.where(sizes.any(axis=-1), np.minimum(BASE_GATE + 0.15 * length(sizes), MAX_GATE), 0.5)


def size_mismatch(first: Floats, second: Floats) -> Floats:
    """Return 0 for equal boxes or an unknown size, and about 0.7 where sides differ twofold."""
    sides = [np.log(np.sort(sizes, axis=-1) + 0.1) for sizes in (first, second)]
    return np.abs(sides[0] - sides[1]).mean(axis=-1) * (first.any(axis=-1) & second.any(axis=-1))


def label_cost(first: np.ndarray, second: np.ndarray) -> Floats:
    costs = np.zeros(len(first))
    for at in np.flatnonzero(first != second):
        one, other = term_of(first[at]), term_of(second[at])
        costs[at] = OTHER_LABEL_COST * (one.meaning != other.meaning)
        costs[at] += OTHER_KIND_COST * (one.kind != other.kind)
    return costs


def nearest_pairs(points: Floats, others: Floats, radius: float) -> tuple[Indices, Indices]:
    """Pair each point with its few nearest others within a radius."""
    if len(points) == 0 or len(others) == 0:
        return np.zeros(0, dtype=int), np.zeros(0, dtype=int)
    tree = KDTree(others, balanced_tree=False, compact_nodes=False)
    nearest = tree.query(points, NEIGHBOURS, distance_upper_bound=radius)[1]
    own, rank = np.nonzero(nearest < len(others))
    return own, nearest[own, rank]


def cheapest_first(left: Indices, right: Indices, costs: Floats) -> tuple[Indices, Indices]:
    """Choose pairs in order of cost, using nothing twice."""
    order = np.argsort(costs, kind="stable")
    partners: dict[int, int] = {}
    taken: set[int] = set()
    for one, other in zip(left[order].tolist(), right[order].tolist(), strict=True):
        if one not in partners and other not in taken:
            partners[one] = other
            taken.add(other)
    return np.fromiter(partners, int), np.fromiter(partners.values(), int)


def slack_to_take(tracks: Tracks, rows: Indices, points: Floats) -> Floats:
    """Return the change in each track's share of a loop closure that brings it nearest a point."""
    slack, taken = tracks["slack"][rows], tracks["slack_taken"][rows]
    along = ((points - tracks["center"][rows]) * slack).sum(axis=1) / (length(slack) ** 2 + 1e-12)
    return np.clip(along, -taken, 1 - taken)


def associate(tracks: Tracks, nearby: Indices, seen: Scene, source: str) -> tuple[Indices, Indices]:
    """Return matching rows of the detections and of the tracks."""
    slack = length(tracks["slack"][nearby]).max(initial=0)
    own, rows = nearest_pairs(seen.centers, tracks["center"][nearby], MAX_GATE + slack)
    rows = nearby[rows]
    offsets = seen.centers[own] - tracks["center"][rows]
    moves: Floats = np.zeros(len(rows))
    if slack:
        shifts = slack_to_take(tracks, rows, seen.centers[own])[:, None] * tracks["slack"][rows]
        offsets, moves = offsets - shifts, length(shifts)
    distances = length(offsets) / gates(seen.sizes)[own]
    near = distances < 1
    own, rows, distances, moves = own[near], rows[near], distances[near], moves[near]

    labels = label_cost(seen.labels[own], tracks["label"][rows])
    sizes = size_mismatch(seen.sizes[own], tracks["size"][rows])
    costs = distances + labels + sizes * np.where(labels > 0, 1.5, 0.5)
    allowed = costs < 1.1
    # Among allowed pairs, the established track wins, so that a stray twin starves.
    costs += 0.3 * moves + 0.15 / np.sqrt(tracks["hits"][rows]) + 0.1 * tracks["gone"][rows]
    has_id = (seen.ids[own] != "") & (tracks["source"][rows] == source)
    costs -= 0.3 * (has_id & (seen.ids[own] == tracks["track_id"][rows]))
    return cheapest_first(own[allowed], rows[allowed], costs[allowed])
