import os

import pytest
from hypothesis import settings

from helpers.scenes import FLAT

# Threads that share a busy core wait on each other, and tests run beside the node.
os.environ["OMP_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def grounder():
    from capruner_core import Grounder

    return Grounder.load(device="cpu")


@pytest.fixture(scope="session")
def exact():
    from capruner_core import Grounder

    return Grounder.load(device="cpu", dtype="float32")


@pytest.fixture(scope="session")
def flat():
    from capruner_core import Scene

    return Scene.load(FLAT)
