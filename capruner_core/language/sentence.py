"""Check a sentence, and read from its wording what needs no model."""

import re
import unicodedata
from collections.abc import Mapping
from reprlib import repr as brief

from capruner_core.scene.words import WORD
from capruner_core.support.errors import InputError

MAX_SENTENCE_LENGTH = 1000

_PLACED_BY_ROBOT = re.compile(
    r"\b(?:(?:near(?:er|est)?|close(?:r|st)?|next|f[au]r(?:ther|thest)?|away|left|right|front"
    r"|back|ahead|behind|beside|by|opposite|across)(?: to| from| of)? (?:me|us)"
    r"|(?:nearest|closest|f[au]rthest)(?: \S+){1,4} (?:to|from) (?:me|us)"
    r"|(?:my|our) (?:far |immediate )?(?:left|right))\b"
)
# "The nearest chair", with nothing named to be near to.
_BARE_SUPERLATIVE = re.compile(
    r"\b(?:nearest|closest|f[au]rthest)\b"
    r"(?!(?:(?!\b(?:and|so|then|when|if|for|as|is|needs?|should)\b)[^,.;])*\b(?:to|from|the|an?)\b)"
)
_SETS_UP_VIEWER = re.compile(
    r"\b(?:facing|standing|entering|sitting|looking(?! for)"
    r"|(?:if|when) (?:i|you) (?:face|stand|enter|sit|look|walk in|come in))\b"
)
_OWN_FRONT = re.compile(
    r"(?<!\bit)(?<!that)(?<!here)'s (?:own )?(?:left|right|front|back)\b|\bpoint(?:s|ing) (?:at|to)"
)
_ASKS_FOR_ALL = re.compile(r"\b(?:all|both|every|each)\b(?! the way| by| alone| other)")
# "The forklift by the …", up to a name. Not "a look at the …", nor "the middle of the …".
_PLACES_A_THING = re.compile(
    r"\b(?:the|an?|my|our|some) (?:\w+ )?"
    r"(?!(?:look|peek|glance|eye|go|stop|left|right|side|corner|middle|center|end|room|way)\b)(\w+)"
    r"(?: that| which)?(?: is|'s| are)? (?:by|near|beside|on|in|inside|under|underneath|below"
    r"|above|behind|between|at|(?:next|close|closest|nearest) to|(?:on top|in front|left|right) of)"
    r" (?:the |an? |my |our )?(?:\w+ )?\w+$"
)
_ARTICLE = re.compile(r"\b(?:the|an?|this|that|of)\b")


def clean_sentence(sentence: str) -> str:
    """Return the sentence in the one form that the model reads, or say what is wrong with it."""
    if not isinstance(sentence, str):
        raise InputError(f"the sentence must be text, not {brief(sentence)}")
    if len(sentence) > MAX_SENTENCE_LENGTH:
        raise InputError(
            f"the sentence has {len(sentence):,} characters; the limit is {MAX_SENTENCE_LENGTH:,}"
        )
    text = unicodedata.normalize("NFKC", sentence).lower()
    text = text.replace("_", " ").replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    text = "".join(filter(str.isprintable, " ".join(text.split()))).strip(" .!?")
    if not WORD.search(text):
        raise InputError("the sentence is empty")
    return text[:MAX_SENTENCE_LENGTH]  # normalising can lengthen it


def replace_aliases(sentence: str, aliases: Mapping[str, str]) -> str:
    """Put labels in the place of a site's own words for them, the longest first."""
    if not aliases:
        return sentence
    phrases = "|".join(map(re.escape, sorted(aliases, key=len, reverse=True)))
    return re.sub(rf"\b({phrases})(?=s?\b)", lambda found: aliases[found[0]], sentence)


def needs_viewer(sentence: str) -> bool:
    """Tell whether the sentence places its target relative to the robot.

    "Bring me the mug left of the kettle" does not, nor does "facing the bed, the lamp on my left":
    the robot may be in another room, and must not flip their left and right.
    """
    relative = _PLACED_BY_ROBOT.search(sentence) or _BARE_SUPERLATIVE.search(sentence)
    return relative is not None and not _SETS_UP_VIEWER.search(sentence, 0, relative.start())


def uses_own_front(sentence: str) -> bool:
    """Tell whether a direction is an object's own, as in "on the sofa's left"."""
    return _OWN_FRONT.search(sentence) is not None


def thing_placed_by(sentence: str, name_end: int) -> str | None:
    """Return what the name that ends here only helps to find: "forklift" for "… by the door"."""
    found = _PLACES_A_THING.search(sentence, 0, name_end)
    return found and found[1]


def asks_for_all(sentence: str) -> bool:
    """Tell "all the chairs" from "the chair with all the coats" and "the tallest of all"."""
    found = _ASKS_FOR_ALL.search(sentence)
    return found is not None and not _ARTICLE.search(sentence, 0, found.start())
