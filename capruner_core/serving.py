"""Make a trained reasoner quick. It computes the same function, in fewer and cheaper steps."""

from collections.abc import Callable
from typing import Any

import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from transformers.models.llama.modeling_llama import LlamaDecoderLayer, LlamaRMSNorm

from capruner_core.attention import Rotation, graph_attention
from capruner_core.cuda_graphs import Replayed
from capruner_core.reasoner import Reasoner

TYPICAL_TOKENS = 32


def prepare_for_serving(reasoner: Reasoner, device: torch.device, dtype: torch.dtype) -> None:
    """Change the reasoner in place. It can no longer be trained or saved."""
    packs = (
        device.type == "cpu" and dtype == torch.bfloat16 and torch.backends.mkldnn.is_available()
    )
    for layers in (reasoner.text.layers, reasoner.layers):
        for number, layer in enumerate(layers):  # one at a time, to keep the peak memory low
            if isinstance(layer, LlamaDecoderLayer):
                _merge_adapters(layer)
                layers[number] = _PackedLayer(layer) if packs else layer.to(device, dtype)
                if packs:
                    layer.to("meta")  # the whole Llama may still refer to it
    reasoner.cast(device, dtype)
    reasoner.requires_grad_(requires_grad=False)
    for stack in (reasoner, reasoner.text):
        vars(stack).pop("run_layers", None)
        if device.type == "cuda":
            stack.run_layers = Replayed(stack.run_layers)  # type: ignore[method-assign]


def _merge_adapters(layer: nn.Module) -> None:
    for name, module in list(layer.named_modules()):
        if isinstance(module, LoraLayer):
            layer.get_submodule(name).float()
            module.merge()
            layer.set_submodule(name, module.get_base_layer())


class _PackedLayer(nn.Module):
    """A Llama layer for CPUs with bfloat16: four matrix products, and few calls around them."""

    def __init__(self, layer: LlamaDecoderLayer) -> None:
        super().__init__()
        attention, mlp = layer.self_attn, layer.mlp
        norms = (layer.input_layernorm, layer.post_attention_layernorm)
        self._steps = (
            _packed(attention.q_proj, attention.k_proj, attention.v_proj, after=norms[0]),
            _packed(attention.o_proj),
            _packed(mlp.gate_proj, mlp.up_proj, after=norms[1]),
            _packed(mlp.down_proj),
            mlp.act_fn.forward,
        )
        heads = attention.config.num_attention_heads
        self._heads = heads, heads // attention.num_key_value_groups
        self._scaling, self._head_width = attention.scaling, attention.head_dim
        self._signs = torch.tensor([-1, 1], dtype=torch.bfloat16).repeat_interleave(
            attention.head_dim // 2
        )

    def forward(self, hidden: Tensor, position_embeddings: Rotation, **pattern: Any) -> Tensor:
        project, merge, widen, narrow, activate = self._steps
        (cos, sin), (heads, shared), width = position_embeddings, self._heads, self._head_width
        states = project(hidden).view(*hidden.shape[:2], -1, width).transpose(1, 2)
        both, value = states.split_with_sizes([heads + shared, shared], dim=1)
        both = (both * cos).addcmul_(both.roll(width // 2, dims=-1), sin * self._signs)
        query, key = both.split_with_sizes([heads, shared], dim=1)
        read, _ = graph_attention(self, query, key, value, None, scaling=self._scaling, **pattern)
        hidden = merge(read.flatten(2)).add_(hidden)
        gate, up = widen(hidden).chunk(2, dim=-1)
        return narrow(activate(gate).mul_(up)).add_(hidden)


def _packed(*linears: nn.Linear, after: LlamaRMSNorm | None = None) -> Callable[[Tensor], Tensor]:
    """Join projections of one input, in oneDNN's layout. Plain torch rearranges in every call."""
    operators = torch.ops.mkldnn
    weight = torch.cat([linear.weight.detach().cpu() for linear in linears])
    biases = [
        linear.bias.detach().cpu().bfloat16() for linear in linears if linear.bias is not None
    ]
    bias = torch.cat(biases) if biases else None
    epsilon = None
    if after is not None:
        epsilon = after.variance_epsilon
        weight *= after.weight.detach().cpu()
    packed = operators._reorder_linear_weight(weight.bfloat16(), TYPICAL_TOKENS)  # noqa: SLF001
    multiply = operators._linear_pointwise.default  # noqa: SLF001

    def project(states: Tensor) -> Tensor:
        if epsilon is not None:
            states = torch.rms_norm(states, states.shape[-1:], None, epsilon)
        return multiply(states, packed, bias, "none", [], "")

    return project
