"""Read any file that describes a scene, by what it holds."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from capruner_core.scene import Scene
from capruner_core.sources.concept_graphs import is_concept_graph, read_concept_graph
from capruner_core.support.files import blaming, format_of, read_document


def read_scene(path: Path, names: Mapping[str, str]) -> Scene:
    """Read a scene or saved map, a graph of Hydra or ConceptGraphs, or a labelled cloud."""
    return read_scene_and_document(path, names)[0]


def read_scene_and_document(path: Path, names: Mapping[str, str]) -> tuple[Scene, Any]:
    """Also return the document that the scene was read from, if it is in our own format."""
    if format_of(path) in {".ply", ".pcd"}:
        from capruner_core.sources.clouds import read_cloud  # it imports SciPy, as Hydra's does

        return read_cloud(path, names), None
    if format_of(path) == ".sparkdsg":
        from capruner_core.sources.hydra import read_graph

        return read_graph(path, names), None
    document = read_document(path)
    with blaming(path):
        if isinstance(document, dict) and "nodes" in document and "objects" not in document:
            from capruner_core.sources.hydra import read_json_graph

            return read_json_graph(document, names), None
        if is_concept_graph(document):
            return read_concept_graph(document), None
        return Scene.from_dict(document).renamed(names), document
