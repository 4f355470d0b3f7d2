"""Each producer's own type, units and axes."""

import math

import numpy as np
import pytest

from capruner_core.mapping.visibility import OPTICAL_IN_BODY
from capruner_core.scene.poses import make_pose
from capruner_ros import definitions
from capruner_ros.replay.recording import header, make, transforms
from helpers.messages import Rig, detection
from helpers.shots import yolo_array, yolo_detection

OPTICAL, BODY = "camera_optical", "camera_link"


@pytest.fixture
def rig():
    rig = Rig()
    rig.send("/tf_static", transforms(0, ("base_link", BODY, make_pose((0, 0, 1)))))
    return rig


def repeat(rig, message_at, frames=3):
    for _ in range(frames):
        rig.tick()
        rig.send("/detections", message_at(rig.time))


@pytest.mark.parametrize("package", ["yolo_msgs", "yolov8_msgs"])
def test_yolos_3d_box_is_in_a_frame_of_its_own(rig, package):
    item = yolo_detection(
        "chair", box=((2, 0.5, 0.4), (0.3, 0.5, 0.8), "base_link"), package=package
    )
    repeat(rig, lambda time: yolo_array([item], OPTICAL, time, package))
    assert (rig.places, rig.problems) == ([("chair", 2, 0.5, 0.4)], "")
    assert rig.objects[0].size == pytest.approx((0.3, 0.5, 0.8))


def test_yolos_default_divisor_on_depth_in_metres_is_named(rig):
    item = yolo_detection("cup", box=((0.002, 0, 1), (1e-4, 1e-4, 0.01), "base_link"))
    repeat(rig, lambda time: yolo_array([item], OPTICAL, time))
    assert (rig.places, "depth_image_units_divisor" in rig.problems) == ([], True)


def zed_object(package, joints=70, *, label="Animal", sublabel="Dog", state=1, has_corners=True):
    def points(kind, name, values, dtype="f4"):
        keypoints = [make(f"{package}/Keypoint{name}", np.array(v, dtype)) for v in values]
        return make(f"{package}/{kind}", keypoints)

    turn = np.exp(0.5j) * np.array([-0.4 + 0.15j, 0.4 + 0.15j, 0.4 - 0.15j, -0.4 - 0.15j])
    corners = [(2 + c.real, 0.5 + c.imag, z) for z in (-0.5, -1) for c in turn]
    three, solid = (
        np.zeros(3, "f4"),
        points("BoundingBox3D", "3D", np.multiply(corners, has_corners)),
    )
    return make(
        f"{package}/Object",
        *(label, 7, sublabel, 85.0, np.array([2, 0.5, -0.75], "f4"), np.zeros(6, "f4"), three),
        *(True, state, 0, points("BoundingBox2Di", "2Di", np.zeros((4, 2)), "u4"), solid),
        *(
            np.array([0.3, 0.5, 0.8], "f4"),
            False,
            0,
            points("BoundingBox2Df", "2Df", np.zeros((4, 2))),
        ),
        *(solid, three, points("Skeleton2D", "2Df", np.zeros((joints, 2)))),
        points("Skeleton3D", "3D", np.zeros((joints, 3))),
    )


@pytest.mark.parametrize(
    ("package", "joints"), [("zed_msgs", 70), ("zed_interfaces", 70), ("zed_interfaces", 34)]
)
def test_a_zeds_object_has_its_class_track_score_and_turned_box(rig, package, joints):
    store = definitions.typestore(earlier=joints == 34)
    for _ in range(3):
        rig.tick()
        message = make(
            f"{package}/ObjectsStamped", header(BODY, rig.time), [zed_object(package, joints)]
        )
        data = bytes(store.serialize_cdr(message, message.__msgtype__))
        rig.pipeline.receive("/objects", message.__msgtype__, data, rig.time)
    (dog,) = rig.objects
    assert (dog.id, dog.label, dog.score) == ("7", "Dog", pytest.approx(0.85))
    assert (*dog.center, *dog.size) == pytest.approx((2, 0.5, 0.25, 0.3, 0.8, 0.5), abs=1e-3)
    assert dog.yaw % math.pi == pytest.approx(0.5 + math.pi / 2, abs=1e-3)


@pytest.mark.parametrize(
    ("habits", "expected"),
    [
        ({"label": "pallet", "sublabel": "3"}, [("pallet", 0.5)]),
        ({"label": "", "sublabel": "3"}, [("3", 0.5)]),
        ({"has_corners": False}, [("Dog", 0.5)]),
        ({"state": 2}, []),
    ],
)
def test_a_zeds_custom_models_and_predictions(rig, habits, expected):
    item = zed_object("zed_msgs", **habits)
    repeat(rig, lambda time: make("zed_msgs/ObjectsStamped", header(BODY, time), [item]))
    assert [(item.label, round(item.size[2], 2)) for item in rig.objects] == expected


def oak(label, x, down, z, y_sign=-1):
    """A thing 0.3 m across, in a preview of 300 pixels."""
    pixels, side = (150 + 390 * x / z, 150 + 390 * down / z, 0), 390 * 0.3 / z
    return detection(label, pixels, (side, side, 0.01), hypothesis=(x, y_sign * down, z))


@pytest.mark.parametrize("y_sign", [-1, 1], ids=["y up", "y down"])
def test_the_pixel_row_tells_which_way_depthais_y_points(rig, y_sign):
    rig.show(oak("mug", 0.4, 0.5, 2, y_sign))
    assert rig.places == [("mug", 2, -0.4, 0.5)]
    rig.show(oak("mug", 0.4, 0.5, 2, y_sign), oak("clock", -0.6, -0.3, 3, y_sign))
    assert rig.places[0] == ("clock", 3, 0.6, 1.3)
    assert rig.objects[1].size[2] == pytest.approx(0.3)


def test_depthais_own_type_is_read(rig):
    center = make("vision_msgs/Pose2D", make("vision_msgs/Point2D", 150, 250), 0)
    item = make(
        "depthai_ros_msgs/SpatialDetection",
        [make("vision_msgs/ObjectHypothesis", "mug", 0.8)],
        make("vision_msgs/BoundingBox2D", center, 20, 20),
        *(make("geometry_msgs/Point", 0, -0.5, 2), False, ""),
    )
    repeat(
        rig,
        lambda time: make("depthai_ros_msgs/SpatialDetectionArray", header(OPTICAL, time), [item]),
    )
    assert rig.places == [("mug", 2, 0, 0.5)]


@pytest.mark.parametrize("frame", [BODY, OPTICAL, "turned"])
def test_gazebos_boxes_lie_along_minus_z(rig, frame):
    rig.send("/tf_static", transforms(0, (BODY, "turned", OPTICAL_IN_BODY)))
    rig.show(detection("4", (1, -0.6, -3), (0.5, 0.8, 0.3), score=1), frame=frame)
    assert rig.places == [("4", 3, -1, 0.4)]
    assert rig.objects[0].size[2] == pytest.approx(0.8)


def test_another_perfect_detector_is_not_taken_for_gazebo(rig):
    rig.show(detection("4", (3, -1, -0.6), score=1), frame=BODY)
    assert rig.places == [("4", 3, -1, 0.4)]


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        (detection("cup", (0, 0.0005, 0.002), (8e-5,) * 3), "divided by 1,000"),
        (detection("cup", (0, 20, 250), (80, 80, 80)), "in millimetres"),
        (detection("cup", (0, 500, 2000), (80, 80, 80)), "in millimetres"),
        (detection("cup", (0, 0.5, -2)), "behind its camera"),
    ],
)
def test_a_wrong_unit_or_axis_is_refused_with_its_likely_cause(rig, item, cause):
    rig.show(item)
    assert (rig.places, cause in rig.problems) == ([], True)
