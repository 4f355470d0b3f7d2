"""Time another checkout of this project, with its own model, in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

from capruner_core.support.errors import InputError
from capruner_training.benchmark.scenes import SENTENCES

_PROGRAM = """
import json, statistics, sys, timeit, torch
from capruner_core import Grounder, Scene

scene, dtype, threads, sentences = json.loads(sys.argv[1])
torch.set_num_threads(threads)
grounder, scene = Grounder.load(device="cpu", dtype=dtype and torch.float32), Scene.load(scene)
for name, text in sentences.items():
    times = timeit.repeat(lambda: grounder.ground(scene, text), number=1, repeat=25)
    sentences[name] = 1e3 * statistics.median(times)
print(json.dumps(sentences))
"""


def time_checkout(
    checkout: Path, scene: Path, threads: int, *, in_float32: bool
) -> dict[str, float]:
    """Return each sentence's median, in milliseconds."""
    if not (checkout / "capruner_core").is_dir():
        raise InputError(f"{checkout} is not a checkout of this project")
    job = json.dumps([str(scene), in_float32 or None, threads, SENTENCES])
    command, environment = [sys.executable, "-c", _PROGRAM, job], os.environ | {"PYTHONPATH": "."}
    done = subprocess.run(command, cwd=checkout, env=environment, capture_output=True, check=False)  # noqa: S603
    if done.returncode:
        raise InputError(f"{checkout} did not run: {done.stderr.decode().splitlines()[-1]}")
    return json.loads(done.stdout)
