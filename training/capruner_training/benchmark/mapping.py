"""How true is the map: of real recordings, and of simulated drives through the dev scenes?

python -m capruner_training.benchmark.mapping --data ~/scannet
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
import shapely
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from tqdm import tqdm

from capruner_core import Grounder, Scene
from capruner_core.cli.reporting import print_figures
from capruner_core.scene.geometry import corners_of
from capruner_core.support.arrays import Floats
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay.bags import Recorded
from capruner_ros.replay.faults import Faults
from capruner_ros.replay.recording import messages
from capruner_ros.replay.runner import TOLERANCE
from capruner_ros.replay.simulator import drive
from capruner_ros.settings import NodeSettings
from capruner_training.benchmark.depth_frame import time_frames
from capruner_training.benchmark.recordings import Recording
from capruner_training.commands import data_option
from capruner_training.data.datasets import Example
from capruner_training.evaluation.benchmarks import are_right, ground_all
from capruner_training.evaluation.dev_data import NR3D, DevData

SAME_BOX = 0.25  # of overlap: the centre of a long thing may be far off
STRICT_TOLERANCE = 0.3  # metres between centres, whatever the overlap
DETECTORS = ("2d", "3d")

Figures = dict[str, dict[str, object]]


def build_map(contents: Iterable[Recorded]) -> Scene:
    pipeline = Pipeline(NodeSettings())
    for message in contents:
        pipeline.receive(message.topic, message.type_name, message.data, message.time)
    return pipeline.map.snapshot()


def overlaps(first: Scene, second: Scene) -> Floats:
    """Return the intersection over union of each pair of turned boxes."""
    ours, theirs = (corners_of(each.centers, each.sizes, each.yaws) for each in (first, second))
    own, other = (shapely.polygons(corners[:, [0, 2, 6, 4], :2]) for corners in (ours, theirs))
    heights = np.minimum(ours[:, None, 1, 2], theirs[:, 1, 2]) - np.maximum(
        ours[:, None, 0, 2], theirs[:, 0, 2]
    )
    shared = shapely.area(shapely.intersection(own[:, None], other)) * heights.clip(0)
    return shared / (first.sizes.prod(axis=1)[:, None] + second.sizes.prod(axis=1) - shared + 1e-12)


def pair_up(truth: Scene, mapped: Scene, *, strictly: bool = False) -> dict[int, int]:
    """Return the true row of each mapped object that has the right label and place."""
    distances = cdist(mapped.centers, truth.centers)
    if strictly:
        fits = distances < STRICT_TOLERANCE
    else:
        fits = (distances < TOLERANCE) | (overlaps(mapped, truth) > SAME_BOX)
    fits &= mapped.labels[:, None] == truth.labels
    pairs = zip(*linear_sum_assignment(np.where(fits, distances, 1e3)), strict=True)
    return {own: true for own, true in pairs if fits[own, true]}


def percent(part: float, whole: float) -> float:
    return round(100 * part / max(whole, 1), 1)


def right_on(scene: Scene, asked: list[Example], grounder: Grounder) -> int:
    examples = [replace(example, scene=scene) for example in asked]
    return sum(are_right(examples, ground_all(grounder, examples, "Nr3D")))


def on_recordings(folders: Iterable[Path]) -> Figures:
    figures: Figures = {}
    for folder in folders:
        recording = Recording(folder)
        for name, lifts in (("depth", False), ("median", True)):
            truth, mapped = recording.truth, build_map(recording.messages(by_median_depth=lifts))
            mapped = mapped.take(np.isin(mapped.labels, truth.labels))
            held = len(pair_up(truth, mapped))
            figures[f"{folder.name}, {name}"] = {
                "held_%": percent(held, len(truth)),
                "strictly_%": percent(len(pair_up(truth, mapped, strictly=True)), len(truth)),
                "true_%": percent(held, len(mapped)),
                **{
                    label: f"{(mapped.labels == label).sum()}/{count}"
                    for label, count in Counter(truth.labels).items()
                },
            }
    return figures


def on_simulations(scenes: Iterable[list[Example]], grounder: Grounder) -> Figures:
    totals = {detector: Counter[str]() for detector in DETECTORS}
    shares: dict[str, list[float]] = {detector: [] for detector in DETECTORS}
    for seed, asked in enumerate(scenes):
        truth = asked[0].scene
        frames = list(drive(truth, Faults(seed=seed)))
        seen = {row for frame in frames for row in frame.true_rows}
        clean = right_on(truth, asked, grounder)
        perfect = truth.take(np.array(sorted(seen), dtype=int))
        for detector, total in totals.items():
            mapped = build_map(messages(frames, detector))
            pairs, overlap = pair_up(truth, mapped), overlaps(mapped, truth)
            shares[detector] += [overlap[pair] for pair in pairs.items()]
            walkers = min(sum(mapped.labels == "person"), Faults().people)
            # With the true ids on the paired objects, the sentences' targets apply to the map too.
            ids = [
                truth.ids[pairs[row]] if row in pairs else f"extra {row}"
                for row in range(len(mapped))
            ]
            mapped = replace(mapped, ids=np.array(ids, dtype=object))
            if detector == "3d":  # it sends no colour
                perfect = replace(perfect, colors=np.full_like(perfect.colors, np.nan))
            total.update(
                things=int((~truth.index.is_structure).sum()),
                seen=len(seen),
                held=len(seen & set(pairs.values())),
                strictly=len(seen & set(pair_up(truth, mapped, strictly=True).values())),
                mapped=len(mapped),
                extra=len(mapped) - len(pairs) - walkers,
                sentences=len(asked),
                clean=clean,
                on_map=right_on(mapped, asked, grounder),
                on_perfect=right_on(perfect, asked, grounder),
            )
    return {
        f"simulated, {detector}": {
            "seen_%": percent(total["seen"], total["things"]),
            "held_of_seen_%": percent(total["held"], total["seen"]),
            "strictly_%": percent(total["strictly"], total["seen"]),
            "duplicate_or_false_%": percent(total["extra"], total["mapped"]),
            "median_overlap": round(float(np.median(shares[detector])), 2),
            "sentences": total["sentences"],
            "nr3d_clean": percent(total["clean"], total["sentences"]),
            "nr3d_on_perfect_map": percent(total["on_perfect"], total["sentences"]),
            "nr3d_on_map": percent(total["on_map"], total["sentences"]),
        }
        for detector, total in totals.items()
    }


@click.command(help=__doc__)
@data_option
@click.option("--scenes", "count", default=30, show_default=True)
@click.option("--skip", default=0, help="Start after this many scenes.")
def main(data: Path, count: int, skip: int) -> None:
    print_figures({"a 640 x 480 frame": time_frames()})
    print_figures(on_recordings(sorted(path.parent for path in data.glob("rgbd/*/sequence.json"))))
    if count:
        examples = DevData(data).examples(data / NR3D)
        chosen = sorted({example.scene_id for example in examples})[skip : skip + count]
        scenes = [[each for each in examples if each.scene_id == name] for name in chosen]
        print_figures(on_simulations(tqdm(scenes, disable=None), Grounder.load()))


if __name__ == "__main__":
    main()
