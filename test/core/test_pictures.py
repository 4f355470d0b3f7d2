import io

import numpy as np
import pytest
from matplotlib.image import imread

from capruner_core.pictures.highlights import COLORS, MAX_DRAWN, choose
from capruner_core.pictures.plan import draw_plan
from capruner_core.pictures.window import geometries
from capruner_training.benchmark.scenes import building
from helpers.cli import run
from helpers.scenes import FLAT, row_of_labels

SENTENCE = "the chair next to the window"


def pixels_of(png, role):
    """Count them left of the legend."""
    image = imread(io.BytesIO(png))
    return (np.abs(image[:, : image.shape[1] * 4 // 5, :3] - COLORS[role]).max(axis=2) < 0.02).sum()


def test_only_a_found_target_is_drawn_as_one(grounder, flat):
    found, tied = (draw_plan(flat, s, grounder.ground(flat, s)) for s in (SENTENCE, "the chair"))
    assert min(pixels_of(found, role) for role in ("target", "anchor", "candidate")) > 100
    assert (pixels_of(tied, "target"), pixels_of(tied, "candidate") > 100) == (0, True)


def test_every_referent_is_drawn_and_so_is_what_fails(grounder, flat):
    command, denied = "take the bowl from the dining table to the sink", "the laptop on the sofa"
    png = draw_plan(flat, command, grounder.ground(flat, command))
    assert min(pixels_of(png, role) for role in ("target", "source", "destination")) > 50
    captions = [
        each.caption
        for each in choose(flat, grounder.ground(flat, denied))
        if each.role == "failed"
    ]
    assert captions == ["laptop \N{MULTIPLICATION SIGN} on the sofa"]


def test_a_sentence_or_label_is_never_read_as_a_formula(grounder):
    scene, sentence = row_of_labels("$\\frac$ box", "椅子"), "the $\\frac{$ box"
    assert draw_plan(scene, sentence, grounder.ground(scene, sentence)).startswith(b"\x89PNG")


def test_a_building_is_cut_to_the_targets_surroundings(grounder):
    scene = building(10_000)
    shown = choose(scene, grounder.ground(scene, SENTENCE))
    assert len(shown) <= MAX_DRAWN
    assert [each.item.id for each in shown if each.role == "target"] == [0]


def test_the_3d_view_has_every_box_and_kept_edge(grounder, flat):
    result = grounder.ground(flat, SENTENCE)
    *boxes, edges = geometries(pytest.importorskip("open3d"), choose(flat, result), result)
    assert np.array([box.get_center() for box in boxes]) == pytest.approx(flat.centers)
    assert len(edges.lines) == len(result.relations)


def test_show_needs_no_display_and_overwrites_nothing_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "capruner.png").write_text("mine")
    assert "Wrote capruner-2.png" in run("show", FLAT, SENTENCE).stdout
    assert (tmp_path / "capruner.png").read_text() == "mine"
    assert "must end in .png" in run("show", FLAT, SENTENCE, "-o", "map.json").stderr
    assert "no display" in run("show", FLAT, SENTENCE, "--interactive").stderr
