"""Points and upright boxes. Offsets lead from a box's centre, and all arguments broadcast."""

import numpy as np

from capruner_core.support.arrays import Floats, Planar, on_plane

_CORNERS = np.indices((2, 2, 2)).reshape(3, 8).T - 0.5


def into_boxes(offsets: Floats, yaws: Floats) -> Floats:
    """Express offsets in space along the boxes' own axes."""
    local = along_axes(on_plane(offsets), yaws)
    return np.stack([local.real, local.imag, offsets[..., 2]], axis=-1)


def along_axes(offsets: Planar, yaws: Floats | float) -> Planar:
    """Express offsets on the plane along the boxes' own axes."""
    return offsets * np.exp(-1j * yaws)


def beyond_sides(offsets: Planar, yaws: Floats, half_sizes: Floats) -> tuple[Floats, Floats]:
    """Return how far a point lies beyond a box's sides, along its x and y: negative within."""
    local = along_axes(offsets, yaws)
    return np.abs(local.real) - half_sizes[..., 0], np.abs(local.imag) - half_sizes[..., 1]


def beyond_footprints(offsets: Planar, yaws: Floats, half_sizes: Floats) -> Floats:
    """Return how far a footprint would have to grow to reach a point: negative within."""
    return np.maximum(*beyond_sides(offsets, yaws, half_sizes))


def from_footprints(offsets: Planar, yaws: Floats, half_sizes: Floats) -> Planar:
    """Return the way from a footprint's nearest point to the point: zero within."""
    local, half_x, half_y = along_axes(offsets, yaws), half_sizes[..., 0], half_sizes[..., 1]
    nearest = np.clip(local.real, -half_x, half_x) + 1j * np.clip(local.imag, -half_y, half_y)
    return along_axes(local - nearest, -yaws)


def footprint_gaps(offsets: Planar, yaws: Floats, half_sizes: Floats) -> Floats:
    """Return a point's distance from a footprint."""
    x, y = (np.maximum(beyond, 0) for beyond in beyond_sides(offsets, yaws, half_sizes))
    return np.sqrt(x * x + y * y)


def aligned_extents(turns: Planar, half_x: Floats, half_y: Floats) -> Floats:
    """Return [axis, ...]: the half sizes of the aligned box around one that is turned so."""
    cos, sin = np.abs(turns.real), np.abs(turns.imag)
    return np.array([cos * half_x + sin * half_y, sin * half_x + cos * half_y])


def compare_footprints(
    offsets: Planar, headings: Planar, half_sizes: Floats, other_headings: Planar, others: Floats
) -> tuple[Floats, Floats]:
    """Return the squared gap to another footprint, and the share of this one that it covers.

    In this one's frame, the other is taken as the smallest aligned box around it.
    """
    local, turned = offsets * headings.conj(), other_headings * headings.conj()
    own = np.array([half_sizes[..., 0], half_sizes[..., 1]])
    other = aligned_extents(turned, others[..., 0], others[..., 1])
    apart = np.abs([local.real, local.imag]) - own - other
    shared = np.minimum(np.maximum(-apart, 0), 2 * np.minimum(own, other))
    return np.square(np.maximum(apart, 0)).sum(axis=0), (shared / (2 * own)).prod(axis=0)


def seen_from(viewer: tuple[float, ...], points: Floats) -> Planar:
    """Return where each point is to a viewer at (x, y, yaw): 1 is ahead, and 1j to the left."""
    x, y, yaw = viewer[:3]
    return along_axes(on_plane(points) - complex(x, y), yaw)


def corners_of(centers: Floats, sizes: Floats, yaws: Floats) -> Floats:
    """Return [box, corner, axis]."""
    return centers[:, None] + into_boxes(sizes[:, None] * _CORNERS, -yaws[:, None])
