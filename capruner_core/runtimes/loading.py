"""Choose how a model is run: in ONNX Runtime on a CPU, or in torch on a GPU."""

from __future__ import annotations

import ctypes
import logging
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from capruner_core.grounding.config import ModelConfig
from capruner_core.grounding.reader import Reader
from capruner_core.grounding.runtime import Runtime
from capruner_core.language.query import Query
from capruner_core.language.sentence import Sentence
from capruner_core.models.folders import (
    DEFAULT_MODEL,
    PARSER_FILE,
    QUESTIONS_FILE,
    SHIPPED_MODELS,
    WEIGHTS_FILE,
    find_model,
    load_config,
    optional_file,
)
from capruner_core.models.pretrained import Backbone
from capruner_core.models.weights import read_weights, was_trained_on
from capruner_core.runtimes.engine import Engine, check_device
from capruner_core.runtimes.guard import GuardedEngine, report_fallback
from capruner_core.runtimes.onnx.engine import OnnxEngine
from capruner_core.runtimes.onnx.filling import Filler
from capruner_core.runtimes.onnx.graphs import find_graphs, how_to_export
from capruner_core.runtimes.serving import ServedModel
from capruner_core.scene import Scene, SceneObject
from capruner_core.support.errors import InputError, ModelError
from capruner_core.support.extras import has_extra, require_extra

if TYPE_CHECKING:
    import torch

    from capruner_core.network.model import Model
    from capruner_core.runtimes.torch.engine import TorchEngine


def load_runtime(
    model: str | os.PathLike[str] | None,
    device: str = "auto",
    dtype: torch.dtype | str | None = None,
    threads: int | None = None,
    **overrides: object,
) -> ServedModel:
    check_device(device)
    if threads is not None and threads < 1:
        raise InputError(f"'threads' must be at least 1, not {threads}")
    folder = find_model(model)
    config, own_parser = load_config(folder, **overrides), optional_file(folder, PARSER_FILE)
    if own_parser is None and folder.resolve().parent == SHIPPED_MODELS.resolve():
        raise ModelError(f"{folder / PARSER_FILE} is missing: install the package again")
    parser_file = own_parser or _default_parser(config)
    engines = _Engines(folder, config, parser_file, dtype, threads)
    wants_gpu = _may_have_gpu() if device == "auto" else device != "cpu"
    gpu = engines.on_gpu("cuda" if device == "auto" else device) if wants_gpu else None

    runtime = ServedModel(
        config,
        gpu or engines.on_cpu(),
        words_answers=(folder / QUESTIONS_FILE).exists(),
        parser=None if parser_file else load_runtime(None, device, dtype, threads),
    )
    if gpu is not None:
        with gpu.checking():
            rehearse(runtime)
    return runtime


def serve_unsaved(model: Model, device: torch.device) -> ServedModel:
    """Serve a model that is in training, as it is now. It has no folder, nor graphs of its own."""
    from capruner_core.network.weights import as_arrays, trained_weights
    from capruner_core.runtimes.torch.devices import fastest_dtype
    from capruner_core.runtimes.torch.engine import TorchEngine

    config, parser_file = model.config, model.parser_file or _default_parser(model.config)
    engine: Engine
    if graphs := find_graphs(config, DEFAULT_MODEL):
        weights = {name: array.copy() for name, array in as_arrays(trained_weights(model)).items()}
        engine = OnnxEngine(
            graphs, Filler(config, graphs, weights, parser_file, model.questions_file), 1
        )
    else:
        engine = TorchEngine(model, parser_file, device, fastest_dtype(device))
    return ServedModel(
        config,
        engine,
        words_answers=model.questions_file is not None,
        parser=None if parser_file else load_runtime(None, "cpu"),
    )


def rehearse(runtime: Runtime) -> None:
    """Go once through every step of a query, so that whatever a step loads is loaded."""
    sentence, labels = "the chair that faces the window", ("chair", "window", "chair")
    row = [SceneObject(at, label, (at, 0, 0), (1, 1, 1)) for at, label in enumerate(labels)]
    runtime.tag([Sentence.read(sentence)])
    Reader(runtime).resolve([Query.build(Scene.from_objects(row), sentence)])


@dataclass(frozen=True)
class _Engines:
    folder: Path
    config: ModelConfig
    parser_file: Path | None
    dtype: torch.dtype | str | None
    threads: int | None

    def on_cpu(self) -> Engine:
        if self.dtype is not None:
            return self._in_torch("cpu")
        if graphs := find_graphs(self.config, self.folder):
            weights = read_weights(Backbone(self.config), self.folder / WEIGHTS_FILE)
            files = self.parser_file, optional_file(self.folder, QUESTIONS_FILE)
            filler = Filler(self.config, graphs, weights, *files)
            return OnnxEngine(graphs, filler, self.threads or 1)
        problem = how_to_export(self.folder)
        if not has_extra("gpu"):
            raise ModelError(problem)
        logging.getLogger(__name__).warning("answering slowly, in torch. %s", problem)
        return self._in_torch("cpu")

    def on_gpu(self, device: str) -> GuardedEngine | None:
        try:
            engine = self._in_torch(device)
            engine.record_graphs()
        except Exception as error:  # noqa: BLE001 - if the fault is the model's, the CPU raises it
            report_fallback(error)
            return None
        return GuardedEngine(engine, self.on_cpu)

    def _in_torch(self, name: str) -> TorchEngine:
        require_extra("gpu")
        import torch

        from capruner_core.network.model import Model
        from capruner_core.runtimes.torch.devices import choose_device, choose_dtype
        from capruner_core.runtimes.torch.engine import TorchEngine

        if self.threads is not None:
            torch.set_num_threads(self.threads)
        device = choose_device(name)
        model = Model.load(self.folder, **self.config.model_dump())
        return TorchEngine(model, self.parser_file, device, choose_dtype(self.dtype, device))


def _default_parser(config: ModelConfig) -> Path | None:
    """Return the default model's parser, if it can read this model's frozen layers."""
    is_same_depth = config.join_layer == load_config(DEFAULT_MODEL).join_layer
    file = DEFAULT_MODEL / PARSER_FILE
    return file if is_same_depth and was_trained_on(Backbone(config), file) else None


def _may_have_gpu() -> bool:
    """Look for NVIDIA's driver first, since importing torch takes seconds."""
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return has_extra("gpu")
