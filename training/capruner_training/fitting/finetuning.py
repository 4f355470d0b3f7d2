"""The recipe that fits a trained model to one site."""

import math
from pathlib import Path

from capruner_core.grounder import Grounder
from capruner_core.grounding.config import ModelConfig
from capruner_core.models.folders import PARSER_FILE
from capruner_training.data.datasets import SceneFile, read_examples
from capruner_training.fitting.aliases import learn_aliases, learn_site_words
from capruner_training.fitting.recipe import (
    Calibration,
    DataSettings,
    Recipe,
    SentenceFile,
    SpeechFile,
    Stage,
)


def site_recipe(map_file: Path, sentences: Path, start: Path, steps: int) -> Recipe:
    """Half of each batch is generated from the map, so that the model keeps what it knew."""
    examples, grounder = (
        read_examples(sentences, SceneFile(map_file)),
        Grounder.load(start, device="cpu"),
    )
    parses = grounder.parse([example.sentence for example in examples])
    aliases = learn_aliases(examples, parses, grounder.config.aliases)
    site_words = learn_site_words(parses, grounder.config.site_words)
    data = DataSettings(
        scenes=map_file.absolute(),
        speech=(SpeechFile(file=sentences.absolute(), format="site", share=10),),
        sentences=(SentenceFile(file=sentences.absolute()),),
        generated_share=1,
        keep_layout=True,
    )
    parser = Stage(steps=math.ceil(steps / 5), batch_size=64, learning_rate=1e-4)
    return Recipe(
        start_from=start.absolute(),
        data=data,
        model=ModelConfig(aliases=aliases, site_words=site_words),
        parser=parser if (start / PARSER_FILE).exists() else None,  # else it borrows the default's
        reasoner=Stage(steps=steps, batch_size=20, learning_rate=3e-4),
        calibration=Calibration(generated=2 * steps),
    )
