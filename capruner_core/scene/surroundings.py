"""The room around each object, taken from its room tag or else from what is near it."""

from dataclasses import dataclass

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.geometry import aligned_extents, beyond_footprints, beyond_sides
from capruner_core.support.arrays import Flags, Floats, Indices, Planar, on_plane

ROOM_RADIUS = 8.0
MAX_NEIGHBOURS = 192
ARM_LENGTH = 1.0


@dataclass(frozen=True)
class Surroundings:
    """One entry for each object. Directions are complex numbers on the map's plane."""

    from_center: Planar  # the object, seen from its room's centre
    outward: Planar  # towards the nearest side: the way that one faces to look at the object
    to_table: Planar  # towards a table within reach, which is the way that a chair faces
    side_gaps: Floats  # (n, 2): the distance to the nearest side along each axis, smaller first
    carried: Floats  # how many things stand on it
    crowd: Floats  # how many things are within reach of it


def survey(scene: Scene, rows: Indices) -> Surroundings:
    index = scene.index
    if len(scene) <= MAX_NEIGHBOURS:
        near: Indices = np.arange(len(scene))[None]
    else:
        near = index.tree.query(index.points[rows], MAX_NEIGHBOURS)[1]
    own = rows[:, None]
    offsets = on_plane(index.points[near]) - on_plane(index.points[own])
    in_room = (index.rooms[near] == index.rooms[own]) & (np.abs(offsets) < ROOM_RADIUS)
    in_room[:, 0] |= ~in_room.any(axis=1)  # in a pile of boxes, an object may not find itself
    half_x, half_y = index.half_sizes[near, 0], index.half_sizes[near, 1]
    headings = np.exp(1j * scene.yaws[near])

    # Furniture lines up with the walls, so the boxes' headings give the room's axes.
    axis = np.exp(0.25j * np.angle((in_room * (half_x + half_y) * headings**4).sum(axis=1)))
    aligned, turned = offsets * axis.conj()[:, None], headings * axis.conj()[:, None]
    places = np.stack([aligned.real, aligned.imag])
    reach = aligned_extents(turned, half_x, half_y)
    ahead = np.where(in_room, places + reach, 0).max(axis=2)  # (axis, object)
    behind = np.where(in_room, reach - places, 0).max(axis=2)
    pull = np.exp(-2 * (np.stack([ahead, behind]) - np.minimum(ahead, behind).min(axis=0)))
    outward = (pull[0] - pull[1]) / pull.sum(axis=(0, 1))

    beyond = beyond_footprints(offsets, scene.yaws[own], index.half_sizes[own])
    top = index.points[own, 2] + index.half_sizes[own, 2]
    others = in_room & (near != own)
    rests = (index.bottoms[near] > index.points[own, 2]) & (index.bottoms[near] < top + 0.15)
    return Surroundings(
        from_center=on_plane((behind - ahead).T / 2) * axis,
        outward=on_plane(outward.T) * axis,
        to_table=_to_table(scene, near, offsets, headings, others),
        side_gaps=np.sort(np.minimum(ahead, behind).T, axis=1),
        carried=(others & rests & (beyond < 0)).sum(axis=1),
        crowd=(others * np.clip(1 - beyond / ARM_LENGTH, 0, 1)).sum(axis=1),
    )


def _to_table(
    scene: Scene, near: Indices, offsets: Planar, headings: Planar, others: Flags
) -> Planar:
    """Point squarely at the nearest table's edge; the vector fades with distance."""
    index, local = scene.index, offsets * headings.conj()
    beyond_x, beyond_y = beyond_sides(offsets, scene.yaws[near], index.half_sizes[near])
    normals = np.where(beyond_x > beyond_y, np.sign(local.real), 1j * np.sign(local.imag))
    beyond = np.maximum(beyond_x, beyond_y).clip(0)
    pull = np.exp(-6 * beyond) * (others & index.is_table[near])
    return (pull * normals * headings).sum(axis=1) / (pull.sum(axis=1) + 0.02)
