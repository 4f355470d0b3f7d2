"""Where a batch's rows and scenes come from."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from random import Random
from typing import Generic, TypeVar

import numpy as np

from capruner_core.scene import Scene
from capruner_core.support.arrays import Indices
from capruner_training.data.datasets import SceneFile
from capruner_training.fitting.recipe import DataSettings
from capruner_training.generation.places.drawing import Places

Row = TypeVar("Row")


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


@lru_cache(maxsize=16)
def _lap(length: int, seed: int, number: int) -> Indices:
    return np.random.default_rng([seed, number]).permutation(length)


class Rooms:
    """The scenes to generate from: the file's, and made-up ones."""

    def __init__(self, settings: DataSettings, folder: Path) -> None:
        self.file, self._made_up = SceneFile(folder / settings.scenes), settings.made_up_scenes
        self._places = Places(settings.procthor and folder / settings.procthor)

    def any_room(self, random: Random) -> Scene:
        source = self._places if random.random() < self._made_up else self.file
        return source.any_room(random)
