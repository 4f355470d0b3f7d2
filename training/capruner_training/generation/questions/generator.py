"""Draw a kind of question, and scenes until one gives it a clear answer."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np

from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import room_types
from capruner_core.support.errors import InputError
from capruner_training.data import transforms
from capruner_training.data.questions import QuestionExample
from capruner_training.generation.questions.families import FAMILIES, wording
from capruner_training.generation.questions.places import Setting
from capruner_training.generation.wording import expand
from capruner_training.generation.wording import wording as sentence_wording

FAMILIES_TRIED = 200
SCENES_TRIED = 12  # for one family
TRIES = 5  # on one scene


def generate_question(any_room: Callable[[Random], Scene], random: Random) -> QuestionExample:
    for _ in range(FAMILIES_TRIED):
        (family,) = random.choices(list(FAMILIES), [weight for _, weight in FAMILIES.values()])
        for _ in range(SCENES_TRIED):
            setting = Setting(_varied(any_room(random), family, random), random)
            drafts = (FAMILIES[family][0](setting) for _ in range(TRIES * setting.things.any()))
            if draft := next(filter(None, drafts), None):
                question = expand(random.choice(wording()[draft.template]), random, **draft.names)
                return QuestionExample(
                    scene=setting.scene,
                    question=clean_sentence(f"{expand(wording()['opening'], random)} {question}"),
                    answers=(draft.answer,),
                    kind=family,
                    viewer=setting.viewer if draft.is_from_viewer else None,
                    evidence=tuple(map(str, setting.scene.ids[draft.evidence])),
                    is_exact=True,
                )
    raise InputError("no question can be generated from these scenes: they hold only structure")


def _varied(scene: Scene, family: str, random: Random) -> Scene:
    """Return one room, with the gaps and strange names of a robot's map."""
    noise, rooms = np.random.default_rng(random.getrandbits(32)), scene.index.rooms
    unwanted = rooms != np.bincount(rooms).argmax()
    if random.random() < 0.25:
        unwanted |= scene.index.is_structure
    scene = transforms.without(scene, unwanted)
    if random.random() < 0.5:
        scene = transforms.mirror(scene)
    if random.random() < 0.2:
        labels = random.choices(scene.labels[~scene.index.is_structure].tolist() or [""], k=3)
        names = random.sample(sentence_wording()["strangers"], 3)
        scene = scene.renamed(dict(zip(labels, names, strict=True)))
    if random.random() < (0.12 if family == "color" else 0.25):
        scene = transforms.without_color(scene)
    elif random.random() < (0.6 if family.endswith("color") else 0.25):
        scene = transforms.paint(scene, noise)
    if random.random() < (0.85 if family == "room" else 0.15):
        name = random.choice(random.choice(list(room_types().values()))[0]) + random.choice(
            ["", "", " 2", " b"]
        )
        scene = replace(scene, rooms=np.full(len(scene), name, dtype=object))
    return scene
