"""A model's settings, as stored in its config.json and given in a recipe."""

from typing import Annotated, Literal

from pydantic import (
    Field,
    StringConstraints,
    model_validator,
)

from capruner_core.graph.pruner_names import PrunerName
from capruner_core.support.settings import Settings

WORD_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
WORD_ENCODER_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"

Words = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]


class Weighing(Settings):
    """How much each piece of evidence adds to a logit. Fitted by `capruner calibrate`."""

    llama: float = 1.0  # the log of its probability
    named: float = 2.0  # the parsed name takes the object in
    held: float = 0.3  # for each condition that holds
    failed: float = -0.7  # for each that fails
    sole: float = 4.0  # the boxes leave it and no other
    none_left: float = 1.0  # for "nothing fits": the conditions rule everything out
    none_named: float = 2.0  # or the name takes nothing in


class ModelConfig(Settings):
    backbone: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    revision: str | None = None
    word_encoder: str = WORD_ENCODER  # for words that no table knows
    word_encoder_revision: str | None = WORD_ENCODER_REVISION
    join_layer: int = Field(default=8, ge=1)  # frozen layers, which read only text
    exit_layer: int = 12
    lora_rank: int = Field(default=16, ge=1)
    pruner: PrunerName = "extended"
    edges: Literal["attention", "tokens"] = "attention"
    edge_budget: int = Field(default=8, ge=1)
    temperature: float = Field(default=1, gt=0)  # of the Llama's logits
    weighing: Weighing = Weighing()
    settled: float = Field(default=0.95, gt=0, le=1)  # how often boxes alone choose rightly; fitted
    min_probability: float = Field(default=0.75, ge=0.5, le=1)  # below it, "ambiguous"
    # A site's own words for labels, from `capruner finetune`.
    aliases: dict[Words, Words] = Field(default_factory=dict)
    # The other words of its sentences that no map shows. None where they were not recorded.
    site_words: tuple[Words, ...] | None = ()

    @model_validator(mode="after")
    def _check_layers(self) -> "ModelConfig":
        if self.exit_layer <= self.join_layer:
            raise ValueError("exit_layer must be above join_layer")
        return self
