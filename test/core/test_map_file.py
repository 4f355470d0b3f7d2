import json
import os

import pytest

from capruner_core import InputError, Scene
from capruner_core.mapping.map_file import load_map, save_map
from capruner_core.mapping.object_map import ObjectMap
from capruner_core.scene.map_format import FORMAT_VERSION
from helpers.hydra import ROOMS, house

# Every later release must open this as it stands.
VERSION_1 = {
    "format": "capruner_map",
    "format_version": 1,
    "frame": "map",
    "objects": [
        {
            "id": "object_1",
            "label": "mug",
            "center": [1.0, 2.0, 0.8],
            "size": [0.1, 0.1, 0.1],
            "yaw": 0.5,
            "color": [200.0, 30.0, 30.0],
            "score": 0.75,
            "room": "kitchen",
            "last_seen": 1700000000.25,
        }
    ],
}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "map.json").write_text(json.dumps(VERSION_1))
    return tmp_path / "map.json"


def test_version_1_passes_through_a_live_map_whole(path):
    live = ObjectMap()
    live.reset(load_map(path, "map"))
    save_map(live.snapshot(), "map", path.with_name("again.json"))
    assert json.loads(path.with_name("again.json").read_text()) == VERSION_1 | {
        "format_version": FORMAT_VERSION
    }
    assert len(Scene.load(path)) == 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 99}, "format version is 99"),
        ({"frame": "world"}, "in the frame 'world'"),
    ],
)
def test_a_map_that_does_not_apply_is_refused(path, change, cause):
    path.write_text(json.dumps(VERSION_1 | change))
    with pytest.raises(InputError, match=cause):
        load_map(path, "map")


def test_a_failed_save_leaves_the_old_file(path, flat, monkeypatch):
    def disk_is_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_is_full)
    with pytest.raises(InputError, match="No space left"):
        save_map(flat, "map", path)
    assert json.loads(path.read_text()) == VERSION_1
    assert list(path.parent.iterdir()) == [path]


def test_saving_destroys_neither_a_map_with_nothing_nor_another_file(path, flat):
    with pytest.raises(InputError, match="empty"):
        save_map(ObjectMap().snapshot(), "map", path)
    path.write_text('{"thesis": 1}')
    with pytest.raises(InputError, match="not a saved map"):
        save_map(flat, "map", path)


def test_a_newer_releases_map_is_not_overwritten(path, flat):
    path.write_text(newer := json.dumps(VERSION_1 | {"format_version": FORMAT_VERSION + 1}))
    with pytest.raises(InputError, match="left as it is: its format version is"):
        save_map(flat, "map", path)
    assert path.read_text() == newer


def test_a_private_map_stays_private(path):
    path.chmod(0o600)
    save_map(load_map(path, "map"), "map", path)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_saved_hydra_graph_loads_as_a_map(tmp_path):
    house().save(str(tmp_path / "house.sparkdsg"))
    assert set(load_map(tmp_path / "house.sparkdsg", "map").rooms) == set(ROOMS)
