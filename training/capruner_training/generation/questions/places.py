"""The places that a generated question can ask about: "on the desk", "behind me"."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.geometry import seen_from
from capruner_core.scene.pairs import Pairs, measure_pairs
from capruner_core.scene.surroundings import Surroundings, survey
from capruner_core.scene.vocabulary import synonyms, term_of
from capruner_core.support.arrays import Flags, Floats, Indices, Planar
from capruner_core.support.fields import Vector
from capruner_training.data import transforms
from capruner_training.generation.relations import stacked


@dataclass
class Setting:
    """A scene with a viewer in it."""

    scene: Scene
    random: Random

    @cached_property
    def pairs(self) -> Pairs:
        return measure_pairs(self.scene, np.arange(len(self.scene)))

    @cached_property
    def room(self) -> Surroundings:
        return survey(self.scene, np.arange(len(self.scene)))

    @cached_property
    def things(self) -> Flags:
        return ~self.scene.index.is_structure & (self.scene.labels != "object")

    @cached_property
    def viewer(self) -> Vector:
        random, (low, high) = self.random, transforms.bounds(self.scene)
        near = self.scene.centers[self.any_of(self.things)]
        x, y, _ = np.clip([random.gauss(value, 1) for value in near], low + 0.4, high - 0.4)
        return x, y, random.randrange(4) * math.pi / 2 + random.gauss(0, 0.4)

    @cached_property
    def seen(self) -> Planar:
        return seen_from(self.viewer, self.scene.centers)

    def stacks(self, *, touching: bool) -> tuple[Flags, Flags]:
        return stacked(self.pairs, slice(None), slice(None), touching=touching)

    def any_of(self, flags: Flags, weights: Floats | float = 1) -> int:
        chances = np.broadcast_to(weights, flags.shape)[flags] + 1e-9
        return self.random.choices(np.flatnonzero(flags).tolist(), chances.tolist())[0]

    def called(self, name: str) -> Flags:
        """Mark all that a name covers: "chair" takes in office chairs and armchairs."""
        own, index = term_of(name), self.scene.index
        covers = [
            own.meaning in {term.meaning, term.head}
            or (term.kind == own.kind and term.spelling.endswith(own.spelling))
            for term in index.terms
        ]
        return np.array(covers)[index.label_numbers]

    def name_for(self, row: int) -> str:
        label, draw = str(self.scene.labels[row]), self.random.random()
        if draw < 0.12:
            return self.random.choice(synonyms(label))
        last = label.rsplit(" ", 1)[-1]
        return last if draw < 0.3 and term_of(last).kind == term_of(label).kind else label

    def one_of_a_kind(self) -> tuple[int, str] | None:
        for _ in range(4):
            name = self.name_for(row := self.any_of(self.things))
            if np.flatnonzero(self.called(name)).tolist() == [row]:
                return row, name
        return None


@dataclass(frozen=True)
class Place:
    """Which objects are clearly there, and which clearly not. People would differ on the rest."""

    yes: Flags
    no: Flags
    salience: Floats  # how readily each would be named as what is there
    names: dict[str, str]
    anchors: Indices
    is_from_viewer: bool = False


def _anywhere(s: Setting) -> Place:
    everywhere = np.ones(len(s.scene), dtype=bool)
    return Place(everywhere, ~everywhere, np.ones(len(s.scene)), {}, np.zeros(0, dtype=int))


def _by_anchors(s: Setting, yes: Flags, no: Flags) -> Place | None:
    """Pick an anchor, likelier one that has something there. The tables are [object, anchor]."""
    yes = yes & s.things[:, None] & ~np.eye(len(yes), dtype=bool)
    name = s.name_for(s.any_of(s.things, 0.06 + yes.any(axis=0)))
    anchors = s.called(name)
    if not anchors.any():
        return None
    salience = np.exp(-3 * s.pairs.gaps[:, anchors].min(axis=1))
    there, elsewhere = yes[:, anchors].any(axis=1), no[:, anchors].all(axis=1)
    return Place(
        there & ~anchors, elsewhere & ~anchors, salience, {"anchor": name}, anchors.nonzero()[0]
    )


def _stack(s: Setting, *, touching: bool, is_under: bool) -> Place | None:
    yes, no = s.stacks(touching=touching)
    return _by_anchors(s, *((yes.T, no.T) if is_under else (yes, no)))


def _beside(s: Setting) -> Place | None:
    is_on, _ = s.stacks(touching=True)
    return _by_anchors(s, (s.pairs.gaps < 0.35) & ~is_on & ~is_on.T, s.pairs.gaps > 0.8)


def _side_of(s: Setting, direction: complex) -> Place | None:
    gazes = s.room.outward  # an anchor that stands free can be seen from any side
    angles = np.abs(np.angle(s.pairs.offsets.T * (gazes * direction).conj()))
    yes = (angles < 0.8) & (s.pairs.gaps < 1) & (s.pairs.overlaps < 0.5) & (np.abs(gazes) > 0.6)
    place = _by_anchors(s, yes, (angles > 1.5) | (s.pairs.gaps > 2.5))
    is_clear = place and len(place.anchors) == 1 and abs(gazes[place.anchors[0]]) > 0.6
    return place if is_clear else None


def _between(s: Setting) -> Place | None:
    first, second = s.one_of_a_kind(), s.one_of_a_kind()
    if first is None or second is None or first[0] == second[0]:
        return None
    anchors = np.array([first[0], second[0]])
    one, other = s.pairs.offsets[:, anchors].T
    angles, is_other = np.abs(np.angle(one * other.conj())), np.abs(one * other) > 0.02
    names = {"anchor": first[1], "other": second[1]}
    return Place((angles > 2.5) & is_other, (angles < 1.6) & is_other, angles**4, names, anchors)


def _around_viewer(s: Setting, turns: float, spread: float = 1.15, **names: str) -> Place:
    angles, ranges = np.abs(np.angle(s.seen * np.exp(-1j * math.tau * turns))), np.abs(s.seen)
    salience = np.exp(-4 * angles**2) / (ranges + 0.5) ** 2
    yes, no = (angles < spread) & (ranges > 0.25), (angles > spread + 0.35) & (ranges > 0.25)
    return Place(yes, no, salience, names, np.zeros(0, dtype=int), is_from_viewer=True)


def _at_hour(s: Setting) -> Place:
    hour = s.random.randint(1, 12)
    return _around_viewer(s, -hour / 12, spread=0.4, hour=str(hour))


def within_reach(s: Setting) -> Place:
    gaps = np.abs(s.seen) - s.scene.index.half_sizes[:, :2].mean(axis=1)
    return Place(gaps < 0.7, gaps > 1.2, -gaps, {}, np.zeros(0, dtype=int), is_from_viewer=True)


# How to draw each place, and how often.
PLACES: dict[str, tuple[Callable[[Setting], Place | None], float]] = {
    "anywhere": (_anywhere, 6),
    "on": (partial(_stack, touching=True, is_under=False), 4),
    "above": (partial(_stack, touching=False, is_under=False), 1.5),
    "under": (partial(_stack, touching=False, is_under=True), 2),
    "beside": (_beside, 5),
    "left_of": (partial(_side_of, direction=1j), 2),
    "right_of": (partial(_side_of, direction=-1j), 2),
    "front_of": (partial(_side_of, direction=-1), 1.5),
    "between": (_between, 1),
    "my_front": (partial(_around_viewer, turns=0), 2.5),
    "my_left": (partial(_around_viewer, turns=0.25), 2.5),
    "my_right": (partial(_around_viewer, turns=-0.25), 2.5),
    "my_back": (partial(_around_viewer, turns=0.5), 2.5),
    "my_hour": (_at_hour, 1.2),
}
