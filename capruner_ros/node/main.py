"""Run the node until it is told to stop."""

import os
import sys

import rclpy
from rclpy.exceptions import NameValidationException, ParameterException
from rclpy.executors import ExternalShutdownException, MultiThreadedExecutor

from capruner_core.errors import CaprunerError
from capruner_ros.node.grounding_node import GroundingNode


def main() -> None:
    executor = None
    try:
        rclpy.init()
        executor = MultiThreadedExecutor(num_threads=3)  # inputs, queries, and all the rest
        rclpy.spin(GroundingNode(), executor)
    except (CaprunerError, NameValidationException, ParameterException) as error:
        sys.exit(f"capruner cannot start: {error}")
    except (KeyboardInterrupt, ExternalShutdownException):
        pass
    except Exception:
        if rclpy.ok():  # otherwise a signal took the context from under a callback
            raise
    if executor is not None:
        executor._executor.shutdown()  # noqa: SLF001 - a save that is under way must finish
    rclpy.try_shutdown()
    sys.stdout.flush()
    # The model may still be loading, and torch aborts if Python is torn down around it.
    os._exit(0)
