"""Furnish one place by its plan. Boxes line up with the axes; directions are complex."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.palette import COLORS
from capruner_core.support.arrays import Floats
from capruner_training.data.transforms import WALL_THICKNESS
from capruner_training.generation.places.catalogue import Kind, Plan

TRIES = 6
MAX_OBJECTS = 110
SIDES = (1 + 0j, 1j, -1 + 0j, -1j)
# By the palette's order: most things are black, gray, white, brown or beige.
COLOR_SHARES = np.array([5, 5, 5, 6, 4, 1, 0.3, 0.3, 0.7, 1.5, 0.3, 0.3]) / 29.4


@dataclass(frozen=True)
class _Spot:
    place: complex
    front: complex
    bottom: float


class Furnisher:
    def __init__(self, kinds: Mapping[str, Kind], plan: Plan, random: np.random.Generator) -> None:
        self._kinds, self._plan, self._random = kinds, plan, random
        length, width = random.uniform(*plan.sides, size=2)
        self._half = complex(length, plan.width or width) / 2
        self._objects: list[SceneObject] = []
        self._taken = np.zeros((0, 2, 3))  # each box's lowest and highest corner
        self._models: dict[str, tuple[Floats, Floats]] = {}

    def furnish(self) -> Scene:
        plan = self._plan
        ways = (self._in_rows, plan.rows), (self._along_edge, plan.along), (self._freely, plan.free)
        for arrange, counts in ways:
            for key, mean in counts.items():
                arrange(key, int(mean * self._random.uniform(0, 2) + self._random.random()))
        if not (plan.is_open and self._objects):
            self._enclose()
        return Scene.from_objects(self._objects)

    def _along_edge(self, key: str, count: int) -> None:
        """Like things often stand side by side."""
        last: _Spot | None = None
        for _ in range(count):
            size = self._size(key)
            for attempt in range(TRIES):
                if last and not attempt and self._random.random() < 0.5:
                    step = size[0] * 1.1 + self._random.exponential(0.2)
                    spot = _Spot(last.place + 1j * last.front * step, last.front, last.bottom)
                else:
                    front = SIDES[self._random.integers(4)]
                    depth, breadth = _extents(self._half, front)
                    offset = np.clip(self._random.uniform(-1.2, 1.2), -1, 1) * (
                        breadth - size[0] / 2
                    )
                    bottom = self._kinds[key].bottom * self._random.uniform(0.75, 1.25)
                    spot = _Spot(front * complex(size[1] / 2 - depth, offset), front, bottom)
                if self._put(key, size, spot):
                    last = spot
                    break

    def _freely(self, key: str, count: int) -> None:
        for _ in range(count):
            size = self._size(key)
            for _ in range(TRIES):
                x, y = self._random.uniform(-0.7, 0.7, size=2)
                place = complex(x * self._half.real, y * self._half.imag)
                if self._put(key, size, _Spot(place, SIDES[self._random.integers(4)], 0)):
                    break

    def _in_rows(self, key: str, count: int) -> None:
        size, front = self._size(key), SIDES[self._random.integers(4)]
        columns = int(self._random.integers(2, 6))
        pitch = size[:2] * 1.1 + self._random.uniform((0, 1.1), (0.9, 2.2))
        for row, column in (divmod(number, columns) for number in range(count)):
            steps = np.array([column - (columns - 1) / 2, row - count // columns / 2]) * pitch
            self._put(key, self._size(key), _Spot(front * complex(steps[1], steps[0]), front, 0))

    def _put(self, key: str, size: Floats, spot: _Spot) -> bool:
        """Put a thing on the floor or the wall, with all that goes with it, if there is room."""
        corners = _corners(size, spot)
        is_inside = np.abs(corners[:, :2]) <= np.array([self._half.real, self._half.imag]) + 0.01
        if not (is_inside.all() and _is_clear(corners, self._taken)):
            return False
        self._taken = np.concatenate([self._taken, corners[None]])
        self._add(key, size, spot)
        kind = self._kinds[key]
        if kind.seats:
            self._seat(kind.seats, size, spot)
        for side in (1j, -1j) if kind.flanks else ():
            if kind.flanks and self._random.random() < 0.55:
                own = self._size(kind.flanks)
                offset = side * ((size[0] + own[0]) / 2 + 0.05) + (own[1] - size[1]) / 2
                bottom = self._kinds[kind.flanks].bottom
                self._put(
                    kind.flanks, own, _Spot(spot.place + offset * spot.front, spot.front, bottom)
                )
        return True

    def _seat(self, key: str, size: Floats, spot: _Spot) -> None:
        """A table has seats all around; anything shallower, one before it."""
        is_table, fullness = size[1] > 0.72 and key != "coffee table", self._random.uniform(0.4, 1)
        for side in SIDES if is_table else SIDES[:1]:
            depth, breadth = _extents(complex(size[1], size[0]) / 2, side)
            count = max(int(2 * breadth / 0.72), 1) if is_table else 1
            for number in range(count):
                own = self._size(key)
                out = depth + own[1] / 2 + self._random.exponential(0.1)
                along = ((number + 0.5) / count * 2 - 1) * breadth + self._random.normal(0, 0.06)
                place = spot.place + spot.front * side * complex(out, along)
                if self._random.random() < fullness:
                    self._put(key, own, _Spot(place, -spot.front * side, 0))

    def _add(self, key: str, size: Floats, spot: _Spot, layer: int = 1) -> None:
        kind, (low, high) = self._kinds[key], _corners(size, spot)
        if len(self._objects) >= MAX_OBJECTS:
            return
        color = self._model(key)[1] if self._random.random() < 0.7 else self._color()
        self._record(kind.label, low, high, color)
        if layer < kind.stacks and self._random.random() < 0.35:
            above = _Spot(spot.place, spot.front, high[2])
            self._add(key, self._size(key), above, layer + 1)
        elif kind.carries:
            self._load(kind, size, spot)

    def _load(self, kind: Kind, size: Floats, spot: _Spot) -> None:
        room = min(size[0] * size[1] * kind.levels, 2.0)
        taken = np.zeros((0, 2, 3))
        for _ in range(self._random.poisson(kind.crowding * (0.4 + 1.4 * room))):
            key = kind.carries[self._random.integers(len(kind.carries))]
            own, level = self._size(key), self._random.integers(kind.levels)
            height = (kind.top or size[2]) * (level + 1) / (kind.levels + 0.6 * (kind.levels > 1))
            along, out = self._random.uniform(-0.5, 0.5, 2) * np.maximum(size - own, 0)[:2]
            if key == "pillow":
                out = (own[1] - size[1]) / 2 + 0.1
            on = _Spot(
                spot.place + spot.front * complex(out, along), spot.front, spot.bottom + height
            )
            if (own[:2] < size[:2] + 0.1).all() and _is_clear(_corners(own, on), taken):
                taken = np.concatenate([taken, _corners(own, on)[None]])
                self._add(key, own, on)

    def _enclose(self) -> None:
        x, y, height = self._half.real, self._half.imag, max(2.5, *self._taken[:, 1, 2], 0)
        paint, wall = self._color(), WALL_THICKNESS / 2
        self._record("floor", np.array([-x, -y, -0.1]), np.array([x, y, 0]), self._color())
        for side in SIDES:
            depth, breadth = _extents(self._half, side)
            spot = _Spot(side * (depth + wall / 2), side, 0)
            low, high = _corners(np.array([2 * breadth, wall, height]), spot)
            self._record("wall", low, high, paint)

    def _record(self, label: str, low: Floats, high: Floats, color: Floats) -> None:
        seen = (color * self._random.normal(1, 0.08) + self._random.normal(0, 3, 3)).clip(0, 255)
        center, size, rgb = (tuple(each.tolist()) for each in ((low + high) / 2, high - low, seen))
        self._objects.append(SceneObject(len(self._objects), label, center, size, color=rgb))

    def _size(self, key: str) -> Floats:
        """Most things of a kind in one place are of one make."""
        is_same_make = self._random.random() < 0.7
        return self._model(key)[0] if is_same_make else self._new_size(key)

    def _model(self, key: str) -> tuple[Floats, Floats]:
        if key not in self._models:
            self._models[key] = self._new_size(key), self._color()
        return self._models[key]

    def _new_size(self, key: str) -> Floats:
        sizes = self._kinds[key].sizes
        return sizes[self._random.integers(len(sizes))] * self._random.lognormal(0, (0.2, 0.1, 0.1))

    def _color(self) -> Floats:
        """A box's mean colour is duller and darker than its name."""
        color = COLORS[self._random.choice(len(COLORS), p=COLOR_SHARES)]
        dulled = color.mean() + (color - color.mean()) * self._random.uniform(0.4, 1.1)
        return dulled * self._random.uniform(0.7, 1.1) * (1.04, 1, 0.94)


def _extents(half: complex, direction: complex) -> tuple[float, float]:
    """Return a rectangle's half extents along a direction, and across it."""
    turned = half * direction.conjugate()
    return abs(turned.real), abs(turned.imag)


def _corners(size: Floats, spot: _Spot) -> Floats:
    x, y = _extents(complex(size[1], size[0]) / 2, spot.front)
    place, bottom = spot.place, spot.bottom
    return np.array(
        [
            [place.real - x, place.imag - y, bottom],
            [place.real + x, place.imag + y, bottom + size[2]],
        ]
    )


def _is_clear(corners: Floats, taken: Floats) -> bool:
    shared = np.minimum(taken[:, 1], corners[1]) - np.maximum(taken[:, 0], corners[0])
    return not (shared > 0.005).all(axis=1).any()
