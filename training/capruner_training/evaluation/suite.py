"""What `capruner evaluate` runs on which file."""

from collections.abc import Sequence
from pathlib import Path

from capruner_core.grounder import Grounder
from capruner_core.support.files import format_of
from capruner_training.data.alfred import holds_steps
from capruner_training.data.questions import holds_questions
from capruner_training.evaluation import stress as stress_tests
from capruner_training.evaluation.benchmarks import Figures, evaluate_file
from capruner_training.evaluation.cases import evaluate_cases
from capruner_training.evaluation.dev_data import (
    MORE_SENTENCES,
    NR3D,
    QUESTIONS,
    SCANREFER,
    SR3D,
    DevData,
)
from capruner_training.evaluation.questions import evaluate_generated, evaluate_questions


def evaluate(grounder: Grounder, files: Sequence[Path], data: DevData) -> dict[str, Figures]:
    files = files or _default_files(data.folder, with_questions=grounder.runtime.words_answers)
    questions = list(filter(holds_questions, files))
    figures: dict[str, Figures] = {}
    for path in files:
        score = evaluate_questions if path in questions else evaluate_file
        score = evaluate_cases if format_of(path) == ".jsonl" and not holds_steps(path) else score
        for title, row in score(grounder, path, data).items():
            figures[f"{title}, in {path.parent}" if title in figures else title] = row
    return figures | (evaluate_generated(grounder, questions[0], data) if questions else {})


def stress(grounder: Grounder, files: Sequence[Path], data: DevData) -> dict[str, Figures]:
    return stress_tests.stress(grounder, data.examples(files[0] if files else data.folder / NR3D))


def _default_files(folder: Path, *, with_questions: bool) -> list[Path]:
    optional = [folder / name for name in (*MORE_SENTENCES, *QUESTIONS * with_questions)]
    return [folder / NR3D, folder / SR3D, folder / SCANREFER, *filter(Path.exists, optional)]
