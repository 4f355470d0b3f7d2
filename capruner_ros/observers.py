"""Place one detector's reports in the map, with the camera and the depth image that they are of."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from capruner_core.mapping.depth import DepthImage, find_floor
from capruner_core.mapping.frames import FrameTree, NoTransformError, NotYetError
from capruner_core.mapping.lifting import ImageBoxes, lift
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.visibility import OUTWARD, Camera
from capruner_core.scene.poses import Boxes, Pose
from capruner_core.sources.labels import Names
from capruner_core.support.arrays import length
from capruner_core.support.errors import InputError
from capruner_ros import axes
from capruner_ros.cameras import SAME_HOUSING, Cameras, Lens
from capruner_ros.conversions import Message, Warn
from capruner_ros.detections import Detections
from capruner_ros.image_codecs import color_pixels, depth_pixels, size_of
from capruner_ros.images import Images, Stream
from capruner_ros.producers.report import Report
from capruner_ros.settings import NodeSettings

AT_THE_LENS = 0.03  # metres
COLOR_PERIOD = 0.3  # seconds between the colour images that are decoded


class Sensors:
    """What all detectors share."""

    def __init__(self, settings: NodeSettings, frames: FrameTree) -> None:
        self.settings, self.frames = settings, frames
        self.cameras, self.images = Cameras(settings, self.pose), Images()

    def pose(self, frame: str, stamp: float | None) -> Pose:
        """Return where a frame was, by the localiser's newest correction.

        A late frame is then in step with the map, which has moved with each loop closure.
        """
        pose = self.frames.lookup(self.settings.map_frame, frame, stamp)
        then, newest = self.correction(stamp), self.correction(None)
        if then is None or newest is None or np.array_equal(then, newest):
            return pose
        return newest @ np.linalg.solve(then, pose)

    def correction(self, stamp: float | None) -> Pose | None:
        try:
            return self.frames.lookup(self.settings.map_frame, self.settings.odom_frame, stamp)
        except NoTransformError:
            return None


class Observer:
    def __init__(self, topic: str, sensors: Sensors, warn: Warn, now: Callable[[], float]) -> None:
        self._topic, self._sensors, self._warn, self._now = topic, sensors, warn, now
        self._needs_depth = self._is_gazebo = False
        self._pixel_fit = axes.PixelFit()
        self._floor: float | None = None
        self._colored_at = -np.inf
        self._color_size = (0, 0)

    def observe(self, report: Report, seen: Detections, names: Names) -> Observation:
        """Raises NotYetError while a transform or the depth image is missing."""
        if report.detections:  # an empty message does not tell what kind it is
            self._needs_depth = seen.need_depth
        settings = self._sensors.settings
        blank = Observation(
            source=self._topic,
            stamp=report.stamp or self._now(),
            objects=seen.objects,
            frame=report.camera_frame or report.frame,
            in_fixed_frame=report.frame in {settings.map_frame, settings.odom_frame},
            is_blank=report.is_blank,
        )
        self._is_gazebo |= not blank.in_fixed_frame and axes.is_gazebos(seen.objects)
        seen = replace(seen, objects=seen.objects.renamed(names))
        return (self._lifted if self._needs_depth else self._placed)(report, seen, blank)

    def _placed(self, report: Report, seen: Detections, blank: Observation) -> Observation:
        cameras, objects = self._sensors.cameras, seen.objects
        pose = self._sensors.pose(report.frame, report.stamp)
        camera: Camera | None
        if report.camera_frame:
            camera = cameras.through(blank.frame, self._sensors.pose(blank.frame, report.stamp))
        elif self._is_gazebo:
            camera = cameras.through(report.frame, pose)
            pose = camera.pose @ axes.RENDERER_IN_OPTICAL
        else:
            camera = cameras.behind(report.frame, pose, report.stamp, objects.centers)
        if seen.pixels.any() and not blank.in_fixed_frame:
            objects = self._pixel_fit.corrected(objects, seen.pixels)
        placed = replace(blank, objects=Boxes(objects, seen.rotations).placed(pose), camera=camera)
        if camera is None or (blank.in_fixed_frame and not report.camera_frame):
            return placed
        with suppress(InputError):  # here depth is a help, and not a need
            if (stream := self._stream("depth", blank.frame)) and (
                image := stream.at(report.stamp)
            ):
                placed = replace(placed, depth=self._depth(stream, image, report.stamp))
        return self._possible(placed, camera)

    def _possible(self, placed: Observation, camera: Camera) -> Observation:
        centers, sizes = placed.objects.centers, placed.objects.sizes
        at_lens = length(centers - camera.position) < AT_THE_LENS
        is_optical = "optical" in placed.frame and not self._is_gazebo
        behind = (camera.project(centers)[2] < -length(sizes) / 2) & is_optical & ~at_lens
        if at_lens.any():
            self._warn(
                "a detection is at the lens: was its depth divided by 1,000 once too often? "
                "(yolo_ros needs depth_image_units_divisor:=1 for 32FC1)"
            )
        if behind.any():
            self._warn("a detection is behind its camera: are its axes those of an optical frame?")
        if not (refused := at_lens | behind).any():
            return placed
        return replace(placed, objects=placed.objects.take(~refused), is_blank=bool(refused.all()))

    def _lifted(self, report: Report, seen: Detections, blank: Observation) -> Observation:
        sensors = self._sensors
        if (stream := self._stream("depth", report.frame)) is None:
            sensors.images.sought_at = self._now()
            raise NotYetError(
                f"2D detections need a depth image, and none is in or beside '{report.frame}': "
                "set depth_topic"
            )
        image, has_passed = stream.at(report.stamp), stream.has_passed(report.stamp)
        if image is None or not has_passed:
            # Images come in order, so to wait for one that was lost only holds up the next frames.
            refusal = InputError if has_passed else NotYetError
            raise refusal(f"{stream.topic} has no image at the detections' stamp")
        lens = sensors.cameras.lens(report.frame) or sensors.cameras.lens(stream.frame)
        if lens is None:
            raise NotYetError(f"no CameraInfo is in '{report.frame}': set camera_info_topic")
        depth = self._depth(stream, image, report.stamp, lens)
        if stream.frame != lens.frame and sensors.cameras.lens(stream.frame):
            pose = sensors.pose(lens.frame, report.stamp)
            depth = depth.seen_by(sensors.cameras.through(lens.frame, pose, lens))

        self._floor = find_floor(depth, self._floor, self._wheels())
        colors = self._colors(report)
        size = report.image_size or max(lens.size, self._color_size)
        objects, shapes = lift(self._in_image(seen, lens, size), depth, self._floor, colors)
        return replace(blank, objects=objects, camera=depth.camera, depth=depth, shapes=shapes)

    def _depth(
        self, stream: Stream, image: Message, stamp: float | None, otherwise: Lens | None = None
    ) -> DepthImage:
        """An image that has no calibration of its own is taken as aligned to the detector's."""
        cameras = self._sensors.cameras
        if (lens := cameras.lens(stream.frame) or otherwise) is None:
            raise NotYetError(f"no CameraInfo is in '{stream.frame}'")
        pose = self._sensors.pose(lens.frame, stamp)
        values, unit = depth_pixels(image)
        lens = cameras.lens(lens.frame, (values.shape[1], values.shape[0]))
        return DepthImage(cameras.through(stream.frame, pose, lens), values, unit)

    def _in_image(self, seen: Detections, lens: Lens, size: tuple[int, int]) -> ImageBoxes:
        corner, scale = lens.field[:2], (lens.field[2:] - lens.field[:2]) / size
        edges = np.tile(seen.pixels[:, :2], 2) + OUTWARD * np.tile(seen.pixels[:, 2:], 2) / 2
        inside = ((edges[:, :2] + 0.5 < size) & (edges[:, 2:] > 0.5)).all(axis=1)
        if not inside.all():
            raise InputError(
                f"a box lies outside the image of {size[0]} x {size[1]}: "
                "is the CameraInfo that of the detector's image?"
            )
        rectangles = np.tile(corner, 2) + np.tile(scale, 2) * edges.clip(0, np.tile(size, 2))
        masks = {row: corner + scale * mask for row, mask in seen.masks.items()}
        return ImageBoxes(seen.objects, rectangles, masks)

    def _stream(self, kind: str, frame: str) -> Stream | None:
        """Choose the images in a frame, or else in the same housing."""
        streams = self._sensors.images.of_kind(kind)
        found = next((stream for stream in streams if stream.frame == frame), None)
        for stream in streams if found is None and kind == "depth" else ():
            with suppress(NoTransformError):
                if length(self._sensors.frames.lookup(frame, stream.frame)[:3, 3]) < SAME_HOUSING:
                    found = found or stream
        if found is not None:
            found.used_at = self._now()
        return found

    def _colors(self, report: Report) -> Any:
        stream = self._stream("color", report.frame)
        if stream is None or 0 <= self._now() - self._colored_at < COLOR_PERIOD:
            return None
        try:
            self._color_size = size_of(stream.at(None))
            if (image := stream.at(report.stamp)) is None:
                return None
            self._colored_at = self._now()
            return color_pixels(image)
        except InputError as error:
            self._warn(f"{stream.topic}: {error}")
            return None

    def _wheels(self) -> float | None:
        try:
            return float(self._sensors.pose(self._sensors.settings.robot_frame, None)[2, 3])
        except NoTransformError:
            return None
