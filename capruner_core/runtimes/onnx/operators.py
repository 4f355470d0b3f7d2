"""Stand-ins for a few modules, which export as ONNX Runtime's own operators."""

import torch
from torch import Tensor, nn
from torch.onnx.ops import symbolic
from transformers.models.llama.modeling_llama import LlamaRMSNorm

from capruner_core.runtimes.onnx.int8 import LEVELS, hadamard

OPSET = 18


def in_8_bits(module: nn.Module) -> nn.Module:
    if isinstance(module, nn.Linear):
        return _Int8Linear(module)
    if isinstance(module, LlamaRMSNorm):
        return _RmsNorm(module)
    for name, child in module.named_children():
        setattr(module, name, in_8_bits(child))
    return module


class _Int8Linear(nn.Module):
    """Takes its input as `int8.quantise` took its weights."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        codes = torch.zeros(linear.weight.T.shape, dtype=torch.int8)
        self.codes = nn.Parameter(codes, requires_grad=False)
        self.scales, self.bias = nn.Parameter(torch.ones(linear.out_features)), linear.bias
        self._turn = torch.from_numpy(hadamard(linear.in_features))

    def forward(self, states: Tensor) -> Tensor:
        turned = (states.reshape(-1, len(self._turn)) @ self._turn).view(states.shape)
        steps = turned.abs().amax(dim=-1, keepdim=True) / LEVELS + 1e-12
        one, zero = torch.tensor(1.0), torch.tensor(LEVELS + 1, dtype=torch.uint8)
        levels = symbolic(
            "QuantizeLinear",
            [turned / steps, one, zero],
            dtype=zero.dtype,
            shape=turned.shape,
            version=OPSET,
        )
        product = symbolic(
            "com.microsoft::MatMulIntegerToFloat",
            [levels, self.codes, steps, self.scales, zero],
            dtype=torch.float32,
            shape=(*states.shape[:-1], len(self.scales)),
            version=1,
        )
        return product if self.bias is None else product + self.bias


class _RmsNorm(nn.Module):
    def __init__(self, norm: LlamaRMSNorm) -> None:
        super().__init__()
        self.weight, self._epsilon = norm.weight, norm.variance_epsilon

    def forward(self, states: Tensor) -> Tensor:
        return symbolic(
            "SimplifiedLayerNormalization",
            [states, self.weight],
            {"epsilon": self._epsilon},
            dtype=states.dtype,
            shape=states.shape,
            version=OPSET,
        )


class TwoWayLstm(nn.Module):
    """Torch's exporter would fix the length of a sentence at that of its example."""

    def __init__(self, lstm: nn.Module) -> None:
        super().__init__()
        self._width = lstm.get_parameter("weight_hh_l0").shape[1]
        for name, weight in lstm.named_parameters():
            self.register_parameter(name, weight)

    def forward(self, states: Tensor) -> tuple[Tensor]:
        biases = torch.cat([self._both_ways("bias_ih"), self._both_ways("bias_hh")], dim=1)
        output = symbolic(
            "LSTM",
            [states.transpose(0, 1), *map(self._both_ways, ("weight_ih", "weight_hh")), biases],
            {"hidden_size": self._width, "direction": "bidirectional"},
            dtype=states.dtype,
            shape=(states.shape[1], 2, states.shape[0], self._width),
            version=OPSET,
        )
        return (output.permute(2, 0, 1, 3).flatten(2),)

    def _both_ways(self, kind: str) -> Tensor:
        both = torch.stack([self.get_parameter(f"{kind}_l0{way}") for way in ("", "_reverse")])
        inputs, forgets, cells, outputs = both.chunk(4, dim=1)
        return torch.cat([inputs, outputs, forgets, cells], dim=1)  # ONNX's order of the gates
