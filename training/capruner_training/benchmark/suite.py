"""What `capruner benchmark` measures."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from statistics import median

from capruner_core.graph.features import describe
from capruner_core.graph.graph import Graph, prune_edges
from capruner_core.graph.selection import select_nodes
from capruner_core.grounder import Grounder
from capruner_core.grounding.referents import plan
from capruner_core.language.query import Query
from capruner_core.scene import Scene
from capruner_core.scene.pairs import measure_pairs
from capruner_training.benchmark.baselines import TextLlama, prune_densely
from capruner_training.benchmark.scenes import QUESTIONS, ROOM_OBJECTS, SENTENCES, TARGET, building
from capruner_training.benchmark.timing import megabytes, milliseconds, summary

MAX_TEXT_OBJECTS = 200  # a larger graph takes the baseline tens of seconds, and soon its context
MAX_DENSE_OBJECTS = 2000
CROWDS = (30, 300, 3000)  # candidates

Figures = dict[str, dict[str, object]]


def run_suite(
    grounder: Grounder, sizes: Sequence[int], seconds: float, options: dict[str, str]
) -> Figures:
    """`options` are the model and device, as the CLI and the node take them."""
    scenes, short = {size: building(size) for size in sizes}, SENTENCES["short"]
    figures: Figures = {}
    grounder.warm_up()
    for size, scene in scenes.items():
        for length, sentence in SENTENCES.items():
            figures[f"{size} objects, {length}"] = _through_grounder(
                grounder, scene, sentence, seconds
            )
    for chairs in (count for count in CROWDS if 10 * count <= max(sizes)):
        scene = building(10 * chairs, chairs)
        figures[f"{chairs} candidates"] = _through_grounder(grounder, scene, short, seconds)
    figures["this process"] = {"peak_MB": megabytes(os.getpid(), peak=True)}
    asks = grounder.runtime.words_answers
    for size, scene in scenes.items() if asks else ():
        for kind, question in QUESTIONS.items():
            times = milliseconds(partial(grounder.answer, scene, question), seconds)
            figures[f"question, {size} objects, {kind}"] = {**summary(times)}
    figures |= _against_baselines(grounder, scenes, seconds)

    with tempfile.TemporaryDirectory() as folder:
        paths = {size: Path(folder, f"{size}.json") for size in sorted({ROOM_OBJECTS, max(sizes)})}
        for size, path in paths.items():
            path.write_text(json.dumps(building(size).to_dict()))
        flags = [f"--{name}={value}" for name, value in options.items()]
        figures["capruner --help"] = _through_cli("--help")
        commands = {"ground": [short], "show": [short, f"--output={folder}/why.png"]}
        commands |= {"ask": [QUESTIONS["count"]]} if asks else {}
        for (size, path), (name, arguments) in product(paths.items(), commands.items()):
            title = f"capruner {name}, {size} objects"
            figures[title] = _through_cli(name, str(path), *arguments, *flags)
        if find_spec("rclpy") is not None:
            from capruner_training.benchmark.service import through_service

            for size, path in paths.items():
                figures[f"ROS service, {size} objects"] = through_service(
                    path, short, seconds, options
                )
    return figures


def _through_grounder(
    grounder: Grounder, scene: Scene, sentence: str, seconds: float
) -> dict[str, object]:
    fresh = scene.take(slice(None))  # type: ignore[arg-type]
    started = time.perf_counter()
    _ = fresh.index.tree
    index_ms = round(1e3 * (time.perf_counter() - started), 1)
    ask = partial(grounder.ground, scene, sentence)
    return {
        **summary(milliseconds(ask, seconds)),
        **_stages(grounder, scene, sentence, seconds / 8),
        "index_once": index_ms,
        "best_is_right": ask().candidates[0].id == TARGET,
        "status": ask().status,
        "needs_llama": grounder.plan([(scene, sentence, None)])[0][0].needs_llama,
    }


def _stages(grounder: Grounder, scene: Scene, sentence: str, seconds: float) -> dict[str, float]:
    """Time each stage of the graph that gives the answer. A building needs others before it."""
    ((task, *_),) = grounder.plan([(scene, sentence, None)])
    query, parse = task.query(), task.parse
    (outcome,) = grounder.reader.resolve([query])
    graph: Graph = outcome.final.graph
    pairs = measure_pairs(scene, graph.rows)
    pruner, budget = grounder.reader.pruner, grounder.config.edge_budget

    def prune() -> None:
        prune_edges(query, select_nodes(query, outcome.finalists), pruner, budget)

    stages = {
        "parse": partial(grounder.parse, [sentence]),  # with the frozen layers
        "narrow": partial(plan, task.setting, parse),
        "match": task.query,
        "prune": prune,
        "features": partial(describe, query, graph.rows, pairs, graph.visible),
        "llama": partial(grounder.reader.read, [graph]),
    }
    return {name: round(median(milliseconds(stage, seconds)), 2) for name, stage in stages.items()}  # type: ignore[arg-type]


def _against_baselines(grounder: Grounder, scenes: dict[int, Scene], seconds: float) -> Figures:
    llama, sentence, figures = TextLlama(grounder), SENTENCES["short"], {}

    def compared(ours: float, baseline: Sequence[float]) -> dict[str, object]:
        theirs = median(baseline)
        return {
            "baseline_ms": round(theirs, 1),
            "ours_ms": round(ours, 2),
            "times": round(theirs / ours, 1),
        }

    for size, name in product((s for s in scenes if s <= MAX_TEXT_OBJECTS), ("soft", "short")):
        sentence = SENTENCES[name]
        baseline = milliseconds(partial(llama.ground, scenes[size], sentence), 3 * seconds)
        ours = median(milliseconds(partial(grounder.ground, scenes[size], sentence), seconds))
        title = f"(a) graph as text, {size} objects, {name}, {llama.prompt_tokens} tokens"
        figures[title] = compared(ours, baseline)
    for size in (size for size in scenes if size <= MAX_DENSE_OBJECTS):
        query = Query.build(scenes[size], sentence)
        baseline = milliseconds(partial(prune_densely, grounder, query), seconds)
        ours = _stages(grounder, scenes[size], sentence, seconds / 8)["prune"]
        figures[f"(b) dense pruning, {size} objects"] = compared(ours, baseline)
    return figures


def _through_cli(*arguments: str) -> dict[str, object]:
    command, started = [sys.executable, "-m", "capruner_core", *arguments], time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)  # noqa: S603
    return {"seconds": round(time.perf_counter() - started, 2)}
