"""Made-up places, and the faults that training gives to maps."""

from random import Random

import numpy as np
import pytest

from capruner_core.scene import relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_training.data.datasets import Example, rows_of
from capruner_training.fitting import augmentation
from capruner_training.fitting.map_faults import as_a_robot_sees_it
from capruner_training.generation.places.catalogue import read_catalogue
from capruner_training.generation.places.drawing import Places

KINDS, PLANS = read_catalogue(None)


def test_the_table_of_places_names_only_things_that_it_has():
    named = {key for plan in PLANS for key in (*plan.along, *plan.free, *plan.rows)}
    named |= {key for kind in KINDS.values() for key in (*kind.carries, kind.seats, kind.flanks)}
    assert named - {None} == KINDS.keys()


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.name)
def test_every_thing_stands_rests_or_hangs(plan):
    hung = {kind.label for kind in KINDS.values() if kind.bottom}
    for seed in range(5):
        scene = Places().furnish(plan, np.random.default_rng(seed))
        boxes = Boxes.of(scene, np.arange(len(scene)))
        is_carried = (relations.on(Meeting.of(boxes, boxes)) < relations.FAILS).any(axis=1)
        floating = scene.labels[(boxes.bottoms > 0.01) & ~is_carried]
        assert set(floating) <= hung


def test_a_home_has_several_named_rooms():
    assert len(Places().numbered(0).room_names) > 1


def test_faults_of_every_kind_come_and_none_takes_the_target(flat):
    example = Example("flat", flat, "the mug on the desk", ("mug_desk",))
    seen = [as_a_robot_sees_it(example, Random(n), needs_color=False) for n in range(200)]
    assert all(len(rows_of(x.scene, x.targets)) == len(x.targets) for x in seen)
    scenes = [x.scene for x in seen]
    faults = {
        "votes": lambda scene: any(scene.votes),
        "scores": lambda scene: np.isfinite(scene.scores).all(),
        "no colour": lambda scene: np.isnan(scene.colors).all(),
        "missing": lambda scene: len(scene) < len(flat),
        "duplicates": lambda scene: any(key.startswith("twin") for key in scene.ids),
    }
    for name, shows in faults.items():
        assert 10 < sum(map(shows, scenes)) < 150, name


def test_a_false_sentence_has_no_answer_left(grounder, flat):
    example = Example("flat", flat, "the mug on the desk", ("mug_desk",), ("desk",), is_exact=True)
    for seed in range(10):
        false = augmentation.falsified(example, Random(seed))
        assert false.targets == ()
        assert grounder.ground(false.scene, false.sentence).status == "not_found"


def test_the_robot_is_placed_at_random_only_where_that_changes_nothing(flat):
    def viewer(sentence):
        example = Example("flat", flat, sentence, ("mug_desk",))
        return augmentation.with_bystander(example, Random(0)).viewer

    assert viewer("the mug closest to the window")
    assert not any(map(viewer, ["the closest mug", "the mug on the left", "the mug near me"]))


def test_a_mirror_takes_the_robot_along(flat):
    example = Example("flat", flat, "the mug on my left", (), viewer=(1, 2, 0.5))
    assert augmentation.mirrored(example).viewer == (1, -2, -0.5)
