"""The `capruner` command. Subcommands are named here, and imported only when they run."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, get_args

import click

from capruner_core.cli.reporting import as_text
from capruner_core.graph.pruner_names import PrunerName
from capruner_core.support.errors import CaprunerError

if TYPE_CHECKING:
    from capruner_core.grounder import Grounder

SUBCOMMANDS = {
    "ground": "capruner_core.cli.commands",
    "ask": "capruner_core.cli.commands",
    "show": "capruner_core.cli.commands",
    "convert": "capruner_core.cli.commands",
    "replay": "capruner_ros.commands",
    "simulate": "capruner_ros.commands",
    "mcp": "capruner_ros.agent.commands",
    "train": "capruner_training.commands",
    "finetune": "capruner_training.commands",
    "export": "capruner_training.commands",
    "evaluate": "capruner_training.commands",
    "calibrate": "capruner_training.commands",
    "reproduce": "capruner_training.commands",
    "benchmark": "capruner_training.commands",
}
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

Function = TypeVar("Function", bound=Callable[..., Any])

device_option = click.option(
    "--device", default="auto", show_default=True, help="auto, cpu, cuda or cuda:N."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")


def model_options(command: Function) -> Function:
    """Add the options that `load_grounder` takes."""
    pruners = click.Choice(get_args(PrunerName))
    for option in (
        click.option("--edge-budget", type=click.IntRange(min=1), help="Default: the model's."),
        click.option("--pruner", type=pruners, help="Default: the model's."),
        click.option("--dtype", type=click.Choice(["float32", "bfloat16"]), help="Run in torch."),
        device_option,
        click.option("--model", help="A shipped model's name, or a folder. Default: default."),
    ):
        command = option(command)
    return command


@contextmanager
def lasting() -> Iterator[None]:
    """What is made meanwhile stays until the command ends, so the collector need not look at it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@lasting()
def load_grounder(model: str | Path | None = None, **options: Any) -> Grounder:
    from capruner_core.grounder import Grounder

    return Grounder.load(model, **options)


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = getattr(import_module(SUBCOMMANDS[cmd_name]), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CaprunerError as error:
            lines = map(as_text, str(error).split("\n"))
            raise click.ClickException("\n".join(lines)) from error


@click.group(cls=_Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
def main() -> None:
    """Find the object that a sentence means in a 3D scene, or ask about the scene."""
