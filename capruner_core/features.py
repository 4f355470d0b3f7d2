"""What the reasoner is told about nodes and edges. Nothing depends on the map's origin or heading.

Trained models rely on every number here: a change needs a new model format version.
"""

from dataclasses import dataclass

import numpy as np

from capruner_core.arrays import Flags, Floats, Indices, Planar, on_plane
from capruner_core.pairs import Pairs
from capruner_core.query import Query
from capruner_core.sentence import uses_own_front
from capruner_core.surroundings import Surroundings, survey

NODE_WIDTH = 64
EDGE_WIDTH = 49


@dataclass(frozen=True)
class Features:
    nodes: Floats  # (n, NODE_WIDTH)
    edges: Floats  # (kept edges, EDGE_WIDTH), in the row-major order of `kept`


def describe(query: Query, rows: Indices, pairs: Pairs, kept: Flags) -> Features:
    room = survey(query.scene, rows)
    sight = _Sight(query, rows, room)
    traits = _traits(query, rows, room)
    nodes = [
        *traits,
        *_placement(query, rows, room),
        *_among_peers(traits, pairs, sight, room),
        *_color(query, rows, pairs),
        *_from_robot(query, pairs, sight),
        *np.equal.outer(range(4), query.match.strengths[rows]),
        *np.equal.outer(range(1, 5), np.minimum(query.match.orders[rows], 4)),
    ]
    i, j = np.nonzero(kept)
    edges = [
        *_separation(pairs, i, j),
        *_direction(pairs, sight, i, j),
        *np.tanh(traits[:, j] - traits[:, i]),
        query.match.ends[rows[i]] == query.match.ends[rows[j]],
        i == j,
    ]
    return Features(np.array(nodes, dtype=np.float32).T, np.array(edges, dtype=np.float32).T)


class _Sight:
    """The ways in which a speaker may be looking at each object."""

    def __init__(self, query: Query, rows: Indices, room: Surroundings) -> None:
        index = query.scene.index
        self.from_viewer, self.facing = room.from_center, room.outward
        if query.viewer is not None:
            x, y, yaw = query.viewer
            robot = on_plane(np.round(np.array([x, y]) - index.origin[:2], 6))
            self.from_viewer = on_plane(index.points[rows]) - robot
            self.facing = np.full(len(rows), np.exp(1j * yaw))
        # One looks at a window or a sofa across its long side, from inside the room.
        half_x, half_y, _ = index.half_sizes[rows].T
        headings = np.exp(1j * query.scene.yaws[rows])
        across = headings * np.where(half_x < half_y, 1, 1j)
        elongation = np.abs(half_x - half_y) / (half_x + half_y)
        self.broadside = across * elongation * np.tanh(3 * (self.from_viewer * across.conj()).real)
        # A box's yaw seldom marks its front, so it counts only if the sentence asks for it.
        self.front = headings * uses_own_front(query.sentence)


def _unit(vectors: Planar) -> Planar:
    return vectors / (np.abs(vectors) + 0.05)


def _log_metres(distances: Floats) -> Floats:
    return np.log(np.minimum(distances, 50) + 0.1)


def _peer_mean(values: Floats | Planar, peers: Flags) -> Floats:
    """Average [i, j] over i's peers j; 0 without any."""
    return (values * peers).sum(axis=-1) / np.maximum(peers.sum(axis=-1), 1)


def _standing(values: Floats, peers: Flags) -> Floats:
    """Rank each value among the object's peers, from -1 (least) to 1 (most)."""
    return _peer_mean(np.tanh(10 * (values[..., None] - values[..., None, :])), peers)


def _traits(query: Query, rows: Indices, room: Surroundings) -> Floats:
    """Return the quantities by which people compare things: bigger, higher, darker, emptier."""
    index = query.scene.index
    sizes = np.minimum(2 * index.half_sizes[rows], 20)
    return np.array([
        np.log(sizes.prod(axis=1)) / 2,
        np.log(sizes[:, 2]),
        np.log(sizes[:, :2].max(axis=1)),
        np.log(sizes[:, :2].min(axis=1)),
        np.minimum(index.points[rows, 2] - index.floors[rows], 8),
        np.nan_to_num(query.scene.colors[rows].mean(axis=1) / 64 - 1.6),
        np.log1p(np.abs(room.from_center)),
        np.log1p(room.carried),
        np.log1p(room.crowd),
    ])  # fmt: skip


def _placement(query: Query, rows: Indices, room: Surroundings) -> list[Floats]:
    index = query.scene.index
    bottoms = index.bottoms[rows] - index.floors[rows]
    tops = bottoms + 2 * index.half_sizes[rows, 2]
    return [*np.clip([bottoms, tops], -1, 8), *_log_metres(room.side_gaps.T)]


def _among_peers(traits: Floats, pairs: Pairs, sight: _Sight, room: Surroundings) -> list[Floats]:
    """Say how an object stands out from the others of its label."""
    peers, count = pairs.peers, pairs.peers.sum(axis=1)
    from_group = -(pairs.offsets * peers).sum(axis=1) / (count + 1)
    # The viewer looks at the group as a whole: real parts are depth, imaginary ones leftward.
    group_facing = (sight.facing + peers @ sight.facing) / (count + 1)
    seen = from_group * _unit(sight.from_viewer - from_group).conj()
    faced = from_group * _unit(group_facing).conj()
    isolation = _log_metres(np.where(peers, pairs.gaps, 5).min(axis=1))
    spread = _log_metres(np.abs(from_group))
    rankable = [seen.imag, seen.real, faced.imag, faced.real, isolation, spread, *room.side_gaps.T]
    further_left = (peers & (seen.imag > seen.imag[:, None] + 1e-4)).sum(axis=1)
    return [
        *_standing(np.array([*traits, *rankable]), peers),
        *np.tanh([seen.imag, faced.imag]),
        *np.log1p([count, further_left, count - further_left]),
        isolation,
        spread,
    ]


def _color(query: Query, rows: Indices, pairs: Pairs) -> list[Floats]:
    raw = query.scene.colors[rows].T
    known = ~np.isnan(raw[0])
    rgb = np.nan_to_num(raw / 64 - 1.6)
    chroma = 3 * (rgb - rgb.mean(axis=0))
    contrast = _peer_mean(chroma[:, :, None] - chroma[:, None], pairs.peers & known) * known
    return [known, *rgb, *chroma, *contrast]


def _from_robot(query: Query, pairs: Pairs, sight: _Sight) -> list[Floats]:
    if query.viewer is None:
        return [*np.zeros((9, len(pairs.peers)))]
    ranges = np.abs(sight.from_viewer)
    bearings = _unit(sight.from_viewer * sight.facing.conj())
    nearer = (pairs.peers & (ranges < ranges[:, None] - 1e-4)).sum(axis=1)
    return [
        np.ones(len(ranges)),
        _log_metres(ranges),
        2 * bearings.real,
        2 * bearings.imag,
        *_standing(np.array([ranges / 2, bearings.real, bearings.imag]), pairs.peers),
        nearer == 0,
        nearer == pairs.peers.sum(axis=1),
    ]


def _separation(pairs: Pairs, i: Indices, j: Indices) -> list[Floats]:
    distances, gaps, rises = pairs.distances[i, j], pairs.gaps[i, j], pairs.rises[i, j]
    rivals = np.maximum(pairs.peers.sum(axis=1), 1)
    ranks = [
        feature
        for counts in (pairs.distance_ranks, pairs.gap_ranks)
        for feature in (counts[i, j] / rivals[i], counts[i, j] == 0, counts[j, i] == 0)
    ]
    return [
        3 * np.tanh(distances / 6),
        _log_metres(distances),
        _log_metres(np.abs(pairs.offsets[i, j])),
        _log_metres(gaps),
        np.exp(-5 * gaps),
        2 * np.tanh(rises / 2),
        rises / (distances + 0.05),
        np.tanh(3 * pairs.clearances[i, j]),
        np.tanh(3 * pairs.clearances[j, i]),
        pairs.overlaps[i, j],
        pairs.overlaps[j, i],
        pairs.peers[i, j],
        ~pairs.same_room[i, j],
        pairs.gap_ranks[i, j] == rivals[i],
        *ranks,
    ]


def _direction(pairs: Pairs, sight: _Sight, i: Indices, j: Indices) -> list[Floats]:
    """Give each edge's forward and leftward part, for each way of looking at its ends."""
    ways = (_unit(sight.from_viewer), sight.facing, sight.broadside, sight.front)
    views = np.array([
        _unit(sight.from_viewer[i] + sight.from_viewer[j]),
        *(view[end] for view in ways for end in (i, j)),
    ])  # fmt: skip
    seen = _unit(pairs.offsets[i, j]) * views.conj()
    return [*seen.real, *seen.imag]
