import json
from random import Random

import numpy as np
import pytest

from capruner_core import Grounder
from capruner_core.language.parsing import read_parse
from capruner_core.language.tags import INTENTS, Tagging
from capruner_training.data.speech import read_speech
from capruner_training.generation.grammar.markup import read_markup
from capruner_training.generation.grammar.nouns import Nouns
from helpers.cli import run, run_json
from helpers.scenes import FLAT


def parse_of(labelled):
    intents = np.eye(len(INTENTS))[labelled.intent]
    return read_parse(
        labelled.sentence, Tagging(intents, 1.0 * labelled.tags, 1.0 * labelled.links)
    )


def test_markup_gives_the_parse_that_it_spells():
    markup = (
        "put [target: the [ second/ordinal closest/*closest ^( mug/*thing ^) to [ me/*me ] ] ] in "
        "[destination: a/any bin/*thing [ not/not within/at_most two/number feet/*unit of "
        "[ it/*it ] ] ]"
    )
    mug, bin_ = parse_of(read_markup(markup)).things
    assert (mug.role, mug.phrase, mug.conditions[0].place) == (
        "target",
        "the second closest mug to me",
        2,
    )
    (measure,) = bin_.conditions
    assert (bin_.quantity, measure.is_negated, measure.amount.bound) == ("any", True, "at_most")
    assert measure.amount.value == pytest.approx(0.6096)


def test_whatever_the_grammar_says_can_be_grounded_or_answered(grounder, flat):
    grammar, random = Nouns().grammar, Random(5)
    sentences = [
        read_markup(grammar.expand("sentence", random), random).sentence.typed for _ in range(300)
    ]
    requests = [(flat, text, (3, 2, 1) if len(text) % 3 else None) for text in sentences]
    for result in grounder.ground_many(requests):
        assert bool(result.targets) == (result.status == "found")
        assert result.message
    assert all(answer.text for answer in grounder.answer_many(requests[:60]))


def test_only_hurics_training_commands_are_read(tmp_path):
    frames = [{"name": "Motion", "roles": [{"type": "Goal", "tokens": [1, 2], "head": 2}]}]
    rows = [
        {"tokens": ["go", "to", name], "frames": frames, "split": name} for name in ("train", "dev")
    ]
    (tmp_path / "huric.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (labelled,) = read_speech(tmp_path / "huric.jsonl", "huric", ())
    assert labelled.sentence.typed == "go to train"
    assert run_json("evaluate", tmp_path / "huric.jsonl")["huric"]["commands"] == 1


def test_a_recipe_trains_a_parser_that_the_model_then_uses(write_recipe, data, tmp_path):
    stage = {"steps": 40, "batch_size": 16, "learning_rate": 0.003}
    recipe = write_recipe(parser=stage, pruner=None, reasoner=None, checkpoint_steps=100)
    assert run("train", recipe, "--data", data, "--output", tmp_path / "model").exit_code == 0
    (own,), (shipped,) = (
        Grounder.load(m).parse(["go to the door"]) for m in (tmp_path / "model", None)
    )
    assert 0.02 < own.certainty < shipped.certainty


def test_evaluate_scores_a_file_of_cases(tmp_path):
    (tmp_path / "scenes").mkdir()
    (tmp_path / "scenes" / FLAT.name).write_text(FLAT.read_text())
    files = {
        "requests": [{"text": "the bed", "right": ["bed"]}, {"text": "the desk", "right": []}],
        "asked": [
            {"text": "how many beds?", "answer": ["1"]},
            {"text": "how many beds?", "answer": ["2"]},
        ],
    }
    for name, rows in files.items():
        lines = (json.dumps(row | {"scene": FLAT.name}) for row in rows)
        (tmp_path / f"{name}.jsonl").write_text("\n".join(lines))
    figures = run_json("evaluate", *(tmp_path / f"{name}.jsonl" for name in files))
    assert (figures["requests"]["answerable_right"], figures["requests"]["wrongly_found"]) == (
        100,
        50,
    )
    assert figures["asked"]["right_when_answered"] == 50
