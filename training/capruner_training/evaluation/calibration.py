"""Fit the temperature that makes a model's probabilities mean what they say."""

import zlib
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import softmax

from capruner_core.grounder import Grounder
from capruner_core.support.errors import InputError
from capruner_training.data.datasets import Example, rows_of


def is_for_fitting(scene_id: str) -> bool:
    """Halve the places, not their scans: one half fits the temperature, the other scores it."""
    return zlib.crc32(scene_id.rsplit("_", 1)[0].encode()) % 2 == 0


def fit_temperature(grounder: Grounder, examples: Sequence[Example]) -> float:
    """Return the temperature under which the fitting half's targets are likeliest."""
    examples = [x for x in examples if is_for_fitting(x.scene_id)]
    outcomes = grounder.reader.resolve(
        [grounder.query(x.scene, x.sentence, x.viewer) for x in examples]
    )
    cases = []
    for example, outcome in zip(examples, outcomes, strict=True):
        reading = outcome.final
        is_target = np.isin(reading.graph.rows, rows_of(example.scene, example.targets))
        if is_target.any():
            chances = np.r_[reading.targets, reading.nothing].clip(1e-300)
            cases.append((np.log(chances) * grounder.config.temperature, is_target))
    if not cases:
        raise InputError("too few scenes to calibrate on: half of them are kept for scoring")

    def surprise(temperature: float) -> float:
        return -sum(
            np.log(softmax(logits / temperature)[:-1][at].sum() + 1e-12) for logits, at in cases
        )

    return round(float(minimize_scalar(surprise, bounds=(0.3, 5), method="bounded").x), 3)
