"""A checked question: whose view it takes, and the graphs that must be read to answer it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from capruner_core.graph.selection import (
    GROUP_SIZE,
    MAX_NAMED,
    check_count,
    local_groups,
    possible_anchors,
)
from capruner_core.language.matching import match_sentence
from capruner_core.language.query import Query
from capruner_core.language.sentence import clean_sentence, needs_viewer
from capruner_core.questions.scope import KNOWN_WORDS
from capruner_core.questions.situation import find_clues, places_speaker, split_situation
from capruner_core.questions.viewpoint import locate
from capruner_core.scene import Scene
from capruner_core.scene.words import WORD
from capruner_core.support.arrays import Flags, Floats, Indices, length

MIN_NODES = 20
MIN_SURROUNDINGS = 8
MIN_AROUND_VIEWER = 26  # where nothing is named, as in "what is behind me?"

_ASKS_THE_WAY = re.compile(
    r"\b(?:which|what) (?:way|direction)\b|\b(?:should|do|would) (?:i|we) (?!have)"
)
_ABOUT_SPEAKER = re.compile(
    rf"{_ASKS_THE_WAY.pattern}|\boclock\b|\b(?:can|could|am|will) (?:i|we) (?!find)|\bi(?: am|'m) "
)
_ADDRESSES = {
    r"\byour (?=left|right)": "my ",
    r"\b(behind|front of|ahead of|left of|right of|closer to) you\b": r"\1 me",
    r"\b(?:can|do) you (see|reach)\b": r"can i \1",
    r"\bare you (facing|in)\b": r"am i \1",
}
_ABOUT_HERE = re.compile(r"\b(?:here|(?:this|the) room)\b")
_ABOUT_EVERYTHING = re.compile(r"\b(?:many|number of) (?:objects|things|items)\b")


@dataclass(frozen=True)
class Question:
    query: Query
    doubt: str = ""  # why no answer to it can be sure
    is_answerable: bool = True

    @classmethod
    def build(
        cls,
        scene: Scene,
        text: str,
        viewer: Sequence[float] | None = None,
        is_common_word: Callable[[str], bool] | None = None,
    ) -> "Question":
        """A place that the text gives counts before the robot's."""
        situation, sentence = split_situation(_in_first_person(clean_sentence(text)))
        is_relative = needs_viewer(sentence) or _ABOUT_SPEAKER.search(sentence) is not None
        is_placed, is_used, doubt = places_speaker(situation), True, ""
        if is_placed:
            viewer, doubt = _place_in(scene, situation)
        elif viewer is None:
            doubt = "the question depends on the robot's pose, which is unknown"
        else:  # the robot may be in another room, and must not flip "left of the desk"
            is_used = is_relative or _ABOUT_HERE.search(sentence) is not None
        doubt = doubt if is_relative else ""
        if not is_placed and set(WORD.findall(situation)) - KNOWN_WORDS:
            doubt = "only the last sentence was read"
        question = cls.from_view(scene, sentence, viewer, is_common_word, used=is_used)
        return replace(question, doubt=question.doubt or doubt)

    @classmethod
    def from_view(
        cls,
        scene: Scene,
        sentence: str,
        viewer: Sequence[float] | None,
        is_common_word: Callable[[str], bool] | None = None,
        *,
        used: bool = True,
    ) -> "Question":
        """Take a bare question as asked from this pose."""
        query = Query.build(scene, sentence, viewer, is_common_word, uses_viewer=lambda _: used)
        if query.allowed is not None and not query.allowed.any():
            return cls(query, "the scene has no such room", is_answerable=False)
        if query.viewer is None:
            return cls(query)
        distances = np.where(_allowed(query), _from_viewer(query), np.inf)
        here = _allowed(query) & (scene.index.rooms == scene.index.rooms[distances.argmin()])
        if _ASKS_THE_WAY.search(sentence) and not here[query.match.named].any():
            return cls(query)  # the way may lead out of this room
        return cls(replace(query, match=match_sentence(scene, query.sentence, here), allowed=here))

    def graphs(self) -> list[tuple[Indices, Indices]]:
        """Return groups of what the question is about, each with its graph's nodes."""
        query = self.query
        subjects = np.flatnonzero(query.match.orders == 1)
        if len(subjects) == 0 and _ABOUT_EVERYTHING.search(query.sentence):
            subjects = np.flatnonzero(_allowed(query) & ~query.scene.index.is_structure)
        check_count(subjects)
        # Each may have an anchor of its own, and a count needs every one of those in its graph.
        is_crowded = len(query.match.named) > max(MAX_NAMED, len(subjects))
        groups = local_groups(
            query.scene.index, subjects, MAX_NAMED // 3 if is_crowded else GROUP_SIZE
        )
        return [(rows, _nodes(query, rows)) for rows in groups]


def _in_first_person(text: str) -> str:
    """The robot is "you" as well as "me"."""
    for addressed, own in _ADDRESSES.items():
        text = re.sub(addressed, own, text)
    return text


def _place_in(scene: Scene, situation: str) -> tuple[Sequence[float] | None, str]:
    """Return the speaker's pose, and any doubt about it."""
    if not (clues := find_clues(scene, situation)):
        return None, "the speaker's place names nothing in the scene"
    viewpoint = locate(scene, clues)
    return viewpoint.pose, "" if viewpoint.is_clear else "the speaker could be in several places"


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
        near_viewer = _from_viewer(query)[others]
        distances = np.minimum(distances, near_viewer) if len(named) else near_viewer
    wanted = max(MIN_SURROUNDINGS, MIN_NODES - len(named)) if len(named) else MIN_AROUND_VIEWER
    distances = distances + 0.7 * index.is_structure[others]
    nodes = np.union1d(named, others[np.argsort(distances, kind="stable")[:wanted]])
    return nodes if len(nodes) else np.zeros(1, dtype=int)


def _allowed(query: Query) -> Flags:
    return np.ones(len(query.scene), dtype=bool) if query.allowed is None else query.allowed


def _from_viewer(query: Query) -> Floats:
    assert query.viewer is not None  # noqa: S101
    return length(query.scene.centers[:, :2] - query.viewer[:2])
