"""Measure a model: on the benchmarks, under stress, and for calibration."""
