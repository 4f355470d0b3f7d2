"""The files that evaluation reads from a data folder."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from capruner_core.scene import Scene
from capruner_core.support.errors import InputError
from capruner_core.support.files import format_of
from capruner_core.support.tables import read_table
from capruner_training.data.alfred import PICK_UP, read_steps
from capruner_training.data.datasets import Example, SceneFile, read_examples
from capruner_training.data.perception import read_predicted_labels, with_labels

NR3D, SR3D, SCANREFER = "nr3d_dev.csv.gz", "sr3d_dev.csv.gz", "scanrefer_dev.json.gz"
ALFRED = "thor/alfred_steps.jsonl.gz"
MORE_SENTENCES = (ALFRED, "anywhere3d_dev.json.gz", "beacon3d_grounding_dev.json.gz")
QUESTIONS = ("scanqa_dev.json.gz", "sqa3d_val_questions.json.gz", "beacon3d_qa_dev.json.gz")
ALFRED_SCENES = "alfred_scenes.jsonl.gz"  # beside its steps
ALFRED_DEV = "valid_seen"
TRUE_BOXES = "scenes/scannet_true_boxes.jsonl.gz"
DETECTED_BOXES = "scenes/scannet_detected_boxes.jsonl.gz"
MASK3D_BOXES = "scenes/scannet_mask3d_boxes.jsonl.gz"
PREDICTED_LABELS = "scenes/scannet_predicted_labels.jsonl.gz"
LABEL_MAP = "scannetv2-labels.combined.tsv"
# ScanRefer counts every other NYU40 class as one, "others".
SCANREFER_CLASSES = frozenset({
    "cabinet", "bed", "chair", "sofa", "table", "door", "window", "bookshelf", "picture", "counter",
    "desk", "curtain", "refrigerator", "shower curtain", "toilet", "sink", "bathtub",
})  # fmt: skip

Row = TypeVar("Row")


@dataclass(frozen=True)
class DevData:
    folder: Path
    scenes_file: Path | None = None
    limit: int | None = None  # sentences of each file, evenly spaced

    @cached_property
    def scenes(self) -> SceneFile:
        return SceneFile(self.scenes_file or self.folder / TRUE_BOXES)

    def on_detected_boxes(self, examples: list[Example]) -> dict[str, list[tuple[Example, Scene]]]:
        """Pair sentences with each detector's scenes. Mask3D's boxes cover only some."""
        pairs = {}
        for title, name in (("detected boxes", DETECTED_BOXES), ("Mask3D's boxes", MASK3D_BOXES)):
            if self._has(name):
                scenes = SceneFile(self.folder / name)
                known = {*scenes} if name == MASK3D_BOXES else {x.scene_id for x in examples}
                pairs[title] = [
                    (x, scenes.named(x.scene_id)) for x in examples if x.scene_id in known
                ]
        return pairs

    def with_predicted_labels(self, examples: list[Example]) -> list[Example]:
        """Return those whose scenes a real classifier has labelled, with its labels."""
        labels = (
            read_predicted_labels(self.folder / PREDICTED_LABELS)
            if self._has(PREDICTED_LABELS)
            else {}
        )
        scenes = {
            key: with_labels(self.scenes[key], labels[key])
            for key in {x.scene_id for x in examples} & {*labels}
        }
        return [replace(x, scene=scenes[x.scene_id]) for x in examples if x.scene_id in scenes]

    def _has(self, name: str) -> bool:
        return self.scenes_file is None and (self.folder / name).exists()

    def all_examples(self, path: Path) -> list[Example]:
        """Return the sentences about scenes that are not for training."""
        if format_of(path) == ".jsonl":
            scenes = SceneFile(path.with_name(ALFRED_SCENES))
            return read_steps(path, scenes, ALFRED_DEV, [PICK_UP])
        held_out = set(self.scenes) - set(self.scenes.for_training)
        if not held_out and not self.scenes.is_one_map:
            raise InputError(
                f"{self.scenes.path} holds only training scenes: give those to score a `split` of "
                '"val"'
            )
        examples = read_examples(path, self.scenes, only=held_out or None)
        if not examples:
            raise InputError(f"{path} has no sentence about a held-out scene of {self.scenes.path}")
        return examples

    def examples(self, path: Path) -> list[Example]:
        return self.thinned(self.all_examples(path))

    def thinned(self, examples: list[Row]) -> list[Row]:
        count = min(self.limit or len(examples), len(examples))
        return [examples[number * len(examples) // count] for number in range(count)]

    def scanrefer_class(self, label: str) -> str:
        """Return the class by which ScanRefer tells unique from multiple, or else the label."""
        if self._nyu40 is None:
            return label
        return self._nyu40[label] if self._nyu40.get(label) in SCANREFER_CLASSES else "others"

    @cached_property
    def _nyu40(self) -> dict[str, str] | None:
        if not (self.folder / LABEL_MAP).exists():
            return None
        rows = read_table(self.folder / LABEL_MAP, ("raw_category", "nyu40class"))
        return {row.get("raw_category", ""): row.get("nyu40class", "") for _, row in rows}
