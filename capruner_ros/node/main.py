"""Run the node until it is told to stop."""

import os
import sys
import threading
import traceback

import rclpy
from rclpy.exceptions import NameValidationException, ParameterException
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node

from capruner_core.support.errors import CaprunerError
from capruner_ros.node.grounding_node import GroundingNode


def main() -> None:
    try:
        rclpy.init()
        node = GroundingNode()
        threading.Thread(target=_spin, args=(node.inputs.node,), daemon=True).start()
        _spin(node)
    except (CaprunerError, NameValidationException, ParameterException) as error:
        sys.exit(f"capruner cannot start: {error}")
    except KeyboardInterrupt:
        pass
    rclpy.try_shutdown()
    _exit(0)


def _spin(node: Node) -> None:
    try:
        rclpy.spin(node, SingleThreadedExecutor())
    except Exception:  # noqa: BLE001
        if rclpy.ok():  # otherwise a signal took the context from under it
            traceback.print_exc()
            _exit(1)  # half a node would answer from a map that no longer changes


def _exit(status: int) -> None:
    """Leave at once: the model may be loading, and torch aborts if Python ends around it."""
    sys.stdout.flush()
    os._exit(status)
