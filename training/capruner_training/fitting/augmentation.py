"""Make clean rooms look like the maps that robots build."""

import math
import re
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from capruner_core.language.matching import match_sentence
from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, concepts, term_of
from capruner_training.data import transforms
from capruner_training.data.datasets import Example, rows_of
from capruner_training.generation.wording import ask_for, wording

_OTHER_SIDE = {"left": "right", "right": "left"}
# Not the "right" of "right next to the door", nor the "left" of "left open".
_SIDE = re.compile(
    r"\b(?:left(?! open)|right(?! (?:next|by|beside|above|below|under|underneath|in front"
    r"|behind|over|across|near|against|up|on top)\b))(?=most|hand|\b)"
)
_NOUN_PHRASE = re.compile(r"the (?:(?!\b(?:is|are|has|it)\b)[\w ]){1,200}")


def swap_sides(text: str) -> str:
    return _SIDE.sub(lambda side: _OTHER_SIDE[side[0]], text)


def mirrored(example: Example) -> Example:
    sentence = swap_sides(example.sentence)
    return replace(example, scene=transforms.mirror(example.scene), sentence=sentence)


def retold(example: Example, random: Random) -> Example:
    """Vary a person's sentence and its room, so that neither can be learned by heart."""
    scene, sentence = example.scene, example.sentence
    if random.random() < 0.12:
        label = random.choice([example.target.label, *_names_in(scene, sentence)])
        name = random.choice([*wording()["strangers"], *_plain_names()])
        said = re.compile(rf"\b{re.escape(label)}(?=s?\b)")
        is_alone = (scene.labels[transforms.related_to(scene, label)] == label).all()
        if said.search(sentence) and is_alone and not transforms.related_to(scene, name).any():
            scene, sentence = scene.renamed({label: name}), said.sub(name, sentence)
    if random.random() < 0.2 and _NOUN_PHRASE.fullmatch(sentence):
        sentence = clean_sentence(ask_for(sentence, random, is_chatty=True))
    stretch = np.array([random.uniform(0.93, 1.07) for _ in "xyz"])
    scene = replace(scene, centers=scene.centers * stretch, sizes=scene.sizes * stretch)
    scene = transforms.in_other_light(scene, random)
    return replace(example, scene=scene, sentence=sentence)


def _names_in(scene: Scene, sentence: str) -> list[str]:
    return [label for label in scene.index.labels if label in sentence]


@cache
def _plain_names() -> list[str]:
    return sorted({concept.kind for concept in concepts()} - STRUCTURE_KINDS)


def without_target_kind(example: Example) -> Example:
    """Remove all that could be taken for the target, so that the right answer is "nothing"."""
    scene, target = example.scene, rows_of(example.scene, example.targets)[0]
    ends = match_sentence(scene, example.sentence).ends
    unwanted = transforms.related_to(scene, scene.labels[target])
    unwanted |= (ends == ends[target]) & (ends > 0)
    if unwanted.all():
        return example
    return replace(example, scene=transforms.without(scene, unwanted), targets=(), anchors=None)


def as_a_robot_sees_it(example: Example, random: Random, *, needs_color: bool) -> Example:
    """Add the faults of real maps, sparing what the answer rests on."""
    scene, noise = example.scene, np.random.default_rng(random.getrandbits(32))
    unnamed = match_sentence(scene, example.sentence).strengths == 0
    unnamed[rows_of(scene, example.targets)] = False
    missing = unnamed & (noise.random(len(scene)) < random.choice([0, 0, 0.1, 0.3]))
    if random.random() < 0.25:
        missing |= unnamed & scene.index.is_structure
    if random.random() < 0.15:
        scene = _mislabel(scene, unnamed & (noise.random(len(scene)) < 0.15), random)
    scene = transforms.without(scene, missing)
    if random.random() < 0.08 and not example.is_exact:
        scene = _confuse_within_class(scene, random)
    if random.random() < 0.1:
        example = _duplicate_some(replace(example, scene=scene), noise)
        scene = example.scene

    scene = transforms.jitter(scene, random.choice([0.01, 0.02, 0.04]), noise)
    if random.random() < 0.06 and not example.is_exact:  # a map that is not aligned to the walls
        scene = transforms.align_boxes(transforms.turn(scene, random.uniform(0, math.tau)))
    if random.random() < 0.01:
        scene = replace(scene, sizes=np.zeros_like(scene.sizes))
    if random.random() < 0.25 and not needs_color:
        scene = transforms.without_color(scene)
    if random.random() < 0.12:
        scene = transforms.with_synonyms(scene, random)
    return replace(example, scene=scene)


def _mislabel(scene: Scene, wrong: np.ndarray, random: Random) -> Scene:
    labels = scene.labels.copy()
    labels[wrong] = random.sample(list(labels[wrong]), int(wrong.sum()))
    return replace(scene, labels=labels)


def _confuse_within_class(scene: Scene, random: Random) -> Scene:
    """Call some chairs armchairs, and some tables coffee tables, as detectors do."""
    labels = scene.labels.copy()
    for row, label in enumerate(labels):
        if random.random() < 0.3:
            kin = [each.names[0] for each in concepts() if each.kind == term_of(label).kind]
            labels[row] = random.choice(kin[:4] or [label])
    return replace(scene, labels=labels)


def _duplicate_some(example: Example, noise: np.random.Generator) -> Example:
    """Detect a few objects twice. Either box of a target is then a right answer."""
    rows = np.flatnonzero(noise.random(len(example.scene)) < 0.15)
    twins = transforms.jitter(example.scene.take(rows), 0.06, noise)
    targets = tuple(f"twin/{key}" for key in map(str, twins.ids) if key in example.targets)
    twins = replace(twins, ids=np.array([f"twin/{key}" for key in twins.ids], dtype=object))
    return replace(example, scene=example.scene.join(twins), targets=example.targets + targets)
