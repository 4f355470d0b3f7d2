"""The subcommands that work on one scene."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from capruner_core.cli.program import FILE, json_option, lasting, load_grounder, model_options
from capruner_core.cli.reporting import format_point, print_json, print_table
from capruner_core.support.errors import InputError

if TYPE_CHECKING:
    from capruner_core.grounding.result import Candidate
    from capruner_core.scene import Scene

labels_option = click.option("--labels", type=FILE, help="Names for numeric class ids.")
viewer_option = click.option(
    "--viewer", type=float, nargs=3, metavar="X Y YAW", help="The robot's pose."
)
follows_option = click.option("--follows", help="The earlier sentence, if this one is a reply.")


@lasting()
def _read_scene(path: Path, labels: Path | None, *sentences: str) -> "Scene":
    """Also check the sentence, so that bad input is refused before the model loads."""
    from capruner_core.language.sentence import clean_sentence
    from capruner_core.sources.labels import read_labels
    from capruner_core.sources.scene_files import read_scene

    for sentence in sentences:
        clean_sentence(sentence)
    return read_scene(path, read_labels(labels) if labels else {})


def _print_objects(objects: Sequence["Candidate"]) -> None:
    rows = [[c.id, c.label, f"{c.probability:.2f}", format_point(c.center)] for c in objects]
    print_table(["id", "label", "probability", "centre (m)"], rows)


@click.command()
@click.argument("scene", type=FILE)
@click.argument("sentence")
@viewer_option
@follows_option
@labels_option
@model_options
@json_option
def ground(
    scene: Path,
    sentence: str,
    labels: Path | None,
    viewer: tuple[float, ...] | None,
    follows: str | None,
    as_json: bool,
    **model: Any,
) -> None:
    """Find the object that a sentence means.

    \b
    capruner ground examples/flat.yaml "the chair next to the window"
    capruner ground map.json "the door on my left" --viewer 1.5 2 0 --json
    capruner ground examples/flat.yaml "the one on the desk" --follows "bring me the mug"
    """
    loaded = _read_scene(scene, labels, sentence)
    result = load_grounder(**model).ground(loaded, sentence, viewer, follows)
    if as_json:
        print_json(result.to_dict())
        return
    click.echo(f"{result.status}: {result.message}\n")
    shown = [c for c in result.candidates if c.probability >= 0.01 or c.id in result.targets]
    if shown and result.status != "not_found":
        _print_objects(shown)
    if len(result.referents) > 1 or not result.candidates:
        click.echo()
        rows = [
            [r.role, r.phrase, r.status, ", ".join(map(str, r.targets))] for r in result.referents
        ]
        print_table(["role", "phrase", "status", "ids"], rows)


@click.command()
@click.argument("scene", type=FILE)
@click.argument("question")
@viewer_option
@labels_option
@model_options
@json_option
def ask(
    scene: Path,
    question: str,
    labels: Path | None,
    viewer: tuple[float, ...] | None,
    as_json: bool,
    **model: Any,
) -> None:
    """Answer a question about a scene.

    \b
    capruner ask examples/flat.yaml "how many chairs are at the dining table?"
    capruner ask examples/flat.yaml "I am facing the sink. Which way is the fridge?"
    """
    loaded = _read_scene(scene, labels, question)
    answer = load_grounder(**model).answer(loaded, question, viewer)
    if as_json:
        print_json(answer.to_dict())
        return
    remark = f"unsure: {answer.message}" if answer.status == "unsure" else answer.message
    click.echo(answer.text + (remark and f" ({remark})"))
    if answer.objects:
        click.echo()
        _print_objects(answer.objects)


@click.command()
@click.argument("scene", type=FILE)
@click.argument("sentence", required=False)
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The PNG to write. Default: capruner.png, numbered if that exists.",
)
@click.option("--interactive", is_flag=True, help="Open a 3D window; it needs open3d.")
@viewer_option
@labels_option
@model_options
def show(
    scene: Path,
    sentence: str | None,
    output: Path | None,
    interactive: bool,
    labels: Path | None,
    viewer: tuple[float, ...] | None,
    **model: Any,
) -> None:
    """Draw every referent, with its candidates, anchors and kept edges, or what it fails.

    \b
    capruner show examples/flat.yaml "the chair next to the window" --output why.png
    capruner show examples/flat.yaml "the mug on the desk" --interactive
    capruner show map.json    # only the objects and the rooms
    """
    from capruner_core.pictures import plan, window
    from capruner_core.pictures.highlights import NO_QUERY
    from capruner_core.support.files import unused_path, write_atomically

    if output is not None and output.suffix.lower() != ".png":
        raise InputError(f"the picture is a PNG, so {output} must end in .png")
    if interactive:
        window.check_window()
    if sentence is None:
        loaded, sentence, result = _read_scene(scene, labels), "", NO_QUERY
    else:
        loaded = _read_scene(scene, labels, sentence)
        result = load_grounder(**model).ground(loaded, sentence, viewer)
        click.echo(f"{result.status}: {result.message}")
    if output is not None or not interactive:
        output = output or unused_path(Path("capruner.png"))
        write_atomically(output, plan.draw_plan(loaded, sentence, result))
        click.echo(f"Wrote {output}")
    if interactive:
        window.open_window(loaded, sentence, result)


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

    from capruner_core.support.files import format_of, write_atomically

    if format_of(scene) != ".json" or scene.suffix.lower() == ".gz":
        raise InputError(f"the scene is written as JSON, so {scene} must end in .json")
    if scene.exists():
        raise InputError(f"{scene} exists: remove it, or choose another name")
    converted = _read_scene(source, labels)
    write_atomically(scene, json.dumps(converted.to_dict()).encode())
    click.echo(f"Wrote {len(converted)} objects to {scene}")
