"""Scenes, sentences and questions, as they are published."""
