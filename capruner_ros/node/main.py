"""Run the node until it is told to stop."""

import os
import signal
import sys
import threading

import rclpy
from rclpy.exceptions import NameValidationException, ParameterException
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node

from capruner_core.support.errors import CaprunerError
from capruner_ros.health import Health
from capruner_ros.node.grounding_node import GroundingNode


def main() -> None:
    node = None
    try:
        rclpy.init()
        node = GroundingNode()
        threading.Thread(target=spin, args=(node.inputs.node, node.health), daemon=True).start()
        spin(node, node.health)
    except (CaprunerError, NameValidationException, ParameterException) as error:
        sys.exit(f"capruner cannot start: {error}")
    except KeyboardInterrupt:
        pass
    if node is not None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # under launch, Ctrl-C arrives twice
        node.upkeep.finish()
    rclpy.try_shutdown()
    _exit()


def spin(node: Node, health: Health) -> None:
    """Run a node's callbacks until shutdown. One that fails must not take the map with it."""
    executor = SingleThreadedExecutor(context=node.context)
    executor.add_node(node)
    while node.context.ok():
        try:
            executor.spin_once()
        except Exception as error:  # noqa: BLE001, PERF203
            if node.context.ok():  # otherwise a signal took the context from under it
                health.complain(node.get_name(), f"internal error: {error!r}")


def _exit() -> None:
    """Leave at once: the model may be loading, and its runtime aborts if Python ends around it."""
    sys.stdout.flush()
    os._exit(0)
