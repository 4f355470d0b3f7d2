"""What earlier releases wrote must open whole. `test/stored` holds their own output."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from capruner_core import Grounder, InputError, Scene
from capruner_core.language.query import Query
from capruner_core.support.versions import migrate
from helpers.cli import without_torch
from helpers.scenes import ROOT

VERSION_1 = ROOT / "test" / "stored" / "version_1"
OUTPUTS = json.loads((VERSION_1 / "outputs.json").read_text())


@pytest.fixture(scope="module")
def version_1():
    return Grounder.load(VERSION_1, device="cpu", dtype=torch.float32)


def test_a_map_of_version_1_opens_whole():
    stored = json.loads((VERSION_1 / "map.json").read_text())["objects"]
    expected = [{k: v for k, v in item.items() if (k, v) != ("last_seen", 0)} for item in stored]
    assert Scene.load(VERSION_1 / "map.json").to_dict()["objects"] == expected


@pytest.mark.parametrize("golden", OUTPUTS["readings"], ids=lambda golden: golden["sentence"])
def test_a_model_of_version_1_reads_as_it_did(version_1, golden):
    scene = Scene.load(VERSION_1 / "map.json")
    query = Query.build(scene, golden["sentence"], golden["viewer"])
    best = scene.row_of(max(golden["targets"], key=golden["targets"].get))
    contenders = np.flatnonzero(scene.index.meanings == scene.index.meanings[best])
    (outcome,) = version_1.reader.resolve([replace(query, contenders=contenders)])
    chances = dict(zip(scene.ids[outcome.final.graph.rows], outcome.final.targets, strict=True))
    assert outcome.final.nothing == pytest.approx(golden["nothing"], abs=1e-3)
    assert {key: chances[key] for key in golden["targets"]} == pytest.approx(
        golden["targets"], abs=1e-3
    )


@pytest.mark.parametrize(("question", "text"), OUTPUTS["answers"].items())
def test_a_model_of_version_1_words_answers_as_it_did(version_1, question, text):
    assert version_1.answer(Scene.load(VERSION_1 / "map.json"), question).text == text


def test_a_model_of_version_1_answers_without_torch():
    question, text = next(iter(OUTPUTS["answers"].items()))
    asked = without_torch("ask", VERSION_1 / "map.json", question, "--model", VERSION_1, "--json")
    assert json.loads(asked.stdout)["text"] == text


def test_migrations_run_in_order_from_the_stored_version():
    steps = [lambda text: f"{text} 2", lambda text: f"{text} 3"]
    assert [migrate("x", version, steps) for version in (1, 2, 3)] == ["x 2 3", "x 3", "x"]
    for version in (0, 4, True, "1", None):
        with pytest.raises(InputError, match="version"):
            migrate("x", version, steps)
