import json
import math

import numpy as np
import pytest
import yaml
from scipy.spatial import KDTree

from capruner_core import InputError, Scene
from capruner_core.scene.nearest import Nearest
from helpers.scenes import box, scene_of

CHAIR = box(7, "chair", (1, 2, 0.5), yaw=0.5, color=[1, 2, 3], score=0.5, room="hall")


@pytest.mark.parametrize(("name", "dump"), [("a.json", json.dumps), ("a.YML", yaml.safe_dump)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_back_whole(tmp_path, name, dump, encoding):
    (tmp_path / name).write_text(dump({"objects": [CHAIR]}), encoding=encoding)
    assert Scene.load(tmp_path / name).to_dict() == {"objects": [CHAIR]}


def test_ids_come_back_as_given():
    scene = scene_of(box(1, "a", (0, 0, 0)), box("02", "b", (0, 0, 0)))
    assert {item.id for item in scene} == {1, "02"}


def test_field_names_may_be_british_or_in_capitals():
    entry = {
        "ID": 1,
        "Label": "mug",
        "Centre": [1, 2, 3],
        "SIZE": ["1e-1", 1, 1],
        "colour": [9, 9, 9],
    }
    item = scene_of(entry).at(0)
    assert (item.center, item.size, item.color) == ((1, 2, 3), (0.1, 1, 1), (9, 9, 9))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"center": [0, math.nan, 0]}, "object 7: 'center' must be a finite number"),
        ({"center": [0, 0]}, "object 7: 'center' must be three numbers"),
        ({"center": "123"}, "object 7: 'center' must be three numbers"),
        ({"size": [1, -1, 1]}, "object 7: 'size' must be between 0"),
        ({"size": None}, "object 7: 'size' is missing"),
        ({"yaw": math.inf}, "object 7: 'yaw' must be a finite number"),
        ({"color": [0, 0, 256]}, "object 7: 'color' must be between 0 and 255"),
        ({"label": " "}, "object 7: 'label' is empty"),
        ({"label": False}, "object 7: 'label' must be text"),
        ({"label": "a\x1b[2J"}, "object 7: 'label' holds control characters"),
        ({"id": None}, "object number 1 in the list: 'id' is missing"),
    ],
)
def test_a_bad_object_is_named_with_its_field(change, message):
    with pytest.raises(InputError, match=message):
        scene_of(CHAIR | change)


def test_ids_that_read_the_same_are_repeated():
    with pytest.raises(InputError, match="object '7': 'id' is repeated"):
        scene_of(CHAIR, CHAIR | {"id": "7"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"objects": []}', "the scene has no objects"),
        ('{"objects": 3}', "'objects' must be a list"),
        ("{}", "'objects' is missing"),
        ("[1]", "must be a mapping"),
        ('{"objects": [', "is not valid JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_file_is_named(tmp_path, text, message):
    (tmp_path / "room.json").write_text(text)
    with pytest.raises(InputError, match=rf"room\.json.*{message}"):
        Scene.load(tmp_path / "room.json")


def test_storeys_come_from_what_stands_on_them():
    chairs = [box(f"{x}{z}", "chair", (x, 0, z + 0.25)) for x in (0, 2) for z in (-5, -2)]
    scene = scene_of(*chairs, box("lamp", "lamp", (1, 0, -2.6)), box("mug", "mug", (1, 0, -1.2)))
    floors = dict(zip(scene.ids, scene.index.floors + scene.index.origin[2], strict=True))
    assert (floors["lamp"], floors["mug"]) == pytest.approx((-5, -2))


def test_yaml_does_not_reinterpret_what_was_typed(tmp_path):
    text = "objects: [{id: 010, label: no, room: 2024-01-02, center: [010, 0, 0], size: [1, 1, 1]}]"
    (tmp_path / "room.yaml").write_text(text)
    (item,) = Scene.load(tmp_path / "room.yaml")
    assert (item.id, item.label, item.room, item.center[0]) == ("010", "no", "2024-01-02", 10)


def test_lintels_make_no_storey():
    lintels = [box(n, "door frame", (n, 0, 2.2), (1, 0.1, 0.1)) for n in range(3)]
    assert len(scene_of(box("c", "chair", (0, 0, 0.25)), *lintels).index.levels) == 1


@pytest.mark.parametrize("count", [1, 4, 12])
@pytest.mark.parametrize("shape", [(3,), (5, 3), (900, 3)])
def test_a_scan_finds_what_a_tree_would(count, shape):
    noise = np.random.default_rng(0)
    points, places = noise.normal(size=(9, 3)), noise.normal(size=shape)
    found, expected = (kind(points).query(places, count) for kind in (Nearest, KDTree))
    assert np.allclose(found[0], expected[0])
    assert np.array_equal(found[1], expected[1])
