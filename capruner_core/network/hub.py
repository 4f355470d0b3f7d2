"""Pretrained models: downloaded on first use, and read from the cache ever after."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from huggingface_hub import snapshot_download
from transformers.utils import logging as transformers_logging

from capruner_core.support.errors import ModelError

_FILES = ["config.json", "model*.safetensors*", "tokenizer*.json", "special_tokens_map.json"]
_NEEDED = ("config.json", "model*.safetensors", "tokenizer.json", "tokenizer_config.json")


def locate(name: str, revision: str | None = None) -> str:
    """Return the folder of a Hugging Face model. The network is asked only if it is not here."""
    if Path(name).is_dir():
        return name
    with suppress(OSError, ValueError):
        folder = snapshot_download(
            name, revision=revision, allow_patterns=_FILES, local_files_only=True
        )
        if all(any(Path(folder).glob(pattern)) for pattern in _NEEDED):
            return folder
    try:
        return snapshot_download(name, revision=revision, allow_patterns=_FILES)
    except Exception as error:  # the HTTP client has errors of its own
        raise ModelError(f"cannot download {name}, which is needed once: {error}") from error


@contextmanager
def loading(name: str) -> Iterator[None]:
    """Keep transformers from listing each layer that we leave out, and name the model in errors."""
    verbosity = transformers_logging.get_verbosity()
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        raise ModelError(f"cannot load {name}: {error}") from error
    finally:
        transformers_logging.set_verbosity(verbosity)
