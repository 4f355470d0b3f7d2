"""Run the exported graphs. Each layer is its own session, so adapters share the frozen ones."""

import threading
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from capruner_core.runtimes.engine import Array, Attention, Memory, Network, Stack
from capruner_core.runtimes.onnx.filling import Filler
from capruner_core.runtimes.onnx.graphs import Graphs
from capruner_core.runtimes.onnx.session import Session
from capruner_core.support.arrays import Floats
from capruner_core.support.cache import Arrays


class OnnxEngine:
    """A session is made when it is first needed: most questions never reach the upper layers."""

    device = "cpu"

    def __init__(self, graphs: Graphs, filler: Filler, threads: int) -> None:
        self._graphs, self._filler, self._threads = graphs, filler, threads
        self._sessions: dict[object, list[Session]] = {}
        self._locks: dict[object, threading.Lock] = {}

    def run(self, network: Network, part: str, *inputs: Array) -> Sequence[Array]:
        return self._part(network, part)(*inputs)

    def run_layers(
        self, stack: Stack, hidden: Floats, attention: Attention, memory: Memory | None = None
    ) -> tuple[Floats, Memory]:
        if stack == "upper":  # the LM head takes thrice its size to load, so it goes before them
            self._part("answerer", "choose")
        layers, (*pattern, edges) = self._made(stack, lambda: self._filler.layers(stack)), attention
        if not layers:  # the exit may be the Llama's last layer
            return hidden, ()
        *_, edge_shape, (_, heads, _, width), _ = layers[0].inputs.values()
        if edges is None:  # an edge of zeros adds nothing
            edges = np.zeros((1, 1, 1, edge_shape[-1]), dtype=np.float32)
        nothing, extended = [np.zeros((1, heads, 0, width), dtype=np.float32)] * 2, []
        for layer, seen in zip(layers, memory or [nothing] * len(layers), strict=True):
            hidden, *now_seen = layer(hidden, *pattern, edges, *seen)
            extended.append(now_seen)
        return hidden, extended

    def _part(self, network: Network, part: str) -> Session:
        return self._made((network, part), lambda: [(part, self._filler.part(network, part))])[0]

    def _made(self, key: object, fill: Callable[[], Iterable[tuple[str, Arrays]]]) -> list[Session]:
        if key not in self._sessions:
            with self._locks.setdefault(key, threading.Lock()):
                if key not in self._sessions:
                    self._sessions[key] = [
                        Session(self._graphs.file(part), weights, self._threads)
                        for part, weights in fill()
                    ]
        return self._sessions[key]
