import json
import shutil

import pytest

from capruner_core import SceneObject
from capruner_core.models.folders import DEFAULT_MODEL, load_config
from capruner_training.evaluation.metrics import box_iou, calibration_error
from helpers.cli import run, run_json
from helpers.scenes import ROOT


def test_iou():
    first, second = (SceneObject(0, "box", (x, 0, 0), (2, 1, 1)) for x in (0, 1))
    assert box_iou(first, second) == pytest.approx(1 / 3)


def test_calibration_error_weighs_each_bins_gap():
    assert calibration_error([0.9, 0.9, 0.5, 0.5], [True, False, True, False]) == 0.2


def test_evaluate_splits_as_the_benchmarks_do(data):
    figures = run_json("evaluate", "--data", data)
    assert [
        figures["nr3d_dev"][name] for name in ("sentences", "easy", "hard", "view_dependent")
    ] == [12, 100, 100, 100]
    assert figures["scanrefer_dev, true boxes"]["acc@0.5"] == 100
    detected = figures["scanrefer_dev, detected boxes"]
    assert (detected["acc@0.25"], detected["acc@0.5"]) == (50, 25)
    relabelled = figures["nr3d_dev, predicted labels"]
    assert (relabelled["sentences"], relabelled["found"]) == (4, 75)
    assert [figures["alfred_steps"][name] for name in ("sentences", "right_when_found")] == [1, 100]
    assert "view dependent" in run("evaluate", "--data", data, "--limit", 2).stdout


def test_training_scenes_are_not_scored_in_silence(data, flat, tmp_path):
    (tmp_path / "scenes.jsonl").write_text(json.dumps({"scene_id": "flat_00"} | flat.to_dict()))
    result = run("evaluate", data / "sentences.csv", "--scenes", tmp_path / "scenes.jsonl")
    assert "holds only training scenes" in result.stderr


def test_stress_spoils_the_scenes_and_scores_them(data):
    figures = run_json("evaluate", "--data", data, "--stress", "--limit", 4)
    assert figures["in a building"]["changed"] == figures["turned"]["changed"] == 100
    assert figures["target's kind removed"]["found_wrong"] == 0
    assert figures["plain commands"]["found_right"] > 85


def test_calibrating_on_sentences_that_are_all_right_sharpens_the_model(data, tmp_path):
    model = shutil.copytree(DEFAULT_MODEL, tmp_path / "model")
    rows = [
        f"{home}_00,grey_cushion,the cushion that is not red" for home in ("home", "house", "loft")
    ]
    (tmp_path / "said.csv").write_text("\n".join(["scan_id,target_id,utterance", *rows]))
    assert run("calibrate", model, tmp_path / "said.csv", "--data", data).exit_code == 0
    assert load_config(model).settled > load_config(DEFAULT_MODEL).settled


def test_benchmark_times_every_interface_and_both_baselines():
    figures = run_json("benchmark", "--objects", 40, "--seconds", 0, "--against", ROOT)
    assert figures["40 objects, short"]["best_is_right"]
    assert figures["ROS service, 40 objects"]["median_ms"] > 0
    assert figures["MCP, 40 objects"]["ground_ms"] > 0
    assert figures["40 objects, soft"]["needs_llama"]
    assert figures["the other checkout in float32, soft"]["theirs_ms"] > 0
    assert [title[:3] for title in figures if title.startswith("(")] == ["(a)", "(a)", "(b)"]
