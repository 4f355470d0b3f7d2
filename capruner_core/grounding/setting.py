"""What one sentence is understood against, and what its phrases turn out to mean."""

from __future__ import annotations

from collections.abc import Sequence, Sized
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from capruner_core.grounding.lexicon import Lexicon
from capruner_core.language.parse import Condition, Quantity, Thing
from capruner_core.scene import Scene
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.scene.rooms import rooms_at
from capruner_core.support import fields as check
from capruner_core.support.arrays import Flags, Floats, Indices

HEADROOM = 0.5  # metres; a storey's floor is only estimated
VIEW_RANGE = 5.0  # metres, or twice the things' spread, within which left is the robot's left
NEIGHBOURS = 24
SAME_ROOM = 2.5  # metres from its nearest thing, within which the robot is in that room
HALF_VIEW = 1.1  # radians


@dataclass(frozen=True)
class Viewer:
    x: float
    y: float
    yaw: float
    z: float | None = None

    @classmethod
    def read(cls, viewer: Sequence[float] | None) -> Viewer | None:
        if isinstance(viewer, Sized) and len(viewer) == 4:
            return cls(*check.vector(viewer[:3], "viewer"), check.number(viewer[3], "viewer"))
        return None if viewer is None else cls(*check.vector(viewer, "viewer"))

    @property
    def pose(self) -> tuple[float, float, float]:
        return self.x, self.y, self.yaw

    @property
    def place(self) -> complex:
        return complex(self.x, self.y)

    @property
    def heading(self) -> complex:
        return complex(np.exp(1j * self.yaw))


@dataclass(frozen=True)
class Setting:
    scene: Scene
    lexicon: Lexicon
    viewer: Viewer | None
    has_own_view: bool = False  # the sentence sets up another: "facing the bed, …"
    minds_age: bool = True  # a person last seen an hour ago is no longer there

    @cached_property
    def on_own_storey(self) -> Flags:
        """The chair overhead is not the nearest."""
        index = self.scene.index
        if self.viewer is None or self.viewer.z is None:
            return np.ones(len(self.scene), dtype=bool)
        return index.storeys == self.storey

    @cached_property
    def storey(self) -> int:
        index, z = self.scene.index, self.viewer.z if self.viewer else None
        return 0 if z is None else int(index.storey_at(np.array(z + HEADROOM - index.origin[2])))

    @cached_property
    def me(self) -> Boxes | None:
        index = self.scene.index
        floor = float(index.levels[self.storey] + index.origin[2])
        return Boxes.at(*self.viewer.pose, floor) if self.viewer else None

    @cached_property
    def room(self) -> str:
        """The name of the room that the viewer is in, if it has one."""
        scene = self.scene
        if self.me is None or (scene.index.room_names == [""] and not scene.outlines):
            return ""
        if outlined := rooms_at(scene.outlines, self.me.centers)[0]:
            return str(outlined)
        # A room's floor or walls enclose the robot; failing that, its nearest thing tells.
        rows = scene.index.tree.query(self.me.centers[0] - scene.index.origin, NEIGHBOURS)[1]
        rows = rows[rows < len(scene)]
        nearby = Boxes.of(scene, rows[self.on_own_storey[rows]])
        names = [name for name in dict.fromkeys(nearby.rooms) if name]
        shares = Meeting.of(Boxes.of_rooms(scene, names), self.me).covers[:, 0]
        enclosing = [name for name, share in zip(names, shares, strict=True) if share >= 0.5]
        is_close = Meeting.of(nearby, self.me).flat_gaps[:, 0] < SAME_ROOM
        return str(next(iter([*enclosing, *nearby.rooms[is_close]]), ""))

    def faces(self, boxes: Boxes, around: Boxes | None = None) -> bool:
        """Tell whether the robot looks at these from near by, so that its left is the left.

        What lies `around` them adds to their spread: the cars on either side of a gate.
        """
        if self.viewer is None or self.has_own_view or not len(boxes):
            return False
        middle = boxes.places.mean()
        others = boxes if around is None else around[self.shares_room(around)]
        spread = 2 * np.abs(np.r_[boxes.places, others.places] - middle).max()
        away = middle - self.viewer.place
        is_ahead = abs(np.angle(away * np.conj(self.viewer.heading))) < HALF_VIEW
        is_near = abs(away) <= max(VIEW_RANGE, 2 * spread)
        return bool(is_ahead and is_near and self.shares_room(boxes).all())

    def is_near(self, boxes: Boxes) -> bool:
        """Tell whether the robot is in a room with one of these, and not far from it."""
        if self.viewer is None:
            return False
        close = boxes[np.abs(boxes.places - self.viewer.place) < VIEW_RANGE]
        return bool(self.shares_room(close).any())

    def shares_room(self, boxes: Boxes) -> Flags:
        is_together = (boxes.rooms == self.room) | (boxes.rooms == "") | (self.room == "")
        return is_together & (self.on_own_storey[boxes.rows] | (boxes.rows < 0))


@dataclass(frozen=True)
class Check:
    """How each of some boxes meets a condition. A strain is NaN where the map cannot tell."""

    condition: Condition
    strains: Floats
    anchors: Indices = field(default_factory=lambda: np.zeros(0, dtype=np.intp))
    is_soft: bool = False  # the Llama must judge what the strains leave open
    problem: str = ""  # why it cannot hold at all: "the map has no piano"
    doubt: str = ""  # why nothing can be found by it


@dataclass(frozen=True)
class Meaning:
    """What a phrase may mean, once all that boxes can settle is settled."""

    thing: Thing
    name: str  # as it was understood
    members: Boxes  # all that its name takes in
    kinships: Indices
    quantity: Quantity
    left: Indices  # the members that are still possible, the best first
    checks: tuple[Check, ...] = ()
    near_misses: Indices = field(default_factory=lambda: np.zeros(0, dtype=np.intp))
    is_room: bool = False
    is_generic: bool = False  # "the thing", which names no kind
    notes: tuple[str, ...] = ()  # corrections and substitutions
    unchecked: tuple[str, ...] = ()
    problem: str = ""  # why nothing is left
    failed: str = ""  # the words of the condition that ruled the last ones out
    doubt: str = ""  # why none that is left may be called found
    is_soft: bool = False

    @property
    def boxes(self) -> Boxes:
        return self.members[self.left]

    @property
    def rows(self) -> Indices:
        return self.members.rows[self.left]

    @property
    def strains(self) -> Floats:
        """[check, member]."""
        table = np.array([c.strains for c in self.checks])
        return table.reshape(len(self.checks), len(self.members))

    def refused(self, problem: str, failed: str = "") -> Meaning:
        return replace(self, left=self.left[:0], problem=problem, failed=failed)
