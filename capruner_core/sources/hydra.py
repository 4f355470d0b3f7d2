"""Hydra's scene graphs, read through spark-dsg."""

import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.poses import Boxes
from capruner_core.sources.hydra_rooms import with_rooms
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.extras import import_extra
from capruner_core.support.files import blaming, read_bytes

_SYMBOL = re.compile(r"[A-Za-z]?\(?\d+\)?")  # "O(12)" is an id, not a name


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
    """Read a .sparkdsg file, zipped or not."""
    content = read_bytes(path)
    with blaming(path):
        return _load(content, ".sparkdsg", names)


def read_json_graph(document: Mapping[str, Any], names: Mapping[str, str]) -> Scene:
    """Older Hydra kept the edges of nodes that it had removed, and spark-dsg refuses those."""
    try:
        known = {node["id"] for node in document["nodes"]}
        edges = [e for e in document["edges"] if e["source"] in known and e["target"] in known]
        content = json.dumps({**document, "edges": edges}).encode()
    except (KeyError, TypeError) as error:
        raise InputError("it has no 'objects', and its nodes and edges are not Hydra's") from error
    return _load(content, ".json", names)


def _load(content: bytes, suffix: str, names: Mapping[str, str]) -> Scene:
    dsg = import_extra("spark_dsg", "hydra")
    with tempfile.NamedTemporaryFile(suffix=suffix) as file, _printing_to_stderr():
        file.write(content)
        file.flush()
        try:
            graph = dsg.DynamicSceneGraph.load(file.name)
        except Exception as error:
            raise InputError(f"it is not a graph that spark-dsg can read: {error}") from error
    return _objects(dsg, graph, names).placed(np.eye(4))


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """spark-dsg warns of an old file on stdout, where it would spoil our JSON."""
    stdout = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        os.dup2(stdout, 1)
        os.close(stdout)


def _objects(dsg: ModuleType, graph: Any, names: Mapping[str, str]) -> Boxes:
    """`names` may be of another label space, so they serve only where the graph has none."""
    nodes = sorted(_layer(graph, dsg.DsgLayers.OBJECTS), key=lambda node: str(node.id.str()))
    own_names = _labelspace(graph, dsg.DsgLayers.OBJECTS)
    spare_names = {} if own_names else names
    objects, rotations = [], []
    for node in nodes:
        attributes, box = node.attributes, node.attributes.bounding_box
        has_box, number = box.is_valid(), str(attributes.semantic_label)
        entry = {
            "id": node.id.str(),
            "label": _name(attributes, own_names) or spare_names.get(number, number),
            "center": box.world_P_center if has_box else attributes.position,
            "size": box.dimensions if has_box else (0, 0, 0),
        }  # no colour: Hydra's is that of the class, not of the object
        with blaming(f"object {entry['id']}"):
            objects.append(SceneObject.from_dict(entry))
            rotations.append(np.array(box.world_R_center if has_box else np.eye(3), dtype=float))
            if not np.isfinite(rotations[-1]).all():
                raise InputError("its rotation is not finite")
    scene = with_rooms(
        Scene.from_objects(objects),
        [node.get_parent() for node in nodes],
        _rooms_by_name(dsg, graph),
        _layer(graph, dsg.DsgLayers.PLACES),
    )
    return Boxes(scene, np.array(rotations).reshape(-1, 3, 3))


def _rooms_by_name(dsg: ModuleType, graph: Any) -> dict[str, Any]:
    """A room that has no name, or shares it, is also given its number."""
    names = _labelspace(graph, dsg.DsgLayers.ROOMS)
    rooms = sorted(_layer(graph, dsg.DsgLayers.ROOMS), key=lambda room: int(room.id.value))
    plain = [check.name(_name(room.attributes, names) or "room", "room") for room in rooms]
    uses = Counter([*plain, "room"])
    return {
        name if uses[name] == 1 else f"{name} {room.id.category_id}": room
        for room, name in zip(rooms, plain, strict=True)
    }


def _layer(graph: Any, name: str) -> list[Any]:
    return list(graph.get_layer(name).nodes) if graph.has_layer(name) else []


def _labelspace(graph: Any, layer: str) -> dict[str, str]:
    key = graph.get_layer_key(layer)  # asked for by the layer's name, it comes back empty
    space = None if key is None else graph.get_labelspace(key.layer, key.partition)
    return {str(label): name for label, name in space.labels_to_names.items()} if space else {}


def _name(attributes: Any, names: Mapping[str, str]) -> str:
    own = "" if _SYMBOL.fullmatch(attributes.name) else str(attributes.name)
    return names.get(str(attributes.semantic_label), own)
