"""Make a trained reasoner quick. It computes the same function, in fewer and cheaper steps."""

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from transformers.models.llama.modeling_llama import LlamaDecoderLayer, LlamaMLP

from capruner_core.cuda_graphs import Replayed
from capruner_core.reasoner import Reasoner

TYPICAL_TOKENS = 32


def prepare_for_serving(reasoner: Reasoner, device: torch.device, dtype: torch.dtype) -> None:
    """Change the reasoner in place. It can no longer be trained or saved."""
    packs = (
        device.type == "cpu" and dtype == torch.bfloat16 and torch.backends.mkldnn.is_available()
    )
    for layer in (*reasoner.text.layers, *reasoner.layers):
        _merge_adapters(layer.float())  # one layer at a time, to keep the peak memory low
        layer.to(device, dtype)
        if packs and isinstance(layer.mlp, LlamaMLP):
            _pack(layer)
    reasoner.cast(device, dtype)
    reasoner.requires_grad_(requires_grad=False)
    for stack in (reasoner, reasoner.text):
        vars(stack).pop("run_layers", None)
        if device.type == "cuda":
            stack.run_layers = Replayed(stack.run_layers)  # type: ignore[method-assign]


def _merge_adapters(layer: nn.Module) -> None:
    for name, module in list(layer.named_modules()):
        if isinstance(module, LoraLayer):
            module.merge()
            layer.set_submodule(name, module.get_base_layer())


def _pack(layer: LlamaDecoderLayer) -> None:
    for name, module in list(layer.self_attn.named_children()):
        if isinstance(module, nn.Linear):
            layer.self_attn.set_submodule(name, _PackedLinear(module))
    layer.set_submodule("mlp", _PackedMlp(layer.mlp))
    for name in ("input_layernorm", "post_attention_layernorm"):
        layer.set_submodule(name, _LeanNorm(getattr(layer, name)))


class _PackedLinear(nn.Module):
    """Keeps its weight in oneDNN's layout. Plain torch rearranges it in every call."""

    def __init__(self, *linears: nn.Linear) -> None:
        super().__init__()
        weight = torch.cat([linear.weight.detach() for linear in linears])
        biases = [linear.bias.detach() for linear in linears if linear.bias is not None]
        self._packed = torch.ops.mkldnn._reorder_linear_weight(weight, TYPICAL_TOKENS)  # noqa: SLF001
        self._bias = torch.cat(biases) if biases else None
        self._multiply = torch.ops.mkldnn._linear_pointwise.default  # noqa: SLF001

    def forward(self, states: Tensor) -> Tensor:
        return self._multiply(states, self._packed, self._bias, "none", [], "")

    __call__ = forward  # nothing hooks into it, and the check for hooks is not free


class _PackedMlp(nn.Module):
    def __init__(self, mlp: LlamaMLP) -> None:
        super().__init__()
        self._gate_and_up = _PackedLinear(mlp.gate_proj, mlp.up_proj).forward
        self._down, self._activate = _PackedLinear(mlp.down_proj).forward, mlp.act_fn.forward

    def forward(self, states: Tensor) -> Tensor:
        gate, up = self._gate_and_up(states).chunk(2, dim=-1)
        return self._down(self._activate(gate).mul_(up))

    __call__ = forward


class _LeanNorm(nn.Module):
    """RMS normalisation in one call into torch, where transformers makes eight."""

    def __init__(self, norm: nn.Module) -> None:
        super().__init__()
        self._weight, self._epsilon = norm.weight.detach(), norm.variance_epsilon  # type: ignore[operator]

    def forward(self, states: Tensor) -> Tensor:
        return torch.rms_norm(states, self._weight.shape, self._weight, self._epsilon)  # type: ignore[arg-type]

    __call__ = forward
