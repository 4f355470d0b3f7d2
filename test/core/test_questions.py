import json
import math
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch

from capruner_core import Grounder, InputError, ModelError
from capruner_core.language.query import Query
from capruner_core.layout.copying import Origin, Progress, Slots
from capruner_core.models.folders import DEFAULT_MODEL, QUESTIONS_FILE
from capruner_core.network.answerer import Answerer
from capruner_core.network.weights import load_weights
from capruner_core.questions.question import Question
from helpers.cli import run
from helpers.scenes import FLAT, box, scene_of


def ids(answer):
    return {item.id for item in answer.objects}


@pytest.mark.parametrize(
    ("question", "text", "objects"),
    [
        ("How many chairs are at the dining table?", "2", {"chair_table_east", "chair_table_west"}),
        ("how many lamps are there?", "2", {"floor_lamp", "bedside_lamp"}),
        ("how many pianos are there?", "0", set()),
        ("is there a mug on the desk?", "yes", {"mug_desk"}),
        ("is there a laptop on the sofa?", "no", set()),
        ("what is on the dining table?", "bowl", {"bowl"}),
        ("is there a gas cylinder?", "no", set()),
        ("is the sofa red?", "no", {"sofa"}),
        ("how many mugs and bowls are on the desk?", "1", {"mug_desk"}),
        ("are all the lamps on the floor?", "no", {"floor_lamp", "bedside_lamp"}),
        ("are there at least two lamps?", "yes", {"floor_lamp", "bedside_lamp"}),
        ("are there more beds than sofas?", "no", {"bed", "sofa"}),
        ("what is on the desk?", "laptop, mug", {"laptop", "mug_desk"}),
        ("what is on the stove?", "nothing", set()),
        ("where is the laptop?", "on desk", {"laptop"}),
        ("how tall is the wardrobe?", "2", {"wardrobe"}),
        ("how far is the stove from the fridge?", "0.73", {"stove", "fridge"}),
        ("which is taller, the stove or the fridge?", "fridge", {"fridge"}),
        ("what color is the sofa?", "blue", {"sofa"}),
    ],
)
def test_the_shipped_model_answers(grounder, flat, question, text, objects):
    answer = grounder.answer(flat, question)
    assert (answer.status, answer.text, ids(answer)) == ("answered", text, objects)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("what color is the bed?", "does not know the colours"),
        ("where is the piano?", "has no piano"),
        ("what is on my left?", "pose, which is unknown"),
        ("I am facing the piano. What is on my left?", "names nothing"),
        ("I am sitting on a chair. What is on my left?", "several places"),
        ("is the door open?", "labels, boxes and colours"),
        ("is there an open door?", 'do not show "open"'),
        ("what is the material of the desk?", "cannot settle this"),
        ("how many grommelets are there?", "has no grommelets"),
        ("is there a mug on the piano?", "has no piano"),
        ("where is the mug?", "several fit"),
        ("when did you last see the bed?", "does not say when"),
        ("is there a red mug?", "does not know the colours"),
    ],
)
def test_what_the_scene_cannot_tell_is_unsure(grounder, flat, question, cause):
    answer = grounder.answer(flat, question)
    assert (answer.status, cause in answer.message) == ("unsure", True)


def test_the_texts_place_counts_before_the_robots(grounder, flat):
    facing_south = (3, 4.5, -math.pi / 2)
    assert grounder.answer(flat, "which way is the fridge?", (1, 5, -math.pi / 2)).text == "left"
    for text in ("I am facing the sink. Which", "Facing the sink, which"):
        assert grounder.answer(flat, f"{text} way is the fridge?", facing_south).text == "right"


@pytest.mark.parametrize(
    ("situation", "place", "yaw"),
    [
        ("I am washing my hands", (1.2, 5), math.pi / 2),
        ("Sitting on the sofa", (2.2, 0.6), math.pi / 2),
        ("I just walked into the room", (4.9, 0.5), math.pi / 2),
        ("I am by the backpack, with the sofa at my three o'clock", (3.9, 0.7), -math.pi / 2),
    ],
)
def test_a_situation_gives_a_pose(grounder, flat, situation, place, yaw):
    x, y, heading = grounder.answer(flat, f"{situation}. What is behind me?").viewer
    assert math.dist((x, y), place) < 1
    assert math.cos(heading - yaw) > 0.7


def test_a_robot_that_looks_away_changes_no_other_answer(grounder, flat):
    answers = [grounder.answer(flat, "what is left of the stove?", v) for v in (None, (3, 9, 1))]
    assert replace(answers[0], latency_ms=0) == replace(answers[1], latency_ms=0)


def test_a_label_that_training_lacked_can_be_the_answer(grounder):
    scene = scene_of(
        box(1, "workbench", (0, 0, 0.45), (2, 0.8, 0.9)),
        box(2, "spectrum_analyzer", (0.3, 0, 1.0), (0.4, 0.3, 0.2)),
        box(3, "forklift", (4, 3, 1), (2.4, 1.2, 2)),
    )
    assert grounder.answer(scene, "what is on the workbench?").text == "spectrum analyzer"


def test_a_building_is_counted_whole_or_by_room(grounder):
    scene = scene_of(*(
        box(n, "chair", (3 * (n % 20), 3 * (n // 20), 0.45), room="lab" if n < 7 else "hall")
        for n in range(311)
    ))  # fmt: skip
    everywhere = grounder.answer(scene, "how many chairs are there?")
    assert (everywhere.text, len(everywhere.objects)) == ("311", 311)
    assert grounder.answer(scene, "how many chairs are in the lab?").text == "7"
    for place, count in (("do we have in total", "311"), ("are in this room", "7")):
        assert grounder.answer(scene, f"how many chairs {place}?", (0, -1, 0)).text == count
    assert "no room called" in grounder.answer(scene, "how many chairs are in the kitchen?").message


def test_each_of_many_is_counted_by_its_own_anchor(grounder):
    desks = [
        box(f"desk {n}", "desk", (4 * (n % 8), 4 * (n // 8), 0.4), (1.4, 0.7, 0.8))
        for n in range(48)
    ]
    mugs = [
        box(f"mug {n}", "mug", (4 * (n % 8), 4 * (n // 8), 0.85), (0.1, 0.1, 0.1))
        for n in range(48)
    ]
    assert (
        grounder.answer(scene_of(*desks[:45], *mugs), "how many mugs are on a desk?").text == "45"
    )


def test_the_robot_is_you_as_well_as_me(grounder, flat):
    pose = (3.8, 2.5, 0)
    you, me = (grounder.answer(flat, f"is the fridge on {w} left?", pose) for w in ("your", "my"))
    assert (you.status, you.text, me.text) == ("answered", "yes", "yes")


def test_decoding_with_the_cache_agrees_with_reading_the_whole_answer(grounder, exact, flat):
    answerer = Answerer(grounder.config).eval()
    load_weights(answerer, answerer.base, DEFAULT_MODEL / QUESTIONS_FILE)
    answerer.cast(torch.device("cpu"), torch.float32)
    questions = [
        Question(Query.build(flat, text)) for text in ("where is the laptop", "is there a bed")
    ]
    graphs = [grounder.reader.prune(each.query, each.graphs()[0][1]) for each in questions]
    wordings = exact.runtime.word(graphs)
    for graph, wording in zip(graphs, wordings, strict=True):
        count = (wording.fits > 0.5).sum()
        with torch.inference_mode():
            surprise = answerer.surprise(answerer.recall([graph]), [count], [wording.text])
        assert math.exp(-surprise) == pytest.approx(wording.probability, abs=1e-3)
    assert len(wordings[0].text.split()) > 1


def test_a_number_with_repeated_digits_is_copied_in_order():
    slots = Slots.of([[(Origin.QUESTION, [7, 1, 1, 9], [0] * 4)]])
    stages = slots.cases(np.array([[7, 1, 1]]))[0]
    assert [list(step).index(Progress.COMPLETES) for step in stages[1:]] == [1, 2, 3]


def test_only_an_open_question_loads_the_upper_layers(flat, tmp_path):
    shutil.copytree(DEFAULT_MODEL, tmp_path / "model")
    (tmp_path / "model" / QUESTIONS_FILE).write_bytes(b"broken")
    grounder = Grounder.load(tmp_path / "model")
    assert grounder.ground(flat, "the bed").targets == ("bed",)
    assert grounder.answer(flat, "how many beds are there?").text == "1"
    with pytest.raises(ModelError, match="cannot read"):
        grounder.answer(flat, "what is the bed made of?")
    with pytest.raises(InputError, match="empty"):
        grounder.answer(flat, "??")


def test_ask_prints_the_answer_or_json():
    assert run("ask", FLAT, "how many mugs are there?").stdout.startswith("2\n")
    result = json.loads(run("ask", FLAT, "is there a bed?", "--json").stdout)
    assert (result["text"], result["objects"][0]["id"]) == ("yes", "bed")
