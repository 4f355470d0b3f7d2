"""Draw a made-up place."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from random import Random

import numpy as np

from capruner_core.scene import Scene
from capruner_training.data.transforms import add_next_door
from capruner_training.generation.places.catalogue import Plan, read_catalogue
from capruner_training.generation.places.furnishing import Furnisher

PLACES = 5000  # each is kept once made, since a sentence tries many
HOME_EVERY = 25
HOME_ROOMS = frozenset({"lounge", "living room", "bedroom", "kitchen", "bathroom", "office"})


class Places:
    def __init__(self, procthor: Path | None = None) -> None:
        self._kinds, self.plans = read_catalogue(procthor)
        self.numbered = lru_cache(PLACES)(self._make)

    def any_room(self, random: Random) -> Scene:
        return self.numbered(random.randrange(PLACES))

    def furnish(self, plan: Plan, random: np.random.Generator) -> Scene:
        return Furnisher(self._kinds, plan, random).furnish()

    def _make(self, number: int) -> Scene:
        random, noise = Random(number), np.random.default_rng(number)
        if number % HOME_EVERY:
            (plan,) = random.choices(self.plans, [plan.weight for plan in self.plans])
            return self.furnish(plan, noise)
        plans = {plan.name: plan for plan in self.plans if plan.name in HOME_ROOMS}
        home: Scene | None = None
        for name in random.sample(sorted(plans), random.randint(2, 4)):
            room = self.furnish(plans[name], noise)
            room = replace(room, rooms=np.full(len(room), name, dtype=object))
            home = room if home is None else add_next_door(home, room, random.randrange(2))
        assert home is not None  # noqa: S101
        return home
