import shutil
import subprocess
import sys
import time

import pytest
import torch
from safetensors.torch import load_file
from transformers import LlamaConfig, LlamaForCausalLM

from capruner_core import ModelError
from capruner_core.network.edge_scorer import EdgeScorer
from capruner_core.network.model import Model
from capruner_training.evaluation import dev_data
from capruner_training.fitting.losses import weighted_mse
from capruner_training.fitting.recipe import Recipe
from helpers.cli import run, run_json
from helpers.scenes import ROOT


def weights(folder):
    return load_file(folder / "weights.safetensors")


def test_the_papers_loss_weighs_targets_and_others_equally():
    loss = weighted_mse(torch.tensor([0.5, 0.1, 0.3]), torch.tensor([True, False, False]))
    assert loss.item() == pytest.approx(0.25 + (0.01 + 0.09) / 2)


def test_a_nodes_score_is_the_squashed_3_norm_of_its_edges():
    scores = EdgeScorer(3).node_scores(torch.full((3, 3), 0.5))
    assert scores.tolist() == pytest.approx([torch.tensor(0.25 ** (1 / 3)).sigmoid().item()] * 3)


@pytest.mark.parametrize(
    "path", sorted((ROOT / "training" / "recipes").iterdir()), ids=lambda p: p.name
)
def test_the_shipped_recipes_learn_from_no_held_out_scene(path):
    data = Recipe.load(path).data
    # These hold several splits; test_data.py and test_questions.py hold the samplers to theirs.
    mixed = {dev_data.ALFRED, *dev_data.QUESTIONS[:2]}
    files = {source.file.as_posix() for source in (*data.sentences, *data.questions)}
    assert all("train" in name for name in files - mixed)


def test_the_open_model_learns_from_permissively_licensed_data_alone():
    recipe = Recipe.load(ROOT / "training" / "recipes" / "open.yaml")
    licences = {
        "commands/huric.jsonl.gz": "Apache-2.0",
        "thor/alfred_scenes.jsonl.gz": "MIT",
        "thor/alfred_steps.jsonl.gz": "MIT",
        "thor/procthor_assets.jsonl.gz": "Apache-2.0",
        "thor/procthor_placement.json.gz": "Apache-2.0",
    }
    assert {path.as_posix() for path in (*recipe.data.files, *recipe.calibration.files)} == {
        *licences
    }
    # With no stage left out and no model to start from, nothing is borrowed from the default one.
    assert recipe.start_from is None
    assert all([recipe.parser, recipe.pruner, recipe.reasoner, recipe.questions])
    assert recipe.model.backbone == "HuggingFaceTB/SmolLM2-135M-Instruct"  # Apache-2.0


def test_training_learns_its_sentences(write_recipe, data, tmp_path):
    assert (
        run(
            "train", write_recipe(80, generated_share=0), "--data", data, "--output", tmp_path
        ).exit_code
        == 0
    )
    figures = run_json("evaluate", data / "sentences.csv", "--data", data, "--model", tmp_path)
    assert figures["sentences"]["accuracy"] == 100


def test_a_killed_run_resumes_to_the_same_weights(write_recipe, data, tmp_path):
    command = [
        sys.executable,
        "-m",
        "capruner_core",
        "train",
        write_recipe(30),
        "--data",
        data,
        "--output",
    ]
    with subprocess.Popen([*command, tmp_path / "killed"], stderr=subprocess.PIPE) as process:
        checkpoint = tmp_path / "killed" / "checkpoint.safetensors"
        while not (checkpoint.exists() and "1/0/step" in load_file(checkpoint)):
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    assert not (tmp_path / "killed" / "weights.safetensors").exists()
    for name in ("killed", "whole"):
        assert run(*command[3:], tmp_path / name).exit_code == 0
    torch.testing.assert_close(
        weights(tmp_path / "killed"), weights(tmp_path / "whole"), rtol=0, atol=0
    )


PRINTS_ITS_WEIGHTS = """
import os, sys
from torch.optim.optimizer import register_optimizer_step_post_hook
from capruner_core.cli import main

def note(optimizer, *_):
    total = sum(weight.double().sum().item() for weight in optimizer.param_groups[0]["params"])
    with open(f"{sys.argv[0]}.{os.environ['RANK']}", "a") as file:
        print(total, file=file)

register_optimizer_step_post_hook(note)
main()
"""


def test_two_processes_train_one_model(write_recipe, data, tmp_path):
    script = tmp_path / "train.py"
    script.write_text(PRINTS_ITS_WEIGHTS)
    torchrun = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    train = ["train", write_recipe(), "--data", data, "--output", tmp_path, "--device=cpu"]
    command = [sys.executable, *torchrun, script, *train]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout.count("The model is in") == 1
    # They draw different batches, so only shared gradients keep them in step.
    first, second = ((tmp_path / f"train.py.{rank}").read_text().split() for rank in (0, 1))
    assert (first, len(set(first))) == (second, 9)


def test_a_run_does_not_resume_on_changed_data(write_recipe, data, tmp_path):
    changed = shutil.copytree(data, tmp_path / "data")
    command = ["train", write_recipe(), "--data", changed, "--output", tmp_path]
    assert run(*command).exit_code == 0
    with (changed / "sentences.csv").open("a") as file:
        file.write("flat_00,sofa,the couch,\n")
    assert "other data" in run(*command).stderr


@pytest.mark.parametrize("change", [{}, {"hidden_size": 64}], ids=["same shape", "wider"])
def test_a_model_is_refused_on_another_backbone(write_recipe, data, tiny_llama, tmp_path, change):
    assert run("train", write_recipe(1), "--data", data, "--output", tmp_path).exit_code == 0
    other = shutil.copytree(tiny_llama, tmp_path / "other")
    assert Model.load(tmp_path, backbone=str(other)).config.backbone == str(other)  # a mere copy
    torch.manual_seed(1)
    LlamaForCausalLM(LlamaConfig.from_pretrained(other, **change)).save_pretrained(other)
    with pytest.raises(ModelError, match=f"trained on the backbone {tiny_llama}, and {other} has"):
        Model.load(tmp_path, backbone=str(other))


def test_another_recipes_run_is_not_overwritten(write_recipe, data, tmp_path):
    assert run("train", write_recipe(), "--data", data, "--output", tmp_path).exit_code == 0
    assert (
        "another recipe"
        in run("train", write_recipe(seed=1), "--data", data, "--output", tmp_path).stderr
    )
    (tmp_path / "checkpoint.safetensors").unlink()
    assert (
        "already holds a model"
        in run("train", write_recipe(), "--data", data, "--output", tmp_path).stderr
    )


def test_a_misspelt_recipe_is_named(write_recipe):
    assert "sead: Extra inputs" in run("train", write_recipe(sead=1)).stderr


def test_reproduce_prints_every_row(write_recipe, data, tmp_path):
    figures = run_json(
        "reproduce", write_recipe(2), "--data", data, "--output", tmp_path, "--limit", 4
    )
    assert len(figures) == 12
    assert (
        figures["mst, attention"]["connected"] == figures["none, attention"]["anchors_kept"] == 100
    )
    assert figures["knn, tokens"]["edges_a_node"] == 8
