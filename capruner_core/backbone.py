"""Load the part of a Hugging Face Llama that grounding runs."""

from pathlib import Path

from huggingface_hub import snapshot_download
from transformers import AutoConfig, AutoTokenizer, LlamaModel, PreTrainedTokenizerBase
from transformers.utils import logging as transformers_logging

from capruner_core.attention import ATTENTION_NAME
from capruner_core.config import ModelConfig
from capruner_core.errors import ModelError

_FILES = ["config.json", "model*.safetensors*", "tokenizer*", "special_tokens_map.json"]


def load_backbone(config: ModelConfig) -> tuple[LlamaModel, PreTrainedTokenizerBase]:
    """Return the layers up to the exit, in the checkpoint's precision, and the tokenizer."""
    verbosity = transformers_logging.get_verbosity()
    transformers_logging.set_verbosity_error()  # it would list every upper layer as unused
    transformers_logging.disable_progress_bar()
    try:
        try:
            return _load(locate_backbone(config, cached=True), config)
        except (OSError, ValueError):  # never downloaded, or only in part
            return _load(locate_backbone(config, cached=False), config)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"cannot load the backbone {config.backbone}, which needs the network once: {error}"
        ) from error
    finally:
        transformers_logging.set_verbosity(verbosity)


def locate_backbone(config: ModelConfig, *, cached: bool) -> str:
    if Path(config.backbone).is_dir():
        return config.backbone
    return snapshot_download(
        config.backbone, revision=config.revision, allow_patterns=_FILES, local_files_only=cached
    )


def _load(folder: str, config: ModelConfig) -> tuple[LlamaModel, PreTrainedTokenizerBase]:
    shape = AutoConfig.from_pretrained(folder)
    if shape.model_type != "llama":
        raise ModelError(f"the backbone {config.backbone} is a {shape.model_type}, not a Llama")
    if shape.num_hidden_layers < config.exit_layer:
        raise ModelError(
            f"the backbone {config.backbone} has {shape.num_hidden_layers} layers, "
            f"fewer than exit_layer ({config.exit_layer})"
        )
    shape.num_hidden_layers = config.exit_layer
    llama = LlamaModel.from_pretrained(
        folder,
        config=shape,
        dtype="auto",
        use_safetensors=True,
        attn_implementation=ATTENTION_NAME,
    )
    # A user who types "<|im_end|>" gets those characters, not the control token.
    return llama, AutoTokenizer.from_pretrained(folder, split_special_tokens=True)
