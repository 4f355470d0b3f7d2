"""Bags as recorders leave them, and whose topics are replayed."""

import pytest
from rosbags import rosbag1
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from capruner_core import InputError, Scene
from capruner_core.scene.poses import make_pose
from capruner_ros import definitions
from capruner_ros.replay.bags import open_bag
from capruner_ros.replay.recording import recorded, transforms, write_bag
from helpers.cli import run
from helpers.messages import scene_graph
from helpers.scenes import row_of_labels

GRAPHS = [recorded("/graph", scene_graph(row_of_labels("mug"), time=t), t) for t in (1, 2, 3)]


def record(path, storage, compression=CompressionMode.NONE, messages=GRAPHS):
    writer = Writer(path, version=8, storage_plugin=storage)
    writer.set_compression(compression, CompressionFormat.ZSTD)
    with writer:
        topic = writer.add_connection(
            "/graph", definitions.SCENE_GRAPH, typestore=definitions.typestore()
        )
        for message in messages:
            writer.write(topic, int(message.time * 1e9), message.data)
    return next(file for file in path.iterdir() if file.suffix != ".yaml")


def contents(path):
    with open_bag(path) as bag:
        return [message.data for message in bag.messages()]


@pytest.mark.parametrize("storage", [StoragePlugin.MCAP, StoragePlugin.SQLITE3])
@pytest.mark.parametrize("compression", ["NONE", "FILE", "MESSAGE"])
def test_an_intact_bag_is_read_whatever_its_metadata(tmp_path, storage, compression):
    file = record(tmp_path / "bag", storage, CompressionMode[compression])
    metadata, expected = file.with_name("metadata.yaml"), [graph.data for graph in GRAPHS]
    assert contents(file.parent) == contents(file) == expected
    metadata.write_text(metadata.read_text().replace(f": {storage.name.lower()}\n", ": ''\n"))
    assert contents(file.parent) == expected
    metadata.unlink()
    assert contents(file.parent) == expected


def test_a_split_bag_is_read_in_the_order_of_time(tmp_path):
    (tmp_path / "run").mkdir()
    for number, graph in zip((8, 9, 10), GRAPHS, strict=True):
        part = record(tmp_path / str(number), StoragePlugin.MCAP, messages=[graph])
        part.rename(tmp_path / "run" / f"run_{number}.mcap")
    assert contents(tmp_path / "run") == [graph.data for graph in GRAPHS]


def test_what_cannot_be_read_is_given_its_true_cause(tmp_path):
    with rosbag1.Writer(tmp_path / "old.bag"):
        pass
    record(tmp_path / "bag", StoragePlugin.MCAP).unlink()
    causes = {"old.bag": "is a ROS 1 bag", "bag": r"lacks bag\.mcap", ".": "is not a bag"}
    for name, cause in causes.items():
        with pytest.raises(InputError, match=cause):
            contents(tmp_path / name)


def robot(namespace, x):
    """A robot at `x` that sees a mug where it stands."""
    return [
        recorded(f"{namespace}/tf", transforms(1, ("map", "base_link", make_pose((x, 0, 0)))), 1),
        recorded(f"{namespace}/graph", scene_graph(row_of_labels("mug"), "base_link"), 1),
    ]


def mugs(folder, *options):
    result = run("replay", folder / "bag", "--save-map", folder / "map.json", *options)
    assert result.exit_code == 0, result.stderr
    return Scene.load(folder / "map.json").centers[:, 0].tolist()


def test_two_robots_are_not_merged(tmp_path):
    write_bag(tmp_path / "bag", robot("/ada", 5) + robot("/bob", 20))
    replay = ["replay", tmp_path / "bag", "--save-map", tmp_path / "map.json"]
    assert "the tf of /ada and /bob: choose" in run(*replay).stderr
    assert "no tf for /eve, only for /ada and /bob" in run(*replay, "--namespace", "eve").stderr
    assert mugs(tmp_path, "--namespace", "ada") == [5]
    (tmp_path / "bob.yaml").write_text(
        "/bob/capruner: {ros__parameters: {scene_graph_topic: graph}}"
    )
    assert mugs(tmp_path, "--params-file", tmp_path / "bob.yaml") == [20]


def test_a_lone_robot_needs_no_namespace(tmp_path):
    write_bag(tmp_path / "bag", robot("/ada", 5))
    assert mugs(tmp_path) == [5]
