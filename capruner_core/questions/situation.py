"""Read where a speaker is from their words: "I am facing the sink, with the door on my left"."""

import math
import re
from dataclasses import dataclass

from capruner_core.language.matching import match_sentence
from capruner_core.scene import Scene
from capruner_core.support.arrays import Indices

NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
)  # fmt: skip

_HOUR = re.compile(rf"\b(\d\d?|{'|'.join(NUMBER_WORDS)}) ?o'? ?clock\b")
_LAST_SENTENCE = re.compile(r"(.*[.!]) (.+)")
_LAST_CLAUSE = re.compile(
    r"((?:if |when |while )?(?:i am |i'm )?(?:facing|standing|sitting) .+?), "
    r"((?:what|which|where|how|is|are|can|do|does|am|should) .+)"
)
_IS_PLACED = re.compile(
    r"\b(?:i am|i'm|i just|facing|standing|sitting|seated|lying|leaning|entering|leaving)\b"
    r"|^(?:after )?\w+ing (?:\w+ )?(?:the|an?|my|some)\b"
)
_CLAUSE_BREAK = re.compile(
    r"[,.;]| (?:and|while|whilst|with|where|but|after|that has|so that) | (?=facing |looking )"
)
# In turns, anticlockwise from straight ahead. The first cue that a clause holds counts.
_BEARINGS = {
    r"front left|left front": 1 / 8,
    r"front right|right front": -1 / 8,
    r"back left|left back|left,? behind": 3 / 8,
    r"back right|right back": -3 / 8,
    r"(?:my|the|immediate|far) left": 1 / 4,
    r"(?:my|the|immediate|far) right": -1 / 4,
    r"behind me|my back|back to|away from|leaning (?:on|against)": 1 / 2,
    r"enter|(?:walk|came|step)\w* in": 1 / 2,
    r"facing|front of|ahead|looking|staring|watching|toward": 0.0,
}
_SEATED = re.compile(
    r"\b(?:sit|sitting|seated|standing|lying|laying) (?:down )?(?:on|in)\b(?! front)"
)
_BESIDE = re.compile(r"\b(?:between|by|next to|beside|near)\b|^(?:an?|the|some|another) ")
# What one must be at, to be doing this.
_ACTIVITIES = {
    r"(?:enter|leav|exit|walk|came|step)\w* (?:\w+ ){0,2}the (?:\w*room|kitchen|office)": "door",
    r"wash\w* (?:my|the|some) (?:hands|face|dishes)|brush\w* my teeth": "sink",
    r"cook\w*": "stove",
    r"photocopy|printing": "printer",
    r"typing": "keyboard",
    r"the time": "clock",
}


@dataclass(frozen=True)
class Clue:
    """One of these objects stands in this relation to the speaker."""

    rows: Indices
    bearing: float | None = None  # radians, anticlockwise from straight ahead
    is_near: bool = False
    is_seat: bool = False


def in_digits(word: str) -> str:
    return str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word


def split_situation(text: str) -> tuple[str, str]:
    """Return what comes before the question, and the question."""
    text = _HOUR.sub(lambda hour: f"{int(in_digits(hour[1]))} oclock", text)  # which names no clock
    parts = _LAST_SENTENCE.fullmatch(text) or _LAST_CLAUSE.fullmatch(text)
    if parts is None or "?" in parts[1] or len(parts[2].split()) < 2:
        return "", text
    return parts[1], parts[2]


def places_speaker(situation: str) -> bool:
    return _IS_PLACED.search(situation) is not None


def find_clues(scene: Scene, situation: str) -> list[Clue]:
    clues = (_clue(scene, clause.strip()) for clause in _CLAUSE_BREAK.split(situation))
    return [clue for clue in clues if clue is not None]


def _clue(scene: Scene, clause: str) -> Clue | None:
    implied = [name for activity, name in _ACTIVITIES.items() if re.search(activity, clause)]
    for words in (clause, *implied):
        match = match_sentence(scene, words)
        strengths = match.strengths * (match.orders == 1)
        if strengths.any():
            return _relation(clause, (strengths == strengths.max()).nonzero()[0])
    return None


def _relation(clause: str, rows: Indices) -> Clue:
    if hour := re.search(r"(\d+) oclock", clause):
        return Clue(rows, -math.tau * int(hour[1]) / 12)
    if _SEATED.search(clause):
        return Clue(rows, is_seat=True)
    for cue, turns in _BEARINGS.items():
        if re.search(rf"\b(?:{cue})", clause):
            is_near = re.search(r"lean|enter|walk|came|step|standing|right behind", clause)
            return Clue(rows, math.tau * turns, is_near=is_near is not None)
    # Whatever one is busy with is near, and ahead.
    return Clue(rows, None if _BESIDE.search(clause) else 0.0, is_near=True)
