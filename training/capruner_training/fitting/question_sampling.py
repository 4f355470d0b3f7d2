"""Draw batches of questions. A batch depends on the seed and its step alone."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np

from capruner_core.grounder import Grounder
from capruner_core.grounding import setting as grounding
from capruner_core.grounding.lexicon import Lexicon
from capruner_core.language.numbers import in_digits
from capruner_core.questions.question import Question
from capruner_core.questions.situation import situated
from capruner_core.scene import Scene, SceneObject
from capruner_core.support.fields import Vector
from capruner_training.data import transforms
from capruner_training.data.datasets import rows_of
from capruner_training.data.questions import QuestionExample, read_questions
from capruner_training.fitting import augmentation
from capruner_training.fitting.lessons import Lesson
from capruner_training.fitting.mixture import Mixture, Rooms
from capruner_training.fitting.recipe import DataSettings
from capruner_training.generation.questions.generator import generate_question
from capruner_training.generation.questions.places import Setting

BLIND_CHANCE = 0.2
_NOWHERE = Scene.from_objects([SceneObject("", "nowhere", (0, 0, 0), (1, 1, 1))])


@dataclass(frozen=True)
class QuestionLesson(Lesson):
    answer: str
    count: int | None  # of all that fits; None where the model's own count must do


def blindfolded(example: QuestionExample) -> QuestionExample:
    """Leave only the question's words. Some are learned so, to give evaluation a fair baseline."""
    return replace(example, scene=_NOWHERE, situations=(), viewer=None, evidence=None)


class QuestionSampler:
    def __init__(
        self, settings: DataSettings, folder: Path, seed: int, grounder: Callable[[], Grounder]
    ) -> None:
        """The grounder is asked for late, since an earlier stage may train its parser."""
        self._grounder = grounder
        self._seed, self._rooms = seed, Rooms(settings, folder)
        self._mixture = Mixture(
            [
                read_questions(folder / s.file, self._rooms.file, training=True)
                for s in settings.questions
            ],
            [*(source.share for source in settings.questions), settings.generated_share],
            seed,
        )

    def batch(self, step: int, size: int) -> list[QuestionLesson]:
        random = Random(f"{self._seed}/{step}")
        examples, to_generate = self._mixture.draw(step, size)
        real = [self._vary(example, random) for example in examples]
        return real + [self._generate(random) for _ in range(to_generate)]

    def _generate(self, random: Random) -> QuestionLesson:
        while True:
            example = generate_question(self._rooms.any_room, random)
            lesson = _lesson(example, self._as_asked(example, random), example.answers[0])
            in_graph = 0 if lesson.targets is None else int(lesson.targets.sum())
            if in_graph != lesson.count and (example.kind != "what" or in_graph == 0):
                continue
            if example.kind == "count" and in_graph and random.random() < 0.1:
                count = in_graph + int(10 ** random.uniform(0, 3))  # as if other graphs held more
                return replace(lesson, answer=str(count), count=count)
            return replace(lesson, count=in_graph)

    def _as_asked(self, example: QuestionExample, random: Random) -> Question:
        """Give some questions a viewer that they do not depend on."""
        viewer, takes_a_side = example.viewer, re.search("left|right|front|where", example.question)
        if viewer is None and not takes_a_side and random.random() < 0.3:
            viewer = Setting(example.scene, random).viewer
        return self._question(example.scene, example.question, viewer)

    def _vary(self, example: QuestionExample, random: Random) -> QuestionLesson:
        if random.random() < BLIND_CHANCE:
            example = blindfolded(example)
        text = example.text(random.randrange(len(example.situations) or 1))
        answer, noise = in_digits(random.choice(example.answers)), random.getrandbits(32)
        scene = transforms.jitter(example.scene, 0.02, np.random.default_rng(noise))
        scene = transforms.in_other_light(scene, random)
        if random.random() < 0.5 and "clock" not in text:
            text, answer = map(augmentation.swap_sides, (text, answer))
            scene = transforms.mirror(scene)
        return _lesson(example, self._question(scene, text, None), answer)

    def _question(self, scene: Scene, text: str, viewer: Vector | None) -> Question:
        (parse,) = self._grounder().parse([text], is_question=True)
        setting = grounding.Setting(
            scene, Lexicon(self._grounder().runtime), grounding.Viewer.read(viewer)
        )
        return Question.build(situated(setting, parse)[0], parse, keeps_viewer=True)


def _lesson(example: QuestionExample, question: Question, answer: str) -> QuestionLesson:
    evidence = rows_of(question.query.scene, example.evidence or ())
    _, rows = max(question.graphs(), key=lambda graph: np.isin(graph[0], evidence).sum())
    targets = np.isin(rows, evidence)
    return QuestionLesson(
        query=question.query,
        rows=rows,
        targets=targets if example.is_exact or targets.any() else None,
        kinds=None,
        anchors=None,
        is_exact=example.is_exact,
        answer=answer,
        count=len(evidence) if example.is_exact else None,
    )
