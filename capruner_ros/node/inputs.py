"""Subscribe to every input, with whatever QoS its publishers offer."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from capruner_ros import definitions
from capruner_ros.names import TF_TOPICS, is_within, split_topics
from capruner_ros.pipeline import Pipeline

DISCOVERY_PERIOD = 0.25
RETIRE_SECONDS = 2.0
REMEMBERED_MESSAGES = 512

Offer = tuple[ReliabilityPolicy, DurabilityPolicy]
HEARS_ALL: Offer = (ReliabilityPolicy.BEST_EFFORT, DurabilityPolicy.VOLATILE)


def message_class(type_name: str) -> Any:
    module, _, name = type_name.replace("/", ".").rpartition(".")
    return getattr(import_module(module), name)


class Inputs:
    """A helper node, so that inputs have a thread of their own and no query holds them up.

    One node on a MultiThreadedExecutor would do, but that spins on the GIL while calls wait.
    Messages stay serialised here: the pipeline decodes them, quicker than rclpy does.
    """

    def __init__(self, owner: Node, pipeline: Pipeline) -> None:
        self.node = node = Node(
            f"{owner.get_name()}_inputs",
            namespace=owner.get_namespace(),
            context=owner.context,
            use_global_arguments=False,  # the owner remaps each name, once
            start_parameter_services=False,
        )
        self._clock, self._pipeline = owner.get_clock(), pipeline
        self._topics: dict[str, _Topic] = {}
        self._sought: set[str] = set()
        for topic in TF_TOPICS:  # the pipeline tells the static one by its usual name
            self._listen(owner.resolve_topic_name(topic), definitions.TRANSFORMS, known_as=topic)
        for wanted in definitions.NAMED_INPUTS:
            topics, type_name = getattr(pipeline.settings, wanted.parameter), wanted.types[0]
            if topics == "auto":
                self._sought.add(type_name)
                continue
            for topic in split_topics(topics):
                self._listen(owner.resolve_topic_name(topic), type_name)
        self._searched = _namespace_to_search(owner, pipeline.settings.detections_topic)
        node.create_timer(DISCOVERY_PERIOD, self._discover)

    def _listen(self, topic: str, type_name: str, known_as: str = "") -> None:
        try:
            message_class(type_name)
        except (ImportError, AttributeError):
            self.node.get_logger().info(f"not listening to {topic}: {type_name} is not installed")
            return
        deliver = partial(self._receive, known_as or topic, type_name)
        self._topics[topic] = _Topic(self.node, topic, type_name, deliver)

    def _discover(self) -> None:
        for topic, types in self.node.get_topic_names_and_types() if self._sought else ():
            is_sought = types[0] in self._sought and is_within(topic, self._searched)
            if is_sought and topic not in self._topics:
                self._listen(topic, types[0])
        for listener in self._topics.values():
            if problem := listener.match_publishers():
                self._pipeline.health.complain(listener.name, problem)
        self._pipeline.advance(self._now())

    def _receive(self, topic: str, type_name: str, data: bytes) -> None:
        try:
            self._pipeline.receive(topic, type_name, data, self._now())
        except Exception as error:  # noqa: BLE001 - one message must never take the map with it
            self._pipeline.health.complain(topic, f"internal error: {error!r}")

    def _now(self) -> float:
        return float(1e-9 * self._clock.now().nanoseconds)


def _namespace_to_search(owner: Node, detections_topics: str) -> str:
    """Keep other robots' cameras out, unless our own detector lies outside the namespace."""
    namespace: str = owner.get_namespace()
    detectors = map(owner.resolve_topic_name, split_topics(detections_topics))
    return namespace if all(is_within(topic, namespace) for topic in detectors) else "/"


class _Topic:
    """No one QoS hears both best-effort and latched publishers, so each gets a subscription."""

    def __init__(
        self, node: Node, name: str, type_name: str, deliver: Callable[[bytes], None]
    ) -> None:
        self.name, self._node, self._type_name, self._deliver = name, node, type_name, deliver
        self._subscriptions: dict[Offer, Subscription] = {}
        self._wanted_at: dict[Offer, float] = {}
        self._copies: OrderedDict[int, Counter[Offer]] = OrderedDict()
        self.match_publishers()

    def match_publishers(self) -> str | None:
        """Follow the publishers' QoS, and name any publisher of the wrong type."""
        publishers, now = self._node.get_publishers_info_by_topic(self.name), time.monotonic()
        offers = {(p.qos_profile.reliability, p.qos_profile.durability) for p in publishers}
        for offer in offers or {HEARS_ALL}:
            self._wanted_at[offer] = now
            if offer not in self._subscriptions:
                self._subscriptions[offer] = self._subscribe(offer)
        for offer in [o for o in self._subscriptions if now - self._wanted_at[o] > RETIRE_SECONDS]:
            self._node.destroy_subscription(self._subscriptions.pop(offer))
        strangers = {publisher.topic_type for publisher in publishers} - {self._type_name}
        return f"it carries {min(strangers)}, not {self._type_name}" if strangers else None

    def _subscribe(self, offer: Offer) -> Subscription:
        depth = definitions.INPUTS[self._type_name].queue
        return self._node.create_subscription(
            message_class(self._type_name),
            self.name,
            lambda data: self._on_data(offer, data),
            QoSProfile(depth=depth, reliability=offer[0], durability=offer[1]),
            raw=True,
        )

    def _on_data(self, offer: Offer, data: bytes) -> None:
        self._hear(offer, data)
        # The executor takes one message of each topic in turn, so a busy /tf would fall behind.
        if self._type_name == definitions.TRANSFORMS and offer in self._subscriptions:
            subscription = self._subscriptions[offer]
            with subscription.handle:
                for _ in range(definitions.TF.queue):
                    if not (taken := subscription.handle.take_message(subscription.msg_type, True)):  # noqa: FBT003
                        break
                    self._hear(offer, taken[0])

    def _hear(self, offer: Offer, data: bytes) -> None:
        """Pass a message on once, however many of the subscriptions get it."""
        key = hash(data)
        copies = self._copies.setdefault(key, Counter())
        if len(self._copies) > REMEMBERED_MESSAGES:
            self._copies.popitem(last=False)
        is_new = copies[offer] == max(copies[other] for other in (offer, *self._subscriptions))
        copies[offer] += 1
        if is_new:
            self._deliver(data)
