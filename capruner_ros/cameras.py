"""Work out which camera a detector looks through."""

import numpy as np

from capruner_core.mapping.frames import FrameTree, NoTransformError
from capruner_core.mapping.visibility import OPTICAL_IN_BODY, Camera, FieldOfView
from capruner_core.scene.poses import Pose
from capruner_core.support.arrays import Floats, length
from capruner_ros.settings import NodeSettings

SAME_HOUSING = 0.15  # metres between a detector's frame and its camera's
MAX_CAMERAS = 64


class Cameras:
    def __init__(self, settings: NodeSettings, frames: FrameTree) -> None:
        self._settings, self._frames = settings, frames
        self._default = FieldOfView.from_degrees(settings.horizontal_fov, settings.vertical_fov)
        self._fields: dict[str, FieldOfView] = {}
        self._is_optical: dict[str, float] = {}  # evidence, for each frame

    def describe(self, frame: str, field: FieldOfView) -> None:
        if frame in self._fields or len(self._fields) < MAX_CAMERAS:
            self._fields[frame] = field

    def behind(self, frame: str, pose: Pose, stamp: float | None, points: Floats) -> Camera | None:
        """Return the camera of detections at these points of a frame, which has this pose."""
        settings = self._settings
        is_fixed = frame in {settings.map_frame, settings.odom_frame}
        if frame in self._fields:
            return Camera(
                pose @ self._to_optical(frame, points), self._fields[frame], settings.max_range
            )
        known = [camera for name in self._fields if (camera := self._place(name, stamp))]
        beside = [c for c in known if length(c.position - pose[:3, 3]) < SAME_HOUSING]
        if beside and not is_fixed:
            return min(beside, key=lambda camera: camera.field.horizontal)
        if len(known) == 1 and (is_fixed or frame == settings.robot_frame):
            return known[0]
        if is_fixed:
            return self._place(settings.robot_frame, stamp)
        return Camera(pose @ self._to_optical(frame, points), self._default, settings.max_range)

    def _place(self, frame: str, stamp: float | None) -> Camera | None:
        try:
            pose = self._frames.lookup(self._settings.map_frame, frame, stamp)
        except NoTransformError:
            return None
        if frame in self._fields:
            return Camera(pose, self._fields[frame], self._settings.max_range)
        return Camera(pose @ OPTICAL_IN_BODY, self._default, self._settings.max_range)

    def _to_optical(self, frame: str, points: Floats) -> Pose:
        """Names do not always tell whether z or x looks forward, but what is seen does."""
        evidence = self._is_optical.get(frame, 1.0 if "optical" in frame else -0.5)
        evidence += np.sign(points[:, 2] - points[:, 0]).sum()
        self._is_optical[frame] = float(np.clip(evidence, -100, 100))
        return np.eye(4) if evidence > 0 else OPTICAL_IN_BODY
