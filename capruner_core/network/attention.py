"""The pruned graph as a Llama's attention pattern.

A batch is one flat run of tokens, all words and then all nodes, so that the Llama's projections
and MLPs do almost no work on padding. Only attention needs a row for each sentence.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from capruner_core.support.arrays import Flags

ATTENTION_NAME = "capruner_graph"

Rotation = tuple[Tensor, Tensor]  # RoPE's cosines and sines


class Rows:
    """Lays runs of different lengths out as padded rows, and back.

    Several sections of runs go side by side. Sizes are rounded up to a few buckets, since each new
    shape costs a kernel's compilation.
    """

    def __init__(self, device: torch.device, *sections: Sequence[int]) -> None:
        self.lengths = sections[0]
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.is_single = len(self.lengths) == 1
        self.total = 0
        sources, filled = [], []
        for lengths in map(np.array, sections):
            columns = np.arange(_round_up(lengths.max(), 4))
            sources.append((self.total + lengths.cumsum() - lengths)[:, None] + columns)
            filled.append(columns < lengths[:, None])
            self.total += len(columns) if self.is_single else _round_up(lengths.sum(), 32)
        self.filled: Flags = np.hstack(filled)
        if not self.is_single:
            flat = np.hstack(sources) * self.filled
            places = np.zeros(self.total, dtype=int)
            places[flat[self.filled]] = np.flatnonzero(self.filled)
            self._sources = torch.from_numpy(flat.ravel()).to(device)
            self._places = torch.from_numpy(places).to(device)

    def pad(self, flat: Tensor) -> Tensor:
        """(total, ...) -> (rows, width, ...)"""
        if self.is_single:
            return flat[None]
        return flat.index_select(0, self._sources).unflatten(0, self.filled.shape)

    def unpad(self, padded: Tensor) -> Tensor:
        return padded[0] if self.is_single else padded.flatten(0, 1).index_select(0, self._places)


def _round_up(count: int, multiple: int) -> int:
    return int(-(-count // multiple) * multiple)


class Cache:
    """One layer's keys and values, kept for the tokens that are still to come."""

    def __init__(self) -> None:
        self._seen: tuple[Tensor, Tensor, Tensor] | None = None

    def extend(self, key: Tensor, value: Tensor, pattern: "Pattern") -> tuple[Tensor, ...]:
        """Take new tokens in. Return the keys, the values and the mask that they attend with."""
        mask, padding = pattern.mask, _as_mask(pattern.rows.filled[:, None], like=pattern.mask)
        if self._seen is not None:
            keys, values, earlier = self._seen
            key, value = torch.cat([keys, key], dim=2), torch.cat([values, value], dim=2)
            mask = torch.cat([earlier.expand(-1, -1, mask.shape[2], -1), mask], dim=3)
            padding = torch.cat([earlier, padding], dim=3)
        self._seen = key, value, padding
        return key, value, mask


@dataclass(frozen=True)
class Pattern:
    """Who attends to whom. In each row the nodes come last."""

    rows: Rows
    mask: Tensor  # (batch, 1, width, width), added to the scores
    edges: Tensor | None = None  # (batch, nodes, nodes, edge width), zero where nothing is kept
    caches: Sequence[Cache] = ()  # one for each layer

    @classmethod
    def of(
        cls, rows: Rows, like: Tensor, links: Flags | None = None, edges: Tensor | None = None
    ) -> "Pattern":
        """Words attend to earlier words, and to later ones too once the graph has joined them.

        Nodes attend to all words, and along their links.
        """
        visible = np.tri(rows.filled.shape[1], dtype=bool) & rows.filled[:, None]
        if links is not None:
            visible[:, :, : -links.shape[1]] = rows.filled[:, None, : -links.shape[1]]
            visible[:, -links.shape[1] :, -links.shape[1] :] = links
        return cls(rows, _as_mask(visible, like), edges)

    def with_caches(self, caches: Sequence[Cache]) -> "Pattern":
        return replace(self, caches=caches)


def _as_mask(visible: Flags, like: Tensor) -> Tensor:
    return torch.from_numpy(np.where(visible, 0, -np.inf)[:, None]).to(like)


class EdgeReader(nn.Module):
    """One layer's way to add an edge to the key and the value of the neighbour it leads to."""

    def __init__(self, heads: int, head_width: int, edge_width: int) -> None:
        super().__init__()
        self.keys = nn.Parameter(0.02 * torch.randn(heads, head_width, edge_width))
        self.values = nn.Parameter(0.04 * torch.randn(heads, edge_width, head_width))

    def score(self, queries: Tensor, edges: Tensor) -> Tensor:
        """(batch, heads, nodes, head width) -> (batch, heads, nodes, nodes)"""
        return (_per_head(queries, self.keys).transpose(1, 2) @ edges.mT).transpose(1, 2)

    def gather(self, weights: Tensor, edges: Tensor) -> Tensor:
        """(batch, heads, nodes, nodes) -> (batch, heads, nodes, head width)"""
        return _per_head((weights.transpose(1, 2) @ edges).transpose(1, 2), self.values)


def run_layers(
    layers: Iterable[nn.Module],
    hidden: Tensor,
    rotation: Rotation,
    pattern: Pattern,
    readers: Iterable[nn.Module] = (),
) -> Tensor:
    for layer, reader, cache in zip_longest(layers, readers, pattern.caches):
        hidden = layer(
            hidden, position_embeddings=rotation, pattern=pattern, reader=reader, memory=cache
        )
    return hidden


def graph_attention(
    _module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _mask: Tensor | None,
    *,
    scaling: float,
    pattern: Pattern,
    reader: EdgeReader | None = None,
    memory: Cache | None = None,  # transformers keeps the word "cache" for its own
    **_: object,
) -> tuple[Tensor, None]:
    rows, edges = pattern.rows, pattern.edges
    if not rows.is_single:
        flat = (states[0].transpose(0, 1) for states in (query, key, value))
        query, key, value = (rows.pad(states).transpose(1, 2) for states in flat)
    mask = pattern.mask
    if memory is not None:
        key, value, mask = memory.extend(key, value, pattern)
    if edges is None or reader is None:
        read = scaled_dot_product_attention(query, key, value, mask, scale=scaling, enable_gqa=True)
    else:
        query, nodes = query * scaling, slice(-edges.shape[1], None)
        scores = _per_group(query, key.mT) + mask
        scores[:, :, nodes, nodes].add_(reader.score(query[:, :, nodes], edges))
        weights = scores.softmax(dim=-1)
        read = _per_group(weights, value)
        read[:, :, nodes].add_(reader.gather(weights[:, :, nodes, nodes], edges))
    read = read.transpose(1, 2)
    return read if rows.is_single else rows.unpad(read)[None], None


def _per_group(per_head: Tensor, shared: Tensor) -> Tensor:
    """Multiply by keys or values that several heads share, without copying them for each."""
    batch, heads, count, width = per_head.shape
    stacked = per_head.reshape(batch * shared.shape[1], -1, width)
    return stacked.bmm(shared.flatten(0, 1)).view(batch, heads, count, -1)


def _per_head(states: Tensor, matrices: Tensor) -> Tensor:
    """Multiply by each head's own matrix, without copying it for each sentence."""
    batch, heads, count, width = states.shape
    product = states.transpose(0, 1).reshape(heads, -1, width).bmm(matrices)
    return product.view(heads, batch, count, -1).transpose(0, 1)


AttentionInterface.register(ATTENTION_NAME, graph_attention)
