import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from capruner_core.graph.graph import build_graph
from capruner_core.graph.pruners import PRUNERS, CAPruner, LearnedPruner
from capruner_core.language.query import Query
from capruner_core.network.edge_scorer import EdgeScorer
from capruner_core.scene.pairs import measure_pairs
from helpers.scenes import box, object_lists, scene_of


def prune(grounder, name, scene, sentence, budget):
    query = Query.build(scene, sentence)
    pruner = PRUNERS[name](grounder.runtime.score_edges)
    return build_graph(query, np.arange(len(scene)), pruner, budget)


def test_the_papers_pruner_has_its_size():
    assert sum(weight.numel() for weight in EdgeScorer(CAPruner.input_width).parameters()) == 1219


@given(objects=object_lists, name=st.sampled_from(list(PRUNERS)), budget=st.integers(1, 9))
def test_budgets_hold_and_there_are_no_self_loops(grounder, objects, name, budget):
    kept = prune(grounder, name, scene_of(*objects), "the chair by the window", budget).kept
    assert not kept.diagonal().any()
    if name == "extended":
        assert 1 <= kept.sum(axis=1).min() <= kept.sum(axis=1).max() <= 2 * budget
    elif name == "none":
        assert set(kept.sum(axis=1)) == {len(objects) - 1}
    else:
        assert set(kept.sum(axis=1)) == {min(budget, len(objects) - 1)}


@given(objects=object_lists)
def test_the_mst_variant_stays_connected_on_one_edge_a_node(grounder, objects):
    kept = prune(grounder, "mst", scene_of(*objects), "the lamp", 1).kept
    assert connected_components(kept, directed=False)[0] == 1


@pytest.mark.parametrize(
    ("name", "keeps"), [("extended", True), ("capruner", True), ("knn", False)]
)
def test_a_far_anchor_survives_learned_pruning(grounder, name, keeps):
    clutter = [box(f"c{n}", "box", (0.3 * n, 1, 0)) for n in range(8)]
    scene = scene_of(box("a", "chair", (0, 0, 0)), box("b", "door", (6, 0, 0)), *clutter)
    assert prune(grounder, name, scene, "the chair farthest from the door", 2).kept[0, 1] == keeps


@given(objects=object_lists)
def test_the_looked_up_curves_keep_the_edges_of_the_dense_mlp(grounder, objects):
    scene, pruner = scene_of(*objects), CAPruner(grounder.runtime.score_edges)
    graph = prune(grounder, "capruner", scene, "the mug on the table", 2)
    dense = LearnedPruner.weigh(
        pruner, graph.query.match, graph.rows, measure_pairs(scene, graph.rows)
    )
    best = pruner.keep(dense, np.full(len(scene), 2))
    # Compared by weight, since either of two tied edges may be kept.
    assert (dense * graph.kept).sum(axis=1) == pytest.approx((dense * best).sum(axis=1), rel=1e-3)
