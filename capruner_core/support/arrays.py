"""Names for the array types, and the few array idioms that several modules share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Values = NDArray[np.object_]
Planar = NDArray[np.complexfloating[Any, Any]]


def length(vectors: Floats) -> Floats:
    """Return the norm along the last axis, several times quicker than numpy.linalg.norm."""
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))


def on_plane(points: Floats) -> Planar:
    """Return x + iy: turning is then a product, and a dot and cross product come in one."""
    return points[..., 0] + 1j * points[..., 1]


# SciPy has these two, but takes longer to import than the model does to load.
def sigmoid(logits: Floats | float) -> Floats:
    return np.exp(-np.logaddexp(0, -logits))


def softmax(logits: Floats) -> Floats:
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()
