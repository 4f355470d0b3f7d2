"""What training changed in a network, and its file. The backbone's own weights are never stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from capruner_core.network.migrations import FORMAT_VERSION, WEIGHT_MIGRATIONS
from capruner_core.support.errors import ModelError
from capruner_core.support.files import write_atomically
from capruner_core.support.versions import migrate


@dataclass(frozen=True)
class Base:
    """The backbone that weights were trained on."""

    name: str
    fingerprint: str


def trained_weights(network: nn.Module) -> dict[str, Tensor]:
    return {
        name: weight
        for name, weight in network.named_parameters()
        if weight.requires_grad or name.endswith("loudness")
    }


@torch.no_grad()
def set_trained_weights(network: nn.Module, stored: Mapping[str, Tensor]) -> None:
    weights = trained_weights(network)
    for name in sorted(weights.keys() | stored.keys()):
        if name not in stored or name not in weights or stored[name].shape != weights[name].shape:
            raise ModelError(f"the weight {name} does not fit the model as configured")
        if not stored[name].isfinite().all():
            raise ModelError(f"the weight {name} is not finite")
        weights[name].copy_(stored[name])


def save_weights(network: nn.Module, base: Base, path: Path) -> None:
    """Matrices are stored in half precision, which is still finer than serving's bfloat16."""
    weights = {
        name: weight.detach().to("cpu", torch.float16 if weight.ndim > 1 else torch.float32)
        for name, weight in trained_weights(network).items()
    }
    metadata = {
        "backbone": f"{base.fingerprint} {base.name}",
        "format_version": str(FORMAT_VERSION),
    }
    write_atomically(path, safetensors.torch.save(weights, metadata))


def was_trained_on(base: Base, path: Path) -> bool:
    with safetensors.safe_open(path, "pt") as file:
        return str(file.metadata()["backbone"]).startswith(f"{base.fingerprint} ")


def load_weights(network: nn.Module, base: Base, path: Path) -> None:
    try:
        with safetensors.safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
        version = int(metadata.get("format_version", 1))
        stored = migrate(safetensors.torch.load_file(path), version, WEIGHT_MIGRATIONS)
    except (OSError, ValueError, safetensors.SafetensorError) as error:
        raise ModelError(f"cannot read {path}: {error}") from error
    fingerprint, _, name = metadata.get("backbone", "").partition(" ")
    if fingerprint != base.fingerprint:
        raise ModelError(
            f"{path} was trained on the backbone {name or '(not recorded)'}, and {base.name} has "
            "other weights: set `backbone` and `revision` to those that it was trained with"
        )
    set_trained_weights(network, stored)
