"""Publish a bag over DDS, for the demo and for tests on machines that have no rosbag2."""

import time
from pathlib import Path
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile

from capruner_ros.node.inputs import RETIRE_SECONDS, message_class
from capruner_ros.replay.bags import open_bag


def play(node: Node, path: Path, speed: float = 1.0) -> None:
    """Publish every message that the node could use, once it has had time to find the topics."""
    with open_bag(path) as bag:
        publishers: dict[str, Any] = {}
        for topic, type_name in bag.topics.items():
            qos = QoSProfile(depth=1000)
            if topic.endswith("tf_static"):
                qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
            publishers[topic] = node.create_publisher(message_class(type_name), topic, qos)
        time.sleep(RETIRE_SECONDS)
        started = time.monotonic()
        for message in bag.messages():
            time.sleep(max(0.0, started + (message.time - bag.start) / speed - time.monotonic()))
            publishers[message.topic].publish(message.data)
