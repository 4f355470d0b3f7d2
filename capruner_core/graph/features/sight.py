"""Where left and right are."""

import numpy as np

from capruner_core.language.query import Query
from capruner_core.scene.surroundings import Surroundings
from capruner_core.support.arrays import Indices, on_plane


class Sight:
    """The ways in which a speaker may be looking at each object."""

    def __init__(self, query: Query, rows: Indices, room: Surroundings) -> None:
        index, self.room = query.scene.index, room
        self.from_viewer, self.facing = room.from_center, room.outward
        if query.viewer is not None:
            x, y, yaw = query.viewer
            robot = on_plane(np.round(np.array([x, y]) - index.origin[:2], 6))
            self.from_viewer = on_plane(index.points[rows]) - robot
            self.facing = np.full(len(rows), np.exp(1j * yaw))
        # One looks at a window or a sofa across its long side, from inside the room.
        half_x, half_y, _ = index.half_sizes[rows].T
        headings = np.exp(1j * query.scene.yaws[rows])
        across = headings * np.where(half_x < half_y, 1, 1j)
        elongation = np.abs(half_x - half_y) / (half_x + half_y)
        self.broadside = across * elongation * np.tanh(3 * (self.from_viewer * across.conj()).real)
        # One looks at a bed from its foot.
        along = 1j * across
        self.lengthwise = along * elongation * np.tanh(3 * (self.from_viewer * along.conj()).real)
        # A box's yaw seldom marks its front, so it counts only if the sentence asks for it.
        self.front = headings * query.has_own_front
