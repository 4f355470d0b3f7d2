"""Draw training batches. A batch depends on the seed and its step alone, so a run can resume."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Generic, TypeVar

import numpy as np

from capruner_core.graph.selection import fits_one_graph, local_groups, select_nodes
from capruner_core.language.query import Query
from capruner_core.language.sentence import replace_aliases
from capruner_core.scene.palette import COLOR_NAMES
from capruner_core.support.arrays import Flags, Indices
from capruner_core.support.errors import InputError
from capruner_training.data import transforms
from capruner_training.data.datasets import Example, SceneFile, read_examples, rows_of
from capruner_training.fitting import augmentation
from capruner_training.fitting.recipe import DataSettings
from capruner_training.generation.generator import draw_relation, generate
from capruner_training.generation.relations import COLOR_RELATIONS

NEXT_DOOR_CHANCE = 0.08
NO_TARGET_CHANCE = 0.04
SCENES_TRIED = 30  # for one relation
RELATIONS_TRIED = 200

Row = TypeVar("Row")


@dataclass(frozen=True)
class Lesson:
    """A graph's nodes, and what the model should say of each."""

    query: Query
    rows: Indices
    targets: Flags | None  # None where the data does not say
    kinds: Flags | None
    anchors: Flags | None
    is_exact: bool


class Mixture(Generic[Row]):
    """Gives each file its share of a batch, and reads it through in shuffled laps."""

    def __init__(self, files: Sequence[Sequence[Row]], shares: Sequence[float], seed: int) -> None:
        """The last share is that of generated rows."""
        self._files, self._shares, self._seed = files, np.divide(shares, sum(shares)), seed

    def draw(self, step: int, size: int) -> tuple[list[Row], int]:
        """Return this step's rows, and how many to generate beside them."""
        starts, stops = ((self._shares * size * n).astype(int) for n in (step, step + 1))
        rows = [
            file[_lap(len(file), self._seed, n // len(file))[n % len(file)]]
            for file, start, stop in zip(self._files, starts, stops, strict=False)
            for n in range(start, stop)
        ]
        return rows, max(stops[-1] - starts[-1], not rows)


class Sampler:
    def __init__(
        self, settings: DataSettings, folder: Path, seed: int, aliases: Mapping[str, str]
    ) -> None:
        self._seed, self._aliases, self._keeps_layout = seed, aliases, settings.keep_layout
        self._scenes = SceneFile(folder / settings.scenes)
        self._mixture = Mixture(
            [self._read_training_file(folder / source.file) for source in settings.sentences],
            [*(source.share for source in settings.sentences), settings.generated_share],
            seed,
        )

    def batch(self, step: int, size: int) -> list[Lesson]:
        random = Random(f"{self._seed}/{step}")
        examples, to_generate = self._mixture.draw(step, size)
        examples = [self._vary(example, random) for example in examples]
        examples += [self._generate(random) for _ in range(to_generate)]
        return [_lesson(example) for example in examples]

    def _read_training_file(self, path: Path) -> list[Example]:
        """Published files hold every split's sentences; only training scenes are learned from."""
        examples = read_examples(path, self._scenes, only=set(self._scenes.for_training))
        if not examples:
            raise InputError(f"{path} has no sentence about a training scene")
        return [replace(x, sentence=replace_aliases(x.sentence, self._aliases)) for x in examples]

    def _vary(self, example: Example, random: Random) -> Example:
        if self._keeps_layout:
            return _roughen(example, random, needs_color=False)
        if random.random() < 0.5:
            example = augmentation.mirrored(example)
        if random.random() < NEXT_DOOR_CHANCE:
            room = self._scenes.any_room(random)
            rivals = transforms.related_to(room, example.target.label)
            if not rivals.all():
                room = transforms.without(room, rivals)
                scene = transforms.add_next_door(example.scene, room, random.randrange(3))
                example = replace(example, scene=scene)
        return _roughen(augmentation.retold(example, random), random, needs_color=False)

    def _generate(self, random: Random) -> Example:
        noise = np.random.default_rng(random.getrandbits(32))
        for _ in range(RELATIONS_TRIED):
            relation = draw_relation(random)
            rooms = 1 + (random.random() < 2 * NEXT_DOOR_CHANCE) * random.randint(1, 3)
            for _ in range(SCENES_TRIED):
                scene = self._scenes.any_room(random)
                for _ in range(rooms - 1):
                    scene = transforms.add_next_door(
                        scene, self._scenes.any_room(random), random.randrange(2)
                    )
                if relation.startswith("own_"):
                    scene = transforms.assign_fronts(scene, noise)
                if relation in COLOR_NAMES and random.random() < 0.6:
                    scene = transforms.paint(scene, noise)
                if example := generate("generated", scene, relation, random):
                    return _roughen(example, random, needs_color=relation in COLOR_RELATIONS)
        raise InputError(
            f"no sentence can be generated from {self._scenes.path}: nothing stands out"
        )


@lru_cache(maxsize=16)
def _lap(length: int, seed: int, number: int) -> Indices:
    return np.random.default_rng([seed, number]).permutation(length)


def _roughen(example: Example, random: Random, *, needs_color: bool) -> Example:
    if example.targets and random.random() < NO_TARGET_CHANCE:
        example = augmentation.without_target_kind(example)
    return augmentation.as_a_robot_sees_it(example, random, needs_color=needs_color)


def _lesson(example: Example) -> Lesson:
    """Choose the nodes as the grounder would, had it parsed the target's name right."""
    query = Query.build(
        example.scene, example.sentence, example.viewer, has_own_front=example.has_own_front
    )
    index, targets = example.scene.index, rows_of(example.scene, example.targets)
    is_kind = np.isin(index.meanings, index.meanings[targets])
    contenders = query.match.named
    if not fits_one_graph(query):
        first_named = query.match.orders == 1
        groups = local_groups(index, np.flatnonzero(is_kind if len(targets) else first_named))
        contenders = max(groups, key=lambda group: np.isin(group, targets).sum())
    rows = select_nodes(query, contenders)
    anchors = None
    if example.anchors is not None and len(targets):
        anchors = np.isin(rows, rows_of(example.scene, example.anchors))
    kinds = is_kind[rows] if len(targets) else None
    return Lesson(query, rows, np.isin(rows, targets), kinds, anchors, example.is_exact)
