import pytest

from capruner_core import InputError
from capruner_core.language.matching import Strength
from capruner_core.language.query import Query
from capruner_core.language.sentence import clean_sentence
from capruner_core.scene.vocabulary import concepts, look_up, room_types, uses
from helpers.scenes import row_of_labels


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
