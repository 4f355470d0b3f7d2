"""Tell when a question asks for more than labels, boxes and colours can show.

Asked "is the door open?", the model would find the door and say yes. So an answer is sure only if
each word of the question is a name, or one that training tied to the scene.
"""

import re

import numpy as np

from capruner_core.lexicon import WORD, look_up, stem, uses
from capruner_core.palette import colors_named
from capruner_core.query import Query

KNOWN_WORDS = frozenset(
    """
    a about above ahead all along am amount an and another any are around at back be behind below
    beneath beside between bigger by can close closer color colour could count currently did
    direction directly do even facing find for from front furniture get go hanging have
    hello here hey hi how i if in is it item its know larger left located location look lying m
    many map me more move moving my near nearer next now number object oclock odd of on one or our
    over piece placed please position question quick reach right robot room s scene see seen
    should side sit sitting stand standing taller tell than that the there thing this three to
    top total turn turning two under underneath us walk wall want wanted way we what where which
    will without would you found
    """.split()  # noqa: SIM905
)
_DETERMINERS = frozenset({"a", "an", "the", "any", "many", "of", "one", "two", "three", "see"})
# What one means to do at a place does not change where it is.
_PURPOSE = re.compile(
    r"(?<=\bi )(?:open|use|touch|grab|pick up)\b"
    r"|(?<=\bcan )use\b|(?<=\bto )(?:open|use|face|pick up|leave|exit|get out)\b"
)


def beyond_boxes(query: Query) -> str:
    """Return why the scene cannot settle this question, or nothing if it can."""
    sentence, scene = _PURPOSE.sub("to", query.sentence), query.scene
    for use in sorted((use for use in uses() if use in sentence), key=len, reverse=True):
        sentence = re.sub(rf"\b(to|can) {use}\b", r"\1", sentence)
    if colors_named(sentence) and np.isnan(scene.colors[query.match.orders == 1]).any():
        return "the map does not know the colours"
    names = {stem(word) for label in scene.index.labels for word in WORD.findall(label.lower())}
    phrase: list[str] = []  # the words since the last known one
    opener = ""
    for word in [*WORD.findall(sentence), "a"]:
        if not (word.isdigit() or word in KNOWN_WORDS or stem(word) in KNOWN_WORDS):
            phrase += [] if colors_named(word) else [word]
            continue
        if strange := _strange_word(phrase, names, is_noun=opener in _DETERMINERS and word != "of"):
            return f'labels, boxes and colours do not show "{strange}"'
        phrase, opener = [], word
    return ""


def _strange_word(phrase: list[str], names: set[str], *, is_noun: bool) -> str:
    """A whole noun phrase may be new, as the name of something absent. Part of one may not."""
    stems = list(map(stem, phrase))
    strange = [word for word in phrase if stem(word) not in names and not look_up(stem(word))]
    is_name = look_up("".join(stems)) or (is_noun and strange == phrase)
    return "" if is_name or not strange else strange[0]
