import math

import numpy as np
import pytest

from capruner_core import InputError
from capruner_core.mapping.frames import FrameTree, NoTransformError
from capruner_core.scene.poses import yaw_of, yaw_quaternion


def values(x, yaw=0.0):
    return np.array([x, 0, 0, *yaw_quaternion(yaw)])


@pytest.fixture
def tree():
    tree = FrameTree()
    tree.add("odom", "base", 11, values(2, -3.0))  # out of order, and across the half turn
    tree.add("odom", "base", 10.5, values(0, 3.0))
    tree.add("base", "camera", None, values(1))
    tree.add("odom", "dock", None, values(5))
    return tree


def test_poses_are_interpolated_the_short_way_round(tree):
    pose = tree.lookup("dock", "camera", 10.75)
    assert pose[:3, 3] == pytest.approx([-5, 0, 0])
    assert abs(yaw_of(pose)) == pytest.approx(math.pi)


@pytest.mark.parametrize("stamp", [10.4, 11.1])
def test_poses_are_not_extrapolated(tree, stamp):
    with pytest.raises(NoTransformError, match="'odom' to 'base' is not known"):
        tree.lookup("odom", "camera", stamp)


def test_the_localisers_correction_steps_and_holds(tree):
    tree.add("map", "odom", 10, values(0))
    tree.add("map", "odom", 11, values(1))
    assert [tree.lookup("map", "odom", t)[0, 3] for t in (10.9, 11, 99)] == [0, 1, 1]


@pytest.mark.parametrize("clock", [[-9], [1, 1.6, 2.2]], ids=["with the clock", "stamps alone"])
def test_time_may_jump_back(tree, clock):
    for step, now in enumerate(clock):
        tree.add("odom", "base", 2 + step, values(7), now)
    assert tree.lookup("odom", "base")[0, 3] == 7


def test_a_late_transform_leaves_the_history(tree):
    tree.add("odom", "base", 9, values(7))
    assert [tree.lookup("odom", "base", t)[0, 3] for t in (9, 10.75, None)] == [7, 1, 2]


def test_a_loop_is_named(tree):
    tree.add("camera", "odom", None, values(0))
    with pytest.raises(NoTransformError, match="loop"):
        tree.lookup("odom", "camera")


@pytest.mark.parametrize(
    ("bad", "cause"), [(np.zeros(7), "zero quaternion"), (values(math.nan), "not finite")]
)
def test_a_bad_transform_changes_nothing(tree, bad, cause):
    with pytest.raises(InputError, match=cause):
        tree.add("odom", "dock", None, bad)
    assert tree.lookup("odom", "dock")[0, 3] == 5
