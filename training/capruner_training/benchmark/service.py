"""Time the real node over DDS."""

import time
from functools import partial
from pathlib import Path

from capruner_core.support.errors import ModelError
from capruner_ros.node.client import Client, keep_local, node_process
from capruner_training.benchmark.scenes import QUESTIONS, SENTENCES
from capruner_training.benchmark.timing import megabytes, milliseconds, summary

POLL_SECONDS = 0.02  # asking without a pause would slow the loading


def through_service(scene: Path, seconds: float, options: dict[str, str]) -> dict[str, object]:
    keep_local()
    sentence, inside = SENTENCES["soft"], []
    with Client() as client:
        started = time.perf_counter()
        with node_process(map_file=scene, **options) as node:
            while (first := client.ask(sentence)).status == first.NOT_READY:
                time.sleep(POLL_SECONDS)
            if first.status == first.ERROR:
                raise ModelError(first.message)
            start_up = time.perf_counter() - started
            times = milliseconds(lambda: inside.append(client.ask(sentence).latency_ms), seconds)
            outside = [total - own for total, own in zip(times, inside[1:], strict=True)]
            with_pose = milliseconds(partial(client.ask, SENTENCES["short"]), seconds)
            counts = milliseconds(partial(client.ask_question, QUESTIONS["count"]), seconds)
            peak = megabytes(node.pid, peak=True)
            first_open = client.ask_question(QUESTIONS["open"])
            return {
                **summary(times),
                "of_which_ROS_ms": summary(outside)["median_ms"],
                "short_ms": summary(with_pose)["median_ms"],
                "count_ms": summary(counts)["median_ms"],
                "first_open_ms": round(first_open.latency_ms),
                "first_answer_s": round(start_up, 2),
                "peak_MB": peak,
                "after_open_MB": megabytes(node.pid, peak=True),
            }
