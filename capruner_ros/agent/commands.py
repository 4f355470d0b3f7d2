"""The subcommand that serves an agent."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from capruner_core.cli.commands import labels_option
from capruner_core.cli.program import FILE, load_grounder, model_options
from capruner_core.support.errors import InputError
from capruner_core.support.extras import import_extra


@click.command()
@click.argument("scene", type=FILE, required=False)
@click.option("--namespace", default="/", help="The running node's, if there is no SCENE.")
@labels_option
@model_options
def mcp(scene: Path | None, namespace: str, labels: Path | None, **model: Any) -> None:
    """Serve a scene, or else the running node, to an LLM agent: MCP over stdio.

    \b
    capruner mcp examples/flat.yaml
    capruner mcp --namespace robot1
    """
    import_extra("mcp", "mcp")
    from capruner_ros.agent.tools import make_server

    if scene is not None:
        from capruner_ros.agent.file_map import FileMap

        make_server(FileMap(scene, labels, partial(load_grounder, **model))).run()
        return
    try:
        from capruner_ros.agent.node_map import NodeMap
    except ImportError as error:
        raise InputError(f"give a SCENE, or source the ROS workspace first ({error})") from error
    with NodeMap(namespace) as node:
        make_server(node).run()
