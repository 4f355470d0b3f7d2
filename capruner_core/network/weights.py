"""What training changes in a torch network, to and from its file."""

from collections.abc import Mapping
from pathlib import Path

import torch
from torch import Tensor, nn

from capruner_core.models.migrations import Weights
from capruner_core.models.pretrained import Backbone
from capruner_core.models.weights import check_weights, read_weights, write_weights


def trained_weights(network: nn.Module) -> dict[str, Tensor]:
    return {
        name: weight
        for name, weight in network.named_parameters()
        if weight.requires_grad or name.endswith("loudness")
    }


@torch.no_grad()
def set_trained_weights(network: nn.Module, stored: Mapping[str, Tensor]) -> None:
    weights = trained_weights(network)
    check_weights(as_arrays(stored), {name: weight.shape for name, weight in weights.items()})
    for name, weight in weights.items():
        weight.copy_(stored[name])


def save_weights(network: nn.Module, backbone: Backbone, path: Path) -> None:
    write_weights(as_arrays(trained_weights(network)), backbone, path)


def load_weights(network: nn.Module, backbone: Backbone, path: Path) -> None:
    stored = read_weights(backbone, path)
    set_trained_weights(network, {name: torch.tensor(value) for name, value in stored.items()})


def as_arrays(weights: Mapping[str, Tensor]) -> Weights:
    return {name: weight.detach().float().cpu().numpy() for name, weight in weights.items()}
