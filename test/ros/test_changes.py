"""Things move and go; detectors and localisers fail for a while."""

import math
import time
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from capruner_core.mapping import tracks
from capruner_core.mapping.map_file import load_map, save_map
from capruner_core.scene.poses import make_pose
from capruner_ros.replay.recording import camera_info, make, transforms
from helpers.messages import CAMERA, Rig, detection, detections, scene_graph
from helpers.scenes import box, scene_of

CHAIR, MUG = ("chair", (3, 0, 0.5)), ("mug", (3, 0.9, 0.8))


@pytest.mark.parametrize("ids", ["index", "class"])
def test_ten_chairs_along_a_corridor_are_ten_whatever_their_ids(ids):
    rig = Rig()
    for y in np.arange(-1, 15, 0.1):
        rig.move(y=y)
        in_view = [(2, place, 0.5) for place in 1.5 * np.arange(10) if abs(place - y) < 0.9]
        names = map(str, range(9)) if ids == "index" else ["56"] * 9
        rig.see(*(("chair", *each) for each in zip(in_view, names, strict=False)), frames=1)
    assert rig.places == [("chair", 2, 1.5 * number, 0.5) for number in range(10)]


def test_a_tracker_that_restarts_moves_nothing():
    rig = Rig()
    rig.see((*CHAIR, "1"), frames=50)
    rig.move(x=11)
    rig.see(("chair", (14, 0, 0.5), "1"), frames=10)
    assert rig.places == [("chair", 3, 0, 0.5), ("chair", 14, 0, 0.5)]


@pytest.mark.parametrize("step", [0.03, 0.1, 0.2])
def test_a_cup_that_is_carried_leaves_no_trail(step):
    rig, noise = Rig(), np.random.default_rng(0)
    for x in [0] * 10 + [*np.arange(0, 20, step), *[20] * 5]:
        rig.move(x=x)
        rig.see_boxes(("cup", noise.normal((x + 1.5, 0, 1), 0.01), (0.1, 0.1, 0.1)))
    (cup,) = rig.objects
    assert (*cup.center, *cup.size) == pytest.approx((21.5, 0, 1, 0.1, 0.1, 0.1), abs=0.1)


@pytest.mark.parametrize(("label", "size"), [("person", (0.4, 0.5, 1.7)), ("dog", (0.7, 0.3, 0.5))])
def test_what_wanders_in_and_out_of_view_is_one_and_where_last_seen(label, size):
    rig, last, ids = Rig(), None, set()
    for moment in np.arange(0, 60, 0.1):
        x, y = 3.5 + math.sin(0.23 * moment), 4 * math.sin(0.3 * moment)
        if is_in_view := abs(y) < 0.55 * x:
            last = (x, y, size[2] / 2)
        rig.see_boxes(*[(label, last, size)] * is_in_view)
        ids |= {item.id for item in rig.objects}
    (wanderer,) = rig.objects
    assert (len(ids), wanderer.center) == (1, pytest.approx(last, abs=0.15))


def test_people_who_sit_in_two_rooms_are_two():
    rig = Rig()
    rig.see(("person", (3, 0, 0.6)), frames=20)
    rig.tick(30)
    rig.move(y=6)
    rig.see(("person", (3, 6, 0.6)), frames=20)
    assert rig.labels == ["person", "person"]


@pytest.mark.parametrize(("things", "seconds"), [([CHAIR], 15), ([CHAIR, MUG], 100)])
def test_empty_messages_erase_nothing(things, seconds):
    rig = Rig()
    rig.see(*things, frames=20)
    rig.see(frames=10 * seconds)
    assert len(rig.objects) == len(things)


@pytest.mark.parametrize("has_roi", [False, True])
def test_what_lies_outside_the_detectors_part_of_the_image_is_kept(has_roi):
    rig, info = Rig(), camera_info("camera_optical", 0)
    if has_roi:
        info.roi = make("sensor_msgs/RegionOfInterest", 240, 160, 160, 160, do_rectify=False)
    rig.send("/camera_info", info)
    rig.see(CHAIR, frames=10)
    rig.move(yaw=math.radians(20 if has_roi else 38))
    rig.show(detection("lamp", (0, 0, 4)), frames=50)
    assert rig.labels == ["chair", "lamp"]


def test_frames_of_only_low_scores_still_show_what_has_gone():
    rig = Rig(min_score=0.5)
    rig.see(MUG, frames=10)
    rig.show(detection("book", (1, 0, 3), score=0.2), frames=20)
    assert rig.labels == []


@pytest.mark.parametrize(
    ("now", "expected"),
    [([CHAIR], [CHAIR]), ([CHAIR, ("mug", (3, -0.9, 0.8))],) * 2],
    ids=["gone", "moved"],
)
@pytest.mark.parametrize("keeps_sight_lines", [True, False], ids=["saved", "version 1"])
def test_a_loaded_map_forgets_as_a_live_one_does(tmp_path, now, expected, keeps_sight_lines):
    rig, later = Rig(), Rig()
    rig.see(CHAIR, MUG, frames=10)
    saved = rig.pipeline.scene()
    if not keeps_sight_lines:
        saved = replace(saved, sight_lines=None, detectors=None, votes=None)
    save_map(saved, "map", tmp_path / "map.json")
    later.pipeline.map.reset(load_map(tmp_path / "map.json", "map"))
    later.see(*now, frames=600)
    assert later.places == [(label, *place) for label, place in expected]


def test_the_only_thing_in_view_goes_if_it_stays_unseen_for_a_minute():
    rig, later = Rig(), Rig()
    rig.see(MUG, frames=10)
    later.pipeline.map.reset(rig.pipeline.scene())
    later.see(frames=600)
    assert later.labels == []


@pytest.mark.parametrize("pause", [1, 0], ids=["1 Hz", "one stamp"])
def test_a_false_positive_in_the_map_frame_needs_confirming(pause):
    rig = Rig()
    for things in ([CHAIR], [CHAIR], [CHAIR], [CHAIR, MUG]):
        rig.tick(pause)
        rig.send("/detections", detections([detection(*each) for each in things], "map", rig.time))
    assert rig.labels == ["chair"]


def test_a_message_that_is_repeated_confirms_nothing():
    rig = Rig()
    rig.tick()
    for _ in range(5):
        rig.send(
            "/detections", detections([detection("mug", (0, 0, 2))], "camera_optical", rig.time)
        )
    assert rig.labels == []


def test_a_localiser_that_jumps_and_returns_leaves_all_where_it_was():
    rig, old = Rig(), [("bed", (3, 0, 0.5)), ("lamp", (3, 1, 1))]
    rig.see(*old, frames=10)
    rig.move(yaw=math.pi)
    rig.tick(60)
    near = ("mug", (-3, 0, 0.8))
    rig.see(near, frames=10)
    before = rig.places
    for jump in (4, 0):
        rig.correction = make_pose((jump, 0, 0))
        rig.see(near, ("vase", (-3, 1, 1)), frames=10)
    assert rig.places == [*before, ("vase", -3, 1, 1)]


def test_a_late_frame_from_before_a_loop_closure_is_moved_with_the_map():
    rig = Rig()
    rig.send("/tf_static", transforms(0, ("base_link", "slow_optical", CAMERA)))
    for frame in range(30):
        rig.correction = make_pose((0, frame >= 10, 0))
        rig.see(CHAIR, frames=1)
        late = [detection("chair", (0, 0.5, 3)), detection("mug", (-0.9, 0.2, 3))]
        if frame > 5:
            rig.send("/slow", detections(late, "slow_optical", rig.time - 0.4))
    assert rig.places == [("chair", 3, 1, 0.5), ("mug", 3, 1.9, 0.8)]


def test_frames_that_are_sent_again_seconds_late_take_nothing_back():
    rig = Rig()
    rig.see(CHAIR, frames=20)
    lost_at = rig.time
    rig.see(CHAIR, MUG, frames=30)
    before = rig.objects
    for stamp in lost_at + np.arange(0.05, 1, 0.1):
        late = detections([detection("chair", (0, 0.5, 3))], "camera_optical", stamp)
        rig.send("/detections", late)
    assert rig.labels == ["chair", "mug"]
    assert [item.last_seen for item in rig.objects] == [item.last_seen for item in before]


def test_a_live_graphs_colours_outrank_a_saved_maps():
    rig = Rig()
    rig.pipeline.map.reset(scene_of(box("a", "mug", (1, 0, 0), color=(255, 0, 0))))
    rig.send("/graph", scene_graph(scene_of(box("a", "mug", (1, 0, 0), color=(0, 0, 255)))))
    assert [item.color for item in rig.objects] == [(0, 0, 255)]


def test_a_huge_message_costs_time_and_memory_in_proportion():
    def cost(count):
        rig, random = Rig(confirmations=1), np.random.default_rng(0)
        places = random.uniform((-1, -1, 2), (1, 1, 4.5), (count, 3))
        items = [detection(f"part {n % 500}", place, (0.05,) * 3) for n, place in enumerate(places)]
        rig.show(*items, frames=1)
        tracemalloc.start()
        started = time.process_time()
        rig.show(*items[::2], frames=1)
        spent = time.process_time() - started, tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert rig.problems == ""
        return np.array(spent)

    assert (cost(8000) < 20 * cost(800)).all()


def test_someone_who_was_taken_for_two_is_one_once_seen_walking_in_both_places():
    rig = Rig()
    for side, step in ((1, 0), (-1, 0.12), (1, 0.12)):
        rig.move(yaw=math.acos(side))
        rig.tick(5)
        for frame in range(10):
            rig.see_boxes(("person", (3 * side, step * frame, 0.9), (0.4, 0.4, 1.8)))
    assert rig.places == [("person", 3, 1.08, 0.9)]


def test_a_loop_closure_is_not_judged_by_the_middle_of_a_partial_view():
    rig = Rig()
    rig.see_boxes(("sofa", (4, 0, 0.4), (0.9, 2.2, 0.8)), frames=20)
    rig.correction = make_pose((0, 0.5, 0))
    rig.see_boxes(("sofa", (4, -0.7, 0.4), (0.9, 0.8, 0.8)))
    (sofa,) = rig.objects
    assert (*sofa.center, *sofa.size) == pytest.approx((4, 0.5, 0.4, 0.9, 2.2, 0.8), abs=0.1)


def test_a_map_that_false_positives_have_filled_makes_room(monkeypatch):
    monkeypatch.setattr(tracks, "MAX_TRACKS", 3)
    rig = Rig()
    rig.see(*((f"ghost {y}", (3, y, 1)) for y in (-1, 0, 1)), frames=1)
    rig.move(yaw=math.pi)
    rig.see(("lamp", (-3, 0, 1)), frames=200)
    assert (rig.labels, "at its limit" in rig.problems) == (["lamp"], True)
