"""Read ScanQA, Beacon3D and SQA3D as they are published."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from capruner_core.language.numbers import in_digits
from capruner_core.language.sentence import clean_sentence
from capruner_core.scene import Scene
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.fields import Vector
from capruner_core.support.files import blaming, format_of, read_document
from capruner_training.data.datasets import SceneFile

Benchmark = Literal["scanqa", "sqa3d"]  # Beacon3D's are laid out as ScanQA's
_SCANNET_ID = re.compile(r"scene(\d{4})_\d\d")


@dataclass(frozen=True)
class QuestionExample:
    scene: Scene
    question: str
    answers: tuple[str, ...]  # any of them is right
    kind: str  # the benchmark, or the family of a generated question
    situations: tuple[str, ...] = ()  # several wordings of one place
    viewer: Vector | None = None
    evidence: tuple[str, ...] | None = None  # ids; None if the data does not say
    is_exact: bool = False  # the evidence is all that fits, and nothing else

    def text(self, situation: int = 0) -> str:
        return ". ".join([*self.situations[situation : situation + 1], self.question])


def is_for_training(scene_id: str, scenes: SceneFile) -> bool:
    """These sets also lend their even validation scenes, but for those that divide by 8."""
    number = _SCANNET_ID.fullmatch(scene_id)
    return scenes.split_of(scene_id) == "train" or (
        number is not None and int(number[1]) % 8 in {2, 4, 6}
    )


def holds_questions(path: Path) -> bool:
    return format_of(path) == ".json" and _benchmark_of(read_document(path)) is not None


def read_questions(path: Path, scenes: SceneFile, *, training: bool) -> list[QuestionExample]:
    """Return the questions to train on, or the others. SQA3D's answers lie beside its questions."""
    document = read_document(path)
    benchmark = _benchmark_of(document)
    if benchmark is None:
        raise InputError(f"{path} is neither a ScanQA file nor SQA3D's file of questions")
    rows = document if benchmark == "scanqa" else _joined(document["questions"], path)
    examples = []
    for number, entry in enumerate(rows, 1):
        with blaming(f"{path}, entry {number}"):
            row = check.mapping(entry, "an entry")
            check.require(row, "scene_id", "question", "answers")
            if row["scene_id"] not in scenes:
                raise InputError(f"scene {row['scene_id']!r} is not in {scenes.path}")
            if is_for_training(row["scene_id"], scenes) == training:
                examples.append(_example(row, scenes[row["scene_id"]], benchmark))
    if not examples:
        raise InputError(
            f"{path} has no question about a {'training' if training else 'held-out'} scene"
        )
    return examples


def is_among(answer: str, references: Sequence[str]) -> bool:
    """We answer in digits, and some sets spell their numbers out."""
    return in_digits(answer) in map(in_digits, references)


def _benchmark_of(document: object) -> Benchmark | None:
    if isinstance(document, dict) and isinstance(document.get("questions"), list):
        return "sqa3d"
    first = document[0] if isinstance(document, list) and document else None
    return "scanqa" if isinstance(first, dict) and "question" in first else None


def _joined(questions: list[Any], path: Path) -> list[dict[str, Any]]:
    """v1_balanced_questions_val_… goes with v1_balanced_sqa_annotations_val_…."""
    names = [path.name.replace("questions", word) for word in ("sqa_annotations", "annotations")]
    beside = [other for other in map(path.with_name, names) if other.exists() and other != path]
    if not beside:
        raise InputError(f"SQA3D's answers must lie beside {path}, as {' or '.join(names)}")
    try:
        answers = {
            row["question_id"]: [answer["answer"] for answer in row["answers"]]
            for row in read_document(beside[0])["annotations"]
        }
        return [row | {"answers": answers[row["question_id"]]} for row in questions]
    except (KeyError, TypeError) as error:
        raise InputError(f"{beside[0]} does not go with {path}: it lacks {error}") from error


def _example(row: dict[str, Any], scene: Scene, benchmark: Benchmark) -> QuestionExample:
    if not isinstance(row["answers"], list) or not row["answers"]:
        raise InputError("'answers' must be a list that is not empty")
    situations = [row.get("situation"), *row.get("alternative_situation", ())]
    return QuestionExample(
        scene=scene,
        question=clean_sentence(row["question"]),
        answers=tuple(str(answer).lower().rstrip(".") for answer in row["answers"]),
        kind=benchmark,
        situations=tuple(clean_sentence(text) for text in situations if text),
        evidence=tuple(map(str, row.get("object_ids", ()))) or None,
    )
