"""Where a robot should stand."""
