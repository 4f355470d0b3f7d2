"""Put a trained reasoner on its device, make it quick, and keep it answering."""

import copy
import logging
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import torch
from peft.tuners.lora import LoraLayer
from torch import nn
from transformers.models.llama.modeling_llama import LlamaDecoderLayer

from capruner_core.network.reasoner import Reasoner
from capruner_core.runtimes.cuda_graphs import Replayed
from capruner_core.runtimes.devices import NoGpuError, choose_device, fastest_dtype
from capruner_core.runtimes.packing import PackedLayer, PackedLinear, can_pack
from capruner_core.support.memory import discard_pages

Network = TypeVar("Network", bound=Reasoner)
Result = TypeVar("Result")


class Served(Generic[Network]):
    """A copy of a network, with its adapters merged."""

    def __init__(self, network: Network, device: str, dtype: torch.dtype | None) -> None:
        self.network, self._lock = _light_copy(network).eval(), threading.Lock()
        try:
            self._move_to(choose_device(device), dtype)
        except (NoGpuError, torch.OutOfMemoryError) as error:
            self._fall_back_to_cpu(error)

    def run(self, work: Callable[[Network], Result]) -> Result:
        """Use the reasoner, one thread at a time. Work that the GPU has no room for runs again."""
        with self._lock, torch.inference_mode():
            try:
                return work(self.network)
            except torch.OutOfMemoryError as error:  # other nodes share the GPU
                self._fall_back_to_cpu(error)
                return work(self.network)

    def _fall_back_to_cpu(self, error: Exception) -> None:
        logging.getLogger(__name__).warning("answering on the CPU: %s", error)
        self._move_to(torch.device("cpu"))
        torch.cuda.empty_cache()

    def _move_to(self, device: torch.device, dtype: torch.dtype | None = None) -> None:
        self.device, reasoner, dtype = device, self.network, dtype or fastest_dtype(device)
        packs = device.type == "cpu" and dtype == torch.bfloat16 and can_pack()
        for name in _names_of(LlamaDecoderLayer, reasoner):  # one at a time, for a low peak memory
            layer = reasoner.get_submodule(name)
            reasoner.set_submodule(
                name, PackedLayer(_merge(layer)) if packs else _merge(layer).to(device, dtype)
            )
        reasoner.cast(device, dtype)
        for name in _names_of(nn.Linear, reasoner.graph) if packs else ():
            linear: Any = reasoner.graph.get_submodule(name)
            reasoner.graph.set_submodule(name, PackedLinear(linear))
        reasoner.requires_grad_(requires_grad=False)
        for stack in (reasoner, reasoner.text):
            vars(stack).pop("run_layers", None)
            if device.type == "cuda":
                stack.run_layers = Replayed(stack.run_layers)  # type: ignore[method-assign]


def release(original: Reasoner, served: Served[Any]) -> None:
    """Give back the memory of an original's layers. It must not be used again."""
    shared = {weight.data_ptr() for weight in served.network.parameters()}
    for name in _names_of(LlamaDecoderLayer, original):
        for weight in original.get_submodule(name).parameters():
            if weight.is_cpu and weight.data_ptr() not in shared:
                # It is mapped from the checkpoint, which the embeddings keep open.
                discard_pages(weight.data_ptr(), weight.nbytes)


def _light_copy(network: Network) -> Network:
    """Copy the modules, but share the weights' memory until a weight is replaced."""
    shared: dict[int, object] = {
        id(weight): nn.Parameter(weight.detach(), requires_grad=False)
        for weight in network.parameters()
    }
    return copy.deepcopy(network, shared | {id(network.text.tokenizer): network.text.tokenizer})


def _names_of(kind: type, network: nn.Module) -> list[str]:
    return [name for name, module in network.named_modules() if isinstance(module, kind)]


def _merge(layer: Any) -> Any:
    """Add a layer's adapters into its weights."""
    for name in _names_of(LoraLayer, layer):
        adapted = layer.get_submodule(name).float()
        base = adapted.get_base_layer()
        base.weight.data = base.weight.data.clone()  # merging writes in place
        adapted.merge()
        layer.set_submodule(name, base)
    return layer
