import json
from random import Random

import pytest
import torch
from safetensors.torch import load_file

from capruner_core import Grounder, InputError
from capruner_training.data.datasets import SceneFile
from capruner_training.data.questions import is_for_training, read_questions
from capruner_training.evaluation import dev_data
from capruner_training.evaluation.questions import bleu_4
from capruner_training.fitting.question_sampling import QuestionSampler
from capruner_training.fitting.recipe import DataSettings
from capruner_training.generation.questions.families import FAMILIES
from capruner_training.generation.questions.generator import generate_question
from helpers.cli import run, run_json

SCANQA = [
    {
        "question": "What is on the dining table?",
        "answers": ["bowl", "a bowl"],
        "object_ids": ["bowl"],
    },
    {
        "question": "Where is the lamp?",
        "answers": ["to left of sofa"],
        "object_ids": ["floor_lamp"],
    },
]
SQA3D = {"situation": "I am facing the sink.", "question": "How many mugs are there?"}


@pytest.fixture
def files(tmp_path):
    scenes = ("flat_00", "home_00")
    documents = {
        "ScanQA_v1.0.json": [row | {"scene_id": key} for key in scenes for row in SCANQA],
        "v1_balanced_questions_val.json": {
            "questions": [SQA3D | {"scene_id": key, "question_id": key} for key in scenes]
        },
        "v1_balanced_sqa_annotations_val.json": {
            "annotations": [{"question_id": key, "answers": [{"answer": "two"}]} for key in scenes]
        },
    }
    for name, document in documents.items():
        (tmp_path / name).write_text(json.dumps(document))
    return [tmp_path / name for name in documents]


def test_no_test_or_tuning_scene_is_trained_on(tmp_path):
    splits = {
        "scene0008_00": "train",
        "scene0010_00": "val",
        "scene0011_00": "val",
        "scene0016_00": "val",
    }
    lines = [json.dumps({"scene_id": key, "split": split}) for key, split in splits.items()]
    (tmp_path / "scenes.jsonl").write_text("\n".join(lines))
    scenes = SceneFile(tmp_path / "scenes.jsonl")
    assert [is_for_training(key, scenes) for key in splits] == [True, True, False, False]


def test_the_sampler_draws_no_question_about_a_held_out_scene(grounder, flat, tmp_path):
    numbers = {"scene0010_00": "lent", "scene0011_00": "test", "scene0016_00": "tuning"}
    lines = [json.dumps({"scene_id": key, "split": "val"} | flat.to_dict()) for key in numbers]
    (tmp_path / "scenes.jsonl").write_text("\n".join(lines))
    rows = [SCANQA[0] | {"scene_id": key, "answers": [use]} for key, use in numbers.items()]
    (tmp_path / "asked.json").write_text(json.dumps(rows))
    settings = DataSettings.parse({"scenes": "scenes.jsonl", "questions": [{"file": "asked.json"}]})
    assert {
        lesson.answer
        for lesson in QuestionSampler(settings, tmp_path, 0, lambda: grounder).batch(0, 9)
    } == {"lent"}


def test_missing_sqa3d_answers_are_named(files, data):
    files[2].unlink()
    with pytest.raises(InputError, match=files[2].name):
        read_questions(files[1], SceneFile(data / dev_data.TRUE_BOXES), training=True)


def test_bleu_takes_the_nearest_reference_and_punishes_brevity():
    assert bleu_4(["to left of bed"], [["corner", "to left of bed"]]) == 100
    assert bleu_4(["a b c d", "x"], [["a b c d"], ["x y"]]) == pytest.approx(
        100 * 2.71828**-0.2, abs=0.1
    )
    assert bleu_4(["left"], [["left"]]) == 0


def test_every_family_is_generated_and_agrees_with_its_evidence(flat):
    random = Random(0)
    examples = [generate_question(lambda _: flat, random) for _ in range(800)]
    assert {example.kind for example in examples} == set(FAMILIES)
    for example in examples:
        if example.kind == "count":
            assert example.answers == (str(len(example.evidence)),)
        if example.kind == "exists":
            assert example.answers == ("yes" if example.evidence else "no",)


def test_evaluate_scores_the_model_and_the_blind_one(files, data):
    figures = run_json("evaluate", *files[:2], "--data", data, "--limit", 40)
    assert figures["v1_balanced_questions_val"]["em@1"] == 100  # its "2" is SQA3D's "two"
    assert figures["ScanQA_v1"]["em@1"] > figures["ScanQA_v1, blind"]["em@1"]
    assert figures["generated, count"]["em@1"] > 70


def test_questions_are_learned_and_grounding_stays_as_it_was(
    write_recipe, files, data, flat, tmp_path
):
    before, after = tmp_path / "before", tmp_path / "after"
    assert run("train", write_recipe(), "--data", data, "--output", before).exit_code == 0
    untaught, open_one = Grounder.load(before), "what is the dining table made of?"
    assert [untaught.answer(flat, text).text for text in ("is there a bed?", open_one)] == [
        "yes",
        "unknown",
    ]
    recipe = write_recipe(
        start_from=str(before),
        data={"scenes": dev_data.TRUE_BOXES, "questions": [{"file": str(files[0])}]},
        pruner=None,
        reasoner=None,
        questions={"steps": 60, "batch_size": 4, "learning_rate": 0.01},
        checkpoint_steps=100,
    )
    assert run("train", recipe, "--data", data, "--output", after).exit_code == 0
    assert Grounder.load(after).answer(flat, open_one).text not in {"", "unknown"}
    weights = [load_file(folder / "weights.safetensors") for folder in (before, after)]
    torch.testing.assert_close(*weights, rtol=0, atol=0)
