"""What grounding and questions need of a trained network, however it is run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from capruner_core.graph.graph import Graph
from capruner_core.graph.pruner_names import LearnedName
from capruner_core.grounding.config import ModelConfig
from capruner_core.language.sentence import Sentence
from capruner_core.language.tags import Tagging
from capruner_core.support.arrays import Floats


@dataclass(frozen=True)
class Wording:
    """The Llama's own answer to a question."""

    text: str
    probability: float
    fits: Floats  # for each node, the probability that the answer rests on it


class Runtime(Protocol):
    """Threads may share one."""

    @property
    def config(self) -> ModelConfig: ...

    @property
    def device(self) -> str: ...

    @property
    def words_answers(self) -> bool:
        """Whether the model has an adapter for questions."""

    def is_one_token(self, word: str) -> bool:
        """Tell whether a word is common enough for the Llama's vocabulary to hold it whole."""

    def read_labels(self, labels: Sequence[str]) -> None:
        """Do now what the first graph with these labels would otherwise wait for."""

    def tag(self, sentences: Sequence[Sentence]) -> list[Tagging]:
        """Run the parser."""

    def score_edges(self, pruner: LearnedName, inputs: Floats) -> Floats:
        """Run a pruner's MLP: [..., input] -> [...] logits."""

    def point(self, graphs: Sequence[Graph]) -> list[Floats]:
        """Return each graph's logits: [target, anchor, kind or fits; "nothing" and each node]."""

    def word(self, graphs: Sequence[Graph]) -> list[Wording]:
        """Answer each graph's question."""

    def embed_phrases(self, phrases: Sequence[str]) -> Floats:
        """Return unit vectors that lie close for phrases of like meaning."""
