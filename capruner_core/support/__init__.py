"""Errors, checked fields, files and tables."""
