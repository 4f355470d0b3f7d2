"""Put a trained reasoner on its device, make it quick, and keep it answering."""

import logging
import threading
from collections.abc import Callable
from typing import Any, TypeVar

import torch
from peft.tuners.lora import LoraLayer
from torch import nn
from torch.backends import mkldnn
from transformers.models.llama.modeling_llama import LlamaDecoderLayer

from capruner_core.network.reasoner import Reasoner
from capruner_core.runtimes.cuda_graphs import Replayed
from capruner_core.runtimes.devices import NoGpuError, choose_device, fastest_dtype
from capruner_core.runtimes.packing import PackedLayer, PackedLinear
from capruner_core.support.memory import discard_pages

GRAPHS_PER_PASS = 16

Result = TypeVar("Result")


class Served:
    """The reasoner is changed in place, and can no longer be trained or saved."""

    def __init__(self, reasoner: Reasoner, device: str, dtype: torch.dtype | None) -> None:
        self._reasoner, self._lock = reasoner, threading.Lock()
        try:
            self._move_to(choose_device(device), dtype)
        except (NoGpuError, torch.OutOfMemoryError) as error:
            self._fall_back_to_cpu(error)

    def run(self, work: Callable[[], Result]) -> Result:
        """Use the reasoner, one thread at a time. Work that the GPU has no room for runs again."""
        with self._lock, torch.inference_mode():
            try:
                return work()
            except torch.OutOfMemoryError as error:  # other nodes share the GPU
                self._fall_back_to_cpu(error)
                return work()

    def _fall_back_to_cpu(self, error: Exception) -> None:
        logging.getLogger(__name__).warning("answering on the CPU: %s", error)
        self._move_to(torch.device("cpu"))
        torch.cuda.empty_cache()

    def _move_to(self, device: torch.device, dtype: torch.dtype | None = None) -> None:
        self.device, reasoner, dtype = device, self._reasoner, dtype or fastest_dtype(device)
        packs = device.type == "cpu" and dtype == torch.bfloat16 and mkldnn.is_available()
        for name in _names_of(LlamaDecoderLayer, reasoner):  # one at a time, for a low peak memory
            layer = reasoner.get_submodule(name)
            reasoner.set_submodule(name, _pack(layer) if packs else _merge(layer).to(device, dtype))
        reasoner.cast(device, dtype)
        for name in _names_of(nn.Linear, reasoner.graph) if packs else ():
            linear: Any = reasoner.graph.get_submodule(name)
            reasoner.graph.set_submodule(name, PackedLinear(linear))
        reasoner.requires_grad_(requires_grad=False)
        for stack in (reasoner, reasoner.text):
            vars(stack).pop("run_layers", None)
            if device.type == "cuda":
                stack.run_layers = Replayed(stack.run_layers)  # type: ignore[method-assign]


def _names_of(kind: type, network: nn.Module) -> list[str]:
    return [name for name, module in network.named_modules() if isinstance(module, kind)]


def _merge(layer: Any) -> Any:
    """Add a layer's adapters into its weights."""
    for name in _names_of(LoraLayer, layer):
        adapted = layer.get_submodule(name).float()
        adapted.merge()
        layer.set_submodule(name, adapted.get_base_layer())
    return layer


def _pack(layer: Any) -> PackedLayer:
    originals = [weight.data for weight in layer.parameters() if weight.is_cpu]
    packed = PackedLayer(_merge(layer))
    layer.to("meta")  # the whole Llama may still refer to it
    for weight in originals:  # mapped from the checkpoint, which the embeddings keep open
        discard_pages(weight.data_ptr(), weight.nbytes)
    return packed
