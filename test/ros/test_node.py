"""The node as a process, over real DDS."""

import gc
import json
import queue
import signal
import subprocess
import sys
import threading
import time
import unittest
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
import rclpy
from capruner_ros.srv import AnswerQuery, EditObject, GroundQuery, ListObjects, MapFile
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import CameraInfo
from std_srvs.srv import Trigger

from capruner_core import Grounder
from capruner_core.mapping.map_file import load_map, save_map
from capruner_core.scene.poses import make_pose
from capruner_ros.node import grounding_node
from capruner_ros.node.client import node_process
from capruner_ros.node.grounding_node import GroundingNode
from capruner_ros.node.inputs import RETIRE_SECONDS
from capruner_ros.node.main import spin
from capruner_ros.node.model_loader import ModelLoader
from capruner_ros.node.player import play
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay import recording
from capruner_ros.replay.queries import read_queries
from capruner_ros.replay.runner import replay
from capruner_ros.replay.simulator import Faults, drive
from capruner_ros.replies import Reply
from capruner_ros.settings import NodeSettings
from helpers import hydra, messages
from helpers.ros import Client
from helpers.scenarios import LATCHED, Scenarios, position
from helpers.scenes import FLAT, box, scene_of


@pytest.fixture(scope="class")
def default_node():
    with node_process() as process:
        yield
    assert process.returncode == 0


@pytest.fixture
def client():
    with Client() as client:
        yield client


@pytest.mark.usefixtures("default_node")
class TestDefaultNode(Scenarios, unittest.TestCase):
    pass


def test_the_scenarios_under_launch_testing():
    pytest.importorskip("launch_testing")
    program = "from launch_testing.launch_test import main; raise SystemExit(main())"
    scenarios = Path(__file__).with_name("launch_scenarios.py")
    assert subprocess.run([sys.executable, "-c", program, scenarios], check=False).returncode == 0


def test_the_live_node_and_replay_agree(client, grounder, flat, tmp_path):
    recording.write_bag(tmp_path / "bag", recording.messages(drive(flat, Faults())))
    queries = read_queries(FLAT.with_name("flat_queries.csv"))
    with node_process():
        assert client.ask("the bed").status == "not_ready"
        client.wait_for_model()
        play(client.node, tmp_path / "bag", speed=5)
        time.sleep(2)  # for the node to read what is still queued
        live = [client.ask(query.sentence) for query in queries]
    replayed = replay(tmp_path / "bag", queries, grounder, Pipeline(NodeSettings()))
    for ours, theirs in zip(live, replayed, strict=True):
        assert (ours.status, [target.id for target in ours.targets]) == (
            theirs.status,
            list(theirs.grounding.targets),
        )
        if ours.targets:
            assert position(ours.target.pose) == pytest.approx(
                theirs.grounding.candidates[0].center, abs=1e-3
            )


def test_hydra_nav2_and_the_map_services(client, tmp_path):
    (tmp_path / "bad.json").write_text('{"objects": [{"id": 1}]}')
    with node_process(goal_topic="/goal_pose", map_file=tmp_path / "house.json", max_range=4):
        goals = client.listen(PoseStamped, "/goal_pose")
        client.publish("/hydra/backend/dsg", messages.hydra_update(hydra.house().to_binary()))
        assert client.ask_until("the chair").status == "ambiguous"
        reply = client.ask("the chair in the office")
        assert (reply.target.id, reply.target.room) == ("O6", "office")
        assert not client.ask("don't go to the bed").has_goal
        to_room = client.ask("go to the office")
        assert (to_room.target.id, to_room.has_goal) == ("room:office", True)
        assert client.until(lambda: len(goals) > 1 and goals) == [reply.goal, to_room.goal]

        assert client.map_file("save", "").success
        failure = client.map_file("load", tmp_path / "bad.json")
        assert (failure.success, "object 1: 'label' is missing" in failure.message) == (False, True)
        assert client.ask("the bed").target.id == "O4"
        client.clear()
        assert client.ask("the bed").status == "not_ready"
        assert client.map_file("load", "").success
        assert client.ask("the chair in the office").target.id == "O6"


def test_a_namespaced_node_follows_its_remaps_and_ignores_other_robots(client):
    remaps = ["__ns:=/ada", "/tf_static:=tf_static", "capruner:detections:=oak/boxes"]
    with node_process(*remaps, map_frame="/map", confirmations=1):
        reports = client.listen(DiagnosticArray, "/diagnostics")
        stranger = client.node.create_publisher(CameraInfo, "/bob/camera_info", 1)
        client.publish("/ada/labels", messages.label_info({3: "pallet"}), LATCHED)
        robot = recording.transforms(0, ("map", "base_link", make_pose((5, 0, 0))))
        client.publish("/ada/tf_static", robot, LATCHED)
        seen = messages.detections([messages.detection("3", (1, 2, 0))], "base_link", time=9)

        def is_found():
            client.publish("/ada/oak/boxes", seen)
            reply = client.call(GroundQuery, "/ada/ground_query", query="the pallet")
            return reply.status == "found" and reply

        pose = client.until(is_found).target.pose
        assert (pose.header.frame_id, position(pose)) == ("map", [6, 2, 0])
        assert client.until(lambda: reports)[-1].status[0].name == "ada/capruner: model"
        assert stranger.get_subscription_count() == 0


def test_no_failing_callback_ends_the_node(client, monkeypatch):
    def broken(*_):
        raise KeyError("a bug")

    monkeypatch.setattr(ModelLoader, "_load", lambda _: None)
    for method in ("_report", "_clear", "_reply"):
        monkeypatch.setattr(GroundingNode, method, broken)
    rclpy.init(args=[])
    node = GroundingNode()
    thread = threading.Thread(target=spin, args=(node, node.health))
    thread.start()
    try:
        client.until(
            lambda: "capruner: internal error: KeyError('a bug')" in node.health.problems()
        )
        cleared, asked = client.call(Trigger, "capruner/clear_map"), client.ask("the bed")
    finally:
        rclpy.shutdown()
        thread.join()
    assert (cleared.success, asked.status) == (False, "error")
    assert cleared.message == asked.message == "internal error: KeyError('a bug')"


def test_a_query_is_served_while_a_question_is_being_answered(client, monkeypatch):
    asked, answered = threading.Event(), threading.Event()

    def slowly(*_):
        asked.set()
        return Reply("error", f"waited: {answered.wait(60)}")

    monkeypatch.setattr(Grounder, "load", Mock())
    monkeypatch.setattr(grounding_node, "ask_question", slowly)
    rclpy.init(args=[])
    node = GroundingNode()
    thread = threading.Thread(target=spin, args=(node, node.health))
    thread.start()
    try:
        client.wait_for_model()
        questions = [client.start_call(AnswerQuery, "answer_query", query="why?") for _ in range(3)]
        client.until(asked.is_set)
        assert client.ask("the bed").status == "not_ready"
        answered.set()
        assert [client.until(call.result).message for call in questions] == ["waited: True"] * 3
    finally:
        rclpy.shutdown()
        thread.join()


def test_garbage_is_collected_while_the_model_loads(monkeypatch):
    collecting = queue.Queue()
    monkeypatch.setattr(Grounder, "load", lambda *_, **__: collecting.put(gc.isenabled()))
    ModelLoader(NodeSettings(), logger=Mock())
    assert collecting.get(timeout=60)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_during_a_save_loses_no_map(client, tmp_path, stop):
    path, objects = tmp_path / "map.json", [box(n, "crate", (n, 0, 0)) for n in range(30_000)]
    path.write_text(json.dumps({"format": "capruner_map", "format_version": 1, "objects": objects}))
    with node_process(map_file=path, model=tmp_path / "no_model") as process:
        failed = client.ask_until("the crate")
        assert (failed.status, "no_model" in failed.message) == ("error", True)
        deadline, call = time.monotonic() + 60, client.start_call(MapFile, "capruner/save_map")
        inode = path.stat().st_ino
        while not any(tmp_path.glob(".*.partial")):  # strike while the file is being written
            assert time.monotonic() < deadline
            if path.stat().st_ino != inode:
                client.until(call.done)
                inode, call = path.stat().st_ino, client.start_call(MapFile, "capruner/save_map")
        process.send_signal(stop)
        assert process.wait(30) == (0 if stop == signal.SIGINT else -stop)
    assert len(load_map(path, "map")) == len(objects)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"device": "tpu"}, "device"),
        ({"max_range": -1.0}, "max_range"),
        ({"label_file": "no.txt"}, "no.txt"),
    ],
)
def test_a_bad_parameter_stops_the_node_with_its_name(capfd, parameters, cause):
    with node_process(**parameters) as process:
        assert process.wait(30) == 1
    last_line = capfd.readouterr().err.strip().splitlines()[-1]
    assert (last_line.startswith("capruner cannot start"), cause in last_line) == (True, True)


def test_no_query_waits_for_an_edit_to_be_stored(client, tmp_path):
    crates = [box(n, "crate", (n, 0, 0)) for n in range(20_000)]
    save_map(scene_of(*crates), "map", path := tmp_path / "map.json")
    with node_process(map_file=path, model=tmp_path / "none", save_period=0.0):
        client.connect(ListObjects, "capruner/list_objects")
        edit = client.start_call(EditObject, "capruner/edit_object", id="7", label="pallet")
        client.until(
            lambda: client.call(ListObjects, "capruner/list_objects", label="pallet").total
        )
        client.ask("the pallet")
        assert not edit.done()
        assert client.until(edit.result).stored
    assert "pallet" in load_map(path, "map").labels


def test_a_message_that_dds_loses_holds_up_none_behind_it(client, tmp_path):
    """Images overwrite what else is unread in their sender's shared memory."""
    picture = np.ones((480, 640), np.uint16)

    def send_frame(label, y, *, has_image=True):
        now = time.time()
        client.publish("/tf", recording.transforms(now, ("map", "lidar", make_pose((0, y, 0)))))
        seen = messages.detections([messages.detection(label, (2, 0, 0))], "lidar", now)
        client.publish("/detections", seen)
        if has_image:
            client.publish("/depth", recording.image(picture, "16UC1", "camera", now))

    def is_mapped(label):
        return client.call(ListObjects, "capruner/list_objects", label=label).total

    with node_process(depth_topic="depth", confirmations=1, model=tmp_path / "none") as node:
        client.until(lambda: send_frame("bed", 0) or is_mapped("bed"))
        time.sleep(RETIRE_SECONDS + 1)
        for place, label in enumerate(("sofa", "desk", "lamp"), 1):
            node.send_signal(signal.SIGSTOP)  # as when its core is busy for a moment
            send_frame("bed", 0)
            send_frame("bed", 0)
            node.send_signal(signal.SIGCONT)
            time.sleep(0.2)
            send_frame(label, 10 * place, has_image=False)  # or a busy node would lose it too
            # Fast DDS sends a lost message again after three seconds.
            client.until(partial(is_mapped, label), patience=1.5)
