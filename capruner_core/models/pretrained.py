"""A Hugging Face model's files, read a tensor or a row at a time."""

import hashlib
import json
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tokenizers import Tokenizer

from capruner_core.grounding.config import ModelConfig
from capruner_core.models import hub
from capruner_core.support.arrays import Floats
from capruner_core.support.errors import ModelError

# NumPy has no bfloat16, so the safetensors package cannot read most Llamas for it.
_TYPES = {"BF16": "<u2", "F16": "<f2", "F32": "<f4", "F64": "<f8"}
_MAX_HEADER_BYTES = 2**27


class _Place(NamedTuple):
    file: Path
    start: int
    kind: str
    shape: list[int]


class Pretrained:
    def __init__(self, name: str, revision: str | None) -> None:
        self.name, self.folder = name, hub.locate(name, revision)
        with self.loading():
            self.config: dict[str, Any] = json.loads((self.folder / "config.json").read_bytes())

    @contextmanager
    def loading(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # tokenizers raises nothing narrower
            raise ModelError(f"cannot load {self.name}: {error}") from error

    @cached_property
    def files(self) -> list[Path]:
        return sorted(self.folder.glob("model*.safetensors"))

    def tokenizer(self) -> Tokenizer:
        with self.loading():
            tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        return tokenizer

    def tensor(self, name: str) -> Floats:
        """`name` may leave out the first word, which depends on the class that saved the model."""
        place = self._place(name)
        return self._read(place, [0], math.prod(place.shape)).reshape(place.shape)

    def rows(self, name: str, rows: Sequence[int]) -> Floats:
        """Read part of a matrix. An embedding table then takes no memory at all."""
        place = self._place(name)
        return self._read(place, rows, place.shape[1])

    def _read(self, place: _Place, rows: Sequence[int], width: int) -> Floats:
        with self.loading(), place.file.open("rb", buffering=0) as file:
            kind = np.dtype(_TYPES[place.kind])
            size = width * kind.itemsize
            chunks = [os.pread(file.fileno(), size, place.start + row * size) for row in rows]
            values = np.frombuffer(b"".join(chunks), kind).reshape(len(rows), width)
        if place.kind == "BF16":
            return np.left_shift(values, 16, dtype=np.uint32).view(np.float32)
        return values.astype(np.float32)

    def _place(self, name: str) -> _Place:
        if name not in self._places:
            raise ModelError(f"cannot load {self.name}: its safetensors files lack {name}")
        return self._places[name]

    @cached_property
    def _places(self) -> dict[str, _Place]:
        places = {}
        for path in self.files:
            with self.loading(), path.open("rb") as file:
                length = min(int.from_bytes(file.read(8), "little"), _MAX_HEADER_BYTES)
                header = json.loads(file.read(length))
            header.pop("__metadata__", None)
            for name, entry in header.items():
                start = 8 + length + entry["data_offsets"][0]
                place = _Place(path, start, entry["dtype"], entry["shape"])
                places[name] = places[name.partition(".")[2]] = place
        return places


class Backbone(Pretrained):
    """The Llama that a model's adapters belong to."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__(config.backbone, config.revision)
        if (kind := self.config.get("model_type")) != "llama":
            raise ModelError(f"the backbone {self.name} is a {kind}, not a Llama")
        self.depth: int = self.config["num_hidden_layers"]
        if self.depth < config.exit_layer:
            raise ModelError(
                f"the backbone {self.name} has {self.depth} layers, "
                f"fewer than exit_layer ({config.exit_layer})"
            )

    @cached_property
    def fingerprint(self) -> str:
        """Tell backbones apart, even two of one shape, in whatever precision they are stored."""
        bits = self.rows("layers.0.mlp.down_proj.weight", range(8)).view(np.uint32)
        as_bfloat16 = (bits + 0x7FFF + (bits >> 16 & 1)) >> 16  # to the nearest, and ties to even
        return hashlib.sha256(as_bfloat16.astype("<u2").tobytes()).hexdigest()

    def embed(self, tokens: Sequence[int]) -> Floats:
        return self.rows("embed_tokens.weight", tokens)
