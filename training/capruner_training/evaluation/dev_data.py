"""The files that evaluation reads from a data folder."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from capruner_core.support.errors import InputError
from capruner_core.support.tables import read_table
from capruner_training.data.datasets import Example, SceneFile, read_examples

NR3D, SR3D, SCANREFER = "nr3d_dev.csv.gz", "sr3d_dev.csv.gz", "scanrefer_dev.json.gz"
SCANQA, SQA3D = "scanqa_dev.json.gz", "sqa3d_val_questions.json.gz"
TRUE_BOXES = "scenes/scannet_true_boxes.jsonl.gz"
DETECTED_BOXES = "scenes/scannet_detected_boxes.jsonl.gz"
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

    @cached_property
    def detected(self) -> SceneFile | None:
        path = self.folder / DETECTED_BOXES
        return SceneFile(path) if path.exists() and self.scenes_file is None else None

    def all_examples(self, path: Path) -> list[Example]:
        """Return the sentences about scenes that are not for training."""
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
