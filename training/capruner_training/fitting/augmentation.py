"""Vary an example, so that it cannot be learned by heart."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from capruner_core.language.matching import match_sentence
from capruner_core.language.naming import by_name
from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, concepts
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
_FROM_A_PLACE = re.compile(
    r"left|right|front|behind|back|fac|look|stand|enter|across|\b(?:you|your|me|my|us)\b"
    r"|\b(?:(?:clos|near|f[au]rth)(?:er|est)|far)\b(?! (?:to|from|the|away))"
)
_DENIAL = re.compile(r"\b(?:no|not|without|isn't|away)\b")

Phrases = Mapping[tuple[str, str], Sequence[str]]  # by scene and object


def swap_sides(text: str) -> str:
    return _SIDE.sub(lambda side: _OTHER_SIDE[side[0]], text)


def mirrored(example: Example) -> Example:
    sentence, viewer = swap_sides(example.sentence), example.viewer
    viewer = viewer and (viewer[0], -viewer[1], -viewer[2])
    return replace(
        example, scene=transforms.mirror(example.scene), sentence=sentence, viewer=viewer
    )


def retold(example: Example, random: Random) -> Example:
    """Swap a noun, wrap the sentence in a command, and change the room's size and light."""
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
    stretch = np.array([random.uniform(0.93, 1.07) if example.viewer is None else 1 for _ in "xyz"])
    scene = replace(scene, centers=scene.centers * stretch, sizes=scene.sizes * stretch)
    scene = transforms.in_other_light(scene, random)
    return replace(example, scene=scene, sentence=sentence)


def _names_in(scene: Scene, sentence: str) -> list[str]:
    return [label for label in scene.index.labels if label in sentence]


@cache
def _plain_names() -> list[str]:
    return sorted({concept.kind for concept in concepts()} - STRUCTURE_KINDS)


def described(example: Example, phrases: Phrases, random: Random) -> Example:
    """Give the objects descriptions, as a captioning model would."""
    texts = [
        random.choice(phrases.get((example.scene_id, str(key))) or [""])
        for key in example.scene.ids
    ]
    return replace(
        example, scene=replace(example.scene, descriptions=np.array(texts, dtype=object))
    )


def with_bystander(example: Example, random: Random) -> Example:
    """Put the robot before some object, where the sentence would mean the same from anywhere.

    Often that is a rival of the target, so that what is said outweighs where the robot stands.
    """
    if _FROM_A_PLACE.search(example.sentence):
        return example
    index, targets = example.scene.index, rows_of(example.scene, example.targets)
    rivals = np.flatnonzero(np.isin(index.meanings, index.meanings[targets]))
    is_by_rival = len(rivals) and len(targets) == 1 and random.random() < 0.4
    row = random.choice(rivals.tolist() if is_by_rival else range(len(example.scene)))
    (x, y, _), yaw = example.scene.centers[row], random.uniform(-math.pi, math.pi)
    away = index.half_sizes[row, :2].max() + random.uniform(0.4, 2.5)
    viewer = (x - away * math.cos(yaw), y - away * math.sin(yaw), random.gauss(yaw, 0.6))
    return replace(example, viewer=viewer)


def falsified(example: Example, random: Random) -> Example:
    """Change the scene, so that the right answer is "nothing".

    All that could be taken for the target goes, or an exact sentence's anchor does; or only the
    target's kin stay, as a knife would for a fork.
    """
    scene, draw = example.scene, random.random()
    anchors = rows_of(scene, example.anchors or ())
    is_by_anchor = (
        example.is_exact and len(anchors) and draw < 0.3 and not _DENIAL.search(example.sentence)
    )
    gone = anchors[0] if is_by_anchor else rows_of(scene, example.targets)[0]
    ends, label = match_sentence(scene, example.sentence).ends, scene.labels[gone]
    unwanted = transforms.related_to(scene, label) | (ends == ends[gone]) & (ends > 0)
    if unwanted.all():
        return example
    if example.is_exact and draw > 0.7:
        unwanted = np.isin(np.arange(len(scene)), by_name(scene, label).rows)
    return replace(example, scene=transforms.without(scene, unwanted), targets=(), anchors=None)
