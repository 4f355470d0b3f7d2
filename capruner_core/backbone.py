"""Load the part of a Hugging Face Llama that grounding runs."""

from transformers import AutoConfig, AutoTokenizer, LlamaModel, PreTrainedTokenizerBase

from capruner_core import hub
from capruner_core.attention import ATTENTION_NAME
from capruner_core.config import ModelConfig
from capruner_core.errors import ModelError


def load_backbone(config: ModelConfig) -> tuple[LlamaModel, PreTrainedTokenizerBase]:
    """Return the layers up to the exit, in the checkpoint's precision, and the tokenizer."""
    name, folder = config.backbone, hub.locate(config.backbone, config.revision)
    with hub.loading(name):
        shape = AutoConfig.from_pretrained(folder)
        if shape.model_type != "llama":
            raise ModelError(f"the backbone {name} is a {shape.model_type}, not a Llama")
        if shape.num_hidden_layers < config.exit_layer:
            raise ModelError(
                f"the backbone {name} has {shape.num_hidden_layers} layers, "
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
        return llama, AutoTokenizer.from_pretrained(folder)
