"""The last resorts for a name that nothing answers to: a site's words, spelling, and meaning."""

from collections.abc import Sequence

from capruner_core.grounding.runtime import Runtime
from capruner_core.language.spelling import mend
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import look_up, term_of
from capruner_core.scene.words import singular, spell, spoken

MIN_SIMILARITY = 0.75  # things that are merely alike, such as a truck and a car, reach 0.7
MAX_LABELS = 1000


class Lexicon:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self.aliases = runtime, runtime.config.aliases
        self._aliases = {spell(words.split()): to for words, to in self.aliases.items()}

    def alias(self, words: Sequence[str]) -> str | None:
        return self._aliases.get(spell(words))

    def is_site_word(self, words: Sequence[str]) -> bool:
        """Tell whether fine-tuning taught the Llama what these mean here, as it may "bay 1"."""
        taught = self._runtime.config.site_words
        return taught is None or all(word in taught for word in words)

    def mended(self, scene: Scene, words: Sequence[str]) -> list[str]:
        rare = [word for word in words if not self._runtime.is_one_token(word)]
        if not rare:
            return list(words)
        names = {word for term in scene.index.terms for word in term.nouns}
        names.update(word for room in scene.index.room_names for word in spoken(room).split())
        return [mend(word, names, self._runtime.is_one_token) for word in words]

    def label_like(self, scene: Scene, word: str) -> str | None:
        """Return the label that a word means, if no table knows the word: "pooch" for a dog."""
        labels = list(map(spoken, scene.index.labels[:MAX_LABELS]))
        if look_up([word]) or not word.isalpha():
            return None
        embed = self._runtime.embed_phrases
        similarities = embed(labels) @ embed([word])[0]
        label = labels[similarities.argmax()]
        # "Coffee" is much like "coffee table", but only as a word.
        is_like = (
            similarities.max() >= MIN_SIMILARITY and singular(word) not in term_of(label).nouns
        )
        return label if is_like else None
