"""Read ALFRED's steps: what people told a robot to do next, and where it stood."""

from collections.abc import Container
from pathlib import Path

from capruner_core.language.sentence import clean_sentence
from capruner_core.support import fields as check
from capruner_core.support.files import blaming
from capruner_training.data.datasets import Example, SceneFile, json_lines

PICK_UP = "PickupObject"
ROLES = dict.fromkeys((PICK_UP, "SliceObject", "ToggleObject"), "target") | {
    "PutObject": "destination"
}


def holds_steps(path: Path) -> bool:
    return "action" in next((row for _, row in json_lines(path)), {})


def read_steps(
    path: Path, scenes: SceneFile, split: str, actions: Container[str] = ROLES
) -> list[Example]:
    """Return the steps whose object still lies where the scene has it."""
    examples = []
    for number, row in json_lines(path):
        with blaming(f"{path}, line {number}"):
            check.require(row, "scene_id", "split", "text", "action", "viewer")
            is_in_place = row.get("target_id") is not None and not row.get("target_moved")
            if row["split"] == split and row["action"] in actions and is_in_place:
                scene_id, pose = row["scene_id"], row["viewer"]
                viewer = check.vector([*pose["position"], pose["heading"]], "viewer")
                sentence, targets = clean_sentence(row["text"]), (str(row["target_id"]),)
                scene, role = scenes.named(scene_id), ROLES[row["action"]]
                examples.append(
                    Example(scene_id, scene, sentence, targets, viewer=viewer, role=role)
                )
    return examples
