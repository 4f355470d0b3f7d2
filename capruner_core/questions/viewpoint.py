"""Find the pose that best fits what a speaker says of their place, by trying many."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.geometry import from_footprints
from capruner_core.scene.surroundings import survey
from capruner_core.support.arrays import Floats, Indices, Planar, on_plane

MAX_SEEDS = 24  # objects around which poses are tried
MAX_RIVALS = 48  # objects that one clue may be about
MAX_CLUES = 8
_AROUND = np.exp(2j * np.pi * np.arange(12) / 12)
_DISTANCES = np.array([0.35, 0.8, 1.5, 2.5])
_HEADINGS = np.exp(2j * np.pi * np.arange(16) / 16)
# The lead in score that a pose needs over those that are turned away, and those at other objects.
CLEAR_HEADING, CLEAR_PLACE = 0.25, 1.5


@dataclass(frozen=True)
class Clue:
    """One of these objects stands in this relation to the speaker."""

    rows: Indices
    bearing: float | None = None  # radians, anticlockwise from straight ahead
    is_near: bool = False
    is_seat: bool = False


@dataclass(frozen=True)
class Viewpoint:
    pose: tuple[float, float, float, float]  # x, y, yaw, z
    is_clear: bool


def locate(scene: Scene, clues: Sequence[Clue]) -> Viewpoint:
    index, clues = scene.index, clues[:MAX_CLUES]
    rarest = min(clues, key=lambda clue: (not clue.is_seat, not clue.is_near, len(clue.rows))).rows
    seeds = rarest[:MAX_SEEDS]
    places, priors = _places_around(scene, seeds)
    scores = priors.reshape(-1, 1) + np.zeros(len(_HEADINGS))
    for clue in clues:
        apart = np.abs(on_plane(index.points[clue.rows, None] - index.points[seeds])).min(axis=1)
        rows = clue.rows[np.argsort(apart, kind="stable")[:MAX_RIVALS]]
        storeys = np.repeat(index.storeys[seeds], places.shape[1])[:, None] != index.storeys[rows]
        scores += (_fit(scene, clue, rows, places.ravel()) - 9 * storeys[..., None]).max(axis=1)

    best, heading = np.unravel_index(scores.argmax(), scores.shape)
    place, seed = places.ravel()[best], seeds[best // places.shape[1]]
    is_turned = (_HEADINGS * _HEADINGS[heading].conj()).real < 0.3
    is_elsewhere = (np.abs(places - place) > 2) & (seeds != seed)[:, None]
    rivals = max(
        scores[:, is_turned].max() + CLEAR_HEADING,
        scores[is_elsewhere.ravel()].max(initial=-np.inf) + CLEAR_PLACE,
    )
    x, y, z = (np.add(index.origin, (place.real, place.imag, index.floors[seed]))).tolist()
    yaw = float(np.angle(_HEADINGS[heading]))
    return Viewpoint(
        (x, y, yaw, z), is_clear=bool(scores.max() > rivals) and len(rarest) <= MAX_SEEDS
    )


def _places_around(scene: Scene, rows: Indices) -> tuple[Planar, Floats]:
    """Return places on and around each object, and how likely one is to be at each."""
    index, room = scene.index, survey(scene, rows)
    half_x, half_y = index.half_sizes[rows, :2].T[..., None]
    edge = 1 / np.maximum(np.abs(_AROUND.real) / half_x, np.abs(_AROUND.imag) / half_y)
    radii = np.concatenate([edge[..., None] / 3, edge[..., None] + _DISTANCES], axis=2)
    turned = _AROUND * np.exp(1j * scene.yaws[rows, None])
    offsets = (radii * turned[..., None]).reshape(len(rows), -1)
    outward = (offsets * room.outward.conj()[:, None]).real
    beyond_wall = outward - room.side_gaps[:, :1]
    # One stands squarely before a thing, on the side of the room's middle.
    squarely = outward / np.abs(offsets)
    priors = -4 * np.maximum(beyond_wall + 0.2, 0) - 0.6 * squarely
    priors -= 0.15 * np.abs(offsets + room.from_center[:, None])
    return on_plane(index.points[rows, None]) + offsets, priors


def _fit(scene: Scene, clue: Clue, rows: Indices, places: Planar) -> Floats:
    """Score [place, object, heading] by one clue."""
    index = scene.index
    to_center = on_plane(index.points[rows]) - places[:, None]
    to_edge = from_footprints(to_center, scene.yaws[rows], index.half_sizes[rows])
    gaps = np.abs(to_edge)
    if clue.is_seat:  # it faces its table, or else away from its wall
        room = survey(scene, rows)
        front = room.to_table - 0.7 * room.outward * (1 - np.abs(room.to_table))
        return (front[:, None] * _HEADINGS.conj()).real - 6 * gaps[..., None]
    scores = -(1.5 if clue.is_near else 0.4) * np.abs(gaps - 0.35) - 2 * (gaps == 0)
    if clue.bearing is None:
        return scores[..., None]
    bearings = np.exp(1j * (np.angle(to_center + 2 * to_edge) - clue.bearing))
    return scores[..., None] + 2.5 * (bearings[..., None] * _HEADINGS.conj()).real
