"""Benchmarks of sentences. The top candidate is scored, whatever the status."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from capruner_core.grounder import Grounder
from capruner_core.grounding.result import Grounding
from capruner_core.support.files import format_of
from capruner_training.data.datasets import Example
from capruner_training.evaluation.calibration import is_for_fitting
from capruner_training.evaluation.dev_data import DevData
from capruner_training.evaluation.metrics import (
    box_iou,
    calibration_error,
    is_view_dependent,
    percent,
)

Figures = dict[str, float | None]


def ground_all(grounder: Grounder, examples: Sequence[Example], title: str) -> list[Grounding]:
    results = grounder.ground_many((x.scene, x.sentence, x.viewer) for x in examples)
    return list(tqdm(results, title, total=len(examples), leave=False, disable=None))


def are_right(examples: Sequence[Example], results: Sequence[Grounding]) -> list[bool]:
    pairs = zip(examples, results, strict=True)
    return [any(str(best.id) in x.targets for best in r.candidates[:1]) for x, r in pairs]


def evaluate_file(grounder: Grounder, path: Path, data: DevData) -> dict[str, Figures]:
    """Return a row of figures; for ScanRefer and Nr3D, one more for each real model's view."""
    name, examples = path.name.split(".")[0], data.examples(path)
    if format_of(path) == ".json" and name.lower().startswith("scanrefer"):
        return _on_each_kind_of_box(grounder, name, examples, data.all_examples(path), data)
    variants = {name: examples}
    if name.lower().startswith("nr3d") and (relabelled := data.with_predicted_labels(examples)):
        variants[f"{name}, predicted labels"] = relabelled
    return {
        title: referit3d_figures(some, ground_all(grounder, some, title))
        for title, some in variants.items()
    }


def _on_each_kind_of_box(
    grounder: Grounder, name: str, examples: list[Example], whole: list[Example], data: DevData
) -> dict[str, Figures]:
    figures = {}
    variants = {"true boxes": [(x, x.scene) for x in examples]} | data.on_detected_boxes(examples)
    for boxes, pairs in variants.items():
        title, truths = f"{name}, {boxes}", [x for x, _ in pairs]
        results = ground_all(grounder, [replace(x, scene=scene) for x, scene in pairs], title)
        figures[title] = _scanrefer_figures(truths, results, _are_unique(truths, whole, data))
    return figures


def referit3d_figures(examples: Sequence[Example], results: Sequence[Grounding]) -> Figures:
    right = np.array(are_right(examples, results))
    hard = np.array([(x.scene.labels == x.target.label).sum() > 2 for x in examples])
    by_view = np.array([is_view_dependent(x.sentence) for x in examples])
    found = np.array([result.status == "found" for result in results])
    unseen = [n for n, x in enumerate(examples) if not is_for_fitting(x.scene_id)]
    confidences = [sum(best.probability for best in results[n].candidates[:1]) for n in unseen]
    return {
        "sentences": len(examples),
        "accuracy": percent(right),
        **_split(right, {"easy": ~hard, "hard": hard}),
        **_split(right, {"view_dependent": by_view, "view_independent": ~by_view}),
        "found": percent(found),
        "right_when_found": percent(right[found]),
        "ece": calibration_error(confidences, right[unseen].tolist()) if unseen else None,
    }


def _scanrefer_figures(
    examples: Sequence[Example], results: Sequence[Grounding], unique: np.ndarray
) -> Figures:
    pairs = zip(examples, results, strict=True)
    overlaps = np.array([sum(box_iou(x.target, c) for c in r.candidates[:1]) for x, r in pairs])
    figures: Figures = {"sentences": len(examples)}
    for iou in (0.25, 0.5):
        parts = {"acc": unique | ~unique, "unique": unique, "multiple": ~unique}
        figures |= _split(overlaps >= iou, {f"{name}@{iou}": part for name, part in parts.items()})
    found = np.array([result.status == "found" for result in results], dtype=bool)
    return figures | {"found": percent(found), "right_when_found": percent(overlaps[found] >= 0.25)}


def _split(right: np.ndarray, parts: Mapping[str, np.ndarray]) -> Figures:
    return {name: percent(right[part]) for name, part in parts.items()}


def _are_unique(examples: Sequence[Example], whole: Sequence[Example], data: DevData) -> np.ndarray:
    """A target is unique if no other described object in its scene has its class."""
    classes = {(x.scene_id, x.targets): data.scanrefer_class(x.target.label) for x in whole}
    counts = Counter((scene_id, kind) for (scene_id, _), kind in classes.items())
    own = [counts[x.scene_id, classes[x.scene_id, x.targets]] for x in examples]
    return np.equal(own, 1)
