"""The subcommands that work on one scene."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from capruner_core.cli import FILE, json_option, load_grounder, model_options
from capruner_core.reporting import format_point, print_json, print_table

if TYPE_CHECKING:
    from capruner_core.scene import Scene

labels_option = click.option("--labels", type=FILE, help="Names for numeric class ids.")


def _read_scene(path: Path, labels: Path | None) -> "Scene":
    from capruner_core.sources.labels import read_labels
    from capruner_core.sources.scene_files import read_scene

    return read_scene(path, read_labels(labels) if labels else {})


@click.command()
@click.argument("scene", type=FILE)
@click.argument("sentence")
@click.option("--viewer", type=float, nargs=3, metavar="X Y YAW", help='The pose meant by "me".')
@labels_option
@model_options
@json_option
def ground(
    scene: Path,
    sentence: str,
    labels: Path | None,
    viewer: tuple[float, ...] | None,
    as_json: bool,
    **model: Any,
) -> None:
    """Find the object that a sentence means.

    \b
    capruner ground examples/flat.yaml "the chair next to the window"
    capruner ground map.json "the door on my left" --viewer 1.5 2 0 --json
    """
    from capruner_core.sentence import clean_sentence

    loaded = _read_scene(scene, labels)
    clean_sentence(sentence)  # refuse bad input before the model loads
    result = load_grounder(**model).ground(loaded, sentence, viewer)
    if as_json:
        print_json(result.to_dict())
        return
    click.echo(f"{result.status}: {result.message}\n")
    shown = [c for c in result.candidates if c.probability >= 0.01 or c.id in result.targets]
    if shown and result.status != "not_found":
        rows = [[c.id, c.label, f"{c.probability:.2f}", format_point(c.center)] for c in shown]
        print_table(["id", "label", "probability", "centre (m)"], rows)


@click.command()
@click.argument("source", type=FILE)
@click.argument("scene", type=click.Path(dir_okay=False, path_type=Path))
@labels_option
def convert(source: Path, scene: Path, labels: Path | None) -> None:
    """Turn a Hydra graph, or a labelled point cloud or mesh, into a JSON scene.

    \b
    capruner convert dsg.sparkdsg scene.json --labels label_space.yaml
    capruner convert labelled.ply scene.json --labels names.txt
    """
    import json

    from capruner_core.errors import InputError
    from capruner_core.files import format_of, write_atomically

    if format_of(scene) != ".json" or scene.suffix.lower() == ".gz":
        raise InputError(f"the scene is written as JSON, so {scene} must end in .json")
    if scene.exists():
        raise InputError(f"{scene} exists: remove it, or choose another name")
    converted = _read_scene(source, labels)
    write_atomically(scene, json.dumps(converted.to_dict()).encode())
    click.echo(f"Wrote {len(converted)} objects to {scene}")
