"""One exported graph, with weights in it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from capruner_core.runtimes.engine import Array
from capruner_core.runtimes.onnx.int8 import LEVELS, MAX_BLOCK, NARROW_LEVELS, hadamard
from capruner_core.support.cache import Arrays
from capruner_core.support.errors import ModelError


class Session:
    def __init__(self, file: Path, weights: Arrays, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads, 4
        # Every session would keep an arena of its own, and shapes change with each sentence.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        options.add_session_config_entry("session.force_spinning_stop", "1")  # idle between runs
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(weight) for weight in weights.values()]
        options.add_external_initializers(list(weights), values)  # the session copies them
        try:
            self._session = onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
        except Exception as error:  # its errors share no other base
            raise ModelError(f"cannot load {file}: {error}") from error
        self.inputs = {each.name: each.shape for each in self._session.get_inputs()}
        self._outputs = [each.name for each in self._session.get_outputs()]

    def __call__(self, *inputs: Array) -> Sequence[Array]:
        return self._session.run(self._outputs, dict(zip(self.inputs, inputs, strict=True)))


def safe_levels(product: Path) -> int:
    """Return how large this CPU lets an 8-bit weight be, by trying the largest product there is.

    An x86 CPU without VNNI adds pairs of products in 16 bits, and silently cuts off what is more.
    """
    codes = np.full((MAX_BLOCK, MAX_BLOCK), LEVELS, dtype=np.int8)
    session = Session(product, {"codes": codes, "scales": np.ones(MAX_BLOCK, np.float32)}, 1)
    (found,) = session(hadamard(MAX_BLOCK).sum(axis=0, keepdims=True))  # all ones, once turned
    return LEVELS if np.allclose(found, MAX_BLOCK * LEVELS) else NARROW_LEVELS
