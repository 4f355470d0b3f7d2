"""The versions of a model's folder. Each file names its own, and is migrated on reading."""

from collections.abc import Callable
from typing import Any

import numpy as np

from capruner_core.grounding.config import WORD_ENCODER, WORD_ENCODER_REVISION
from capruner_core.support.arrays import Floats
from capruner_core.support.versions import latest_version

Config = dict[str, Any]
Weights = dict[str, Floats]


def _config_to_version_2(config: Config) -> Config:
    is_default = config.get("word_encoder", WORD_ENCODER) == WORD_ENCODER
    return config | {
        "word_encoder_revision": WORD_ENCODER_REVISION if is_default else None,
        "site_words": None if config.get("aliases") else (),
    }


def _weights_to_version_2(weights: Weights) -> Weights:
    """The MST pruner shares the paper's network; the two numbers of its own were never read."""
    return {name: value for name, value in weights.items() if not name.startswith("pruners.mst.")}


def _weights_to_version_3(weights: Weights) -> Weights:
    """Nodes have 40 more features, which an older model gives no weight."""
    return {
        name: np.pad(value, ((0, 0), (0, 40)))
        if name.endswith("graph.node.first.weight")
        else value
        for name, value in weights.items()
    }


CONFIG_MIGRATIONS: list[Callable[[Config], Config]] = [_config_to_version_2, dict]
WEIGHT_MIGRATIONS: list[Callable[[Weights], Weights]] = [
    _weights_to_version_2,
    _weights_to_version_3,
]
FORMAT_VERSION = latest_version(CONFIG_MIGRATIONS)
