"""A Llama layer for CPUs with bfloat16. It computes the same function in fewer, cheaper steps."""

from collections.abc import Callable
from functools import cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.linalg import vector_norm
from transformers.models.llama.modeling_llama import LlamaDecoderLayer, LlamaRMSNorm

from capruner_core.network.attention import Rotation, graph_attention

TYPICAL_TOKENS = 32


@cache
def can_pack() -> bool:
    """OneDNN's operators are private to torch, so they are tried before they are trusted."""
    linear = nn.Linear(32, 32, dtype=torch.bfloat16, device="meta").to_empty(device="cpu")
    states = torch.linspace(-1, 1, 32, dtype=torch.bfloat16)[None]
    try:
        with torch.no_grad():
            linear.weight.copy_(torch.eye(32).flip(0))
            linear.bias.zero_()
            return torch.equal(_packed(linear)(states), states.flip(1))
    except (AttributeError, RuntimeError, TypeError):
        return False


class PackedLayer(nn.Module):
    """Four matrix products, and few calls around them."""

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


class PackedLinear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.forward = _packed(linear)


def _packed(*linears: nn.Linear, after: LlamaRMSNorm | None = None) -> Callable[[Tensor], Tensor]:
    """Join projections of one input, in oneDNN's layout. Plain torch rearranges in every call."""
    operators = torch.ops.mkldnn
    weight = torch.cat([linear.weight.detach().cpu() for linear in linears])
    biases = [
        linear.bias.detach().cpu().bfloat16() for linear in linears if linear.bias is not None
    ]
    bias = torch.cat(biases) if biases else None
    epsilon = None
    if after is not None:  # RMSNorm is a division by the length, and then a gain for each column
        width = weight.shape[1]
        epsilon = torch.tensor(width * after.variance_epsilon).sqrt()
        weight = weight * (after.weight.detach().cpu().float() * width**0.5)
    packed = operators._reorder_linear_weight(weight.bfloat16(), TYPICAL_TOKENS)  # noqa: SLF001
    multiply = operators._linear_pointwise.default  # noqa: SLF001

    def project(states: Tensor) -> Tensor:
        if epsilon is not None:
            lengths = vector_norm(states, dim=-1, keepdim=True, dtype=torch.float32).hypot_(epsilon)
            states = torch.div(states, lengths, out=torch.empty_like(states))
        return multiply(states, packed, bias, "none", [], "")

    return project
