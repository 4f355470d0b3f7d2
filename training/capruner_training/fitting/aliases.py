"""Learn a site's own words for its labels: "the cherry picker" for a scissor lift."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from capruner_core.language.matching import match_sentence
from capruner_core.language.numbers import in_digits
from capruner_core.language.parse import Parse
from capruner_core.language.sentence import replace_aliases
from capruner_core.scene.vocabulary import term_of
from capruner_core.scene.words import spoken
from capruner_training.data.datasets import Example, rows_of

MIN_SENTENCES = 2  # that use a phrase for one label; none may use it for another
MAX_WORDS = 3


def learn_aliases(
    examples: Sequence[Example], parses: Sequence[Parse], known: Mapping[str, str]
) -> dict[str, str]:
    """Add phrases for the labels of targets that their sentences do not name, commonest first."""
    aliases = dict(known)
    while best := _best_alias(examples, parses, aliases):
        aliases[best[0]] = best[1]
    return aliases


def learn_site_words(
    parses: Sequence[Parse], known: Sequence[str] | None
) -> tuple[str, ...] | None:
    """Add the words of names, and of what no map shows: the "inbound" pallet, aisle "a"."""
    things = [each for parse in parses for thing in parse.things for each in thing.with_anchors()]
    names = {word for thing in things for word in (*thing.name_words, *thing.owner.split())}
    looks = {c.word for thing in things for c in thing.conditions if c.kind in {"look", "empty"}}
    return (
        None if known is None else tuple(sorted({*known, *names, *map(in_digits, names), *looks}))
    )


def _best_alias(
    examples: Sequence[Example], parses: Sequence[Parse], aliases: Mapping[str, str]
) -> tuple[str, str] | None:
    labels: dict[str, set[str]] = defaultdict(set)
    unnamed: dict[str, set[str]] = defaultdict(set)  # the sentences that each phrase would mend
    for example, parse in zip(examples, parses, strict=True):
        scene, sentence = example.scene, replace_aliases(example.sentence, aliases)
        is_named = match_sentence(scene, sentence).strengths[rows_of(scene, example.targets)].any()
        taken = {term.meaning for term in scene.index.terms}
        for phrase in _phrases(parse).difference(aliases):
            labels[phrase].add(spoken(example.target.label))
            if not is_named and term_of(phrase).meaning not in taken:
                unnamed[phrase].add(sentence)
    usable = [p for p in unnamed if len(labels[p]) == 1 and len(unnamed[p]) >= MIN_SENTENCES]
    best = max(usable, key=lambda phrase: (len(unnamed[phrase]), len(phrase), phrase), default=None)
    return None if best is None else (best, min(labels[best]))


def _phrases(parse: Parse) -> set[str]:
    """Return the endings of the first referent's name: "picker", "cherry picker"."""
    thing = next((thing for thing in parse.things if thing.kind == "thing"), None)
    if thing is None:
        return set()
    first = min([*thing.name, *(c.at for c in thing.conditions if c.kind == "look" and c.at >= 0)])
    words = parse.sentence.words[first : thing.head + 1]
    return {" ".join(words[-count:]) for count in range(1, min(len(words), MAX_WORDS) + 1)}
