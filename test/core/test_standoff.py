import math

import numpy as np
import pytest

from capruner_core import Scene
from capruner_core.navigation.rooms import find_place_in_room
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
    assert stand(scene, "mug", Robot(), grid)[0][0] > 0
    with pytest.raises(NoStandoffError, match="no way from the robot"):
        stand(scene, "mug", BEHIND_WALL, grid)


@pytest.mark.parametrize(("doorway", "is_wide_enough"), [(0.7, True), (0.4, False)])
def test_the_way_must_be_wide_enough_for_the_robot(doorway, is_wide_enough):
    scene = scene_of(box("box", "box", (3, 0, 0.25)))
    grid = grid_with((0, 0.1, -6, 6, 100), (0, 0.1, 4, 4 + doorway, 0))
    against_the_wall = Robot(position=np.array([-0.2, 0, 0]))
    if is_wide_enough:
        assert stand(scene, "box", against_the_wall, grid)[0][0] > 0
    else:
        with pytest.raises(NoStandoffError, match="no way from the robot"):
            stand(scene, "box", against_the_wall, grid)


def test_the_goal_is_beside_a_table_whose_legs_alone_are_on_the_grid():
    table = box("table", "table", (0, 0, 0.375), (3, 2, 0.75))
    scene = scene_of(table, box("mug", "mug", (0, 0, 0.8), (0.1, 0.1, 0.1)))
    legs = [(x, x + 0.05, y, y + 0.05, 100) for x in (-1.5, 1.45) for y in (-1, 0.95)]
    (x, y, _), _ = stand(scene, "mug", Robot(position=np.array([-4, 0, 0])), grid_with(*legs))
    assert abs(x) > 1.79 or abs(y) > 1.29


def test_unknown_cells_are_not_free():
    scene = scene_of(box("box", "box", (0, 0, 0.25)))
    (x, _, _), _ = stand(scene, "box", Robot(), grid_with((-6, 0.25, -6, 6, -1)))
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


TABLE = box("table", "table", (3, 0, 0.375), (2, 1, 0.75))
CORNERS = [[0.1, -2], [5.9, -2], [5.9, 2], [0.1, 2]]
TAGGED = [box(n, "shelf", (*at, 0.25), room="lab") for n, at in enumerate(CORNERS)]


@pytest.mark.parametrize(
    "lab",
    [
        {"objects": [WALL, TABLE], "rooms": [{"name": "lab", "polygon": CORNERS}]},
        {"objects": [WALL, TABLE], "rooms": [{"name": "lab", "place": [0.2, 0, 1]}]},
        {"objects": [WALL, TABLE, *TAGGED]},
        {"objects": [WALL, TABLE | {"room": "lab"}]},
    ],
    ids=["outline", "place", "tags", "one tag"],
)
def test_a_place_in_a_room_is_inside_free_and_reachable(lab):
    scene = Scene.from_dict(lab)
    (x, y, z), _ = find_place_in_room(scene, "lab", BEHIND_WALL, None)
    assert (0.35 < x < 5.6, abs(y) < 1.7, z) == (True, True, 0)
    assert math.hypot(max(abs(x - 3) - 1, 0), max(abs(y) - 0.5, 0)) > 0.3
    with pytest.raises(NoStandoffError, match="no way from the robot"):
        find_place_in_room(scene, "lab", BEHIND_WALL, grid_with((-0.05, 0.05, -6, 6, 100)))


@pytest.mark.parametrize(
    ("room", "cause"),
    [
        ({"name": "hall", "polygon": CORNERS}, "does not say where"),
        ({"name": "lab", "polygon": CORNERS, "floor": 3}, "another storey"),
        ({"name": "lab", "polygon": [[2, -0.6], [4, -0.6], [4, 0.6], [2, 0.6]]}, "no free space"),
        ({"name": "lab", "polygon": [[0, 0], [0.3, 0], [0, 0.3]]}, "no free space"),
    ],
)
def test_a_room_with_no_place_says_why(room, cause):
    scene = Scene.from_dict({"objects": [TABLE], "rooms": [room]})
    with pytest.raises(NoStandoffError, match=cause):
        find_place_in_room(scene, "lab", BEHIND_WALL, None)
