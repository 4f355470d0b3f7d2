"""Learn a site's own words for its labels: "the cherry picker" for a scissor lift."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from capruner_core.language.matching import match_sentence
from capruner_core.language.sentence import replace_aliases
from capruner_core.scene.vocabulary import term_of
from capruner_core.scene.words import spoken
from capruner_training.data.datasets import Example, rows_of

MIN_SENTENCES = 2  # that use a phrase for one label; none may use it for another
MAX_WORDS = 3

_SUBJECT = re.compile(
    r".*?\b(?:the|an?|to|at) (?!the |an? |to )(.+?)"
    r"(?:$|[,.;:!?]| (?:that|which|with|and|is|please|near\w*|next|close\w*|f[au]r\w*|by|beside|on"
    r"|in|at|to|for|from|under|above|behind|between|left|right)\b)"
)


def learn_aliases(examples: Sequence[Example], known: Mapping[str, str]) -> dict[str, str]:
    """Add phrases for the labels of targets that their sentences do not name, commonest first."""
    aliases = dict(known)
    while best := _best_alias(examples, aliases):
        aliases[best[0]] = best[1]
    return aliases


def _best_alias(examples: Sequence[Example], aliases: Mapping[str, str]) -> tuple[str, str] | None:
    labels: dict[str, set[str]] = defaultdict(set)
    unnamed: dict[str, set[str]] = defaultdict(set)  # the sentences that each phrase would mend
    for example in examples:
        scene, sentence = example.scene, replace_aliases(example.sentence, aliases)
        is_named = match_sentence(scene, sentence).strengths[rows_of(scene, example.targets)].any()
        taken = {term.meaning for term in scene.index.terms}
        for phrase in _phrases(sentence).difference(aliases):
            labels[phrase].add(spoken(example.target.label))
            if not is_named and term_of(phrase).meaning not in taken:
                unnamed[phrase].add(sentence)
    usable = [p for p in unnamed if len(labels[p]) == 1 and len(unnamed[p]) >= MIN_SENTENCES]
    best = max(usable, key=lambda phrase: (len(unnamed[phrase]), len(phrase), phrase), default=None)
    return None if best is None else (best, min(labels[best]))


def _phrases(sentence: str) -> set[str]:
    """Return the endings of the first noun phrase, where its noun is: "picker", "cherry picker"."""
    found = _SUBJECT.match(sentence) or _SUBJECT.match(f"the {sentence}")
    words = re.sub(r"(?: \w| \d+| one| two| three)$", "", found[1]).split() if found else []
    return {" ".join(words[-count:]) for count in range(1, min(len(words), MAX_WORDS) + 1)}
