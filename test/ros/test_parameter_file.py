"""Replay and the launch file read a parameter file as ROS does."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest
import rclpy
import yaml

from capruner_core import InputError
from capruner_ros.node.parameters import declare_settings
from capruner_ros.parameter_file import ParameterFile
from capruner_ros.settings import NodeSettings
from helpers.scenes import ROOT

OURS = "{ros__parameters: {confirmations: 7}}"
OTHER = "{ros__parameters: {confirmations: 2, max_range: 3.0}}"


def parameter_file(folder, text):
    (folder / "robot.yaml").write_text(text)
    return ParameterFile(folder / "robot.yaml")


def as_the_node_takes(path, namespace):
    context = rclpy.Context()
    rclpy.init(args=["--ros-args", "--params-file", str(path)], context=context)
    node = rclpy.create_node("capruner", namespace=namespace, context=context)
    try:
        return declare_settings(node)
    finally:
        node.destroy_node()
        context.shutdown()


@pytest.mark.parametrize(
    ("text", "namespace"),
    [
        (f"capruner: {OURS}\namcl: {OTHER}", None),
        (f"fleet: {{ada: {{capruner: {OURS}}}}}", "/fleet/ada"),
        (f"/**: {{capruner: {OURS}}}", None),
        (f"/ada/*: {OURS}\n/bob/amcl: {OTHER}", "/ada"),
        (f"/ada/**: {OURS}", "/ada"),
        (f"/**: {OTHER}\n/ada/capruner: {OURS}", "/ada"),
        (f"/ada/capruner: {OTHER}\n/**: {OURS}", "/ada"),
        ("/**: {ros__parameters: {confirmations: 7, wheel_base: 0.4}}", None),
        (
            "capruner: {ros__parameters: {confirmations: 7, start_type_description_service: true}}",
            None,
        ),
    ],
)
def test_a_file_gives_what_rclpy_gives_the_node(tmp_path, text, namespace):
    file = parameter_file(tmp_path, text)
    assert file.sole_namespace() == namespace
    settings = NodeSettings.from_file(file, namespace or "/")
    assert settings.confirmations == 7
    assert settings == as_the_node_takes(file.path, namespace or "/")


def test_of_two_robots_one_must_be_chosen(tmp_path):
    file = parameter_file(tmp_path, f"/ada/capruner: {OURS}\n/bob/capruner: {OTHER}")
    with pytest.raises(InputError, match="/ada and /bob: choose with --namespace"):
        file.sole_namespace()
    assert NodeSettings.from_file(file, "ada") == NodeSettings(confirmations=7)
    with pytest.raises(InputError, match="no parameters for /eve/capruner"):
        NodeSettings.from_file(file, "eve")


def test_a_misspelt_parameter_is_named(tmp_path, caplog):
    with pytest.raises(InputError, match="max_rang"):
        NodeSettings.from_file(
            parameter_file(tmp_path, "capruner: {ros__parameters: {max_rang: 3}}")
        )
    NodeSettings.from_file(parameter_file(tmp_path, "/**: {ros__parameters: {max_rang: 3}}"))
    assert "left to other nodes: 'max_rang'" in caplog.text


def test_the_shipped_file_lists_every_default():
    (section,) = ParameterFile(ROOT / "config" / "capruner.yaml").sections_for("/any/robot")
    assert repr(sorted(section[1].items())) == repr(sorted(NodeSettings()))  # 1 is not 1.0


def test_a_node_outside_its_venv_says_so():
    command = [sys.executable, "-I", "-S", ROOT / "scripts" / "capruner_node"]
    stopped = subprocess.run(command, capture_output=True, text=True, check=False)
    assert stopped.stderr.endswith("lacks its libraries. Is the venv active?\n")


def test_the_launch_file_needs_nothing_from_pip(tmp_path):
    (tmp_path / "yaml").symlink_to(Path(yaml.__file__).parent)  # ROS itself brings this
    source = ast.parse((ROOT / "launch" / "capruner.launch.py").read_text())
    imports = [
        ast.unparse(n) for n in ast.walk(source) if isinstance(n, ast.Import | ast.ImportFrom)
    ]
    not_ros = [line for line in imports if not line.split()[1].startswith(("launch", "ament"))]
    program = "\n".join([f"import sys; sys.path += {[str(ROOT), str(tmp_path)]}", *not_ros])
    bare_python = subprocess.run([sys.executable, "-I", "-S", "-c", program], check=False)
    assert bare_python.returncode == 0
