import numpy as np
import pytest

from capruner_core import InputError
from capruner_core.sources.labels import read_labels
from capruner_core.sources.scene_files import read_scene
from helpers.hydra import OBJECT_NAMES, house


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("coco.names", "person\r\ndining table\r\n\r\n"),
        ("numbered.txt", "1: dining table\n0: person\n"),
        ("yolo.yaml", "path: here\nnames: {0: person, 1: dining table}"),
        ("hydra.yaml", "label_names: [{label: 1, name: dining table}, {label: 0, name: person}]"),
        ("list.json", '["person", "dining table"]'),
        ("sheet.csv", "Our classes\n\nName;ID\nperson;0\ndining table;1\n"),
    ],
)
def test_label_files(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_labels(tmp_path / name) == {"0": "person", "1": "dining table"}


def test_an_empty_line_in_a_list_of_labels_is_not_guessed_at(tmp_path):
    (tmp_path / "names.txt").write_text("person\n\nchair\n")
    with pytest.raises(InputError, match="line 2 is empty"):
        read_labels(tmp_path / "names.txt")


@pytest.mark.parametrize("name", ["graph.json", "graph.sparkdsg"])
def test_a_saved_hydra_graph_has_names_rooms_and_yaws(tmp_path, grounder, name):
    house().save(str(tmp_path / name))
    scene = read_scene(tmp_path / name, {})
    lamp = scene.at(7)
    assert (lamp.id, lamp.label, lamp.room) == ("O7", "lamp", "office")
    assert (*lamp.center, *lamp.size, lamp.yaw) == pytest.approx((14, 3, 0.8, 0.3, 0.3, 1.6, 0.25))
    assert grounder.ground(scene, "the chair in the bedroom").targets == ("O3",)
    assert grounder.ground(scene, "the lamp in the kitchen").status == "not_found"


def test_a_graph_without_names_takes_them_from_a_file(tmp_path):
    house(named=False).save(str(tmp_path / "graph.json"))
    assert read_scene(tmp_path / "graph.json", {}).at(2).label == "4"
    item = read_scene(tmp_path / "graph.json", {str(k): v for k, v in OBJECT_NAMES.items()}).at(2)
    assert (item.label, item.room) == ("refrigerator", "room 0")


def test_a_corrupt_graph_file_is_named(tmp_path):
    (tmp_path / "graph.sparkdsg").write_bytes(b"not a graph")
    with pytest.raises(InputError, match=r"graph\.sparkdsg: it is not a graph"):
        read_scene(tmp_path / "graph.sparkdsg", {})


def write_ply(path, columns, table, *, faces=""):
    kinds = {"label": "int", "instance": "int", "red": "uchar", "green": "uchar", "blue": "uchar"}
    head = ["ply", "format ascii 1.0", f"element vertex {len(table)}"]
    head += [f"property {kinds.get(name, 'float')} {name}" for name in columns]
    head += ["element face 1", "property list uchar int vertex_indices"] if faces else []
    rows = [" ".join(f"{value:g}" for value in row) for row in table]
    path.write_text("\n".join([*head, "end_header", *rows, faces]) + "\n")
    return path


@pytest.mark.parametrize(("extra", "faces"), [([], ""), (["instance"], "3 0 1 2")])
def test_a_labelled_cloud_or_mesh_becomes_turned_boxes(tmp_path, extra, faces):
    points = np.random.default_rng(0).uniform(-0.5, 0.5, (3000, 3)) * [1.2, 0.4, 0.6]
    turned = (points[:, 0] + 1j * points[:, 1]) * np.exp(0.5j)
    table = [
        [place.real + 3 * number, place.imag, z, 200, 10, 10, 5, number][: 7 + len(extra)]
        for number in (0, 1)
        for place, z in zip(turned, points[:, 2], strict=True)
    ]
    columns = [*"xyz", "red", "green", "blue", "label", *extra]
    first, second = read_scene(
        write_ply(tmp_path / "scan.ply", columns, table, faces=faces), {"5": "bench"}
    )
    assert (first.label, first.color) == ("bench", (200, 10, 10))
    assert (*second.center, *second.size, second.yaw) == pytest.approx(
        (3, 0, 0, 1.2, 0.4, 0.6, 0.5), abs=0.03
    )


def test_a_cloud_without_labels_is_refused(tmp_path):
    with pytest.raises(InputError, match="has no 'label' field"):
        read_scene(write_ply(tmp_path / "scan.ply", "xyz", np.eye(3)), {})
