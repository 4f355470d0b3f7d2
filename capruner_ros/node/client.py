"""Start the node as a process and call it. The demo, the benchmarks and the tests all do."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import rclpy
from ament_index_python.packages import get_package_prefix
from rclpy.executors import SingleThreadedExecutor

from capruner_ros.srv import AnswerQuery, GroundQuery

PATIENCE = 90.0  # seconds


def keep_local() -> None:
    """Make sure that nothing started from here on can reach a real robot."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ["ROS_DOMAIN_ID"] = str(50 + os.getpid() % 50)
    if os.environ.get("ROS_DISTRO") == "humble":  # it does not know the discovery range
        os.environ["ROS_LOCALHOST_ONLY"] = "1"


@contextmanager
def node_process(*remappings: str, **parameters: object) -> Iterator["subprocess.Popen[bytes]"]:
    executable = Path(get_package_prefix("capruner_ros"), "lib", "capruner_ros", "capruner_node")
    command = [sys.executable, str(executable), "--ros-args", "--log-level", "warn"]
    for rule in remappings:
        command += ["-r", rule]
    for name, value in parameters.items():
        command += ["-p", f"{name}:={value}"]
    with subprocess.Popen(command) as process:  # noqa: S603
        try:
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(20)
            finally:
                process.kill()


class Client:
    """A node of its own, for making calls and waiting for them."""

    def __init__(self) -> None:
        self._context = rclpy.Context()
        rclpy.init(args=[], context=self._context)
        self.node = rclpy.create_node("capruner_client", context=self._context)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._clients: dict[str, Any] = {}

    def __enter__(self) -> "Client":  # noqa: PYI034 - Self needs Python 3.11
        return self

    def __exit__(self, *_: object) -> None:
        self._executor.shutdown()
        self.node.destroy_node()
        self._context.shutdown()

    def until(self, condition: Callable[[], Any], patience: float = PATIENCE) -> Any:
        """Take messages until the condition gives something, and return that."""
        deadline = time.monotonic() + patience
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"nothing came from the node in {patience:g} seconds")
            self._executor.spin_once(timeout_sec=0.05)
        return value

    def spin_until(self, deadline: float) -> None:
        """Take messages until this time of the monotonic clock."""
        while True:
            self._executor.spin_once(timeout_sec=max(deadline - time.monotonic(), 0))
            if time.monotonic() >= deadline:
                return

    def connect(self, kind: Any, name: str, patience: float = PATIENCE) -> Any:
        if name not in self._clients:
            self._clients[name] = self.node.create_client(kind, name)
        self.until(self._clients[name].service_is_ready, patience)
        return self._clients[name]

    def start_call(self, kind: Any, name: str, /, **fields: object) -> Any:
        return self.connect(kind, name).call_async(kind.Request(**fields))

    def call(self, kind: Any, name: str, /, **fields: object) -> Any:
        return self.until(self.start_call(kind, name, **fields).result)

    def ask(self, sentence: str) -> Any:
        return self.call(GroundQuery, "ground_query", query=sentence)

    def ask_question(self, question: str) -> Any:
        return self.call(AnswerQuery, "answer_query", query=question)

    def ask_until(
        self,
        sentence: str,
        condition: Callable[[Any], object] = lambda reply: reply.status != reply.NOT_READY,
        patience: float = PATIENCE,
    ) -> Any:
        return self.until(lambda: condition(reply := self.ask(sentence)) and reply, patience)

    def wait_for_model(self) -> Any:
        """Return the first reply after loading, which may include the backbone's download."""
        return self.ask_until("the door", lambda reply: "loading" not in reply.message, 3600)
