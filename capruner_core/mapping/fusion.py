"""Join several views of one place into one scene."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from capruner_core.mapping.kinds import kinds_of
from capruner_core.mapping.overlap import Upright, cheapest_first, neighbours, overlaps
from capruner_core.scene import Scene
from capruner_core.scene.columns import MAX_NAMES
from capruner_core.support.arrays import Flags, Indices

MIN_FIT = 0.3
ROOM_REACH = 3.0  # metres to the nearest object that has a room


def fuse(ours: Scene, theirs: Scene) -> Scene:
    """Join two views of one place. An object in both is one object, under the first's id."""
    if len(ours) == 0 or len(theirs) == 0:
        return ours.join(theirs)
    own, other = same_objects(ours, theirs)
    labels, last_seen = ours.labels.copy(), ours.last_seen.copy()
    labels[own] = np.where(_are_numbers(labels[own]), theirs.labels[other], labels[own])
    last_seen[own] = np.fmax(last_seen[own], theirs.last_seen[other])

    rest = theirs.take(~np.isin(np.arange(len(theirs)), other))
    taken = set(map(str, ours.ids)) | set(map(str, rest.ids))
    ids, clashing = rest.ids.copy(), set(map(str, ours.ids))
    for row in np.flatnonzero([str(identity) in clashing for identity in ids]):
        while str(ids[row]) in taken:
            ids[row] = f"{ids[row]}+"
        taken.add(ids[row])
    ours = completed(replace(ours, labels=labels, last_seen=last_seen), own, theirs.take(other))
    return ours.join(replace(rest, ids=ids))


def completed(scene: Scene, rows: Indices, same: Scene) -> Scene:
    """Fill in what these rows lack from another account of the same objects."""
    colors, rooms = scene.colors.copy(), scene.rooms.copy()
    names, descriptions = scene.names.copy(), scene.descriptions.copy()
    colors[rows] = np.where(np.isnan(colors[rows]), same.colors, colors[rows])
    for texts, others in ((rooms, same.rooms), (descriptions, same.descriptions)):
        texts[rows] = np.where(texts[rows] == "", others, texts[rows])
    for row, more in zip(rows.tolist(), same.names, strict=True):
        if more:
            names[row] = tuple(dict.fromkeys((*names[row], *more)))[:MAX_NAMES]
    return replace(scene, colors=colors, rooms=rooms, names=names, descriptions=descriptions)


def same_objects(first: Scene, second: Scene) -> tuple[Indices, Indices]:
    """Return the rows of two scenes that are the same objects."""
    ours, theirs = Upright.of(first), Upright.of(second)
    other, own = neighbours(second.centers, ours)
    contained, coinciding = overlaps(ours.take(own), theirs.take(other))
    other_name, other_kind = (kinds_of(first.labels)[own] != kinds_of(second.labels)[other]).T
    is_unnamed = _are_numbers(first.labels)[own] | _are_numbers(second.labels)[other]
    # Each view's labels are settled, so things of different kinds are different things.
    allowed = np.where(other_kind, is_unnamed & (coinciding > MIN_FIT), contained > MIN_FIT)
    own, other, costs = own[allowed], other[allowed], 0.3 * other_name - contained - coinciding
    chosen = cheapest_first(own, other, costs[allowed])
    return own[chosen], other[chosen]


def spread_rooms(scene: Scene) -> Scene:
    """Give each untagged object the room around it, or else that of its nearest neighbour."""
    scene = scene.with_outlines(scene.outlines)
    tagged = scene.rooms != ""
    if tagged.all() or not tagged.any():
        return scene
    stretch = np.array([1, 1, 2])  # the storey above is near, but another room
    distances, nearest = KDTree(scene.centers[tagged] * stretch).query(
        scene.centers[~tagged] * stretch
    )
    rooms = scene.rooms.copy()
    neighbours = rooms[tagged][nearest]
    is_outside = np.isin(neighbours, [room.name for room in scene.outlines if room.polygon])
    rooms[~tagged] = np.where((distances < ROOM_REACH) & ~is_outside, neighbours, "")
    return replace(scene, rooms=rooms)


def _are_numbers(labels: np.ndarray) -> Flags:
    return np.array([label.isdigit() for label in labels], dtype=bool)
