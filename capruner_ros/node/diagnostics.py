"""The node's state, as /diagnostics carries it."""

from collections.abc import Mapping, Sequence

import numpy as np
from diagnostic_msgs.msg import DiagnosticStatus, KeyValue

from capruner_ros.health import RECENT_SECONDS, Health
from capruner_ros.node.model_loader import ModelLoader


def statuses(node: str, model: ModelLoader, health: Health, objects: int) -> list[DiagnosticStatus]:
    """All robots share the topic, so `node` includes its namespace."""
    ok, warn = DiagnosticStatus.OK, DiagnosticStatus.WARN
    model_level = ok if model.grounder else DiagnosticStatus.ERROR if model.failure else warn
    problem = health.last_problem(within=RECENT_SECONDS)
    inputs = {
        "objects": objects,
        **{f"{topic} Hz": round(rate, 1) for topic, rate in health.rates().items()},
        **_timings("ingest", list(health.ingest_ms)),
        **{f"problem with {cause}": count for cause, count in health.problems().items()},
    }
    summary = problem or f"{objects} objects in the map"
    return [
        _status(node, "model", model_level, model.state, _timings("query", list(health.query_ms))),
        _status(node, "inputs", warn if problem or not objects else ok, summary, inputs),
    ]


def _timings(what: str, milliseconds: Sequence[float]) -> dict[str, float]:
    if not milliseconds:
        return {}
    median, worst = np.percentile(milliseconds, [50, 99]).round(2)
    return {f"{what} ms, median": median, f"{what} ms, p99": worst}


def _status(
    node: str, part: str, level: bytes, message: str, values: Mapping[str, object]
) -> DiagnosticStatus:
    pairs = [KeyValue(key=key, value=str(value)) for key, value in values.items()]
    return DiagnosticStatus(
        level=level, name=f"{node}: {part}", message=message, hardware_id=node, values=pairs
    )
