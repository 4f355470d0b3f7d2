"""Ways to change a scene, for training on harder ones and for measuring what each change costs."""

from dataclasses import replace
from random import Random

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.geometry import aligned_extents
from capruner_core.scene.palette import COLORS
from capruner_core.scene.vocabulary import synonyms, term_of
from capruner_core.support.arrays import Flags, Floats, on_plane

WALL_THICKNESS = 0.2


def mirror(scene: Scene) -> Scene:
    return replace(scene, centers=scene.centers * [1, -1, 1], yaws=-scene.yaws)


def turn(scene: Scene, angle: float) -> Scene:
    places = on_plane(scene.centers) * np.exp(1j * angle)
    centers = np.column_stack([places.real, places.imag, scene.centers[:, 2]])
    return replace(scene, centers=centers, yaws=scene.yaws + angle)


def align_boxes(scene: Scene) -> Scene:
    """Replace each box by the axis-aligned one around it, as a detector without yaw would."""
    x, y, z = scene.sizes.T
    sizes = np.column_stack([*aligned_extents(np.exp(1j * scene.yaws), x, y), z])
    return replace(scene, sizes=sizes, yaws=np.zeros(len(scene)))


def assign_fronts(scene: Scene, noise: np.random.Generator) -> Scene:
    """Let any of each box's four sides be its front. The boxes stay as they are."""
    quarters = noise.integers(4, size=len(scene))
    sizes = np.where(quarters[:, None] % 2, scene.sizes[:, [1, 0, 2]], scene.sizes)
    return replace(scene, sizes=sizes, yaws=scene.yaws + quarters * np.pi / 2)


def jitter(scene: Scene, metres: float, noise: np.random.Generator) -> Scene:
    return replace(
        scene,
        centers=scene.centers + noise.normal(0, metres, scene.centers.shape),
        sizes=scene.sizes * np.exp(noise.normal(0, 2 * metres, scene.sizes.shape)),
    )


def in_other_light(scene: Scene, random: Random) -> Scene:
    gains = random.uniform(0.85, 1.15) * np.array([random.gauss(1, 0.015) for _ in "rgb"])
    return replace(scene, colors=(scene.colors * gains).clip(0, 255))


def paint(scene: Scene, noise: np.random.Generator) -> Scene:
    """Give each object a named colour, from faded to pure. Scans hold few that are vivid."""
    colors = COLORS[noise.integers(len(COLORS), size=len(scene))]
    grays = colors.mean(axis=1, keepdims=True)
    colors = grays + (colors - grays) * noise.uniform(0.6, 1.6, grays.shape)
    colors = colors * noise.uniform(0.8, 1.25, grays.shape) + noise.normal(0, 5, colors.shape)
    return replace(scene, colors=colors.clip(0, 255))


def without_color(scene: Scene) -> Scene:
    return replace(scene, colors=np.full_like(scene.colors, np.nan))


def with_synonyms(scene: Scene, random: Random) -> Scene:
    """Give every label that has a synonym another of its names."""
    names = {
        label: random.choice([name for name in synonyms(label) if name != label] or [label])
        for label in sorted(set(scene.labels))
    }
    return scene.renamed(names)


def related_to(scene: Scene, label: str) -> Flags:
    """Mark the objects that someone might call by this label."""
    own, terms = term_of(label), map(term_of, scene.labels)
    return np.array([term.kind == own.kind or term.head == own.head for term in terms], dtype=bool)


def without(scene: Scene, unwanted: Flags) -> Scene:
    """Remove objects, unless that would leave none."""
    return scene if unwanted.all() else scene.take(np.flatnonzero(~unwanted))


def bounds(scene: Scene) -> tuple[Floats, Floats]:
    half = align_boxes(scene).sizes / 2
    return (scene.centers - half).min(axis=0), (scene.centers + half).max(axis=0)


def place(scene: Scene, corner: Floats, prefix: str) -> Scene:
    """Move a room so that its lowest corner is here, with ids that clash with no other room's."""
    ids = np.array([f"{prefix}{identity}" for identity in scene.ids], dtype=object)
    return replace(scene, ids=ids, centers=scene.centers - bounds(scene)[0] + corner)


def add_next_door(scene: Scene, neighbour: Scene, axis: int) -> Scene:
    """Put another room beside (axis 0 or 1) or above (axis 2) the scene."""
    corner, far = bounds(scene)
    corner[axis] = far[axis] + WALL_THICKNESS if axis < 2 else max(far[2], corner[2] + 2.8) + 0.2
    return scene.join(place(neighbour, corner, prefix=f"{len(scene)}/"))
