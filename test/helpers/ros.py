"""A client that also publishes and listens."""

from capruner_ros.srv import MapFile
from rclpy.qos import QoSProfile
from std_srvs.srv import Trigger

from capruner_ros.node import client
from capruner_ros.node.inputs import message_class
from capruner_ros.replay.recording import recorded


class Client(client.Client):
    def __init__(self):
        super().__init__()
        self._publishers = {}

    def map_file(self, action, path):
        return self.call(MapFile, f"capruner/{action}_map", path=str(path))

    def clear(self):
        assert self.call(Trigger, "capruner/clear_map").success

    def publish(self, topic, message, qos=None):
        """Publish a message from `helpers.messages`, once the node listens in a matching way."""
        if topic not in self._publishers:
            kind, qos = message_class(message.__msgtype__), qos or QoSProfile(depth=10)
            publisher = self._publishers[topic] = self.node.create_publisher(kind, topic, qos)
            listeners = self.node.get_subscriptions_info_by_topic

            def is_matched():
                kinds = {info.qos_profile.reliability for info in listeners(publisher.topic_name)}
                return qos.reliability in kinds and publisher.get_subscription_count()

            self.until(is_matched)
        self._publishers[topic].publish(recorded(topic, message, 0).data)

    def listen(self, kind, topic):
        heard = []
        subscription = self.node.create_subscription(kind, topic, heard.append, 10)
        self.until(subscription.get_publisher_count)
        return heard
