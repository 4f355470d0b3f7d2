"""Start the real node, drive a simulated robot through the example flat, and ask about it."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import rclpy
from ament_index_python.packages import get_package_prefix

from capruner_core import Scene
from capruner_ros.node.player import play
from capruner_ros.replay.queries import read_queries
from capruner_ros.replay.recording import messages, write_bag
from capruner_ros.replay.simulator import Faults, drive
from capruner_ros.srv import GroundQuery

EXAMPLES = Path(__file__).parent
SPEED = 10


def ask(node: rclpy.node.Node, client: rclpy.client.Client, sentence: str) -> GroundQuery.Response:
    call = client.call_async(GroundQuery.Request(query=sentence))
    rclpy.spin_until_future_complete(node, call, timeout_sec=30)
    return call.result() or sys.exit("the node does not answer")


def describe(reply: GroundQuery.Response) -> str:
    if reply.status != reply.FOUND:
        return f"{reply.status}: {reply.message}"
    place, goal = reply.target.pose.pose.position, reply.goal.pose.position
    stand = f"stand at ({goal.x:.2f}, {goal.y:.2f})" if reply.has_goal else reply.goal_message
    return f"{reply.target.label} at ({place.x:.2f}, {place.y:.2f}, {place.z:.2f}); {stand}"


def run(node: rclpy.node.Node) -> None:
    client = node.create_client(GroundQuery, "ground_query")
    if not client.wait_for_service(timeout_sec=60):
        sys.exit("the node did not start")
    print("Loading the model. Its backbone (270 MB) is downloaded the first time.")
    while "loading" in (reply := ask(node, client, "the door")).message:
        time.sleep(0.5)
    if reply.status == reply.ERROR:
        sys.exit(reply.message)

    print("Driving through the flat, with noise, misses, a moved object and a loop closure.\n")
    with tempfile.TemporaryDirectory() as folder:
        bag = Path(folder, "flat")
        write_bag(bag, messages(drive(Scene.load(EXAMPLES / "flat.yaml"), Faults())))
        play(node, bag, SPEED)
    for query in read_queries(EXAMPLES / "flat_queries.csv"):
        reply = ask(node, client, query.sentence)
        print(f"{query.sentence:36} {reply.latency_ms:5.1f} ms  {describe(reply)}")


def main() -> None:
    # Keep the simulated robot away from any real one on the network.
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ["ROS_DOMAIN_ID"] = "87"
    executable = Path(get_package_prefix("capruner_ros"), "lib", "capruner_ros", "capruner_node")
    with subprocess.Popen(
        [sys.executable, executable, "--ros-args", "--log-level", "warn"]
    ) as node:
        try:
            rclpy.init()
            run(rclpy.create_node("demo"))
        finally:
            node.send_signal(signal.SIGINT)
            rclpy.try_shutdown()


if __name__ == "__main__":
    main()
