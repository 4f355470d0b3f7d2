"""Names for colours."""

import re

import numpy as np

from capruner_core.support.arrays import Floats, length

# As a camera sees them indoors.
PALETTE = {
    "black": (30, 30, 30), "gray": (115, 115, 115), "white": (215, 215, 210),
    "brown": (105, 72, 45), "beige": (180, 160, 125), "red": (165, 40, 40),
    "orange": (215, 115, 35), "yellow": (215, 195, 55), "green": (60, 125, 60),
    "blue": (50, 75, 150), "purple": (110, 55, 135), "pink": (215, 135, 160),
}  # fmt: skip
COLOR_NAMES = list(PALETTE)
COLORS = np.array(list(PALETTE.values()), dtype=float)
_WORDS = {name: name for name in PALETTE} | {
    "grey": "gray", "silver": "gray", "tan": "beige", "cream": "beige", "navy": "blue",
    "teal": "blue", "maroon": "red", "burgundy": "red", "violet": "purple", "gold": "yellow",
}  # fmt: skip
_MENTION = re.compile(rf"\b({'|'.join(_WORDS)})(?:ish)?\b(?=((?:[ -]\w+){{0,3}}))")


def distances(colors: Floats) -> Floats:
    """Return how far each colour is from each name. Lighting changes brightness more than hue."""
    differences = colors[:, None] - COLORS
    brightness = differences.mean(axis=-1, keepdims=True)
    return length(differences - 0.6 * brightness)


def name_of(color: Floats) -> str:
    return COLOR_NAMES[distances(color[None]).argmin()]


def colors_named(sentence: str) -> list[tuple[int, list[str]]]:
    """Return each colour word's place in the palette, and the few words that follow it."""
    return [
        (COLOR_NAMES.index(_WORDS[word]), following.split())
        for word, following in _MENTION.findall(sentence)
    ]
