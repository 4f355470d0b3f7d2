"""What each fault of a robot's map costs, and whether the model knows when not to answer."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, reduce
from pathlib import Path
from random import Random

import numpy as np

from capruner_core.grounder import Grounder
from capruner_core.language.matching import match_sentence
from capruner_core.language.query import Query
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, term_of
from capruner_core.support.files import read_document
from capruner_training.data import transforms
from capruner_training.data.datasets import Example
from capruner_training.evaluation.benchmarks import Figures, are_right, ground_all
from capruner_training.evaluation.metrics import percent

OTHER_ROOMS = 20
ROOMS_IN_ROW = 4
STOREY_GAP = 0.3


def stress(grounder: Grounder, examples: Sequence[Example]) -> dict[str, Figures]:
    random = Random(0)
    rooms = {x.scene_id: x.scene for x in examples}
    clean = np.array(are_right(examples, ground_all(grounder, examples, "clean")))

    def cost(title: str, change: Callable[[Scene, str], Scene], part: np.ndarray) -> Figures:
        change = cache(change)
        chosen = [x for x, is_in in zip(examples, part, strict=True) if is_in]
        changed = [replace(x, scene=change(x.scene, x.target.label)) for x in chosen]
        right = are_right(changed, ground_all(grounder, changed, title))
        return {"sentences": len(chosen), "clean": percent(clean[part]), "changed": percent(right)}

    everything = np.ones(len(examples), dtype=bool)
    changes: dict[str, tuple[Callable[[Scene, str], Scene], np.ndarray]] = {
        "no colour": (lambda scene, _: transforms.without_color(scene), everything),
        "turned": (
            lambda scene, _: transforms.turn(scene, random.uniform(0, math.tau)),
            everything,
        ),
        "no walls, floor or ceiling": (
            lambda scene, _: transforms.without(scene, scene.index.is_structure),
            np.array([not _names_structure(x) for x in examples]),
        ),
        "synonyms for labels": (
            lambda scene, _: transforms.with_synonyms(scene, random),
            everything,
        ),
        "in a building": (
            lambda s, label: in_building(s, label, [*rooms.values()], random),
            everything,
        ),
    }
    figures = {title: cost(title, *change) for title, change in changes.items()}

    cases = {"target's kind removed": [_without_kind(x) for x in examples]}
    sentences = read_document(Path(__file__).with_name("stress_sentences.yaml"))
    cases["plain commands"] = _commands(rooms, sentences["commands"], random)
    absent = _commands(rooms, sentences["absent"], random)
    cases["absent thing by an anchor"] = [replace(example, targets=()) for example in absent]
    for group, pairs in sentences["vocabulary"].items():
        cases[group.replace("_", " ")] = _vocabulary(rooms, pairs, random)
    return figures | {title: _answers(grounder, some, title) for title, some in cases.items()}


def in_building(room: Scene, label: str, others: Sequence[Scene], random: Random) -> Scene:
    """Put a room among 20 others on two storeys, wall to wall, with no rival to its target."""
    others = [other for other in others if other is not room] or others
    rooms = [
        transforms.without(other, transforms.related_to(other, label))
        for other in random.choices(others, k=OTHER_ROOMS)
    ]
    own = random.randrange(len(rooms) + 1)
    rooms.insert(own, room)
    placed, corner, far = [], np.zeros(3), np.zeros(3)
    for number, scene in enumerate(rooms):
        if number == math.ceil(len(rooms) / 2):
            corner, far = np.array([0, 0, far[2] + STOREY_GAP]), far * [0, 0, 1]
        elif number % ROOMS_IN_ROW == 0:
            corner = np.array([0, far[1] + transforms.WALL_THICKNESS, corner[2]])
        placed.append(transforms.place(scene, corner, "" if number == own else f"{number}/"))
        reach = transforms.bounds(placed[-1])[1]
        far, corner[0] = np.maximum(far, reach), reach[0] + transforms.WALL_THICKNESS
    return reduce(Scene.join, placed)


def _names_structure(example: Example) -> bool:
    named = Query.build(example.scene, example.sentence).match.named
    is_structure = example.scene.index.is_structure
    return bool(is_structure[named].any()) or term_of(example.target.label).kind in STRUCTURE_KINDS


def _without_kind(example: Example) -> Example:
    related = transforms.related_to(example.scene, example.target.label)
    return replace(example, scene=transforms.without(example.scene, related), targets=())


def _commands(rooms: dict[str, Scene], templates: Sequence[str], random: Random) -> list[Example]:
    """Ask for every object that is the only one of its kind."""
    return [
        Example(scene_id, scene, random.choice(templates).format(item.label), (str(item.id),))
        for scene_id, scene in rooms.items()
        for item in scene
        if transforms.related_to(scene, item.label).sum() == 1
        and term_of(item.label).kind not in STRUCTURE_KINDS | {"object"}
    ]


def _vocabulary(
    rooms: dict[str, Scene], pairs: Sequence[Sequence[str]], random: Random
) -> list[Example]:
    """Give one object the label, in a room with nothing else that the sentence could mean."""
    examples = []
    for sentence, label in pairs:
        for scene_id in random.choices(list(rooms), k=10):
            room = rooms[scene_id]
            target = random.choice(np.flatnonzero(~room.index.is_structure))
            labels = room.labels.copy()
            labels[target] = label
            rivals = transforms.related_to(room, label) | (
                match_sentence(room, sentence.lower()).strengths > 0
            )
            rivals[target] = False
            scene = transforms.without(replace(room, labels=labels), rivals)
            examples.append(Example(scene_id, scene, sentence, (str(room.ids[target]),)))
    return examples


def _answers(grounder: Grounder, examples: Sequence[Example], title: str) -> Figures:
    results = ground_all(grounder, examples, title)
    found = np.array([result.status == "found" for result in results], dtype=bool)
    right = np.array(are_right(examples, results), dtype=bool)
    return {
        "sentences": len(examples),
        "found_right": percent(found & right),
        "found_wrong": percent(found & ~right),
        "not_found": percent([result.status == "not_found" for result in results]),
    }
