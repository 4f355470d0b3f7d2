"""The reasoner: a Llama that reads a sentence and its pruned graph in one pass, and points."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from torch.nn.functional import pad

from capruner_core.attention import EdgeReader, Pattern, Rotation, Rows
from capruner_core.backbone import load_backbone
from capruner_core.config import ModelConfig
from capruner_core.edge_tokens import EdgeTokens
from capruner_core.graph import Graph
from capruner_core.graph_encoder import EDGE_CODE_WIDTH, GraphEncoder, mlp
from capruner_core.text_encoder import Text, TextEncoder, normalise

LORA_TARGETS = [*(f"self_attn.{name}" for name in "qkvo"), "mlp.gate", "mlp.up", "mlp.down"]

ReadText = Callable[[tuple[str, ...]], Text]


class Logits(NamedTuple):
    """Padded rows, one for each graph. Column 0 is "nothing fits", and column i + 1 is node i."""

    target: Tensor
    anchor: Tensor
    kind: Tensor  # has the target's label
    fits: Tensor  # fits the description, however many others do


class Reasoner(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        llama, tokenizer = load_backbone(config)
        adapted = list(range(config.join_layer, config.exit_layer))
        lora = LoraConfig(
            r=config.lora_rank,
            lora_alpha=2 * config.lora_rank,
            target_modules=[f"layers.{i}.{name}_proj" for i in adapted for name in LORA_TARGETS],
        )
        inject_adapter_in_model(lora, llama)
        for weight in llama.parameters():  # adapters learn in float32, whatever the backbone is in
            weight.data = weight.data.float() if weight.requires_grad else weight.data
        self.text = TextEncoder(llama, tokenizer, config.join_layer)
        self.layers = llama.layers[config.join_layer :]

        width, heads = llama.config.hidden_size, llama.config.num_attention_heads
        head_width = llama.config.head_dim or width // heads
        in_attention = config.edges == "attention"
        self.graph = GraphEncoder(width, pools_edges=in_attention)
        self.edge_tokens = None if in_attention else EdgeTokens(width)
        self.readers = nn.ModuleList(
            EdgeReader(heads, head_width, EDGE_CODE_WIDTH) for _ in adapted if in_attention
        )
        self.head = mlp(width, 128, len(Logits._fields))
        nn.init.constant_(
            self.head.get_parameter("2.bias"), -2
        )  # most nodes are none of these things
        # Nodes must enter the residual stream about as loud as the words that are in it.
        self.loudness = nn.Parameter(self.text.loudness().float(), requires_grad=False)

    def forward(self, graphs: Sequence[Graph], read: ReadText | None = None) -> Logits:
        """`read` may stand in for `self.text.read`, so that a sentence is read only once."""
        text = (read or self.text.read)(tuple(graph.query.sentence for graph in graphs))
        names = [label for graph in graphs for label in graph.query.scene.labels[graph.rows]]
        nodes = self.graph(graphs, text, self.text.embed_labels(names))
        is_scored = nodes.rows.filled
        if self.edge_tokens is not None:
            nodes = self.edge_tokens(graphs, nodes)
        hidden = torch.cat([text.states, nodes.tokens * self.loudness])[None]
        rows = Rows(hidden.device, text.words.lengths, nodes.rows.lengths)
        pattern = Pattern.of(rows, hidden, nodes.links, nodes.edges)

        # All nodes share position 0, just after the sentence, so their order cannot matter.
        rotation = self.text.rotary(hidden, pad(text.positions, (0, nodes.rows.total))[None])
        hidden = self.run_layers(hidden, rotation, pattern)
        scores = nodes.rows.pad(self.head(normalise(hidden[0, text.words.total :])).float())
        is_padding = torch.from_numpy(~is_scored[..., None]).to(scores.device)
        return Logits(*scores[:, : is_scored.shape[1]].masked_fill(is_padding, -1e4).unbind(dim=-1))

    def run_layers(self, hidden: Tensor, rotation: Rotation, pattern: Pattern) -> Tensor:
        for layer, reader in zip_longest(self.layers, self.readers):
            hidden = layer(hidden, position_embeddings=rotation, pattern=pattern, reader=reader)
        return hidden

    def cast(self, device: torch.device, dtype: torch.dtype, *, frozen_only: bool = False) -> None:
        """Move the weights and change their precision. RoPE's frequencies stay in float32."""
        self.to(device)
        for weight in self.parameters():
            if weight is not self.loudness and not (frozen_only and weight.requires_grad):
                weight.data = weight.data.to(dtype)
        self.text.forget_labels()
