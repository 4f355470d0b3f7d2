"""What every picture of a grounding shows, be it a PNG, a 3D view or RViz's markers."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from capruner_core.grounding.result import Grounding
from capruner_core.scene import ObjectId, Scene, SceneObject
from capruner_core.support.arrays import length

MAX_DRAWN = 300
REACH = 8.0  # metres around the best candidate
MIN_PROBABILITY = 0.05

Role = Literal["target", "candidate", "anchor", "other"]
COLORS: dict[Role, tuple[float, float, float]] = {
    "target": (0.1, 0.65, 0.3),
    "candidate": (0.95, 0.6, 0.1),
    "anchor": (0.2, 0.45, 0.95),
    "other": (0.6, 0.63, 0.67),
}
EDGE_COLOR = (0.55, 0.35, 0.8)


@dataclass(frozen=True)
class Shown:
    item: SceneObject
    role: Role
    probability: float | None

    @property
    def caption(self) -> str:
        chance = "" if self.probability is None else f" {self.probability:.0%}"
        return self.item.label + chance


def roles_of(grounding: Grounding) -> dict[ObjectId, Role]:
    """Return the objects that stand out."""
    label = grounding.candidates[0].label if grounding.status != "not_found" else None
    rivals = [
        c.id for c in grounding.candidates if c.probability >= MIN_PROBABILITY or c.label == label
    ]
    groups: dict[Role, tuple[ObjectId, ...]] = {
        "anchor": () if grounding.status == "not_found" else grounding.anchors,
        "candidate": tuple(rivals),
        "target": grounding.targets[:MAX_DRAWN],
    }
    return {identity: role for role, ids in groups.items() for identity in ids}


def choose(scene: Scene, grounding: Grounding) -> list[Shown]:
    """Return what stands out, and what is around the best candidate on its storey."""
    roles, index = roles_of(grounding), scene.index
    wanted = roles.keys() | {edge.neighbor for edge in grounding.relations}
    best = scene.ids.tolist().index(grounding.candidates[0].id)
    distances = length(scene.centers - scene.centers[best])
    nearest = np.argsort(distances, kind="stable")[:MAX_DRAWN]
    is_near = (distances[nearest] < REACH) | (len(scene) <= MAX_DRAWN)
    around = nearest[is_near & (index.storeys[nearest] == index.storeys[best])]
    rows = np.union1d(around, np.flatnonzero([identity in wanted for identity in scene.ids]))
    is_single = len(grounding.targets) <= 1  # "all the chairs" share one probability
    chances = {
        c.id: c.probability
        for c in grounding.candidates
        if is_single and roles.get(c.id) in {"target", "candidate"}
    }
    items = map(scene.at, rows.astype(int))
    return [Shown(item, roles.get(item.id, "other"), chances.get(item.id)) for item in items]
