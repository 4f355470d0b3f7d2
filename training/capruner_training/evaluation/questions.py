"""ScanQA and SQA3D, each beside the model without the scene; and generated questions."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from sacrebleu.metrics.bleu import BLEU
from tqdm import tqdm

from capruner_core.grounder import Grounder
from capruner_core.questions.answer import Answer
from capruner_training.data.questions import (
    QuestionExample,
    is_among,
    read_questions,
)
from capruner_training.evaluation.benchmarks import Figures
from capruner_training.evaluation.dev_data import DevData
from capruner_training.evaluation.metrics import percent
from capruner_training.fitting.question_sampling import blindfolded
from capruner_training.generation.questions.generator import generate_question

GENERATED_QUESTIONS = 2000


def evaluate_questions(grounder: Grounder, path: Path, data: DevData) -> dict[str, Figures]:
    examples = data.thinned(read_questions(path, data.scenes, training=False))
    name = path.name.split(".")[0]
    variants = {name: examples, f"{name}, blind": list(map(blindfolded, examples))}
    return {
        title: _figures(some, _answer_all(grounder, some, title))
        for title, some in variants.items()
    }


def evaluate_generated(grounder: Grounder, path: Path, data: DevData) -> dict[str, Figures]:
    """Ask new questions, in the training wordings, about the scenes that this file holds out."""
    held_out = read_questions(path, data.scenes, training=False)
    rooms, random = list(dict.fromkeys(example.scene for example in held_out)), Random(0)
    examples = [
        generate_question(lambda random: random.choice(rooms), random)
        for _ in range(data.limit or GENERATED_QUESTIONS)
    ]
    groups: dict[str, list[tuple[QuestionExample, Answer]]] = {}
    for pair in zip(examples, _answer_all(grounder, examples, "generated"), strict=True):
        groups.setdefault(f"generated, {_group(pair[0])}", []).append(pair)
    return {
        title: _figures(*zip(*groups[title], strict=True)) | {"bleu_4": None}
        for title in sorted(groups)
    }


def bleu_4(answers: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """Corpus BLEU without smoothing, as ScanQA's own script has it."""
    streams = [
        [texts[number] if number < len(texts) else None for texts in references]
        for number in range(max(map(len, references)))
    ]
    return round(BLEU(lowercase=True, smooth_method="none").corpus_score(answers, streams).score, 1)  # type: ignore[arg-type]


def _group(example: QuestionExample) -> str:
    if example.answers[0] in {"yes", "no"}:
        return "yes or no"
    titles = {"count": "count", "color": "colour", "way": "which way", "way_to_use": "which way"}
    return titles.get(example.kind, "others")


def _answer_all(
    grounder: Grounder, examples: Sequence[QuestionExample], title: str
) -> list[Answer]:
    answers = grounder.answer_many((x.scene, x.text(), x.viewer) for x in examples)
    return list(tqdm(answers, title, total=len(examples), leave=False, disable=None))


def _figures(examples: Sequence[QuestionExample], answers: Sequence[Answer]) -> Figures:
    texts = [answer.text for answer in answers]
    right = np.array([is_among(text, x.answers) for x, text in zip(examples, texts, strict=True)])
    answered = np.array([answer.status == "answered" for answer in answers])
    has_phrases = examples[0].kind == "scanqa"
    return {
        "questions": len(examples),
        "em@1": percent(right),
        "bleu_4": bleu_4(texts, [x.answers for x in examples]) if has_phrases else None,
        "answered": percent(answered),
        "right_when_answered": percent(right[answered]),
    }
