"""Ground a sentence in a 3D scene: prune the scene graph, then let a small Llama read it."""

from importlib import import_module
from typing import TYPE_CHECKING

from capruner_core.support.errors import CaprunerError, InputError, ModelError

if TYPE_CHECKING:
    from capruner_core.grounder import Grounder
    from capruner_core.grounding.result import Candidate, Grounding, Relation
    from capruner_core.questions.answer import Answer
    from capruner_core.scene import Scene, SceneObject

__all__ = [
    "Answer",
    "Candidate",
    "CaprunerError",
    "Grounder",
    "Grounding",
    "InputError",
    "ModelError",
    "Relation",
    "Scene",
    "SceneObject",
]

# Imported on use: `capruner --help` needs none of them.
_MODULES = {
    "Answer": "questions.answer",
    "Candidate": "grounding.result",
    "Grounder": "grounder",
    "Grounding": "grounding.result",
    "Relation": "grounding.result",
    "Scene": "scene",
    "SceneObject": "scene",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
