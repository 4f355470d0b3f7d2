"""Find rooms in an occupancy grid, and name them by what they hold. Start at `survey.py`."""
