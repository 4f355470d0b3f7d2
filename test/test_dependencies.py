"""What pip is told to install."""

import ast
import sys
from importlib import import_module
from importlib.metadata import packages_distributions
from xml.etree import ElementTree as ET

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from helpers.scenes import ROOT

tomllib = import_module("tomllib" if sys.version_info >= (3, 11) else "tomli")  # pytest brings it

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
REQUIREMENTS = [
    Requirement(line)
    for lines in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values())
    for line in lines
]
OURS = {"capruner_core", "capruner_ros", "capruner_training"}


def imported_packages():
    for folder in ("capruner_core", "capruner_ros", "training", "launch"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    yield from (alias.name.split(".")[0] for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    yield node.module.split(".")[0]


def test_every_import_is_declared_to_pip_or_to_rosdep():
    from_pip = {canonicalize_name(requirement.name) for requirement in REQUIREMENTS}
    declared = {
        package
        for package, distributions in packages_distributions().items()
        if from_pip & set(map(canonicalize_name, distributions))
    }
    manifest = ET.parse(ROOT / "package.xml")  # noqa: S314
    declared |= {entry.text for tag in ("depend", "exec_depend") for entry in manifest.iter(tag)}
    standard = {*sys.stdlib_module_names, "compression"}  # that is new in 3.14
    assert set(imported_packages()) - standard - OURS - declared == set()


@pytest.mark.parametrize(("kernel", "is_jetson"), [("5.15.148-tegra", True), ("6.8.0-49", False)])
def test_a_jetson_keeps_its_torch_and_gets_a_transformers_that_accepts_it(kernel, is_jetson):
    def allows(name, version):
        return all(
            each.specifier.contains(version, prereleases=True)
            for each in REQUIREMENTS
            if each.name == name
            and (not each.marker or each.marker.evaluate({"platform_release": kernel}))
        )

    assert allows("torch", "2.5.0a0+872d972e41.nv24.8") == is_jetson
    assert allows("transformers", "5.15.0") != is_jetson
