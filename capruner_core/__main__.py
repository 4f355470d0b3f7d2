"""Run the CLI as `python -m capruner_core`."""

from capruner_core.cli import main

main(prog_name="capruner")
