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

PUBLISHED_HASH = "RIHS01_793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018"


def test_detections_have_the_published_type_hash():
    assert definitions.typestore().hash_rihs01(definitions.DETECTIONS) == PUBLISHED_HASH


@pytest.mark.parametrize("type_name", sorted(definitions.INPUTS))
def test_the_decoder_agrees_with_the_installed_type(type_name):
    package, path = type_name.split("/", 1)
    description = json.loads(Path(get_package_share_directory(package), f"{path}.json").read_text())
    hashes = {entry["type_name"]: entry["hash_string"] for entry in description["type_hashes"]}
    assert definitions.typestore().hash_rihs01(type_name) == hashes[type_name]


@pytest.mark.parametrize("service", ["GroundQuery", "AnswerQuery"])
def test_the_docs_name_every_parameter_and_reply_field(service):
    documented = set(re.findall(r"`(\w+)`", (ROOT / "docs" / "interface.md").read_text()))
    reply = (ROOT / "msg" / "srv" / f"{service}.srv").read_text().split("---")[1]
    _, fields = get_types_from_msg(reply, "capruner_ros/msg/Reply")["capruner_ros/msg/Reply"]
    assert {*NodeSettings.model_fields, *dict(fields)} <= documented
