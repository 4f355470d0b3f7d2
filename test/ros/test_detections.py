"""What real detectors send, and what broken ones do."""

import math

import numpy as np
import pytest

from capruner_core.scene.poses import make_pose
from capruner_ros import definitions
from capruner_ros.replay.recording import transforms
from helpers.messages import Rig, colored_cloud, detection, detections, label_info

AHEAD = (0, 0.5, 2)  # in the optical frame
IN_MAP = (2, 0, 0.5)


def test_a_box_in_an_optical_frame_stands_upright():
    rig = Rig()
    rig.show(detection("bench", AHEAD, size=(1.5, 0.4, 0.6)))  # wide, low, deep
    (bench,) = rig.objects
    assert (*bench.center, *bench.size, abs(bench.yaw)) == pytest.approx(
        (*IN_MAP, 1.5, 0.6, 0.4, math.pi / 2)
    )


@pytest.mark.parametrize(
    ("item", "size"),
    [
        (detection("mug", (320, 240, 0), (80, 60, 0.01), hypothesis=(0, -0.5, 2)), 0),
        (detection("mug", (3, 2, 0), (4, 4, 0.01), hypothesis=(0, -0.5, 2)), 0),
        (detection("mug", (0, 0, 0), hypothesis=AHEAD), 0.4),
        (detection("mug", AHEAD, hypothesis=(0.1, 0.6, 2.1)), 0.4),
        (detection("mug", AHEAD, score=0), 0.4),
        (detection("mug", AHEAD, (0, 0, 0)), 0),
        (detection("mug", AHEAD, turn=(0, 0, 0, 0)), 0.4),
    ],
    ids=[
        "pixels",
        "few pixels",
        "pose in hypothesis",
        "mesh origin",
        "no score",
        "no size",
        "zero quaternion",
    ],
)
def test_producers_habits_give_the_same_object(item, size):
    rig = Rig()
    rig.show(item)
    assert rig.places == [("mug", *IN_MAP)]
    assert rig.objects[0].size == pytest.approx([size] * 3)
    assert ("zero quaternion" in rig.problems) == (item.bbox.center.orientation.w == 0)


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        (detection("mug", (math.nan, 0, 1)), "NaN"),
        (detection("mug", (1, 0, 1), (math.inf, 1, 1)), "infinite"),
        (detection("mug", (1, 0, 1), turn=(math.nan, 0, 0, 1)), "NaN"),
        (detection("mug", (1, 0, 1), (-1, 1, 1)), "negative size"),
        (detection("mug", (12, 9, 0), (8, 6, 0.01)), "in pixels"),
        (detection("mug", (320, 240, 2), (180, 160, 1)), "too large or too far"),
        (detection("mug", (0, 0, 0)), "no position"),
        (detection(None, (1, 0, 1)), "no class"),
        (detection("m" * 999, (1, 0, 1)), "too long"),
    ],
)
def test_a_bad_detection_is_refused_and_its_neighbours_are_kept(item, cause):
    rig = Rig()
    rig.show(item, detection("chair", AHEAD))
    assert rig.places == [("chair", *IN_MAP)]
    assert cause in rig.problems


def test_a_rug_in_the_map_frame_is_not_pixels():
    rig = Rig()
    rig.send("/detections", detections([detection("rug", (3, 2, 0), (2, 3, 0.01))]))
    assert rig.objects[0].size == (2, 3, 0.01)


def test_a_default_label_and_a_minimum_score_apply():
    rig = Rig(default_label="part", min_score=0.5)
    rig.show(detection("", AHEAD), detection("mug", (1, 0, 3), score=0.2))
    assert rig.places == [("part", *IN_MAP)]


def test_numeric_classes_are_named_even_by_a_late_label_info():
    rig = Rig()
    rig.show(detection("56", AHEAD))
    assert "set label_file" in rig.problems
    rig.send("/labels", label_info({56: "chair"}))
    assert rig.places == [("chair", *IN_MAP)]


def test_each_detector_takes_its_own_label_info():
    rig = Rig()
    for name, label, x in (("front", "chair", 0), ("rear", "pallet", 2)):
        rig.send(f"/{name}/labels", label_info({1: label}))
        rig.show(detection("1", (x, 0, 3)), topic=f"/{name}/detections")
    assert rig.places == [("chair", 3, 0, 1), ("pallet", 3, -2, 1)]


def test_numeric_classes_are_named_by_a_file(tmp_path):
    (tmp_path / "names.txt").write_text("person\nchair\n")
    rig = Rig(label_file=str(tmp_path / "names.txt"))
    rig.show(detection("1", AHEAD))
    assert (rig.places, rig.problems) == ([("chair", *IN_MAP)], "")


def test_a_detection_waits_for_its_transform_and_is_placed_at_its_stamp():
    rig = Rig(confirmations=1)
    rig.tick()
    rig.send("/detections", detections([detection("mug", AHEAD)], "camera_optical", rig.time + 0.1))
    assert rig.places == []
    rig.move(x=1)
    rig.tick(0.2)
    assert rig.places == [("mug", 2.5, 0, 0.5)]


@pytest.mark.parametrize(
    ("frame", "cause"), [("lidar", "no transform connects 'lidar'"), ("", "frame_id is empty")]
)
def test_an_unknown_frame_is_named_and_holds_nothing_up(frame, cause):
    rig = Rig()
    rig.show(detection("mug", AHEAD), frame=frame)
    rig.show(detection("chair", AHEAD), frames=9)
    assert rig.places == [("chair", *IN_MAP)]
    assert cause in rig.problems


def test_two_cameras_see_one_object():
    rig = Rig()
    rig.send("/tf_static", transforms(0, ("base_link", "side_link", make_pose((0, 1, 1)))))
    rig.show(detection("chair", AHEAD), frames=2)
    rig.show(detection("chair", (2, -1, -0.5)), frames=2, topic="/side", frame="side_link")
    assert rig.places == [("chair", *IN_MAP)]


def test_bytes_that_are_no_message_are_refused():
    rig = Rig()
    for type_name in definitions.INPUTS:
        for junk in (b"", b"\0\1\0\0" + b"\xff" * 40):
            rig.pipeline.receive("/junk", type_name, junk, 0)
        assert f"not a valid {type_name}" in rig.problems


def test_a_cloud_colours_the_boxes_it_touches():
    rig = Rig()
    rig.see(("mug", IN_MAP), ("box", (2, 1, 0.5)))
    points = np.r_[np.random.default_rng(0).normal(IN_MAP, 0.05, (50, 3)), [[math.nan] * 3]]
    rig.send("/cloud", colored_cloud(points, (200, 30, 10)))
    assert {item.label: item.color for item in rig.objects} == {"mug": (200, 30, 10), "box": None}


def test_a_cloud_that_is_shorter_than_it_says_is_refused():
    rig, cloud = Rig(), colored_cloud(np.ones((9, 3)), (1, 1, 1))
    cloud.width = 99
    rig.send("/cloud", cloud)
    assert "does not fit its layout" in rig.problems
