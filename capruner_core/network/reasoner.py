"""The reasoner: a Llama that reads a sentence and its pruned graph in one pass, and points."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from transformers import LlamaForCausalLM

from capruner_core.graph.graph import Graph
from capruner_core.grounding.config import ModelConfig
from capruner_core.layout.graphs import GraphInputs, GraphLayout, lay_out
from capruner_core.layout.words import Tokens
from capruner_core.models.pretrained import Backbone
from capruner_core.models.weights import LORA_SCALE
from capruner_core.network.attention import (
    Cache,
    EdgeReader,
    Padding,
    Pattern,
    as_tensor,
    run_layers,
)
from capruner_core.network.edge_tokens import EdgeTokens
from capruner_core.network.graph_encoder import EDGE_CODE_WIDTH, GraphEncoder, mlp
from capruner_core.network.pretrained import load_llama
from capruner_core.network.text_encoder import TextEncoder, normalise

LORA_TARGETS = [*(f"self_attn.{name}" for name in "qkvo"), "mlp.gate", "mlp.up", "mlp.down"]


class Logits(NamedTuple):
    """Padded rows, one for each graph. Column 0 is "nothing fits", and column i + 1 is node i."""

    target: Tensor
    anchor: Tensor
    kind: Tensor  # has the target's label
    fits: Tensor  # fits the description, however many others do


class States(NamedTuple):
    """The exit layer's hidden states, with a padded row for each graph."""

    sentences: list[Tokens]
    layout: GraphLayout
    words: Tensor
    nodes: Tensor


class Reasoner(nn.Module):
    def __init__(self, config: ModelConfig, whole: LlamaForCausalLM | None = None) -> None:
        super().__init__()
        self.base = Backbone(config)
        llama = (whole or load_llama(self.base, config.exit_layer)).model
        adapted = list(range(config.join_layer, config.exit_layer))
        lora = LoraConfig(
            r=config.lora_rank,
            lora_alpha=LORA_SCALE * config.lora_rank,
            target_modules=[f"layers.{i}.{name}_proj" for i in adapted for name in LORA_TARGETS],
        )
        inject_adapter_in_model(lora, llama)
        for weight in llama.parameters():  # adapters learn in float32, whatever the backbone is in
            weight.data = weight.data.float() if weight.requires_grad else weight.data
        self.text = TextEncoder(llama, self.base, config.join_layer)
        self.layers = llama.layers[config.join_layer : config.exit_layer]

        width, heads = llama.config.hidden_size, llama.config.num_attention_heads
        head_width = llama.config.head_dim or width // heads
        in_attention = config.edges == "attention"
        self.graph = GraphEncoder(width, pools_edges=in_attention)
        self.edge_tokens = None if in_attention else EdgeTokens(width)
        self.readers = nn.ModuleList(
            EdgeReader(heads, head_width, EDGE_CODE_WIDTH) for _ in adapted if in_attention
        )
        self.head = mlp(width, 128, len(Logits._fields))
        nn.init.constant_(self.head.get_parameter("2.bias"), -2)  # most nodes are none of them
        # Nodes must enter the residual stream about as loud as the words that are in it.
        self.loudness = nn.Parameter(self.text.loudness().float(), requires_grad=False)

    def forward(self, graphs: Sequence[Graph]) -> Logits:
        return self.point(self.encode(graphs))

    def encode(self, graphs: Sequence[Graph], caches: Sequence[Cache] = ()) -> States:
        states, sentences = self.text.read([graph.query.sentence for graph in graphs])
        layout = lay_out(graphs, sentences, edges_as_tokens=self.edge_tokens is not None)
        words, nodes, tokens, both = (
            Padding(rows, states.device)
            for rows in (layout.words, layout.nodes, layout.tokens, layout.both)
        )
        inputs = GraphInputs(*(as_tensor(array, states) for array in layout.inputs))
        labels = self.text.embed_labels(layout.labels)
        hidden, edges = self.join(states, labels, inputs, words, nodes)

        rotation = self.text.rotation(as_tensor(layout.positions, states))
        pattern = Pattern(both, as_tensor(layout.mask, hidden), edges, caches)
        hidden = run_layers(self.layers, hidden, rotation, pattern, self.readers)[0]
        of_words, of_tokens = hidden.tensor_split([layout.words.total])
        of_nodes = tokens.pad(of_tokens)[:, : layout.nodes.filled.shape[1]]
        return States(sentences, layout, words.pad(of_words), of_nodes)

    def join(
        self, states: Tensor, labels: Tensor, inputs: GraphInputs, words: Padding, nodes: Padding
    ) -> tuple[Tensor, Tensor]:
        """Return the adapted layers' input, all words and then all nodes, and the edges' codes."""
        tokens, codes, edges = self.graph(states, labels, inputs, words, nodes)
        if self.edge_tokens is not None:
            tokens = self.edge_tokens(tokens, codes, inputs)
        return torch.cat([self.graph.dropout(states), tokens * self.loudness])[None], edges

    def score(self, nodes: Tensor) -> Tensor:
        """(..., width) -> (..., each of `Logits`)"""
        return self.head(normalise(nodes)).float()

    def point(self, states: States) -> Logits:
        scores = self.score(states.nodes)
        is_padding = as_tensor(~states.layout.nodes.filled[..., None], scores)
        return Logits(*scores.masked_fill(is_padding, -1e4).unbind(dim=-1))

    def cast(self, device: torch.device, dtype: torch.dtype, *, frozen_only: bool = False) -> None:
        """Move the weights and change their precision. RoPE's frequencies stay in float32."""
        self.to(device)
        for weight in self.parameters():
            if weight is not self.loudness and not (frozen_only and weight.requires_grad):
                weight.data = weight.data.to(dtype)
        self.text.forget_labels()
