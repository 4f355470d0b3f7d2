import json
import subprocess
import sys

from capruner_core.cli.program import SUBCOMMANDS
from helpers.cli import run
from helpers.scenes import FLAT


def test_help_lists_every_subcommand_without_loading_torch():
    command = [sys.executable, "-X", "importtime", "-m", "capruner_core", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(name in result.stdout for name in SUBCOMMANDS)
    assert "torch" not in result.stderr


def test_ground_prints_a_table_or_json():
    assert "chair_window" in run("ground", FLAT, "the chair next to the window").stdout
    result = json.loads(
        run("ground", FLAT, "the nearest lamp", "--viewer", 1, 2, 0, "--json").stdout
    )
    assert (result["status"], result["targets"]) == ("found", ["floor_lamp"])


def test_bad_input_is_one_line_and_a_failure():
    result = run("ground", FLAT, " ")
    assert (result.exit_code, result.stderr) == (1, "Error: the sentence is empty\n")


def test_convert_writes_a_scene_and_overwrites_nothing(tmp_path):
    assert run("convert", FLAT, tmp_path / "flat.json").exit_code == 0
    assert len(json.loads((tmp_path / "flat.json").read_text())["objects"]) == 40
    assert "exists" in run("convert", FLAT, tmp_path / "flat.json").stderr
