"""A training recipe, as written in YAML. Paths are relative to the data folder."""

from pathlib import Path

from pydantic import Field

from capruner_core.config import ModelConfig, Settings
from capruner_core.files import blaming, read_document


class Source(Settings):
    file: Path
    share: float = Field(default=1, gt=0)  # of each batch, relative to the other shares


class DataSettings(Settings):
    scenes: Path
    sentences: list[Source] = Field(min_length=1)
    generated_share: float = Field(default=0, ge=0)


class Stage(Settings):
    steps: int = Field(ge=0)
    batch_size: int = Field(ge=1)
    learning_rate: float = Field(gt=0)
    weight_decay: float = Field(default=0, ge=0)


class Recipe(Settings):
    data: DataSettings
    start_from: Path | None = None  # a model's folder, from the current one; else train afresh
    model: ModelConfig = ModelConfig()
    pruner: Stage
    reasoner: Stage
    seed: int = Field(default=0, ge=0)
    compile: bool = False  # quicker over a long run; needs a C++ compiler
    checkpoint_steps: int = Field(default=100, ge=1)

    @classmethod
    def load(cls, path: Path) -> "Recipe":
        document = read_document(path)
        with blaming(path):
            return cls.parse(document)
