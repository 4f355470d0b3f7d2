"""From what a moving robot sees, frame by frame, to one lasting scene."""
