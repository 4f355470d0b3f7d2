"""Files of labelled requests and questions, where a refusal can be the right answer.

docs/training.md gives the format. Scenes lie in `scenes/`, beside the file.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from capruner_core.grounder import Grounder
from capruner_core.grounding.result import Grounding
from capruner_core.questions.answer import UNKNOWN, Answer
from capruner_core.scene import Scene
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming
from capruner_training.data.speech import PRONOUNS, huric_heads, read_lines
from capruner_training.evaluation.benchmarks import Figures
from capruner_training.evaluation.dev_data import DevData
from capruner_training.evaluation.metrics import percent

MEASURE_TOLERANCE = 0.1  # metres

Row = dict[str, Any]


@dataclass(frozen=True)
class Scored:
    row: Row
    result: Grounding | Answer
    is_answerable: bool
    is_right: bool
    is_wrong: bool  # sure, and not right


def evaluate_cases(grounder: Grounder, path: Path, data: DevData) -> dict[str, Figures]:
    name, rows = path.name.split(".")[0], read_lines(path)
    if not rows:
        raise InputError(f"{path} holds no sentences")
    if "frames" in rows[0]:
        return {name: _huric_figures(grounder, [row for row in rows if row["split"] != "train"])}
    scored = score_cases(grounder, path, data.thinned(rows))
    answerable, right, wrong = np.array(
        [(s.is_answerable, s.is_right, s.is_wrong) for s in scored]
    ).T
    if "answer" in rows[0]:
        is_sure = np.array([s.result.status == "answered" for s in scored])
        figures = {"right": percent(right), "answered": percent(is_sure)}
        return {
            name: {
                "questions": len(scored),
                **figures,
                "right_when_answered": percent(right[is_sure]),
            }
        }
    return {
        name: {
            "requests": len(scored),
            "answerable_right": percent(right[answerable]),
            "others_refused": percent(right[~answerable]),
            "wrongly_found": percent(wrong),
        }
    }


def score_cases(grounder: Grounder, path: Path, rows: Sequence[Row]) -> list[Scored]:
    scene, are_questions = (
        cache(lambda name: Scene.load(path.parent / "scenes" / name)),
        "answer" in rows[0],
    )
    for number, row in enumerate(rows, 1):
        with blaming(f"{path}, entry {number}"):
            check.require(row, "scene", "text", "answer" if are_questions else "right")
    if are_questions:
        answers = grounder.answer_many(
            (scene(r["scene"]), r["text"], r.get("viewer")) for r in rows
        )
        return list(map(_score_answer, rows, answers))
    requests = ((scene(r["scene"]), r["text"], r.get("viewer"), r.get("follows")) for r in rows)
    return list(map(_score_grounding, rows, grounder.ground_many(requests)))


def _score_grounding(row: Row, result: Grounding) -> Scored:
    right, targets = set(map(str, row["right"])), set(map(str, result.targets))
    is_found = result.status == "found"
    fits = is_found and (
        targets == right if row.get("all") else len(targets) == 1 and targets <= right
    )
    has_roles = all(
        {str(key) for r in result.referents if r.role == role for key in r.targets}
        == set(map(str, ids))
        for role, ids in row.get("roles", {}).items()
    )
    is_right = fits and has_roles if right else not is_found
    return Scored(row, result, bool(right), is_right, is_found and not fits)


def _score_answer(row: Row, answer: Answer) -> Scored:
    texts, is_sure = row["answer"], answer.status == "answered"
    if not texts:
        is_right = not is_sure
    elif answer.text == UNKNOWN:
        is_right = UNKNOWN in texts
    elif row.get("all"):
        is_right = is_sure and set(answer.text.split(", ")) == set(texts)
    else:
        is_right = is_sure and any(_agree(answer.text, text) for text in texts)
    return Scored(row, answer, bool(texts), is_right, is_sure and not is_right)


def _agree(text: str, expected: str) -> bool:
    try:
        return abs(float(text) - float(expected)) <= MEASURE_TOLERANCE + 1e-9
    except ValueError:
        return text.lower() == expected.lower()


def _huric_figures(grounder: Grounder, rows: Sequence[Row]) -> Figures:
    return {"commands": len(rows), "every_role_right": percent(huric_results(grounder, rows))}


def huric_results(grounder: Grounder, rows: Sequence[Row]) -> list[bool]:
    """Each noun with one of our roles must be a referent with it, and none without a role may."""
    labelled = list(map(huric_heads, rows))
    results = []
    for (sentence, heads), parse in zip(
        labelled, grounder.parse([s.typed for s, _ in labelled]), strict=True
    ):
        nouns = [(at, role) for at, role, _ in heads if sentence.words[at] not in PRONOUNS]
        found = {(at, t.role) for t in parse.things if t.kind == "thing" for at in t.name}
        spare = [
            t
            for t in parse.things
            if t.kind == "thing" and all(at not in t.name for at, _ in nouns)
        ]
        results.append(all(role is None or (at, role) in found for at, role in nouns) and not spare)
    return results
