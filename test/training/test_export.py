import json
import shutil

import numpy as np
import pytest

from capruner_core import Grounder
from capruner_core.language.query import Query
from helpers.cli import run, without_torch
from helpers.scenes import FLAT

SENTENCE = "the chair that is facing the window"


@pytest.mark.parametrize("edges", ["attention", "tokens"])
def test_a_model_of_another_backbone_serves_without_torch(
    write_recipe, tiny_llama, data, flat, tmp_path, edges
):
    model = {"backbone": str(tiny_llama), "join_layer": 1, "exit_layer": 2, "edges": edges}
    folder = tmp_path / "model"
    assert (
        run("train", write_recipe(model=model), "--data", data, "--output", folder).exit_code == 0
    )
    found, expected = (
        Grounder.load(folder, dtype=dtype).reader.resolve([Query.build(flat, SENTENCE)])[0].final
        for dtype in (None, "float32")
    )
    assert 0 < np.abs(found.targets / expected.targets - 1).max() < 0.02

    shutil.rmtree(folder / "graphs")
    refusal = without_torch("ground", FLAT, SENTENCE, "--model", folder)
    assert f'".[train]" and capruner export {folder}' in refusal.stderr
    assert run("export", folder).exit_code == 0
    answer = without_torch("ground", FLAT, SENTENCE, "--model", folder, "--json")
    assert json.loads(answer.stdout)["candidates"][0]["label"] == "chair"
