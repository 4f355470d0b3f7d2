"""A busy 640 x 480 depth frame with 30 detections, for timing the path from message to map."""

import time
from functools import cache

import numpy as np

from capruner_core.mapping.visibility import Camera
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.poses import Pose, make_pose
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay import recording
from capruner_ros.replay.bags import Recorded
from capruner_ros.replay.faults import Faults, FaultyDetector
from capruner_ros.replay.recording import SIZE
from capruner_ros.replay.rendering import COLUMNS, ROWS, Renderer
from capruner_ros.replay.simulator import CAMERA_ON_ROBOT, FIELD_OF_VIEW, RANGE
from capruner_ros.settings import NodeSettings
from capruner_training.benchmark.timing import summary

FRAME, TOPIC = "rgbd_optical", "/detections_2d"
DETECTIONS = 30
LABELS = ("book", "bottle", "box", "vase", "speaker", "plant")


@cache
def _shelves() -> tuple[np.ndarray, Scene, np.ndarray]:
    """Return the depth image, the detections and their boxes: rows of things, behind a table."""
    items = [SceneObject("table", "table", (2, 0, 0.3), (0.8, 1.6, 0.6))]
    for number in range(DETECTIONS - 1):
        center = (3 + number % 3 / 4, number % 10 / 2.5 - 1.8, 0.9 + number // 10 / 2)
        items.append(SceneObject(number, LABELS[number % len(LABELS)], center, (0.25, 0.25, 0.3)))
    scene = Scene.from_objects([*items, SceneObject("wall", "wall", (4, 0, 2), (0.1, 12, 4))])
    view = Renderer(scene, 0).view(scene, Camera(CAMERA_ON_ROBOT, FIELD_OF_VIEW, RANGE))
    faultless = Faults(misses=0, label_flips=0, false_positives=0, double_boxes=0)
    boxes, _ = FaultyDetector(scene, faultless).detect(scene, view)
    rows, columns = np.arange(SIZE[1]) * ROWS // SIZE[1], np.arange(SIZE[0]) * COLUMNS // SIZE[0]
    millimetres = (1000 * np.nan_to_num(view.depths, posinf=0)).astype(np.uint16)[rows][:, columns]
    return millimetres, boxes.objects, recording.in_pixels(boxes.rectangles)


def messages(stamp: float, robot: Pose) -> list[Recorded]:
    millimetres, objects, pixels = _shelves()
    jitter = np.random.default_rng(round(stamp * 1e3)).normal(0, 1, pixels.shape)
    contents = {
        "/tf": recording.transforms(stamp, ("map", FRAME, robot @ CAMERA_ON_ROBOT)),
        "/rgbd/camera_info": recording.camera_info(FRAME, stamp),
        "/rgbd/depth/image": recording.image(millimetres, "16UC1", FRAME, stamp),
        TOPIC: recording.detections_2d(objects, pixels + jitter, FRAME, stamp),
    }
    return [recording.recorded(topic, message, stamp) for topic, message in contents.items()]


def time_frames(count: int = 300) -> dict[str, object]:
    """Return the CPU time from the bytes of a frame's four messages to the updated map."""
    pipeline, times = Pipeline(NodeSettings()), []
    for number in range(count):
        frame = messages(1 + number / 30, make_pose((0, 0, 0)))
        started = time.process_time()
        for message in frame:
            pipeline.receive(message.topic, message.type_name, message.data, message.time)
        times.append(1e3 * (time.process_time() - started))
    return {
        "detections": len(_shelves()[1]),
        "mapped": len(pipeline.scene()),
        **summary(times[10:]),
    }
