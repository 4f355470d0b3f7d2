"""Put a trained reasoner on its device, make it quick, and keep it answering."""

import logging
import threading
from collections.abc import Callable
from typing import TypeVar

import torch
from peft.tuners.lora import LoraLayer
from torch import nn
from transformers.models.llama.modeling_llama import LlamaDecoderLayer

from capruner_core.cuda_graphs import Replayed
from capruner_core.devices import NoGpuError, choose_device, fastest_dtype
from capruner_core.packing import PackedLayer
from capruner_core.reasoner import Reasoner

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
        for layers in [part for part in reasoner.modules() if isinstance(part, nn.ModuleList)]:
            for number, layer in enumerate(layers):  # one at a time, to keep the peak memory low
                if isinstance(layer, LlamaDecoderLayer):
                    layers[number] = _quickened(layer, device, dtype)
        reasoner.cast(device, dtype)
        reasoner.requires_grad_(requires_grad=False)
        for stack in (reasoner, reasoner.text):
            vars(stack).pop("run_layers", None)
            if device.type == "cuda":
                stack.run_layers = Replayed(stack.run_layers)  # type: ignore[method-assign]


def _quickened(layer: LlamaDecoderLayer, device: torch.device, dtype: torch.dtype) -> nn.Module:
    for name, module in list(layer.named_modules()):
        if isinstance(module, LoraLayer):
            layer.get_submodule(name).float()
            module.merge()
            layer.set_submodule(name, module.get_base_layer())
    if device.type != "cpu" or dtype != torch.bfloat16 or not torch.backends.mkldnn.is_available():
        return layer.to(device, dtype)
    packed = PackedLayer(layer)
    layer.to("meta")  # the whole Llama may still refer to it
    return packed
