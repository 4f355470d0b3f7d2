import math

import numpy as np
import pytest

from capruner_core.navigation.standoff import Grid, NoStandoffError, Robot, find_standoff
from capruner_core.scene.poses import make_pose
from helpers.scenes import box, scene_of

WALL = box("wall", "wall", (0, 0, 1.25), (0.1, 12, 2.5))
BEHIND_WALL = Robot(position=np.array([-1.0, 0, 0]))


def stand(scene, target, robot=BEHIND_WALL, grid=None):
    return find_standoff(scene, scene.ids.tolist().index(target), robot, grid)


def grid_with(*blocks):
    """A grid of 12 x 12 m about the origin; a block is (x from, x to, y from, y to, value)."""
    cells = np.zeros((240, 240), dtype=np.int8)
    for *edges, value in blocks:
        x0, x1, y0, y1 = (round((edge + 6) / 0.05) for edge in edges)
        cells[y0:y1, x0:x1] = value
    return Grid(cells, 0.05, make_pose((-6, -6, 0)))


def test_every_pose_in_the_flat_is_free_inside_and_facing_its_object(flat):
    for item in (item for item in flat if item.label != "wall"):
        (x, y, z), yaw = stand(flat, item.id)
        assert (0.35 < x < 8.65, 0.35 < y < 5.65, z) == (True, True, pytest.approx(0)), item.id
        assert yaw == pytest.approx(math.atan2(item.center[1] - y, item.center[0] - x))
        if item.center[1] < 4.5:
            assert (x > 5.8) == (item.center[0] > 5.8), item.id
        for other in (
            other for other in flat if other.center[2] - other.size[2] / 2 < 1 and not other.yaw
        ):
            beyond = np.abs(np.subtract((x, y), other.center[:2])) - np.divide(other.size[:2], 2)
            assert np.linalg.norm(beyond.clip(0)) > 0.29, (item.id, other.id)


def test_floor_rug_and_ceiling_do_not_block():
    flat_things = [
        box(label, label, (0, 0, z), (20, 20, 0.4))
        for label, z in (("floor", 0.2), ("rug", 0.2), ("ceiling", 2.5))
    ]
    (x, y, _), _ = stand(scene_of(box("box", "box", (0, 0, 0.25)), *flat_things), "box")
    assert 0.8 < math.hypot(x, y) < 1.2


@pytest.mark.parametrize("wall_cells", [0.05, 0.1])
def test_a_wall_that_only_the_grid_knows_is_not_crossed(wall_cells):
    desk = box("desk", "desk", (0.35, 0, 0.375), (0.7, 1.4, 0.75))
    scene = scene_of(desk, box("mug", "mug", (0.1, 0, 0.8), (0.1, 0.1, 0.1)))
    grid = grid_with((-wall_cells, 0, -6, 6, 100), (0, 0.7, -0.7, 0.7, 100))
    assert stand(scene, "mug", grid=grid)[0][0] > 0


def test_the_grid_overrides_the_boxes_and_unknown_is_not_free():
    scene = scene_of(box("box", "box", (0, 0, 0.25)))
    (x, _, _), _ = stand(scene, "box", grid=grid_with((-6, 0.25, -6, 6, -1)))
    assert x > 0.55


def test_a_full_room_is_said_to_be_full_though_the_next_is_empty():
    picture = box("picture", "picture", (0.04, 0, 1.5), (0.04, 0.6, 0.4))
    scene = scene_of(WALL, picture, box("stack", "boxes", (3.05, 0, 0.5), (6, 12, 1)))
    with pytest.raises(NoStandoffError, match="no free space"):
        stand(scene, "picture")


@pytest.mark.parametrize(("target", "robot_z"), [("up0", 0), ("down0", 3)])
def test_another_storey_is_named(target, robot_z):
    storeys = {"down": 0.25, "up": 3.25}
    scene = scene_of(
        *(box(f"{name}{n}", "chair", (2 * n, 0, z)) for name, z in storeys.items() for n in (0, 1))
    )
    with pytest.raises(NoStandoffError, match="another storey"):
        stand(scene, target, Robot(position=np.array([0, 0, robot_z])))
    assert stand(scene, target, Robot(position=np.array([0, 0, 3 - robot_z])))[0][
        2
    ] == pytest.approx(3 - robot_z)
