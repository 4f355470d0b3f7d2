"""Exported graphs. They hold no weights, so all models of one shape share them."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from capruner_core.graph.features import EDGE_WIDTH, NODE_WIDTH
from capruner_core.grounding.config import ModelConfig
from capruner_core.models.migrations import FORMAT_VERSION
from capruner_core.models.pretrained import Backbone, Pretrained
from capruner_core.support.errors import ModelError

VERSION = 1  # raise it when a part changes, so that graphs in users' folders are exported again
GRAPHS_FOLDER = "graphs"
INDEX_FILE = "index.json"
SHIPPED_GRAPHS = Path(__file__).parent / GRAPHS_FOLDER

# What a Hugging Face config says of a layer's shape and arithmetic.
_SHAPE_FIELDS = (
    "model_type", "vocab_size", "hidden_size", "intermediate_size", "num_attention_heads",
    "num_key_value_heads", "head_dim", "hidden_act", "attention_bias", "mlp_bias", "rms_norm_eps",
    "layer_norm_eps", "rope_theta", "rope_scaling", "rope_parameters", "max_position_embeddings",
)  # fmt: skip


@dataclass(frozen=True)
class Graphs:
    folder: Path
    weights: dict[str, dict[str, list[int]]]  # the shape of each weight that each part takes

    def file(self, part: str) -> Path:
        return self.folder / f"{part}.onnx"


def shape_of(config: ModelConfig) -> dict[str, Any]:
    """Return all that the graphs depend on. Depths and the adapters' rank are not among that."""
    encoder = Pretrained(config.word_encoder, config.word_encoder_revision).config
    return {
        "versions": [VERSION, FORMAT_VERSION],
        "features": [NODE_WIDTH, EDGE_WIDTH],
        "edges": config.edges,
        "backbone": _among(Backbone(config).config, *_SHAPE_FIELDS),
        "word_encoder": _among(encoder, *_SHAPE_FIELDS, "num_hidden_layers"),
    }


def find_graphs(config: ModelConfig, model: Path) -> Graphs | None:
    """Return the shipped graphs or the model's own, whichever fit it."""
    shape = shape_of(config)
    for folder in (SHIPPED_GRAPHS, model.absolute() / GRAPHS_FOLDER):
        with suppress(OSError, ValueError, KeyError, TypeError):
            index = json.loads((folder / INDEX_FILE).read_bytes())
            if index["shape"] == shape:
                return Graphs(folder, index["weights"])
    return None


def provide_graphs(config: ModelConfig, model: Path, output: Path | None = None) -> Path:
    """Export into `output`, or else into the model's folder if no graphs fit it. Return where."""
    if output is None and (graphs := find_graphs(config, model)):
        return graphs.folder
    try:
        from capruner_core.runtimes.onnx.export import export_graphs
    except ImportError as error:  # such as on a Jetson, whose own torch may be too old
        raise ModelError(f"{how_to_export(model)} with torch 2.9 or later ({error})") from error
    output = output or model / GRAPHS_FOLDER
    export_graphs(config, output)
    return output


def how_to_export(model: Path) -> str:
    return (
        f"{model} has no graphs for its backbone and this release: "
        f'run pip install ".[train]" and capruner export {model}, on any computer'
    )


def _among(config: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: config[name] for name in names if config.get(name) is not None}
