"""Notice that an object is no longer there, or never was.

A miss counts only if the camera can be shown to have had a clear view: most detectors report no
walls, and the next room must not be erased through one. A depth image shows that outright.
"""

import numpy as np

from capruner_core.mapping.depth import DepthImage
from capruner_core.mapping.detector import Detector
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.tracks import Tracks
from capruner_core.mapping.visibility import Camera, are_hidden, crossings
from capruner_core.scene.columns import SECTORS
from capruner_core.scene.geometry import corners_of
from capruner_core.support.arrays import Flags, Floats, Indices, length, on_plane

GONE_EVIDENCE = 6.0  # about five misses in a row, of an object that is usually detected
GONE_SECONDS = 0.3
MAX_DETECTION_RATE = 0.75
STILL_THERE = 0.1  # the weight of a miss where depth shows something in the object's place
NEW_ANGLE = 0.3  # and of one from where it has never been detected
BLANK_SECONDS = 30.0  # that a detector must report nothing, for the only thing in view to go
NEAR_RAY, NEAR_RAY_IF_NEVER_SEEN = np.cos(np.radians([12, 30]))
OCCLUDER_PADDING = 0.25  # metres: a view that just clears a mapped box may not clear the real one
DEPTH_NOISE, DEPTH_NOISE_SHARE = 0.04, 0.02
MIN_MEASURED = 0.5  # of a box; the rest may be in holes, or outside the image
MAX_CHECKED = 60  # in one frame


def record_sight_lines(tracks: Tracks, rows: Indices, camera: Camera) -> None:
    sectors, ranges = _bearings(tracks, rows, camera)
    tracks["sight_lines"][rows, sectors] = np.maximum(tracks["sight_lines"][rows, sectors], ranges)


def doubt_unseen(
    tracks: Tracks, rows: Indices, solid: Indices, seen: Observation, camera: Camera, by: Detector
) -> None:
    """Weigh this frame against the tracks that it did not show. `solid` ones may hide them."""
    rows = rows[camera.frames(tracks["center"][rows], by.watched(camera))]
    if len(rows) == 0:
        return
    rows = rows[np.argsort(length(tracks["center"][rows] - camera.position))[:MAX_CHECKED]]
    sectors, ranges = _bearings(tracks, rows, camera)
    lines = tracks["sight_lines"][rows]
    from_here = lines[np.arange(len(rows)), sectors] + 0.2 >= ranges
    is_near_enough = (1.5 * lines.max(axis=1) + 0.5 >= ranges) | ~lines.any(axis=1)
    is_reportable = _are_reportable(tracks, rows, seen.source, by)
    weights = np.where(from_here, 1, NEW_ANGLE)

    if seen.depth is None:
        is_open = from_here | (is_near_enough & _sees_as_far(tracks, rows, camera, seen))
        is_missed = is_reportable & is_open & ~_are_behind(tracks, rows, solid, camera, 0)
        is_clear = ~_are_behind(tracks, rows, solid, camera, OCCLUDER_PADDING)
        is_missed, weights = is_missed & (is_clear | from_here), weights * is_clear
        is_empty = np.zeros(len(rows), bool)
    else:
        is_clear, is_empty = _probe(tracks, rows, seen.depth)
        is_missed = is_reportable & is_clear & is_near_enough
        weights = STILL_THERE * from_here
        # A drawn box may be wrong, or hollow. Depth erases only what a detector put there.
        is_empty &= is_reportable | (tracks["source"][rows] != "")

    if not seen.is_blank:
        tracks["overlooked"][rows] += np.where(from_here, by.weight, by.novelty) * is_missed
        weights = np.where(is_empty, 1, weights * is_missed)
    elif is_missed.sum() == 1 and not is_empty.any():  # were there more, the lights are out
        _add_doubt(
            tracks, rows[is_missed], GONE_EVIDENCE * min(by.period, 1) / BLANK_SECONDS, seen.stamp
        )
        return
    else:
        weights = 1.0 * is_empty
    record_misses(tracks, rows[weights > 0], seen.stamp, weights[weights > 0])


def record_misses(tracks: Tracks, rows: Indices, stamp: float, weights: Floats | float = 1) -> None:
    """Add evidence, weighed by how reliably each object used to be detected."""
    found = tracks["found"][rows]
    rates = np.clip(found / (found + tracks["overlooked"][rows]), 0.2, MAX_DETECTION_RATE)
    _add_doubt(tracks, rows, -weights * np.log1p(-rates), stamp)


def clear_doubt(tracks: Tracks, rows: Indices) -> None:
    tracks["doubt"][rows], tracks["gone"][rows] = 0, False


def _add_doubt(tracks: Tracks, rows: Indices, evidence: Floats | float, stamp: float) -> None:
    tracks["doubted_at"][rows[tracks["doubt"][rows] == 0]] = stamp
    tracks["doubt"][rows] += evidence
    has_lasted = stamp - tracks["doubted_at"][rows] >= GONE_SECONDS
    gone = rows[(tracks["doubt"][rows] > GONE_EVIDENCE) & has_lasted]
    tracks["gone"][gone], tracks["doubted_at"][gone] = True, stamp


def _are_reportable(tracks: Tracks, rows: Indices, source: str, by: Detector) -> Flags:
    """An old map does not say who saw what, but a score says that some detector did."""
    is_orphan = (tracks["source"][rows] == "") & ~np.isnan(tracks["score"][rows])
    is_known = np.array([label in by.labels for label in tracks["label"][rows]], dtype=bool)
    return is_known | (tracks["source"][rows] == source) | (is_orphan & by.knows_loaded_map)


def _probe(tracks: Tracks, rows: Indices, depth: DepthImage) -> tuple[Flags, Flags]:
    """Tell which boxes are in plain view, and which the camera sees right through."""
    camera = depth.camera
    centers, sizes, yaws = (tracks[field][rows] for field in ("center", "size", "yaw"))
    points = np.hstack([corners_of(centers, share * sizes, yaws) for share in (0.3, 0.6, 0.9)])
    x, y, _ = camera.project(points)
    offsets = (centers - camera.position)[:, None]
    rays = camera.rays(x, y)
    enters, leaves = crossings(rays, offsets, sizes[:, None] + 1e-3, yaws[:, None])
    measured = depth.at(x, y)  # NaN, in a hole, passes none of the tests below
    noise = DEPTH_NOISE + DEPTH_NOISE_SHARE * measured
    reached, through = (measured > enters - noise), (measured > leaves + noise)
    # A ray that leaves by the bottom ends right there, on what the object stood on.
    rises = rays[..., 2] * measured - offsets[..., 2]
    through |= (rises < 0.02 - sizes[:, 2:] / 2) & (measured > enters + noise)
    known = np.maximum((~np.isnan(measured)).mean(axis=1), MIN_MEASURED)
    return reached.mean(axis=1) > 0.6 * known, through.mean(axis=1) > 0.85 * known


def _are_behind(
    tracks: Tracks, rows: Indices, solid: Indices, camera: Camera, padding: float
) -> Flags:
    centers, sizes, yaws = (tracks[field][solid] for field in ("center", "size", "yaw"))
    return are_hidden(camera.position, tracks["center"][rows], centers, sizes + padding, yaws)


def _bearings(tracks: Tracks, rows: Indices, camera: Camera) -> tuple[Indices, Floats]:
    offsets = camera.position - tracks["center"][rows]
    turns = np.angle(on_plane(offsets)) / (2 * np.pi)
    return np.round(turns * SECTORS).astype(int) % SECTORS, length(offsets)


def _sees_as_far(tracks: Tracks, rows: Indices, camera: Camera, seen: Observation) -> Flags:
    """Tell where the frame shows something about as far away, in about the same direction."""
    rays, others = tracks["center"][rows] - camera.position, seen.objects.centers - camera.position
    ranges, reaches = length(rays)[:, None], length(others) + length(seen.objects.sizes[:, :2]) / 4
    cone = np.where(tracks["sight_lines"][rows].any(axis=1), NEAR_RAY, NEAR_RAY_IF_NEVER_SEEN)
    is_aligned = rays @ seen.sight.T > cone[:, None] * ranges
    return (is_aligned & (reaches > ranges - 0.15)).any(axis=1)
