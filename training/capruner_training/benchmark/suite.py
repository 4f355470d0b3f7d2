"""What `capruner benchmark` measures."""

import json
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any

from capruner_core.graph.features import describe
from capruner_core.graph.graph import Graph, prune_edges
from capruner_core.graph.selection import select_nodes
from capruner_core.grounder import Grounder
from capruner_core.grounding.referents import plan
from capruner_core.grounding.result import Grounding
from capruner_core.language.query import Query
from capruner_core.questions.answer import Answer
from capruner_core.scene import Scene
from capruner_core.scene.pairs import measure_pairs
from capruner_core.support.extras import has_extra
from capruner_training.benchmark.earlier import time_checkout
from capruner_training.benchmark.scenes import (
    QUESTIONS,
    REQUESTS,
    ROOM_OBJECTS,
    SENTENCES,
    TARGET,
    VIEWER,
    building,
)
from capruner_training.benchmark.timing import milliseconds, summary

MAX_TEXT_OBJECTS = 200  # a larger graph takes the baseline tens of seconds, and soon its context
MAX_DENSE_OBJECTS = 2000
LIVE_OBJECTS = 10_000
CROWDS = (30, 300, 3000)  # candidates

Figures = dict[str, dict[str, object]]


def run_suite(
    grounder: Grounder,
    sizes: Sequence[int],
    seconds: float,
    options: dict[str, Any],
    checkout: Path | None = None,
) -> Figures:
    """`options` are the model, device and threads. What is not installed is left out."""
    scenes = {size: building(size) for size in sorted({ROOM_OBJECTS, *sizes})}
    ends = {size: scenes[size] for size in (ROOM_OBJECTS, max(scenes))}
    grounder.warm_up()
    figures = _queries(grounder, scenes, seconds) | _other_requests(grounder, ends, seconds / 2)
    with tempfile.TemporaryDirectory() as folder:
        paths = {size: Path(folder, f"{size}.json") for size in ends}
        for size, path in paths.items():
            path.write_text(json.dumps(scenes[size].to_dict()))
        figures |= _interfaces(paths, seconds, options)
        if checkout is not None:
            room = paths[ROOM_OBJECTS]
            figures |= _against_checkout(grounder, checkout, room, seconds, options["threads"])
    if LIVE_OBJECTS in scenes and find_spec("rclpy") is not None:
        from capruner_training.benchmark.live_map import against_a_still_room

        rows = against_a_still_room(LIVE_OBJECTS, max(5 * seconds, 1))
        figures |= {f"{LIVE_OBJECTS} objects at 30 Hz, {name}": row for name, row in rows.items()}
    if has_extra("gpu"):
        figures |= _against_baselines(grounder, scenes, seconds, options["threads"])
    return figures


def _queries(grounder: Grounder, scenes: dict[int, Scene], seconds: float) -> Figures:
    figures = {
        f"{size} objects, {name}": _through_grounder(grounder, scene, sentence, seconds)
        for (size, scene), (name, sentence) in product(scenes.items(), SENTENCES.items())
    }
    for chairs in (count for count in CROWDS if 10 * count <= max(scenes)):
        scene = building(10 * chairs, chairs)
        figures[f"{chairs} candidates"] = _through_grounder(
            grounder, scene, SENTENCES["short"], seconds
        )
    return figures


def _other_requests(grounder: Grounder, scenes: dict[int, Scene], seconds: float) -> Figures:
    figures: Figures = {}
    for size, scene in scenes.items():
        query = median(milliseconds(partial(grounder.ground, scene, SENTENCES["soft"]), seconds))
        requests: dict[str, Callable[[], Answer | Grounding]] = {
            name: partial(grounder.ground, scene, sentence, VIEWER, earlier)
            for name, (sentence, earlier) in REQUESTS.items()
        }
        for name, question in QUESTIONS.items():
            requests[f"question: {name}"] = partial(grounder.answer, scene, question, VIEWER)
        for name, request in requests.items():
            times = milliseconds(request, seconds)
            figures[f"{size} objects, {name}"] = {
                **summary(times),
                "times_a_soft_query": round(median(times) / query, 2),
                "status": request().status,
            }
    return figures


def _interfaces(paths: dict[int, Path], seconds: float, options: dict[str, Any]) -> Figures:
    flags = [f"--{name}={value}" for name, value in options.items() if name != "threads"]
    figures = {"capruner --help": _through_cli("--help")}
    for size, path in paths.items():
        commands = {
            "ground": [SENTENCES["soft"]],
            "ask": [QUESTIONS["count"]],
            "show": [SENTENCES["soft"], f"--output={path.with_suffix('.png')}"],
        }
        for name, arguments in commands.items():
            figures[f"capruner {name}, {size} objects"] = _through_cli(
                name, str(path), *arguments, *flags
            )
    if find_spec("rclpy") is not None:
        from capruner_training.benchmark.service import through_service

        for size, path in paths.items():
            figures[f"ROS service, {size} objects"] = through_service(path, seconds, options)
    if find_spec("mcp") is not None:
        from capruner_training.benchmark.agent import through_mcp

        for size, path in paths.items():
            figures[f"MCP, {size} objects"] = through_mcp(path, flags)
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
        "needs_llama": any(t.needs_llama for t in grounder.plan([(scene, sentence, None)])[0]),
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


def _against_checkout(
    grounder: Grounder, checkout: Path, room: Path, seconds: float, threads: int
) -> Figures:
    scene, figures = Scene.load(room), {}
    for precision in ("as it is", "in float32"):
        theirs = time_checkout(checkout, room, threads, in_float32=precision == "in float32")
        for name, sentence in SENTENCES.items():
            ours = median(milliseconds(partial(grounder.ground, scene, sentence), seconds))
            figures[f"the other checkout {precision}, {name}"] = _compared(ours, theirs[name])
    return figures


def _against_baselines(
    grounder: Grounder, scenes: dict[int, Scene], seconds: float, threads: int
) -> Figures:
    from capruner_training.benchmark.baselines import TextLlama, prune_densely

    llama, figures = TextLlama(grounder, threads), {}
    for size, name in product((s for s in scenes if s <= MAX_TEXT_OBJECTS), ("soft", "short")):
        scene, sentence = scenes[size], SENTENCES[name]
        theirs = median(milliseconds(partial(llama.ground, scene, sentence), 3 * seconds))
        ours = median(milliseconds(partial(grounder.ground, scene, sentence), seconds))
        title = f"(a) graph as text, {size} objects, {name}, {llama.prompt_tokens} tokens"
        figures[title] = _compared(ours, theirs)
    for size in (size for size in scenes if size <= MAX_DENSE_OBJECTS):
        query = Query.build(scenes[size], SENTENCES["short"])
        theirs = median(milliseconds(partial(prune_densely, grounder, query), seconds))
        ours = _stages(grounder, scenes[size], SENTENCES["short"], seconds / 8)["prune"]
        figures[f"(b) dense pruning, {size} objects"] = _compared(ours, theirs)
    return figures


def _compared(ours: float, theirs: float) -> dict[str, object]:
    return {
        "theirs_ms": round(theirs, 1),
        "ours_ms": round(ours, 2),
        "times": round(theirs / ours, 1),
    }


def _through_cli(*arguments: str) -> dict[str, object]:
    """Take the quicker of two runs: the first may fill the cache."""
    command = [sys.executable, "-m", "capruner_core", *arguments]
    run = partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True)
    return {"seconds": round(min(timeit.repeat(run, number=1, repeat=2)), 2)}
