"""The pruned graph as a Llama's attention pattern."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

from capruner_core.layout.rows import Rows

ATTENTION_NAME = "capruner_graph"

Rotation = tuple[Tensor, Tensor]  # RoPE's cosines and sines


def as_tensor(array: NDArray[Any], like: Tensor) -> Tensor:
    """Return it on the other's device and, unless it holds indices or flags, in its precision."""
    tensor = torch.from_numpy(array)
    return tensor.to(like) if tensor.is_floating_point() else tensor.to(like.device)


class Padding:
    """Takes a flat run of tokens to padded rows, and back. With no `rows`, it is a single row."""

    def __init__(self, rows: Rows | None = None, device: torch.device | None = None) -> None:
        self.is_single = rows is None or rows.is_single
        if rows is not None and not rows.is_single:
            self._sources = torch.from_numpy(rows.sources).to(device)
            self._places = torch.from_numpy(rows.places).to(device)

    def pad(self, flat: Tensor) -> Tensor:
        """(total, ...) -> (rows, width, ...)"""
        if self.is_single:
            return flat[None]
        return flat.index_select(0, self._sources.flatten()).unflatten(0, self._sources.shape)

    def unpad(self, padded: Tensor) -> Tensor:
        return padded[0] if self.is_single else padded.flatten(0, 1).index_select(0, self._places)


ONE_ROW = Padding()


class Cache:
    """One layer's keys and values, kept for the tokens that are still to come."""

    def __init__(self, *seen: Tensor) -> None:
        self.seen = seen

    def extend(self, *new: Tensor) -> tuple[Tensor, ...]:
        if self.seen:
            new = tuple(torch.cat(both, dim=2) for both in zip(self.seen, new, strict=True))
        self.seen = new
        return new


@dataclass(frozen=True)
class Pattern:
    """Who attends to whom. In each row the nodes come last."""

    padding: Padding
    mask: Tensor  # (batch, 1, width, width and what is cached), added to the scores
    edges: Tensor | None = None  # (batch, nodes, nodes, edge width), zero where nothing is kept
    caches: Sequence[Cache] = ()  # one for each layer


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
    padding, mask, edges = pattern.padding, pattern.mask, pattern.edges
    if not padding.is_single:
        flat = (states[0].transpose(0, 1) for states in (query, key, value))
        query, key, value = (padding.pad(states).transpose(1, 2) for states in flat)
    if memory is not None:
        key, value = memory.extend(key, value)
    if edges is not None and reader is not None:
        query, count = query * scaling, edges.shape[1]
        words, keys = query.shape[2] - count, key.shape[2] - count  # before the nodes
        along_edges = pad(reader.score(query[:, :, words:], edges), (keys, 0, words, 0))
        weights = (_per_group(query, key.mT) + mask + along_edges).softmax(dim=-1)
        from_edges = reader.gather(weights[:, :, words:, keys:], edges)
        read = _per_group(weights, value) + pad(from_edges, (0, 0, words, 0))
    elif padding.is_single:  # so few tokens are quicker this way, and it exports well
        read = _per_group((_per_group(query * scaling, key.mT) + mask).softmax(dim=-1), value)
    else:
        read = scaled_dot_product_attention(query, key, value, mask, scale=scaling, enable_gqa=True)
    read = read.transpose(1, 2)
    return read if padding.is_single else padding.unpad(read)[None], None


def _per_group(per_head: Tensor, shared: Tensor) -> Tensor:
    """Multiply by keys or values that several heads share, without copying them for each."""
    batch, heads, count, width = per_head.shape
    stacked = per_head.reshape(batch, shared.shape[1], -1, width)
    return (stacked @ shared).view(batch, heads, count, -1)


def _per_head(states: Tensor, matrices: Tensor) -> Tensor:
    """Multiply by each head's own matrix, without copying it for each sentence."""
    batch, heads, count, width = states.shape
    product = states.transpose(0, 1).reshape(heads, -1, width).bmm(matrices)
    return product.view(heads, batch, count, -1).transpose(0, 1)


AttentionInterface.register(ATTENTION_NAME, graph_attention)
