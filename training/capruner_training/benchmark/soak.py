"""Keep the real node under load: 100 detections at 30 Hz into a map of 5,000, with 4 clients.

A second camera adds a 640 x 480 depth frame with 30 detections, ten times a second.

python -m capruner_training.benchmark.soak --minutes 10
"""

import json
import math
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from capruner_ros.srv import GroundQuery
from diagnostic_msgs.msg import DiagnosticArray

from capruner_core import Scene
from capruner_core.cli.reporting import print_figures
from capruner_core.mapping.visibility import OPTICAL_IN_BODY
from capruner_core.scene.poses import Boxes, make_pose, move_back
from capruner_ros.node.client import Client, keep_local, node_process
from capruner_ros.node.inputs import RETIRE_SECONDS, message_class
from capruner_ros.replay import recording
from capruner_ros.replay.bags import Recorded
from capruner_training.benchmark import depth_frame
from capruner_training.benchmark.scenes import SENTENCES, building
from capruner_training.benchmark.timing import megabytes, summary

RATE, DEPTH_RATE = 30, 10
DETECTIONS = 100
CLIENTS = 4
PAUSE = 0.25  # seconds between a client's reply and its next call
QUESTIONS = [*SENTENCES.values(), "the nearest chair", "the piano", "the sofa in room 7"]


def frame(scene: Scene, number: int, random: np.random.Generator) -> list[Recorded]:
    """The robot circles the building, and reports the 100 objects nearest a point ahead of it."""
    now, angle = time.time(), number / 2000
    middle = scene.centers.mean(axis=0)
    robot = make_pose((middle[0] + 25 * math.cos(angle), middle[1] + 25 * math.sin(angle), 0))
    camera = robot @ OPTICAL_IN_BODY
    ahead = robot[:3, 3] + [3, 0, 0] - scene.index.origin
    seen = scene.take(scene.index.tree.query(ahead, min(DETECTIONS, len(scene)))[1])
    centers = move_back(camera, seen.centers + random.normal(0, 0.03, seen.centers.shape))
    centers[0] = random.uniform([-1, -1, 1], [1, 0, 4])  # a false positive
    seen = replace(seen, centers=centers, ids=np.full(len(seen), "", dtype=object))
    boxes = Boxes(seen, camera[:3, :3].T @ Boxes.upright(seen).rotations)
    links = [
        ("map", "odom", np.eye(4)),
        ("odom", "base_link", robot),
        ("base_link", "sensor", OPTICAL_IN_BODY),
    ]
    return [
        recording.recorded("/tf", recording.transforms(now, *links), now),
        recording.recorded("/detections", recording.detections(boxes, "sensor", now), now),
    ]


def publisher_of(client: Client, samples: list[Recorded]) -> Callable[[Recorded], None]:
    publishers = {
        each.topic: client.node.create_publisher(message_class(each.type_name), each.topic, 100)
        for each in samples
    }
    return lambda message: publishers[message.topic].publish(message.data)


class Asker:
    """One of the clients: it calls, waits for the reply, pauses, and calls again."""

    def __init__(self, client: Client) -> None:
        self._service = client.node.create_client(GroundQuery, "ground_query")
        client.until(self._service.service_is_ready)
        self.calls, self._next_at = 0, 0.0
        self.times: list[float] = []

    def tend(self) -> None:
        if time.monotonic() >= self._next_at:
            started, self._next_at = time.monotonic(), math.inf
            request = GroundQuery.Request(query=QUESTIONS[self.calls % len(QUESTIONS)])
            self.calls += 1
            self._service.call_async(request).add_done_callback(
                lambda call: self._note(call.result(), started)
            )

    def _note(self, reply: GroundQuery.Response, started: float) -> None:
        if reply.status not in {reply.ERROR, reply.NOT_READY}:
            self.times.append(1e3 * (time.monotonic() - started))
        self._next_at = time.monotonic() + PAUSE


def soak(client: Client, pid: int, scene: Scene, minutes: float) -> dict[str, dict[str, object]]:
    client.wait_for_model()
    random, memory = np.random.default_rng(0), []
    reports: list[DiagnosticArray] = []
    client.node.create_subscription(DiagnosticArray, "/diagnostics", reports.append, 10)
    beside = make_pose((*scene.centers.min(axis=0)[:2] - 10, 0))

    def both_cameras(number: int) -> list[Recorded]:
        has_depth = number % (RATE // DEPTH_RATE) == 0
        depth = depth_frame.messages(time.time(), beside) if has_depth else []
        return [*depth, *frame(scene, number, random)]

    publish = publisher_of(client, both_cameras(0))
    askers = [Asker(client) for _ in range(CLIENTS)]
    time.sleep(RETIRE_SECONDS)
    started, frames = time.monotonic(), round(60 * minutes * RATE)
    for number in range(frames):
        for message in both_cameras(number):
            publish(message)
        for asker in askers:
            asker.tend()
        if (number + 1) % (frames // 10) == 0:
            memory.append(megabytes(pid, peak=False))
        client.spin_until(started + (number + 1) / RATE)
    client.spin_until(time.monotonic() + 1)

    steady = [
        {pair.key: pair.value for pair in report.status[1].values} for report in reports[5:-2]
    ]
    times = [milliseconds for asker in askers for milliseconds in asker.times]

    def typical(key: str) -> float:
        return round(float(np.median([float(report[key]) for report in steady])), 2)

    return {
        "calls": {
            "made": sum(asker.calls for asker in askers),
            "answered": len(times),
            **summary(times),
        },
        "ingest": {
            "Hz": typical("/detections Hz"),
            "depth_Hz": typical(f"{depth_frame.TOPIC} Hz"),
            "median_ms": typical("ingest ms, median"),
            "p99_ms": typical("ingest ms, p99"),
            "objects_at_end": steady[-1]["objects"],
            "problems": sum(int(n) for key, n in steady[-1].items() if key.startswith("problem")),
        },
        "memory, MB": {f"{10 * (tenth + 1)}%": used for tenth, used in enumerate(memory)},
    }


@click.command(help=__doc__)
@click.option("--minutes", default=10.0, show_default=True)
@click.option("--objects", default=5000, show_default=True)
def main(minutes: float, objects: int) -> None:
    keep_local()
    scene = building(objects, chairs=20)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "map.json")
        path.write_text(json.dumps(scene.to_dict()))
        with (
            node_process(map_file=path, detections_topic=f"detections,{depth_frame.TOPIC}") as node,
            Client() as client,
        ):
            print_figures(soak(client, node.pid, scene, minutes))


if __name__ == "__main__":
    main()
