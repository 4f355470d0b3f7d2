"""Draw a relation, find objects that stand in it, and word the sentence."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from capruner_core.graph.selection import GROUP_SIZE
from capruner_core.language.matching import match_sentence
from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene, palette
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, synonyms, term_of
from capruner_core.support.arrays import Indices
from capruner_training.data.datasets import Example
from capruner_training.generation.relations import RELATIONS, ROBOT_RELATIONS, Puzzle, Situation
from capruner_training.generation.wording import expand, say, wording

TRIES = 6  # on one scene
# Most drawn situations fit nothing; these chances keep such examples a small share.
KEEP_IF_NONE_FITS = 0.03
KEEP_IF_SEVERAL_FIT = 0.45
KEEP_IF_ONLY_CANDIDATE = 0.4
ABSENT_CHANCE = 0.08


def draw_relation(random: Random) -> str:
    return random.choices(list(RELATIONS), [relation.weight for relation in RELATIONS.values()])[0]


def generate(scene_id: str, scene: Scene, name: str, random: Random) -> Example | None:
    """Return an example of the named relation, or None if this scene yields none."""
    relation, groups = RELATIONS[name], _nameable_groups(scene)
    for _ in range(TRIES):
        situation = _draw_situation(scene, groups, relation, random)
        fits = None if situation is None else relation.judge(situation)
        if situation is None or fits is None:
            continue
        if not fits.any():
            chance = KEEP_IF_NONE_FITS * (not _has_lookalike(scene, situation.candidates))
            chance *= 4 if len(fits) == 1 else 1  # the only mug is the most tempting wrong answer
        elif len(fits) == 1:
            chance = 1 if name == "plain" else KEEP_IF_ONLY_CANDIDATE
        else:
            chance = KEEP_IF_SEVERAL_FIT if fits.sum() > 1 else 1
        if name.startswith("not_") and fits.all():
            chance /= 20
        if random.random() < chance:
            return _word(scene_id, situation, name, situation.candidates[fits], random)
    return None


def _nameable_groups(scene: Scene) -> list[Indices]:
    meanings = scene.index.meanings
    groups = [np.flatnonzero(meanings == meaning) for meaning in np.unique(meanings)]
    unnameable = STRUCTURE_KINDS | {"object"}
    return [
        rows
        for rows in groups
        if len(rows) <= GROUP_SIZE and term_of(scene.labels[rows[0]]).kind not in unnameable
    ]


def _draw_situation(
    scene: Scene, groups: list[Indices], relation: Puzzle, random: Random
) -> Situation | None:
    if not groups:
        return None
    weights = (0.3, 4, 9) if relation.compares else (1, 2, 3)  # for one, two and more
    candidates = random.choices(groups, [weights[min(len(rows), 3) - 1] for rows in groups])[0]
    rest = [rows for rows in groups if rows is not candidates]
    unique = [rows for rows in rest if len(rows) == 1]
    pools = {
        "none": [],
        "unique": [unique],
        "any": [rest],
        "two unique": [unique, unique],
        "several and one": [[rows for rows in rest if len(rows) > 1], unique],
    }[relation.anchors]
    if not all(pools):
        return None
    named = [random.choice(pool) for pool in pools]
    if relation.anchors in {"any", "several and one"} and random.random() < 0.7:
        # A label drawn blindly is seldom near enough to be on, under or beside anything.
        place = scene.centers[random.choice(candidates), :2]
        named[0] = min(pools[0], key=lambda rows: _nearness(scene, rows, place, random))
    if len(named) > 1 and named[0] is named[1]:
        return None
    anchors, others = (*named, candidates[:0], candidates[:0])[:2]
    x, y, _ = scene.centers[random.randrange(len(scene))]
    viewer = (random.gauss(x, 1.5), random.gauss(y, 1.5), random.uniform(-math.pi, math.pi))
    return Situation(scene, candidates, anchors, others, viewer)


def _nearness(scene: Scene, rows: Indices, place: np.ndarray, random: Random) -> float:
    return float(np.abs(scene.centers[rows, :2] - place).sum(axis=1).min()) + random.random()


def _has_lookalike(scene: Scene, rows: Indices) -> bool:
    """Tell whether another label could be meant by this one's name."""
    own = term_of(scene.labels[rows[0]])
    return any(
        term.meaning != own.meaning and (term.kind == own.kind or term.head == own.head)
        for term in scene.index.terms
    )


def _word(scene_id: str, s: Situation, relation: str, targets: Indices, random: Random) -> Example:
    labels, names = s.scene.labels.copy(), {}
    strangers = random.sample(wording()["strangers"], 3)
    for slot, rows in (("target", s.candidates), ("anchor", s.anchors), ("other", s.others)):
        if len(rows) and random.random() < 0.06:
            labels[rows] = names[slot] = strangers.pop()
        elif len(rows):
            names[slot] = _name(s.scene, rows, random)
    scene = replace(s.scene, labels=labels)
    if relation == "described" and len(targets):
        scene, names["trait"] = _described(scene, s.candidates, targets[0], random)
    if len(s.anchors) and random.random() < ABSENT_CHANCE:
        name = random.choice(wording()["absent"].split())
        if not match_sentence(scene, name).strengths.any():  # its anchor is then no answer either
            names["target"], targets = name, targets[:0]
    if len(targets) <= 1:
        names |= _details(scene, s, (*targets, s.candidates[0])[0], random)
    sentence = say(relation, names, random, may_ask_for_all=len(targets) > 1)

    anchors = np.concatenate([s.anchors[:0], s.others])
    if len(s.anchors) and len(targets):
        gaps = s.gaps[np.isin(s.candidates, targets)]
        anchors = np.union1d(anchors, s.anchors[gaps.argmin(axis=1)])
    target_ids, anchor_ids = (tuple(map(str, scene.ids[rows])) for rows in (targets, anchors))
    return Example(
        scene_id,
        scene,
        clean_sentence(sentence),
        target_ids,
        anchor_ids,
        viewer=s.viewer if relation in ROBOT_RELATIONS else None,
        is_about_viewer=relation in ROBOT_RELATIONS,
        is_exact=True,
        has_own_front=relation.startswith("own_"),
    )


def _described(scene: Scene, rivals: Indices, target: int, random: Random) -> tuple[Scene, str]:
    """Give the target a trait that its rivals' descriptions lack."""
    own, *others = random.sample(wording()["traits"].split(), 4)
    descriptions = scene.descriptions.copy()
    for row in rivals:
        trait = own if row == target else random.choice(others)
        descriptions[row] = expand(
            wording()["caption"], random, trait=trait, label=scene.labels[row]
        )
    return replace(scene, descriptions=descriptions), own


def _details(scene: Scene, s: Situation, row: int, random: Random) -> dict[str, str]:
    """Return what else a description may truly say of an object."""
    index = scene.index
    reach = np.abs(index.points - index.points[row]) - index.half_sizes - index.half_sizes[row]
    is_near = (reach.max(axis=1) < 0.3) & ~np.isin(index.meanings, index.meanings[s.rows])
    details = {"near": random.choice(scene.labels[is_near].tolist())} if is_near.any() else {}
    if not np.isnan(scene.colors[row]).any():
        details["color"] = palette.name_of(scene.colors[row])
    return details


def _name(scene: Scene, rows: Indices, random: Random) -> str:
    """Call the objects by their label, a synonym, or their class if no other label shares it."""
    label, draw = scene.labels[rows[0]], random.random()
    if draw < 0.15:
        return random.choice(synonyms(label))
    if draw < 0.3 and not _has_lookalike(scene, rows):
        kind = term_of(label).kind
        return kind if term_of(kind).kind == kind else label
    return str(label)
