"""The subcommands that train and measure models."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from capruner_core.cli.program import FILE, device_option, json_option, load_grounder, model_options
from capruner_core.cli.reporting import print_figures, print_json
from capruner_core.support.extras import require_extra

if TYPE_CHECKING:
    from capruner_training.fitting.recipe import Recipe

data_option = click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=Path(),
    envvar="CAPRUNER_DATA",
    show_envvar=True,
    help="Folder of the data sets. Default: the current one.",
)
scenes_option = click.option(
    "--scenes", type=FILE, help="A .jsonl file of scenes, or one map. Default: ScanNet's."
)
output_option = click.option(
    "--output", type=click.Path(path_type=Path), help="Default: runs/ and the recipe's name."
)
limit_option = click.option(
    "--limit", type=click.IntRange(min=1), help="Use only this many sentences of each file."
)


@click.command()
@click.argument("recipe", type=FILE)
@data_option
@output_option
@device_option
def train(recipe: Path, data: Path, output: Path | None, device: str) -> None:
    """Train a recipe's stages: parser, pruners, grounding, questions. Run it again to resume.

    \b
    capruner train training/recipes/smollm2_135m.yaml --data ~/scannet
    """
    require_extra("train")
    from capruner_training.fitting.recipe import Recipe

    _train(Recipe.load(recipe), data, output or Path("runs", recipe.stem), device)


def _train(recipe: "Recipe", data: Path, output: Path, device: str) -> None:
    from capruner_training.evaluation import calibration
    from capruner_training.fitting import trainer

    held_out = calibration.held_out_for(recipe, data)  # first, so that a bad file costs no run
    if trainer.train([(recipe, output)], data, device):
        if held_out:
            calibration.calibrate(output, held_out)
        for phrase, label in recipe.model.aliases.items():
            click.echo(f'Taking "{phrase}" to mean "{label}"')
        click.echo(f"The model is in {output}")


@click.command()
@click.argument("map_file", metavar="MAP", type=FILE)
@click.argument("sentences", type=FILE)
@click.option(
    "--output", type=click.Path(path_type=Path), help="Default: runs/ and the map's name."
)
@click.option("--steps", type=click.IntRange(min=1), default=300, show_default=True)
@click.option(
    "--model",
    help="The one to start from: a shipped model's name, or a folder. Default: default.",
)
@device_option
def finetune(
    map_file: Path,
    sentences: Path,
    output: Path | None,
    steps: int,
    model: str | None,
    device: str,
) -> None:
    """Fit a model to your site, from its saved map and a CSV of `query` and `id`.

    \b
    capruner finetune examples/warehouse/map.yaml examples/warehouse/train.csv --output warehouse
    """
    require_extra("train")
    from capruner_core.models.folders import find_model
    from capruner_training.fitting.finetuning import site_recipe

    output = output or Path("runs", map_file.stem)
    recipe = site_recipe(map_file, sentences, find_model(model), steps)
    _train(recipe, Path(), output, device)


@click.command()
@click.argument("model")
@click.option("--output", type=click.Path(path_type=Path), help="Default: graphs/ in its folder.")
def export(model: str, output: Path | None) -> None:
    """Write the graphs with which a model runs without torch. Training does this by itself.

    \b
    capruner export runs/mine
    """
    require_extra("train")
    from capruner_core.models.folders import find_model, load_config
    from capruner_core.runtimes.onnx.graphs import provide_graphs

    folder = find_model(model)
    output = provide_graphs(load_config(folder), folder, output)
    click.echo(f"Its graphs are in {output}")


@click.command()
@click.argument("files", nargs=-1, type=FILE)
@data_option
@scenes_option
@limit_option
@click.option("--stress", is_flag=True, help="Spoil the scenes of the first file, and score that.")
@model_options
@json_option
def evaluate(
    files: tuple[Path, ...],
    data: Path,
    scenes: Path | None,
    limit: int | None,
    stress: bool,
    as_json: bool,
    **model: Any,
) -> None:
    """Score a model on benchmarks' files or your own cases; by default, on the dev sets.

    \b
    capruner evaluate --data ~/scannet
    capruner evaluate nr3d.csv --data ~/scannet --model runs/mine --json
    capruner evaluate requests.jsonl questions.jsonl
    capruner evaluate examples/warehouse/test.csv --scenes examples/warehouse/map.yaml
    """
    from capruner_training.evaluation import dev_data, suite

    dev, grounder = dev_data.DevData(data, scenes, limit), load_grounder(**model)
    figures = (suite.stress if stress else suite.evaluate)(grounder, files, dev)
    (print_json if as_json else print_figures)(figures)


@click.command()
@click.argument("model", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("file", type=FILE)
@data_option
@scenes_option
def calibrate(model: Path, file: Path, data: Path, scenes: Path | None) -> None:
    """Fit a model's weighing on half the scenes of a held-out FILE, and store it.

    \b
    capruner calibrate runs/mine ~/scannet/nr3d_dev.csv.gz --data ~/scannet
    """
    from capruner_training.evaluation import calibration
    from capruner_training.evaluation.dev_data import DevData

    config = calibration.calibrate(model, calibration.fitting_half(DevData(data, scenes), file))
    click.echo(f"Stored the weighing in {model}: {config.weighing}")


@click.command()
@click.argument("recipe", type=FILE)
@data_option
@output_option
@limit_option
@device_option
@json_option
def reproduce(
    recipe: Path, data: Path, output: Path | None, limit: int | None, device: str, as_json: bool
) -> None:
    """Train one model for each pruner, and print the paper's comparison. Run it again to resume.

    \b
    capruner reproduce training/recipes/comparison.yaml --data ~/scannet
    """
    require_extra("train")
    from capruner_training.evaluation import reproduction
    from capruner_training.evaluation.dev_data import DevData
    from capruner_training.fitting import trainer
    from capruner_training.fitting.recipe import Recipe

    rows = reproduction.variants(Recipe.load(recipe), output or Path("runs", recipe.stem))
    if trainer.train(list(rows.values()), data, device):
        folders = {title: folder for title, (_, folder) in rows.items()}
        figures = reproduction.compare(folders, DevData(data, limit=limit), device)
        (print_json if as_json else print_figures)(figures)


@click.command()
@click.option(
    "--objects",
    "sizes",
    type=click.IntRange(5, 1_000_000),
    multiple=True,
    default=(40, 554, 10_000, 100_000),
    show_default=True,
    help="A map size; repeat it for several.",
)
@click.option(
    "--seconds",
    type=click.FloatRange(0, 600),
    default=0.6,
    show_default=True,
    help="For each timing.",
)
@click.option("--threads", type=click.IntRange(min=1), default=1, show_default=True)
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Another checkout of this project, to time beside this one.",
)
@click.option("--model", help="A shipped model's name, or a folder. Default: default.")
@device_option
@json_option
def benchmark(
    sizes: tuple[int, ...], seconds: float, against: Path | None, as_json: bool, **model: Any
) -> None:
    """Time requests through Python, the CLI, the ROS services and MCP, beside two baselines."""
    from capruner_training.benchmark.suite import run_suite

    options = {name: value for name, value in model.items() if value}
    figures = run_suite(load_grounder(**options), sizes, seconds, options, against)
    (print_json if as_json else print_figures)(figures)
