"""The objects that ConceptGraphs writes, as `scene_graph.json` or `obj_json_*.json`."""

import logging
from typing import Any

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.columns import MAX_DESCRIPTION_LENGTH
from capruner_core.support import fields as check
from capruner_core.support.errors import InputError
from capruner_core.support.files import blaming

_EDGE_FIELDS = {"object_relation", "edge_description"}
MIN_BOXES_TO_JUDGE = 6

logger = logging.getLogger(__name__)


def is_concept_graph(document: object) -> bool:
    first = next(iter(_entries(document)), None)
    return isinstance(first, dict) and not first.keys().isdisjoint({"object_tag", *_EDGE_FIELDS})


def read_concept_graph(document: object) -> Scene:
    objects = []
    for number, entry in enumerate(_entries(document), 1):
        with blaming(f"entry {number}"):
            objects.append(_object(check.mapping(entry, "an object")))
    scene = Scene.from_dict({"objects": objects})
    # Oriented boxes come longest side first, and their rotation is not in the file.
    is_descending = np.diff(scene.sizes, axis=1).max(axis=1) <= 0
    if len(scene) >= MIN_BOXES_TO_JUDGE and is_descending.mean() > 0.75:
        logger.warning(
            "these boxes seem to be oriented ones, whose rotation ConceptGraphs does not write: "
            "heights may be wrong unless it runs with spatial_sim_type=iou"
        )
    return scene


def _entries(document: object) -> list[Any]:
    if isinstance(document, dict):
        return list(document.values())
    return document if isinstance(document, list) else []


def _object(given: dict[str, Any]) -> dict[str, Any]:
    if given.keys() & _EDGE_FIELDS:
        raise InputError("it is an edge: the objects are in scene_graph.json or obj_json_*.json")
    check.require(given, "id", "object_tag", "bbox_center", "bbox_extent")
    caption = given.get("caption", given.get("object_caption", ""))
    return {
        "id": given["id"],
        "label": check.name(given["object_tag"], "object_tag"),
        "center": check.vector(given["bbox_center"], "bbox_center"),
        "size": check.vector(given["bbox_extent"], "bbox_extent", low=0),
        "description": caption[:MAX_DESCRIPTION_LENGTH] if isinstance(caption, str) else caption,
    }
