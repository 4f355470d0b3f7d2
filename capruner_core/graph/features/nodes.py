"""An object's own features, and how it stands out from the others of its label."""

import numpy as np

from capruner_core.graph.features.scales import log_metres, peer_mean, standing, unit
from capruner_core.graph.features.sight import Sight
from capruner_core.language.query import Query
from capruner_core.scene import palette
from capruner_core.scene.pairs import Pairs
from capruner_core.scene.surroundings import Surroundings
from capruner_core.support.arrays import Floats, Indices


def describe_nodes(
    query: Query, rows: Indices, pairs: Pairs, sight: Sight, traits: Floats
) -> list[Floats]:
    room, match = sight.room, query.match
    return [
        *traits,
        *_placement(query, rows, room),
        *_among_peers(traits, pairs, sight, room),
        *_color(query, rows, pairs),
        *_from_robot(query, pairs, sight),
        *np.equal.outer(range(4), match.strengths[rows]),
        *np.equal.outer(range(1, 5), np.minimum(match.orders[rows], 4)),
        1.0 * match.verbatim[rows],
        np.abs(room.to_table),
        (room.to_table * room.outward.conj()).real,
        *_color_fit(query, rows, pairs),
    ]


def traits_of(query: Query, rows: Indices, room: Surroundings) -> Floats:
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
    return [*np.clip([bottoms, tops], -1, 8), *log_metres(room.side_gaps.T)]


def _among_peers(traits: Floats, pairs: Pairs, sight: Sight, room: Surroundings) -> list[Floats]:
    """Say how an object stands out from the others of its label."""
    peers, count = pairs.peers, pairs.peers.sum(axis=1)
    from_group = -(pairs.offsets * peers).sum(axis=1) / (count + 1)
    # The viewer looks at the group as a whole: real parts are depth, imaginary ones leftward.
    group_facing = (sight.facing + peers @ sight.facing) / (count + 1)
    seen = from_group * unit(sight.from_viewer - from_group).conj()
    faced = from_group * unit(group_facing).conj()
    isolation = log_metres(np.where(peers, pairs.gaps, 5).min(axis=1))
    spread = log_metres(np.abs(from_group))
    rankable = [seen.imag, seen.real, faced.imag, faced.real, isolation, spread, *room.side_gaps.T]
    further_left = (peers & (seen.imag > seen.imag[:, None] + 1e-4)).sum(axis=1)
    return [
        *standing(np.array([*traits, *rankable]), peers),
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
    contrast = peer_mean(chroma[:, :, None] - chroma[:, None], pairs.peers & known) * known
    return [known, *rgb, *chroma, *contrast]


def _color_fit(query: Query, rows: Indices, pairs: Pairs) -> list[Floats]:
    """Say how well an object has the colour that stands before its name, or else is said of it."""
    colors, named = query.scene.colors[rows], palette.colors_named(query.sentence)
    if not named:
        return [*np.zeros((4, len(rows)))]
    names = [query.sentence[:end].rpartition(" ")[2] for end in query.match.ends[rows]]
    is_before = np.array([[name in following for _, following in named] for name in names])
    applies = is_before | (query.match.orders[rows, None] == 1) & ~is_before.any(axis=0)
    known = applies.any(axis=1) & ~np.isnan(colors[:, 0])
    apart = palette.distances(np.nan_to_num(colors))
    misfit = apart[:, [color for color, _ in named]].min(axis=1, where=applies, initial=255)
    return [
        known * (1.0 + is_before.any(axis=1)),
        known * (3 - misfit.clip(max=120) / 20),
        known * (6 * np.exp((apart.min(axis=1) - misfit) / 20) - 3),
        known * 3 * standing(-misfit / 100, pairs.peers & known),
    ]


def _from_robot(query: Query, pairs: Pairs, sight: Sight) -> list[Floats]:
    if query.viewer is None:
        return [*np.zeros((9, len(pairs.peers)))]
    ranges = np.abs(sight.from_viewer)
    bearings = unit(sight.from_viewer * sight.facing.conj())
    nearer = (pairs.peers & (ranges < ranges[:, None] - 1e-4)).sum(axis=1)
    return [
        np.ones(len(ranges)),
        log_metres(ranges),
        2 * bearings.real,
        2 * bearings.imag,
        *standing(np.array([ranges / 2, bearings.real, bearings.imag]), pairs.peers),
        nearer == 0,
        nearer == pairs.peers.sum(axis=1),
    ]
