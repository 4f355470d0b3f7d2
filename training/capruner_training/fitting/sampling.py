"""Draw training batches. A batch depends on the seed and its step alone, so a run can resume."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from capruner_core.grounder import Grounder
from capruner_core.language.sentence import replace_aliases
from capruner_core.scene.palette import COLOR_NAMES
from capruner_core.support.arrays import Values
from capruner_core.support.errors import InputError
from capruner_core.support.files import format_of
from capruner_training.data import perception, transforms
from capruner_training.data.alfred import read_steps
from capruner_training.data.datasets import Example, SceneFile, read_examples
from capruner_training.fitting import augmentation
from capruner_training.fitting.lessons import Lesson, lesson_of, task_for
from capruner_training.fitting.map_faults import as_a_robot_sees_it
from capruner_training.fitting.mixture import Mixture, Rooms
from capruner_training.fitting.recipe import DataSettings, SentenceFile
from capruner_training.generation.generator import draw_relation, generate
from capruner_training.generation.relations import COLOR_RELATIONS

NEXT_DOOR_CHANCE = 0.08
NO_TARGET_CHANCE = 0.03
BYSTANDER_CHANCE = 0.3
DESCRIBED_CHANCE = 0.12
SETTLED_CHANCE = 0.3
SCENES_TRIED = 30  # for one relation
RELATIONS_TRIED = 200


class Sampler:
    def __init__(
        self, settings: DataSettings, folder: Path, seed: int, aliases: Mapping[str, str]
    ) -> None:
        self._seed, self._aliases, self._keeps_layout = seed, aliases, settings.keep_layout
        self._unparsed = settings.unparsed_share
        self._rooms, labels = Rooms(settings, folder), settings.predicted_labels
        self._predicted = perception.read_predicted_labels(folder / labels) if labels else {}
        self._mixture = Mixture(
            [self._read(source, folder) for source in settings.sentences],
            [*(source.share for source in settings.sentences), settings.generated_share],
            seed,
        )

    def examples(self, step: int, size: int) -> list[Example]:
        random = Random(f"{self._seed}/{step}")
        rows, to_generate = self._mixture.draw(step, size)
        examples = [self._vary(example, phrases, random) for example, phrases in rows]
        return examples + [self._generate(random) for _ in range(to_generate)]

    def batch(self, step: int, size: int, grounder: Grounder | None = None) -> list[Lesson]:
        """With a grounder, most sentences are parsed and narrowed as they would be in serving.

        Most of those that boxes then settle are left out, since they have little to teach.
        """
        examples, random = self.examples(step, size), Random(f"{self._seed}/{step}/parse")
        # Only the parse can tell whether the robot's pose matters.
        parsed = [
            at
            for at, x in enumerate(examples)
            if random.random() > self._unparsed or (x.viewer and not x.is_about_viewer)
        ]
        requests = [(x.scene, x.sentence, x.viewer) for x in map(examples.__getitem__, parsed)]
        plans = dict(zip(parsed, grounder.plan(requests), strict=True)) if grounder else {}
        lessons: list[Lesson] = []
        for at, example in enumerate(examples):
            task = task_for(example, plans.get(at, ()))
            if not lessons or not task or task.needs_llama or random.random() < SETTLED_CHANCE:
                plain = replace(example, sentence=replace_aliases(example.sentence, self._aliases))
                lessons.append(lesson_of(plain, task))
        return lessons

    def _read(
        self, source: SentenceFile, folder: Path
    ) -> list[tuple[Example, augmentation.Phrases]]:
        """Published files hold every split's sentences; only training scenes are learned from."""
        path, scenes = folder / source.file, self._rooms.file
        if source.scenes is not None and folder / source.scenes != scenes.path:
            scenes = SceneFile(folder / source.scenes)
        if format_of(path) == ".jsonl":
            examples = read_steps(path, scenes, "train")
        else:
            examples = read_examples(path, scenes, only=set(scenes.for_training))
        if not examples:
            raise InputError(f"{path} has no sentence about a training scene")
        described = source.descriptions and perception.read_descriptions(
            folder / source.descriptions
        )
        return [(example, described or {}) for example in examples]

    def _vary(self, example: Example, phrases: augmentation.Phrases, random: Random) -> Example:
        if self._keeps_layout:
            return self._roughen(example, random)
        if phrases and random.random() < DESCRIBED_CHANCE:
            example = augmentation.described(example, phrases, random)
        if random.random() < 0.5:
            example = augmentation.mirrored(example)
        if random.random() < NEXT_DOOR_CHANCE:
            room = self._rooms.any_room(random)
            rivals = transforms.related_to(room, example.target.label)
            if not rivals.all():
                room = transforms.without(room, rivals)
                scene = transforms.add_next_door(example.scene, room, random.randrange(3))
                example = replace(example, scene=scene)
        return self._roughen(augmentation.retold(example, random), random)

    def _generate(self, random: Random) -> Example:
        noise = np.random.default_rng(random.getrandbits(32))
        for _ in range(RELATIONS_TRIED):
            relation = draw_relation(random)
            rooms = 1 + (random.random() < NEXT_DOOR_CHANCE) * random.randint(1, 3)
            for _ in range(SCENES_TRIED):
                scene = self._rooms.any_room(random)
                for _ in range(rooms - 1):
                    scene = transforms.add_next_door(
                        scene, self._rooms.any_room(random), random.randrange(2)
                    )
                if relation.startswith("own_"):
                    scene = transforms.assign_fronts(scene, noise)
                if relation in COLOR_NAMES and random.random() < 0.6:
                    scene = transforms.paint(scene, noise)
                if example := generate("generated", scene, relation, random):
                    return self._roughen(example, random, needs_color=relation in COLOR_RELATIONS)
        raise InputError(
            f"no sentence can be generated from {self._rooms.file.path}: nothing stands out"
        )

    def _roughen(self, example: Example, random: Random, *, needs_color: bool = False) -> Example:
        if example.viewer is None and random.random() < BYSTANDER_CHANCE * (self._unparsed < 1):
            example = augmentation.with_bystander(example, random)
        if example.targets and random.random() < NO_TARGET_CHANCE:
            example = augmentation.falsified(example, random)
        return as_a_robot_sees_it(
            example, random, needs_color=needs_color, predicted=self._predicted_for(example)
        )

    def _predicted_for(self, example: Example) -> Values | None:
        """Only the classifier's mistakes are taken over, since a noun may have been swapped."""
        if example.scene_id not in self._predicted:
            return None
        scene, labels = self._rooms.file[example.scene_id], self._predicted[example.scene_id]
        truth = set(zip(map(str, scene.ids), scene.labels, strict=True))
        return perception.with_labels(example.scene, dict(labels.items() - truth)).labels
