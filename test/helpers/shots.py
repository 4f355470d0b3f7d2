"""What a depth camera and a faultless 2D detector make of a scene, as each producer sends it."""

import io
import struct

import numpy as np
from PIL import Image

from capruner_core.mapping.visibility import Camera
from capruner_ros import definitions
from capruner_ros.replay.recording import (
    SIZE,
    camera_info,
    detections_2d,
    header,
    image,
    make,
    pose,
)
from capruner_ros.replay.rendering import COLUMNS, Renderer
from capruner_ros.replay.simulator import FIELD_OF_VIEW
from helpers.messages import CAMERA

SCALE = SIZE[0] / COLUMNS  # the detector's image is larger than the depth image


class Shot:
    def __init__(self, scene, camera=CAMERA, missed=("wall",)):
        self.view = Renderer(scene, 0).view(scene, Camera(camera, FIELD_OF_VIEW, 5))
        self.metres = np.where(self.view.depths < 10, self.view.depths, np.nan).astype("f4")
        self.colors = np.nan_to_num([*scene.colors, (0, 0, 0)])[self.view.owners].astype("u1")
        rows = [r for r in np.unique(self.view.owners) if r >= 0 and scene.labels[r] not in missed]
        self.objects = scene.take(np.array(rows, dtype=int))
        self.silhouettes = [np.argwhere(self.view.owners == row)[:, ::-1] * SCALE for row in rows]
        corners = [(each.min(axis=0), each.max(axis=0) + SCALE) for each in self.silhouettes]
        self.pixels = np.array([[*(a + b) / 2, *b - a] for a, b in corners]).reshape(-1, 4)

    @property
    def millimetres(self):
        return np.nan_to_num(1000 * self.metres).round().astype("u2")

    def depth(self, frame, time):
        return image(self.millimetres, "16UC1", frame, time)

    def boxes(self, frame, time):
        return detections_2d(self.objects, self.pixels, frame, time)

    def yolo(self, frame, time):
        pairs = zip(self.objects.labels, self.pixels, strict=True)
        return yolo_array([yolo_detection(label, pixels) for label, pixels in pairs], frame, time)

    def send(self, rig, frames=3, frame="camera_optical", depth=None, boxes=None):
        for _ in range(frames):
            rig.tick()
            rig.send("/camera/camera_info", camera_info(frame, rig.time))
            rig.send("/camera/depth", (depth or self.depth)(frame, rig.time))
            rig.send("/detections", (boxes or self.boxes)(frame, rig.time))


def yolo_detection(label, pixels=(9, 9, 9, 9), mask=(), box=None, package="yolo_msgs"):
    def part(name, *values):
        return make(f"{package}/{name}", *values)

    center, size, frame = box or ((0, 0, 0), (0, 0, 0), "")
    flat = part("Pose2D", part("Point2D", *pixels[:2]), 0), part("Vector2", *pixels[2:])
    return part(
        "Detection",
        *(56, label, 0.9, ""),
        part("BoundingBox2D", *flat),
        part("BoundingBox3D", pose(center), make("geometry_msgs/Vector3", *size), frame),
        part("Mask", *(SIZE[::-1] if len(mask) else (0, 0)), [part("Point2D", *p) for p in mask]),
        part("KeyPoint2DArray", []),
        part("KeyPoint3DArray", [], ""),
    )


def yolo_array(items, frame, time, package="yolo_msgs"):
    return make(f"{package}/DetectionArray", header(frame, time), items)


def encoded(pixels, kind):
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, kind)
    return file.getvalue()


def compressed(data, kind, frame, time):
    return make(definitions.COMPRESSED_IMAGE, header(frame, time), kind, np.frombuffer(data, "u1"))


def run_length_coded(values):
    """Return RVL, written pixel by pixel as its paper describes it."""
    nibbles, pixels, previous, at = [], values.ravel().tolist(), 0, 0

    def write(number):
        while True:
            number, nibble = divmod(number, 8)
            nibbles.append(nibble + 8 * bool(number))
            if not number:
                return

    while at < len(pixels):
        for is_measured in (False, True):
            start = at
            while at < len(pixels) and bool(pixels[at]) == is_measured:
                at += 1
            write(at - start)
        for pixel in pixels[start:at]:
            step, previous = pixel - previous, pixel
            write(2 * step if step >= 0 else -2 * step - 1)
    digits = "".join(f"{nibble:x}" for nibble in nibbles)
    words = [int(digits[n : n + 8].ljust(8, "0"), 16) for n in range(0, len(digits), 8)]
    return struct.pack(f"<II{len(words)}I", *values.shape[::-1], *words)
