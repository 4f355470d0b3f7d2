"""The reasoner: a Llama that reads a sentence and its pruned graph in one pass, and points."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from torch.nn.functional import pad

from capruner_core.graph.graph import Graph
from capruner_core.grounding.config import ModelConfig
from capruner_core.network.attention import Cache, EdgeReader, Pattern, Rotation, Rows, run_layers
from capruner_core.network.backbone import Backbone
from capruner_core.network.edge_tokens import EdgeTokens
from capruner_core.network.graph_encoder import EDGE_CODE_WIDTH, GraphEncoder, mlp
from capruner_core.network.text_encoder import Text, TextEncoder, normalise
from capruner_core.network.weights import Base
from capruner_core.support.arrays import Flags

LORA_TARGETS = [*(f"self_attn.{name}" for name in "qkvo"), "mlp.gate", "mlp.up", "mlp.down"]


class Logits(NamedTuple):
    """Padded rows, one for each graph. Column 0 is "nothing fits", and column i + 1 is node i."""

    target: Tensor
    anchor: Tensor
    kind: Tensor  # has the target's label
    fits: Tensor  # fits the description, however many others do


class States(NamedTuple):
    """The exit layer's hidden states, with a padded row for each graph."""

    text: Text
    words: Tensor
    nodes: Tensor
    is_node: Flags


class Reasoner(nn.Module):
    def __init__(self, config: ModelConfig, backbone: Backbone) -> None:
        super().__init__()
        llama, self.base = backbone.llama.model, Base(config.backbone, backbone.fingerprint)
        adapted = list(range(config.join_layer, config.exit_layer))
        lora = LoraConfig(
            r=config.lora_rank,
            lora_alpha=2 * config.lora_rank,
            target_modules=[f"layers.{i}.{name}_proj" for i in adapted for name in LORA_TARGETS],
        )
        inject_adapter_in_model(lora, llama)
        for weight in llama.parameters():  # adapters learn in float32, whatever the backbone is in
            weight.data = weight.data.float() if weight.requires_grad else weight.data
        self.text = TextEncoder(llama, backbone.tokenizer, config.join_layer)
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

    def forward(self, graphs: Sequence[Graph], text: Text | None = None) -> Logits:
        """`text` holds the graphs' sentences, if they have been read already."""
        return self.point(self.encode(graphs, text))

    def encode(
        self, graphs: Sequence[Graph], text: Text | None = None, caches: Sequence[Cache] = ()
    ) -> States:
        text = text or self.text.read([graph.query.sentence for graph in graphs])
        names = [label for graph in graphs for label in graph.query.scene.labels[graph.rows]]
        nodes = self.graph(graphs, text, self.text.embed_labels(names))
        is_node = nodes.rows.filled
        if self.edge_tokens is not None:
            nodes = self.edge_tokens(graphs, nodes)
        hidden = torch.cat([self.graph.dropout(text.states), nodes.tokens * self.loudness])[None]
        rows = Rows(hidden.device, text.words.lengths, nodes.rows.lengths)
        pattern = Pattern.of(rows, hidden, nodes.links, nodes.edges).with_caches(caches)

        # All nodes share position 0, just after the sentence, so their order cannot matter.
        (cos, sin), after = text.rotation, (0, 0, 0, nodes.rows.total)
        hidden = self.run_layers(hidden, (pad(cos, after, value=1), pad(sin, after)), pattern)[0]
        words, tokens = hidden.tensor_split([text.words.total])
        padded = nodes.rows.pad(tokens)[:, : is_node.shape[1]]
        return States(text, text.words.pad(words), padded, is_node)

    def point(self, states: States) -> Logits:
        scores = self.head(normalise(states.nodes)).float()
        is_padding = torch.from_numpy(~states.is_node[..., None]).to(scores.device)
        return Logits(*scores.masked_fill(is_padding, -1e4).unbind(dim=-1))

    def run_layers(self, hidden: Tensor, rotation: Rotation, pattern: Pattern) -> Tensor:
        return run_layers(self.layers, hidden, rotation, pattern, self.readers)

    def cast(self, device: torch.device, dtype: torch.dtype, *, frozen_only: bool = False) -> None:
        """Move the weights and change their precision. RoPE's frequencies stay in float32."""
        self.to(device)
        for weight in self.parameters():
            if weight is not self.loudness and not (frozen_only and weight.requires_grad):
                weight.data = weight.data.to(dtype)
        self.text.forget_labels()
