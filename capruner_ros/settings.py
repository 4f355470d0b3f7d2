"""The node's parameters. The node declares them from here, and replay reads the same files."""

import logging
from typing import Any

from pydantic import Field, field_validator

from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming
from capruner_core.support.settings import Settings
from capruner_ros.names import NODE_NAME, resolve
from capruner_ros.parameter_file import ParameterFile

# Every node has these, and `ros2 param dump` writes them.
_ROS_PARAMETERS = ("use_sim_time", "start_type_description_service", "qos_overrides")

logger = logging.getLogger(__name__)


def _text(default: str, description: str, **limits: Any) -> Any:
    return Field(default=default, description=description, **limits)


def _topics(default: str, what: str) -> Any:
    return Field(default=default, description=f"{what} Several topics: separate them by commas.")


def _number(default: float, low: float, high: float, description: str) -> Any:
    return Field(default=default, ge=low, le=high, description=description)


class NodeSettings(Settings):
    model: str = _text("", "A shipped model's name, or a folder. Empty: default.")
    device: str = _text("auto", "auto, cpu, cuda or cuda:N.", pattern=r"^(auto|cpu|cuda(:\d+)?)$")
    threads: int = _number(
        1, 1, 256, "CPU threads for the model. More help only if their cores are idle."
    )

    detections_topic: str = _topics("detections", "Of vision_msgs, yolo_ros, ZED or depthai.")
    scene_graph_topic: str = _topics("scene_graph", "capruner_ros/SceneGraph.")
    hydra_topic: str = _topics("/hydra/backend/dsg", "hydra_msgs/DsgUpdate.")
    label_info_topic: str = _topics("auto", "vision_msgs/LabelInfo; auto finds them.")
    camera_info_topic: str = _topics("auto", "sensor_msgs/CameraInfo; auto finds them.")
    depth_topic: str = _topics("auto", "The depth image for 2D detections; auto finds it.")
    color_topic: str = _topics("auto", "The detector's image, for colours; auto finds it.")
    cloud_topic: str = _topics("", "Coloured sensor_msgs/PointCloud2.")
    grid_topic: str = _text("map", "nav_msgs/OccupancyGrid, for rooms and the stand-off pose.")
    target_topic: str = _text("target_pose", "Gets the pose of a found target.", min_length=1)
    goal_topic: str = _text("", "Gets the stand-off pose. Set to /goal_pose, it makes Nav2 drive.")

    map_frame: str = _text("map", "The frame that objects are kept and reported in.", min_length=1)
    odom_frame: str = _text("odom", "A jump of this frame in the map is a loop closure.")
    robot_frame: str = _text("base_link", 'The frame that "me" and "my" refer to.')
    transform_timeout: float = _number(
        0.5, 0, 10, "Seconds that a message waits for its transform, or its depth image."
    )

    label_file: str = _text("", "Names for the detectors' numeric class ids.")
    hydra_label_file: str = _text("", "Names for Hydra's labels, if its graph carries none.")
    default_label: str = _text(
        "", "The label of detections that have no class. Empty: refuse them."
    )
    min_score: float = _number(0.0, 0, 100, "Ignore detections that score less.")
    confirmations: int = _number(3, 1, 100, "Detections before an object counts.")
    horizontal_fov: float = _number(60.0, 1, 179, "Degrees, for a camera with no CameraInfo.")
    vertical_fov: float = _number(45.0, 1, 179, "Degrees, for a camera with no CameraInfo.")
    max_range: float = _number(
        5.0, 0.5, 100, "Metres within which an unseen object may be dropped."
    )
    find_rooms: bool = Field(default=True, description="Find and name the rooms of the grid.")
    map_file: str = _text("", "The map's own file: loaded at start, and saved after each edit.")
    save_period: float = _number(
        60.0, 0, 86_400, "Seconds between saves to map_file. 0: none, not even on exit."
    )

    robot_radius: float = _number(0.3, 0.01, 3, "Metres of free space around the stand-off pose.")
    robot_height: float = _number(1.2, 0.05, 5, "Metres. The robot passes under higher things.")
    standoff_distance: float = _number(
        0.7, 0.05, 5, "Metres from the robot's centre to the target's side."
    )

    @field_validator("map_frame", "odom_frame", "robot_frame", mode="before")
    @classmethod
    def _without_slash(cls, frame: object) -> object:
        """In tf2, "/map" is the frame "map"."""
        return frame.strip().lstrip("/") if isinstance(frame, str) else frame

    @classmethod
    def from_file(cls, file: ParameterFile, namespace: str = "/") -> "NodeSettings":
        """Take what the node would take from the file, if it ran in this namespace."""
        sections = file.sections_for(namespace)
        values: dict[str, Any] = {}
        for pattern, section in sections:
            given = {k: v for k, v in section.items() if not str(k).startswith(_ROS_PARAMETERS)}
            if not pattern.endswith(NODE_NAME) and (foreign := given.keys() - cls.model_fields):
                listed = ", ".join(sorted(map(repr, foreign)))
                logger.warning("%s: left to other nodes: %s", file.path, listed)
                given = {name: given[name] for name in given.keys() - foreign}
            values |= given
        with blaming(file.path):
            if not sections:
                raise InputError(f"it has no parameters for {resolve(NODE_NAME, namespace)}")
            return cls.parse(values)
