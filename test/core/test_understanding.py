"""What `found` promises, sentence by sentence."""

import math
import time
from contextlib import suppress
from dataclasses import replace

import pytest

from capruner_core import InputError, Scene
from helpers.scenes import box, row_of_labels, scene_of

RED, GREEN, BLUE = (190, 35, 35), (40, 150, 60), (35, 60, 185)
SMALL = (0.09, 0.09, 0.1)
OUTLINES = [
    {"name": "kitchen", "polygon": [[0, 0], [5, 0], [5, 4], [0, 4]]},
    {"name": "Lab_2", "polygon": [[5, 0], [11, 0], [11, 4], [5, 4]]},
]


@pytest.fixture(scope="module")
def office():
    objects = [
        box("counter", "counter", (2, 3.6, 0.45), (2.4, 0.6, 0.9)),
        box("red_mug", "mug", (1.2, 3.6, 0.95), SMALL, color=RED),
        box("apple", "apple", (2.0, 3.6, 0.95), SMALL),
        box("spoon", "spoon", (2.7, 3.6, 0.91), (0.15, 0.03, 0.02)),
        box("fridge", "refrigerator, icebox", (4.4, 3.6, 0.9), (0.7, 0.7, 1.8)),
        box("bin", "trash_can", (0.4, 0.4, 0.3), (0.35, 0.35, 0.6)),
        box("desk_7", "desk", (6.5, 3.5, 0.37), (1.4, 0.7, 0.74), names=["Maya's desk"]),
        box("blue_mug", "mug", (6.2, 3.5, 0.79), SMALL, color=BLUE),
        box("laptop", "laptop", (6.9, 3.5, 0.84), (0.3, 0.22, 0.2)),
        box("desk_8", "desk", (9.5, 3.5, 0.37), (1.4, 0.7, 0.74), description="A dusty old desk"),
        box("seat", "seating", (9.5, 2.7, 0.45), (0.5, 0.5, 0.9)),
        box("plant", "potted plant", (10.5, 0.5, 0.6), (0.5, 0.5, 1.2), color=GREEN),
    ]
    return Scene.from_dict({"objects": objects, "rooms": OUTLINES})


def roles(result):
    return [(referent.role, *referent.targets) for referent in result.referents]


@pytest.mark.parametrize(
    ("sentence", "targets"),
    [
        ("the blue mug", ["blue_mug"]),
        ("the mug that isn't blue", ["red_mug"]),
        ("the kitchen mug", ["red_mug"]),
        ("fetch the mug from lab two", ["blue_mug"]),
        ("the mug that is not in the lab", ["red_mug"]),
        ("go to the kitchen and pick up the mug", ["red_mug"]),
        ("the mug within 3 feet of the laptop", ["blue_mug"]),
        ("the desk with a laptop on it", ["desk_7"]),
        ("the desk with nothing on it", ["desk_8"]),
        ("the dusty desk", ["desk_8"]),
        ("head to Maya's desk", ["desk_7"]),
        ("go to desk_8", ["desk_8"]),
        ("the easternmost desk", ["desk_8"]),
        ("both mugs", ["blue_mug", "red_mug"]),
        ("all the desks except Maya's desk", ["desk_8"]),
        ("everything on the counter", ["apple", "red_mug", "spoon"]),
        ("the fridge", ["fridge"]),
        ("go to the lab", ["room:Lab_2"]),
        ("the room with the fridge", ["room:kitchen"]),
        ("go to the fridge, no wait, the plant", ["plant"]),
        ("don't forget the apple", ["apple"]),
    ],
)
def test_what_fits_is_found(grounder, office, sentence, targets):
    result = grounder.ground(office, sentence)
    assert (result.status, sorted(result.targets)) == ("found", targets)


@pytest.mark.parametrize(
    ("sentence", "told"),
    [
        ("the fork", "no fork, only a spoon"),
        ("the laptop charger", "no laptop charger"),
        ("the green mug", "a blue mug on the desk in the Lab 2 and a red mug on the counter"),
        ("the apple on the desk", "an apple on the counter"),
        ("the laptop in the kitchen", "in the Lab 2"),
        ("the laptop in the garage", 'no room called "garage"'),
        ("the third mug from the left", "only 2"),
        ("the plant next to the piano", "no piano"),
        ("the plant within 1 m of the fridge", 'fits "within 1 m of the fridge"'),
        ("what a lovely plant", "asks for nothing"),
    ],
)
def test_what_the_map_denies_is_not_found_and_the_message_says_what_is_there(
    grounder, office, sentence, told
):
    result = grounder.ground(office, sentence)
    assert (result.status, result.targets) == ("not_found", ())
    assert told in result.message


@pytest.mark.parametrize(
    "sentence",
    [
        "don't go to the fridge",
        "keep away from the fridge",
        "anything but the fridge",
        "leave the fridge alone",
    ],
)
def test_what_is_forbidden_is_no_answer(grounder, office, sentence):
    result = grounder.ground(office, sentence)
    assert (result.status, result.candidates, roles(result)) == (
        "not_found",
        (),
        [("avoid", "fridge")],
    )


@pytest.mark.parametrize(
    ("sentence", "note"),
    [
        ("some fruit", 'taking "fruit" to mean "apple"'),
        ("the chair", 'taking "chair" to mean "seating"'),
        ("the lpatop", 'taking "lpatop" to mean "laptop"'),
    ],
)
def test_a_substitution_is_named(grounder, office, sentence, note):
    result = grounder.ground(office, sentence)
    assert (result.status, note in result.message) == ("found", True)


@pytest.mark.parametrize("sentence", ["the cable", "the chain", "the coaster"])
def test_a_real_word_is_no_slip(grounder, sentence):
    assert (
        grounder.ground(row_of_labels("chair", "table", "toaster"), sentence).status == "not_found"
    )


def test_a_word_that_cannot_be_checked_singles_nothing_out(grounder, office):
    alone, among = (grounder.ground(office, f"the broken {name}") for name in ("laptop", "mug"))
    assert (alone.targets, alone.unchecked) == (("laptop",), ("broken",))
    assert among.status == grounder.ground(office, "Omar's laptop").status == "ambiguous"


def test_each_thing_in_a_command_has_its_role(grounder, office):
    result = grounder.ground(
        office, "Take the mug from the counter to Maya's desk, and avoid the plant"
    )
    assert roles(result) == [
        ("target", "red_mug"),
        ("source", "counter"),
        ("destination", "desk_7"),
        ("avoid", "plant"),
    ]
    assert (result.targets, result.referents[2].phrase) == (("red_mug",), "Maya's desk")
    result = grounder.ground(office, "find the apple and put it in the oven")
    assert [referent.status for referent in result.referents] == ["found", "not_found"]
    assert "destination not found" in result.message


def test_the_question_after_ambiguous_can_be_answered(grounder, office):
    asked = "put the mug in the fridge"
    result = grounder.ground(office, asked)
    offers = result.message.removeprefix("do you mean ").removesuffix("?").split(" or ")
    assert (result.status, sorted(offers)) == ("ambiguous", ["the blue one", "the red one"])
    for reply, mug in (
        ("the blue one", "blue_mug"),
        ("in the kitchen", "red_mug"),
        ("not the red one", "blue_mug"),
    ):
        assert roles(grounder.ground(office, reply, follows=asked))[:2] == [
            ("target", mug),
            ("destination", "fridge"),
        ]
    assert grounder.ground(office, "the counter", follows=asked).targets == ("red_mug",)
    assert grounder.ground(office, "go to the plant", follows=asked).targets == ("plant",)
    assert grounder.ground(office, "the blue one").status != "found"


def test_any_is_the_nearest_and_the_is_what_the_robot_faces(grounder, office):
    assert grounder.ground(office, "bring me a mug", (9, 1, 0)).targets == ("blue_mug",)
    facing, turned_away = (1.2, 2.9, math.pi / 2), (1.2, 2.9, -math.pi / 2)
    assert grounder.ground(office, "the mug", facing).targets == ("red_mug",)
    assert grounder.ground(office, "the mug", turned_away).status == "ambiguous"


def test_without_room_names_the_surroundings_tell(grounder, flat):
    assert grounder.ground(flat, "the trash can in the kitchen").targets == ("bin_kitchen",)
    assert grounder.ground(flat, "the sink in the bathroom").status == "not_found"


def test_a_thing_that_moves_is_not_where_it_was_long_ago(grounder):
    seen = scene_of(
        box(1, "dog", (0, 0, 0.3), last_seen=100),
        box(2, "sofa", (1, 0, 0.4), (1, 2, 0.8), last_seen=100),
    )
    soon, late = (replace(seen, time=now) for now in (130, 700))
    assert [
        grounder.ground(soon, "the dog").targets,
        grounder.ground(late, "the sofa").targets,
    ] == [(1,), (2,)]
    result = grounder.ground(late, "the dog")
    assert (result.status, "10 minutes ago, next to the sofa" in result.message) == (
        "not_found",
        True,
    )
    assert grounder.answer(late, "when did you last see the dog?").text == "10 minutes ago"


@pytest.mark.parametrize(
    ("label", "sentence"),
    [
        ("Cabinet/shelf", "the shelf"),
        ("mouse_(computer_equipment)", "the mouse"),
        ("red wine", "the red wine"),
    ],
)
def test_a_label_answers_however_its_data_set_spells_it(grounder, label, sentence):
    assert grounder.ground(row_of_labels("door", label), sentence).targets == (1,)


def test_phrases_nested_without_end_are_refused_or_answered_quickly(grounder, office):
    started = time.process_time()
    with suppress(InputError):
        assert grounder.ground(office, "the mug" + " by the desk" * 80).status != "found"
    assert time.process_time() - started < 5


def test_the_time_grows_no_faster_than_the_labels(grounder):
    def seconds(count):
        words = ["".join("bcdfghklmn"[int(d)] + "a" for d in f"{n:05}") for n in range(count)]
        scene = scene_of(*(box(n, f"{w} box", (n % 100, n // 100, 0)) for n, w in enumerate(words)))
        started = time.process_time()
        grounder.ground(scene, f"the {words[7]} box in the corner, opposite a box")
        return time.process_time() - started

    assert seconds(10_000) < 30 * seconds(1000)
