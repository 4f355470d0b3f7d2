"""A question for the Llama: whose view it takes, and the graphs that it must read."""

from dataclasses import dataclass

import numpy as np

from capruner_core.graph.selection import (
    GROUP_SIZE,
    MAX_NAMED,
    check_count,
    local_groups,
    possible_anchors,
)
from capruner_core.grounding.placing import needs_robot
from capruner_core.grounding.setting import Setting
from capruner_core.language.naming import generic
from capruner_core.language.parse import Parse
from capruner_core.language.query import Query
from capruner_core.language.sentence import clean_sentence, replace_aliases
from capruner_core.scene import Scene
from capruner_core.support.arrays import Flags, Floats, Indices, length
from capruner_core.support.fields import Vector

MIN_NODES = 20
MIN_SURROUNDINGS = 8
MIN_AROUND_VIEWER = 26  # where nothing is named, as in "what is behind me?"


@dataclass(frozen=True)
class Question:
    query: Query
    is_about_everything: bool = False  # "how many things …"

    @classmethod
    def build(cls, setting: Setting, parse: Parse, *, keeps_viewer: bool = False) -> "Question":
        """The robot may be in another room, so its pose counts only if the question is about it."""
        scene, words, allowed = setting.scene, parse.sentence, None
        sentence = words.quote(min(parse.start, len(words.words) - 1), -1)
        # It learned "oclock", which names no clock.
        sentence = replace_aliases(clean_sentence(sentence), setting.lexicon.aliases).replace(
            "o'clock", "oclock"
        )
        viewer = setting.viewer if keeps_viewer or parse.views or is_about_speaker(parse) else None
        if viewer is not None:
            away = np.where(setting.on_own_storey, _from_viewer(scene, viewer.pose), np.inf)
            allowed = scene.index.rooms == scene.index.rooms[away.argmin()]
        if parse.intent == "way" or not (allowed is None or allowed.any()):
            allowed = None  # the way may lead out of this room
        query = Query.build(scene, sentence, viewer.pose if viewer else None, allowed)
        is_generic = any(generic(thing.noun) for thing in parse.things)
        return cls(query, is_generic and parse.intent in {"count", "parity"})

    def graphs(self) -> list[tuple[Indices, Indices]]:
        """Return groups of what the question is about, each with its graph's nodes."""
        query = self.query
        subjects = np.flatnonzero(query.match.orders == 1)
        if len(subjects) == 0 and self.is_about_everything:
            subjects = np.flatnonzero(_allowed(query) & ~query.scene.index.is_structure)
        check_count(subjects)
        # Each may have an anchor of its own, and a count needs every one of those in its graph.
        is_crowded = len(query.match.named) > max(MAX_NAMED, len(subjects))
        groups = local_groups(
            query.scene.index, subjects, MAX_NAMED // 3 if is_crowded else GROUP_SIZE
        )
        return [(rows, _nodes(query, rows)) for rows in groups]


def is_about_speaker(parse: Parse) -> bool:
    things = [anchor for thing in parse.things for anchor in thing.with_anchors()]
    is_relative = any(
        thing.kind == "me" or any(map(needs_robot, thing.conditions)) for thing in things
    )
    return (
        is_relative
        or parse.intent in {"way", "side"}
        or (parse.intent == "distance" and len(parse.things) < 2)
    )


def _nodes(query: Query, subjects: Indices) -> Indices:
    """Add the other named things, and then whatever is nearest to those or to the viewer."""
    index = query.scene.index
    named = np.union1d(subjects, possible_anchors(query, subjects))
    others = np.flatnonzero(_allowed(query) & (query.match.strengths == 0))
    if len(named) and len(others) > 10 * MIN_NODES:
        others = np.intersect1d(others, index.tree.query(index.points[named], 2 * MIN_NODES)[1])
    others = np.setdiff1d(others, named, assume_unique=True)
    distances = -index.half_sizes[others].prod(axis=1)
    if len(named):
        apart = np.abs(index.points[others, None] - index.points[named])
        reach = index.half_sizes[others, None] + index.half_sizes[named]
        distances = (length(np.maximum(apart - reach, 0)) + 0.1 * length(apart)).min(axis=1)
    if query.viewer is not None:
        near_viewer = _from_viewer(query.scene, query.viewer)[others]
        distances = np.minimum(distances, near_viewer) if len(named) else near_viewer
    wanted = max(MIN_SURROUNDINGS, MIN_NODES - len(named)) if len(named) else MIN_AROUND_VIEWER
    distances = distances + 0.7 * index.is_structure[others]
    nodes = np.union1d(named, others[np.argsort(distances, kind="stable")[:wanted]])
    return nodes if len(nodes) else np.zeros(1, dtype=int)


def _allowed(query: Query) -> Flags:
    return np.ones(len(query.scene), dtype=bool) if query.allowed is None else query.allowed


def _from_viewer(scene: Scene, viewer: Vector) -> Floats:
    return length(scene.centers[:, :2] - viewer[:2])
