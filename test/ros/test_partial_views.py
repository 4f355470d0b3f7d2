"""A detection shows part of an object, and a detector repeats its mistakes."""

import math

import numpy as np
import pytest

from capruner_core.mapping.map_file import load_map, save_map
from capruner_core.mapping.visibility import field_of_view
from capruner_ros.replay.recording import SIZE
from helpers.messages import CAMERA, Rig, detection
from helpers.scenes import box, scene_of
from helpers.shots import SCALE, Shot

SOFA = ("sofa", (4, 0, 0.4), (0.9, 2.2, 0.8))
HALF_VIEW = field_of_view(60, 45)[2]


def pan(rig, label, x, ends, size, ys):
    """Drive sideways past a long thing, whose box the image crops."""
    for y in ys:
        rig.move(x=x - size[0] / 2 - 0.5, y=y)
        low, high = max(ends[0], y - 0.5 * HALF_VIEW), min(ends[1], y + 0.5 * HALF_VIEW)
        rig.see_boxes((label, (x, (low + high) / 2, size[1] / 2), (size[0], high - low, size[1])))


def test_a_sofa_that_is_passed_closely_keeps_its_size():
    rig = Rig()
    rig.see_boxes(SOFA, frames=10)
    for _ in range(3):
        pan(rig, "sofa", 4, (-1.1, 1.1), (0.9, 0.8), np.linspace(-1, 1, 40))
    (sofa,) = rig.objects
    assert (*sofa.center, max(sofa.size)) == pytest.approx((4, 0, 0.4, 2.2), abs=0.1)


def test_a_pan_along_a_counter_gives_its_whole_length():
    rig = Rig()
    pan(rig, "counter", 3, (-2, 2), (0.6, 0.9), np.linspace(-2, 2, 60))
    (counter,) = rig.objects
    assert (*counter.center, max(counter.size)) == pytest.approx((3, 0, 0.45, 4), abs=0.2)


@pytest.mark.parametrize("faces_the_camera", [False, True])
def test_an_orbit_of_a_bed_that_shows_one_face_at_a_time_gives_all_of_it(faces_the_camera):
    rig, half = Rig(), np.array([1, 0.75])
    for angle in np.linspace(0, math.tau, 72):
        toward = np.array([math.cos(angle), math.sin(angle)])
        rig.move(*3.5 * toward, angle + math.pi)
        if faces_the_camera:
            center = toward * (np.abs(toward) @ half - 0.15)
            size, yaw = (0.3, 2 * np.abs(toward[::-1]) @ half), angle
        else:
            is_face = np.arange(2) == np.abs(toward).argmax()
            center, size, yaw = (
                np.sign(toward) * is_face * (half - 0.05),
                np.where(is_face, 0.1, 2 * half),
                0,
            )
        rig.see_boxes(("bed", (*center, 0.3), (*size, 0.6), yaw))
    (bed,) = rig.objects
    assert bed.center == pytest.approx((0, 0, 0.3), abs=0.2)
    assert sorted(bed.size) == pytest.approx([0.6, 1.5, 2], abs=0.4)


@pytest.mark.parametrize("by_median_depth", [False, True])
def test_a_table_with_five_chairs_is_one_table_and_five_chairs(by_median_depth):
    places = [(0, 1.4), (0, -1.4), (0.8, 0.5), (0.8, -0.5), (-0.8, 0.3)]
    chairs = [box(n, "chair", (*place, 0.42), (0.45, 0.45, 0.84)) for n, place in enumerate(places)]
    scene, rig = scene_of(box("t", "table", (0, 0, 0.35), (0.9, 2.1, 0.7)), *chairs), Rig()
    for angle in np.linspace(2, 4.3, 50):
        rig.move(
            2.7 * math.cos(angle),
            2.7 * math.sin(angle),
            angle + math.pi + 0.4 * math.sin(9 * angle),
        )
        shot = Shot(scene, rig.robot @ CAMERA)
        if by_median_depth:
            rig.show(*lifted_by_median(shot), frames=1)
        else:
            shot.send(rig, frames=1)
    assert rig.labels == ["chair"] * 5 + ["table"]


def lifted_by_median(shot):
    field = shot.view.camera.field
    scale = (field[2:] - field[:2]) / SIZE
    for label, pixels, own in zip(shot.objects.labels, shot.pixels, shot.silhouettes, strict=True):
        depth = np.median(shot.metres[tuple((own / SCALE).round().astype(int).T[::-1])])
        center, size = (field[:2] + scale * pixels[:2]) * depth, scale * pixels[2:] * depth
        yield detection(label, (*center, depth), (*size, min(size) / 2))


@pytest.mark.parametrize(
    "second", [SOFA[1:], ((4, 0.7, 0.4), (0.9, 0.8, 0.8))], ids=["all", "part"]
)
def test_a_second_box_in_a_tenth_of_the_frames_is_no_object(second):
    rig = Rig()
    for frame in range(200):
        rig.see_boxes(SOFA, *[("chair", *second)] * (frame % 10 == 0))
        assert frame < 3 or rig.labels == ["sofa"]


def test_a_cushion_that_is_always_on_the_sofa_is_one():
    rig = Rig()
    rig.see_boxes(SOFA, ("cushion", (3.9, 0.5, 0.6), (0.2, 0.45, 0.4)), frames=50)
    assert rig.labels == ["cushion", "sofa"]


def test_a_spell_of_another_label_from_one_viewpoint_changes_nothing():
    rig, place = Rig(), ((3, 0, 0.4), (0.6, 0.6, 0.8))
    rig.see_boxes(("chair", *place), frames=250)
    rig.move(3, -3, math.pi / 2)
    rig.see_boxes(("couch", *place), frames=65)
    (chair,) = rig.objects
    assert (chair.label, [label for label, _ in chair.votes]) == ("chair", ["chair", "couch"])


def test_a_saved_map_keeps_the_votes_and_goes_on_counting(tmp_path):
    rig, later = Rig(), Rig()
    for label, frames in (("sofa", 30), ("bench", 10)):
        rig.see_boxes((label, *SOFA[1:]), frames=frames)
    save_map(rig.pipeline.scene(), "map", tmp_path / "map.json")
    later.pipeline.map.reset(load_map(tmp_path / "map.json", "map"))
    before = dict(later.objects[0].votes)
    assert before == dict(rig.objects[0].votes)
    assert list(before) == ["sofa", "bench"]
    later.see_boxes(("bench", *SOFA[1:]))
    assert dict(later.objects[0].votes)["bench"] > before["bench"]


def test_a_label_from_many_viewpoints_outweighs_a_long_stare():
    rig, place = Rig(), ((0, 0, 0.4), (0.6, 0.6, 0.8))
    for label, angles in (("couch", [0] * 100), ("chair", np.linspace(0, 3, 40))):
        for angle in angles:
            rig.move(3 * math.cos(angle), 3 * math.sin(angle), angle + math.pi)
            rig.see_boxes((label, *place))
    assert rig.labels == ["chair"]
