"""A model's folder: where it is, what it holds, and its settings."""

import json
import os
from pathlib import Path

from capruner_core.grounding.config import ModelConfig
from capruner_core.models.migrations import CONFIG_MIGRATIONS, FORMAT_VERSION
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError, ModelError
from capruner_core.support.files import read_document, write_atomically
from capruner_core.support.versions import migrate

SHIPPED_MODELS = Path(__file__).parents[1] / "shipped_models"
DEFAULT_MODEL = SHIPPED_MODELS / "default"
CONFIG_FILE = "config.json"
WEIGHTS_FILE = "weights.safetensors"
QUESTIONS_FILE = "questions.safetensors"
PARSER_FILE = "parser.safetensors"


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


def optional_file(folder: Path, name: str) -> Path | None:
    return folder.absolute() / name if (folder / name).exists() else None


def load_config(folder: Path, **overrides: object) -> ModelConfig:
    try:
        document = check.mapping(read_document(folder / CONFIG_FILE), CONFIG_FILE)
        document = migrate(document, document.pop("format_version", None), CONFIG_MIGRATIONS)
        return ModelConfig.parse(document | overrides)
    except InputError as error:
        raise ModelError(f"cannot load the model in {folder}: {error}") from error


def save_config(config: ModelConfig, folder: Path) -> None:
    document = {"format_version": FORMAT_VERSION, **config.model_dump()}
    write_atomically(folder / CONFIG_FILE, (json.dumps(document, indent=2) + "\n").encode())
