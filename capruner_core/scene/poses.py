"""Rigid transforms as 4x4 matrices, and boxes moved by them."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from capruner_core.scene import Scene
from capruner_core.scene.rooms import Room
from capruner_core.support.arrays import Floats

Pose = Floats


def make_pose(translation: ArrayLike, quaternion: ArrayLike = (0, 0, 0, 1)) -> Pose:
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = Rotation.from_quat(quaternion).as_matrix(), translation
    return pose


def yaw_quaternion(yaw: float) -> tuple[float, float, float, float]:
    return 0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)


def yaw_of(pose: Pose) -> float:
    return math.atan2(pose[1, 0], pose[0, 0])


def move(pose: Pose, points: Floats) -> Floats:
    return points @ pose[:3, :3].T + pose[:3, 3]


def move_back(pose: Pose, points: Floats) -> Floats:
    return (points - pose[:3, 3]) @ pose[:3, :3]


@dataclass(frozen=True)
class Boxes:
    """Objects as a producer sent them: in its own frame, and turned any way."""

    objects: Scene  # its yaws are not used
    rotations: Floats  # (n, 3, 3)

    @classmethod
    def upright(cls, scene: Scene) -> "Boxes":
        return cls(scene, Rotation.from_rotvec(np.outer(scene.yaws, [0, 0, 1])).as_matrix())

    def placed(self, pose: Pose) -> Scene:
        """Move the boxes, and stand each on whichever of its axes is then nearest the vertical."""
        axes = pose[:3, :3] @ self.rotations
        up = np.abs(axes[:, 2]).argmax(axis=1)
        order = np.array([[1, 2, 0], [0, 2, 1], [0, 1, 2]])[up]
        forward = axes[np.arange(len(axes)), :, order[:, 0]]
        return replace(
            self.objects,
            centers=move(pose, self.objects.centers),
            sizes=np.take_along_axis(self.objects.sizes, order, axis=1),
            yaws=np.arctan2(forward[:, 1], forward[:, 0]),
            outlines=tuple(_moved(pose, room) for room in self.objects.outlines),
        )


def _moved(pose: Pose, room: Room) -> Room:
    corners = np.array([(x, y, room.floor or 0) for x, y in room.polygon]).reshape(-1, 3)
    return replace(
        room,
        polygon=tuple((x, y) for x, y, _ in move(pose, corners).tolist()),
        floor=None if room.floor is None else room.floor + float(pose[2, 3]),
        place=room.place and tuple(move(pose, np.array(room.place)).tolist()),
    )
