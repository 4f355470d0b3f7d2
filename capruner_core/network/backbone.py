"""Load a Hugging Face Llama: the part that grounding runs, or all of it."""

import hashlib
from dataclasses import dataclass

import torch
from transformers import AutoConfig, AutoTokenizer, LlamaForCausalLM, PreTrainedTokenizerBase

from capruner_core.grounding.config import ModelConfig
from capruner_core.network import hub
from capruner_core.network.attention import ATTENTION_NAME
from capruner_core.support.errors import ModelError


@dataclass(frozen=True)
class Backbone:
    llama: LlamaForCausalLM
    tokenizer: PreTrainedTokenizerBase

    @property
    def fingerprint(self) -> str:
        """Tell backbones apart, even two of one shape, wherever they are stored."""
        sample = self.llama.get_parameter("model.layers.0.mlp.down_proj.weight").detach()[:8]
        return hashlib.sha256(sample.bfloat16().view(torch.uint8).numpy().tobytes()).hexdigest()


def load_backbone(config: ModelConfig, *, whole: bool = False) -> Backbone:
    """Return the layers up to the exit, or all of them, in the checkpoint's precision."""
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
        if not whole:
            shape.num_hidden_layers = config.exit_layer
        llama = LlamaForCausalLM.from_pretrained(
            folder,
            config=shape,
            dtype="auto",
            use_safetensors=True,
            attn_implementation=ATTENTION_NAME,
        )
        return Backbone(
            llama.requires_grad_(requires_grad=False), AutoTokenizer.from_pretrained(folder)
        )
