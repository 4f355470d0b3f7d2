"""The weights that a model puts into exported graphs: its own, its backbone's, or their sum."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np

from capruner_core.grounding.config import ModelConfig
from capruner_core.models.migrations import Weights
from capruner_core.models.pretrained import Backbone, Pretrained
from capruner_core.models.weights import LORA_SCALE, check_weights, read_weights
from capruner_core.runtimes.engine import Network, Stack
from capruner_core.runtimes.onnx.graphs import VERSION, Graphs
from capruner_core.runtimes.onnx.int8 import quantise
from capruner_core.runtimes.onnx.session import safe_levels
from capruner_core.support.arrays import Floats
from capruner_core.support.cache import Arrays, cached

ROWS_AT_ONCE = 2048  # so that the LM head is never whole in float32
_LORA = ("lora_A.default.weight", "lora_B.default.weight")

Shapes = Mapping[str, Sequence[int]]
Value = TypeVar("Value")


class Filler:
    """What grounding needs is read and checked at once, and the rest when it is first asked for."""

    def __init__(
        self,
        config: ModelConfig,
        graphs: Graphs,
        stored: Weights,
        parser_file: Path | None,
        questions_file: Path | None,
    ) -> None:
        self._config, self._shapes, self._questions_file = config, graphs.weights, questions_file
        self._backbone, self._levels = Backbone(config), safe_levels(graphs.file("product"))
        self._trained = {
            "reasoner": self._checked(_under("reasoner.", stored), "join", "score", adapts=True),
            "pruners": self._checked(_under("pruners.", stored), "extended", "capruner"),
        }
        if parser_file is not None:
            self._trained["parser"] = self._checked(
                read_weights(self._backbone, parser_file), "tag"
            )

    def part(self, network: Network, part: str) -> Arrays:
        shapes = self._shapes[part]
        if network == "word_encoder":
            encoder = Pretrained(self._config.word_encoder, self._config.word_encoder_revision)
            return self._pretrained(encoder, "", shapes, {})
        trained = self._weights_of(network)
        own = {name: trained[name].astype(np.float32) for name in shapes if name in trained}
        return own | self._lm_head(shapes) if part == "choose" else own

    def layers(self, stack: Stack) -> Iterator[tuple[str, Arrays]]:
        """Yield each layer's graph and weights."""
        join, end = self._config.join_layer, self._config.exit_layer
        if stack == "frozen" or stack == "upper":  # noqa: PLR1714 - this narrows its type
            for number in range(join) if stack == "frozen" else range(end, self._backbone.depth):
                yield "layer", self._layer(number, {})
            return
        trained = self._weights_of(stack)
        for number in range(end - join):
            reader = _under(f"readers.{number}.", trained)
            weights = self._layer(join + number, _under(f"layers.{number}.", trained))
            weights |= {f"reader.{name}": w.astype(np.float32) for name, w in reader.items()}
            yield "graph_layer" if reader else "layer", weights

    def _layer(self, number: int, adapter: Weights) -> Arrays:
        shapes = _under("layer.", self._shapes["layer"])
        weights = self._pretrained(self._backbone, f"layers.{number}.", shapes, adapter)
        return {f"layer.{name}": weight for name, weight in weights.items()}

    def _lm_head(self, shapes: Shapes) -> Arrays:
        is_tied = self._backbone.config.get("tie_word_embeddings", False)
        table = "embed_tokens." if is_tied else "lm_head."
        head = self._pretrained(self._backbone, table, _under("lm_head.", shapes), {})
        norm = {"final_norm.weight": self._backbone.tensor("norm.weight")}
        return norm | {f"lm_head.{name}": weight for name, weight in head.items()}

    def _pretrained(
        self, source: Pretrained, prefix: str, shapes: Shapes, adapter: Weights
    ) -> Arrays:
        """Return weights with an adapter merged in, and in 8 bits where `shapes` say so."""

        def slices(module: str, count: int) -> Iterator[Floats]:
            for start in range(0, count, ROWS_AT_ONCE):
                some = range(start, min(start + ROWS_AT_ONCE, count))
                rows = source.rows(f"{prefix}{module}weight", some)
                if adapter:
                    down, up = (adapter[module + end].astype(np.float32) for end in _LORA)
                    rows += LORA_SCALE * up[some] @ down
                yield rows

        def compute() -> Arrays:
            weights: Arrays = {}
            for name, shape in shapes.items():
                if name.endswith("codes"):
                    module = name.removesuffix("codes")
                    weights |= {
                        module + k: v
                        for k, v in quantise(slices(module, shape[1]), self._levels).items()
                    }
                elif not name.endswith("scales"):
                    weights[name] = source.tensor(prefix + name)
            return weights

        files = [
            (path.resolve(), path.stat().st_size, path.stat().st_mtime_ns) for path in source.files
        ]
        changes = hashlib.sha256(b"".join(adapter[name].tobytes() for name in sorted(adapter)))
        return cached(
            (VERSION, self._levels, files, prefix, dict(shapes), changes.hexdigest()), compute
        )

    def _weights_of(self, network: str) -> Weights:
        return self._answerer if network == "answerer" else self._trained[network]

    @cached_property
    def _answerer(self) -> Weights:
        assert self._questions_file is not None  # noqa: S101
        stored = read_weights(self._backbone, self._questions_file)
        return self._checked(stored, "join", "score", "begin", "choose", adapts=True)

    def _checked(self, stored: Weights, *parts: str, adapts: bool = False) -> Weights:
        shapes: dict[str, Sequence[int]] = {
            name: shape
            for part in parts
            for name, shape in self._shapes[part].items()
            if not name.startswith(("lm_head.", "final_norm."))
        }
        if adapts:
            shapes.update(self._adapter_shapes())
        # Training alone reads a few others.
        served = {name: w for name, w in stored.items() if name in shapes or "lora" in name}
        check_weights(served, shapes)
        return served

    def _adapter_shapes(self) -> Iterator[tuple[str, Sequence[int]]]:
        config, layer = self._config, self._shapes.get("graph_layer", self._shapes["layer"])
        for number in range(config.exit_layer - config.join_layer):
            for name, shape in _under("reader.", layer).items():
                yield f"readers.{number}.{name}", shape
            for name, shape in _under("layer.", layer).items():
                if name.endswith(".codes"):
                    down, up = (
                        f"layers.{number}.{name.removesuffix('codes')}{end}" for end in _LORA
                    )
                    yield down, (config.lora_rank, shape[0])
                    yield up, (shape[1], config.lora_rank)


def _under(prefix: str, named: Mapping[str, Value]) -> dict[str, Value]:
    return {name.removeprefix(prefix): v for name, v in named.items() if name.startswith(prefix)}
