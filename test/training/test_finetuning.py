import pytest

from capruner_core import Grounder, Scene
from capruner_core.mapping.map_file import save_map
from capruner_training.data.datasets import Example
from capruner_training.fitting.aliases import learn_aliases
from helpers.cli import run
from helpers.scenes import ROOT

WAREHOUSE = ROOT / "examples" / "warehouse"


@pytest.fixture(scope="module")
def warehouse():
    return Scene.load(WAREHOUSE / "map.yaml")


@pytest.mark.parametrize(
    ("rows", "aliases"),
    [
        (
            {"the cherry picker": "lift", "go to the cherry picker": "lift"},
            {"cherry picker": "scissor lift"},
        ),
        ({"the cherry picker": "lift"}, {}),
        (
            {
                "the big one": "lift",
                "find the big one": "lift",
                "that big one": "baler",
                "a big one": "baler",
            },
            {},
        ),
        ({"the pallet": "lift", "find the pallet": "lift"}, {}),
        (
            {
                "bay 1": "dock_1",
                "bay 2": "dock_2",
                "the bay": "dock_3",
                "a lorry at bay 1": "dock_1",
                "a lorry in bay 2": "dock_2",
            },
            {"bay": "dock door"},
        ),
    ],
    ids=["twice", "once", "for two labels", "another label", "the commoner word explains it"],
)
def test_an_alias_needs_agreeing_sentences(grounder, warehouse, rows, aliases):
    examples = [Example("", warehouse, sentence, (target,)) for sentence, target in rows.items()]
    assert learn_aliases(examples, grounder.parse(list(rows)), {}) == aliases


def test_a_saved_map_and_a_csv_give_a_model_that_knows_the_site(grounder, warehouse, tmp_path):
    save_map(warehouse, "map", tmp_path / "map.json")
    (tmp_path / "said.csv").write_text(
        "Query;ID\nthe cherry picker;lift\nfind the cherry picker;lift\n"
        "the returns cage;cage_returns\n"
    )
    files = [tmp_path / "map.json", tmp_path / "said.csv"]
    result = run("finetune", *files, "--steps", 30, "--output", tmp_path / "site")
    assert 'Taking "cherry picker" to mean "scissor lift"' in result.stdout
    tuned = Grounder.load(tmp_path / "site")
    for sentence, target in (
        ("wait at the cherry picker", "lift"),
        ("the returns cage", "cage_returns"),
    ):
        assert [g.ground(warehouse, sentence).targets for g in (grounder, tuned)] == [(), (target,)]
    assert tuned.answer(warehouse, "how many cherry pickers are there?").text == "1"


def test_an_unknown_id_is_named_with_its_line(tmp_path):
    (tmp_path / "said.csv").write_text("query,id\nthe drum,drum\nthe barrel,barrel\n")
    result = run("finetune", WAREHOUSE / "map.yaml", tmp_path / "said.csv", "--output", tmp_path)
    assert "line 3" in result.stderr
    assert "has no object 'barrel'" in result.stderr
