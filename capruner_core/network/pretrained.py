"""Load pretrained models into transformers."""

from collections.abc import Iterator
from contextlib import contextmanager

from torch import nn
from transformers import AutoModel, LlamaForCausalLM
from transformers.utils import logging as transformers_logging

from capruner_core.models.pretrained import Backbone, Pretrained
from capruner_core.network.attention import ATTENTION_NAME


def load_llama(backbone: Backbone, depth: int) -> LlamaForCausalLM:
    """Return the first layers, frozen, in the checkpoint's precision."""
    with backbone.loading(), _quietly():
        llama = LlamaForCausalLM.from_pretrained(
            backbone.folder,
            num_hidden_layers=depth,
            dtype="auto",
            use_safetensors=True,
            attn_implementation=ATTENTION_NAME,
        )
    return llama.requires_grad_(requires_grad=False)


def load_word_encoder(encoder: Pretrained) -> nn.Module:
    with encoder.loading(), _quietly():
        model = AutoModel.from_pretrained(
            encoder.folder, use_safetensors=True, attn_implementation="eager"
        )
    return model.float()


@contextmanager
def _quietly() -> Iterator[None]:
    """Keep transformers from listing each layer that we leave out."""
    verbosity = transformers_logging.get_verbosity()
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        transformers_logging.set_verbosity(verbosity)
