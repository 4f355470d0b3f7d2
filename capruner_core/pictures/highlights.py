"""What every picture of a grounding shows, be it a PNG, a 3D view or RViz's markers."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from capruner_core.grounding.result import Candidate, Grounding, Referent, all_targets
from capruner_core.scene import Scene, SceneObject
from capruner_core.support.arrays import Floats, length

MAX_DRAWN = 300
REACH = 8.0  # metres around the best candidate
MIN_PROBABILITY = 0.05

Role = Literal["target", "source", "destination", "avoid", "failed", "candidate", "anchor", "other"]
COLORS: dict[Role, tuple[float, float, float]] = {
    "target": (0.1, 0.65, 0.3),
    "source": (0.55, 0.42, 0.25),
    "destination": (0.0, 0.6, 0.65),
    "avoid": (0.85, 0.15, 0.15),
    "failed": (0.8, 0.3, 0.6),
    "candidate": (0.95, 0.6, 0.1),
    "anchor": (0.2, 0.45, 0.95),
    "other": (0.6, 0.63, 0.67),
}
NO_QUERY = Grounding("not_found", "", ())  # for a picture of the map alone
EDGE_COLOR = (0.55, 0.35, 0.8)


@dataclass(frozen=True)
class Shown:
    item: SceneObject
    role: Role
    remark: str = ""  # its probability, or the condition that it fails

    @property
    def caption(self) -> str:
        return f"{caption_of(self.item)} {self.remark}".strip()


def caption_of(item: SceneObject) -> str:
    return f"{item.label} ({item.names[0]})" if item.names else item.label


def highlights(scene: Scene, grounding: Grounding) -> list[Shown]:
    """Return what stands out: every referent, its rivals, and the answer's anchors."""
    anchors = () if grounding.status == "not_found" else grounding.anchors
    shown = [Shown(scene.at(scene.row_of(key)), "anchor") for key in anchors]
    shown += [each for referent in grounding.referents for each in _rivals(referent)]
    for referent in grounding.referents:
        targets = all_targets(scene, referent)[:MAX_DRAWN]
        # "All the chairs" share one probability.
        shown += [
            _shown(c, referent.role, f"{c.probability:.0%}" * (len(targets) == 1)) for c in targets
        ]
    return list({each.item.id: each for each in shown}.values())


def choose(scene: Scene, grounding: Grounding) -> list[Shown]:
    """Return what stands out, and what is around the best candidate on its storey."""
    if len(scene) == 0:
        return []
    index, shown = scene.index, {each.item.id: each for each in highlights(scene, grounding)}
    distances = length(scene.centers - focus_of(scene, grounding))
    nearest = np.argsort(distances, kind="stable")[:MAX_DRAWN]
    is_near = (distances[nearest] < REACH) | (len(scene) <= MAX_DRAWN)
    around = nearest[is_near & (index.storeys[nearest] == index.storeys[nearest[0]])]
    ends = [
        scene.row_of(key) for edge in grounding.relations for key in (edge.source, edge.neighbor)
    ]
    others = (Shown(scene.at(row), "other") for row in sorted({*around.tolist(), *ends}))
    return list(({each.item.id: each for each in others} | shown).values())


def focus_of(scene: Scene, grounding: Grounding) -> Floats:
    best = [*grounding.candidates, *(c for each in grounding.referents for c in each.candidates)]
    if best or len(scene) == 0:
        return np.array(best[0].center if best else (0, 0, 0))
    return scene.centers[length(scene.centers - scene.centers.mean(axis=0)).argmin()]


def _rivals(referent: Referent) -> list[Shown]:
    if not referent.candidates or (referent.status == "not_found" and not referent.failed):
        return []
    label = referent.candidates[0].label
    rivals = [
        c for c in referent.candidates if c.probability >= MIN_PROBABILITY or c.label == label
    ]
    if referent.failed:
        return [_shown(c, "failed", f"\N{MULTIPLICATION SIGN} {referent.failed}") for c in rivals]
    return [_shown(c, "candidate", f"{c.probability:.0%}") for c in rivals]


def _shown(candidate: Candidate, role: Role, remark: str) -> Shown:
    """A room is drawn as a slab on its floor."""
    (x, y, z), (width, depth, height) = candidate.center, candidate.size
    if candidate.is_room:
        z, height = z - height / 2, 0.02
    item = SceneObject(
        candidate.id, candidate.label, (x, y, z), (width, depth, height), candidate.yaw
    )
    return Shown(item, role, remark)
