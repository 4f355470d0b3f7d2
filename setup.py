"""Where pip finds the packages. All else is in pyproject.toml; colcon uses CMakeLists.txt."""

from setuptools import find_packages, setup

setup(
    packages=find_packages(include=["capruner_*"]) + find_packages("training"),
    package_dir={"capruner_training": "training/capruner_training"},
    package_data={"": ["*.yaml", "py.typed", "shipped_model/*"]},
    include_package_data=False,
)
