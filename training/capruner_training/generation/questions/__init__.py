"""Questions made from scenes, with exact answers."""
