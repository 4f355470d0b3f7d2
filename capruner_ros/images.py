"""The last moments of each image topic. Detections come later than the image that they are of."""

import math
import re
from collections import deque
from dataclasses import dataclass, field

from capruner_ros.conversions import Message, frame_name, seconds
from capruner_ros.image_codecs import holds_color, holds_depth

MAX_IMAGES = 60  # of one topic
MAX_BYTES = 128 * 2**20
MAX_TOPICS = 16
SAME_MOMENT = 0.06  # seconds
_NAMES = {
    "depth": re.compile(r"depth|stereo/image"),
    "color": re.compile(r"colou?r|rgb|camera/image"),
}
_NOT_PLAIN = re.compile(r"confidence|disparity|dbg|debug|gray|grey|mono|infra")


def is_named_like(kind: str, topic: str) -> bool:
    """Tell whether a topic sounds like a camera's own "depth" or "color" image."""
    name = topic.removesuffix("/compressedDepth").lower().replace("depthai", "")
    is_depth = _NAMES["depth"].search(name) is not None
    return (
        is_depth == (kind == "depth")
        and bool(_NAMES[kind].search(name))
        and not _NOT_PLAIN.search(name)
    )


def plainest(kind: str, topics: set[str]) -> set[str]:
    """Return the topics named like a kind, less the compressed copies of others."""
    alike = {topic for topic in topics if is_named_like(kind, topic)}
    return {topic for topic in alike if topic.rpartition("/")[0] not in alike}


@dataclass
class Stream:
    topic: str
    kind: str
    frame: str = ""
    used_at: float = -math.inf
    images: deque[tuple[float, Message]] = field(default_factory=lambda: deque(maxlen=MAX_IMAGES))

    def at(self, stamp: float | None) -> Message | None:
        """Return the image of a moment, or the last one."""
        if stamp is None:
            return self.images[-1][1]
        time, image = min(self.images, key=lambda each: abs(each[0] - stamp))
        return image if abs(time - stamp) <= SAME_MOMENT else None

    def has_passed(self, stamp: float | None) -> bool:
        return stamp is None or self.images[-1][0] > stamp - SAME_MOMENT / 4


class Images:
    """They are kept as they came, and only those that a detection needs are decoded."""

    def __init__(self) -> None:
        self.streams: dict[str, Stream] = {}
        self.sought_at = -math.inf  # when a detector last had no depth topic

    def add(self, topic: str, image: Message, now: float) -> bool:
        """Keep an image, if it is of a kind that we can use."""
        kind = "depth" if holds_depth(image) else "color" if holds_color(image) else ""
        if not kind or (topic not in self.streams and len(self.streams) >= MAX_TOPICS):
            return bool(kind)
        stream = self.streams.setdefault(topic, Stream(topic, kind))
        if stream.kind != kind:
            return False
        stream.frame = frame_name(image.header.frame_id)
        stream.images.append((seconds(image.header) or now, image))
        while (
            len(stream.images) > 1 and sum(len(each.data) for _, each in stream.images) > MAX_BYTES
        ):
            stream.images.popleft()
        return True

    def of_kind(self, kind: str) -> list[Stream]:
        """Return the streams, the likeliest first: a confidence map is 32FC1 too."""
        streams = (stream for stream in self.streams.values() if stream.kind == kind)
        return sorted(streams, key=lambda each: (not is_named_like(kind, each.topic), each.topic))
