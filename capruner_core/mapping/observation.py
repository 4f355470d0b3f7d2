"""One frame of a detector, placed in the map. Each detection is evidence of part of an object."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from capruner_core.mapping.depth import DepthImage
from capruner_core.mapping.overlap import Upright
from capruner_core.mapping.visibility import OUTWARD, Camera, Rectangles
from capruner_core.scene import Scene
from capruner_core.scene.poses import yaw_of
from capruner_core.support.arrays import Flags, Floats, Indices, Planar, length

IMAGE_RIM = 0.9  # a box that reaches beyond this share of the image may be cropped
ALONG_A_CUT = 0.7


class Shapes(NamedTuple):
    """What a depth image tells of each detection, beyond its box."""

    outlines: Planar  # (n, m): its outermost points on the plane, from its centre
    rectangles: Rectangles
    cuts: Flags  # (n, 4): at which edges of its rectangle it may go on unseen


@dataclass(frozen=True)
class Observation:
    source: str
    stamp: float
    objects: Scene
    camera: Camera | None = None
    depth: DepthImage | None = None
    shapes: Shapes | None = None
    frame: str = ""  # one source may have several cameras
    in_fixed_frame: bool = False
    is_blank: bool = False  # nothing at all was reported, not even with a low score

    def take(self, rows: Flags) -> "Observation":
        shapes = self.shapes and Shapes._make(column[rows] for column in self.shapes)
        return replace(self, objects=self.objects.take(rows), shapes=shapes)

    @cached_property
    def sight(self) -> Floats:
        """The direction in which each object is seen; zero if no camera is known."""
        if self.camera is None:
            return np.zeros((len(self.objects), 3))
        rays = self.objects.centers - self.camera.position
        return rays / np.maximum(length(rays), 1e-9)[:, None]

    @cached_property
    def face_the_camera(self) -> Flags:
        """Tell which boxes are turned as the camera is, and so not as their objects are."""
        heading = 0 if self.camera is None else yaw_of(self.camera.pose)
        return np.abs(np.sin(2 * (self.objects.yaws - heading))) < 0.2

    def uncut(self, own: Indices, directions: Floats) -> Floats:
        """Return [object, direction]: 0 where it may go on out of sight, and 1 where it cannot."""
        leaning = self._ways_out[own] @ np.swapaxes(directions, -1, -2)
        is_cut = self._ways_out[own].any(axis=-1, keepdims=True)
        return np.where(is_cut, np.clip(ALONG_A_CUT - 1.5 * leaning, 0, 1), 1).min(axis=1)

    @cached_property
    def _ways_out(self) -> Floats:
        """[object, edge]: the direction past each edge at which it is cut, and zero at others."""
        if self.camera is None:
            return np.zeros((len(self.objects), 4, 3))
        if self.shapes is None:
            edges = self.camera.around(*Upright.of(self.objects))
            cuts = OUTWARD * edges > IMAGE_RIM * OUTWARD * self.camera.field
            edges = np.broadcast_to(self.camera.field, edges.shape)
        else:
            edges, cuts = self.shapes.rectangles, self.shapes.cuts
        right, down, ahead = self.camera.pose[:3, :3].T
        normals = np.array([right, down, right, down]) - edges[..., None] * ahead
        return normals * (OUTWARD * cuts / length(normals))[..., None]
