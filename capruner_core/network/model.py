"""A model that can be trained."""

from pathlib import Path

from torch import nn

from capruner_core.grounding.config import ModelConfig
from capruner_core.models.folders import (
    PARSER_FILE,
    QUESTIONS_FILE,
    WEIGHTS_FILE,
    load_config,
    optional_file,
    save_config,
)
from capruner_core.network.edge_scorer import learned_pruners
from capruner_core.network.reasoner import Reasoner
from capruner_core.network.weights import load_weights, save_weights
from capruner_core.support.files import read_bytes, write_atomically


class Model(nn.Module):
    """The reasoner and every pruner. Pruners are tiny, so they stay in float32 on the CPU."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.config = config
        self.reasoner = Reasoner(config)
        self.pruners = learned_pruners()
        self.questions_file: Path | None = None  # read only when a question is asked
        self.parser_file: Path | None = None  # without one, the default model parses

    def save(self, folder: Path) -> None:
        save_weights(self, self.reasoner.base, folder / WEIGHTS_FILE)
        for name, file in ((QUESTIONS_FILE, self.questions_file), (PARSER_FILE, self.parser_file)):
            if file is not None:
                write_atomically(folder / name, read_bytes(file))
        save_config(self.config, folder)

    @classmethod
    def load(cls, folder: Path, **overrides: object) -> "Model":
        model = cls(load_config(folder, **overrides))
        load_weights(model, model.reasoner.base, folder / WEIGHTS_FILE)
        model.questions_file = optional_file(folder, QUESTIONS_FILE)
        model.parser_file = optional_file(folder, PARSER_FILE)
        return model.eval()
