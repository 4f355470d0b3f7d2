import pytest

from capruner_core import InputError
from capruner_training.data.datasets import Example, SceneFile, read_examples
from capruner_training.evaluation.dev_data import TRUE_BOXES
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
