"""Where a model is: among the shipped ones, or in a user's folder."""

import os
from pathlib import Path

from capruner_core.support.errors import ModelError

SHIPPED_MODELS = Path(__file__).parents[1] / "shipped_models"
DEFAULT_MODEL = SHIPPED_MODELS / "default"


def find_model(model: str | os.PathLike[str] | None = None) -> Path:
    """Return the folder of a shipped model's name, or of a path. With neither, the default's.

    As text, "open" is always the shipped model, and "./open" a folder of that name.
    """
    if not model:
        return DEFAULT_MODEL
    folder = Path(model).expanduser()
    names = sorted(path.name for path in SHIPPED_MODELS.iterdir() if path.is_dir())
    if os.fspath(model) in names and (isinstance(model, str) or not folder.is_dir()):
        return SHIPPED_MODELS / model
    if not folder.is_dir():
        raise ModelError(
            f"cannot load the model {os.fspath(model)}: it is not a folder, "
            f"nor a shipped model ({', '.join(names)})"
        )
    return folder
