"""Replay the Llama's layers as CUDA graphs: one launch in place of hundreds."""

import threading
from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import Tensor

# A graph has fixed shapes, so tokens are padded to one of these. Longer runs are launched plainly.
LENGTHS = (16, 32, 48, 64, 96, 128)

RunLayers = Callable[..., Tensor]  # takes the hidden states, and each part of an `Attention`


class Recorder:
    """Its graphs share one pool of memory, so only one may run at a time."""

    def __init__(self, device: torch.device) -> None:
        self.lock = threading.Lock()
        self._device, self._pool = device, torch.cuda.graph_pool_handle()

    def record(self, work: Callable[[], Tensor]) -> Callable[[], Tensor]:
        """Return what does the work again, on the same inputs and into the same output."""
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.device(self._device):
            stream = torch.cuda.Stream()
            stream.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(stream):
                work()  # a stream's first call sets libraries up, which cannot be recorded
            with torch.cuda.graph(graph, self._pool, stream, capture_error_mode="thread_local"):
                output = work()

        def replay() -> Tensor:
            with torch.cuda.device(self._device):
                graph.replay()
            return output

        return replay


class Replayed:
    """Stands in for a stack of layers. Every length is recorded at once, and none in a query."""

    def __init__(
        self, run: RunLayers, inputs_for: Callable[[int], Sequence[Tensor]], recorder: Recorder
    ) -> None:
        self._run, self._lock = run, recorder.lock
        self._recordings: dict[int, tuple[Sequence[Tensor], Callable[[], Tensor]]] = {}
        for length in reversed(LENGTHS):  # the smaller ones then fit in the pool as it is
            inputs = inputs_for(length)
            replay = recorder.record(partial(run, *inputs))
            torch.testing.assert_close(replay(), run(*inputs), rtol=0.05, atol=0.5)
            self._recordings[length] = inputs, replay

    def __call__(self, *given: Tensor) -> Tensor:
        count = given[0].shape[1]
        if count > LENGTHS[-1]:
            return self._run(*given)
        inputs, replay = self._recordings[min(length for length in LENGTHS if length >= count)]
        hidden, _, _, mask, *edges = inputs
        with self._lock:
            for blank in (hidden, *edges):
                blank.zero_()
            mask.fill_(torch.finfo(mask.dtype).min / 2)  # finite, or padding would turn to NaN
            for recorded, tensor in zip(inputs, given, strict=False):  # nodes must stay last
                recorded[tuple(slice(-size, None) for size in tensor.shape)] = tensor
            return replay()[:, -count:].cpu().clone()
