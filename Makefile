# For machines with no ROS: everything, ROS 2 included, goes into ./.venv.
PYTHON ?= python3
VENV := $(CURDIR)/.venv
export PATH := $(VENV)/bin:$(PATH)
export AMENT_PREFIX_PATH := $(VENV)

.NOTPARALLEL:
.PHONY: demo test lint setup

demo: setup
	python examples/demo.py

test: .venv/test-tools setup
	pytest

lint: .venv/test-tools setup
	ruff check .
	ruff format --check .
	mypy
	PYTHONPATH=.:training lint-imports

# It comes after pip, which removes what colcon installed when it reinstalls the package.
setup: .venv/installed
	python scripts/ros_from_wheels.py

.venv/installed: pyproject.toml setup.py scripts/ros-wheels.txt
	test -d .venv || $(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet torch==2.13.0 --editable . --requirement scripts/ros-wheels.txt
	touch $@

.venv/test-tools: .venv/installed
	.venv/bin/pip install --quiet --editable ".[test,hydra,open3d]"
	touch $@
