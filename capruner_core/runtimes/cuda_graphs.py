"""Replay the Llama's layers as CUDA graphs: one launch in place of hundreds."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from capruner_core.network.attention import Pattern, Rotation

MAX_GRAPHS = 48  # shapes are bucketed, so a few serve nearly every query

RunLayers = Callable[[Tensor, Rotation, Pattern], Tensor]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Recording:
    graph: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    output: Tensor


class Replayed:
    """Stands in for a run of layers. Each shape of a single query is recorded on first sight."""

    def __init__(self, run: RunLayers) -> None:
        self._run = run
        self._recordings: dict[tuple[torch.Size, ...], _Recording | None] = {}

    def __call__(self, hidden: Tensor, rotation: Rotation, pattern: Pattern) -> Tensor:
        if pattern.caches or not (hidden.is_cuda and pattern.rows.is_single):
            return self._run(hidden, rotation, pattern)
        inputs = [
            hidden,
            *rotation,
            pattern.mask,
            *([] if pattern.edges is None else [pattern.edges]),
        ]
        shapes = tuple(tensor.shape for tensor in inputs)
        if shapes not in self._recordings and len(self._recordings) < MAX_GRAPHS:
            self._recordings[shapes] = self._record(inputs, pattern)
        recording = self._recordings.get(shapes)
        if recording is None:
            return self._run(hidden, rotation, pattern)
        for recorded, given in zip(recording.inputs, inputs, strict=True):
            recorded.copy_(given)
        recording.graph.replay()
        return recording.output.clone()

    def _record(self, given: list[Tensor], pattern: Pattern) -> _Recording | None:
        """Return a recording, but only one that has given the same result as a plain run."""
        inputs = hidden, cos, sin, mask, *edges = [tensor.clone() for tensor in given]
        pattern = replace(pattern, mask=mask, edges=edges[0] if edges else None)
        graph = torch.cuda.CUDAGraph()
        try:
            with torch.cuda.device(hidden.device):
                expected = self._run(hidden, (cos, sin), pattern)
                with torch.cuda.graph(graph, capture_error_mode="thread_local"):
                    output = self._run(hidden, (cos, sin), pattern)
                graph.replay()
            torch.testing.assert_close(output, expected, rtol=0.02, atol=0.05)
        except (RuntimeError, AssertionError) as error:
            _log.warning("running without a CUDA graph: %s", error)
            return None
        return _Recording(graph, inputs, output)
