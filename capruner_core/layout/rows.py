"""Where each token of a batch lies, and which others it attends to.

A batch is one flat run of tokens, all words and then all nodes, so that the Llama's projections
and MLPs do almost no work on padding. Only attention needs a row for each sentence.
"""

from collections.abc import Sequence

import numpy as np

from capruner_core.support.arrays import Flags, Floats, Indices


class Rows:
    """Runs of different lengths as padded rows. Several sections of runs go side by side.

    A batch's sizes are rounded up to a few buckets, since each new shape costs a kernel's
    compilation. A single row has no padding.
    """

    def __init__(self, *sections: Sequence[int]) -> None:
        self.lengths = sections[0]
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.is_single = len(self.lengths) == 1
        self.total = 0
        sources, filled = [], []
        for lengths in map(np.array, sections):
            columns = np.arange(self._round_up(lengths.max(), 4))
            sources.append((self.total + lengths.cumsum() - lengths)[:, None] + columns)
            filled.append(columns < lengths[:, None])
            self.total += self._round_up(lengths.sum(), 32)
        self.filled: Flags = np.concatenate(filled, axis=1)
        self.sources: Indices = np.concatenate(sources, axis=1) * self.filled  # in the flat run

    @property
    def places(self) -> Indices:
        """Where each token of the flat run is among the rows."""
        places = np.zeros(self.total, dtype=int)
        places[self.sources[self.filled]] = np.flatnonzero(self.filled)
        return places

    def _round_up(self, count: int, multiple: int) -> int:
        return int(count if self.is_single else -(-count // multiple) * multiple)


def causal_mask(filled: Flags, earlier: Flags | None = None) -> Floats:
    """Tokens attend to those before them in their row, and to all `earlier` ones, from a cache."""
    visible = np.tri(filled.shape[1], dtype=bool) & filled[:, None]
    if earlier is not None:
        visible = np.concatenate(
            [earlier[:, None].repeat(filled.shape[1], axis=1), visible], axis=2
        )
    return _as_mask(visible)


def graph_mask(filled: Flags, links: Flags) -> Floats:
    """All attend to all words. Nodes, which come last in each row, also attend along links."""
    count = links.shape[1]
    visible = filled[:, None].repeat(filled.shape[1], axis=1)
    visible[:, :, -count:] = False
    visible[:, -count:, -count:] = links
    return _as_mask(visible)


def _as_mask(visible: Flags) -> Floats:
    """Return what is added to the scores: (batch, 1, width, width)."""
    return np.where(visible, np.float32(0), np.float32(-np.inf))[:, None]
