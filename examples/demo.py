"""Start the real node, drive a simulated robot through the example flat, and ask about it."""

import sys
import tempfile
from pathlib import Path

from capruner_ros.srv import GroundQuery

from capruner_core import Scene
from capruner_ros.node.client import Client, keep_local, node_process
from capruner_ros.node.player import play
from capruner_ros.replay.faults import Faults
from capruner_ros.replay.queries import read_queries
from capruner_ros.replay.recording import messages, write_bag
from capruner_ros.replay.simulator import drive

EXAMPLES = Path(__file__).parent
SPEED = 3


def describe(reply: GroundQuery.Response) -> str:
    if reply.status != reply.FOUND:
        return f"{reply.status}: {reply.message}"
    place, goal = reply.target.pose.pose.position, reply.goal.pose.position
    stand = f"stand at ({goal.x:.2f}, {goal.y:.2f})" if reply.has_goal else reply.goal_message
    return f"{reply.target.label} at ({place.x:.2f}, {place.y:.2f}, {place.z:.2f}); {stand}"


def run(client: Client) -> None:
    print("Loading the model. Its backbone (270 MB) is downloaded the first time.")
    reply = client.wait_for_model()
    if reply.status == reply.ERROR:
        sys.exit(reply.message)

    print("Driving through the flat, with a depth camera and a faulty 2D detector.\n")
    with tempfile.TemporaryDirectory() as folder:
        bag = Path(folder, "flat")
        write_bag(bag, messages(drive(Scene.load(EXAMPLES / "flat.yaml"), Faults()), detector="2d"))
        play(client.node, bag, SPEED)
    for query in read_queries(EXAMPLES / "flat_queries.csv"):
        reply = client.ask(query.sentence)
        print(f"{query.sentence:36} {reply.latency_ms:5.1f} ms  {describe(reply)}")


if __name__ == "__main__":
    keep_local()
    with node_process(), Client() as demo_client:
        run(demo_client)
