"""Finding rooms in a grid."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import ndimage

from capruner_core import InputError, Scene
from capruner_core.navigation.grid import Grid
from capruner_core.rooms.survey import survey
from capruner_core.scene.poses import Boxes, make_pose, yaw_quaternion
from capruner_core.scene.rooms import rooms_at
from helpers.houses import FURNITURE, draw, grid_of, house
from helpers.scenes import box, scene_of

FURNISHED = scene_of(*FURNITURE)
NOTHING = Scene.from_objects([])


def rooms_of(found, scene):
    return dict(zip(scene.ids, rooms_at([each.room for each in found], scene.centers), strict=True))


def names(found):
    return [each.room.name for each in found]


def test_rooms_are_divided_at_doorways_and_named_by_what_they_hold():
    found = survey(grid_of(house()), FURNISHED)
    rooms = rooms_of(found, FURNISHED)
    assert names(found) == ["bedroom", "bedroom 2", "kitchen", "room 1"]
    assert rooms["fridge"] == rooms["mug"] == "kitchen"
    assert rooms["desk"] == rooms["desk_mug"] == rooms["bed_1"] != rooms["bed_2"]
    assert rooms_at([each.room for each in found], np.array([[6, 5, 1]])) == ["room 1"]


def test_without_objects_the_rooms_are_numbered():
    assert names(survey(grid_of(house()), NOTHING)) == ["room 1", "room 2", "room 3", "room 4"]


def test_neither_the_grids_pose_nor_the_buildings_angle_matters():
    turned = ndimage.rotate(house(), -30, order=0, cval=-1)
    middle, own_middle = (np.array([*c.shape[::-1], 0]) * 0.025 for c in (turned, house()))
    grid = grid_of(turned, (500_000, -20, 0), yaw=1.0)
    pose = grid.origin @ make_pose(middle, yaw_quaternion(np.pi / 6)) @ make_pose(-own_middle)
    scene = Boxes.upright(FURNISHED).placed(pose)
    found = survey(grid, scene)
    rooms = rooms_of(found, scene)
    assert (len(found), rooms["mug"], rooms["desk"][:7]) == (4, "kitchen", "bedroom")


def test_an_open_kitchen_is_divided_from_the_living_room_but_a_bedrooms_sofa_is_not():
    lounge = [box("sofa", "sofa", (8, 0.5, 0.4), (2, 0.9, 0.8)), box("tv", "tv", (8, 3.8, 1))]
    for others, expected in (
        (FURNITURE[:2], ["kitchen", "living room"]),
        ([FURNITURE[3]], ["bedroom"]),
    ):
        furniture = [*others, *lounge[: len(expected)]]
        assert (
            names(survey(grid_of(draw(10, 4, furniture=furniture)), scene_of(*furniture)))
            == expected
        )


def test_a_hall_with_racks_pillars_and_a_sofa_stays_one_room_of_no_kind():
    racks = [(4, y, 26, y + 1) for y in np.arange(3, 17, 2.8)]
    pillars = [(x, 18, x + 0.4, 18.4) for x in range(2, 30, 2)]
    sofa = scene_of(box(1, "sofa", (28, 1, 0.4), (2, 0.9, 0.8)))
    assert names(survey(grid_of(draw(30, 20, [*racks, *pillars])), sofa)) == ["room 1"]


def test_a_dog_bed_makes_no_bedroom():
    assert names(survey(grid_of(draw(4, 4)), scene_of(box(1, "dog bed", (1, 1, 0))))) == ["room 1"]


def test_names_last_as_the_map_grows():
    known, seen = (), {}
    for explored in (9.5, 6.5, 3, 0):  # from the east, so that numbers follow no order of area
        cells = house()
        cells[:, : round(explored / 0.05)] = -1
        scene = FURNISHED.take(FURNISHED.centers[:, 0] > explored)
        known = survey(grid_of(cells), scene, known)
        seen[explored] = rooms_of(known, scene)
    assert {rooms["bed_2"] for rooms in seen.values()} == {"bedroom"}
    assert seen[3]["bed_1"] == seen[0]["bed_1"] == "bedroom 2"
    assert len(known) == 4


def test_names_follow_a_loop_closure_of_a_whole_rooms_width():
    known = survey(grid_of(house()), FURNISHED)
    shifted = replace(FURNISHED, centers=FURNISHED.centers + np.array([4, 0, 0]))
    again = survey(grid_of(house(), (4, 0, 0)), shifted, known)
    assert rooms_of(again, shifted) == rooms_of(known, FURNISHED)
    assert names(again) == names(known)


def test_a_kitchen_stays_one_while_its_signs_are_out_of_the_map():
    known = survey(grid_of(house()), FURNISHED)
    bare = FURNISHED.take(FURNISHED.labels == "mug")
    assert rooms_of(survey(grid_of(house()), bare, known), bare)["mug"] == "kitchen"


def test_rooms_beyond_a_small_new_grid_are_kept():
    known = survey(grid_of(house()), FURNISHED)
    assert rooms_of(survey(grid_of(house()[:, :80]), FURNISHED, known), FURNISHED) == rooms_of(
        known, FURNISHED
    )


def test_the_storey_above_is_in_no_room_of_this_grid():
    upstairs = [box(f"up_{n}", "bed", (1 + n, 2, 3.3), (0.9, 2, 0.6)) for n in range(3)]
    scene = scene_of(*FURNITURE, *upstairs)
    rooms = rooms_of(survey(grid_of(house()), scene), scene)
    assert (rooms["mug"], rooms["up_0"]) == ("kitchen", "")


@pytest.mark.parametrize("cells", [[[-1]], [[0]], [[100] * 50] * 50, [[0] * 500]])
def test_a_grid_with_no_room_gives_none(cells):
    assert survey(grid_of(np.array(cells, dtype=np.int8)), FURNISHED) == ()


def test_a_vast_grid_is_refused():
    with pytest.raises(InputError, match="more than 250,000 square metres"):
        survey(Grid(np.zeros((100, 100), dtype=np.int8), 10.0, np.eye(4)), NOTHING)
