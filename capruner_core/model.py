"""A trained model, and its folder: config.json and weights.safetensors."""

import json
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from capruner_core import fields as check
from capruner_core.config import ModelConfig
from capruner_core.errors import InputError, ModelError
from capruner_core.files import read_bytes, read_document, write_atomically
from capruner_core.pruners import PRUNERS, Pruner
from capruner_core.reasoner import Reasoner

FORMAT_VERSION = 1
SHIPPED_MODEL = Path(__file__).with_name("shipped_model")
CONFIG_FILE = "config.json"
WEIGHTS_FILE = "weights.safetensors"


class Model(nn.Module):
    """The reasoner and every pruner. Pruners are tiny, so they stay in float32 on the CPU."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.config = config
        self.reasoner = Reasoner(config)
        self.pruners = nn.ModuleDict({name: kind() for name, kind in PRUNERS.items()})
        self.pruners["mst"].mlp = self.pruners["capruner"].mlp  # they differ in what they keep

    @property
    def pruner(self) -> Pruner:
        return self.pruners[self.config.pruner]  # type: ignore[return-value]

    def trained_weights(self) -> dict[str, Tensor]:
        """Return all that is not the backbone's own."""
        return {
            name: weight
            for name, weight in self.named_parameters()
            if weight.requires_grad or weight is self.reasoner.loudness
        }

    @torch.no_grad()
    def set_trained_weights(self, stored: dict[str, Tensor]) -> None:
        weights = self.trained_weights()
        for name in sorted(weights.keys() | stored.keys()):
            if (
                name not in stored
                or name not in weights
                or stored[name].shape != weights[name].shape
            ):
                raise ModelError(
                    f"the weight {name} does not fit {self.config.backbone} as configured"
                )
            if not stored[name].isfinite().all():
                raise ModelError(f"the weight {name} is not finite")
            weights[name].copy_(stored[name])

    def save(self, folder: Path) -> None:
        weights = {name: weight.detach().cpu() for name, weight in self.trained_weights().items()}
        write_atomically(folder / WEIGHTS_FILE, safetensors.torch.save(weights))
        save_config(self.config, folder)

    @classmethod
    def load(cls, folder: Path, **overrides: object) -> "Model":
        try:
            document = check.mapping(read_document(folder / CONFIG_FILE), CONFIG_FILE)
            check.format_version(document.pop("format_version", None), FORMAT_VERSION)
            config = ModelConfig.parse(document | overrides)
            stored = safetensors.torch.load(read_bytes(folder / WEIGHTS_FILE))
        except (InputError, safetensors.SafetensorError) as error:
            raise ModelError(f"cannot load the model in {folder}: {error}") from error
        model = cls(config)
        model.set_trained_weights(stored)
        return model.eval()


def save_config(config: ModelConfig, folder: Path) -> None:
    document = {"format_version": FORMAT_VERSION, **config.model_dump()}
    write_atomically(folder / CONFIG_FILE, (json.dumps(document, indent=2) + "\n").encode())
