# For machines with no ROS: ROS 2 and every Python library go into a venv in this folder.
PYTHON ?= python3
VENV := .venv
ROS_WHEELS := scripts/kilted-wheels.txt
TESTS :=

export PATH := $(abspath $(VENV))/bin:$(PATH)
export AMENT_PREFIX_PATH := $(abspath $(VENV))

.NOTPARALLEL:
.PHONY: demo test test-jazzy lint graphs setup

demo: setup
	python examples/demo.py

test: $(VENV)/test-tools setup
	python scripts/system_packages.py open3d
	pytest $(TESTS)

test-jazzy:
	$(MAKE) test VENV=.venv-jazzy ROS_WHEELS=scripts/jazzy-wheels.txt TESTS=test/ros

lint: $(VENV)/test-tools setup
	ruff check .
	ruff format --check .
	mypy
	PYTHONPATH=.:training lint-imports

# After any change to the network or to the widths of its features.
graphs: $(VENV)/test-tools
	capruner export default --output capruner_core/runtimes/onnx/graphs

# It comes after pip, which removes what colcon installed when it reinstalls the package.
# The script imports from the checkout, since what an earlier build installed may lack new files.
setup: $(VENV)/installed
	PYTHONPATH=. python scripts/ros_from_wheels.py

$(VENV)/installed: pyproject.toml setup.py $(ROS_WHEELS)
	PYTHONPATH=. $(PYTHON) scripts/system_packages.py build
	test -x $(VENV)/bin/pip || $(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet "pip>=23"
	$(VENV)/bin/pip install --quiet --editable . --requirement $(ROS_WHEELS)
	touch $@

$(VENV)/test-tools: $(VENV)/installed
	$(VENV)/bin/pip install --quiet torch==2.13.0 --editable ".[test,hydra,mcp,open3d]" --requirement $(ROS_WHEELS)
	touch $@
