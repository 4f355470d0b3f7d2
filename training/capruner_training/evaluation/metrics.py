"""The measures, as the benchmarks define them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from capruner_core.grounding.result import Candidate
from capruner_core.scene import SceneObject
from capruner_core.scene.words import WORD

CALIBRATION_BINS = 15
# ReferIt3D's own list.
VIEW_WORDS = frozenset({
    "front", "behind", "back", "right", "left", "facing", "leftmost", "rightmost", "looking",
    "across",
})  # fmt: skip


def percent(flags: ArrayLike) -> float | None:
    """Return the share that is true, or None of nothing."""
    values = np.asarray(flags, dtype=float)
    return round(100 * float(values.mean()), 1) if values.size else None


def box_iou(first: Candidate | SceneObject, second: Candidate | SceneObject) -> float:
    """Return the intersection over union of two axis-aligned boxes."""
    centers, sizes = np.array([first.center, second.center]), np.array([first.size, second.size])
    shared = ((centers + sizes / 2).min(axis=0) - (centers - sizes / 2).max(axis=0)).clip(0).prod()
    return float(shared / max(sizes.prod(axis=1).sum() - shared, 1e-12))


def is_view_dependent(sentence: str) -> bool:
    return not VIEW_WORDS.isdisjoint(WORD.findall(sentence))


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """Return the expected calibration error over equal-width bins."""
    bins = np.minimum(np.multiply(confidences, CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    gaps = np.bincount(bins, np.subtract(confidences, right))
    return round(float(np.abs(gaps).sum()) / len(bins), 3)
