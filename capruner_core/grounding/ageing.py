"""A thing that moves is only where it was last seen for so long."""

import time

import numpy as np

from capruner_core.grounding.explaining import place_of
from capruner_core.grounding.setting import Check, Meaning
from capruner_core.language.parse import Condition
from capruner_core.scene import Scene
from capruner_core.scene.relations import either
from capruner_core.scene.vocabulary import is_alive, moves
from capruner_core.scene.words import spoken
from capruner_core.support.arrays import Floats, Indices

MAX_AGE_ALIVE, MAX_AGE_DRIVEN = 60.0, 600.0  # seconds
FIRST_WALL_CLOCK = 1e9  # an earlier stamp is a simulator's


def ages_of(scene: Scene, rows: Indices) -> Floats:
    """Return seconds, or NaN. A saved map is read by the wall clock, if it was made by it."""
    seen = scene.last_seen[rows]
    if np.isnan(seen).all():
        return seen
    newest = np.nanmax(scene.last_seen)
    now = scene.time or (time.time() if newest > FIRST_WALL_CLOCK else newest)
    return np.maximum(now - seen, 0)


def check_age(scene: Scene, meaning: Meaning) -> Check | None:
    rows = meaning.members.rows
    ages = ages_of(scene, rows)
    if meaning.is_room or not (ages > MAX_AGE_ALIVE).any():
        return None
    limits = [
        MAX_AGE_ALIVE if is_alive(label) else MAX_AGE_DRIVEN if moves(label) else np.inf
        for label in scene.index.labels
    ]
    is_stale = ages > np.array(limits)[scene.index.label_numbers[rows]]
    if not is_stale.any():
        return None
    latest = np.where(is_stale, ages, np.inf).argmin()
    row, (x, y, _) = int(rows[latest]), scene.centers[rows[latest]]
    place = place_of(scene, row)
    where = (
        f"{place[0]} the {spoken(scene.labels[place[1]])}" if place else f"at ({x:.1f}, {y:.1f})"
    )
    where += scene.rooms[row] and f" in the {scene.rooms[row]}"
    problem = f"the {scene.labels[row]} was last seen {say_age(ages[latest])}, {where}"
    return Check(Condition("seen", ""), either(~is_stale, no=True), problem=problem)


def say_age(seconds: float) -> str:
    for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.0f} {unit} ago"
    return f"{seconds:.0f} seconds ago"
