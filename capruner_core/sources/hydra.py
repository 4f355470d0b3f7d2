"""Hydra's scene graphs, read through spark-dsg."""

import re
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.poses import Boxes
from capruner_core.support.errors import InputError
from capruner_core.support.extras import import_extra
from capruner_core.support.files import blaming, format_of, read_bytes

_SYMBOL = re.compile(r"[A-Za-z]\(?\d+\)?")  # "O(12)" is an id, not a name
PLACE_REACH = 2.0  # metres


def decode_graph(payload: bytes, names: Mapping[str, str]) -> Boxes:
    """Read the `layer_contents` of a DsgUpdate."""
    dsg = import_extra("spark_dsg", "hydra")
    try:
        return _objects(dsg, dsg.DynamicSceneGraph.from_binary(payload), names)
    except InputError:
        raise
    except Exception as error:  # the bindings pass on whatever the C++ reader throws
        raise InputError(
            f"the graph is corrupt, or is from another version of spark-dsg than ours: {error}"
        ) from error


def read_graph(path: Path, names: Mapping[str, str]) -> Scene:
    """Read a saved graph: .sparkdsg or .json, zipped or not."""
    dsg = import_extra("spark_dsg", "hydra")
    with tempfile.NamedTemporaryFile(suffix=format_of(path)) as plain, blaming(path):
        plain.write(read_bytes(path))
        plain.flush()
        try:
            graph = dsg.DynamicSceneGraph.load(plain.name)
        except Exception as error:
            raise InputError(f"it is not a graph that spark-dsg can read: {error}") from error
        return _objects(dsg, graph, names).placed(np.eye(4))


def _objects(dsg: ModuleType, graph: Any, names: Mapping[str, str]) -> Boxes:
    nodes = sorted(_layer(graph, dsg.DsgLayers.OBJECTS), key=lambda node: str(node.id.str()))
    object_names = {**_labelspace(graph, dsg.DsgLayers.OBJECTS), **names}
    objects, rotations = [], []
    for node in nodes:
        attributes, box = node.attributes, node.attributes.bounding_box
        has_box = box.is_valid()
        entry = {
            "id": node.id.str(),
            "label": _name(attributes, object_names) or str(attributes.semantic_label),
            "center": box.world_P_center if has_box else attributes.position,
            "size": box.dimensions if has_box else (0, 0, 0),
        }  # no colour: Hydra's is that of the class, not of the object
        with blaming(f"object {entry['id']}"):
            objects.append(SceneObject.from_dict(entry))
            rotations.append(np.array(box.world_R_center if has_box else np.eye(3), dtype=float))
            if not np.isfinite(rotations[-1]).all():
                raise InputError("its rotation is not finite")
    scene = Scene.from_objects(objects)
    rooms = np.array(_rooms(dsg, graph, nodes, scene), dtype=object)
    return Boxes(replace(scene, rooms=rooms), np.array(rotations).reshape(-1, 3, 3))


def _rooms(dsg: ModuleType, graph: Any, nodes: list[Any], scene: Scene) -> list[str]:
    """Find each object's room through its place, or else through the nearest place that has one."""
    room_names = _labelspace(graph, dsg.DsgLayers.ROOMS)
    rooms = sorted(_layer(graph, dsg.DsgLayers.ROOMS), key=lambda room: int(room.id.value))
    plain = [_name(room.attributes, room_names) or "room" for room in rooms]
    room_of: dict[int, str] = {}
    for room, name in zip(rooms, plain, strict=True):
        tag = name if plain.count(name) == 1 and name != "room" else f"{name} {room.id.category_id}"
        room_of |= dict.fromkeys([room.id.value, *room.children()], tag)

    places = [p for p in _layer(graph, dsg.DsgLayers.PLACES) if p.id.value in room_of]
    positions = np.array([place.attributes.position for place in places]).reshape(-1, 3)
    _, nearest = KDTree(positions).query(scene.centers, distance_upper_bound=PLACE_REACH)
    by_place = [*(room_of[place.id.value] for place in places), ""]
    return [
        room_of.get(node.get_parent(), by_place[place])
        for node, place in zip(nodes, nearest, strict=True)
    ]


def _layer(graph: Any, name: str) -> list[Any]:
    return list(graph.get_layer(name).nodes) if graph.has_layer(name) else []


def _labelspace(graph: Any, layer: str) -> dict[str, str]:
    key = graph.get_layer_key(layer)  # asked for by the layer's name, it comes back empty
    space = None if key is None else graph.get_labelspace(key.layer, key.partition)
    return {str(label): name for label, name in space.labels_to_names.items()} if space else {}


def _name(attributes: Any, names: Mapping[str, str]) -> str:
    own = "" if _SYMBOL.fullmatch(attributes.name) else str(attributes.name)
    return names.get(str(attributes.semantic_label), own)
