"""The places that a generated question can ask about: "on the desk", "behind me"."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

import numpy as np

from capruner_core.scene import Scene, relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.scene.geometry import seen_from
from capruner_core.scene.pairs import Pairs, measure_pairs
from capruner_core.scene.surroundings import Surroundings, survey
from capruner_core.scene.vocabulary import synonyms, term_of
from capruner_core.support.arrays import Flags, Floats, Indices, Planar
from capruner_core.support.fields import Vector
from capruner_training.data import transforms
from capruner_training.generation.relations import clear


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

    @cached_property
    def boxes(self) -> Boxes:
        return Boxes.of(self.scene, np.arange(len(self.scene)))

    def related(self, name: str) -> tuple[Flags, Flags]:
        """Return [object, anchor]: where a relation clearly holds, and where it clearly fails."""
        return clear(relations.BY_NAME[name](Meeting(self.boxes[:, None], self.boxes[None])))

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


def _stack(s: Setting, name: str) -> Place | None:
    return _by_anchors(s, *s.related(name))


def _beside(s: Setting) -> Place | None:
    (is_on, _), (yes, no) = s.related("on"), s.related("beside")
    return _by_anchors(s, yes & ~is_on & ~is_on.T, no)


def _side_of(s: Setting, direction: complex) -> Place | None:
    gazes = s.room.outward  # an anchor that stands free can be seen from any side
    yes, no = clear(relations.towards(s.pairs.offsets.T, gazes * direction))
    yes &= (s.pairs.gaps < 1) & (s.pairs.overlaps < 0.5) & (np.abs(gazes) > 0.6)
    place = _by_anchors(s, yes, no | (s.pairs.gaps > 2.5))
    is_clear = place and len(place.anchors) == 1 and abs(gazes[place.anchors[0]]) > 0.6
    return place if is_clear else None


def _between(s: Setting) -> Place | None:
    first, second = s.one_of_a_kind(), s.one_of_a_kind()
    if first is None or second is None or first[0] == second[0]:
        return None
    anchors = np.array([first[0], second[0]])
    strains = relations.between(s.boxes, s.boxes[anchors[:1]], s.boxes[anchors[1:]])
    return Place(
        *clear(strains), np.exp(-strains), {"anchor": first[1], "other": second[1]}, anchors
    )


def _from_viewer(s: Setting, strains: Floats, **names: str) -> Place:
    salience = np.exp(-3 * strains**2) / (np.abs(s.seen) + 0.5) ** 2
    return Place(*clear(strains), salience, names, np.zeros(0, dtype=int), is_from_viewer=True)


def _around_viewer(s: Setting, side: str) -> Place:
    return _from_viewer(s, relations.towards(s.seen, relations.DIRECTIONS[side]))


def _at_hour(s: Setting) -> Place:
    hour = s.random.randint(1, 12)
    return _from_viewer(s, relations.at_hour(s.seen, hour), hour=str(hour))


def within_reach(s: Setting) -> Place:
    return _from_viewer(s, relations.within_reach(Meeting(s.boxes, Boxes.at(*s.viewer, 0))))


# How to draw each place, and how often.
PLACES: dict[str, tuple[Callable[[Setting], Place | None], float]] = {
    "anywhere": (_anywhere, 6),
    "on": (partial(_stack, name="on"), 4),
    "above": (partial(_stack, name="above"), 1.5),
    "under": (partial(_stack, name="under"), 2),
    "beside": (_beside, 5),
    "left_of": (partial(_side_of, direction=1j), 2),
    "right_of": (partial(_side_of, direction=-1j), 2),
    "front_of": (partial(_side_of, direction=-1), 1.5),
    "between": (_between, 1),
    "my_front": (partial(_around_viewer, side="front"), 2.5),
    "my_left": (partial(_around_viewer, side="left"), 2.5),
    "my_right": (partial(_around_viewer, side="right"), 2.5),
    "my_back": (partial(_around_viewer, side="behind"), 2.5),
    "my_hour": (_at_hour, 1.2),
}
