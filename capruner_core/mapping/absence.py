"""Notice that an object is no longer there.

A miss counts only if the camera can be shown to have had a clear view: most detectors report no
walls, and the next room must not be erased through one.
"""

import numpy as np

from capruner_core.mapping.tracks import SECTORS, Tracks
from capruner_core.mapping.visibility import Camera, are_hidden
from capruner_core.scene import Scene
from capruner_core.support.arrays import Flags, Floats, Indices, length, on_plane

IMAGE_MARGIN = 0.9
GONE_EVIDENCE = 6.0  # about five misses in a row, of an object that is usually detected
GONE_SECONDS = 0.3
MAX_DETECTION_RATE = 0.75
NEAR_RAY = np.cos(np.radians(12))
OCCLUDER_PADDING = (
    0.25  # metres: a view that only just clears a mapped box may not clear the real one
)
MAX_CHECKED = 40  # in one frame


def record_sight_lines(tracks: Tracks, rows: Indices, camera: Camera) -> None:
    sectors, ranges = _bearings(tracks, rows, camera)
    tracks["sight_lines"][rows, sectors] = np.maximum(tracks["sight_lines"][rows, sectors], ranges)


def in_clear_view(
    tracks: Tracks, rows: Indices, solid: Indices, camera: Camera, seen: Scene
) -> Indices:
    """Return those of the rows that this frame should have shown. `solid` tracks may hide them."""
    rows = rows[camera.frames(tracks["center"][rows], IMAGE_MARGIN)]
    if len(rows) == 0:
        return rows
    sectors, ranges = _bearings(tracks, rows, camera)
    lines = tracks["sight_lines"][rows]
    was_seen_from_here = lines[np.arange(len(rows)), sectors] + 0.2 >= ranges
    is_near_enough = (lines.max(axis=1) + 0.5 >= ranges) | ~lines.any(axis=1)
    is_open = was_seen_from_here | (is_near_enough & _sees_as_far(tracks, rows, camera, seen))
    rows = rows[is_open][np.argsort(ranges[is_open], kind="stable")[:MAX_CHECKED]]
    centers, sizes, yaws = (tracks[field][solid] for field in ("center", "size", "yaw"))
    for padding in (0, OCCLUDER_PADDING):
        points = tracks["center"][rows]
        rows = rows[~are_hidden(camera.position, points, centers, sizes + padding, yaws)]
    return rows


def record_misses(tracks: Tracks, rows: Indices, stamp: float) -> None:
    """Add evidence, weighed by how reliably each object used to be detected."""
    hits = tracks["hits"][rows]
    rates = np.clip((hits + 1) / (hits + tracks["misses"][rows] + 2), 0.2, MAX_DETECTION_RATE)
    tracks["doubted_at"][rows[tracks["doubt"][rows] == 0]] = stamp
    tracks["doubt"][rows] -= np.log1p(-rates)
    has_lasted = stamp - tracks["doubted_at"][rows] >= GONE_SECONDS
    tracks["gone"][rows] = (tracks["doubt"][rows] > GONE_EVIDENCE) & has_lasted


def clear_doubt(tracks: Tracks, rows: Indices) -> None:
    """The object is there after all, so its recent misses were the detector's."""
    tracks["misses"][rows] += np.ceil(
        tracks["doubt"][rows] / -np.log1p(-MAX_DETECTION_RATE)
    ).astype(int)
    tracks["doubt"][rows], tracks["gone"][rows] = 0, False


def _bearings(tracks: Tracks, rows: Indices, camera: Camera) -> tuple[Indices, Floats]:
    offsets = camera.position - tracks["center"][rows]
    turns = np.angle(on_plane(offsets)) / (2 * np.pi)
    return np.floor(turns * SECTORS).astype(int) % SECTORS, length(offsets)


def _sees_as_far(tracks: Tracks, rows: Indices, camera: Camera, seen: Scene) -> Flags:
    """Tell where the frame shows something about as far away, in about the same direction."""
    rays, others = tracks["center"][rows] - camera.position, seen.centers - camera.position
    ranges, reaches = length(rays)[:, None], length(others)
    is_aligned = rays @ others.T > NEAR_RAY * ranges * reaches
    return (is_aligned & (reaches > ranges - 0.15)).any(axis=1)
