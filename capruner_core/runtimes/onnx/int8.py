"""The Llama's matrices in 8 bits.

Each row of a matrix has a scale of its own, and so has each token, so that the start token's huge
values do not drown the others. A few channels of every token are far louder than the rest, too. So
both sides are first turned by a Hadamard matrix, which leaves their product as it was and spreads
those channels over their neighbours. That cuts the error to a quarter.
"""

import math
from collections.abc import Iterable

import numpy as np

from capruner_core.support.arrays import Floats
from capruner_core.support.cache import Arrays

LEVELS = 127
NARROW_LEVELS = 64  # two products with the largest input then still add up within 16 bits
MAX_BLOCK = 32


def hadamard(width: int) -> Floats:
    """Return the orthogonal matrix that turns each block of a vector this wide."""
    matrix = np.ones((1, 1), dtype=np.float32)
    while len(matrix) < math.gcd(width, MAX_BLOCK):
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return matrix / np.float32(math.sqrt(len(matrix)))


def quantise(slices: Iterable[Floats], levels: int) -> Arrays:
    """Take a matrix as [output, input], some rows at a time. The codes are [input, output]."""
    codes, scales = [], []
    for rows in slices:
        turn = hadamard(rows.shape[1])
        turned = (rows.reshape(-1, len(turn)) @ turn).reshape(rows.shape)
        scales.append(np.abs(turned).max(axis=1).clip(min=1e-12) / np.float32(levels))
        codes.append(np.rint(turned / scales[-1][:, None]).astype(np.int8))
    return {"codes": np.concatenate(codes).T.copy(), "scales": np.concatenate(scales)}
