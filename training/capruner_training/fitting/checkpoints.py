"""A run's whole state in one safetensors file, so that a kill at any moment loses little."""

import json
import zlib
from collections.abc import Sequence
from pathlib import Path

import safetensors
import safetensors.torch
from torch import nn
from torch.optim import Optimizer

from capruner_core.network.weights import set_trained_weights, trained_weights
from capruner_core.support.errors import InputError
from capruner_core.support.files import read_bytes, write_atomically
from capruner_training.fitting.recipe import Recipe

CHECKPOINT_FILE = "checkpoint.safetensors"
_FREE_TO_CHANGE = {"calibration", "compile", "checkpoint_steps"}


class Checkpoints:
    def __init__(
        self,
        folder: Path,
        recipe: Recipe,
        data: Path,
        model: nn.Module,
        optimizers: Sequence[Optimizer],
    ) -> None:
        self.path = folder / CHECKPOINT_FILE
        self._recipe = recipe.model_dump(mode="json", exclude=_FREE_TO_CHANGE)
        self._recipe["checksums"] = [zlib.crc32(read_bytes(data / f)) for f in recipe.data.files]
        self._model, self._optimizers = model, optimizers

    def save(self, steps_done: int) -> None:
        tensors = {f"model/{name}": w for name, w in trained_weights(self._model).items()}
        for number, optimizer in enumerate(self._optimizers):
            for weight, state in optimizer.state_dict()["state"].items():
                tensors |= {f"{number}/{weight}/{name}": value for name, value in state.items()}
        metadata = {"steps_done": str(steps_done), "recipe": json.dumps(self._recipe)}
        on_cpu = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
        write_atomically(self.path, safetensors.torch.save(on_cpu, metadata))

    def restore(self) -> int:
        """Load the last checkpoint, if there is one, and return how many steps it had done."""
        if not self.path.exists():
            return 0
        try:
            with safetensors.safe_open(self.path, "pt") as file:
                metadata = file.metadata() or {}
            tensors = safetensors.torch.load_file(self.path)
        except (OSError, safetensors.SafetensorError) as error:
            raise InputError(f"cannot resume from {self.path}: {error}") from error
        if json.loads(metadata.get("recipe", "null")) != self._recipe:
            raise InputError(
                f"{self.path.parent} holds a run of another recipe or other data: change --output"
            )

        def under(prefix: str) -> dict[str, object]:
            return {k.removeprefix(prefix): v for k, v in tensors.items() if k.startswith(prefix)}

        set_trained_weights(self._model, under("model/"))  # type: ignore[arg-type]
        for number, optimizer in enumerate(self._optimizers):
            state = optimizer.state_dict()
            for key, value in under(f"{number}/").items():
                weight, name = key.split("/")
                state["state"].setdefault(int(weight), {})[name] = value
            optimizer.load_state_dict(state)
        return int(metadata["steps_done"])
