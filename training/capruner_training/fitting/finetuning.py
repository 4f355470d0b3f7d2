"""The recipe that fits a trained model to one site."""

from pathlib import Path

from capruner_core.grounding.config import ModelConfig
from capruner_core.network.model import load_config
from capruner_training.data.datasets import SceneFile, read_examples
from capruner_training.fitting.aliases import learn_aliases
from capruner_training.fitting.recipe import DataFile, DataSettings, Recipe, Stage


def site_recipe(map_file: Path, sentences: Path, start: Path, steps: int) -> Recipe:
    """Half of each batch is generated from the map, so that the model keeps what it knew."""
    known = load_config(start).aliases
    aliases = learn_aliases(read_examples(sentences, SceneFile(map_file)), known)
    data = DataSettings(
        scenes=map_file.absolute(),
        sentences=(DataFile(file=sentences.absolute()),),
        generated_share=1,
        keep_layout=True,
    )
    return Recipe(
        start_from=start.absolute(),
        data=data,
        model=ModelConfig(aliases=aliases),
        reasoner=Stage(steps=steps, batch_size=16, learning_rate=3e-4),
    )
