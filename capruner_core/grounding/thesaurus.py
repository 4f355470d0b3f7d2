"""Match by meaning what no table knows: "the puppy" for a dog."""

from capruner_core.grounding.runtime import Runtime
from capruner_core.language.query import Query
from capruner_core.language.rooms import ROOM_TYPES
from capruner_core.scene.vocabulary import look_up
from capruner_core.scene.words import WORD, singular

MIN_SIMILARITY = 0.75  # things that are merely alike, such as a truck and a car, reach 0.7
MAX_WORDS = 12
MAX_LABELS = 1000
FILLERS = frozenset({
    "the", "and", "with", "that", "this", "for", "from", "next", "near", "please", "you", "can",
    "could", "find", "bring", "one", "left", "right",
})  # fmt: skip


class Thesaurus:
    def __init__(self, runtime: Runtime) -> None:
        self._embed = runtime.embed_phrases

    def reword(self, query: Query) -> tuple[str, str] | None:
        """Return an unknown word of the sentence and the label that it means, if there is one."""
        index = query.scene.index
        labels = [" ".join(WORD.findall(label.lower())) for label in index.labels[:MAX_LABELS]]
        # "Coffee" is much like "coffee table", but only as a word.
        taken = (
            {singular(word) for label in labels for word in label.split()} | FILLERS | ROOM_TYPES
        )
        words = [
            word
            for word in WORD.findall(query.sentence)
            if len(word) > 2
            and word not in FILLERS
            and singular(word) not in taken
            and not look_up([word])
        ][:MAX_WORDS]
        if not words:
            return None
        similarities = self._embed(words) @ self._embed(labels).T
        word, label = divmod(int(similarities.argmax()), len(labels))
        return (words[word], labels[label]) if similarities.max() >= MIN_SIMILARITY else None
