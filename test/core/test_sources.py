import json
import struct
from itertools import product

import numpy as np
import pytest
import spark_dsg as dsg

from capruner_core import InputError, Scene, SceneObject
from capruner_core.scene.poses import Boxes, make_pose, yaw_quaternion
from capruner_core.sources.hydra import decode_graph
from capruner_core.sources.labels import read_labels
from capruner_core.sources.scene_files import read_scene
from helpers.hydra import OBJECT_NAMES, house
from helpers.scenes import box


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("coco.names", "person\r\ndining table\r\n\r\n"),
        ("numbered.txt", "1: dining table\n0: person\n"),
        ("yolo.yaml", "path: here\nnames: {0: person, 1: dining table}"),
        ("hydra.yaml", "label_names: [{label: 1, name: dining table}, {label: 0, name: person}]"),
        ("list.json", '["person", "dining table"]'),
        ("sheet.csv", "Our classes\n\nName;ID\nperson;0\ndining table;1\n"),
        ("floats.csv", "class id,label\n0.0,person\n1.0,dining table\n"),
        ("ade.txt", "Idx\tShare\tName\n1\t0.25\tdining table\n0\t0.75\tperson\n"),
        ("oak.json", '{"nn_config": {}, "mappings": {"labels": ["person", "dining table"]}}'),
        ("kitti.yaml", "name: kitti\nlabels: {0: person, 1: dining table}\ncolor_map: {0: [0]}"),
        ("config.json", '{"id2label": {"0": "person", "1": "dining table"}}'),
        (
            "coco.json",
            '{"categories": [{"id": 1, "name": "dining table"}, {"id": 0, "name": "person"}]}',
        ),
        (
            "map.pbtxt",
            (
                "# item { id: 9 }\nitem { id: 0 name: 'person' keypoints { id: 5 label: 'ear' } }\n"
                'item {\n  name: "/m/04bcr3"\n  id: 1\n  display_name: "dining table"\n}\n'
            ),
        ),
    ],
)
def test_label_files(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_labels(tmp_path / name) == {"0": "person", "1": "dining table"}


@pytest.mark.parametrize(
    "text",
    [
        "item {\n  id: 1\n}",
        "# our classes\nperson",
        "Name\nperson\nchair",
        "number label\n0 person\n1 chair",
        "0 0.75 person\n1 0.25 chair",
        "person,0\nchair,1",
        "person 220 20 60\nchair 0 0 142",
    ],
)
def test_lines_that_are_not_names_do_not_become_names(tmp_path, text):
    (tmp_path / "names.txt").write_text(text)
    with pytest.raises(InputError, match=r"line 1: .* is not a class"):
        read_labels(tmp_path / "names.txt")


def test_names_may_hold_numbers_punctuation_and_joiners(tmp_path):
    names = ["3d printer", "7 up", "shelf 12", "tench, Tinca tinca", "potter's wheel", "bat (toy)"]
    names.append("\u06a9\u062a\u0627\u0628\u200c\u062e\u0627\u0646\u0647")  # Persian "bookcase"
    (tmp_path / "names.txt").write_text("\n".join(names), encoding="utf-8")
    assert list(read_labels(tmp_path / "names.txt").values()) == names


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


def test_a_graphs_own_names_outrank_a_label_file(tmp_path):
    house().save(str(tmp_path / "graph.json"))
    assert read_scene(tmp_path / "graph.json", {"1": "sky"}).at(0).label == "chair"


def test_an_old_graph_is_read_despite_edges_to_removed_nodes(tmp_path, capfd):
    house(named=False).save(str(tmp_path / "graph.json"))
    document = json.loads((tmp_path / "graph.json").read_text())
    document["edges"].append(document["edges"][0] | {"target": dsg.NodeSymbol("p", 99).value})
    (tmp_path / "graph.json").write_text(json.dumps(document))
    assert len(read_scene(tmp_path / "graph.json", {})) == 8

    old = {"layer_ids": [2, 3, 4, 5], "mesh_layer_id": 1, "nodes": [], "edges": []}
    (tmp_path / "graph.json").write_text(json.dumps(old))
    read_scene(tmp_path / "graph.json", {})
    printed = capfd.readouterr()
    assert (printed.out, "outdated" in printed.err) == ("", True)


def test_a_hydra_room_has_its_floor_and_its_roomiest_place_on_it():
    graph, room = dsg.DynamicSceneGraph(), dsg.NodeSymbol("R", 0)
    graph.add_node(dsg.DsgLayers.ROOMS, room, dsg.RoomNodeAttributes())
    corner, open_floor, over_a_table = ((0, 0, 3.4), 0.4), ((2, 1, 3.9), 0.9), ((4, 1, 4.8), 1.0)
    for number, (position, distance) in enumerate([corner, open_floor, over_a_table]):
        place = dsg.PlaceNodeAttributes()
        place.position, place.distance = np.array(position), distance
        graph.add_node(dsg.DsgLayers.PLACES, dsg.NodeSymbol("p", number), place)
        graph.insert_edge(room, dsg.NodeSymbol("p", number))
    (found,) = decode_graph(graph.to_binary(), {}).objects.outlines
    assert (found.name, found.floor, found.place) == ("room 0", pytest.approx(3), (2, 1, 3.9))


def test_rooms_move_with_their_boxes():
    hall = {"name": "hall", "polygon": [[0, 0], [2, 0], [2, 1]], "floor": 1, "place": [1.5, 0.5, 2]}
    rooms = [hall, {"name": "yard", "place": [1, 0, 0]}]
    scene = Scene.from_dict({"objects": [box(1, "mat", (1, 0, 1))], "rooms": rooms})
    quarter_turn = make_pose((10, 0, 3), yaw_quaternion(np.pi / 2))
    hall, yard = Boxes.upright(scene).placed(quarter_turn).outlines
    assert np.allclose(hall.polygon, [(10, 0), (10, 2), (9, 2)])
    assert (hall.floor, *hall.place) == pytest.approx((4, 9.5, 1.5, 5))
    assert (yard.polygon, yard.floor, yard.place) == ((), None, pytest.approx((10, 1, 3)))


def concept(number, extent=(0.4, 0.3, 0.6), **more):
    box = {"bbox_extent": extent, "bbox_center": [number, 2, 0.3]}
    return {"id": number, "object_tag": "stool", **box, **more}


@pytest.mark.parametrize(
    "document",
    [
        [
            concept(4, caption="A worn\nwooden stool.", possible_tags=["seat"]),
            concept(9, caption=""),
        ],
        {
            "object_1": concept(4, object_caption="A worn wooden stool."),
            "object_2": concept(9, object_caption=None),
        },
    ],
)
def test_concept_graphs_objects_keep_their_ids_and_captions(tmp_path, document):
    (tmp_path / "objects.json").write_text(json.dumps(document))
    first, second = read_scene(tmp_path / "objects.json", {})
    assert first == SceneObject(
        4, "stool", (4, 2, 0.3), (0.4, 0.3, 0.6), description="A worn wooden stool."
    )
    assert (second.id, second.description) == (9, None)


def test_what_concept_graphs_leaves_out_is_said(tmp_path, caplog):
    path = tmp_path / "graph.json"
    for extent, is_doubtful in (((0.9, 0.1, 2), False), ((2, 0.9, 0.1), True)):
        path.write_text(json.dumps([concept(number, extent) for number in range(9)]))
        read_scene(path, {})
        assert ("oriented" in caplog.text) == is_doubtful
    path.write_text(json.dumps({"edge_0": {"edge_id": 0, "edge_description": "mug on desk"}}))
    with pytest.raises(InputError, match="it is an edge"):
        read_scene(path, {})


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


# Two cubes that touch, so that only their instance numbers tell them apart.
CORNERS = np.array(list(product((0, 0.1), repeat=3)))
TOUCHING = [(x + 0.1 * n, y, z, 100, 120 + n) for n in (0, 1) for x, y, z in CORNERS]


@pytest.mark.parametrize("order", ["", "<", ">"])
@pytest.mark.parametrize(
    ("kind", "code"),
    [("char", "b"), ("short", "h"), ("ushort", "H"), ("uint", "I"), ("int16", "h"), ("float", "f")],
)
def test_labels_and_instances_of_every_ply_type(tmp_path, kind, code, order):
    encoding = {"": "ascii", "<": "binary_little_endian", ">": "binary_big_endian"}[order]
    head = f"ply\nformat {encoding} 1.0\ncomment two cubes\nelement vertex 16\n"
    head += "".join(f"property double {axis}\n" for axis in "xyz")
    head += f"property {kind} label\nproperty {kind} instance\nend_header\n"
    rows = [
        struct.pack(f"{order}3d2{code}", *row) if order else f"{' '.join(map(str, row))}\n".encode()
        for row in TOUCHING
    ]
    path = tmp_path / "scan.ply"
    path.write_bytes(head.encode() + b"".join(rows))
    scene = read_scene(path, {"100": "cube"})
    assert list(scene.labels) == ["cube", "cube"]
    assert scene.centers[:, 0] == pytest.approx([0.05, 0.15])
    path.write_bytes(head.encode() + b"".join(rows[:-1]))
    with pytest.raises(InputError, match="truncated: 'vertex' has 15 of 16"):
        read_scene(path, {})


def test_a_ply_field_may_have_spaces_in_its_name(tmp_path):
    head = "ply\nformat ascii 1.0\nelement vertex 16\n"
    head += "".join(f"property float {name}\n" for name in (*"xyz", "label", "scan angle"))
    rows = "\n".join(" ".join(map(str, row)) for row in TOUCHING)
    (tmp_path / "scan.ply").write_text(f"{head}end_header\n{rows}")
    assert list(read_scene(tmp_path / "scan.ply", {}).labels) == ["100"]


def test_a_pcd_cloud_becomes_boxes(tmp_path):
    head = "VERSION 0.7\nFIELDS x y z label instance rgb\nSIZE 4 4 4 4 2 4\nTYPE F F F U U U\n"
    head += "COUNT 1 1 1 1 1 1\nWIDTH 16\nHEIGHT 1\nPOINTS 16\nDATA binary\n"
    rows = [struct.pack("<3fIHI", *row, 0xC80A14) for row in TOUCHING]
    (tmp_path / "scan.pcd").write_bytes(head.encode() + b"".join(rows))
    _, second = read_scene(tmp_path / "scan.pcd", {"100": "cube"})
    assert (second.label, second.color) == ("cube", (200, 10, 20))
    assert second.center == pytest.approx((0.15, 0.05, 0.05))


def test_a_cloud_without_labels_is_refused(tmp_path):
    with pytest.raises(InputError, match="has no 'label' field"):
        read_scene(write_ply(tmp_path / "scan.ply", "xyz", np.eye(3)), {})
