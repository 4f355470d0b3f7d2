"""Fit the weighing that makes a model's probabilities mean what they say."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from capruner_core.grounder import QUERIES_PER_BATCH, Grounder
from capruner_core.grounding.config import ModelConfig, Weighing
from capruner_core.grounding.orders import is_rank
from capruner_core.grounding.referents import Task
from capruner_core.grounding.weighing import evidence_of
from capruner_core.models.folders import save_config
from capruner_core.support.arrays import Flags, Floats
from capruner_core.support.errors import InputError
from capruner_training.data import transforms
from capruner_training.data.datasets import Example, rows_of
from capruner_training.evaluation.dev_data import DevData
from capruner_training.fitting.lessons import task_for
from capruner_training.fitting.recipe import Recipe
from capruner_training.fitting.sampling import Sampler

FALSE_EVERY = 6  # sentences, one is also asked of its scene without its target
PULL = 2.0  # towards the model's present weights, which a small file should hardly move

Asked = tuple[Example, Task]


def is_for_fitting(scene_id: str) -> bool:
    """Halve the places, not their scans: one half fits the weighing, the other scores it."""
    return zlib.crc32(scene_id.rsplit("_", 1)[0].encode()) % 2 == 0


def held_out_for(recipe: Recipe, data: Path) -> list[Example]:
    """Return the sentences that a recipe calibrates on."""
    if recipe.calibration is None:
        return []
    dev = DevData(data, data / recipe.data.scenes)
    examples = [x for file in recipe.calibration.files for x in fitting_half(dev, data / file)]
    if recipe.calibration.generated:
        settings = recipe.data.model_copy(update={"sentences": (), "generated_share": 1})
        examples += Sampler(settings, data, recipe.seed + 1, {}).examples(
            0, recipe.calibration.generated
        )
    return examples


def fitting_half(data: DevData, path: Path) -> list[Example]:
    examples = [x for x in data.examples(path) if is_for_fitting(x.scene_id)]
    if not examples:
        raise InputError(f"{path} has too few scenes to calibrate on: half are kept for scoring")
    return examples


def calibrate(model: Path, examples: Sequence[Example]) -> ModelConfig:
    """Fit a model's weighing to these sentences and to false ones, and store it."""
    grounder = Grounder.load(model, device="cpu")
    false = [_falsified(example) for example in examples[::FALSE_EVERY]]
    tasks = _tasks(grounder, [*examples, *false])
    fitted = {"weighing": _fit_weighing(grounder, tasks), "settled": _fit_settled(grounder, tasks)}
    config = grounder.config.model_copy(update=fitted)
    save_config(config, model)
    return config


def _fit_weighing(grounder: Grounder, tasks: Sequence[Asked]) -> Weighing:
    """Return the weights under which the answers are likeliest."""
    cases = list(_cases(grounder, tasks))
    if not cases:
        return grounder.config.weighing
    present = grounder.config.weighing.model_dump()
    start = np.array(list(present.values()))
    size = max(len(is_right) for _, is_right in cases)
    evidence = np.array([np.pad(table, ((0, size - len(table)), (0, 0))) for table, _ in cases])
    is_right = np.array([np.pad(flags, (0, size - len(flags))) for _, flags in cases])
    is_option = np.arange(size) < np.array([len(flags) for _, flags in cases])[:, None]

    def surprise(weights: Floats) -> float:
        logits = evidence @ weights
        losses = logsumexp(logits, axis=1, b=is_option) - logsumexp(logits, axis=1, b=is_right)
        return float(losses.sum() + PULL * np.square(weights - start).sum())

    return Weighing(
        **dict(zip(present, minimize(surprise, start).x.round(3).tolist(), strict=True))
    )


def _fit_settled(grounder: Grounder, tasks: Sequence[Asked]) -> float:
    """Return how often the boxes alone choose the target, where there is a choice."""
    right = [
        task.meaning.rows[0] in rows_of(example.scene, example.targets)
        for example, task in tasks
        if task.meaning
        and example.targets
        and not task.needs_llama
        and len(task.meaning.members) > len(task.meaning.left) == 1
    ]
    return round((sum(right) + PULL * grounder.config.settled) / (len(right) + PULL), 3)


def _has_rank(task: Task) -> bool:
    return task.meaning is not None and any(map(is_rank, task.meaning.thing.conditions))


def _tasks(grounder: Grounder, examples: Sequence[Example]) -> list[Asked]:
    plans = grounder.plan([(x.scene, x.sentence, x.viewer) for x in examples])
    pairs = ((x, task_for(x, tasks)) for x, tasks in zip(examples, plans, strict=True))
    return [(example, task) for example, task in pairs if task is not None]


def _falsified(example: Example) -> Example:
    is_target = np.isin(np.arange(len(example.scene)), rows_of(example.scene, example.targets))
    return replace(example, scene=transforms.without(example.scene, is_target), targets=())


def _cases(grounder: Grounder, tasks: Sequence[Asked]) -> Iterator[tuple[Floats, Flags]]:
    """Yield the evidence, and which option is right, where the Llama has a say."""
    asked = [
        (example, task)
        for example, task in tasks
        # Without the nearest, another is the nearest: such a sentence cannot be made false.
        if task.needs_llama and (example.targets or not _has_rank(task))
    ]
    for start in range(0, len(asked), QUERIES_PER_BATCH):
        some = asked[start : start + QUERIES_PER_BATCH]
        outcomes = grounder.reader.resolve([task.query() for _, task in some])
        for (example, task), outcome in zip(some, outcomes, strict=True):
            is_target = np.isin(outcome.final.graph.rows, rows_of(example.scene, example.targets))
            if is_target.any() or not example.targets:
                yield (
                    evidence_of(outcome.final, task.meaning, task.parse.certainty),
                    np.r_[not example.targets, is_target],
                )
