"""Messages as producers fill them, and a pipeline to feed them to."""

import numpy as np
from scipy.spatial.transform import Rotation

from capruner_core.mapping.visibility import OPTICAL_IN_BODY
from capruner_core.scene.poses import make_pose, yaw_quaternion
from capruner_ros import definitions
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay.recording import header, make, pose, recorded, transforms
from capruner_ros.settings import NodeSettings

CAMERA = make_pose((0, 0, 1)) @ OPTICAL_IN_BODY


def detection(
    label,
    center,
    size=(0.4, 0.4, 0.4),
    *,
    score=0.9,
    track="",
    hypothesis=(0, 0, 0),
    turn=(0, 0, 0, 1),
):
    place = make("geometry_msgs/PoseWithCovariance", pose(hypothesis), np.zeros(36))
    guess = make("vision_msgs/ObjectHypothesis", label or "", score)
    results = [] if label is None else [make("vision_msgs/ObjectHypothesisWithPose", guess, place)]
    box = make(
        "vision_msgs/BoundingBox3D", pose(center, turn), make("geometry_msgs/Vector3", *size)
    )
    return make("vision_msgs/Detection3D", header("", 0), results, box, track)


def detections(items, frame="map", time=0):
    return make(definitions.DETECTIONS, header(frame, time), list(items))


def scene_graph(scene, frame="map", time=0):
    objects = [
        make(
            "capruner_ros/SceneObject",
            str(item.id),
            item.label,
            pose(item.center, yaw_quaternion(item.yaw)),
            make("geometry_msgs/Vector3", *item.size),
            0.0,
            make(
                "std_msgs/ColorRGBA",
                *np.divide(item.color or (0, 0, 0), 255),
                float(bool(item.color)),
            ),
            item.room or "",
            list(item.names),
            item.description or "",
        )
        for item in scene
    ]
    rooms = [
        make("capruner_ros/RoomOutline", r.name, [pose((*xy, 0)).position for xy in r.polygon])
        for r in scene.outlines
    ]
    return make(definitions.SCENE_GRAPH, header(frame, time), objects, rooms)


def hydra_update(payload, *, full=True):
    nothing = np.zeros(0, dtype=np.uint64)
    contents = np.frombuffer(payload, dtype=np.uint8)
    return make(definitions.HYDRA_GRAPH, header("", 0), contents, nothing, nothing, full, 0)


def label_info(names):
    classes = [make("vision_msgs/VisionClass", number, name) for number, name in names.items()]
    return make(definitions.LABEL_INFO, header("", 0), classes, 0.0)


def occupancy_grid(cells, resolution, origin=(0, 0, 0)):
    height, width = cells.shape
    info = make(
        "nav_msgs/MapMetaData", header("", 0).stamp, resolution, width, height, pose(origin)
    )
    return make(definitions.GRID, header("map", 0), info, cells.astype(np.int8).ravel())


def colored_cloud(points, rgb, frame="map"):
    table = np.zeros(len(points), [("xyz", "f4", 3), ("gap", "f4"), ("rgb", "u4")])
    table["xyz"], table["rgb"] = points, np.dot(rgb, [1 << 16, 1 << 8, 1])
    offsets = {"x": 0, "y": 4, "z": 8, "rgb": 16}
    fields = [make("sensor_msgs/PointField", name, at, 7, 1) for name, at in offsets.items()]
    layout = (1, len(points), fields, False, 20, 20 * len(points))
    return make(definitions.CLOUD, header(frame, 0), *layout, table.view(np.uint8), False)


class Rig:
    """A robot with one camera, whose messages go to a pipeline."""

    def __init__(self, **settings):
        self.pipeline, self.time = Pipeline(NodeSettings(**settings)), 100.0
        self.robot, self.correction = np.eye(4), np.eye(4)
        self.send("/tf_static", transforms(0, ("base_link", "camera_optical", CAMERA)))

    def send(self, topic, message):
        self.pipeline.receive(*vars(recorded(topic, message, self.time)).values())

    def move(self, x=0.0, y=0.0, yaw=0.0):
        self.robot = make_pose((x, y, 0), yaw_quaternion(yaw))

    def tick(self, seconds=0.1):
        self.time += seconds
        links = (("map", "odom", self.correction), ("odom", "base_link", self.robot))
        self.send("/tf", transforms(self.time, *links))

    def show(self, *items, frames=3, topic="/detections", frame="camera_optical"):
        """Send detections that are already in the sensor's frame."""
        for _ in range(frames):
            self.tick()
            self.send(topic, detections(items, frame, self.time))

    def see(self, *things, frames=3, **options):
        """Detect (label, position in odom[, track id]) things."""
        to_camera = np.linalg.inv(self.robot @ CAMERA)
        items = [
            detection(label, (to_camera @ [*place, 1])[:3], track="".join(track))
            for label, place, *track in things
        ]
        self.show(*items, frames=frames, **options)

    def see_boxes(self, *things, frames=1, **options):
        """Detect upright (label, centre in odom, size[, yaw]) boxes."""
        to_camera, items = np.linalg.inv(self.robot @ CAMERA), []
        for label, center, size, *yaw in things:
            local = to_camera @ make_pose(center, yaw_quaternion(sum(yaw)))
            turn = Rotation.from_matrix(local[:3, :3]).as_quat()
            items.append(detection(label, local[:3, 3], size, turn=turn))
        self.show(*items, frames=frames, **options)

    @property
    def labels(self):
        return sorted(item.label for item in self.objects)

    @property
    def objects(self):
        return list(self.pipeline.map.snapshot())

    @property
    def places(self):
        return sorted((item.label, *np.round(item.center, 2).tolist()) for item in self.objects)

    @property
    def problems(self):
        return "\n".join(self.pipeline.health.problems())
