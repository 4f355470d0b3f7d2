"""The map at one moment. A query works on a snapshot, and so never holds up new messages."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.spatial import KDTree

from capruner_core.arrays import Flags, Floats, length
from capruner_core.mapping.association import (
    MAX_GATE,
    cheapest_first,
    gates,
    label_cost,
    nearest_pairs,
    size_mismatch,
)
from capruner_core.scene import ObjectId, Scene

ROOM_REACH = 3.0  # metres to the nearest object that has a room


@dataclass(frozen=True)
class Snapshot:
    scene: Scene
    last_seen: Floats

    def row_of(self, identity: ObjectId) -> int:
        return self._rows[identity]

    @cached_property
    def _rows(self) -> dict[ObjectId, int]:
        return dict(zip(self.scene.ids.tolist(), range(len(self.scene)), strict=True))

    def without(self, unwanted: Flags) -> "Snapshot":
        return Snapshot(self.scene.take(np.flatnonzero(~unwanted)), self.last_seen[~unwanted])


def fuse(graph: Snapshot, tracked: Snapshot) -> Snapshot:
    """Join two views of one place. An object in both is one object, under the graph's id."""
    if len(graph.scene) == 0 or len(tracked.scene) == 0:
        return graph if len(graph.scene) else tracked
    ours, theirs = graph.scene, tracked.scene
    own, other = same_objects(ours, theirs)
    labels, colors, last_seen = ours.labels.copy(), ours.colors.copy(), graph.last_seen.copy()
    labels[own] = np.where(_are_numbers(labels[own]), theirs.labels[other], labels[own])
    colors[own] = np.where(np.isnan(colors[own]), theirs.colors[other], colors[own])
    last_seen[own] = np.maximum(last_seen[own], tracked.last_seen[other])

    rest = tracked.without(np.isin(np.arange(len(theirs)), other))
    taken = set(map(str, ours.ids)) | set(map(str, rest.scene.ids))
    ids, clashing = rest.scene.ids.copy(), set(map(str, ours.ids))
    for row in np.flatnonzero([str(identity) in clashing for identity in ids]):
        while str(ids[row]) in taken:
            ids[row] = f"{ids[row]}+"
        taken.add(ids[row])
    scene = replace(ours, labels=labels, colors=colors).join(replace(rest.scene, ids=ids))
    return Snapshot(scene, np.r_[last_seen, rest.last_seen])


def same_objects(first: Scene, second: Scene) -> tuple[np.ndarray, np.ndarray]:
    """Return the rows of two scenes that are the same objects."""
    own, other = nearest_pairs(first.centers, second.centers, MAX_GATE)
    costs = length(first.centers[own] - second.centers[other]) / gates(first.sizes[own])
    own, other, costs = own[costs < 1], other[costs < 1], costs[costs < 1]
    is_named = ~_are_numbers(first.labels[own]) & ~_are_numbers(second.labels[other])
    labels = label_cost(first.labels[own], second.labels[other])
    # Each view's labels are settled, so things of different kinds are different things.
    costs += np.where(is_named, np.where(labels > 0.5, 1, labels / 2), labels / 2)
    costs += 0.5 * size_mismatch(first.sizes[own], second.sizes[other])
    return cheapest_first(own[costs < 1], other[costs < 1], costs[costs < 1])


def spread_rooms(scene: Scene) -> Scene:
    """Put each object that has no room into that of its nearest neighbour."""
    tagged = scene.rooms != ""
    if tagged.all() or not tagged.any():
        return scene
    stretch = np.array([1, 1, 2])  # the storey above is near, but another room
    distances, nearest = KDTree(scene.centers[tagged] * stretch).query(
        scene.centers[~tagged] * stretch
    )
    rooms = scene.rooms.copy()
    rooms[~tagged] = np.where(distances < ROOM_REACH, rooms[tagged][nearest], "")
    return replace(scene, rooms=rooms)


def _are_numbers(labels: np.ndarray) -> Flags:
    return np.array([label.isdigit() for label in labels], dtype=bool)
