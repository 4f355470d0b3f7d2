"""A model on disk: its folder, its weights and its backbone. None of this needs torch."""
