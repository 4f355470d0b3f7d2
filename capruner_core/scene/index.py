"""What is worked out once for a scene, not once for each query."""

from collections.abc import Container, Iterable
from functools import cached_property

import numpy as np

from capruner_core.scene.geometry import beyond_footprints
from capruner_core.scene.nearest import Nearest
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, Term, term_of
from capruner_core.support.arrays import Flags, Floats, Indices, Values, on_plane

MIN_EXTENT = 0.02  # some detectors give no size
MIN_STOREY_HEIGHT = 2.0
FLOOR_TOLERANCE = 0.5
MIN_FLOOR_AREA = 1.5
MIN_DOOR_HEIGHT = 1.5
FLOORS_TRIED = 6
TABLE_KINDS = frozenset({"table", "desk"})
STANDING_KINDS = frozenset({"floor", "door", "chair", "table", "desk", "sofa", "bed", "toilet"})


class SceneIndex:
    """A scene's geometry about its own corner, with its labels, storeys and rooms numbered."""

    def __init__(
        self, centers: Floats, sizes: Floats, yaws: Floats, labels: Values, rooms: Values
    ) -> None:
        self.origin: Floats = centers.min(axis=0)
        # Rounded, so that a scene gives the very same numbers wherever the map's origin is.
        self.points: Floats = np.round(centers - self.origin, 6)
        self.half_sizes: Floats = np.maximum(sizes, MIN_EXTENT) / 2
        self.bottoms: Floats = self.points[:, 2] - self.half_sizes[:, 2]

        self.labels, self.label_numbers = _number(labels)
        self.terms: list[Term] = [term_of(label) for label in self.labels]
        # Equal for "couch" and "sofa". A box labelled "books" is another thing than a "book".
        _, meanings = _number(
            np.array([f"{t.meaning} {t.is_plural}" for t in self.terms], dtype=object)
        )
        self.meanings: Indices = meanings[self.label_numbers]

        self.levels = self._floor_levels()
        self.storeys = self.storey_at(self.points[:, 2])
        self.floors: Floats = self.levels[self.storeys]
        self.room_names, self.room_tags = _number(rooms)
        # Objects share a number if they share a room, as far as tags, floors and storeys tell.
        untagged = len(self.room_names) + self._floor_patches(yaws)
        self.rooms: Indices = np.where(rooms == "", untagged, self.room_tags)

    @cached_property
    def tree(self) -> Nearest:
        return Nearest(self.points)

    @cached_property
    def is_table(self) -> Flags:
        return self.of_kinds(TABLE_KINDS)

    @cached_property
    def is_structure(self) -> Flags:
        return self.of_kinds(STRUCTURE_KINDS)

    def of_kinds(self, kinds: Container[str]) -> Flags:
        return np.array([term.kind in kinds for term in self.terms])[self.label_numbers]

    def of_any(self, names: Iterable[str]) -> Flags:
        """Mark the objects that these names take in."""
        meanings = {term_of(name).meaning for name in names}
        are_taken = [
            t.base is not None and not meanings.isdisjoint(t.base.levels) for t in self.terms
        ]
        return np.array(are_taken)[self.label_numbers]

    def storey_at(self, heights: Floats) -> Indices:
        return np.searchsorted(self.levels[1:], heights + 0.1)

    def _floor_patches(self, yaws: Floats) -> Indices:
        """Number the objects by the floor box that they stand on, or else by their storey."""
        is_floor = np.array([term.meaning == "floor" for term in self.terms])[self.label_numbers]
        is_floor &= 4 * self.half_sizes[:, :2].prod(axis=1) > MIN_FLOOR_AREA
        patches = self.storeys.copy()
        for storey in np.flatnonzero(np.bincount(self.storeys[is_floor]) > 1):
            rows = np.flatnonzero(self.storeys == storey)
            floors = rows[is_floor[rows]]
            tree = Nearest(self.points[floors, :2])
            near = floors[tree.query(self.points[rows, :2], min(FLOORS_TRIED, len(floors)))[1]]
            offsets = on_plane(self.points[rows, None] - self.points[near])
            beyond = beyond_footprints(offsets, yaws[near], self.half_sizes[near])
            patches[rows] = len(self.levels) + near[np.arange(len(rows)), beyond.argmin(axis=1)]
        return patches

    def _floor_levels(self) -> Floats:
        """Find each storey's floor from the things that stand on floors."""
        stands, is_door = self.of_kinds(STANDING_KINDS), self.of_kinds({"door"})
        is_short = 2 * self.half_sizes[:, 2] < MIN_DOOR_HEIGHT  # a lintel, or a cupboard's door
        feet = np.sort(self.bottoms[stands & ~(is_door & is_short)])
        lowest = self.bottoms.min()
        if len(feet) == 0 or feet[0] > lowest + MIN_STOREY_HEIGHT:
            feet = np.r_[lowest, feet]
        levels: list[float] = []
        while len(feet):
            together = feet[: np.searchsorted(feet, feet[0] + FLOOR_TOLERANCE, side="right")]
            if levels and len(together) == 1:  # one wrong box makes no storey
                feet = feet[1:]
                continue
            levels.append(float(together[len(together) // 4]))
            feet = feet[np.searchsorted(feet, levels[-1] + MIN_STOREY_HEIGHT) :]
        return np.array(levels)


def _number(names: Values) -> tuple[list[str], Indices]:
    """Return the distinct names, and each entry's place among them."""
    entries = names.tolist()
    places = {name: place for place, name in enumerate(dict.fromkeys(entries))}
    return list(places), np.fromiter(map(places.__getitem__, entries), np.intp, len(entries))
