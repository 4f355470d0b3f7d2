"""Decide which detection is which known object."""

from typing import NamedTuple

import numpy as np

from capruner_core.mapping import motion
from capruner_core.mapping.kinds import kinds_of, stands
from capruner_core.mapping.loop_closure import slack_to_take
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.overlap import Upright, cheapest_first, neighbours, overlaps
from capruner_core.mapping.tracks import Tracks
from capruner_core.mapping.visibility import areas, shared_areas
from capruner_core.support.arrays import Flags, Floats, Indices, Values, length, on_plane

MIN_CONTAINED, WELL_CONTAINED = 0.25, 0.55  # of the smaller box, in the larger
MIN_COINCIDING = 0.45  # under another label, a box must be the same box, and not just a part
MIN_PART, MAX_PART = 0.5, 1.5  # of a track's span, for a detection that may be it misnamed
OTHER_NAME_COST, OTHER_KIND_COST, MISNAMED_COST = 0.15, 0.25, 0.5
MIN_FILLED, COVERED = 0.35, 0.6  # of a track's rectangle by a detection's, and the other way round
IMAGE_BONUS, IMAGE_PADDING = 0.5, 0.05  # for rectangles that coincide; and metres
SAME_ID_BONUS = 0.15  # no more than a hint: ids may be list indices, or restart
HIDDEN_DEPTH = 0.6  # of its width: how deep a thing may be, of which only the front shows
LEAST_FURNITURE, LONG = (0.45, 0.45, 0.65), 1.4  # metres


class Matches(NamedTuple):
    own: Indices  # rows of the detections
    rows: Indices  # of the tracks
    fits: Floats  # how much of the smaller box is in the larger
    misnamed: Flags


def boxes_of(tracks: Tracks, rows: Indices) -> Upright:
    boxes = Upright(tracks["center"][rows], tracks["size"][rows], tracks["yaw"][rows])
    return as_furniture(boxes, tracks["label"][rows])


def as_furniture(boxes: Upright, labels: Values) -> Upright:
    """Often only a chair's back shows, but no furniture is that thin."""
    is_furniture = stands(labels) & (boxes.sizes[:, 2] < 1.5) & boxes.sizes.any(axis=1)
    return boxes._replace(sizes=np.maximum(boxes.sizes, np.outer(is_furniture, LEAST_FURNITURE)))


class Rivals(NamedTuple):
    """Pairs of tracks that one detection fits. It went to the first."""

    winners: Indices
    losers: Indices
    likeness: Floats


class Association(NamedTuple):
    matches: Matches
    rivals: Rivals
    engulfed: Indices  # tracks that were not detected, inside something else that was
    unknown: Indices  # detections that no track accounts for


def associate(tracks: Tracks, nearby: Indices, seen: Observation) -> Association:
    objects = seen.objects
    own, near = neighbours(objects.centers, boxes_of(tracks, nearby))
    rows = nearby[near]
    known = boxes_of(tracks, rows)
    moves: Floats = np.zeros(len(rows))
    if tracks["slack"][nearby].any():
        shares = slack_to_take(tracks, rows, Upright.of(objects).take(own))
        shifts = shares[:, None] * tracks["slack"][rows]
        known, moves = known._replace(centers=known.centers + shifts), length(shifts)
    contained, coinciding = overlaps(
        as_furniture(Upright.of(objects), objects.labels).take(own), known
    )
    fits = np.maximum(contained, 0.8 * overlaps(_with_hidden_side(seen).take(own), known)[0])
    other_name, other_kind = (
        kinds_of(objects.labels)[own] != kinds_of(tracks["label"][nearby])[near]
    ).T
    spans = length(objects.sizes[own]) / np.maximum(tracks["span"][rows], 1e-9)
    is_inside, is_known = contained > WELL_CONTAINED, tracks["hits"][rows] > 2
    covered, filled, aligned = _in_the_image(seen, own, known._replace(sizes=tracks["size"][rows]))

    is_near = (fits > MIN_CONTAINED) | motion.may_follow(tracks, rows, seen, own)
    # The next face of a large thing meets the last one only at a corner.
    is_long = np.minimum(length(objects.sizes[own, :2]), length(known.sizes[:, :2])) > LONG
    is_near |= (
        is_long & (contained > 0) & (seen.stamp - tracks["last_seen"][rows] < motion.RECENT_SECONDS)
    )
    is_same = np.where(
        other_name, (coinciding > MIN_COINCIDING) | (is_inside & ~other_kind), is_near
    )
    # A known thing is missing, and something else about as large is seen in its place.
    is_as_large = (spans > MIN_PART) & (spans < MAX_PART) & (filled > MIN_FILLED)
    misnamed = ~is_same & is_inside & is_as_large & is_known

    costs = OTHER_NAME_COST * other_name + OTHER_KIND_COST * other_kind + MISNAMED_COST * misnamed
    costs += (
        0.1 * length(objects.centers[own] - known.centers) * (fits == 0) - (fits + coinciding) / 2
    )
    costs -= IMAGE_BONUS * aligned
    # The established track wins, so that a stray twin starves.
    costs += 0.3 * moves + 0.15 / np.sqrt(tracks["hits"][rows]) + 0.1 * tracks["gone"][rows]
    has_id = (objects.ids[own] != "") & (tracks["source"][rows] == seen.source)
    costs -= SAME_ID_BONUS * (has_id & (objects.ids[own] == tracks["track_id"][rows]))
    pairs = np.flatnonzero(is_same | misnamed)
    pairs = pairs[cheapest_first(own[pairs], rows[pairs], costs[pairs])]

    winners = np.full(len(objects), -1)
    winners[own[pairs]] = rows[pairs]
    has_lost = (winners[own] >= 0) & (winners[own] != rows)
    rivals, likeness = (
        has_lost & is_same & (fits > MIN_CONTAINED),
        np.maximum(0.9 * contained + 0.7 * coinciding - 0.6, 0.1),
    )
    engulfed = has_lost & is_inside & other_name & (spans > 1) & (spans < 1 / MIN_PART)
    # A box around a known thing that is mostly hidden takes the depth of what hides it.
    is_missing = is_known & ~tracks["gone"][rows] & ~np.isin(rows, rows[pairs])
    is_unknown = winners < 0
    is_unknown[own[is_missing & ~other_name & (covered > COVERED)]] = False
    return Association(
        Matches(own[pairs], rows[pairs], contained[pairs], misnamed[pairs]),
        Rivals(winners[own[rivals]], rows[rivals], likeness[rivals]),
        np.setdiff1d(rows[engulfed], rows[pairs]),
        np.flatnonzero(is_unknown),
    )


def _in_the_image(seen: Observation, own: Indices, known: Upright) -> tuple[Floats, Floats, Floats]:
    """Compare detections' rectangles with where tracks should show, which no wrong depth can spoil.

    Return what they share: over the detection's area, over the track's, and over their union.
    """
    if seen.shapes is None or seen.camera is None:
        return np.zeros(len(own)), np.ones(len(own)), np.zeros(len(own))
    expected = seen.camera.around(known.centers, known.sizes + IMAGE_PADDING, known.yaws)
    detected = seen.shapes.rectangles[own]
    shared = shared_areas(detected, expected)
    first, second = areas(detected) + 1e-9, shared_areas(expected, seen.camera.field) + 1e-9
    return shared / first, shared / second, shared / (first + second - shared)


def _with_hidden_side(seen: Observation) -> Upright:
    """Return the boxes deepened, away from the camera, as if they showed only a front."""
    objects, sight = seen.objects, on_plane(seen.sight)
    away = np.exp(1j * (np.angle(sight) - objects.yaws))
    cos, sin = np.abs(away.real), np.abs(away.imag)
    x, y, z = objects.sizes.T
    wanted = HIDDEN_DEPTH * np.minimum(x * sin + y * cos, 1.5)
    more = np.maximum(wanted - (x * cos + y * sin), 0) * (sight != 0)
    sizes = np.column_stack([x + more * cos, y + more * sin, z])
    return Upright(objects.centers + seen.sight * more[:, None] / 2, sizes, objects.yaws)
