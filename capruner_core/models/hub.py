"""Pretrained models: downloaded on first use, and read from the cache ever after."""

from contextlib import suppress
from pathlib import Path

from huggingface_hub import constants

from capruner_core.support.errors import ModelError

_FILES = ["config.json", "model*.safetensors*", "tokenizer*.json", "special_tokens_map.json"]
_NEEDED = ("config.json", "model*.safetensors", "tokenizer.json", "tokenizer_config.json")


def locate(name: str, revision: str | None = None) -> Path:
    """Return the folder of a Hugging Face model. The network is asked only if it is not here."""
    if Path(name).is_dir():
        return Path(name)
    folder = _in_cache(name, revision or "main")
    if all(any(folder.glob(pattern)) for pattern in _NEEDED):
        return folder
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(name, revision=revision, allow_patterns=_FILES))
    except Exception as error:  # the HTTP client has errors of its own
        raise ModelError(f"cannot download {name}, which is needed once: {error}") from error


def _in_cache(name: str, revision: str) -> Path:
    """Follow the cache's documented layout: its own look-up first imports an HTTP client."""
    repository = Path(constants.HF_HUB_CACHE, "--".join(["models", *name.split("/")]))
    with suppress(OSError):
        revision = (repository / "refs" / revision).read_text()
    return repository / "snapshots" / revision
