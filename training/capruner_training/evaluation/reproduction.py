"""The paper's comparison of pruners, with one short training run for each row."""

import zlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.sparse.csgraph import connected_components

from capruner_core.graph.pruners import Pruner
from capruner_core.grounder import Grounder
from capruner_core.language.matching import Match
from capruner_core.language.query import Query
from capruner_core.scene.pairs import Pairs
from capruner_core.support.arrays import Flags, Floats, Indices
from capruner_training.data.datasets import Example, rows_of
from capruner_training.evaluation.benchmarks import Figures, are_right, ground_all
from capruner_training.evaluation.dev_data import NR3D, SCANREFER, SR3D, DevData
from capruner_training.evaluation.metrics import percent
from capruner_training.fitting.recipe import Recipe

ROWS = [
    ("knn", "tokens"),
    ("capruner", "tokens"),
    *((pruner, "attention") for pruner in ("knn", "capruner", "mst", "rule", "extended", "none")),
]
PERTURBED = "extended, attention"


def variants(recipe: Recipe, output: Path) -> dict[str, tuple[Recipe, Path]]:
    """Return each row's recipe and folder. Only the pruner and the edges' form differ."""
    rows = {}
    for pruner, edges in ROWS:
        model = recipe.model.model_copy(update={"pruner": pruner, "edges": edges})
        rows[f"{pruner}, {edges}"] = (
            recipe.model_copy(update={"model": model}),
            output / f"{pruner}_{edges}",
        )
    return rows


def compare(folders: dict[str, Path], data: DevData, device: str) -> dict[str, Figures]:
    sets = {
        name.split("_")[0]: data.examples(data.folder / name) for name in (NR3D, SR3D, SCANREFER)
    }

    def accuracies(grounder: Grounder) -> Figures:
        return {
            name: percent(are_right(some, ground_all(grounder, some, name)))
            for name, some in sets.items()
        }

    figures = {}
    for title, folder in folders.items():
        grounder = Grounder.load(folder, device=device)
        figures[title] = accuracies(grounder) | graph_figures(grounder, sets["sr3d"])
    grounder = Grounder.load(folders[PERTURBED], device=device)
    original = grounder.reader.pruner
    for title, swapped, added in (
        ("half swapped", 0.5, 0),
        ("all swapped", 1, 0),
        ("one added", 0, 1),
    ):
        grounder.reader.pruner = _Perturbed(original, swapped, added)
        figures[f"edges: {title}"] = accuracies(grounder)
    return figures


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
