"""The subcommands that read and write bags."""

from itertools import chain
from pathlib import Path
from typing import Any

import click

from capruner_core.cli.program import FILE, json_option, load_grounder, model_options
from capruner_core.cli.reporting import as_text, print_json, print_table


@click.command()
@click.argument("bag", type=click.Path(exists=True, path_type=Path))
@click.option("--queries", type=FILE, help="CSV or YAML: time, query, and x, y, z or id.")
@click.option(
    "--save-map",
    "map_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .json file to write the final map to.",
)
@click.option("--params-file", type=FILE, help="The node's parameter file.")
@click.option("--namespace", help="Which robot, if the bag or the parameter file has several.")
@click.option(
    "--pictures",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder to draw each failed query in.",
)
@model_options
@json_option
def replay(
    bag: Path,
    queries: Path | None,
    map_path: Path | None,
    params_file: Path | None,
    namespace: str | None,
    pictures: Path | None,
    as_json: bool,
    **model: Any,
) -> None:
    """Feed a bag to the node's own pipeline: ask each sentence at its time, or save the map.

    \b
    capruner replay my_bag --save-map map.json
    capruner replay my_bag --queries queries.csv
    capruner replay run.mcap --queries queries.yaml --params-file robot.yaml --json
    """
    from capruner_core.atlas.keeper import Keeper
    from capruner_core.mapping.map_file import check_destination
    from capruner_ros.parameter_file import ParameterFile
    from capruner_ros.pipeline import Pipeline
    from capruner_ros.replay import runner
    from capruner_ros.replay.queries import read_queries
    from capruner_ros.settings import NodeSettings

    if queries is None and (map_path is None or pictures is not None):
        raise click.UsageError("give --queries" + ("" if pictures else ", --save-map or both"))
    if map_path is not None:
        check_destination(map_path)  # now, and not after an hour of replay
    settings = NodeSettings()
    if params_file is not None:
        file = ParameterFile(params_file)
        namespace = file.sole_namespace() if namespace is None else namespace
        settings = NodeSettings.from_file(file, namespace or "/")

    pipeline, report = Pipeline(settings), {}
    if queries is None:
        runner.feed(bag, pipeline, namespace)
    else:
        asked = read_queries(queries)
        grounder = load_grounder(**model | {"model": model["model"] or settings.model})
        grounder.warm_up()
        replies = runner.replay(bag, asked, grounder, pipeline, namespace)
        report = runner.score(asked, replies)
        if pictures is not None:
            from capruner_ros.replay.pictures import draw_failures

            draw_failures(report["queries"], replies, pictures)

    report |= {"objects": len(pipeline.scene()), "problems": pipeline.health.problems()}
    (print_json if as_json else _print_report)(report)
    if map_path is not None:
        Keeper(pipeline.atlas, settings.map_frame, map_path).save()
        click.echo(f"Wrote {map_path}", err=True)


def _print_report(report: dict[str, Any]) -> None:
    columns = ["time", "query", "status", "id", "label", "correct", "position_error", "latency_ms"]
    if rows := [[row[column] for column in columns] for row in report.pop("queries", [])]:
        print_table([column.replace("_", " ") for column in columns], rows)
        click.echo()
    for problem, count in report.pop("problems").items():
        click.echo(f"{as_text(problem)} ({count} times)", err=True)
    print_table([name.replace("_", " ") for name in report], [list(report.values())])


@click.command()
@click.argument("scene", type=FILE)
@click.argument("bag", type=click.Path(path_type=Path))
@click.option(
    "--storage", type=click.Choice(["mcap", "sqlite3"]), default="mcap", show_default=True
)
@click.option(
    "--detector",
    type=click.Choice(["3d", "2d"]),
    help="3d: boxes in space. 2d: boxes in the image, with depth and colour images. Default: 3d.",
)
@click.option("--noise", type=float, help="Metres on each axis. Default: 0.05.")
@click.option("--misses", type=float, help="Share of visible objects missed. Default: 0.05.")
@click.option("--label-flips", type=float, help="Share of wrong labels. Default: 0.03.")
@click.option("--false-positives", type=float, help="Mean number in a frame. Default: 0.6.")
@click.option("--double-boxes", type=float, help="Share of objects boxed twice. Default: 0.2.")
@click.option("--dropouts", type=float, help="Share of time with empty messages. Default: 0.01.")
@click.option("--people", type=int, help="How many walk about. Default: 1.")
@click.option("--loop-closure", type=float, help="Metres of drift, then corrected. Default: 0.5.")
@click.option("--moved-object/--no-moved-object", default=True, help="Move one object on the way.")
@click.option("--track-ids", is_flag=True, help="Give detections the objects' ids.")
@click.option("--seed", type=int, help="Default: 0.")
def simulate(scene: Path, bag: Path, storage: str, **faults: Any) -> None:
    """Write the bag of a robot that drives through a scene with an imperfect detector.

    \b
    capruner simulate examples/flat.yaml flat_bag
    """
    from capruner_core.sources.scene_files import read_scene
    from capruner_ros.replay.faults import Faults
    from capruner_ros.replay.recording import messages, write_bag
    from capruner_ros.replay.simulator import drive

    chosen = Faults.parse({name: value for name, value in faults.items() if value is not None})
    frames = drive(read_scene(scene, {}), chosen)
    first = next(frames)  # a scene that is refused leaves no bag behind
    write_bag(bag, messages(chain([first], frames), chosen.detector), storage)
    click.echo(f"Wrote {bag}")
