"""What runs the parts of the network: `network/parts.py` names them."""

import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol

from numpy.typing import NDArray

from capruner_core.support.arrays import Floats
from capruner_core.support.errors import ModelError

Array = NDArray[Any]
# Whose weights a part runs on.
Network = Literal["parser", "pruners", "reasoner", "answerer", "word_encoder"]
# The Llama's layers: those below the join, those that an adapter changes, and those above the exit.
Stack = Literal["frozen", "reasoner", "answerer", "upper"]
Memory = Sequence[Sequence[Floats]]  # each layer's keys and values


class Attention(NamedTuple):
    """How a run of tokens attends, in every layer of a stack."""

    cos: Floats
    sin: Floats
    mask: Floats
    edges: Floats | None = None


class Engine(Protocol):
    """It keeps nothing from one call to the next, and threads may share it."""

    @property
    def device(self) -> str: ...

    def run(self, network: Network, part: str, *inputs: Array) -> Sequence[Array]: ...

    def run_layers(
        self, stack: Stack, hidden: Floats, attention: Attention, memory: Memory | None = None
    ) -> tuple[Floats, Memory]:
        """With a `memory`, even an empty one, return it extended by these tokens."""


def check_device(name: str) -> None:
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", name):
        raise ModelError(f"unknown device {name!r}: use auto, cpu, cuda or cuda:N")
