"""From serialised messages to the object map. The node and bag replay both feed this."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from os.path import commonprefix
from pathlib import Path

import numpy as np
from rosbags.serde import SerdeError

from capruner_core.atlas.atlas import Atlas
from capruner_core.atlas.recent import RecentMap
from capruner_core.atlas.surveyor import Surveyor
from capruner_core.mapping.frames import FrameTree, NoTransformError
from capruner_core.mapping.object_map import ObjectMap
from capruner_core.navigation.standoff import Grid
from capruner_core.scene import Scene
from capruner_core.scene.poses import Boxes, Pose, move
from capruner_core.sources.hydra import decode_graph
from capruner_core.sources.labels import Names, read_labels
from capruner_core.support.errors import InputError
from capruner_core.support.worker import Run, run_here
from capruner_ros import conversions as convert
from capruner_ros import definitions
from capruner_ros.cameras import read_lens
from capruner_ros.conversions import Message
from capruner_ros.detections import Detections, checked
from capruner_ros.health import Health
from capruner_ros.image_codecs import encoding_of
from capruner_ros.images import is_named_like
from capruner_ros.observers import Observer, Sensors
from capruner_ros.producers import PRODUCERS
from capruner_ros.producers.report import Report
from capruner_ros.settings import NodeSettings
from capruner_ros.waiting import WaitingRoom

MAX_MESSAGE_BYTES = 512 * 2**20
MAX_OBSERVERS = 256
CLOUD_PERIOD = 1.0  # seconds between the clouds that are used
STALE_POSE_SECONDS = 5.0


class Pipeline:
    def __init__(self, settings: NodeSettings, health: Health | None = None) -> None:
        self.settings, self.health = settings, health or Health()
        self.map = ObjectMap(settings.confirmations)
        self.atlas = Atlas(self.map)
        self.recent = RecentMap(self.atlas)
        self._surveyor = Surveyor(self.atlas)
        self.grid: Grid | None = None
        self._frames = FrameTree(settings.odom_frame)
        self._frames_lock = threading.Lock()  # queries read the robot's pose
        self._sensors = Sensors(settings, self._frames)
        self.images = self._sensors.images
        self._observers: dict[tuple[str, str], Observer] = {}
        self._file_names, self.hydra_names = (
            read_labels(Path(path).expanduser()) if path else {}
            for path in (settings.label_file, settings.hydra_label_file)
        )
        self._published_names: dict[str, Names] = {}
        self._waiting = WaitingRoom(settings.transform_timeout, self.health)
        self._painted_at: dict[str, float] = {}
        self.now = 0.0  # the clock of `last_seen`, as of the last message or timer

    def receive(self, topic: str, type_name: str, data: bytes, now: float) -> None:
        """Take one CDR message. What cannot be used is reported to `health`, never raised."""
        started = time.perf_counter()
        self.health.heard(topic)
        self.now = now
        try:
            take = getattr(self, f"_on_{definitions.INPUTS[type_name].name}")
            take(topic, _decode(data, type_name))
        except InputError as error:
            self.health.complain(topic, str(error))
        self.advance(now)
        if type_name in PRODUCERS:
            self.health.ingest_ms.append(1e3 * (time.perf_counter() - started))

    def advance(self, now: float) -> None:
        """Apply the messages that can be placed by now, and drop those that waited too long."""
        self.now = now
        self._waiting.advance(now)

    def scene(self) -> Scene:
        """Return the map for a query, with the time against which `last_seen` tells an age."""
        return self.recent.scene().as_of(self.now)

    def find_rooms(self, run: Run = run_here) -> None:
        """Bring the rooms up to date. It takes a while, so no message or query calls it."""
        if self.settings.find_rooms and self.grid is not None:
            try:
                self._surveyor.update(self.grid, run)
            except InputError as error:
                self.health.complain("rooms", str(error))

    def robot_pose(self) -> Pose | None:
        """Return where the robot is, unless that is unknown or long out of date."""
        try:
            with self._frames_lock:
                pose = self._frames.lookup(self.settings.map_frame, self.settings.robot_frame)
                heard = self._frames.heard_at(self.settings.robot_frame)
        except NoTransformError:
            return None
        return pose if self.now - heard < STALE_POSE_SECONDS else None

    def _when_placed(
        self,
        topic: str,
        frame: str,
        stamp: float | None,
        apply: Callable[[Pose], None],
        *,
        is_lasting: bool = False,
    ) -> None:
        def attempt() -> None:
            apply(self._sensors.pose(frame or self.settings.map_frame, stamp))

        self._waiting.add(topic, attempt, self.now, is_lasting=is_lasting)

    def _on_transforms(self, topic: str, message: Message) -> None:
        for link in message.transforms:
            parent, child = map(convert.frame_name, (link.header.frame_id, link.child_frame_id))
            values = (
                *convert.xyz(link.transform.translation),
                *convert.xyzw(link.transform.rotation),
            )
            stamp = None if topic.endswith("tf_static") else convert.seconds(link.header) or 0.0
            try:
                with self._frames_lock:
                    self._frames.add(parent, child, stamp, np.array(values), self.now)
            except InputError as error:
                self.health.complain(topic, str(error))

    def _on_detections(self, topic: str, message: Message) -> None:
        settings, warn = self.settings, partial(self.health.complain, topic)
        fixed_frames = {settings.map_frame, settings.odom_frame}
        for report in PRODUCERS[message.__msgtype__].read(message, fixed_frames):
            if not report.frame and report.detections:
                raise InputError("header.frame_id is empty")
            seen = checked(report, settings, warn, in_fixed_frame=report.frame in fixed_frames)
            if report.frame and seen is not None:
                self._waiting.add(topic, partial(self._observe, topic, report, seen), self.now)

    def _observe(self, topic: str, report: Report, seen: Detections) -> None:
        key, warn = (
            (topic, report.camera_frame or report.frame),
            partial(self.health.complain, topic),
        )
        if key not in self._observers and len(self._observers) >= MAX_OBSERVERS:
            del self._observers[next(iter(self._observers))]
        if key not in self._observers:
            self._observers[key] = Observer(topic, self._sensors, warn, lambda: self.now)
        observation = self._observers[key].observe(report, seen, self._names_for(topic))
        if any(map(str.isdigit, observation.objects.labels)):
            warn("class ids are numbers without names: set label_file, or publish LabelInfo")
        self.map.observe(observation, self._sensors.correction(None))

    def _on_depth(self, topic: str, message: Message) -> None:
        is_named = "auto" not in {self.settings.depth_topic, self.settings.color_topic}
        if not self.images.add(topic, message, self.now) and (
            is_named or is_named_like("depth", topic)
        ):
            raise InputError(
                f"images of {encoding_of(message)!r} cannot be used: depth must be 16UC1 or 32FC1, "
                "and colour 8-bit RGB or BGR"
            )

    _on_color = _on_depth  # an image's encoding tells which it is

    def _on_scene_graph(self, topic: str, message: Message) -> None:
        boxes = convert.scene_graph_boxes(message, partial(self.health.complain, topic))
        self._replace_graph(topic, message.header, boxes)

    def _on_hydra(self, topic: str, message: Message) -> None:
        if not message.full_update:
            raise InputError("the update is not a whole graph (full_update is false)")
        boxes = decode_graph(bytes(message.layer_contents), self.hydra_names)
        if any(map(str.isdigit, boxes.objects.labels)):
            self.health.complain(topic, "labels are numbers without names: set hydra_label_file")
        self._replace_graph(topic, message.header, boxes)

    def _replace_graph(self, topic: str, header: Message, boxes: Boxes) -> None:
        stamp = convert.seconds(header) or self.now

        def apply(pose: Pose) -> None:
            self.map.replace_graph(topic, stamp, boxes.placed(pose))

        self._when_placed(topic, convert.frame_name(header.frame_id), None, apply, is_lasting=True)

    def _on_label_info(self, topic: str, message: Message) -> None:
        names = convert.class_names(message)
        if self._published_names.get(topic) != names:
            self._published_names[topic] = names
            self.map.rename(self._names_for)

    def _names_for(self, detector: str) -> Names:
        """A label file wins. Otherwise take the LabelInfo whose topic's name is nearest."""
        if self._file_names or not self._published_names:
            return self._file_names
        topics = sorted(self._published_names)
        return self._published_names[max(topics, key=lambda t: len(commonprefix([t, detector])))]  # noqa: RUF071

    def _on_camera_info(self, topic: str, message: Message) -> None:
        self._sensors.cameras.describe(topic, read_lens(message))

    def _on_cloud(self, topic: str, message: Message) -> None:
        if 0 <= self.now - self._painted_at.get(topic, -np.inf) < CLOUD_PERIOD:
            return
        self._painted_at[topic] = self.now
        points, colors = convert.colored_points(message)
        frame, stamp = convert.frame_name(message.header.frame_id), convert.seconds(message.header)
        self._when_placed(
            topic, frame, stamp, lambda pose: self.map.paint(move(pose, points), colors)
        )

    def _on_grid(self, topic: str, message: Message) -> None:
        grid = convert.occupancy_grid(message, partial(self.health.complain, topic))

        def apply(pose: Pose) -> None:
            self.grid = replace(grid, origin=pose @ grid.origin)

        self._when_placed(
            topic, convert.frame_name(message.header.frame_id), None, apply, is_lasting=True
        )


def _decode(data: bytes, type_name: str) -> Message:
    if len(data) > MAX_MESSAGE_BYTES:
        raise InputError(f"the message is larger than the limit of {MAX_MESSAGE_BYTES >> 20} MB")
    for earlier in (False, True):
        with suppress(SerdeError, AssertionError, IndexError, ValueError):
            return definitions.typestore(earlier=earlier).deserialize_cdr(data, type_name)
    raise InputError(f"the message is not a valid {type_name}")
