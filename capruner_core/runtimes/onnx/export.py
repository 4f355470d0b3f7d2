"""Export the network's parts from torch, with their weights left out."""

import json
import logging
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnxscript import ir, optimizer
from torch import Tensor, nn

from capruner_core.grounding.config import ModelConfig
from capruner_core.runtimes.onnx.examples import Example, examples
from capruner_core.runtimes.onnx.graphs import INDEX_FILE, shape_of
from capruner_core.runtimes.onnx.operators import OPSET
from capruner_core.support.cache import Arrays, cached
from capruner_core.support.files import write_atomically

_CORE = Path(__file__).parents[2]


def export_graphs(config: ModelConfig, folder: Path) -> None:
    """It takes a minute, which each model of one shape need not spend again."""
    sources = sorted([*_CORE.glob("network/*.py"), *_CORE.glob("runtimes/onnx/*.py")])
    # colcon's --symlink-install leaves links to files that have since gone.
    key = shape_of(config), torch.__version__, [p.read_bytes() for p in sources if p.exists()]
    files = cached(key, lambda: _export(config))
    for name in sorted(files, key=INDEX_FILE.__eq__):  # the index comes last, and vouches for all
        write_atomically(folder / name, files[name].tobytes())


def _export(config: ModelConfig) -> Arrays:
    files, weights = {}, {}
    for part, example in examples(config).items():
        model, weights[part] = _graph(example)
        files[f"{part}.onnx"] = model.SerializeToString()
    index = {"shape": shape_of(config), "weights": weights}
    files[INDEX_FILE] = (json.dumps(index) + "\n").encode()
    return {name: np.frombuffer(content, np.uint8) for name, content in files.items()}


class _Part(nn.Module):
    def __init__(self, function: Callable[..., Any], network: nn.Module) -> None:
        super().__init__()
        self.network, self._function = network, function

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self._function(self.network, *inputs))


def _graph(example: Example) -> tuple[onnx.ModelProto, dict[str, list[int]]]:
    """Return a part's graph, and the shapes of the weights that it lacks."""
    part = _Part(example.function, example.network).eval().requires_grad_(requires_grad=False)
    varying = tuple(dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in example.varying)
    with _quietly():
        program = torch.onnx.export(
            part,
            example.inputs,
            dynamo=True,
            dynamic_shapes=(varying,),
            opset_version=OPSET,
            optimize=False,
            verbose=False,
        )
        assert program is not None  # noqa: S101
        graph, names = program.model.graph, dict(part.named_parameters(remove_duplicate=False))
        weights: list[Any] = [graph.initializers.pop(n) for n in names if n in graph.initializers]
        for weight in weights:  # as inputs, the optimiser cannot fold their values into the graph
            weight.const_value = None
            graph.inputs.append(weight)
        optimizer.optimize(program.model)
    del graph.inputs[len(example.inputs) :]
    for weight in weights:
        if weight.uses():
            weight.name = weight.name.removeprefix("network.")
            size = weight.dtype.itemsize * np.prod(weight.shape.numpy(), dtype=int)
            weight.const_value = ir.ExternalTensor(
                "weights", 0, int(size), weight.dtype, shape=weight.shape, name=weight.name
            )
            graph.register_initializer(weight)
    ir.passes.common.ClearMetadataAndDocStringPass()(program.model)  # it holds local paths
    shapes = {weight.name: list(weight.shape.numpy()) for weight in weights if weight.uses()}
    return ir.to_proto(program.model), shapes


@contextmanager
def _quietly() -> Iterator[None]:
    """The exporter warns of its own internals, and of every optional package."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(logging.NOTSET)
