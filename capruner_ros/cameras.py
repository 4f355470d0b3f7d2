"""Work out which camera a detector looks through."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from capruner_core.mapping.frames import NoTransformError
from capruner_core.mapping.visibility import OPTICAL_IN_BODY, Camera, Rectangles, field_of_view
from capruner_core.scene.poses import Pose
from capruner_core.support.arrays import Floats, length
from capruner_core.support.errors import InputError
from capruner_ros.axes import to_optical
from capruner_ros.conversions import Message, frame_name
from capruner_ros.settings import NodeSettings

SAME_HOUSING = 0.15  # metres between a detector's frame and its camera's
MAX_CAMERAS = 64


class Lens(NamedTuple):
    frame: str
    field: Rectangles
    size: tuple[int, int]  # of its image


def read_lens(info: Message) -> Lens:
    """The calibration is of the whole sensor, and the image may be a region of it, binned."""
    focal, center, roi = info.k[[0, 4]], info.k[[2, 5]], info.roi
    has_region = roi.width and roi.height
    corner = np.array([roi.x_offset, roi.y_offset] if has_region else [0, 0])
    size = np.array([roi.width, roi.height] if has_region else [info.width, info.height])
    if not all(0 < value < np.inf for value in (*focal, *center, *size)):
        raise InputError("the camera is not calibrated, so the field of view parameters are used")
    field = np.r_[(corner - center) / focal, (corner + size - center) / focal]
    width, height = np.maximum(size // np.maximum([info.binning_x, info.binning_y], 1), 1).tolist()
    return Lens(frame_name(info.header.frame_id), field, (width, height))


class Cameras:
    def __init__(self, settings: NodeSettings, locate: Callable[[str, float | None], Pose]) -> None:
        self._settings, self._locate = settings, locate
        self._default = field_of_view(settings.horizontal_fov, settings.vertical_fov)
        self._lenses: dict[tuple[str, str], Lens] = {}
        self._is_optical: dict[str, float] = {}  # evidence, for each frame

    def describe(self, topic: str, lens: Lens) -> None:
        if (topic, lens.frame) in self._lenses or len(self._lenses) < MAX_CAMERAS:
            self._lenses[topic, lens.frame] = lens

    def lens(self, frame: str, size: tuple[int, int] | None = None) -> Lens | None:
        """Return a frame's calibration for images of a size, or else its largest."""
        lenses = (lens for lens in self._lenses.values() if lens.frame == frame)
        return max(lenses, key=lambda lens: (lens.size == size, lens.size), default=None)

    def through(self, frame: str, pose: Pose, lens: Lens | None = None) -> Camera:
        """Return the camera whose images are in a frame, which has this pose."""
        return self.at(pose @ to_optical(frame, pose), lens or self.lens(frame))

    def at(self, optical: Pose, lens: Lens | None) -> Camera:
        return Camera(optical, lens.field if lens else self._default, self._settings.max_range)

    def behind(self, frame: str, pose: Pose, stamp: float | None, points: Floats) -> Camera | None:
        """Return the camera of detections at these points of a frame, which has this pose."""
        settings = self._settings
        is_fixed = frame in {settings.map_frame, settings.odom_frame}
        if lens := self.lens(frame):
            return self.at(pose @ self._to_optical(frame, points), lens)
        frames = {lens.frame: None for lens in self._lenses.values()}
        known = [
            self.through(name, at) for name in frames if (at := self._pose(name, stamp)) is not None
        ]
        beside = [c for c in known if length(c.position - pose[:3, 3]) < SAME_HOUSING]
        if beside and not is_fixed:
            return min(beside, key=lambda camera: camera.field[2] - camera.field[0])
        if len(known) == 1 and (is_fixed or frame == settings.robot_frame):
            return known[0]
        if not is_fixed:
            return self.at(pose @ self._to_optical(frame, points), None)
        robot = self._pose(settings.robot_frame, stamp)
        return None if robot is None else self.at(robot @ OPTICAL_IN_BODY, None)

    def _pose(self, frame: str, stamp: float | None) -> Pose | None:
        try:
            return self._locate(frame, stamp)
        except NoTransformError:
            return None

    def _to_optical(self, frame: str, points: Floats) -> Pose:
        """Names do not always tell whether z or x looks forward, but what is seen does."""
        evidence = self._is_optical.get(frame, 1.0 if "optical" in frame else -0.5)
        x, _, z = points.T
        evidence += (z > np.abs(x)).sum() - (x > np.abs(z)).sum()
        self._is_optical[frame] = float(np.clip(evidence, -100, 100))
        return np.eye(4) if evidence > 0 else OPTICAL_IN_BODY
