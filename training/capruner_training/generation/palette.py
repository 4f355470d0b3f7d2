"""Names for colours, and scenes painted in them. Scans alone hold few colours that are vivid."""

from dataclasses import replace

import numpy as np

from capruner_core.arrays import Floats, length
from capruner_core.scene import Scene

# As a camera sees them indoors.
PALETTE = {
    "black": (30, 30, 30), "gray": (115, 115, 115), "white": (215, 215, 210),
    "brown": (105, 72, 45), "beige": (180, 160, 125), "red": (165, 40, 40),
    "orange": (215, 115, 35), "yellow": (215, 195, 55), "green": (60, 125, 60),
    "blue": (50, 75, 150), "purple": (110, 55, 135), "pink": (215, 135, 160),
}  # fmt: skip
COLOR_NAMES = list(PALETTE)
_COLORS = np.array(list(PALETTE.values()), dtype=float)


def distances(colors: Floats) -> Floats:
    """Return how far each colour is from each name. Lighting changes brightness more than hue."""
    differences = colors[:, None] - _COLORS
    brightness = differences.mean(axis=-1, keepdims=True)
    return length(differences - 0.6 * brightness)


def name_of(color: Floats) -> str:
    return COLOR_NAMES[distances(color[None]).argmin()]


def clear_name_of(color: Floats) -> str | None:
    """Return the name only if no other comes near. In a scan, grey is mostly dim white."""
    nearest, second = np.sort(distances(color[None])[0])[:2]
    name = name_of(color)
    return name if second - nearest > (30 if name in {"gray", "beige"} else 12) else None


def paint(scene: Scene, noise: np.random.Generator) -> Scene:
    """Give each object a named colour, anywhere from faded to pure."""
    colors = _COLORS[noise.integers(len(_COLORS), size=len(scene))]
    grays = colors.mean(axis=1, keepdims=True)
    colors = grays + (colors - grays) * noise.uniform(0.6, 1.6, grays.shape)
    colors = colors * noise.uniform(0.8, 1.25, grays.shape) + noise.normal(0, 5, colors.shape)
    return replace(scene, colors=colors.clip(0, 255))
