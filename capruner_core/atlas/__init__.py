"""The map as its users know it: with its rooms, and with all that people have taught it."""
