"""The pruned graph as a Llama's attention pattern.

A batch is one flat run of tokens, all words and then all nodes, so that the Llama's projections
and MLPs never work on padding. Only attention needs a row for each sentence.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AttentionInterface

ATTENTION_NAME = "capruner_graph"


class Rows:
    """Lays runs of different lengths out as padded rows, and back.

    Sizes are rounded up to a few buckets, since each new shape costs a kernel's compilation.
    """

    def __init__(self, lengths: Sequence[int], device: torch.device) -> None:
        width = _round_up(max(lengths), 4)
        self._is_single = len(lengths) == 1
        self.used = sum(lengths)
        self.total = width if self._is_single else _round_up(self.used, 32)
        self.starts = np.cumsum(lengths) - lengths
        columns = np.arange(width)
        filled = columns < np.array(lengths)[:, None]
        sources = ((self.starts[:, None] + columns) * filled).ravel()
        places = np.resize(np.flatnonzero(filled), self.total)
        causal_mask = np.where(columns[:, None] < columns, -np.inf, 0).astype(np.float32)
        self.filled, self._sources, self._places, self.causal_mask = (
            torch.from_numpy(array).to(device) for array in (filled, sources, places, causal_mask)
        )

    def pad(self, flat: Tensor) -> Tensor:
        """(total, ...) -> (rows, width, ...)"""
        if self._is_single:
            return flat[None]
        return flat.index_select(0, self._sources).unflatten(0, self.filled.shape)

    def unpad(self, padded: Tensor) -> Tensor:
        return padded[0] if self._is_single else padded.flatten(0, 1).index_select(0, self._places)


def _round_up(count: int, multiple: int) -> int:
    return -(-count // multiple) * multiple


@dataclass(frozen=True)
class GraphPattern:
    nodes: Rows
    mask: Tensor  # (batch, 1, nodes, words + nodes), added to the scores
    edges: Tensor  # (batch, nodes, nodes, edge width), zero where nothing is kept


class EdgeReader(nn.Module):
    """One layer's way to add an edge to the key and the value of the neighbour it leads to."""

    def __init__(self, heads: int, head_width: int, edge_width: int) -> None:
        super().__init__()
        self.keys = nn.Parameter(0.02 * torch.randn(heads, head_width, edge_width))
        self.values = nn.Parameter(0.04 * torch.randn(heads, edge_width, head_width))

    def score(self, queries: Tensor, edges: Tensor) -> Tensor:
        """(batch, heads, nodes, head width) -> (batch, heads, nodes, nodes)"""
        probes = torch.einsum("bhnd,hde->bnhe", queries, self.keys)
        return (probes @ edges.mT).transpose(1, 2)

    def gather(self, weights: Tensor, edges: Tensor) -> Tensor:
        """(batch, heads, nodes, nodes) -> (batch, heads, nodes, head width)"""
        return torch.einsum("bnhe,hed->bhnd", weights.transpose(1, 2) @ edges, self.values)


def graph_attention(
    _module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _mask: Tensor | None,
    *,
    scaling: float,
    words: Rows,
    pattern: GraphPattern | None = None,
    reader: EdgeReader | None = None,
    **_: object,
) -> tuple[Tensor, None]:
    """Words attend to earlier words. Nodes attend to all words and to their kept neighbours."""
    flat = [states[0].transpose(0, 1) for states in (query * scaling, key, value)]
    word_parts, node_parts = zip(*(s.tensor_split([words.total]) for s in flat), strict=True)
    q, k, v = (words.pad(part).transpose(1, 2) for part in word_parts)
    weights = (_per_group(q, k.mT) + words.causal_mask.to(q.dtype)).softmax(dim=-1)
    word_output = words.unpad(_per_group(weights, v).transpose(1, 2))
    if pattern is None or reader is None:
        return word_output[None], None

    q, node_k, node_v = (pattern.nodes.pad(part).transpose(1, 2) for part in node_parts)
    k, v, count = torch.cat([k, node_k], dim=2), torch.cat([v, node_v], dim=2), q.shape[2]
    scores = _per_group(q, k.mT) + pattern.mask
    scores[..., -count:] += reader.score(q, pattern.edges)
    weights = scores.softmax(dim=-1).to(v.dtype)
    read = _per_group(weights, v) + reader.gather(weights[..., -count:], pattern.edges)
    return torch.cat([word_output, pattern.nodes.unpad(read.transpose(1, 2))])[None], None


def _per_group(per_head: Tensor, shared: Tensor) -> Tensor:
    """Multiply by keys or values that several heads share, without copying them for each."""
    stacked = per_head.reshape(*shared.shape[:2], -1, per_head.shape[3])
    return (stacked @ shared).view(*per_head.shape[:3], -1)


AttentionInterface.register(ATTENTION_NAME, graph_attention)
