"""Run the network's parts in torch."""

import copy
import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn

from capruner_core.models.pretrained import Pretrained
from capruner_core.network.answerer import Answerer
from capruner_core.network.attention import ONE_ROW, Cache, Pattern, as_tensor, run_layers
from capruner_core.network.graph_encoder import EDGE_CODE_WIDTH
from capruner_core.network.model import Model
from capruner_core.network.parser import Parser
from capruner_core.network.parts import PARTS
from capruner_core.network.pretrained import load_word_encoder
from capruner_core.network.reasoner import Reasoner
from capruner_core.network.weights import load_weights
from capruner_core.runtimes.engine import Array, Attention, Memory, Network, Stack
from capruner_core.runtimes.torch.cuda_graphs import Recorder, Replayed
from capruner_core.support.arrays import Floats

SomeReasoner = TypeVar("SomeReasoner", bound=Reasoner)


class TorchEngine:
    """It serves a copy, so the model that it is given can still be trained and saved.

    The Llama goes to the device. The small networks stay on the CPU, in float32.
    """

    def __init__(
        self, model: Model, parser_file: Path | None, device: torch.device, dtype: torch.dtype
    ) -> None:
        self.device, self._config, self._questions_file = (
            str(device),
            model.config,
            model.questions_file,
        )
        self._on_device = torch.empty(0, device=device, dtype=dtype)
        self._reasoner = self._served(_light_copy(model.reasoner))
        self._networks: dict[Network, Any] = {
            "reasoner": self._reasoner,
            "pruners": copy.deepcopy(model.pruners).eval(),
        }
        if parser_file is not None:
            self._networks["parser"] = Parser(self._reasoner.text.embedding.embedding_dim).eval()
            load_weights(self._networks["parser"], self._reasoner.base, parser_file)
        self._replayed: dict[Stack, Replayed] = {}
        self._loading = threading.Lock()

    @torch.inference_mode()
    def record_graphs(self) -> None:
        """From now on, replay the layers that a query goes through."""
        recorder = Recorder(self._on_device.device)
        stacks: list[Stack] = ["frozen", "reasoner"]
        self._replayed = {
            stack: Replayed(
                partial(self._run_stack, stack), partial(self._some_inputs, stack), recorder
            )
            for stack in stacks
        }

    @torch.inference_mode()
    def run(self, network: Network, part: str, *inputs: Array) -> Sequence[Array]:
        like = self._on_device if network in {"reasoner", "answerer"} else torch.empty(0)
        outputs = PARTS[part](self._network(network), *(as_tensor(x, like) for x in inputs))
        return list(map(_as_array, outputs))

    @torch.inference_mode()
    def run_layers(
        self, stack: Stack, hidden: Floats, attention: Attention, memory: Memory | None = None
    ) -> tuple[Floats, Memory]:
        on_device = partial(as_tensor, like=self._on_device)
        inputs = [on_device(array) for array in (hidden, *attention) if array is not None]
        if memory is None:
            run = self._replayed.get(stack) or partial(self._run_stack, stack)
            return _as_array(run(*inputs)), ()
        layers, _ = self._stack(stack)
        caches = [Cache(*map(on_device, seen)) for seen in memory or [()] * len(layers)]
        output = self._run_stack(stack, *inputs, caches=caches)
        return _as_array(output), [list(map(_as_array, cache.seen)) for cache in caches]

    def _run_stack(self, stack: Stack, *inputs: Tensor, caches: Sequence[Cache] = ()) -> Tensor:
        (layers, readers), (hidden, cos, sin, mask, *edges) = self._stack(stack), inputs
        pattern = Pattern(ONE_ROW, mask, edges[0] if edges else None, caches)
        return run_layers(layers, hidden, (cos, sin), pattern, readers)

    def _stack(self, stack: Stack) -> tuple[nn.ModuleList, nn.ModuleList]:
        """Return its layers, and their readers of edges."""
        if stack == "frozen":
            return self._reasoner.text.layers, nn.ModuleList()
        if stack == "upper":
            return self._network("answerer").upper_layers, nn.ModuleList()
        return self._network(stack).layers, self._network(stack).readers

    def _some_inputs(self, stack: Stack, length: int) -> list[Tensor]:
        text, like = self._reasoner.text, self._on_device
        places = torch.arange(length, device=like.device)
        inputs = [text.embedding(places[None]), *text.rotation(places)]
        inputs.append(like.new_zeros(1, 1, length, length))
        if len(self._stack(stack)[1]):
            inputs.append(like.new_ones(1, length, length, EDGE_CODE_WIDTH))
        return inputs

    def _network(self, name: Network) -> Any:
        if name not in self._networks:
            with self._loading, torch.inference_mode(mode=False):
                if name not in self._networks:
                    self._networks[name] = self._load(name)
        return self._networks[name]

    def _load(self, name: Network) -> nn.Module:
        config = self._config
        if name == "word_encoder":
            return load_word_encoder(Pretrained(config.word_encoder, config.word_encoder_revision))
        assert self._questions_file is not None  # noqa: S101
        answerer = Answerer(config)
        load_weights(answerer, answerer.base, self._questions_file)
        answerer.text = self._reasoner.text
        return self._served(answerer)

    def _served(self, network: SomeReasoner) -> SomeReasoner:
        """Add the adapters into the weights, and move it to the device."""
        for name, module in list(network.named_modules()):
            if isinstance(module, LoraLayer):
                base: Any = module.get_base_layer().float()
                base.weight.data = base.weight.data.clone()  # merging writes in place
                module.merge()
                network.set_submodule(name, base)
        network.cast(self._on_device.device, self._on_device.dtype)
        return network.eval().requires_grad_(requires_grad=False)


def _light_copy(network: Reasoner) -> Reasoner:
    """Copy the modules, but share the weights' memory until a weight is replaced."""
    shared: dict[int, object] = {
        id(weight): nn.Parameter(weight.detach(), requires_grad=False)
        for weight in network.parameters()
    }
    return copy.deepcopy(network, shared | {id(network.text.speller): network.text.speller})


def _as_array(tensor: Tensor) -> Array:
    return (tensor.cpu().float() if tensor.is_floating_point() else tensor.cpu()).numpy()
