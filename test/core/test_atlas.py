"""What people teach the map, and how it is kept."""

import json
import os

import numpy as np
import pytest

from capruner_core import CaprunerError, InputError, Scene
from capruner_core.atlas.atlas import Atlas
from capruner_core.atlas.keeper import Keeper
from capruner_core.atlas.listing import list_objects, list_rooms
from capruner_core.atlas.surveyor import Surveyor
from capruner_core.mapping.object_map import ObjectMap
from capruner_core.scene.rooms import Room
from capruner_core.support.worker import Worker
from helpers.houses import FURNITURE, grid_of, house
from helpers.scenes import FLAT, ROOT, box, scene_of

NOOK = Room("snug", ((7, 0), (8, 0), (8, 2), (7, 2)))


class Robot:
    def __init__(self, home=None, graph=FURNITURE):
        self.objects = ObjectMap()
        self.atlas = Atlas(self.objects)
        self.keeper = Keeper(self.atlas, "map", home)
        if home is not None and home.exists():
            self.keeper.load()
        if graph is not None:
            self.see(*graph)

    def see(self, *objects, stamp=1):
        self.objects.replace_graph("graph", stamp, scene_of(*objects))
        self.atlas.snapshot()

    def survey(self, cells=None):
        Surveyor(self.atlas).update(grid_of(house() if cells is None else cells))
        return self

    def __getitem__(self, identity):
        return {item.id: item for item in self.atlas.snapshot()}.get(identity)

    def rooms(self):
        return {each.room.name: each.source for each in list_rooms(self.atlas.edition())[0]}


def as_told(item):
    return item.id, item.label, item.center, item.size, item.color, item.room, item.names


@pytest.fixture
def home(tmp_path):
    return tmp_path / "map.json"


def test_a_lesson_follows_its_object_when_it_moves_is_lost_and_gets_another_id():
    robot, lamp = Robot(graph=[box(1, "cup", (0, 0, 0))]), box(9, "lamp", (9, 9, 0))
    robot.atlas.edit_object("1", "vase", ["Ada's vase"])
    for graph in ([box(1, "cup", (5, 0, 0))], [], [box(2, "mug", (5, 0, 0))]):
        robot.see(lamp, *graph)
        assert (robot[1].label, robot[1].names, robot[1].center) == (
            "vase",
            ("Ada's vase",),
            (5, 0, 0),
        )
        assert len(robot.atlas.snapshot()) == 2


def test_a_stranger_that_comes_by_the_same_id_gets_no_name():
    robot, lamp = Robot(graph=[box(1, "chair", (0, 0, 0))]), box(9, "lamp", (9, 9, 0))
    robot.atlas.edit_object("1", names=["throne"])
    robot.see(lamp, stamp=2)
    robot.see(lamp, box(1, "chair", (8, 0, 0)), stamp=1000)
    assert (robot[1].center, robot[1].names, robot["1+"].names) == ((0, 0, 0), ("throne",), ())


def test_removing_a_double_spares_the_real_one_even_after_a_restart(home):
    real, double = box("real", "chair", (0, 0, 0)), box("double", "chair", (0.1, 0, 0))
    robot = Robot(home, [real, double])
    robot.atlas.remove_object("double")
    robot.keeper.save()
    for graph in ([real], [real, double], [real, double | {"id": "again"}]):
        assert list(Robot(home, graph).atlas.snapshot().ids) == ["real"]


def test_an_added_object_stays_as_it_was_given_and_is_not_doubled():
    robot = Robot().survey()
    added = robot.atlas.add_object(box("", "bin", (3, 3, 0.25)))
    robot.see(*FURNITURE, box("seen", "trash can", (3.1, 3, 0.25)))
    assert (robot[added.id].center, robot[added.id].room, robot["seen"]) == (
        (3, 3, 0.25),
        "kitchen",
        None,
    )
    robot.atlas.remove_object(added.id)
    assert robot[added.id] is robot["seen"] is None


def test_every_kind_of_edit_survives_a_restart_and_a_new_survey(home):
    robot = Robot(home).survey()
    robot.atlas.edit_object("desk", "workbench", ["Bob's desk", "typo"])
    robot.atlas.edit_object("desk", forget=["TYPO"])
    robot.atlas.remove_object("stove")
    robot.atlas.add_object(box("dock", "charging dock", (11, 5, 0.2)))
    robot.atlas.name_room("room:Room 1", "Great Hall")
    robot.atlas.outline_room(NOOK)
    robot.keeper.save()
    before = [as_told(item) for item in robot.atlas.snapshot()]
    assert set(map(as_told, Scene.load(home))) == set(before)
    for again in (Robot(home, None), Robot(home).survey()):
        assert {as_told(item) for item in again.atlas.snapshot()} == set(before)
        assert again.rooms() == robot.rooms()
    assert (again["desk"].label, again["desk"].names, again["desk"].room) == (
        "workbench",
        ("Bob's desk",),
        "snug",
    )
    assert (again["dock"].room, again["stove"]) == ("Great Hall", None)
    again.atlas.forget_room("snug")
    assert again["desk"].room == again["bed_1"].room


def test_a_persons_name_outranks_a_found_one_and_outlasts_its_walls():
    robot = Robot().survey()
    robot.atlas.name_room(robot.atlas.room_at(np.array([6, 5, 0])), "kitchen")
    assert robot["mug"].room not in {"kitchen", None}
    assert robot.survey()["mug"].room == "kitchen 2"
    assert robot.survey(np.zeros_like(house())).rooms()["kitchen"] == "person"


def test_a_graphs_rooms_outrank_found_ones_and_can_be_renamed(home):
    graph = [item | {"room": "R1"} if item["center"][0] < 4 else item for item in FURNITURE]
    robot = Robot(home, graph).survey()
    assert (robot["mug"].room, robot["bed_2"].room[:7]) == ("R1", "bedroom")
    assert "kitchen" not in robot.rooms()
    robot.atlas.name_room(robot.atlas.room_at(np.array([1, 2, 0])), "galley")
    robot.keeper.save()
    assert Robot(home, None)["mug"].room == Robot(home, graph).survey()["mug"].room == "galley"


def test_a_survey_does_not_undo_a_name_that_was_given_while_it_ran():
    robot = Robot().survey()

    def slowly(function, *arguments):
        robot.atlas.name_room("kitchen", "galley")
        return function(*arguments)

    Surveyor(robot.atlas).update(grid_of(house(), (0.3, 0, 0)), slowly)
    assert robot["mug"].room == "galley"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda atlas: atlas.edit_object("nothing", "cup"), "no object with the id 'nothing'"),
        (lambda atlas: atlas.edit_object("mug"), "give a label"),
        (lambda atlas: atlas.edit_object("mug", "cup", ["\x1b[2J"]), "control characters"),
        (lambda atlas: atlas.edit_object("mug", forget=["Tom"]), "does not have the name 'Tom'"),
        (lambda atlas: atlas.add_object(box("mug", "cup", (0, 0, 0))), "'mug' is taken"),
        (lambda atlas: atlas.add_object(box("", "cup", (np.nan, 0, 0))), "finite"),
        (
            lambda atlas: atlas.name_room("attic", "loft"),
            "no room called 'attic'; it has 'bedroom'",
        ),
        (lambda atlas: atlas.name_room("kitchen", "Snug"), "another room is called 'snug'"),
        (lambda atlas: atlas.forget_room("kitchen"), "no person has named"),
        (lambda atlas: atlas.room_at(np.array([30, 0, 0])), "give its outline"),
    ],
)
def test_a_bad_edit_names_its_cause_and_changes_nothing(edit, cause):
    atlas = Robot().survey().atlas
    atlas.outline_room(NOOK)
    before = atlas.edition()
    with pytest.raises(InputError, match=cause):
        edit(atlas)
    assert atlas.edition() is before


def test_pages_cover_a_filtered_list_once():
    scene = scene_of(
        *(box(n, ("apple", "chair")[n % 2], (n, 0, 0), room="AB"[n % 3 > 0]) for n in range(400))
    )
    pages = [list_objects(scene, "fruit", "b", offset=offset) for offset in (0, 50, 100, 150)]
    assert sorted(key for page, _ in pages for key in page.ids) == [
        n for n in range(0, 400, 2) if n % 3
    ]
    assert [(len(page), total) for page, total in pages] == [
        (50, 133),
        (50, 133),
        (33, 133),
        (0, 133),
    ]
    assert list(list_objects(scene, near=(7.1, 0, 0), limit=2)[0].ids) == [7, 8]


def test_a_hand_written_scene_is_never_overwritten(tmp_path):
    for name, text in (
        ("flat.yaml", FLAT.read_text()),
        ("mine.json", json.dumps({"objects": FURNITURE})),
    ):
        (tmp_path / name).write_text(text)
        robot = Robot(tmp_path / name, None)
        robot.atlas.edit_object("desk", names=["Bob's desk"])
        receipt = robot.keeper.store_edit("done")
        assert (receipt.is_stored, "nothing was stored" in receipt.message) == (False, True)
        assert ((tmp_path / name).read_text(), robot["desk"].names) == (text, ("Bob's desk",))


def test_a_map_that_was_cleared_or_changed_on_disk_is_kept_before_it_is_saved_over(home):
    robot = Robot(home)
    robot.keeper.save_changes()
    robot.keeper.clear()
    robot.keeper.save_changes()
    assert len(Scene.load(home)) == len(FURNITURE)
    robot.see(FURNITURE[0])
    assert "map-before.json" in robot.keeper.save_changes()
    Robot(home, FURNITURE[:3]).keeper.save()
    assert "map-before-2.json" in robot.keeper.store_edit("done").message
    sizes = {path.name: len(Scene.load(path)) for path in home.parent.iterdir()}
    assert sizes == {"map-before.json": len(FURNITURE), "map-before-2.json": 3, "map.json": 1}


def test_a_map_of_rooms_alone_is_stored(home):
    robot = Robot(home, None)
    robot.atlas.outline_room(NOOK)
    assert robot.keeper.store_edit("done").is_stored
    assert Robot(home, None).rooms() == {"snug": "person"}


def test_a_map_of_version_1_is_left_alone_until_it_changes_and_loses_nothing_then(home):
    home.write_bytes(original := (ROOT / "test/stored/version_1/map.json").read_bytes())
    before, robot = Scene.load(home), Robot(home, None)
    robot.keeper.save_changes()
    assert home.read_bytes() == original
    robot.atlas.add_object(box("new", "dock", (99, 0, 0)))
    robot.keeper.save_changes()
    after = {item.id: item.to_dict() for item in Scene.load(home)}
    assert all(item.to_dict().items() <= after[item.id].items() for item in before)


def test_the_worker_passes_errors_on_and_is_replaced_if_it_dies():
    worker = Worker()
    assert worker.run(os.getpid) != os.getpid()
    with pytest.raises(InputError, match="no objects"):
        worker.run(Scene.from_dict, {"objects": []})
    with pytest.raises(CaprunerError, match="status 3"):
        worker.run(os._exit, 3)
    assert worker.run(abs, -1) == 1
