"""How the map behaves over time."""

import math

import numpy as np
import pytest

from capruner_core.scene.poses import make_pose
from capruner_ros.replay.recording import camera_info, transforms
from capruner_ros.replies import ask, ask_question
from helpers.hydra import house
from helpers.messages import Rig, detection, detections, hydra_update, label_info, scene_graph
from helpers.scenes import box, scene_of

CHAIR, MUG = ("chair", (3, 0, 0.5)), ("mug", (3, 0.9, 0.8))


def labels(rig):
    return [place[0] for place in rig.places]


def test_an_object_counts_only_once_confirmed():
    rig = Rig()
    rig.see(CHAIR, MUG, frames=2)
    assert rig.places == []
    rig.see(CHAIR, frames=1)
    assert labels(rig) == ["chair"]


def test_noise_is_smoothed_and_labels_are_voted_on():
    rig, noise = Rig(), np.random.default_rng(0)
    for frame in range(40):
        rig.see(("sofa" if frame % 8 == 0 else "chair", noise.normal(CHAIR[1], 0.05)), frames=1)
    (chair,) = rig.objects
    assert (chair.label, chair.center) == ("chair", pytest.approx(CHAIR[1], abs=0.03))


def test_close_neighbours_stay_apart():
    rig = Rig()
    for frame in range(60):
        rig.see(*[("mug", (2, y, 1)) for y in (0, 0.12)][: 1 + (frame % 5 > 0)], frames=1)
    assert rig.places == [("mug", 2, 0, 1), ("mug", 2, 0.12, 1)]


def test_what_is_behind_the_robot_is_remembered_with_its_time():
    rig = Rig()
    rig.see(CHAIR)
    seen_at = rig.time
    rig.move(yaw=math.pi)
    rig.see(frames=300)
    assert labels(rig) == ["chair"]
    assert rig.pipeline.map.snapshot().last_seen == pytest.approx([seen_at])


def test_a_moved_object_leaves_no_ghost():
    rig = Rig()
    rig.see(CHAIR, MUG, frames=10)
    rig.see(CHAIR, ("mug", (3, -0.9, 0.8)), frames=10)
    assert rig.places == [("chair", 3, 0, 0.5), ("mug", 3, -0.9, 0.8)]


def test_an_object_that_is_hidden_or_beyond_an_unseen_wall_stays():
    rig = Rig()
    rig.see(CHAIR, frames=10)
    rig.see(("person", (1.5, 0, 0.75)), frames=30)
    rig.move(x=6, yaw=math.pi)  # in the next room, facing the chair
    rig.see(frames=30)
    assert "chair" in labels(rig)


def test_a_detector_does_not_erase_what_it_cannot_detect():
    rig = Rig()
    rig.see(CHAIR, frames=10)
    rig.see(("person", (3, 1, 1)), frames=30, topic="/people")
    assert labels(rig) == ["chair", "person"]


@pytest.mark.parametrize(("has_info", "expected"), [(True, []), (False, ["mug"])])
def test_camera_info_sets_the_field_of_view(has_info, expected):
    rig = Rig()
    if has_info:
        rig.send("/camera_info", camera_info("camera_optical", 0))
    rig.see(("mug", (3, 2.1, 1)), frames=10)  # 35 degrees off the axis
    rig.see(("wall clock", (3, 0, 2)), frames=10)
    assert labels(rig) == [*expected, "wall clock"]


def test_a_track_id_names_its_object():
    rig = Rig()
    rig.see((*MUG, "17"))
    assert [item.id for item in rig.objects] == ["17"]


def test_ids_that_only_count_the_list_move_nothing():
    rig, other = Rig(), ("chair", (3, 1, 0.5))
    rig.see((*CHAIR, "0"), (*other, "1"))
    rig.see((*other, "0"), (*CHAIR, "1"))
    rig.move(yaw=math.pi)
    rig.see(("chair", (-3, 0, 0.5), "0"))
    assert len({item.id for item in rig.objects}) == 3


def test_one_list_in_the_map_frame_counts_at_once_and_the_next_replaces_it():
    rig = Rig()
    for label, place in (CHAIR, MUG):
        rig.time += 5
        rig.send("/detections", detections([detection(label, place)]))
        assert labels(rig) == [label]


def test_a_stream_in_the_map_frame_is_still_confirmed():
    rig = Rig()
    rig.show(detection(*CHAIR), frame="map")
    rig.show(detection(*CHAIR), detection(*MUG), frames=1, frame="map")
    assert labels(rig) == ["chair"]


def test_a_relocalisation_moves_the_whole_map():
    rig = Rig()
    rig.see(MUG)
    rig.move(yaw=math.pi)
    rig.see(("cup", (-3, 0, 0.8)))
    rig.correction = make_pose((0, 0.5, 0))
    rig.see(("cup", (-3, 0, 0.8)))
    assert rig.places == [("cup", -3, 0.5, 0.8), ("mug", 3, 1.4, 0.8)]


def test_a_loop_closure_moves_only_what_had_drifted():
    rig, old = (
        Rig(),
        [(label, (3, y, 1)) for y, label in enumerate(["a", "b", "c", "d", "unseen"], -2)],
    )
    rig.see(*old)
    rig.move(yaw=math.pi)
    rig.tick(60)
    rig.see(("new", (-3, -0.5, 1)))  # mapped 0.5 m off
    rig.correction = make_pose((0, 0.5, 0))
    rig.move(y=-0.5)
    rig.see(*((label, (x, y - 0.5, z)) for label, (x, y, z) in old[:4]))
    assert rig.places == sorted([("new", -3, 0, 1), *((label, *place) for label, place in old)])


def test_a_looping_bag_neither_loses_nor_doubles_the_map():
    rig = Rig()
    rig.see(CHAIR, MUG, frames=50)
    rig.time = 100.0
    rig.move(yaw=math.pi)
    rig.see(("lamp", (-3, 0, 1)))
    assert (labels(rig), rig.problems) == (["chair", "lamp", "mug"], "")
    assert rig.pipeline.map.snapshot().last_seen.max() <= rig.time + 1e-6


def test_a_robot_pose_that_is_long_out_of_date_is_unknown():
    rig = Rig()
    rig.tick()
    assert rig.pipeline.robot_pose() is not None
    rig.pipeline.advance(rig.time + 60)
    assert rig.pipeline.robot_pose() is None


def test_a_graph_waits_for_its_frame_and_replaces_the_last(flat):
    rig = Rig()
    rig.send("/graph", scene_graph(flat))
    assert [item.color for item in rig.objects] == [
        i.color and pytest.approx(i.color) for i in flat
    ]
    rig.send("/graph", scene_graph(scene_of(box("a", "mug", (1, 0, 0))), "site"))
    rig.tick(30)
    rig.send("/tf_static", transforms(0, ("map", "site", make_pose((0, 2, 0)))))
    assert rig.places == [("mug", 1, 2, 0)]


def test_a_bad_graph_leaves_the_last(flat):
    rig, broken = Rig(), scene_graph(flat)
    broken.objects[0].pose.position.x = math.nan
    rig.send("/graph", scene_graph(flat))
    rig.send("/graph", broken)
    assert len(rig.objects) == len(flat)
    assert "object 'backpack': 'center' must be a finite number" in rig.problems


def test_an_object_in_both_hydra_and_a_detector_is_one():
    rig = Rig()
    rig.send("/dsg", hydra_update(house().to_binary()))
    rig.see(("fridge", (3.1, 3, 0.9)), ("mug", (2, 1, 0.85)))
    assert len(rig.objects) == 9
    assert [(item.label, item.room) for item in rig.objects if item.id[0] != "O"] == [
        ("mug", "kitchen")
    ]


def test_a_corrupt_hydra_payload_leaves_the_map():
    rig, payload = Rig(), house().to_binary()
    rig.send("/dsg", hydra_update(payload))
    for junk in (b"", payload[: len(payload) // 2], b"\xff" * 99):
        rig.send("/dsg", hydra_update(junk))
    rig.send("/dsg", hydra_update(payload, full=False))
    assert len(rig.objects) == 8
    assert "the graph is corrupt" in rig.problems
    assert "full_update is false" in rig.problems


def test_a_live_graph_takes_over_its_objects_from_a_loaded_map():
    rig, saved = Rig(), scene_of(box("a", "mug", (0, 0, 0)), box("b", "bed", (3, 0, 0)))
    rig.pipeline.map.reset(saved)
    rig.send("/graph", scene_graph(scene_of(box("a", "mug", (9, 0, 0)))))
    assert rig.places == [("bed", 3, 0, 0), ("mug", 9, 0, 0)]


@pytest.mark.parametrize(("height", "target"), [(0, "down"), (3, "up")])
def test_the_nearest_is_on_the_robots_storey(grounder, height, target):
    tables = [box(f"table {z}", "table", (5, 5, z + 0.25)) for z in (0, 3)]
    rig, places = Rig(), {"down": (1, 0, 0.25), "up": (4, 0, 3.25)}
    chairs = [box(name, "chair", place) for name, place in places.items()]
    rig.send("/graph", scene_graph(scene_of(*tables, *chairs)))
    rig.robot = make_pose((0, 0, height))
    rig.tick()
    assert ask(rig.pipeline, grounder, "the nearest chair").grounding.targets == (target,)


def test_false_positives_that_are_far_apart_in_time_do_not_confirm_each_other():
    rig = Rig()
    for _ in range(4):
        rig.see(frames=30)
        rig.see(("mug", (9, 0, 1)), frames=1)  # too far away for misses to count
    assert rig.places == []


def test_a_false_positive_in_every_frame_seldom_makes_an_object():
    rig, random = Rig(), np.random.default_rng(0)
    for _ in range(300):  # too far away for misses to count
        rig.see(("mug", random.uniform((8, -1, 0), (11, 1, 1))), frames=1)
    assert len(rig.places) <= 2


def test_a_class_is_named_once():
    rig = Rig()
    rig.send("/labels", label_info({1: "2", 2: "chair"}))
    rig.see(("1", (3, 0, 0.5)))
    assert labels(rig) == ["2"]


def test_two_classes_that_get_one_name_pool_their_votes():
    rig = Rig()
    for label, frames in (("1", 30), ("2", 25), ("3", 25)):
        rig.see((label, (3, 0, 0.5)), frames=frames)
    rig.send("/labels", label_info({1: "sofa", 2: "chair", 3: "chair"}))
    assert labels(rig) == ["chair"]


def test_a_question_about_me_takes_the_robots_pose(grounder, flat):
    rig = Rig()
    rig.send("/scene_graph", scene_graph(flat))
    for yaw, way in ((0, "left"), (math.pi, "right")):
        rig.move(3.8, 2.5, yaw)
        rig.tick()
        assert ask_question(rig.pipeline, grounder, "which way is the fridge?").answer.text == way
