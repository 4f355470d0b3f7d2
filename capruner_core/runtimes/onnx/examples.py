"""Inputs to trace each part of the network with."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from capruner_core.graph.features import EDGE_WIDTH, NODE_WIDTH
from capruner_core.graph.pruners import CAPruner, ExtendedPruner
from capruner_core.grounding.config import ModelConfig
from capruner_core.language.hints import HINT_COUNT
from capruner_core.layout.words import MENTION_TOKENS
from capruner_core.models.pretrained import Pretrained
from capruner_core.network import parts
from capruner_core.network.answerer import KEY_WIDTH, Answerer
from capruner_core.network.edge_scorer import learned_pruners
from capruner_core.network.graph_encoder import EDGE_CODE_WIDTH
from capruner_core.network.parser import Parser
from capruner_core.network.pretrained import load_word_encoder
from capruner_core.runtimes.onnx.int8 import MAX_BLOCK
from capruner_core.runtimes.onnx.operators import TwoWayLstm, in_8_bits


class _Any(int):
    """A size that differs from call to call."""


TOKENS, WORDS, NODES, EDGES, SEEN, SLOTS = map(_Any, (11, 7, 5, 13, 6, 19))


class Example(NamedTuple):
    function: Callable[..., Sequence[Tensor]]
    network: nn.Module
    inputs: tuple[Tensor, ...]
    varying: list[list[int]]  # each input's axes


def examples(config: ModelConfig) -> dict[str, Example]:
    answerer = Answerer(
        config.model_copy(update={"join_layer": 1, "exit_layer": 2}), depth=2
    ).float()
    answerer.lm_head, pruners = in_8_bits(answerer.lm_head), learned_pruners()
    encoder: Any = load_word_encoder(Pretrained(config.word_encoder, config.word_encoder_revision))
    encoder_width = encoder.get_input_embeddings().embedding_dim
    layer: Any = in_8_bits(answerer.text.layers[0])
    width, shape = answerer.text.embedding.embedding_dim, layer.self_attn.config
    head_width, parser = layer.self_attn.head_dim, Parser(width)
    parser.layers = nn.ModuleList(map(TwoWayLstm, parser.layers))

    product = in_8_bits(nn.Linear(MAX_BLOCK, MAX_BLOCK, bias=False))  # to try a CPU with

    of_layer = [
        (float, 1, TOKENS, width),
        *[(float, 1, TOKENS, head_width)] * 2,
        (float, 1, 1, TOKENS, _Any(TOKENS + SEEN)),
        (float, 1, NODES, NODES, EDGE_CODE_WIDTH),
        *[(float, 1, shape.num_key_value_heads, SEEN, head_width)] * 2,
    ]
    of_join = [
        (float, TOKENS, width),
        (float, NODES, width),
        (float, TOKENS, 1),  # from here on, as in `GraphInputs`
        (int, NODES, 2 * MENTION_TOKENS + 1),
        (int, NODES),
        (bool, NODES, 1),
        (float, NODES, NODE_WIDTH),
        (float, EDGES, EDGE_WIDTH),
        *[(int, EDGES)] * 3,
        (int, SLOTS),
    ]
    of_tag = [*[(float, TOKENS, width)] * 2, (float, WORDS, TOKENS), (int, WORDS)]
    of_begin = [(float, 1, TOKENS, width), (float, 1, NODES, width), (float, 1, NODES), (int, 1)]
    of_slots = [(float, 1, SLOTS, KEY_WIDTH), *[(int, 1, SLOTS)] * 2, (bool, 1, SLOTS)]
    found = {
        "layer": _example("layer", nn.ModuleDict({"layer": layer}), *of_layer),
        "extended": _example("extended", pruners, (float, EDGES, ExtendedPruner.input_width)),
        "capruner": _example("capruner", pruners, (float, EDGES, CAPruner.input_width)),
        "product": _example("product", product, (float, 1, MAX_BLOCK)),
        "rotate": _example("rotate", answerer, (int, TOKENS)),
        "tag": _example("tag", parser, *of_tag, (float, WORDS, HINT_COUNT)),
        "join": _example("join", answerer, *of_join),
        "score": _example("score", answerer, (float, NODES, width)),
        "begin": _example("begin", answerer, *of_begin, (int, 1, SLOTS)),
        "choose": _example("choose", answerer, *[(float, 1, width)] * 3, *of_slots),
        "embed": _example("embed", in_8_bits(encoder), (float, NODES, WORDS, encoder_width)),
    }
    for reader in answerer.readers:  # there is none where edges are tokens
        block = nn.ModuleDict({"layer": layer, "reader": reader})
        found["graph_layer"] = _example("layer", block, *of_layer)
    return found


def _example(part: str, network: nn.Module, *inputs: tuple[Any, ...]) -> Example:
    """Each input is a type and a shape."""
    types = {float: torch.float32, int: torch.int64, bool: torch.bool}
    tensors = tuple(torch.zeros(*map(int, shape), dtype=types[kind]) for kind, *shape in inputs)
    varying = [[at for at, n in enumerate(shape) if isinstance(n, _Any)] for _, *shape in inputs]
    return Example(parts.PARTS[part], network, tensors, varying)
