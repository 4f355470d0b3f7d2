"""Ground each thing that a sentence asks about, and put the answer together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from capruner_core.graph.graph import prune_edges
from capruner_core.graph.selection import GROUP_SIZE, check_count, select_nodes
from capruner_core.grounding.asking import query_for
from capruner_core.grounding.config import ModelConfig
from capruner_core.grounding.discourse import connect, follow, sets_up_a_view
from capruner_core.grounding.narrowing import narrow
from capruner_core.grounding.reader import Reader
from capruner_core.grounding.result import (
    Candidate,
    Grounding,
    Referent,
    Relation,
    Role,
    main_referent,
)
from capruner_core.grounding.search import Outcome
from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.grounding.verdict import Verdict, decide, is_settled
from capruner_core.language.parse import Parse, Thing
from capruner_core.language.query import Query
from capruner_core.scene import ObjectId, Scene
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.support.arrays import Floats
from capruner_core.support.errors import InputError

MAX_CANDIDATES_LISTED = 10
SURE_SPLIT = 0.8
MAX_PHRASES = 64  # anchors included


@dataclass(frozen=True)
class Task:
    """One referent, narrowed down. Only one that boxes do not settle needs its query read."""

    setting: Setting
    parse: Parse
    meaning: Meaning | None  # None if the sentence asks for nothing
    sentence: str  # what the Llama would read

    @property
    def needs_llama(self) -> bool:
        return self.meaning is None or not is_settled(self.setting, self.parse, self.meaning)

    def query(self) -> Query:
        return query_for(self.setting, self.sentence, self.parse, self.meaning)


def plan(setting: Setting, parse: Parse, earlier: Parse | None = None) -> list[Task]:
    if sets_up_a_view(parse.views):
        setting = replace(setting, viewer=None, has_own_view=True)
    said = [*parse.things, *(earlier.things if earlier else ())]
    if sum(1 for thing in said for _ in thing.with_anchors()) > MAX_PHRASES:
        raise InputError(f"the sentence names more than the limit of {MAX_PHRASES} things")
    things = follow(setting, earlier, parse) if earlier else parse.things
    referents = connect(setting, [thing for thing in things if thing.kind != "me"], parse.views)
    if not referents:
        return [Task(setting, parse, None, parse.sentence.text)]
    asked = [thing for thing in referents if thing.role != "avoid"]

    def words_for(thing: Thing, meaning: Meaning) -> str:
        """The Llama was trained on sentences about one thing."""
        if earlier is not None:
            return f"{' '.join(thing.name_words)}, {thing.phrase}"
        # A doubtful parse may have split one description in two.
        may_be_split = asked[:1] == [thing] and parse.certainty < SURE_SPLIT
        is_open = meaning.is_soft or len(meaning.left) != 1
        is_whole = asked == [thing] or (may_be_split and is_open)
        return parse.sentence.text if is_whole else thing.phrase

    pairs = ((thing, narrow(setting, thing)) for thing in referents)
    return [Task(setting, parse, meaning, words_for(thing, meaning)) for thing, meaning in pairs]


def conclude(
    tasks: Sequence[Task], outcomes: Sequence[Outcome | None], reader: Reader, config: ModelConfig
) -> Grounding:
    scene = tasks[0].setting.scene
    if tasks[0].meaning is None and outcomes[0] is not None:
        reading = outcomes[0].final
        order = np.argsort(-reading.targets, kind="stable")
        guesses = _candidates(scene, Boxes.of(scene, reading.graph.rows[order]), 0.0 * order)
        return Grounding("not_found", "the sentence asks for nothing in the map", guesses)

    meanings = [task.meaning for task in tasks if task.meaning is not None]
    verdicts = [
        decide(task.setting, task.parse, meaning, outcome, config)
        for task, meaning, outcome in zip(tasks, meanings, outcomes, strict=True)
    ]
    referents = tuple(map(_referent, [scene] * len(tasks), meanings, verdicts))
    unchecked = tuple(dict.fromkeys(words for meaning in meanings for words in meaning.unchecked))
    first = main_referent(referents)
    if first is None:
        message = "the sentence asks for no target or destination"
        return Grounding("not_found", message, (), referents=referents, unchecked=unchecked)

    main, meaning, ranked = referents[first], meanings[first], verdicts[first].ranked
    troubles = [
        f"{other.role} {other.status.replace('_', ' ')}: {other.message}"
        for other in referents
        if other is not main and other.role != "avoid" and other.status != "found"
    ]
    message = "; ".join([main.message, *troubles]) if main.status == "found" else main.message
    grounding = Grounding(
        main.status,
        message,
        main.candidates,
        main.targets,
        referents=referents,
        unchecked=unchecked,
    )
    if meaning.is_room or not len(ranked):
        return grounding
    best = verdicts[first].targets[:1] if main.targets else ranked[:1]
    edges = _edges(tasks[first], outcomes[first], best, ranked, reader)
    return replace(grounding, anchors=_anchors(scene, meaning, best), relations=edges)


def _referent(scene: Scene, meaning: Meaning, verdict: Verdict) -> Referent:
    check_count(verdict.targets.rows)
    targets = _ids(scene, verdict.targets)
    candidates = _candidates(scene, verdict.ranked, verdict.chances, len(targets) * meaning.is_room)
    if len(targets) == 1:
        candidates = tuple(sorted(candidates, key=lambda candidate: candidate.id != targets[0]))
    failed = meaning.failed if verdict.status == "not_found" else ""
    role, phrase = cast("Role", meaning.thing.role), meaning.thing.phrase
    return Referent(role, phrase, verdict.status, verdict.message, candidates, targets, failed)


def _ids(scene: Scene, boxes: Boxes) -> tuple[ObjectId, ...]:
    is_room = len(boxes) and boxes.rows[0] < 0
    return tuple(map(Candidate.room_id, boxes.rooms)) if is_room else tuple(scene.ids[boxes.rows])


def _candidates(
    scene: Scene, ranked: Boxes, chances: Floats, at_least: int = 0
) -> tuple[Candidate, ...]:
    return tuple(
        Candidate.of(scene, ranked.rows[at], chance)
        if ranked.rows[at] >= 0
        else Candidate.of_room(ranked[at], chance)
        for at, chance in enumerate(chances[: max(MAX_CANDIDATES_LISTED, at_least)])
    )


def _anchors(scene: Scene, meaning: Meaning, best: Boxes) -> tuple[ObjectId, ...]:
    """Return the nearest anchor of each condition, or for "between" the nearest two."""
    rows: list[int] = []
    for check in meaning.checks:
        anchors = check.anchors[check.anchors != best.rows[0]]
        if len(anchors) and not check.condition.is_negated:
            gaps = Meeting(best, Boxes.of(scene, anchors)).gaps
            rows += anchors[np.argsort(gaps)[: 1 + (check.condition.kind == "between")]].tolist()
    return tuple(scene.ids[list(dict.fromkeys(rows))])


def _edges(
    task: Task, outcome: Outcome | None, best: Boxes, ranked: Boxes, reader: Reader
) -> tuple[Relation, ...]:
    """Return the best candidate's kept edges, even if the Llama did not need to read them."""
    if outcome is not None and best.rows[0] in (graph := outcome.final.graph).rows:
        rows, weights, kept = graph.rows, graph.weights, graph.kept
    else:
        query = task.query()
        rows = select_nodes(query, np.union1d(best.rows, ranked.rows[: GROUP_SIZE // 2]))
        _, weights, kept = prune_edges(query, rows, reader.pruner, reader.edge_budget)
    ids, node = task.setting.scene.ids[rows], np.searchsorted(rows, best.rows[0])
    neighbors = np.flatnonzero(kept[node])
    neighbors = neighbors[np.argsort(-weights[node, neighbors], kind="stable")]
    return tuple(Relation(ids[node], ids[j], float(weights[node, j])) for j in neighbors)
