"""Data sets, trainers and metrics for CAPruner."""
