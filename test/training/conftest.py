"""A small data set made from the example flat, and a Llama small enough to train in seconds."""

import csv
import gzip
import json
import math
import shutil

import pytest
import torch
import yaml
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM

from capruner_core.models import hub
from capruner_training.data import transforms
from capruner_training.evaluation import dev_data

SENTENCES = [
    ("the chair next to the window", "chair_window", ["window"]),
    ("the mug on the desk", "mug_desk", ["desk"]),
    ("facing the sofa, the cushion on the right", "red_cushion", ["sofa"]),
    ("the bed", "bed", []),
]


def write_referit3d(path, scene_ids):
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["scan_id", "target_id", "utterance", "anchor_ids"])
        writer.writerows(
            [scene, target, text, anchors]
            for scene in scene_ids
            for text, target, anchors in SENTENCES
        )


@pytest.fixture(scope="session")
def data(tmp_path_factory, flat):
    folder = tmp_path_factory.mktemp("data")
    (folder / "scenes").mkdir()
    splits = {"flat_00": "train", "home_00": "val", "house_00": "val", "loft_00": "val"}
    # The "detector" is 28 cm off: large things overlap their true boxes, and small ones do not.
    shifted = transforms.place(flat, transforms.bounds(flat)[0] + [0.28, 0, 0], "detected ")
    for name, scene in ((dev_data.TRUE_BOXES, flat), (dev_data.DETECTED_BOXES, shifted)):
        lines = [
            json.dumps({"scene_id": key, "split": split} | scene.to_dict())
            for key, split in splits.items()
        ]
        (folder / name).write_bytes(gzip.compress("\n".join(lines).encode()))
    write_referit3d(folder / "sentences.csv", splits)
    described = [
        {"scene_id": "home_00", "object_id": target, "description": text}
        for text, target, _ in SENTENCES
    ]
    (folder / dev_data.SCANREFER).write_bytes(gzip.compress(json.dumps(described).encode()))
    for name in (dev_data.NR3D, dev_data.SR3D):
        (folder / name).write_bytes(gzip.compress((folder / "sentences.csv").read_bytes()))
    write_alfred(folder, flat)
    wrong = {"scene_id": "home_00", "predicted_labels": {"mug_desk": "plant"}}
    (folder / dev_data.PREDICTED_LABELS).write_bytes(gzip.compress(json.dumps(wrong).encode()))
    return folder


def write_alfred(folder, flat):
    (folder / "thor").mkdir()
    shutil.copy(folder / dev_data.TRUE_BOXES, folder / "thor" / dev_data.ALFRED_SCENES)
    x, y, _ = flat.centers[flat.row_of("mug_desk")]
    viewer = {"position": [x, y - 0.7], "heading": math.pi / 2}
    steps = [
        {"action": "PickupObject", "text": "Pick up the mug.", "target_id": "mug_desk"},
        {"action": "PickupObject", "text": "Take it.", "target_id": "bed", "target_moved": True},
        {"action": "GotoLocation", "text": "Turn left."},
        {"action": "PutObject", "text": "Put the mug on the desk.", "target_id": "desk"},
    ]
    lines = [
        json.dumps(step | {"scene_id": scene_id, "split": split, "viewer": viewer})
        for scene_id, split in (("flat_00", "train"), ("home_00", "valid_seen"))
        for step in steps
    ]
    (folder / dev_data.ALFRED).write_bytes(gzip.compress("\n".join(lines).encode()))


@pytest.fixture(scope="session")
def tiny_llama(tmp_path_factory, grounder):
    folder, shipped = tmp_path_factory.mktemp("llama"), grounder.config
    tokenizer = AutoTokenizer.from_pretrained(hub.locate(shipped.backbone, shipped.revision))
    torch.manual_seed(0)
    shape = {
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
    }
    LlamaForCausalLM(
        LlamaConfig(vocab_size=len(tokenizer), num_hidden_layers=3, **shape)
    ).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture
def write_recipe(tmp_path, tiny_llama):
    def write(steps=6, generated_share=1, **changes):
        recipe = {
            "data": {
                "scenes": dev_data.TRUE_BOXES,
                "sentences": [{"file": "sentences.csv"}],
                "generated_share": generated_share,
            },
            "model": {"backbone": str(tiny_llama), "join_layer": 1, "exit_layer": 3},
            "pruner": {"steps": 3, "batch_size": 4, "learning_rate": 0.01},
            "reasoner": {"steps": steps, "batch_size": 8, "learning_rate": 0.005},
            "checkpoint_steps": 2,
        }
        (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe | changes))
        return tmp_path / "recipe.yaml"

    return write
