"""The message layouts, the parameter file and the docs all agree with the code."""

import json
import re
from pathlib import Path

import pytest
from ament_index_python.packages import get_package_share_directory
from rosbags.typesys import get_types_from_msg

from capruner_ros import definitions
from capruner_ros.settings import NodeSettings
from helpers.scenes import ROOT

# Where ROS comes from wheels, these types are built from our own layouts, and so prove nothing.
# The hashes are those of the makers' .msg files: vision_msgs 4.1.1, Jazzy, Hydra-ROS 5e206f0,
# yolo_ros 2553d0a and 3.4.0, zed-ros2-interfaces 5.3.0 and humble-v4.1.4, and depthai-ros 2.10.3.
UPSTREAM_HASHES = {
    "vision_msgs/msg/Detection3DArray": (
        "793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018"
    ),
    "vision_msgs/msg/Detection2DArray": (
        "214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968"
    ),
    "vision_msgs/msg/LabelInfo": "3d37df4015cdf660cc851c51897f2acd957e1ca6205ba0a99aebffb9406b0783",
    "tf2_msgs/msg/TFMessage": "e369d0f05a23ae52508854b66f6aa0437f3449d652e8cbf22d5abe85d020f087",
    "yolo_msgs/msg/DetectionArray": (
        "719290b4e201b2b6f9aa59f01215bc15b774e7b822f7f6d931d68e5ba6354a6a"
    ),
    "yolov8_msgs/msg/DetectionArray": (
        "944b436c55dc99192030ac577954e8f64aac8b3a4fd0126341f190e6203562ba"
    ),
    "zed_msgs/msg/ObjectsStamped": (
        "0945160ef044aa44b86c8b0e5ae4ed5a8823259eafb37d67e9809efd589d3952"
    ),
    "zed_interfaces/msg/ObjectsStamped": (
        "9ccb26c48b5464f6041c1007d606b26e1e549ac41a914b9d1bf49655d77c614d"
    ),
    "depthai_ros_msgs/msg/SpatialDetectionArray": (
        "875885ac61c19e4be3f63ecd5a2d6699a2923fb456ef1f112dff5084ede24772"
    ),
    "hydra_msgs/msg/DsgUpdate": "c0afbfb8c1b7c16dea79d219a259c9059a64cc2b9c700ff71f5afe6f8bf0c82a",
}


def makers_hash(type_name):
    package, path = type_name.split("/", 1)
    if type_name in definitions.LAYOUTS and package != "capruner_ros":
        return f"RIHS01_{UPSTREAM_HASHES[type_name]}"
    description = json.loads(Path(get_package_share_directory(package), f"{path}.json").read_text())
    return next(e["hash_string"] for e in description["type_hashes"] if e["type_name"] == type_name)


@pytest.mark.parametrize("type_name", sorted(definitions.INPUTS))
def test_the_decoder_agrees_with_the_makers_type(type_name):
    assert definitions.typestore().hash_rihs01(type_name) == makers_hash(type_name)


@pytest.mark.parametrize("service", ["GroundQuery", "AnswerQuery"])
def test_the_docs_name_every_parameter_and_reply_field(service):
    documented = set(re.findall(r"`(\w+)`", (ROOT / "docs" / "interface.md").read_text()))
    reply = (ROOT / "msg" / "srv" / f"{service}.srv").read_text().split("---")[1]
    _, fields = get_types_from_msg(reply, "capruner_ros/msg/Reply")["capruner_ros/msg/Reply"]
    assert {*NodeSettings.model_fields, *dict(fields)} <= documented
