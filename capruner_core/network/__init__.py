"""The torch model."""
