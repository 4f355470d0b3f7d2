"""Labelled boxes, their geometry, and the names of things."""

from capruner_core.scene.scene import ObjectId, Scene, SceneObject

__all__ = ["ObjectId", "Scene", "SceneObject"]
