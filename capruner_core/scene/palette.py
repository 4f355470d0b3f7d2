"""Names for colours."""

import re
from functools import lru_cache

import numpy as np

from capruner_core.support.arrays import Floats, length

# As a camera sees them indoors.
PALETTE = {
    "black": (30, 30, 30), "gray": (115, 115, 115), "white": (215, 215, 210),
    "brown": (105, 72, 45), "beige": (180, 160, 125), "red": (165, 40, 40),
    "orange": (215, 115, 35), "yellow": (215, 195, 55), "green": (60, 125, 60),
    "blue": (50, 75, 150), "purple": (110, 55, 135), "pink": (215, 135, 160),
}  # fmt: skip
# Where each name clearly holds: degrees of hue, vividness, and the brightest channel.
_RANGES: dict[str, tuple[tuple[int, int] | None, tuple[float, float], tuple[int, int]]] = {
    "black": (None, (0, 0.2), (0, 65)),
    "gray": (None, (0, 0.13), (65, 200)),
    "white": (None, (0, 0.13), (185, 255)),
    "brown": ((8, 45), (0.17, 0.75), (45, 175)),
    "beige": ((22, 58), (0.1, 0.33), (150, 255)),
    "red": ((-18, 12), (0.35, 1), (80, 255)),
    "orange": ((18, 40), (0.5, 1), (180, 255)),
    "yellow": ((45, 68), (0.35, 1), (160, 255)),
    "green": ((72, 175), (0.14, 1), (45, 255)),
    "blue": ((190, 250), (0.14, 1), (45, 255)),
    "purple": ((262, 308), (0.14, 1), (50, 255)),
    "pink": ((305, 360), (0.13, 0.55), (180, 255)),
}
DAYLIGHT = 195  # the brighter things of a well-lit room
DULL = 0.3
MIN_SAMPLED, MAX_SAMPLED = 12, 1000
COLOR_NAMES = list(PALETTE)
COLORS = np.array(list(PALETTE.values()), dtype=float)
COLOR_WORDS = {name: name for name in PALETTE} | {
    "grey": "gray", "silver": "gray", "tan": "beige", "cream": "beige", "navy": "blue",
    "teal": "blue", "maroon": "red", "burgundy": "red", "violet": "purple", "gold": "yellow",
    "golden": "yellow", "crimson": "red", "scarlet": "red", "turquoise": "blue", "cyan": "blue",
    "lime": "green", "olive": "green", "lilac": "purple", "magenta": "pink", "ivory": "white",
    "khaki": "beige", "amber": "orange", "charcoal": "black",
}  # fmt: skip
_MENTION = re.compile(rf"\b({'|'.join(COLOR_WORDS)})(?:ish)?\b(?=((?:[ -]\w+){{0,3}}))")


def distances(colors: Floats) -> Floats:
    """Return how far each colour is from each name. Lighting changes brightness more than hue."""
    differences = colors[:, None] - COLORS
    brightness = differences.mean(axis=-1, keepdims=True)
    return length(differences - 0.6 * brightness)


def name_of(color: Floats) -> str:
    return _name_of(*color.tolist())


@lru_cache(maxsize=2**12)
def _name_of(*channels: float) -> str:
    color = np.array(channels)
    strains = [color_strains(color[None], name)[0] for name in COLOR_NAMES]
    return COLOR_NAMES[np.argmin(strains + distances(color[None])[0] / 1e3)]


def color_strains(colors: Floats, word: str) -> Floats:
    """Return how ill each colour goes by a word, as a relation's strain; NaN if either is unknown.

    A box's mean colour is duller than its surface, and a shadow darkens it, so dull colours
    contradict less than vivid ones.
    """
    name = COLOR_WORDS.get(word) or COLOR_WORDS.get(word.removesuffix("ish"))
    if name is None:
        return np.full(len(colors), np.nan)
    red, green, blue = colors.T
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue))
    hues, vivid, bright = _RANGES[name]
    strains = [
        _outside(_vividness(colors), *vivid, 0.09),
        _outside(colors.max(axis=1), *bright, 45),
    ]
    if hues is not None:
        turn = np.abs((hue - sum(hues) / 2 + 180) % 360 - 180)
        strains.append(_outside(turn, 0, (hues[1] - hues[0]) / 2, 16))
    return np.minimum(np.max(strains, axis=0), 3)


def in_daylight(colors: Floats, of_scene: Floats) -> Floats:
    """Undo the dimness and cast of a room's light, as the eye does. It takes many dull colours."""
    known = of_scene[~np.isnan(of_scene[:, 0])][:MAX_SAMPLED]
    if len(known) < MIN_SAMPLED or np.median(_vividness(known)) > DULL:
        return colors
    light = np.percentile(known, 80, axis=0) + 1
    return np.minimum(colors * np.clip(DAYLIGHT / light, 1, 1.8), 255)


def _vividness(colors: Floats) -> Floats:
    return np.ptp(colors, axis=1) / (colors.max(axis=1) + 40)


def _outside(values: Floats, low: float, high: float, margin: float) -> Floats:
    beyond = np.maximum(low - values, values - high)
    return np.where(beyond <= 0, 0, 1 + beyond / margin)


def colors_named(sentence: str) -> list[tuple[int, list[str]]]:
    """Return each colour word's place in the palette, and the few words that follow it."""
    return [
        (COLOR_NAMES.index(COLOR_WORDS[word]), following.split())
        for word, following in _MENTION.findall(sentence)
    ]
