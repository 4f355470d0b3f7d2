"""The network cut into the steps that serving takes, each from tensors to tensors.

These are what is exported for the CPU, and what runs on a GPU. They take one sentence at a time,
so that no result depends on what else was asked.
"""

from collections.abc import Callable, Sequence

from torch import Tensor, nn
from torch.nn.functional import normalize

from capruner_core.layout.graphs import GraphInputs
from capruner_core.network.answerer import Answerer
from capruner_core.network.attention import ONE_ROW, Cache, Pattern, run_layers
from capruner_core.network.parser import Parser
from capruner_core.network.reasoner import Reasoner
from capruner_core.network.text_encoder import pool_words

Tensors = Sequence[Tensor]


def layer(block: nn.ModuleDict, *inputs: Tensor) -> Tensors:
    """Run one of the Llama's layers, which may have a reader of edges."""
    hidden, cos, sin, mask, edges, keys, values = inputs
    cache, readers = Cache(keys, values), [block["reader"]] if "reader" in block else []
    pattern = Pattern(ONE_ROW, mask, edges, [cache])
    return run_layers([block["layer"]], hidden, (cos, sin), pattern, readers), *cache.seen


def rotate(reasoner: Reasoner, positions: Tensor) -> Tensors:
    return reasoner.text.rotation(positions)


def tag(parser: Parser, *inputs: Tensor) -> Tensors:
    *words, hints = inputs
    return parser.tag(pool_words(*words), hints)


def join(reasoner: Reasoner, states: Tensor, labels: Tensor, *inputs: Tensor) -> Tensors:
    return reasoner.join(states, labels, GraphInputs(*inputs), ONE_ROW, ONE_ROW)


def score(reasoner: Reasoner, nodes: Tensor) -> Tensors:
    return [reasoner.score(nodes)]


def choose(answerer: Answerer, *inputs: Tensor) -> Tensors:
    """Return the likeliest token's probability, and that token."""
    return tuple(answerer.choose(*inputs).max(dim=1))


def embed(encoder: nn.Module, embeddings: Tensor) -> Tensors:
    """(phrase, token, width) -> a unit vector for each phrase"""
    return [normalize(encoder(inputs_embeds=embeddings).last_hidden_state.sum(dim=1), dim=1)]


PARTS: dict[str, Callable[..., Tensors]] = {
    "extended": lambda pruners, inputs: [pruners["extended"](inputs)],
    "capruner": lambda pruners, inputs: [pruners["capruner"](inputs)],
    "product": lambda linear, inputs: [linear(inputs)],
    "layer": layer,
    "rotate": rotate,
    "tag": tag,
    "join": join,
    "score": score,
    "begin": Answerer.begin,
    "choose": choose,
    "embed": embed,
}
