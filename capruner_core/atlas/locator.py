"""`rooms_at` with a memory, since few objects move from one snapshot to the next."""

import numpy as np

from capruner_core.scene.rooms import Room, rooms_at
from capruner_core.support.arrays import Floats, Values

_SCRAMBLE = np.sqrt([2.0, 3.0, 5.0]) * [1, 1e2, 1e4]  # turns a point into one number


class Locator:
    def __init__(self) -> None:
        self._rooms: tuple[Room, ...] = ()
        self._keys: Floats = np.zeros(0)
        self._names: Values = np.zeros(0, dtype=object)

    def rooms_at(self, rooms: tuple[Room, ...], points: Floats) -> Values:
        keys, names = points @ _SCRAMBLE, np.full(len(points), "", dtype=object)
        order, is_new = np.argsort(keys), np.ones(len(points), dtype=bool)
        if rooms == self._rooms and len(self._keys):
            places = np.searchsorted(self._keys, keys[order]).clip(max=len(self._keys) - 1)
            names[order], is_new[order] = self._names[places], self._keys[places] != keys[order]
        names[is_new] = rooms_at(rooms, points[is_new])
        self._rooms, self._keys, self._names = rooms, keys[order], names[order]
        return names
