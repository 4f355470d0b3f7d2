"""Read a Detection3DArray as real detectors fill it."""

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.poses import Boxes
from capruner_core.support import fields as check
from capruner_core.support.arrays import Floats, length
from capruner_core.support.errors import InputError
from capruner_ros.conversions import Message, Warn, frame_name, rotation_matrices, xyz, xyzw
from capruner_ros.settings import NodeSettings

MAX_DETECTIONS = 20_000
MAX_SIZE = 100.0  # metres
MAX_RANGE = 300.0  # from a sensor
MAX_FLAT_SIZE = 30.0  # a rug or a floor; anything larger and as flat is a box in pixels
FLAT = 0.0101
_NO_POSE = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0)


def by_frame(message: Message) -> dict[str, list[Message]]:
    """Group detections by their frame. Most leave their own header empty."""
    if len(message.detections) > MAX_DETECTIONS:
        raise InputError(f"the message has more than the limit of {MAX_DETECTIONS:,} detections")
    groups: dict[str, list[Message]] = {}
    for detection in message.detections:
        groups.setdefault(detection.header.frame_id or message.header.frame_id, []).append(
            detection
        )
    groups = groups or {message.header.frame_id: []}  # seeing nothing is news too
    if any(detections and not frame_name(frame) for frame, detections in groups.items()):
        raise InputError("header.frame_id is empty")
    return {frame_name(frame): detections for frame, detections in groups.items() if frame}


def read_detections(
    detections: list[Message], settings: NodeSettings, warn: Warn, *, in_fixed_frame: bool
) -> Boxes:
    """Return the usable detections. The cause of each refusal goes to `warn`."""
    labels, rows = [], []
    for detection in detections:
        box, best = detection.bbox, max(detection.results, key=_score, default=None)
        label = "" if best is None else best.hypothesis.class_id.strip()
        labels.append(label or settings.default_label)
        hypothesis = (0.0, *_NO_POSE) if best is None else (_score(best), *_pose(best.pose.pose))
        rows.append((*_pose(box.center), *xyz(box.size), *hypothesis))
    table = np.array(rows, dtype=float).reshape(-1, 18)
    box_poses, sizes, scores, hypothesis_poses = np.split(table, [7, 10, 11], axis=1)
    is_finite = (np.abs(table) < check.MAX_METRES).all(axis=1)
    table[~is_finite] = 0

    has_box, has_hypothesis = box_poses[:, :3].any(axis=1), hypothesis_poses[:, :3].any(axis=1)
    in_pixels = _are_pixels(box_poses, sizes, hypothesis_poses, in_fixed_frame=in_fixed_frame)
    poses = np.where(
        ((in_pixels | ~has_box) & has_hypothesis)[:, None], hypothesis_poses, box_poses
    )
    sizes = np.where(in_pixels[:, None], 0, sizes)
    ranges = np.ones(len(poses)) if in_fixed_frame else length(poses[:, :3])
    refusals = {
        "has a NaN, infinite or huge value": ~is_finite,
        "has no class; set default_label to accept it": np.array([not label for label in labels]),
        "has a class or id that is too long or unprintable": np.array(
            [not _is_name(label + d.id) for label, d in zip(labels, detections, strict=True)]
        ),
        "has a negative size": (sizes < 0).any(axis=1),
        "has its box in pixels, and no position in metres": in_pixels & ~has_hypothesis,
        "is too large or too far to be in metres": (sizes > MAX_SIZE).any(1) | (ranges > MAX_RANGE),
        "has no position": ranges == 0,
    }
    usable = np.maximum(scores[:, 0], 0) >= settings.min_score
    for cause, refused in refusals.items():
        if (usable & refused.astype(bool)).any():
            warn(f"a detection {cause}")
        usable &= ~refused.astype(bool)

    objects = Scene(
        ids=np.array([detection.id for detection in detections], dtype=object)[usable],
        labels=np.array(labels, dtype=object)[usable],
        centers=poses[usable, :3],
        sizes=sizes[usable],
        scores=np.where(scores[usable, 0] > 0, scores[usable, 0], np.nan),
    )
    return Boxes(objects, rotation_matrices(poses[usable, 3:], warn))


def _are_pixels(
    box: Floats, sizes: Floats, hypothesis: Floats, *, in_fixed_frame: bool
) -> np.ndarray:
    """A box in an image is flat and lies at z = 0. In the map frame, so does a rug."""
    is_flat = (box[:, 2] == 0) & (sizes[:, 2] <= FLAT) & sizes[:, :2].any(axis=1)
    if not in_fixed_frame:
        return is_flat & ((box[:, :2] >= 0).all(axis=1))
    is_elsewhere = hypothesis[:, :3].any(axis=1) & (length(hypothesis[:, :3] - box[:, :3]) > 1)
    return is_flat & (is_elsewhere | (sizes.max(axis=1) > MAX_FLAT_SIZE))


def _score(result: Message) -> float:
    return float(result.hypothesis.score)


def _pose(pose: Message) -> tuple[float, ...]:
    return (*xyz(pose.position), *xyzw(pose.orientation))


def _is_name(text: str) -> bool:
    return len(text) <= check.MAX_NAME_LENGTH and text.isprintable()
