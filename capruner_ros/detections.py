"""Check a report's detections, and hold the usable ones as arrays."""

from dataclasses import dataclass

import numpy as np

from capruner_core.scene import Scene
from capruner_core.support import fields as check
from capruner_core.support.arrays import Floats, length
from capruner_core.support.errors import InputError
from capruner_ros.conversions import Warn, rotation_matrices
from capruner_ros.producers.report import Report
from capruner_ros.settings import NodeSettings

MAX_DETECTIONS = 20_000
MAX_IMAGE_DETECTIONS = 300
MAX_SIZE, MAX_SIZE_FROM_SENSOR = 100.0, 30.0  # metres
MAX_RANGE = 300.0


@dataclass(frozen=True)
class Detections:
    objects: Scene  # in the report's frame
    rotations: Floats
    pixels: Floats  # each box's centre and size in the image, or zeros
    masks: dict[int, Floats]
    need_depth: bool


def checked(
    report: Report, settings: NodeSettings, warn: Warn, *, in_fixed_frame: bool
) -> Detections | None:
    """The cause of each refusal goes to `warn`. If all are refused, the frame proves nothing."""
    items = report.detections
    need_depth = any(item.position is None for item in items)
    if len(items) > (limit := MAX_IMAGE_DETECTIONS if need_depth else MAX_DETECTIONS):
        raise InputError(f"the message has more than the limit of {limit:,} detections")
    labels = np.array(
        [item.label.strip() or settings.default_label for item in items], dtype=object
    )
    rows = [
        (*(d.position or (0, 0, 0)), *d.orientation, *d.size, *(d.pixels or (0, 0, 0, 0)), d.score)
        for d in items
    ]
    table = np.array(rows, dtype=float).reshape(-1, 15)
    is_finite = (np.abs(table) < check.MAX_METRES).all(axis=1)
    table[~is_finite] = 0
    centers, quaternions, sizes, pixels, scores = np.split(table, [3, 7, 10, 14], axis=1)

    ranges = np.ones(len(items)) if in_fixed_frame or need_depth else length(centers)
    is_huge = (sizes > (MAX_SIZE if in_fixed_frame else MAX_SIZE_FROM_SENSOR)).any(axis=1)
    is_unplaced = pixels.any(axis=1) & ~centers.any(axis=1) & (not need_depth)
    names = [label + item.id for label, item in zip(labels, items, strict=True)]
    refusals = {
        "has a NaN, infinite or huge value": ~is_finite,
        "has no class; set default_label to accept it": labels == "",
        "has a class or id that is too long or unprintable": ~np.array(
            [*map(_is_name, names)], bool
        ),
        "has a negative size": (sizes < 0).any(axis=1) | (pixels[:, 2:] < 0).any(axis=1),
        "has its box in pixels, and no position in metres": is_unplaced,
        "has a box of under a pixel: is it in shares of the image?": (
            (pixels[:, 2:] < 1).any(axis=1) & need_depth
        ),
        "is too large or too far to be in metres: is its depth in millimetres?": (
            is_huge | (ranges > MAX_RANGE)
        ),
        "has no position": ranges == 0,
    }
    usable = (np.maximum(scores[:, 0], 0) >= settings.min_score) | ~is_finite
    is_spoilt = False
    for cause, refused in refusals.items():
        if (usable & refused).any():
            warn(f"a detection {cause}")
            usable, is_spoilt = usable & ~refused, True
    if is_spoilt and not usable.any():
        return None

    kept = [item for item, is_usable in zip(items, usable, strict=True) if is_usable]
    objects = Scene(
        ids=np.array([item.id for item in kept], dtype=object),
        labels=labels[usable],
        centers=centers[usable],
        sizes=sizes[usable],
        scores=np.where(scores[usable, 0] > 0, scores[usable, 0], np.nan),
    )
    masks = {row: np.array(item.mask) for row, item in enumerate(kept) if len(item.mask) > 2}
    masks = {row: mask for row, mask in masks.items() if np.isfinite(mask).all()}
    return Detections(
        objects, rotation_matrices(quaternions[usable], warn), pixels[usable], masks, need_depth
    )


def _is_name(text: str) -> bool:
    return len(text) <= check.MAX_NAME_LENGTH and text.isprintable()
