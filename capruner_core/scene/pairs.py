"""The geometry of every pair among a graph's nodes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.geometry import compare_footprints
from capruner_core.support.arrays import Flags, Floats, Indices, Planar, on_plane


@dataclass(frozen=True)
class Pairs:
    """Square arrays; entry [i, j] describes j as seen from i."""

    offsets: Planar
    rises: Floats  # j's centre above i's
    distances: Floats  # between centres
    gaps: Floats  # between surfaces
    clearances: Floats  # j's bottom above i's top
    overlaps: Floats  # the share of i's footprint that j covers
    peers: Flags  # the same label, and not the same object
    same_room: Flags

    @cached_property
    def distance_ranks(self) -> Floats:
        """How many of i's peers are nearer to j than i is."""
        return _count_nearer_peers(self.distances, self.peers)

    @cached_property
    def gap_ranks(self) -> Floats:
        return _count_nearer_peers(self.gaps + 0.01 * self.distances, self.peers)


def measure_pairs(scene: Scene, rows: Indices) -> Pairs:
    index = scene.index
    places, heights = on_plane(index.points[rows]), index.points[rows, 2]
    halves = index.half_sizes[rows]
    offsets, rises = places - places[:, None], heights - heights[:, None]

    headings = np.exp(1j * scene.yaws[rows])
    flat_gaps, overlaps = compare_footprints(
        offsets, headings[:, None], halves[:, None], headings, halves
    )
    stacked = halves[:, 2] + halves[:, 2, None]
    gaps = np.sqrt(np.maximum(flat_gaps, flat_gaps.T) + np.maximum(np.abs(rises) - stacked, 0) ** 2)
    distances = np.hypot(np.abs(offsets), rises)
    peers = index.meanings[rows] == index.meanings[rows, None]
    np.fill_diagonal(peers, val=False)
    return Pairs(
        offsets=offsets,
        rises=rises,
        distances=distances,
        gaps=gaps,
        clearances=rises - stacked,
        overlaps=overlaps,
        peers=peers,
        same_room=index.rooms[rows] == index.rooms[rows, None],
    )


def _count_nearer_peers(distances: Floats, peers: Flags) -> Floats:
    rivals = (distances + 1e-4).astype(np.float32)  # a tie is not nearer, whatever the rounding
    np.fill_diagonal(rivals, np.inf)
    nearer = rivals < distances.astype(np.float32)[:, None]  # [i, peer, j]
    return (peers[:, None].astype(np.float32) @ nearer.astype(np.float32))[:, 0]
