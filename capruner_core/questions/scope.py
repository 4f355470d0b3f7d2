"""Tell when a question asks for more than labels, boxes and colours can show.

Asked "is the door open?", the model would find the door and say yes. So an answer is sure only if
each word of the question is a name, or one that training tied to the scene.
"""

import re

import numpy as np

from capruner_core.language.query import Query
from capruner_core.scene.palette import colors_named
from capruner_core.scene.vocabulary import look_up, uses
from capruner_core.scene.words import WORD, singular

KNOWN_WORDS = frozenset(
    """
    a about above ahead all along am amount an another any are around at back be behind below
    beneath beside between by can close color colour could count currently did direction directly
    do facing find for found from front furniture get go good hanging have hello here hey hi how i
    if in is it item its know left located location look lying m many map me morning move my near
    next now number object oclock of ok okay on one our over piece placed please position question
    quick reach right robot room s scene see seen should side sit sitting stand standing tell
    thanks that the there thing this three to top total turn two under underneath us walk wall
    want wanted way we what where which will would you
    """.split()  # noqa: SIM905
)
_DETERMINERS = frozenset({"a", "an", "the", "any", "many", "of", "one", "two", "three", "see"})
# Words that are understood only in these phrases: "chairs and tables" was never counted.
_SET_PHRASES = re.compile(
    r"(?<=\bi )(?:open|use|touch|grab|pick up)\b|(?<=\bcan )use\b"
    r"|(?<=\bto )(?:open|use|face|pick up|leave|exit|get out)\b"
    r"|\bwithout (?:moving|turning)\b|\bmore than\b|\b(?:odd or even|even or odd)\b"
    r"|\b(?:left|right|front of|me) or (?=my|left|right|behind|in front)"
)
_PAIR = re.compile(r"\b(?:between\b(.+?) and|(?:closer|nearer|taller|bigger|larger)\b(.+?) or)\b")


def beyond_boxes(query: Query) -> str:
    """Return why the scene cannot settle this question, or nothing if it can."""
    scene, sentence = (
        query.scene,
        _PAIR.sub(r"near\1\2 near", _SET_PHRASES.sub("to ", query.sentence)),
    )
    for use in sorted((use for use in uses() if use in sentence), key=len, reverse=True):
        sentence = re.sub(rf"\b(to|can) +{use}\b", r"\1", sentence)
    if colors_named(sentence) and np.isnan(scene.colors[query.match.orders == 1]).any():
        return "the map does not know the colours"
    names = {singular(word) for label in scene.index.labels for word in WORD.findall(label.lower())}
    phrase: list[str] = []  # the words since the last known one
    opener = ""
    for word in [*WORD.findall(sentence), "a"]:
        if not (word.isdigit() or word in KNOWN_WORDS or singular(word) in KNOWN_WORDS):
            phrase += [] if colors_named(word) else [word]
            continue
        if strange := _strange_word(phrase, names, is_noun=opener in _DETERMINERS and word != "of"):
            return f'labels, boxes and colours do not show "{strange}"'
        phrase, opener = [], word
    return ""


def _strange_word(phrase: list[str], names: set[str], *, is_noun: bool) -> str:
    """A whole noun phrase may be new, as the name of something absent. Part of one may not."""
    stems = list(map(singular, phrase))
    strange = [word for word in phrase if singular(word) not in names and not look_up([word])]
    is_name = look_up(stems) or (is_noun and strange == phrase)
    return "" if is_name or not strange else strange[0]
