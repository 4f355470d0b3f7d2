"""How true is the map that is built from a simulated bag, and what does it cost in accuracy?

python -m capruner_training.benchmark.mapping --data ~/scannet
"""

import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist
from tqdm import tqdm

from capruner_core import Grounder, Scene
from capruner_core.cli.reporting import print_figures
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay.faults import Faults
from capruner_ros.replay.recording import messages, write_bag
from capruner_ros.replay.runner import replay
from capruner_ros.replay.simulator import drive
from capruner_ros.settings import NodeSettings
from capruner_training.commands import data_option
from capruner_training.data.datasets import rows_of
from capruner_training.evaluation.benchmarks import are_right, ground_all
from capruner_training.evaluation.dev_data import NR3D, DevData

SAME_PLACE = 0.3  # metres


def build_map(scene: Scene, seed: int, grounder: Grounder) -> tuple[Scene, set[int]]:
    """Return the map, and the rows of the objects that were detected at least once."""
    frames = list(drive(scene, Faults(seed=seed)))
    pipeline = Pipeline(NodeSettings())
    with tempfile.TemporaryDirectory() as folder:
        write_bag(Path(folder, "bag"), messages(frames))
        replay(Path(folder, "bag"), [], grounder, pipeline)
    return pipeline.map.snapshot(), {row for frame in frames for row in frame.true_rows}


def pair_up(truth: Scene, mapped: Scene) -> dict[int, int]:
    """Return the true row of each mapped object that has the right label and place."""
    distances = cdist(mapped.centers, truth.centers)
    costs = np.where(
        (mapped.labels[:, None] == truth.labels) & (distances < SAME_PLACE), distances, 1e3
    )
    pairs = zip(*linear_sum_assignment(costs), strict=True)
    return {own: true for own, true in pairs if costs[own, true] < SAME_PLACE}


@click.command(help=__doc__)
@data_option
@click.option("--scenes", "count", default=30, show_default=True)
@click.option("--skip", default=0, help="Start after this many scenes.")
def main(data: Path, count: int, skip: int) -> None:
    grounder, total = Grounder.load(), Counter[str]()
    examples = DevData(data).examples(data / NR3D)
    scene_ids = sorted({example.scene_id for example in examples})[skip : skip + count]
    for seed, scene_id in enumerate(tqdm(scene_ids, disable=None)):
        asked = [example for example in examples if example.scene_id == scene_id]
        truth = asked[0].scene
        mapped, seen = build_map(truth, seed, grounder)
        pairs = pair_up(truth, mapped)
        # With the true ids on the paired objects, the sentences' targets apply to the map too.
        ids = [
            truth.ids[pairs[row]] if row in pairs else f"extra {row}" for row in range(len(mapped))
        ]
        on_map = [replace(x, scene=replace(mapped, ids=np.array(ids, dtype=object))) for x in asked]
        total.update(
            objects=len(truth),
            seen=len(seen),
            held=len(seen & set(pairs.values())),
            mapped=len(mapped),
            extra=len(mapped) - len(pairs),
            sentences=len(asked),
            unseen_target=sum(rows_of(truth, x.targets)[0] not in seen for x in asked),
            clean=sum(are_right(asked, ground_all(grounder, asked, "clean"))),
            on_map=sum(are_right(on_map, ground_all(grounder, on_map, "mapped"))),
        )

    def share(part: str, whole: str) -> float:
        return round(100 * total[part] / total[whole], 1)

    figures = {
        "objects": total["objects"],
        "seen_%": share("seen", "objects"),
        "held_of_seen_%": share("held", "seen"),
        "duplicate_or_false_%": share("extra", "mapped"),
        "sentences": total["sentences"],
        "target_unseen_%": share("unseen_target", "sentences"),
        "nr3d_clean": share("clean", "sentences"),
        "nr3d_on_map": share("on_map", "sentences"),
    }
    print_figures({f"{len(scene_ids)} scenes": figures})


if __name__ == "__main__":
    main()
