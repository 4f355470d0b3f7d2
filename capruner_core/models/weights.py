"""The files of what training changed in a network. The backbone's own weights are never stored."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import safetensors.numpy

from capruner_core.models.migrations import FORMAT_VERSION, WEIGHT_MIGRATIONS, Weights
from capruner_core.models.pretrained import Backbone
from capruner_core.support.errors import ModelError
from capruner_core.support.files import write_atomically
from capruner_core.support.versions import migrate

LORA_SCALE = 2  # peft's alpha, over the rank


def write_weights(weights: Weights, backbone: Backbone, path: Path) -> None:
    """Matrices are stored in half precision, which is still finer than any way of serving them."""
    stored = {
        name: w.astype(np.float16 if w.ndim > 1 else np.float32) for name, w in weights.items()
    }
    metadata = {
        "backbone": f"{backbone.fingerprint} {backbone.name}",
        "format_version": str(FORMAT_VERSION),
    }
    write_atomically(path, safetensors.numpy.save(stored, metadata))


def read_weights(backbone: Backbone, path: Path) -> Weights:
    metadata = _metadata(path)
    try:
        version = int(metadata.get("format_version", 1))
        weights = migrate(safetensors.numpy.load_file(path), version, WEIGHT_MIGRATIONS)
    except (OSError, ValueError, TypeError, safetensors.SafetensorError) as error:
        raise ModelError(f"cannot read {path}: {error}") from error
    if not was_trained_on(backbone, path):
        name = metadata.get("backbone", "").partition(" ")[2]
        raise ModelError(
            f"{path} was trained on the backbone {name or '(not recorded)'}, and {backbone.name} "
            "has other weights: set `backbone` and `revision` to those that it was trained with"
        )
    return weights


def was_trained_on(backbone: Backbone, path: Path) -> bool:
    return _metadata(path).get("backbone", "").startswith(f"{backbone.fingerprint} ")


def check_weights(weights: Weights, shapes: Mapping[str, Sequence[int]]) -> None:
    """Refuse weights that are not all and only those of a network with these shapes."""
    for name in sorted(weights.keys() | shapes.keys()):
        if name not in weights or name not in shapes or weights[name].shape != tuple(shapes[name]):
            raise ModelError(f"the weight {name} does not fit the model as configured")
        if not np.isfinite(weights[name]).all():
            raise ModelError(f"the weight {name} is not finite")


def _metadata(path: Path) -> dict[str, str]:
    try:
        with safetensors.safe_open(path, "np") as file:
            return file.metadata() or {}
    except (OSError, safetensors.SafetensorError) as error:
        raise ModelError(f"cannot read {path}: {error}") from error
