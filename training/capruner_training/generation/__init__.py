"""Sentences made from scenes, with exact answers."""
