"""A trained model, and its folder."""

import json
from pathlib import Path

from torch import nn

from capruner_core.graph.pruners import CAPruner, ExtendedPruner
from capruner_core.grounding.config import ModelConfig
from capruner_core.network.backbone import load_backbone
from capruner_core.network.edge_scorer import EdgeScorer
from capruner_core.network.migrations import CONFIG_MIGRATIONS, FORMAT_VERSION
from capruner_core.network.reasoner import Reasoner
from capruner_core.network.weights import load_weights, save_weights
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError, ModelError
from capruner_core.support.files import read_bytes, read_document, write_atomically
from capruner_core.support.versions import migrate

CONFIG_FILE = "config.json"
WEIGHTS_FILE = "weights.safetensors"
QUESTIONS_FILE = "questions.safetensors"
PARSER_FILE = "parser.safetensors"


class Model(nn.Module):
    """The reasoner and every pruner. Pruners are tiny, so they stay in float32 on the CPU."""

    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.config = config
        self.reasoner = Reasoner(config, load_backbone(config))
        learned = (ExtendedPruner, CAPruner)
        self.pruners = nn.ModuleDict({kind.name: EdgeScorer(kind.input_width) for kind in learned})
        self.questions_file: Path | None = None  # read only when a question is asked
        self.parser_file: Path | None = None  # without one, the shipped model parses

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
        if (folder / QUESTIONS_FILE).exists():
            model.questions_file = folder.absolute() / QUESTIONS_FILE
        if (folder / PARSER_FILE).exists():
            model.parser_file = folder.absolute() / PARSER_FILE
        return model.eval()


def load_config(folder: Path, **overrides: object) -> ModelConfig:
    try:
        document = check.mapping(read_document(folder / CONFIG_FILE), CONFIG_FILE)
        document = migrate(document, document.pop("format_version", None), CONFIG_MIGRATIONS)
        return ModelConfig.parse(document | overrides)
    except InputError as error:
        raise ModelError(f"cannot load the model in {folder}: {error}") from error


def save_config(config: ModelConfig, folder: Path) -> None:
    document = {"format_version": FORMAT_VERSION, **config.model_dump()}
    write_atomically(folder / CONFIG_FILE, (json.dumps(document, indent=2) + "\n").encode())
