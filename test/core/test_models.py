import math
from pathlib import Path

import pytest

from capruner_core import Grounder, ModelError
from capruner_core.models.folders import DEFAULT_MODEL, find_model
from helpers.scenes import box, scene_of


def test_a_name_is_a_shipped_model_and_a_path_is_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_model() == find_model("") == find_model(Path("default")) == DEFAULT_MODEL
    Path("default").mkdir()
    assert find_model("default") == DEFAULT_MODEL
    assert find_model("./default") == find_model(Path("default")) == Path("default")
    with pytest.raises(ModelError, match=r"opne: it is not a folder, nor a shipped model \(def"):
        find_model("opne")


@pytest.fixture(scope="module", params=["default", "open"])
def shipped(request):
    return Grounder.load(request.param, device="cpu")


def test_each_shipped_model_grounds_refuses_and_answers(shipped, flat):
    command = shipped.ground(flat, "take the mug from the desk to the sofa")
    assert [each.targets for each in command.referents] == [("mug_desk",), ("desk",), ("sofa",)]
    assert shipped.ground(flat, "facing the sofa, the cushion on the right").targets == (
        "red_cushion",
    )
    assert shipped.ground(flat, "the forklift by the window").status == "not_found"
    assert shipped.answer(flat, "how many chairs are at the dining table?").text == "2"


def test_the_open_model_shares_no_file_with_the_default():
    for path in find_model("open").iterdir():
        assert path.read_bytes() != (DEFAULT_MODEL / path.name).read_bytes()


def shelf_of_vases(**columns):
    vases = [
        box(side, "vase", (x, 2, 0.9), (0.2, 0.2, 0.3)) | {k: v[at] for k, v in columns.items()}
        for at, (side, x) in enumerate((("west", -1.5), ("east", 1.5)))
    ]
    return scene_of(box("table", "table", (0, 2, 0.375), (4, 0.8, 0.75)), *vases)


@pytest.mark.parametrize(("x", "faced"), [(-1.5, "west"), (1.5, "east")])
def test_of_two_that_fit_the_one_that_the_robot_faces_leads(shipped, x, faced):
    result = shipped.ground(shelf_of_vases(), "pick up the vase", (x, 0.2, math.pi / 2))
    assert (result.status, result.candidates[0].id) == ("ambiguous", faced)  # it is out of reach
    assert result.candidates[0].probability > 0.6


@pytest.mark.parametrize("sentence", ["the vase", "the vase at the end of the table"])
def test_a_score_never_makes_a_tie_found(shipped, sentence):
    result = shipped.ground(shelf_of_vases(score=(0.3, 0.99)), sentence)
    assert (result.status, result.candidates[0].id) == ("ambiguous", "east")


def test_the_llama_may_object_to_a_loose_word_but_not_to_a_measure(grounder):
    def is_asked(sentence):
        return grounder.plan([(shelf, sentence, None)])[0][0].needs_llama

    shelf = shelf_of_vases(color=((200, 30, 30), (30, 30, 200))).join(
        scene_of(box("lamp", "lamp", (-2, 2, 1), (0.3, 0.3, 0.5)))
    )
    assert all(map(is_asked, ["the red vase", "the vase next to the lamp", "the taller lamp"]))
    exact = ["the lamp", "the vase closest to the lamp", "the vase within 1 m of the lamp"]
    assert not any(map(is_asked, exact))
