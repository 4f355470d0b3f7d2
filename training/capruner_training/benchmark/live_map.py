"""Time a query on a large map that changes at 30 Hz, against one in a still room.

python -m capruner_training.benchmark.live_map --objects 10000
"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import click
import numpy as np

from capruner_core import Grounder, Scene
from capruner_core.cli.reporting import print_figures
from capruner_core.mapping.map_file import save_map
from capruner_ros.node.client import Client, keep_local, node_process
from capruner_ros.node.inputs import RETIRE_SECONDS
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay.bags import Recorded
from capruner_ros.replies import ask
from capruner_ros.settings import NodeSettings
from capruner_training.benchmark.scenes import ROOM_OBJECTS, SENTENCES, building
from capruner_training.benchmark.soak import RATE, frame, publisher_of
from capruner_training.benchmark.timing import summary

FRAMES_A_QUERY = 2

Times = dict[str, list[float]]


def paced(
    scene: Scene,
    seconds: float,
    send: Callable[[Recorded], None] | None,
    query: Callable[[str], float],
) -> Times:
    """Send frames, unless the map is still, and ask at any moment between them."""
    random, times = np.random.default_rng(0), Times(short=[], soft=[])
    started = time.monotonic()
    for number in range(round(seconds * RATE)):
        time.sleep(max(started + number / RATE - time.monotonic(), 0))
        if send is not None:
            for message in frame(scene, number, random):
                send(message)
        if number % FRAMES_A_QUERY == 0:
            time.sleep(random.random() / RATE)
            kind = list(times)[number // FRAMES_A_QUERY % len(times)]
            times[kind].append(query(SENTENCES[kind]))
    return times


def in_python(scene: Scene, seconds: float, *, changes: bool) -> Times:
    """Return the CPU time of the queries alone."""
    pipeline, grounder = Pipeline(NodeSettings()), Grounder.load()
    pipeline.atlas.reset(scene)

    def send(message: Recorded) -> None:
        pipeline.receive(message.topic, message.type_name, message.data, message.time)
        pipeline.recent.keep_up()

    def query(sentence: str) -> float:
        started = time.process_time()
        ask(pipeline, grounder, sentence)
        return 1e3 * (time.process_time() - started)

    query(SENTENCES["soft"])
    return paced(scene, seconds, send if changes else None, query)


def in_the_node(scene: Scene, seconds: float, *, changes: bool) -> Times:
    """Return the node's own latencies, while its other thread takes in the frames."""
    with tempfile.TemporaryDirectory() as folder:
        save_map(scene, "map", path := Path(folder, "map.json"))
        with node_process(map_file=path, save_period=0.0), Client() as client:
            client.ask_until(SENTENCES["soft"])
            send = publisher_of(client, frame(scene, 0, np.random.default_rng(0)))
            time.sleep(RETIRE_SECONDS)
            return paced(
                scene, seconds, send if changes else None, lambda s: client.ask(s).latency_ms
            )


def against_a_still_room(objects: int, seconds: float) -> dict[str, dict[str, object]]:
    keep_local()
    figures: dict[str, dict[str, object]] = {}
    for name, measure in (("Python", in_python), ("node", in_the_node)):
        still = measure(building(ROOM_OBJECTS), seconds, changes=False)
        changing = measure(building(objects), seconds, changes=True)
        for kind, times in changing.items():
            figures[f"{name}, {kind}"] = {
                "still_room_ms": summary(still[kind])["median_ms"],
                **summary(times),
                "ratio": round(float(np.median(times) / np.median(still[kind])), 2),
            }
    return figures


@click.command(help=__doc__)
@click.option("--objects", default=10_000, type=click.IntRange(100), show_default=True)
@click.option("--seconds", default=10.0, type=click.FloatRange(1), show_default=True)
def main(objects: int, seconds: float) -> None:
    print_figures(against_a_still_room(objects, seconds))


if __name__ == "__main__":
    main()
