"""Ways to bring a quantity to the size that a network likes."""

import numpy as np

from capruner_core.support.arrays import Flags, Floats, Planar


def unit(vectors: Planar) -> Planar:
    return vectors / (np.abs(vectors) + 0.05)


def log_metres(distances: Floats) -> Floats:
    return np.log(np.minimum(distances, 50) + 0.1)


def peer_mean(values: Floats | Planar, peers: Flags) -> Floats:
    """Average [i, j] over i's peers j; 0 without any."""
    return (values * peers).sum(axis=-1) / np.maximum(peers.sum(axis=-1), 1)


def standing(values: Floats, peers: Flags) -> Floats:
    """Rank each value among the object's peers, from -1 (least) to 1 (most)."""
    return peer_mean(np.tanh(10 * (values[..., None] - values[..., None, :])), peers)
