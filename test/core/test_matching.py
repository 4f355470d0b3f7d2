import pytest

from capruner_core import InputError
from capruner_core.language.matching import Strength
from capruner_core.language.query import Query
from capruner_core.language.sentence import asks_for_all, clean_sentence, needs_viewer
from capruner_core.scene.vocabulary import concepts, look_up, room_types, uses
from helpers.scenes import box, row_of_labels, scene_of


@pytest.mark.parametrize(
    ("sentence", "label", "strength"),
    [
        ("the CHAIRS", "chair", Strength.EXACT),
        ("the office chair", "Office_Chair", Strength.EXACT),
        ("the television", "tv", Strength.EXACT),
        ("the tvs", "television", Strength.EXACT),
        ("the book shelves", "bookshelf", Strength.EXACT),
        ("the trashcan", "TrashCan", Strength.EXACT),
        ("the boxes", "box_2", Strength.EXACT),
        ("the batteries", "battery", Strength.EXACT),
        ("the flux capacitors", "flux_capacitor", Strength.EXACT),
        ("the café table's größe", "größe", Strength.EXACT),
        ("the chair", "office_chair", Strength.HEAD),
        ("the capacitor", "flux capacitor", Strength.HEAD),
        ("the seat", "armchair", Strength.CLASS),
        ("the valves", "valve", Strength.EXACT),
        ("the fridge", "refrigerator, icebox", Strength.EXACT),
        ("the comfortable one", "table", Strength.NONE),
        ("the toilet paper", "toilet", Strength.NONE),
        ("can you find it", "trash can", Strength.NONE),
        ("object 3", "chair_3", Strength.NONE),
        ("the chair", "???", Strength.NONE),
    ],
)
def test_match_strength(sentence, label, strength):
    assert Query.build(row_of_labels(label), sentence).match.strengths[0] == strength


def test_mentions_are_numbered_in_order():
    query = Query.build(row_of_labels("door", "bed", "lamp"), "the lamp by the door")
    assert query.match.orders.tolist() == [2, 0, 1]


def test_the_tables_are_consistent():
    for concept in concepts():
        assert all(look_up(name.split()) is concept for name in concept.names), concept.names
    signs = [signs for _, signs in room_types().values()]
    assert all(look_up(name.split()) for names in (*uses().values(), *signs) for name in names)


@pytest.mark.parametrize(
    ("typed", "read"),
    [("the chiar", "the chair"), ("the cabnet", "the cabinet"), ("the pilllows", "the pillow")]
    + [(same, same) for same in ("the cable", "the chain", "the coaster")],
)
def test_only_slips_are_mended(grounder, typed, read):
    scene = row_of_labels("chair", "cabinet", "pillow", "table", "toaster")
    assert grounder.query(scene, typed).sentence == read


@pytest.mark.parametrize(
    ("sentence", "rest", "named"),
    [
        ("the chair in the kitchen", "the chair", [0]),
        ("in the bedroom, the chair", "the chair", [1, 2]),
        ("the chair that is in Bedroom 2 by the door", "the chair by the door", [2]),
        ("the chair not in the bedroom", "the chair", [0]),
        ("the chair in the garage", "the chair", []),
        ("the chair in the kitchen corner", "the chair in the kitchen corner", [0, 1, 2]),
    ],
)
def test_a_named_room_narrows_the_match(sentence, rest, named):
    rooms = ["Kitchen", "bedroom_1", "bedroom_2"]
    scene = scene_of(*(box(n, "chair", (n, 0, 0), room=room) for n, room in enumerate(rooms)))
    query = Query.build(scene, sentence)
    assert (query.sentence, query.match.named.tolist()) == (rest, named)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("the chair nearest to me", True),
        ("the door on my left", True),
        ("go to the nearest chair", True),
        ("the closest trash can to me", True),
        ("i am looking for the nearest chair, and a rest", True),
        ("bring me the mug left of the kettle", False),
        ("the chair nearest the door", False),
        ("the closest chair to the door", False),
        ("facing the bed, the lamp on my left", False),
    ],
)
def test_only_the_robots_place_needs_a_viewer(sentence, expected):
    assert needs_viewer(sentence) == expected


def test_all_must_govern_the_target():
    assert asks_for_all("show me all the chairs")
    assert not asks_for_all("the chair with all the coats")
    assert not asks_for_all("go all the way to the door")


@pytest.mark.parametrize(
    ("sentence", "message"),
    [
        ("", "empty"),
        (" ?! \n", "empty"),
        (None, "must be text"),
        pytest.param("a" * 2**20, "the limit is 1,000", id="1MB"),
    ],
)
def test_a_bad_sentence_is_refused(sentence, message):
    with pytest.raises(InputError, match=message):
        clean_sentence(sentence)
