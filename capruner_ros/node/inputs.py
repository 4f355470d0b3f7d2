"""Subscribe to every input, with whatever QoS its publishers offer."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from capruner_ros import definitions
from capruner_ros.definitions import Input
from capruner_ros.images import plainest
from capruner_ros.names import TF_TOPICS, is_within, split_topics
from capruner_ros.pipeline import Pipeline
from capruner_ros.producers import PRODUCERS

DISCOVERY_PERIOD = 0.25
RETIRE_SECONDS = 2.0
REMEMBERED_MESSAGES = 512
IMAGE_TRIAL_SECONDS = 10.0

Offer = tuple[ReliabilityPolicy, DurabilityPolicy]
HEARS_ALL: Offer = (ReliabilityPolicy.BEST_EFFORT, DurabilityPolicy.VOLATILE)
IN_ORDER: Offer = (ReliabilityPolicy.RELIABLE, DurabilityPolicy.VOLATILE)


def message_class(type_name: str) -> Any:
    module, _, name = type_name.replace("/", ".").rpartition(".")
    return getattr(import_module(module), name)


@cache
def is_installed(type_name: str) -> bool:
    try:
        message_class(type_name)
    except (ImportError, AttributeError):
        return False
    return True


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
        self._sought: list[Input] = []
        self._found_images: set[str] = set()
        for topic in TF_TOPICS:  # the pipeline tells the static one by its usual name
            self._listen(owner.resolve_topic_name(topic), definitions.TF.types, known_as=topic)
        for wanted in definitions.NAMED_INPUTS:
            topics = getattr(pipeline.settings, wanted.parameter)
            if topics == "auto":
                self._sought.append(wanted)
                continue
            for topic in split_topics(topics):
                self._listen(owner.resolve_topic_name(topic), wanted.types)
        self._searched = _namespace_to_search(owner, pipeline.settings.detections_topic)
        self._image_detectors: set[str] = set()
        node.create_timer(DISCOVERY_PERIOD, self._discover)

    def _listen(self, topic: str, types: Sequence[str], known_as: str = "") -> None:
        if not any(map(is_installed, types)):
            self.node.get_logger().info(f"not listening to {topic}: {types[0]} is not installed")
        deliver = partial(self._receive, known_as or topic)
        self._topics[topic] = _Topic(self.node, topic, types, deliver)

    def _discover(self) -> None:
        offered = dict(self.node.get_topic_names_and_types()) if self._sought else {}
        offered = {t: types[0] for t, types in offered.items() if is_within(t, self._searched)}
        for wanted in self._sought:
            found = {topic for topic, kind in offered.items() if kind in wanted.types}
            if definitions.IMAGE in wanted.types:
                found = plainest(wanted.name, found) if self._seeks_images() else set()
                self._found_images |= found - self._topics.keys()
            for topic in found - self._topics.keys():
                self._listen(topic, [offered[topic]])
        self._drop_unused_images()
        for listener in self._topics.values():
            if problem := listener.match_publishers():
                self._pipeline.health.complain(listener.name, problem)
        self._pipeline.advance(self._now())
        self._pipeline.recent.keep_up()

    def _seeks_images(self) -> bool:
        """Images are dear, so they are tried only when a detector appears or lacks them."""
        images = self._pipeline.images
        for topic, listener in self._topics.items():
            producer = PRODUCERS.get(listener.type_name)
            if producer and producer.may_need_depth and topic not in self._image_detectors:
                self._image_detectors.add(topic)
                images.sought_at = self._now()
        return abs(self._now() - images.sought_at) < IMAGE_TRIAL_SECONDS

    def _drop_unused_images(self) -> None:
        streams = self._pipeline.images.streams
        for topic in set() if self._seeks_images() else self._found_images.copy():
            if topic not in streams or self._now() - streams[topic].used_at > IMAGE_TRIAL_SECONDS:
                self._found_images.remove(topic)
                self._topics.pop(topic).close()
                streams.pop(topic, None)

    def _receive(self, topic: str, type_name: str, data: bytes) -> None:
        try:
            self._pipeline.receive(topic, type_name, data, self._now())
            self._pipeline.recent.keep_up()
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
    """No one QoS hears both best-effort and latched publishers, so each gets a subscription.

    A reliable one holds back all that follows a lost message until that is sent again, which takes
    Fast DDS three seconds; and a process that sends images loses many. So an urgent topic is heard
    with best effort too: that brings what is new, and the reliable subscription what was lost.
    """

    def __init__(
        self, node: Node, name: str, types: Sequence[str], deliver: Callable[[str, bytes], None]
    ) -> None:
        self.name, self._node, self._types, self._deliver = name, node, types, deliver
        self.type_name = next(filter(is_installed, types), "")
        self._subscriptions: dict[Offer, Subscription] = {}
        self._wanted_at: dict[Offer, float] = {}
        self._copies: OrderedDict[int, Counter[Offer]] = OrderedDict()
        self.match_publishers()

    def match_publishers(self) -> str | None:
        """Follow the publishers' type and QoS, and name any publisher that cannot be heard."""
        publishers, now = self._node.get_publishers_info_by_topic(self.name), time.monotonic()
        carried = {publisher.topic_type for publisher in publishers}
        readable = [kind for kind in self._types if kind in carried and is_installed(kind)]
        if readable and self.type_name not in readable:
            self.close()
            self.type_name = readable[0]
        offers = {(p.qos_profile.reliability, p.qos_profile.durability) for p in publishers}
        if IN_ORDER in offers and self.type_name and definitions.INPUTS[self.type_name].is_urgent:
            offers.add(HEARS_ALL)
        for offer in (offers or {HEARS_ALL}) if self.type_name else ():
            self._wanted_at[offer] = now
            if offer not in self._subscriptions:
                self._subscriptions[offer] = self._subscribe(offer)
        for offer in [o for o in self._subscriptions if now - self._wanted_at[o] > RETIRE_SECONDS]:
            self._node.destroy_subscription(self._subscriptions.pop(offer))
        if (stranger := min(carried - {self.type_name}, default=None)) is None:
            return None
        if stranger in self._types and not is_installed(stranger):
            return f"it carries {stranger}, which is not installed: source its workspace"
        return f"it carries {stranger}, not {self.type_name or self._types[0]}"

    def close(self) -> None:
        while self._subscriptions:
            self._node.destroy_subscription(self._subscriptions.popitem()[1])

    def _subscribe(self, offer: Offer) -> Subscription:
        depth = definitions.INPUTS[self.type_name].queue
        return self._node.create_subscription(
            message_class(self.type_name),
            self.name,
            lambda data: self._on_data(offer, data),
            QoSProfile(depth=depth, reliability=offer[0], durability=offer[1]),
            raw=True,
        )

    def _on_data(self, offer: Offer, data: bytes) -> None:
        self._hear(offer, data)
        # The executor takes one message of each topic in turn, so what detections need would fall
        # behind, or be dropped.
        wanted = definitions.INPUTS[self.type_name]
        if wanted.queue > 1 and not wanted.has_objects and offer in self._subscriptions:
            subscription = self._subscriptions[offer]
            with subscription.handle:
                for _ in range(wanted.queue):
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
            self._deliver(self.type_name, data)
