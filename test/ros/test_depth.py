"""2D detections with a depth camera."""

import struct
from dataclasses import replace

import numpy as np
import pytest

from capruner_core import Scene
from capruner_core.scene.geometry import corners_of
from capruner_core.scene.poses import make_pose
from capruner_ros import images
from capruner_ros.replay.recording import camera_info, image, recorded, transforms, write_bag
from capruner_ros.replay.simulator import FIELD_OF_VIEW
from helpers.cli import run_json
from helpers.messages import CAMERA, Rig
from helpers.scenes import box, scene_of
from helpers.shots import Shot, compressed, encoded, run_length_coded, yolo_array, yolo_detection

OPTICAL = "camera_optical"
WALL = box("wall", "wall", (3.4, 0, 1.25), (0.1, 9, 2.5), color=(250, 250, 250))
CASE = box("case", "suitcase", (2.5, 0.8, 0.3), (0.4, 0.5, 0.6), color=(200, 30, 10))
SHOT = Shot(scene_of(WALL, CASE))


def holds_the_case(rig):
    (case,) = rig.objects
    assert rig.problems == ""
    assert case.center == pytest.approx(CASE["center"], abs=0.06)
    assert sorted(case.size) == pytest.approx(sorted(CASE["size"]), abs=0.1)
    return True


def inverse(metres):
    """As compressed_depth_image_transport quantises 32FC1, at its default settings."""
    scale = 100 * 101
    offset = 1 - scale / 10
    values = np.nan_to_num(scale / metres + offset).astype("u2")
    return struct.pack("<iff", 0, scale, offset), values


def padded(frame, time):
    message = image(np.pad(SHOT.millimetres, ((0, 0), (0, 3))), "16UC1", frame, time)
    return replace(message, width=message.width - 3)


HEADER, INVERSE = inverse(SHOT.metres)
FORMS = {
    "16UC1": SHOT.depth,
    "big-endian": lambda *at: image(SHOT.millimetres.astype(">u2"), "16UC1", *at),
    "padded rows": padded,
    "32FC1": lambda *at: image(SHOT.metres, "32FC1", *at),
    **{
        kind: lambda *at, kind=kind, data=data: compressed(data, kind, *at)
        for kind, data in {
            "16UC1; compressedDepth": bytes(12) + encoded(SHOT.millimetres, "PNG"),
            "16UC1; compressedDepth rvl": bytes(12) + run_length_coded(SHOT.millimetres),
            "32FC1; compressedDepth png": HEADER + encoded(INVERSE, "PNG"),
            "32FC1; compressedDepth rvl": HEADER + run_length_coded(INVERSE),
            "16UC1; png compressed ": encoded(SHOT.millimetres, "PNG"),
        }.items()
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_of_depth_gives_the_object_without_its_background(form):
    rig = Rig()
    SHOT.send(rig, depth=FORMS[form])
    assert holds_the_case(rig)


@pytest.mark.parametrize(
    ("depth", "cause"),
    [
        (lambda *at: image(1000 * SHOT.metres, "32FC1", *at), "is it in millimetres?"),
        (lambda *at: image(SHOT.metres / 1000, "32FC1", *at), "divided by 1,000"),
        (lambda *at: image(SHOT.millimetres // 1000, "16UC1", *at), "must be in millimetres"),
        (lambda *at: replace(SHOT.depth(*at), height=999), "does not fit"),
        (lambda *at: replace(SHOT.depth(*at), encoding="8UC2"), "'8UC2' cannot be used"),
        (lambda *at: compressed(bytes(99), "16UC1; compressedDepth", *at), "damaged"),
        (
            lambda *at: compressed(bytes(12) + b"\1\0\0\0" * 2, "16UC1; compressedDepth rvl", *at),
            "damaged",
        ),
        (lambda *at: compressed(b"\xff" * 99, "16UC1; compressedDepth rvl", *at), "limit"),
        (lambda *at: compressed(encoded(SHOT.colors, "JPEG"), "16UC1; jpeg", *at), "not survive"),
        (lambda frame, time: SHOT.depth(frame, time - 9.05), "no image at the detections' stamp"),
        (lambda _, time: SHOT.depth("elsewhere", time), "set depth_topic"),
    ],
)
def test_depth_that_cannot_be_used_is_refused_with_its_cause(depth, cause):
    rig = Rig()
    SHOT.send(rig, frames=9, depth=depth)
    assert rig.objects == []
    assert cause in rig.problems


def test_a_detection_takes_the_image_of_its_own_stamp_whichever_comes_first():
    rig, bare = Rig(confirmations=2), Shot(scene_of(WALL))
    rig.send("/camera/camera_info", camera_info(OPTICAL, 0))
    for shot in (SHOT, bare, bare):
        rig.tick()
        rig.send("/camera/depth", shot.depth(OPTICAL, rig.time))
    rig.send("/detections", SHOT.boxes(OPTICAL, rig.time - 0.2))
    rig.tick()
    rig.send("/detections", SHOT.boxes(OPTICAL, rig.time))
    rig.send("/camera/depth", SHOT.depth(OPTICAL, rig.time))
    assert holds_the_case(rig)


def test_a_lost_depth_image_holds_up_no_later_frame():
    rig = Rig()
    SHOT.send(rig, frames=2)
    rig.tick()
    rig.send("/detections", SHOT.boxes(OPTICAL, rig.time))
    SHOT.send(rig, frames=1)
    assert rig.labels == ["suitcase"]
    assert "has no image at the detections' stamp" in rig.problems


def test_depth_from_a_camera_beside_the_detectors_is_registered():
    rig, beside = Rig(), make_pose((0.12, 0, 0))
    other = Shot(scene_of(WALL, CASE), CAMERA @ beside)
    rig.send("/tf_static", transforms(0, (OPTICAL, "depth_optical", beside)))
    rig.send("/depth/camera_info", camera_info("depth_optical", 0))
    SHOT.send(rig, depth=lambda _, time: other.depth("depth_optical", time))
    (case,) = rig.objects
    assert case.center[1:] == pytest.approx(CASE["center"][1:], abs=0.04)
    assert (2.25 < case.center[0] < 2.55, max(case.size[:2])) == (
        True,
        pytest.approx(0.5, abs=0.08),
    )


def test_a_simulators_images_may_name_the_cameras_body():
    rig = Rig()
    rig.send("/tf_static", transforms(0, ("base_link", "camera_link", make_pose((0, 0, 1)))))
    SHOT.send(rig, frame="camera_link")
    assert holds_the_case(rig)


@pytest.mark.parametrize(
    "form",
    [
        lambda *at: image(SHOT.colors[..., ::-1], "bgr8", *at),
        lambda *at: compressed(encoded(SHOT.colors, "JPEG"), "bgr8; jpeg compressed bgr8", *at),
    ],
)
def test_colour_comes_from_the_objects_own_pixels(form):
    rig = Rig()
    rig.send("/camera/color", form(OPTICAL, rig.time + 0.1))
    SHOT.send(rig)
    assert rig.objects[0].color == pytest.approx(CASE["color"], abs=20)


def test_the_colour_image_tells_the_detectors_size_if_the_calibration_is_the_depths():
    rig = Rig()
    rig.send("/camera/color", image(np.zeros((480, 640, 3), "u1"), "rgb8", OPTICAL, 1))
    rig.send("/depth/camera_info", camera_info(OPTICAL, 0, FIELD_OF_VIEW, (200, 150)))
    for _ in range(3):
        rig.tick()
        rig.send("/camera/depth", SHOT.depth(OPTICAL, rig.time))
        rig.send("/detections", SHOT.boxes(OPTICAL, rig.time))
    assert holds_the_case(rig)


@pytest.mark.parametrize("has_mask", [True, False])
def test_a_mask_picks_the_object_from_a_box_that_is_mostly_another(has_mask):
    shot = Shot(scene_of(WALL, CASE, box("x", "crate", (1.8, -0.1, 0.5), (0.3, 0.9, 1))))
    (left, top), (right, bottom) = shot.silhouettes[0].min(axis=0), shot.silhouettes[0].max(axis=0)
    mask = [(left, top), (right, top), (right, bottom), (left, bottom)] * has_mask
    item, rig = yolo_detection("suitcase", (310, 330, 280, 220), mask), Rig()
    shot.send(rig, boxes=lambda *at: yolo_array([item], *at))
    assert (2.25 < rig.objects[0].center[0] < 2.7) == has_mask


def test_a_mug_is_parted_from_the_table_that_it_stands_on():
    table = box("t", "table", (1.5, 0, 0.3), (1, 1.6, 0.6))
    rig = Rig()
    Shot(scene_of(WALL, table, box("m", "mug", (1.4, 0.2, 0.68), (0.14, 0.14, 0.16)))).send(rig)
    found = {item.label: item for item in rig.objects}
    assert sorted(found["table"].size) == pytest.approx([0.6, 1, 1.6], abs=0.15)
    assert found["mug"].center == pytest.approx((1.4, 0.2, 0.68), abs=0.04)
    assert max(found["mug"].size) < 0.22


@pytest.mark.parametrize(
    ("later", "holes", "expected"),
    [
        (scene_of(WALL), False, []),
        (scene_of(WALL), True, ["suitcase"]),
        (scene_of(WALL, CASE), False, ["suitcase"]),
        (scene_of(box("w", "wall", (1.5, 0, 1.25), (0.1, 9, 2.5))), False, ["suitcase"]),
    ],
    ids=["taken away", "holes", "only undetected", "behind a door"],
)
def test_depth_says_whether_a_place_is_empty(later, holes, expected):
    rig, shot = Rig(), Shot(later, missed=("wall", "suitcase"))
    shot.metres[50:, :100] *= np.nan if holes else 1
    SHOT.send(rig, frames=10)
    shot.send(rig, frames=20)
    assert rig.labels == expected


def test_a_box_without_depth_makes_no_object():
    rig, shot = Rig(), Shot(scene_of(WALL, CASE))
    shot.metres[shot.view.owners == 0] = np.nan
    shot.send(rig)
    assert [item for item in rig.objects if item.center[0] < 3] == []


def test_only_so_many_images_are_kept(monkeypatch):
    rig = Rig()
    for limit, kept in ((images.MAX_BYTES, images.MAX_IMAGES), (5 * SHOT.millimetres.nbytes, 5)):
        monkeypatch.setattr(images, "MAX_BYTES", limit)
        for time in range(1, 99):
            rig.send("/depth", SHOT.depth(OPTICAL, time))
        assert len(rig.pipeline.images.streams["/depth"].images) == kept


def test_replay_finds_each_detectors_images_by_type_and_frame(tmp_path):
    mounts = transforms(0, ("map", OPTICAL, CAMERA), ("map", "rear", make_pose((9, 9, 1))))
    contents = [recorded("/tf_static", mounts, 1)]
    for time in (1, 2, 3):
        topics = {
            "/a": image(SHOT.millimetres // 2, "16UC1", "rear", time),
            "/a_info": camera_info("rear", time, FIELD_OF_VIEW / 2),
            "/yolo/detections": SHOT.yolo(OPTICAL, time),
            "/yolo/tracking": SHOT.yolo(OPTICAL, time),
            "/b": SHOT.depth(OPTICAL, time),
            "/b_info": camera_info(OPTICAL, time),
        }
        contents += [recorded(topic, message, time) for topic, message in topics.items()]
    write_bag(tmp_path / "bag", contents)
    report = run_json("replay", tmp_path / "bag", "--save-map", tmp_path / "map.json")
    assert report == {"objects": 1, "problems": {}}
    (case,) = Scene.load(tmp_path / "map.json")
    assert (case.detector, case.center) == (
        "/yolo/tracking",
        pytest.approx(CASE["center"], abs=0.06),
    )


def test_a_box_that_takes_the_depth_of_what_hides_its_object_makes_no_second_one():
    rig, wardrobe = Rig(), box("a", "wardrobe", (3, 0, 0.9), (0.5, 1.2, 1.8))
    whole = Shot(scene_of(WALL, wardrobe))
    whole.send(rig, frames=5)
    screened = Shot(scene_of(WALL, wardrobe, box("b", "screen", (1.5, 0, 0.7), (0.1, 0.5, 1.4))))
    screened.send(rig, frames=30, boxes=whole.boxes)
    assert [round(item.center[0]) for item in rig.objects] == [3]


def test_a_neighbour_in_front_keeps_the_part_of_a_box_that_it_fills():
    rig, cabinet = Rig(), box("a", "cabinet", (3, 0, 0.5), (0.4, 0.9, 1))
    Shot(scene_of(WALL, cabinet, box("b", "crate", (2.65, 0.2, 0.35), (0.3, 0.7, 0.7)))).send(rig)
    mapped = rig.pipeline.scene()
    fronts = corners_of(mapped.centers, mapped.sizes, mapped.yaws)[..., 0].min(axis=1)
    assert sorted(fronts) == pytest.approx([2.5, 2.8], abs=0.05)


def crates_seen_while_driving(drift, push):
    """Return how far each crate moved in the map. The last is out of view all the while."""
    places = np.array([(2.5, y, 0.3) for y in (-1.2, -0.4, 0.4, 1.2)] + [(-2.5, 0, 0.3)])
    rig = Rig()

    def look(pushed=0.0, drifted=0.0):
        centers = places + np.outer(np.arange(5) == 0, (pushed, 0, 0))
        crates = (box(n, f"crate {n}", tuple(at), (0.4, 0.4, 0.6)) for n, at in enumerate(centers))
        shot = Shot(scene_of(*crates), rig.robot @ CAMERA)
        rig.robot = make_pose((drifted, 0, 0)) @ rig.robot
        shot.send(rig, frames=1)

    def drive(yaw, shares):
        for frame, share in enumerate(shares):
            rig.move(y=0.2 * (frame % 2), yaw=yaw)
            look(share * push, share * drift)
        return np.array([x for _, x, _, _ in rig.places])

    drive(np.pi, np.zeros(8))
    before = drive(0, np.zeros(8))
    return drive(0, np.linspace(0, 1, 40)) - before


def test_the_map_around_the_robot_follows_its_drift():
    *seen, unseen = crates_seen_while_driving(drift=0.3, push=0)
    assert seen == pytest.approx([0.3] * 4, abs=0.05)
    assert 0.1 < unseen < 0.35


def test_a_thing_that_is_pushed_takes_nothing_along():
    assert crates_seen_while_driving(drift=0, push=-0.3)[1:] == pytest.approx([0] * 4, abs=0.03)


def test_a_look_down_some_stairs_does_not_lower_the_floor_for_good():
    rig, chair = Rig(), Shot(scene_of(WALL, box("c", "chair", (2.5, 0, 0.4), (0.5, 0.5, 0.8))))
    downstairs = Shot(scene_of(CASE), make_pose((-1, 0, 0.6)) @ CAMERA)
    downstairs.send(rig, frames=1)
    chair.send(rig)
    assert [item.size[2] for item in rig.objects] == pytest.approx([0.8], abs=0.05)


def test_a_long_stare_at_its_front_does_not_flatten_an_object():
    rig, cupboard = Rig(), scene_of(box("c", "cupboard", (2.5, 0, 0.7), (0.8, 0.8, 1.4)))
    for angle in np.linspace(np.pi, 0, 20):
        rig.move(2.5 - 2.5 * np.cos(angle), -2.5 * np.sin(angle), angle)
        Shot(cupboard, rig.robot @ CAMERA).send(rig, frames=1)
    Shot(cupboard).send(rig, frames=400)
    assert rig.objects[0].size[:2] == pytest.approx((0.8, 0.8), abs=0.07)
