"""What the running node must do. These run under pytest and under launch_testing."""

import math
import re
import time
from functools import partial

import numpy as np
from capruner_ros.srv import GroundQuery
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from rcl_interfaces.srv import DescribeParameters
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from visualization_msgs.msg import MarkerArray

from capruner_core import Scene
from capruner_core.scene.poses import make_pose
from capruner_ros.node.inputs import message_class
from capruner_ros.replay.recording import camera_info, recorded, transforms
from capruner_ros.settings import NodeSettings
from helpers import messages
from helpers.ros import Client
from helpers.scenes import FLAT, ROOT, box, scene_of
from helpers.shots import Shot

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def position(stamped):
    return [round(getattr(stamped.pose.position, axis), 3) for axis in "xyz"]


class Scenarios:
    """Mix into a unittest.TestCase for which the node runs with its default parameters."""

    def setUp(self):
        self.client = Client()
        self.addCleanup(self.client.__exit__)
        self.client.wait_for_model()
        self.client.clear()

    def show_flat(self):
        self.client.publish("scene_graph", messages.scene_graph(Scene.load(FLAT), time=42))
        self.client.ask_until("the bed")

    def test_an_empty_map_is_not_ready(self):
        reply = self.client.ask("the chair")
        assert (reply.status, "no objects" in reply.message) == (reply.NOT_READY, True)

    def test_a_scene_graph_gives_a_whole_reply(self):
        self.show_flat()
        reply = self.client.ask("the chair next to the window")
        target = reply.target
        assert (reply.status, target.id, target.label) == (reply.FOUND, "chair_window", "chair")
        assert (target.pose.header.frame_id, position(target.pose)) == ("map", [0.55, 2.8, 0.45])
        assert math.isclose(target.pose.pose.orientation.z, math.sin(0.15))
        assert (target.size.z, target.last_seen.sec, reply.anchors) == (0.9, 42, ["window"])
        assert target.probability > 0.75
        assert "window" in [relation.neighbor for relation in reply.relations]
        assert reply.has_goal
        assert 0.6 < math.dist(position(reply.goal)[:2], (0.55, 2.8)) < 1.5
        assert reply.latency_ms > 0

    def test_only_a_found_target_is_published_and_never_to_nav2(self):
        self.show_flat()
        poses = self.client.listen(PoseStamped, "target_pose")
        time.sleep(0.3)  # until the publisher has matched us too
        replies = [
            self.client.ask(text) for text in ("the chair", "the piano", "all the mugs", "the bed")
        ]
        assert [reply.status for reply in replies] == ["ambiguous", "not_found", "found", "found"]
        assert (replies[0].target.id, len(replies[0].runners_up) >= 4) == ("", True)
        assert [position(pose) for pose in self.client.until(lambda: poses)] == [[7.45, 1.1, 0.28]]
        assert self.client.node.count_publishers("/goal_pose") == 0

    def test_each_referent_but_the_avoided_has_a_place_to_stand(self):
        self.show_flat()
        reply = self.client.ask("put the laptop on the bed, and keep away from the stove")
        assert [(r.role, r.targets[0].id, r.has_goal) for r in reply.referents] == [
            ("target", "laptop", True),
            ("destination", "bed", True),
            ("avoid", "stove", False),
        ]
        assert reply.goal == reply.referents[0].goal != reply.referents[1].goal
        reply = self.client.ask("do not go to the stove")
        assert (reply.status, reply.has_goal, reply.runners_up) == (reply.NOT_FOUND, False, [])

    def test_a_call_may_bring_its_viewer_or_the_sentence_before(self):
        self.show_flat()
        ask = partial(self.client.call, GroundQuery, "ground_query")
        assert ask(query="the nearest lamp", viewer=[7.5, 3.0, 0.0]).target.id == "bedside_lamp"
        assert ask(query="the one on the desk", follows="get the mug").target.id == "mug_desk"
        assert "'viewer'" in ask(query="the nearest lamp", viewer=[1.0]).message

    def test_a_bad_sentence_is_refused_and_the_node_lives_on(self):
        self.show_flat()
        for sentence, cause in (("", "empty"), ("chair " * 175_000, "the limit is 1,000")):
            reply = self.client.ask(sentence)
            assert (reply.status, cause in reply.message) == (reply.ERROR, True)
        assert self.client.ask("the fridge").target.id == "fridge"

    def test_a_question_is_answered_with_its_objects(self):
        assert self.client.ask_question("how many mugs are there?").status == "not_ready"
        self.show_flat()
        reply = self.client.ask_question("how many mugs are there?")
        assert (reply.status, reply.answer) == (reply.ANSWERED, "2")
        places = {item.id: position(item.pose) for item in reply.objects}
        assert places == {"mug_desk": [8.5, 5.05, 0.8], "mug_coffee_table": [2.4, 1.7, 0.45]}
        assert self.client.ask_question("?").status == reply.ERROR

    def test_a_message_that_was_latched_earlier_is_heard(self):
        message = messages.detections([messages.detection("forklift", (1, 2, 3), track="f1")])
        kind = message_class(message.__msgtype__)
        self.client.node.create_publisher(kind, "detections", LATCHED).publish(
            recorded("", message, 0).data
        )
        assert self.client.ask_until("the forklift").target.id == "f1"

    def test_best_effort_detections_from_a_camera_are_mapped(self):
        robot = ("map", "base_link", make_pose((5, 0, 0)))
        self.client.publish(
            "/tf_static", transforms(0, robot, ("base_link", "optical", messages.CAMERA)), LATCHED
        )
        self.client.publish("/yolo/labels", messages.label_info({56: "chair"}), LATCHED)
        chairs = [messages.detection("56", (x, 0.5, 2)) for x in (-2, 2)]

        def is_found():
            self.client.publish(
                "detections", messages.detections(chairs, "optical"), qos_profile_sensor_data
            )
            reply = self.client.ask("the chair on my left")
            return reply.status == "found" and reply

        assert position(self.client.until(is_found).target.pose) == [7, 2, 0.5]

    def test_yolos_2d_boxes_find_their_depth_image_by_themselves(self):
        shot = Shot(scene_of(box("a", "suitcase", (2, 0.5, 0.3), (0.4, 0.4, 0.6))), messages.CAMERA)
        mount = ("map", "rgbd_optical", messages.CAMERA)
        self.client.publish("/tf_static", transforms(0, mount), LATCHED)

        def is_found():
            now = time.time()
            self.client.publish("detections", shot.yolo("rgbd_optical", now))
            self.client.publish("/rgbd/camera_info", camera_info("rgbd_optical", now))
            self.client.publish("/rgbd/depth/image", shot.depth("rgbd_optical", now))
            reply = self.client.ask("the suitcase")
            return reply.status == "found" and reply

        assert math.dist(position(self.client.until(is_found).target.pose), (2, 0.5, 0.3)) < 0.15

    def test_a_grid_decides_where_to_stand(self):
        self.show_flat()
        self.client.publish("map", messages.occupancy_grid(np.full((99, 99), 100), 0.1), LATCHED)
        reply = self.client.ask_until("the fridge", lambda reply: not reply.has_goal)
        assert (reply.status, "no free space" in reply.goal_message) == ("found", True)
        self.client.publish("map", messages.occupancy_grid(np.zeros((99, 99)), 0.1))
        self.client.ask_until("the fridge", lambda reply: reply.has_goal)

    def test_markers_show_the_map_and_the_answer(self):
        self.show_flat()
        objects, answers = (
            self.client.listen(MarkerArray, f"capruner/{t}") for t in ("objects", "answer")
        )
        self.client.ask_until("the chair next to the window", lambda _: objects and answers)
        assert sum(marker.ns == "objects" for marker in objects[-1].markers) == 40
        labels = [marker for marker in objects[-1].markers if marker.text]
        assert {0 < label.scale.x < label.scale.z for label in labels} == {True}
        assert {marker.ns for marker in answers[-1].markers} >= {
            "target",
            "anchors",
            "edges",
            "goal",
        }

    def test_diagnostics_say_what_was_dropped_and_why(self):
        reports = self.client.listen(DiagnosticArray, "/diagnostics")
        self.client.publish(
            "detections", messages.detections([messages.detection("a", (1, 1, 1))], "moon")
        )
        self.client.until(lambda: reports and "'moon'" in reports[-1].status[1].message)
        model, inputs = reports[-1].status
        assert (model.level, inputs.level) == (model.OK, inputs.WARN)
        assert "/detections Hz" in [pair.key for pair in inputs.values]
        assert "'moon'" in self.client.ask("the chair").message

    def test_the_docs_list_the_nodes_own_topics_and_services(self):
        node, text = self.client.node, (ROOT / "docs" / "interface.md").read_text()
        # Discovery names a node later than its services, and each of its endpoints in turn.
        self.client.until(lambda: "capruner" in node.get_node_names())
        self.client.spin_until(time.monotonic() + 3)
        offered = [
            *node.get_publisher_names_and_types_by_node("capruner", "/"),
            *node.get_service_names_and_types_by_node("capruner", "/"),
        ]
        real = {
            (name, re.sub("/(msg|srv)/", "/", kind))
            for name, (kind,) in offered
            if not kind.startswith(("rcl_interfaces", "type_description"))
        }
        assert set(re.findall(r"^\| `(/[\w/]+)` \| `([\w/]+)`", text, re.MULTILINE)) == real

    def test_every_parameter_has_a_description_and_numbers_a_range(self):
        defaults = NodeSettings().model_dump()
        described = self.client.call(
            DescribeParameters, "capruner/describe_parameters", names=list(defaults)
        )
        for descriptor, default in zip(described.descriptors, defaults.values(), strict=True):
            assert descriptor.description
            assert (
                isinstance(default, str | bool)
                or descriptor.integer_range
                or descriptor.floating_point_range
            )
