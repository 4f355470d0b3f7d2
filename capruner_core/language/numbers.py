"""The values of numbers, ordinals and units of length."""

import re
from collections.abc import Sequence

from capruner_core.scene.words import singular

NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", *(f"{word}th" for word in NUMBER_WORDS[13:]), "twentieth",
)  # fmt: skip
_VALUES: dict[str, float] = {
    **{word: value for value, word in enumerate(NUMBER_WORDS)},
    **{word: 10 * tens for tens, word in enumerate(_TENS, 2)},
    **{word: value for value, word in enumerate(_ORDINALS, 1)},
    "couple": 2,
    "pair": 2,
    "few": 3,
    "dozen": 12,
    "half": 0.5,
    "quarter": 0.25,
}
_IN_DIGITS = {word: str(value) for value, word in enumerate(NUMBER_WORDS)}
_METRES = {
    "m metre meter mtr": 1.0,
    "cm centimetre centimeter": 0.01,
    "mm millimetre millimeter": 0.001,
    "km kilometre kilometer": 1000.0,
    'in inch "': 0.0254,
    "ft foot feet '": 0.3048,
    "yd yard": 0.9144,
    "step pace": 0.75,
}
_UNITS = {name: metres for names, metres in _METRES.items() for name in names.split()}
_DIGITS = re.compile(r"(\d*[.,]?\d+)(?:st|nd|rd|th)?")
_THOUSANDS = re.compile(r"(?<=[1-9]),(?=\d{3}$)")


def is_number(word: str) -> bool:
    return word in _VALUES or _DIGITS.fullmatch(word) is not None


def in_digits(word: str) -> str:
    return _IN_DIGITS.get(word, word)


def value_of(words: Sequence[str]) -> float | None:
    """Add up "twenty five", "two hundred" or "a … half". Return None for any other word."""
    total = 0.0
    for word in words:
        if digits := _DIGITS.fullmatch(word):
            total += float(_THOUSANDS.sub("", digits[1]).replace(",", "."))
        elif word == "hundred":
            total = 100 * (total or 1)
        elif word in {"a", "an"}:
            total = total or 1
        elif word in _VALUES:
            total += _VALUES[word]
        else:
            return None
    return total if words else None


def metres_in(unit: str) -> float | None:
    return _UNITS.get(unit) or _UNITS.get(singular(unit))
