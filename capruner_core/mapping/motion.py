"""Follow what walks or is carried, so that it is kept where last seen and leaves no trail."""

import numpy as np

from capruner_core.mapping.kinds import kinds_of, moves, roams
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.overlap import cheapest_first, nearest_pairs
from capruner_core.mapping.tracks import Tracks
from capruner_core.support.arrays import Flags, Indices, length

STEP = 0.3  # metres between two frames that any detection may be off
SPEED = 2.0  # metres a second
RECENT_SECONDS = 1.0
PORTABLE = 1.0  # metres across
STAYS_RESTLESS = 2.0  # seconds in view, after it last moved


def may_follow(tracks: Tracks, rows: Indices, seen: Observation, own: Indices) -> Flags:
    """Tell which detections are one step from where these tracks were a moment ago."""
    pauses = np.abs(seen.stamp - tracks["last_seen"][rows])
    steps = length(seen.objects.centers[own] - tracks["last_place"][rows])
    is_quick = _is_restless(tracks, rows) | moves(seen.objects.labels)[own]
    return (pauses <= RECENT_SECONDS) & (steps < STEP + SPEED * pauses * is_quick)


def have_moved(tracks: Tracks, rows: Indices, seen: Observation, own: Indices) -> Flags:
    """Tell which tracks are to start anew from their detections, and note those that left."""
    offsets = seen.objects.centers[own] - tracks["center"][rows]
    distances, spans = length(offsets), tracks["span"][rows]
    is_mover = moves(tracks["label"][rows])
    # Another part of a large thing is displaced too, but the rest is then cut off behind it.
    behind = -offsets / np.maximum(distances, 1e-9)[:, None]
    is_whole = seen.uncut(own, behind[:, None])[:, 0] > 0.2
    is_whole &= (spans < PORTABLE) & (length(seen.objects.sizes[own]) >= 0.6 * spans)
    has_left = np.where(is_mover, distances > STEP, is_whole & (distances > STEP + spans / 2))
    goes_on = _is_restless(tracks, rows) & (is_mover | is_whole)
    tracks["moved_at"][rows[has_left]] = seen.stamp
    anchored = goes_on & (length(seen.objects.centers[own] - tracks["moved_to"][rows]) > STEP)
    tracks["moved_at"][rows[anchored]] = seen.stamp
    tracks["moved_to"][rows[has_left | anchored]] = seen.objects.centers[own[has_left | anchored]]
    return has_left | goes_on


def reappeared(tracks: Tracks, new: Indices, others: Indices) -> tuple[Indices, Indices]:
    """Pair tracks that were just confirmed, or seen to move, with the lost ones that they may be.

    Someone who sat still is not assumed to have left, unless the seat was seen empty.
    """
    new = new[moves(tracks["label"][new]) | _is_restless(tracks, new)]
    if len(new) == 0:
        return new, new
    others = others[
        np.isin(kinds_of(tracks["label"][others])[:, 0], kinds_of(tracks["label"][new])[:, 0])
    ]
    is_loose = _is_restless(tracks, others) | roams(tracks["label"][others])
    others = others[is_loose | (tracks["doubt"][others] > 1)]
    own, other = nearest_pairs(tracks["center"][new], tracks["center"][others])
    new, old = new[own], others[other]
    distances = length(tracks["center"][new] - tracks["center"][old])
    fits = kinds_of(tracks["label"][new])[:, 0] == kinds_of(tracks["label"][old])[:, 0]
    fits &= tracks["in_view_since"][new] > tracks["last_seen"][old]
    fits &= distances < STEP + SPEED * (tracks["last_seen"][new] - tracks["last_seen"][old])
    new, old = new[fits], old[fits]
    chosen = cheapest_first(new, old, distances[fits])
    return new[chosen], old[chosen]


def _is_restless(tracks: Tracks, rows: Indices) -> Flags:
    return tracks["last_seen"][rows] - tracks["moved_at"][rows] < STAYS_RESTLESS
