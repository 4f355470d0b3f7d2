"""An edge's features. Edge k leads from node i[k] to its neighbour j[k]."""

import numpy as np

from capruner_core.graph.features.scales import log_metres, peer_mean, unit
from capruner_core.graph.features.sight import Sight
from capruner_core.language.query import Query
from capruner_core.scene.pairs import Pairs
from capruner_core.support.arrays import Flags, Floats, Indices

FAR = 50.0  # metres


def describe_edges(
    query: Query, rows: Indices, pairs: Pairs, sight: Sight, traits: Floats, kept: Flags
) -> list[Floats]:
    i, j = np.nonzero(kept)
    mentions = query.match.ends[rows]
    return [
        *_separation(pairs, i, j),
        *_direction(pairs, sight, i, j),
        *np.tanh(traits[:, j] - traits[:, i]),
        mentions[i] == mentions[j],
        i == j,
        *_against_rivals(pairs, sight, mentions, i, j),
        *_at_end_or_side(query, rows, pairs, i, j),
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
        log_metres(distances),
        log_metres(np.abs(pairs.offsets[i, j])),
        log_metres(gaps),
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


def _direction(pairs: Pairs, sight: Sight, i: Indices, j: Indices) -> list[Floats]:
    """Give each edge's forward and leftward part, for each way of looking at its ends."""
    ways = (unit(sight.from_viewer), sight.facing, sight.broadside, sight.front)
    views = np.array([
        unit(sight.from_viewer[i] + sight.from_viewer[j]),
        *(view[end] for view in (*ways, sight.room.to_table) for end in (i, j)),
        sight.lengthwise[j],
    ])  # fmt: skip
    seen = unit(pairs.offsets[i, j]) * views.conj()
    return [*seen.real, *seen.imag]


def _against_rivals(
    pairs: Pairs, sight: Sight, mentions: Indices, i: Indices, j: Indices
) -> list[Floats]:
    """Compare i with its peers, by what each is to j: "the nearest", "leftmost as one faces it"."""
    peers, offsets = pairs.peers, pairs.offsets
    from_group = offsets - ((offsets * peers).sum(axis=1) / (1 + peers.sum(axis=1)))[:, None]
    views = np.array(
        [sight.facing[j], sight.broadside[j], sight.lengthwise[j], unit(from_group[i, j])]
    )
    seen = offsets[i] * views.conj()[..., None]  # where each peer is, from i
    signs = [*seen.imag, seen[0].real, seen[-1].real]

    # "By the windows" is by any of them, and "with four chairs" counts them.
    alike = peers | np.eye(len(peers), dtype=bool)
    others = np.where(np.eye(len(peers)), FAR, np.minimum(pairs.gaps, FAR))
    to_nearest = _least_by_label(others, alike)
    # Nodes by nodes: a larger product would wake NumPy's threads, which then spin on a busy robot.
    within_reach = np.log1p(alike @ np.exp(-3 * others))
    measures = np.array([
        pairs.gaps[j], pairs.distances[j], to_nearest[j], within_reach[j],
        _betweenness(pairs, mentions)[j],
    ])  # fmt: skip
    own = measures[:, np.arange(len(i)), i]
    leads, rivals = (measures - own[..., None]).astype(np.float32), peers[i]
    has_rivals = rivals.any(axis=1)
    return [
        *peer_mean(np.clip(6 * np.array(signs, dtype=np.float32), -1, 1), rivals),
        *np.tanh(2 * np.where(rivals, leads, FAR).min(axis=2)) * has_rivals,
        *np.tanh(2 * np.where(rivals, leads[:4], -FAR).max(axis=2)) * has_rivals,
        log_metres(own[2]),
        *own[3:],
    ]


def _least_by_label(distances: Floats, alike: Flags) -> Floats:
    """Return [j, i]: how far i is from the nearest object of j's label."""
    firsts = alike.argmax(axis=1)
    least = np.full_like(distances, FAR)
    np.minimum.at(least, firsts, distances)
    return least[firsts]


def _betweenness(pairs: Pairs, mentions: Indices) -> Floats:
    """Return [j, i]: -1 if a third named thing is straight across i from j, and up to 1."""
    named = np.flatnonzero(mentions)
    bearings = unit(pairs.offsets).astype(np.complex64)
    cosines = (bearings[:, :, None] * bearings[:, None, named].conj()).real  # [i, j, third]
    differs = mentions[:, None] != mentions[named]
    return cosines.min(axis=2, where=differs & differs[:, None], initial=1).T


def _at_end_or_side(
    query: Query, rows: Indices, pairs: Pairs, i: Indices, j: Indices
) -> list[Floats]:
    """Place each end along and across the other's box, in units of that box: "at the head of"."""
    boxes = np.array([i, j])
    local = pairs.offsets[i, j] * np.exp(-1j * query.scene.yaws[rows])[boxes]
    half_x, half_y = (query.scene.index.half_sizes[rows, axis][boxes] for axis in (0, 1))
    x, y = (
        np.tanh(np.abs(local.real) / (half_x + 0.2)),
        np.tanh(np.abs(local.imag) / (half_y + 0.2)),
    )
    elongation = np.tanh(4 * (half_x - half_y) / (half_x + half_y))
    return [*(2 * (x - y) * elongation), *(2 * x * y)]
