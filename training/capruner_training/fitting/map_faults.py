"""Make clean rooms look like the maps that robots build."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from capruner_core.language.matching import match_sentence
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import concepts, term_of
from capruner_core.support.arrays import Flags, Values
from capruner_training.data import transforms
from capruner_training.data.datasets import Example, rows_of

# Those of COCO's classes that our places hold.
COCO = (
    *("person", "bicycle", "car", "truck", "bench", "backpack", "suitcase", "bottle", "cup"),
    *("fork", "knife", "spoon", "bowl", "banana", "apple", "chair", "couch", "plant", "bed"),
    *("table", "toilet", "tv", "laptop", "mouse", "remote", "keyboard", "cell phone", "microwave"),
    *("oven", "toaster", "sink", "refrigerator", "book", "clock", "vase", "teddy bear"),
)


def as_a_robot_sees_it(
    example: Example, random: Random, *, needs_color: bool, predicted: Values | None = None
) -> Example:
    """`predicted` holds a real classifier's label for each object, where there is one."""
    scene, noise = example.scene, np.random.default_rng(random.getrandbits(32))
    is_spare = match_sentence(scene, example.sentence).strengths == 0
    is_spare[rows_of(scene, example.targets)] = False
    missing = is_spare & (noise.random(len(scene)) < random.choice([0, 0, 0.1, 0.3]))
    if random.random() < 0.22:
        missing |= is_spare & scene.index.is_structure
    if random.random() < 0.05:
        missing |= is_spare & ~scene.index.of_any(COCO)
        scene = scene if example.is_exact else _in_coco_words(scene)

    labels = _confused(scene, is_spare, random, is_exact=example.is_exact, predicted=predicted)
    is_exact = example.is_exact and (labels == scene.labels)[~is_spare].all()
    scene = _relabelled(scene, labels, noise, has_votes=random.random() < 0.35)
    example = replace(example, scene=transforms.without(scene, missing), is_exact=is_exact)
    if random.random() < 0.12:
        example = replace(example, scene=_cropped(example.scene, noise))
    if random.random() < 0.3:
        scores = 1 - 0.6 * noise.random(len(example.scene)) ** random.choice([2, 6])
        example = replace(example, scene=replace(example.scene, scores=scores))
    if random.random() < (0.06 if np.isnan(example.scene.scores[0]) else 0.5):
        example = _with_duplicates(example, noise)
    return replace(example, scene=_blurred(example, random, noise, needs_color=needs_color))


def _in_coco_words(scene: Scene) -> Scene:
    return scene.renamed(
        {label: name for label in scene.index.labels for name in COCO if term_of(label).is_a(name)}
    )


def _confused(
    scene: Scene, is_spare: Flags, random: Random, *, is_exact: bool, predicted: Values | None
) -> Values:
    """Return labels with a detector's mistakes."""
    labels, draw = scene.labels.copy(), random.random()
    if draw < 0.12 and predicted is not None:
        return predicted
    if draw < 0.06 or (draw > 0.94 and not is_exact):  # an armchair for a chair, or worse
        for row, label in enumerate(labels):
            if random.random() < 0.25:
                kin = [each.names[0] for each in concepts() if each.kind == term_of(label).kind]
                labels[row] = random.choice(kin[:4] if kin and draw > 0.03 else scene.labels)
    elif 0.5 < draw < 0.62:
        wrong = [row for row in np.flatnonzero(is_spare) if random.random() < 0.15]
        labels[wrong] = random.sample(list(labels[wrong]), len(wrong))
    return labels


def _relabelled(
    scene: Scene, labels: Values, noise: np.random.Generator, *, has_votes: bool
) -> Scene:
    """A wrong label's runner-up is often the true one. A true label's is mostly weak."""
    votes = scene.votes.copy()
    for row, (label, truth) in enumerate(
        zip(labels, scene.labels, strict=True) if has_votes else ()
    ):
        is_close = label != truth and noise.random() < 0.7
        other = truth if is_close else scene.labels[noise.integers(len(scene))]
        share = 0.5 * noise.random() ** (0.7 if label != truth else 5)
        votes[row] = ((label, 1 - share), (other, share))
    return replace(scene, labels=labels, votes=votes)


def _cropped(scene: Scene, noise: np.random.Generator) -> Scene:
    """Keep a part of some boxes: what was in the image, or only the face towards the camera."""
    kept = np.where(
        noise.random(scene.sizes.shape) < 0.3, noise.uniform(0.5, 1, scene.sizes.shape), 1
    )
    faces = np.flatnonzero(noise.random(len(scene)) < 0.2)
    kept[faces, noise.integers(2, size=len(faces))] = 0.2
    local = (1 - kept) * scene.sizes / 2 * noise.choice([-1, 1], scene.sizes.shape)
    shifts = (local[:, 0] + 1j * local[:, 1]) * np.exp(1j * scene.yaws)
    centers = scene.centers + np.column_stack([shifts.real, shifts.imag, local[:, 2]])
    return replace(scene, centers=centers, sizes=scene.sizes * kept)


def _with_duplicates(example: Example, noise: np.random.Generator) -> Example:
    """Detect some objects twice. Without scores to tell them apart, either box is right."""
    scene = example.scene
    rows = np.flatnonzero(noise.random(len(scene)) < noise.uniform(0.1, 0.5))
    twins = transforms.jitter(scene.take(rows), 0.06, noise)
    targets = tuple(f"twin/{key}" for key in map(str, twins.ids) if key in example.targets)
    if len(rows) and not np.isnan(scene.scores[0]):
        targets, is_misnamed = (), noise.random(len(rows)) < 0.3
        labels = np.where(is_misnamed, noise.choice(scene.labels, len(rows)), twins.labels)
        scores = 0.01 + 0.6 * twins.scores * noise.random(len(rows)) ** 2
        twins = replace(_cropped(twins, noise), labels=labels, scores=scores)
    twins = replace(twins, ids=np.array([f"twin/{key}" for key in twins.ids], dtype=object))
    return replace(example, scene=scene.join(twins), targets=example.targets + targets)


def _blurred(
    example: Example, random: Random, noise: np.random.Generator, *, needs_color: bool
) -> Scene:
    scene = example.scene
    scale = min(float(np.median(scene.sizes.max(axis=1))), 1)  # a table top is seen from close by
    scene = transforms.jitter(scene, scale * random.choice([0.01, 0.02, 0.04]), noise)
    if random.random() < 0.06 and not (example.is_exact or example.viewer):  # askew to the walls
        scene = transforms.align_boxes(transforms.turn(scene, random.uniform(0, math.tau)))
    if random.random() < 0.01:
        scene = replace(scene, sizes=np.zeros_like(scene.sizes))
    if random.random() < 0.22 and not needs_color:
        scene = transforms.without_color(scene)
    return transforms.with_synonyms(scene, random) if random.random() < 0.12 else scene
