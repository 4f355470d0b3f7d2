"""Time the real node over DDS."""

import time
from pathlib import Path

from capruner_core.support.errors import ModelError
from capruner_ros.node.client import Client, keep_local, node_process
from capruner_training.benchmark.scenes import QUESTIONS
from capruner_training.benchmark.timing import megabytes, milliseconds, summary


def through_service(
    scene: Path, sentence: str, seconds: float, options: dict[str, str]
) -> dict[str, object]:
    keep_local()
    started, inside = time.perf_counter(), []
    with node_process(map_file=scene, **options) as node, Client() as client:
        first = client.ask_until(sentence)
        if first.status == first.ERROR:
            raise ModelError(first.message)
        start_up = time.perf_counter() - started
        times = milliseconds(lambda: inside.append(client.ask(sentence).latency_ms), 2 * seconds)
        figures = {
            **summary(times),
            "of_which_ROS_ms": summary([t - i for t, i in zip(times, inside[1:], strict=True)])[
                "median_ms"
            ],
            "first_answer_s": round(start_up, 1),
            "peak_MB": megabytes(node.pid, peak=True),
        }
        first = client.ask_question(QUESTIONS["count"])
        if first.status == first.ERROR:  # this model only grounds
            return {**figures}
        times = milliseconds(lambda: client.ask_question(QUESTIONS["count"]), seconds)
        return {
            **figures,
            "first_question_ms": round(first.latency_ms),
            "question_ms": summary(times)["median_ms"],
            "then_peak_MB": megabytes(node.pid, peak=True),
        }
