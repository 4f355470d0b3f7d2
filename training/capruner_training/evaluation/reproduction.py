"""The paper's comparison of pruners, with one training run for each row."""

import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.sparse.csgraph import connected_components

from capruner_core.graph.pruners import Pruner
from capruner_core.grounder import QUERIES_PER_BATCH, Grounder
from capruner_core.language.matching import Match
from capruner_core.language.query import Query
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.pairs import Pairs
from capruner_core.support.arrays import Flags, Floats, Indices
from capruner_training.data.datasets import Example, rows_of
from capruner_training.evaluation.benchmarks import Figures
from capruner_training.evaluation.dev_data import NR3D, SCANREFER, SR3D, DevData
from capruner_training.evaluation.metrics import box_iou, percent
from capruner_training.fitting.recipe import Recipe

PAPERS_ROWS = [(pruner, "tokens") for pruner in ("knn", "capruner", "mst")]
OUR_ROWS = [(p, "attention") for p in ("knn", "capruner", "mst", "rule", "extended", "none")]
PERTURBED = "extended, attention"
PERTURBATIONS = {"half swapped": (0.5, 0), "all swapped": (1.0, 0), "one added": (0.0, 1)}


def variants(recipe: Recipe, output: Path) -> dict[str, tuple[Recipe, Path]]:
    """Return each row's recipe and folder. A recipe that names the edges' form gets only that."""
    rows, is_fixed = {}, "edges" in recipe.model.model_fields_set
    for pruner, edges in PAPERS_ROWS + OUR_ROWS:
        if edges == recipe.model.edges or not is_fixed:
            model = recipe.model.model_copy(update={"pruner": pruner, "edges": edges})
            folder = output / f"{pruner}_{edges}"
            rows[f"{pruner}, {edges}"] = recipe.model_copy(update={"model": model}), folder
    return rows


def compare(folders: dict[str, Path], data: DevData, device: str) -> dict[str, Figures]:
    """Score the Llama alone, since what the parse settles would hide what the pruner keeps."""
    sets = {
        name.split("_")[0]: data.examples(data.folder / name) for name in (NR3D, SR3D, SCANREFER)
    }
    detected = data.on_detected_boxes(sets["scanrefer"])

    def accuracies(grounder: Grounder) -> Figures:
        figures: Figures = {}
        for name, some in sets.items():
            chosen = _choices(grounder, [(x, x.scene) for x in some])
            figures[name] = percent([str(best.id) in x.targets for x, best in chosen])
        for boxes, pairs in detected.items():
            overlaps = np.array([box_iou(x.target, best) for x, best in _choices(grounder, pairs)])
            figures |= {f"{boxes}@{iou}": percent(overlaps >= iou) for iou in (0.25, 0.5)}
        return figures

    figures = {}
    for title, folder in folders.items():
        grounder = Grounder.load(folder, device=device)
        figures[title] = accuracies(grounder) | graph_figures(grounder, sets["sr3d"])
    if PERTURBED in folders:
        grounder = Grounder.load(folders[PERTURBED], device=device)
        original = grounder.reader.pruner
        for title, change in PERTURBATIONS.items():
            grounder.reader.pruner = _Perturbed(original, *change)
            figures[f"edges: {title}"] = accuracies(grounder)
    return figures


def _choices(
    grounder: Grounder, pairs: Sequence[tuple[Example, Scene]]
) -> Iterator[tuple[Example, SceneObject]]:
    for start in range(0, len(pairs), QUERIES_PER_BATCH):
        some = pairs[start : start + QUERIES_PER_BATCH]
        outcomes = grounder.reader.resolve([Query.build(scene, x.sentence) for x, scene in some])
        for (example, scene), outcome in zip(some, outcomes, strict=True):
            yield example, scene.at(outcome.final.graph.rows[outcome.final.targets.argmax()])


def graph_figures(grounder: Grounder, examples: Sequence[Example]) -> Figures:
    """Describe the graphs that the reasoner is given, for sentences whose anchors are known."""
    examples = [example for example in examples if example.anchors]
    outcomes = grounder.reader.resolve([Query.build(x.scene, x.sentence) for x in examples])
    edges, connected, anchored = [], [], []
    for example, outcome in zip(examples, outcomes, strict=True):
        graph, anchors = outcome.final.graph, rows_of(example.scene, example.anchors or ())
        is_target = np.isin(graph.rows, rows_of(example.scene, example.targets))
        edges.append(graph.kept.sum() / len(graph.rows))
        connected.append(connected_components(graph.kept, directed=False)[0] == 1)
        anchored.append(np.isin(anchors, graph.rows[graph.kept[is_target].any(axis=0)]).all())
    return {
        "edges_a_node": round(float(np.mean(edges)), 1),
        "connected": percent(connected),
        "anchors_kept": percent(anchored),
    }


class _Perturbed(Pruner):
    """The paper's perturbation: swap kept edges for irrelevant ones, or add redundant ones."""

    def __init__(self, pruner: Pruner, swapped: float, added: int) -> None:
        self._pruner, self._swapped, self._added = pruner, swapped, added

    def weigh(self, match: Match, rows: Indices, pairs: Pairs) -> Floats:
        return self._pruner.weigh(match, rows, pairs)

    def share(self, budget: int, match: Match, rows: Indices, pairs: Pairs) -> Indices:
        return self._pruner.share(budget, match, rows, pairs)

    def keep(self, weights: Floats, budgets: Indices) -> Flags:
        random = np.random.default_rng(zlib.crc32(weights.tobytes()))
        kept = self._pruner.keep(weights, budgets)
        stays = kept & (random.random(kept.shape) >= self._swapped)
        return super().keep(
            np.where(kept, 3.0 * stays - 1, random.random(kept.shape)), budgets + self._added
        )
