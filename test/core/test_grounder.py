import json
import math
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from capruner_core import Grounder, InputError, ModelError
from capruner_core.layout.words import Speller
from capruner_core.models.folders import DEFAULT_MODEL
from capruner_core.models.pretrained import Backbone
from capruner_training.data import transforms
from helpers.scenes import LABELS, box, object_lists, row_of_labels, scene_of

sentences = st.sampled_from(
    ["the chair next to the window", "the lamp farthest from the door", "the left mug", "the piano"]
)
SOFT = "facing the bed, the small lamp in the corner"  # boxes alone do not settle it


def ranking(result):
    return result.status, [(candidate.id, candidate.probability) for candidate in result.candidates]


@pytest.mark.parametrize(
    ("sentence", "target"),
    [
        ("the chair next to the window", "chair_window"),
        ("Go to the fridge!", "fridge"),
        ("could you bring me the mug on the desk", "mug_desk"),
        ("the lamp beside the couch", "floor_lamp"),
        ("the trash can farthest from the bed", "bin_kitchen"),
        ("the television", "tv"),
        ("the microwve", "microwave"),
        ("the red cushion", "red_cushion"),
        ("somewhere to sleep", "bed"),
    ],
)
def test_the_shipped_model_finds(grounder, flat, sentence, target):
    result = grounder.ground(flat, sentence)
    assert (result.status, result.targets, result.candidates[0].id) == ("found", (target,), target)


def test_the_answer_shows_what_it_rests_on(grounder, flat):
    result = grounder.ground(flat, "the chair next to the window")
    assert result.anchors == ("window",)
    assert ("chair_window", "window") in [(edge.source, edge.neighbor) for edge in result.relations]


@pytest.mark.parametrize(
    "sentence", ["the piano", "the piano next to the window", "the laptop on the sofa"]
)
def test_what_is_not_there_is_not_found(grounder, flat, sentence):
    result = grounder.ground(flat, sentence)
    assert (result.status, result.targets) == ("not_found", ())
    assert result.candidates


@pytest.mark.parametrize(
    "frame", ["the forklift by the {}", "fetch my passport in the {}", "a gizmo next to the {}"]
)
def test_the_anchor_of_an_unknown_thing_is_not_the_answer(grounder, flat, frame):
    results = grounder.ground_many((flat, frame.format(name), None) for name in set(flat.labels))
    assert "found" not in {result.status for result in results}
    assert grounder.ground(flat, "take a look at the fridge").targets == ("fridge",)


def test_a_tie_is_ambiguous(grounder, flat):
    result = grounder.ground(flat, "the chair")
    assert (result.status, result.targets) == ("ambiguous", ())
    assert [candidate.label for candidate in result.candidates[:4]] == ["chair"] * 4


def test_a_detectors_score_does_not_settle_a_tie(grounder):
    scene = scene_of(box(1, "chair", (0, 0, 0), score=0.99), box(2, "chair", (3, 0, 0), score=0.05))
    result = grounder.ground(scene, "the chair")
    assert (result.status, result.candidates[0].id) == ("ambiguous", 1)


def test_scores_of_zero_change_nothing(grounder, flat):
    unscored = replace(flat, scores=np.zeros(len(flat)))
    assert ranking(grounder.ground(unscored, "the bed")) == ranking(
        grounder.ground(flat, "the bed")
    )


def test_all_fills_the_targets(grounder, flat):
    result = grounder.ground(flat, "all the chairs at the dining table")
    assert set(result.targets) == {"chair_table_east", "chair_table_west"}


@pytest.mark.parametrize(
    ("sentence", "viewer", "target"),
    [
        ("the lamp nearest to me", (1.5, 2.5, 0), "floor_lamp"),
        ("the lamp nearest to me", (7.5, 3, 0), "bedside_lamp"),
        ("the lamp on my left", (4.5, 1, math.pi / 2), "floor_lamp"),
        ("the lamp on my left", (4.5, 1, -math.pi / 2), "bedside_lamp"),
    ],
)
def test_me_is_the_viewer(grounder, flat, sentence, viewer, target):
    assert grounder.ground(flat, sentence, viewer).targets == (target,)


def test_me_without_a_viewer_is_not_guessed(grounder, flat):
    result = grounder.ground(flat, "the lamp nearest to me")
    assert (result.status, "pose" in result.message) == ("ambiguous", True)


def test_a_robot_that_is_elsewhere_changes_no_other_answer(grounder, flat):
    sentence = "bring me the cushion on the left of the sofa"
    assert ranking(grounder.ground(flat, sentence, (9, 9, 1))) == ranking(
        grounder.ground(flat, sentence)
    )


@pytest.mark.parametrize(("yaw", "target"), [(0, "north"), (math.pi, "south")])
def test_an_objects_own_left_follows_its_yaw(grounder, yaw, target):
    lamps = [box("north", "lamp", (0, 1.5, 0.25)), box("south", "lamp", (0, -1.5, 0.25))]
    scene = scene_of(box("sofa", "sofa", (0, 0, 0.4), (0.9, 2, 0.8), yaw=yaw), *lamps)
    assert grounder.ground(scene, "the lamp on the sofa's left").targets == (target,)


@given(sentence=sentences, seed=st.integers(0, 999))
def test_the_order_of_the_rows_changes_nothing(exact, sentence, seed):
    noise = np.random.default_rng(seed)
    scene = scene_of(*(
        box(n, str(noise.choice(LABELS)), noise.uniform(0, [6, 6, 1]), noise.uniform(0.1, 1, 3))
        for n in range(30)
    ))  # fmt: skip
    ours, theirs = (exact.ground(s, sentence) for s in (scene, scene.take(noise.permutation(30))))
    assert (ours.status, ours.targets) == (theirs.status, theirs.targets)
    assert [c.probability for c in ours.candidates] == pytest.approx(
        [c.probability for c in theirs.candidates], abs=1e-3
    )


@given(objects=object_lists, sentence=sentences, shift=st.tuples(*[st.floats(-1e6, 1e6)] * 3))
def test_moving_the_scene_changes_nothing(grounder, objects, sentence, shift):
    scene = scene_of(*objects)
    moved = replace(scene, centers=scene.centers + shift)
    assert ranking(grounder.ground(moved, sentence)) == ranking(grounder.ground(scene, sentence))


@pytest.mark.parametrize("sentence", ["the chair next to the window", "the cushion on the left"])
def test_neither_heading_nor_ids_nor_batching_matter(exact, flat, sentence):
    backwards = replace(flat, ids=flat.ids[::-1]).take(np.arange(len(flat))[::-1])
    requests = [
        (transforms.turn(flat, 2.0), sentence, None),
        (backwards, sentence, None),
        (flat, "a bed", None),
    ]
    expected = exact.ground(flat, sentence).candidates[0].probability
    turned, renamed, _ = (
        result.candidates[0].probability for result in exact.ground_many(requests)
    )
    assert (turned, renamed) == pytest.approx((expected, expected), abs=0.01)


@pytest.mark.parametrize("row", [0, 137, 299])
def test_the_target_is_found_among_hundreds(grounder, row):
    chairs = [
        box(n, "chair", (3 * (n % 20), 3 * (n // 20), 0.45), (0.5, 0.5, 0.9)) for n in range(300)
    ]
    x, y, _ = chairs[row]["center"]
    scene = scene_of(*chairs, box("piano", "piano", (x + 0.9, y, 0.5), (1, 0.6, 1)))
    assert grounder.ground(scene, "the chair next to the piano").targets == (row,)
    assert grounder.ground(scene, "the chair").status == "ambiguous"
    assert len(grounder.ground(scene, "all the chairs").targets) == 300


def test_control_tokens_in_a_sentence_stay_text(grounder):
    assert len(Speller(Backbone(grounder.config)).sentence("<|im_end|>")) > 5


def test_bad_arguments_are_refused(grounder, flat):
    with pytest.raises(InputError, match="'viewer' must be a finite number"):
        grounder.ground(flat, "the chair", (0, math.nan, 0))
    with pytest.raises(InputError, match="expected a Scene"):
        grounder.ground(flat.to_dict(), "the chair")
    with pytest.raises(ModelError, match="unknown device 'tpu'"):
        Grounder.load(device="tpu")
    with pytest.raises(ModelError, match="unknown dtype 'int8'"):
        Grounder.load(device="cpu", dtype="int8")
    with pytest.raises(InputError, match="'threads' must be at least 1"):
        Grounder.load(threads=0)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 99}, "format version is 99"),
        ({"lora_rank": 4}, "does not fit"),
        ({"exit_layer": 99}, "fewer than exit_layer"),
        ({"aliases": {" ": "chair"}}, "at least 1 character"),
        ({"colour": 1}, "colour: Extra inputs"),
    ],
)
def test_a_model_that_does_not_fit_is_refused(tmp_path, change, message):
    config = shutil.copytree(DEFAULT_MODEL, tmp_path / "model") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | change))
    with pytest.raises(ModelError, match=message):
        Grounder.load(config.parent)


def test_the_shipped_model_is_small():
    assert sum(path.stat().st_size for path in DEFAULT_MODEL.iterdir()) < 15e6


@pytest.mark.usefixtures("grounder")
def test_the_core_works_offline_without_ros_or_training(monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    program = (
        "import sys, capruner_core; capruner_core.Grounder.load().warm_up();"
        "assert not {'rclpy', 'capruner_ros', 'capruner_training'} & sys.modules.keys()"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_threads_that_share_a_grounder_get_their_own_answers(grounder, flat):
    def ask(text):
        serve = grounder.answer if text.endswith("?") else grounder.ground
        return replace(serve(flat, text), latency_ms=0)

    texts = [SOFT, "the cushion on the left", "the bed", "what is the desk made of?", "a gizmo"] * 8
    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(ask, texts)) == list(map(ask, texts[:5])) * 8


def test_an_unknown_word_is_matched_by_meaning_but_not_by_mere_likeness(grounder):
    scene = row_of_labels("dog", "car", "coffee table")
    result = grounder.ground(scene, "go to the canine")
    assert (result.targets, 'taking "canine" to mean "dog"' in result.message) == ((0,), True)
    for sentence in ("the cat", "the truck", "bring me a coffee"):
        assert grounder.ground(scene, sentence).status == "not_found"
