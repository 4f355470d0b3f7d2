"""The `capruner` command."""

from capruner_core.cli.program import main

__all__ = ["main"]
