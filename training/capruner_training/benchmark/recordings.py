"""Real RGB-D recordings with a detector's boxes, as the messages that a robot would publish.

A folder has NNNNNN.jpg, NNNNNN.png (millimetres) and sequence.json: the intrinsics; each frame's
time, optical pose and detections; and the true `objects`, complete for the labels that they list.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from capruner_core import Scene
from capruner_core.mapping.depth import FARTHEST
from capruner_core.scene.poses import Boxes, make_pose
from capruner_core.support.files import read_document
from capruner_ros import definitions
from capruner_ros.replay import recording
from capruner_ros.replay.bags import Recorded
from capruner_ros.replay.recording import CAMERA_FRAME, START, recorded


class Recording:
    def __init__(self, folder: Path) -> None:
        self._folder, sequence = folder, read_document(folder / "sequence.json")
        self.frames: list[dict[str, Any]] = sequence["frames"]
        self.size = sequence["width"], sequence["height"]
        focal, center = (np.array([sequence[f"{key}x"], sequence[f"{key}y"]]) for key in "fc")
        self.field = np.r_[-center / focal, (self.size - center) / focal]
        listed = [
            {"id": n, "size": (0, 0, 0), **item} for n, item in enumerate(sequence["objects"])
        ]
        self.truth = Scene.from_dict({"objects": listed})

    def depth(self, frame: dict[str, Any]) -> np.ndarray:
        with Image.open(self._folder / f"{frame['name']}.png") as picture:
            return np.asarray(picture, dtype=np.uint16)

    def messages(self, *, by_median_depth: bool = False) -> Iterator[Recorded]:
        for frame in self.frames:
            time, pose = START + frame["time"], make_pose(frame["position"], frame["quaternion"])
            jpeg = np.fromfile(self._folder / f"{frame['name']}.jpg", np.uint8)
            header = recording.header(CAMERA_FRAME, time)
            contents = {
                "/tf": recording.transforms(time, ("map", CAMERA_FRAME, pose)),
                "/camera/camera_info": recording.camera_info(
                    CAMERA_FRAME, time, self.field, self.size
                ),
                "/camera/depth/image": recording.image(
                    self.depth(frame), "16UC1", CAMERA_FRAME, time
                ),
                "/camera/color/compressed": recording.make(
                    definitions.COMPRESSED_IMAGE, header, "jpeg", jpeg
                ),
                "/detections": recording.detections_2d(*detected(frame), CAMERA_FRAME, time),
            }
            if by_median_depth:
                boxes = recording.detections(self._lifted(frame), CAMERA_FRAME, time)
                contents = {topic: contents[topic] for topic in ("/tf", "/camera/camera_info")}
                contents["/detections"] = boxes
            yield from (recorded(topic, message, time) for topic, message in contents.items())

    def _lifted(self, frame: dict[str, Any]) -> Boxes:
        """Return 3D boxes as the simplest detector makes them: at each 2D box's median depth."""
        objects, pixels = detected(frame)
        metres, scale = self.depth(frame) / 1000, (self.field[2:] - self.field[:2]) / self.size
        rows, boxes = [], []
        for row, (center, size) in enumerate(pixels.reshape(-1, 2, 2)):
            (left, top), (right, bottom) = np.array(
                [center - size / 2, center + size / 2], int
            ).clip(0)
            patch = metres[top:bottom, left:right]
            if len(depths := patch[(patch > 0) & (patch < FARTHEST)]):
                near, middle, far = np.percentile(depths, [25, 50, 75])
                place = (self.field[:2] + scale * center) * middle
                rows.append(row)
                boxes.append((*place, middle, *scale * size * middle, min(far - near, 1)))
        centers, sizes = np.hsplit(np.array(boxes).reshape(-1, 6), 2)
        return Boxes.upright(
            replace(objects.take(np.array(rows, int)), centers=centers, sizes=sizes)
        )


def detected(frame: dict[str, Any]) -> tuple[Scene, np.ndarray]:
    """Return a frame's detections, and the centre and size of each in pixels."""
    items = frame["detections"]
    objects = Scene(
        ids=np.full(len(items), "", dtype=object),
        labels=np.array([item["label"] for item in items], dtype=object),
        centers=np.zeros((len(items), 3)),
        sizes=np.zeros((len(items), 3)),
        scores=np.array([item["score"] for item in items]),
    )
    return objects, np.array([item["center"] + item["size"] for item in items]).reshape(-1, 4)
