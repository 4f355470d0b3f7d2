import json

import pytest

from capruner_core import InputError
from capruner_training.data.alfred import read_steps
from capruner_training.data.datasets import Example, SceneFile, read_examples
from capruner_training.evaluation.dev_data import ALFRED, ALFRED_SCENES, TRUE_BOXES
from capruner_training.fitting import augmentation
from capruner_training.fitting.recipe import DataSettings
from capruner_training.fitting.sampling import Sampler
from capruner_training.generation.relations import RELATIONS
from capruner_training.generation.wording import wording


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("moon_00,bed,a", "line 2: scene 'moon_00' is not in"),
        ("flat_00,99,a", "line 2: .* no object '99'"),
    ],
)
def test_a_row_that_points_nowhere_is_named(data, tmp_path, row, cause):
    (tmp_path / "bad.csv").write_text(f"scan_id,target_id,utterance\n{row}")
    with pytest.raises(InputError, match=cause):
        read_examples(tmp_path / "bad.csv", SceneFile(data / TRUE_BOXES))


def test_held_out_scenes_are_never_trained_on(data, tmp_path):
    (tmp_path / "val.csv").write_text("scan_id,target_id,utterance\nhome_00,bed,the bed")
    settings = DataSettings.parse(
        {"scenes": TRUE_BOXES, "sentences": [{"file": tmp_path / "val.csv"}]}
    )
    with pytest.raises(InputError, match="no sentence about a training scene"):
        Sampler(settings, data, seed=0, aliases={})


def test_mirroring_swaps_sides_but_not_idioms(flat):
    example = Example(
        "flat", flat, "the leftmost mug right next to the bright lamp on the right", ()
    )
    assert (
        augmentation.mirrored(example).sentence
        == "the rightmost mug right next to the bright lamp on the left"
    )


def test_every_relation_has_its_wordings():
    assert RELATIONS.keys() == wording()["relations"].keys()


def test_scanents_links_are_anchors_and_beacons_targets_are_several(data, tmp_path):
    scenes, walls = SceneFile(data / TRUE_BOXES), ["1_wall", "2_wall", "3_wall", "4_wall"]
    entities = [[[1], ["bed_bed"]], [[4], ["window_window"]], [[7], walls]]
    files = {
        "scanents": {"scene_id": "flat_00", "object_id": "bed", "description": "a"},
        "beacon": {"scan_id": "flat_00", "target_id": ["bed", "desk"], "utterance": "a"},
    }
    for name, row in files.items():
        (tmp_path / f"{name}.json").write_text(json.dumps([row | {"entities": entities}]))
    (linked,), (several,) = (read_examples(tmp_path / f"{name}.json", scenes) for name in files)
    assert (linked.anchors, several.targets) == (("window",), ("bed", "desk"))


def test_alfred_gives_only_its_splits_steps_whose_object_is_in_place(data):
    scenes = SceneFile(data / "thor" / ALFRED_SCENES)
    steps = read_steps(data / ALFRED, scenes, "train")
    assert [(x.scene_id, x.targets, x.role) for x in steps] == [
        ("flat_00", ("mug_desk",), "target"),
        ("flat_00", ("desk",), "destination"),
    ]


def test_a_lesson_is_about_the_referent_that_the_data_means(grounder, data):
    source = {"file": ALFRED, "scenes": f"thor/{ALFRED_SCENES}"}
    sampler = Sampler(
        DataSettings.parse({"scenes": TRUE_BOXES, "sentences": [source]}), data, 0, {}
    )
    lessons = [x for x in sampler.batch(0, 40, grounder) if x.query.clues and x.targets.any()]
    meant = [x.rows[x.targets][0] in x.query.clues.members for x in lessons]
    assert {x.query.clues.name for x in lessons} >= {"mug", "desk"}
    assert all(x.query.clues.robot for x in lessons)
    assert sum(meant) > 0.8 * len(meant)
