"""A training recipe, as written in YAML. Paths are relative to the data folder."""

from pathlib import Path
from typing import Literal

from pydantic import Field, model_validator

from capruner_core.grounding.config import ModelConfig
from capruner_core.support.files import blaming, read_document
from capruner_core.support.settings import Settings
from capruner_training.generation.places.catalogue import PROCTHOR_FILES


class DataFile(Settings):
    file: Path
    share: float = Field(default=1, gt=0)  # of each batch, relative to the other shares


class SpeechFile(DataFile):
    """People's sentences, of which the data tells part of the parse."""

    format: Literal["huric", "alfred", "scanents", "referit3d", "situations", "site"]


class SentenceFile(DataFile):
    scenes: Path | None = None  # if they are not the recipe's
    descriptions: Path | None = None  # of objects; they must not be cut from these sentences


class DataSettings(Settings):
    scenes: Path
    speech: tuple[SpeechFile, ...] = ()  # for the parser, beside a share of 100 from its grammar
    sentences: tuple[SentenceFile, ...] = ()
    questions: tuple[DataFile, ...] = ()
    generated_share: float = Field(default=0, ge=0)
    made_up_scenes: float = Field(default=0, ge=0, le=1)  # of those that are generated from
    procthor: Path | None = None  # a folder with more sizes and rules for those
    unparsed_share: float = Field(default=0.25, ge=0, le=1)  # the Llama gets these with no clues
    predicted_labels: Path | None = None
    keep_layout: bool = False  # never mirror, join or rename, so that "bay 1" can be learned

    @property
    def files(self) -> list[Path]:
        """All that a run reads."""
        sources = [*self.speech, *self.sentences, *self.questions]
        others = [path for each in self.sentences for path in (each.scenes, each.descriptions)]
        rules = [self.procthor / name for name in PROCTHOR_FILES] if self.procthor else []
        paths = [self.scenes, *(each.file for each in sources), *others, self.predicted_labels]
        return [*dict.fromkeys(path for path in paths if path), *rules]


class Stage(Settings):
    steps: int = Field(ge=1)
    batch_size: int = Field(ge=1)
    learning_rate: float = Field(gt=0)
    weight_decay: float = Field(default=0, ge=0)


class Calibration(Settings):
    files: tuple[Path, ...] = ()  # of each, the held-out scenes' first half
    generated: int = Field(default=0, ge=0)  # sentences, drawn afresh


class Recipe(Settings):
    data: DataSettings
    start_from: Path | None = None  # a shipped model's name, or a folder; else train afresh
    model: ModelConfig = ModelConfig()
    parser: Stage | None = None
    pruner: Stage | None = None
    reasoner: Stage | None = None
    questions: Stage | None = None
    calibration: Calibration | None = None
    seed: int = Field(default=0, ge=0)
    compile: bool = False  # quicker over a long run; needs a C++ compiler
    checkpoint_steps: int = Field(default=100, ge=1)

    @model_validator(mode="after")
    def _check_data(self) -> "Recipe":
        if not (self.parser or self.pruner or self.reasoner or self.questions):
            raise ValueError("give at least one stage: parser, pruner, reasoner or questions")
        if (self.pruner or self.reasoner) and not (
            self.data.sentences or self.data.generated_share
        ):
            raise ValueError(
                "the pruner and reasoner stages need data.sentences or data.generated_share"
            )
        if self.questions and not (self.data.questions or self.data.generated_share):
            raise ValueError("the questions stage needs data.questions or data.generated_share")
        return self

    @classmethod
    def load(cls, path: Path) -> "Recipe":
        document = read_document(path)
        with blaming(path):
            return cls.parse(document)
