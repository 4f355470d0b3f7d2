"""Grow an object's extent from partial views.

A track keeps how far it reaches in each of many directions, with the weight of the views that
reached as far (support) and of those that ended there (firmness). A view that reaches farther
extends it. One that falls short shrinks it only where that view could have shown more. Its box is
the smallest that these reaches allow.
"""

from typing import NamedTuple

import numpy as np

from capruner_core.mapping.depth import FARTHEST
from capruner_core.mapping.detector import SAME_VIEW
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.tracks import SIDES, Tracks
from capruner_core.scene.geometry import aligned_extents
from capruner_core.support.arrays import Floats, Indices, Planar, length, on_plane

MEMORY_FRAMES = 12  # boxes that agree are averaged, over about this many
BOX_NOISE, OUTLINE_NOISE, NOISE_SHARE = 0.12, 0.07, 0.03  # metres, and of an object's size
# What a view weighs, and how many it takes to be sure.
MAX_SUPPORT, MAX_FIRMNESS, LOOSE = 15.0, 10.0, 0.2
# That an object ends, on its near and its far side. Without depth, what hid the rest is unknown.
BOX_ENDS, OUTLINE_ENDS = (0.4, 0.02), (1.5, 0.03)
# That it reaches so far. The background creeps in on the far side; and on the near side of an
# outline, whatever stands in front.
NEAR_REACHES, FAR_REACHES = 0.15, 0.6
BOTTOM_ENDS = 0.1  # what stands in front hides the bottom first
MAX_STEP, LOOSE_STEP = 1.0, 1.5  # in noises, so that one wild view does little
SHARED_SUPPORT = 0.3  # of the box's sides, that any direction has
KEEPS_ITS_YAW = 0.95
YAW_PADDING = 0.3  # metres; or a side of no width would make any length seem small
BEYOND_THE_BOX = 0.15  # metres of reach that are kept in other directions than the box's own
SHIFT_RATE, MAX_SHIFT = 0.8, 0.4
DRIFT_RATE, DRIFT_NOISE = 0.6, 0.05
TURNS = np.exp(2j * np.pi * np.arange(SIDES) / SIDES)
_QUARTER = SIDES // 4


def start(tracks: Tracks, rows: Indices, weight: float) -> None:
    """Take the tracks' boxes as all that is known, with the weight of so many views."""
    tracks["reach"][rows] = _box_reach(tracks["size"][rows] / 2, TURNS)
    tracks["support"][rows] = tracks["firmness"][rows] = weight


def restart(tracks: Tracks, rows: Indices, seen: Observation, own: Indices) -> None:
    objects = seen.objects
    tracks["center"][rows], tracks["size"][rows] = objects.centers[own], objects.sizes[own]
    tracks["yaw"][rows] = objects.yaws[own]
    view = _View.of(tracks, rows, seen, own)
    tracks["reach"][rows] = view.most
    tracks["support"][rows], tracks["firmness"][rows] = view.reaches + 0.01, view.ends + LOOSE


class _View(NamedTuple):
    """What one detection says of each direction of a track."""

    least: Floats  # it reaches this far, from the track's centre
    most: Floats  # and, as far as can be seen, no farther
    hidden: Floats  # how much more may lie behind that
    reaches: Floats  # the weight of the first claim
    ends: Floats  # and of the second

    @classmethod
    def of(cls, tracks: Tracks, rows: Indices, seen: Observation, own: Indices) -> "_View":
        objects, directions = seen.objects, _directions(tracks["yaw"][rows])
        turns, halves = on_plane(directions[:, :SIDES]), objects.sizes[own] / 2
        local = turns * np.exp(-1j * objects.yaws[own, None])
        most = _box_reach(halves, local)
        onward = _along(directions, seen.sight[own])
        onward[:, SIDES:] = 0  # a top or a bottom shows against the background, from any side
        slack, hidden = np.zeros(most.shape), np.zeros(most.shape)
        if seen.shapes is None:
            # A box that is square to the camera has empty corners, and a thin one is a mere front.
            longest = halves[:, :2].max(axis=1, keepdims=True)
            x, y = np.maximum(halves[:, :2], longest / 2).T[..., None]
            corners = 2 * np.minimum(x * np.abs(local.real), y * np.abs(local.imag))
            slack[:, :SIDES] = corners * seen.face_the_camera[own, None]
            hidden = 2 * longest * np.maximum(onward, 0)
        else:
            most[:, :SIDES] = _outline_reach(seen.shapes.outlines[own], turns)
            hidden = FARTHEST * np.maximum(onward, 0)
        exact = np.exp(-((slack / (2 * OUTLINE_NOISE)) ** 2))
        shifts = _along(directions, objects.centers[own] - tracks["center"][rows])

        near = 1 if seen.shapes is None else NEAR_REACHES
        reaches = exact * np.interp(onward, (-0.5, 0, 0.5), (near, 1, FAR_REACHES))
        ends = np.interp(onward, (0, 0.5), BOX_ENDS if seen.shapes is None else OUTLINE_ENDS)
        ends *= seen.uncut(own, directions)
        ends[:, -1] *= BOTTOM_ENDS
        if seen.shapes is None:  # what shows less than an earlier view did is partly hidden
            shown = length(objects.sizes[own]) / np.maximum(tracks["span"][rows], 1e-9)
            ends *= np.minimum(shown, 1)[:, None] ** 3
        return cls(most - slack + shifts, most + shifts, hidden, reaches, ends)


def absorb(
    tracks: Tracks, rows: Indices, seen: Observation, own: Indices, weight: float
) -> complex:
    """Fold one view into each track. The weight says how much it adds to the views before.

    Return how far the robot's pose seems to have drifted from the map around it.
    """
    view = _View.of(tracks, rows, seen, own)
    reach, support, firmness = (tracks[field][rows] for field in ("reach", "support", "firmness"))
    certainty, drift = np.minimum(support, firmness), 0j
    if seen.shapes is None:
        reach[:, :SIDES] += SHIFT_RATE * weight * _own_shifts(view, reach, certainty)
    else:
        drift = DRIFT_RATE * _common_shift(view, reach, certainty)
    errors = np.clip(reach, view.least, view.most) - reach

    noise = NOISE_SHARE * length(tracks["size"][rows])[:, None]
    noise += BOX_NOISE if seen.shapes is None else OUTLINE_NOISE
    agrees = np.exp(-((errors / noise) ** 4))
    outward = errors > 0
    pulls = np.where(outward, np.maximum(view.reaches, NEAR_REACHES), view.ends) * weight**0.5
    # Boxes that face the camera say little of the diagonals, which must not give way to one view.
    least_support = SHARED_SUPPORT * support[:, :SIDES:_QUARTER].mean(axis=1, keepdims=True)
    resistance = np.where(outward, firmness, np.maximum(support, least_support))
    limits = noise * (MAX_STEP + LOOSE_STEP / resistance)
    # New views wear away the background that crept into an outline. A stare must not flatten it.
    hidden = view.hidden if seen.shapes is None or weight <= SAME_VIEW else 0
    beyond_doubt = np.where(outward, errors, np.minimum(errors + hidden, 0))
    steps = np.clip(beyond_doubt, -limits, limits) * pulls / (resistance + pulls)
    if seen.shapes is None:  # a box errs either way, but an outline takes in its neighbours
        averaging = 1 / np.minimum(tracks["hits"][rows, None], MEMORY_FRAMES)
        steps += agrees * (outward | (view.ends > 0)) * (averaging * errors - steps)

    # New ground has only this view to speak for it.
    support = support * np.exp(-((np.maximum(steps, 0) / noise) ** 2))
    support += weight * view.reaches * np.where(outward, 1, agrees)
    ends_here = (view.most < reach + noise) * np.where(outward, agrees, (1 + agrees) / 2)
    tracks["support"][rows] = np.minimum(support, MAX_SUPPORT)
    tracks["firmness"][rows] = np.minimum(firmness + weight * view.ends * ends_here, MAX_FIRMNESS)
    _fit_boxes(tracks, rows, reach + steps)
    return drift


def _common_shift(view: _View, reach: Floats, certainty: Floats) -> complex:
    """Return the shift that fits the known sides of all tracks best. Depth is exact enough."""
    errors = (view.most - reach)[:, :SIDES]
    weights = (np.minimum(certainty / 3, 1) * (view.ends / OUTLINE_ENDS[0]) ** 2)[:, :SIDES]
    weights /= (weights.sum(axis=1, keepdims=True) + 3) * (1 + (errors / DRIFT_NOISE) ** 2)
    pulls = (weights * errors) @ TURNS
    others = np.argsort(np.abs(pulls))[:-1]  # one object that is pushed takes no other along
    return complex(2 * pulls[others].sum() / (weights[others].sum() + 1))


def _own_shifts(view: _View, reach: Floats, certainty: Floats) -> Floats:
    """Where one known side is seen farther out and the opposite one farther in, a box has moved."""
    errors = (np.clip(reach, view.least, view.most + view.hidden) - reach)[:, :SIDES]
    weights = (np.minimum(certainty, 1) * view.ends * view.reaches)[:, :SIDES]
    weights *= (errors * np.roll(errors, SIDES // 2, axis=1) < 0) & (np.abs(errors) < MAX_SHIFT)
    shifts = (weights * errors) @ TURNS / (weights.sum(axis=1) + 3)
    return (shifts[:, None] * TURNS.conj()).real


def join(tracks: Tracks, rows: Indices, parts: Indices, shares: Floats) -> None:
    """Extend tracks, by these shares, towards others that proved to be parts of them."""
    turns = np.round((tracks["yaw"][rows] - tracks["yaw"][parts]) / (2 * np.pi) * SIDES)
    theirs = _turned(tracks["reach"][parts], turns.astype(int))
    offsets = tracks["center"][parts] - tracks["center"][rows]
    theirs += _along(_directions(tracks["yaw"][rows]), offsets)
    reach = tracks["reach"][rows]
    _fit_boxes(tracks, rows, reach + shares[:, None] * np.maximum(theirs - reach, 0))


def _fit_boxes(tracks: Tracks, rows: Indices, reach: Floats) -> None:
    widths = np.maximum(reach[:, : SIDES // 2] + reach[:, SIDES // 2 : SIDES], 0) + YAW_PADDING
    areas = widths[:, :_QUARTER] * widths[:, _QUARTER:]
    areas[:, 0] *= KEEPS_ITS_YAW  # so that a round thing does not spin
    best = areas.argmin(axis=1)
    best = np.where(best > _QUARTER // 2, best - _QUARTER, best)
    reach, yaws = _turned(reach, best), tracks["yaw"][rows] + best * (2 * np.pi / SIDES)
    ahead = reach[:, [0, _QUARTER, SIDES]]
    behind = reach[:, [2 * _QUARTER, 3 * _QUARTER, SIDES + 1]]
    shifts = (ahead - behind) / 2
    planar = on_plane(shifts) * np.exp(1j * yaws)
    tracks["center"][rows] += np.column_stack([planar.real, planar.imag, shifts[:, 2]])
    tracks["size"][rows], tracks["yaw"][rows] = np.maximum(ahead + behind, 0), yaws
    limits = _box_reach(tracks["size"][rows] / 2, TURNS) + BEYOND_THE_BOX
    tracks["reach"][rows] = np.minimum(reach - shifts @ _OWN_DIRECTIONS.T, limits)
    for field in ("support", "firmness"):
        tracks[field][rows] = _turned(tracks[field][rows], best)


def _turned(values: Floats, steps: Indices) -> Floats:
    """Return values by direction, for frames that are turned on by so many directions."""
    rows, turned = np.flatnonzero(steps), values.copy()
    turned[rows, :SIDES] = values[rows[:, None], (np.arange(SIDES) + steps[rows, None]) % SIDES]
    return turned


def _directions(yaws: Floats) -> Floats:
    """Return [track, direction, axis]: around the plane from its own x, and then up and down."""
    turns = np.exp(1j * yaws)[:, None] * TURNS
    directions = np.zeros((len(yaws), SIDES + 2, 3))
    directions[:, :SIDES, 0], directions[:, :SIDES, 1] = turns.real, turns.imag
    directions[:, SIDES:, 2] = 1, -1
    return directions


def _along(directions: Floats, vectors: Floats) -> Floats:
    return (directions @ vectors[..., None])[..., 0]


def _box_reach(halves: Floats, turns: Planar) -> Floats:
    around = aligned_extents(turns, halves[:, :1], halves[:, 1:2])[0]
    return np.hstack([around, halves[:, 2:], halves[:, 2:]])


def _outline_reach(outlines: Planar, turns: Planar) -> Floats:
    points, directions = (np.stack([z.real, z.imag], axis=1) for z in (outlines, turns))
    return (np.swapaxes(points, 1, 2) @ directions).max(axis=1)


_OWN_DIRECTIONS = _directions(np.zeros(1))[0]
