"""The layouts of the messages that we read, for decoding them with no ROS package installed."""

from functools import cache

from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

DETECTIONS = "vision_msgs/msg/Detection3DArray"
LABEL_INFO = "vision_msgs/msg/LabelInfo"
SCENE_GRAPH = "capruner_ros/msg/SceneGraph"
HYDRA_GRAPH = "hydra_msgs/msg/DsgUpdate"
TRANSFORMS = "tf2_msgs/msg/TFMessage"
CAMERA_INFO = "sensor_msgs/msg/CameraInfo"
CLOUD = "sensor_msgs/msg/PointCloud2"
GRID = "nav_msgs/msg/OccupancyGrid"

# The node's parameter that names the topics of each type.
TOPIC_PARAMETERS = {
    DETECTIONS: "detections_topic",
    SCENE_GRAPH: "scene_graph_topic",
    HYDRA_GRAPH: "hydra_topic",
    LABEL_INFO: "label_info_topic",
    CAMERA_INFO: "camera_info_topic",
    CLOUD: "cloud_topic",
    GRID: "grid_topic",
}
INPUTS = frozenset({TRANSFORMS, *TOPIC_PARAMETERS})
OBJECT_INPUTS = frozenset({DETECTIONS, SCENE_GRAPH, HYDRA_GRAPH})

# Field by field, in wire order. Tests hold these against the published type hash and our own msg/.
LAYOUTS = {
    DETECTIONS: ["std_msgs/Header header", "Detection3D[] detections"],
    "vision_msgs/msg/Detection3D": [
        "std_msgs/Header header",
        "ObjectHypothesisWithPose[] results",
        "BoundingBox3D bbox",
        "string id",
    ],
    "vision_msgs/msg/ObjectHypothesisWithPose": [
        "ObjectHypothesis hypothesis",
        "geometry_msgs/PoseWithCovariance pose",
    ],
    "vision_msgs/msg/ObjectHypothesis": ["string class_id", "float64 score"],
    "vision_msgs/msg/BoundingBox3D": ["geometry_msgs/Pose center", "geometry_msgs/Vector3 size"],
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
# Bags outlive releases. These are what the first one wrote.
EARLIER_LAYOUTS = {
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
