"""Where pip finds the packages. All else is in pyproject.toml; colcon uses CMakeLists.txt."""

import sys

from setuptools import __version__, find_packages, setup

# Ubuntu 22.04's pip builds with the system's setuptools, which would install an empty "UNKNOWN".
if int(__version__.split(".")[0]) < 64:
    sys.exit(f"setuptools {__version__} cannot read pyproject.toml: run pip install --upgrade pip")

setup(
    packages=find_packages(include=["capruner_*"]) + find_packages("training"),
    package_dir={"capruner_training": "training/capruner_training"},
    package_data={"": ["*.yaml", "py.typed", "shipped_models/*/*", "graphs/*"]},
    include_package_data=False,
)
