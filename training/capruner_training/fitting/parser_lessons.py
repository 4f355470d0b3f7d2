"""The parser's batches and its loss. A batch depends on the seed and its step alone."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from capruner_core.language.hints import hints_of
from capruner_core.language.tags import ROLES
from capruner_core.network.parser import Parser, Scores
from capruner_core.network.text_encoder import TextEncoder
from capruner_core.runtimes.torch.devices import fastest_dtype
from capruner_training.data.datasets import SceneFile, read_examples
from capruner_training.data.speech import Labelled, labelled_by_target, read_speech
from capruner_training.fitting.recipe import DataSettings
from capruner_training.generation.grammar.markup import read_markup
from capruner_training.generation.grammar.nouns import Nouns

GRAMMAR_SHARE = 100
MAX_WORDS = 48
SENTENCES_PER_PASS = 32
# The Llama's reading costs more than the parser's learning, so each is used several times over.
ECHOES = 4
READ_TOGETHER = 192
READINGS_KEPT = 64
HINTLESS_CHANCE = 0.3
WORD_DROPOUT = 0.03  # so that a word's neighbours can tell what it must be

Read = tuple[Labelled, Tensor, Tensor]  # with its words' states and hints


class ParserLessons:
    def __init__(
        self,
        settings: DataSettings,
        folder: Path,
        seed: int,
        text: TextEncoder,
        aliases: Mapping[str, str],
    ) -> None:
        self._seed, self._text, self._grammar = seed, text, Nouns().grammar
        self._sources: list[tuple[str, list[Labelled]]] = []
        scenes = cache(lambda: SceneFile(folder / settings.scenes))
        for source in settings.speech:
            if source.format == "site":
                examples = read_examples(folder / source.file, scenes())
                said = [labelled_by_target(example, aliases) for example in examples]
            else:
                said = read_speech(folder / source.file, source.format, {*scenes().for_training})
            self._sources.append((source.format, said))
        self._shares = [*(source.share for source in settings.speech), GRAMMAR_SHARE]
        self._reading = lru_cache(READINGS_KEPT + 2)(self._read)

    def losses(self, parser: Parser, step: int, size: int) -> Iterator[Tensor]:
        random, newest = Random(f"{self._seed}/{step}"), step * size // (ECHOES * READ_TOGETHER)
        numbers = random.choices(range(max(newest - READINGS_KEPT, 0), newest + 1), k=size)
        batch = [random.choice(self._reading(number)) for number in numbers]
        batch.sort(key=lambda read: len(read[1]))
        for start in range(0, size, SENTENCES_PER_PASS):
            yield _loss(parser, batch[start : start + SENTENCES_PER_PASS]) / size

    def _read(self, number: int) -> list[Read]:
        random, reads = Random(f"{self._seed}/reading/{number}"), []
        drawn = sorted(
            (self._draw(random) for _ in range(READ_TOGETHER)), key=lambda x: len(x.tags)
        )
        for start in range(0, READ_TOGETHER, SENTENCES_PER_PASS):
            some = drawn[start : start + SENTENCES_PER_PASS]
            sentences = [labelled.sentence for labelled in some]
            for labelled, states in zip(some, self._text.word_states(sentences), strict=True):
                hints = torch.from_numpy(hints_of(labelled.sentence.words))
                reads.append((labelled, states.cpu().half(), hints))
        return reads

    def _draw(self, random: Random) -> Labelled:
        (source,) = random.choices([*self._sources, None], self._shares)
        if source is None:
            labelled = self._generate("sentence", random)
        else:
            labelled = random.choice(source[1])
            if source[0] == "situations":
                labelled = labelled.followed_by(self._generate("question", random))
        return labelled if len(labelled.tags) <= MAX_WORDS else self._draw(random)

    def _generate(self, rule: str, random: Random) -> Labelled:
        return read_markup(self._grammar.expand(rule, random), random)


def _loss(parser: Parser, reads: Sequence[Read]) -> Tensor:
    labels, states, hints = zip(*reads, strict=True)
    words, known = (pad_sequence(list(x), batch_first=True).float() for x in (states, hints))
    words *= torch.rand(*words.shape[:2], 1) > WORD_DROPOUT
    known *= torch.rand(len(known), 1, 1) > HINTLESS_CHANCE
    with torch.autocast(
        "cpu", torch.bfloat16, enabled=fastest_dtype(words.device) == torch.bfloat16
    ):
        scores = Scores(*(part.float() for part in parser(words, known)))

    tags, links = np.ones(scores.tags.shape, dtype=bool), np.ones(scores.links.shape, dtype=bool)
    for row, labelled in enumerate(labels):
        count = len(labelled.tags)
        tags[row, :count], links[row, :count] = labelled.tags, False
        links[row, :count, : len(ROLES) + count] = labelled.links
    intents = torch.tensor([labelled.intent for labelled in labels])
    loss = cross_entropy(scores.intents, intents, reduction="sum")
    return loss + _surprise(scores.tags, tags) + _surprise(scores.links, links)


def _surprise(logits: Tensor, allowed: np.ndarray) -> Tensor:
    """Return minus the log of the probability that lies on what may be right."""
    on_allowed = logits.masked_fill(torch.from_numpy(~allowed), -1e4)
    return (logits.logsumexp(dim=-1) - on_allowed.logsumexp(dim=-1)).sum()
