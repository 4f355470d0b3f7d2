"""The messages that we read, with their layouts, to decode them with no ROS package installed."""

from dataclasses import dataclass
from functools import cache

from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from capruner_ros.producers import PRODUCERS

DETECTIONS = "vision_msgs/msg/Detection3DArray"
DETECTIONS_2D = "vision_msgs/msg/Detection2DArray"
LABEL_INFO = "vision_msgs/msg/LabelInfo"
SCENE_GRAPH = "capruner_ros/msg/SceneGraph"
HYDRA_GRAPH = "hydra_msgs/msg/DsgUpdate"
TRANSFORMS = "tf2_msgs/msg/TFMessage"
CAMERA_INFO = "sensor_msgs/msg/CameraInfo"
IMAGE = "sensor_msgs/msg/Image"
COMPRESSED_IMAGE = "sensor_msgs/msg/CompressedImage"
CLOUD = "sensor_msgs/msg/PointCloud2"
GRID = "nav_msgs/msg/OccupancyGrid"


@dataclass(frozen=True)
class Input:
    """The parameter `<name>_topic` names its topics, and `Pipeline._on_<name>` takes its messages.

    Subscriptions, and the choice of a bag's topics, follow from this.
    """

    name: str
    types: tuple[str, ...]
    queue: int = 1  # how many messages DDS keeps while the node is busy
    has_objects: bool = False
    is_urgent: bool = False  # a message is not to wait for one that was lost before it
    must_be_named: bool = False  # even in replay: a costmap is not to be taken for the map

    @property
    def parameter(self) -> str:
        return f"{self.name}_topic"


TF = Input("transforms", (TRANSFORMS,), queue=500, is_urgent=True)  # its topics are ROS's own
NAMED_INPUTS = (
    Input("detections", tuple(PRODUCERS), queue=100, has_objects=True, is_urgent=True),
    Input("scene_graph", (SCENE_GRAPH,), has_objects=True),
    Input("hydra", (HYDRA_GRAPH,), has_objects=True),
    Input("label_info", (LABEL_INFO,)),
    Input("camera_info", (CAMERA_INFO,), is_urgent=True),
    Input("depth", (IMAGE, COMPRESSED_IMAGE), queue=30),
    Input("color", (IMAGE, COMPRESSED_IMAGE), queue=30),
    Input("cloud", (CLOUD,), must_be_named=True),
    Input("grid", (GRID,), must_be_named=True),
)
INPUTS = {type_name: each for each in (TF, *NAMED_INPUTS) for type_name in each.types}

# Field by field, in wire order. Tests hold these against the published type hash and our own msg/.
LAYOUTS = {
    **{name: fields for each in PRODUCERS.values() for name, fields in each.layouts.items()},
    LABEL_INFO: ["std_msgs/Header header", "VisionClass[] class_map", "float32 threshold"],
    "vision_msgs/msg/VisionClass": ["uint16 class_id", "string class_name"],
    HYDRA_GRAPH: [
        "std_msgs/Header header",
        "uint8[] layer_contents",
        "uint64[] deleted_nodes",
        "uint64[] deleted_edges",
        "bool full_update",
        "int64 sequence_number",
    ],
    TRANSFORMS: ["geometry_msgs/TransformStamped[] transforms"],
    SCENE_GRAPH: ["std_msgs/Header header", "SceneObject[] objects", "RoomOutline[] rooms"],
    "capruner_ros/msg/RoomOutline": ["string name", "geometry_msgs/Point[] polygon"],
    "capruner_ros/msg/SceneObject": [
        "string id",
        "string label",
        "geometry_msgs/Pose pose",
        "geometry_msgs/Vector3 size",
        "float32 score",
        "std_msgs/ColorRGBA color",
        "string room",
        "string[] names",
        "string description",
    ],
}
# Bags outlive releases. These are what earlier ones wrote.
EARLIER_LAYOUTS = {
    **{name: old for each in PRODUCERS.values() for name, old in each.earlier_layouts.items()},
    SCENE_GRAPH: LAYOUTS[SCENE_GRAPH][:2],
    "capruner_ros/msg/SceneObject": LAYOUTS["capruner_ros/msg/SceneObject"][:7],
}


@cache
def typestore(*, earlier: bool = False) -> Typestore:
    """Return the standard types and ours. Humble and Jazzy agree on all that we read."""
    store = get_typestore(Stores.ROS2_HUMBLE)
    for name, fields in (LAYOUTS | EARLIER_LAYOUTS if earlier else LAYOUTS).items():
        store.register(get_types_from_msg("\n".join(fields), name))
    return store
