"""Where a speaker is, from their words: "I am facing the sink, with the door on my left"."""

import math
from dataclasses import replace

import numpy as np

from capruner_core.grounding.narrowing import narrow
from capruner_core.grounding.setting import Setting, Viewer
from capruner_core.language.parse import Condition, Parse, Thing
from capruner_core.questions.viewpoint import Clue, locate
from capruner_core.scene.relations import DIRECTIONS

_TO_THE_SPEAKER = frozenset({*DIRECTIONS, "clock", "carries", "beside", "near", "contains"})


def situated(setting: Setting, parse: Parse) -> tuple[Setting, str]:
    """Return the setting as the speaker sees it, and any doubt about their place."""
    if not parse.views:
        return setting, ""
    nowhere = replace(setting, viewer=None, has_own_view=True)
    clues = [clue for view in parse.views if (clue := _clue(nowhere, view)) is not None]
    if not clues:
        return nowhere, "the speaker's place names nothing in the scene"
    viewpoint = locate(setting.scene, clues)
    doubt = "" if viewpoint.is_clear else "the speaker could be in several places"
    return replace(setting, viewer=Viewer(*viewpoint.pose)), doubt


def _clue(setting: Setting, view: Thing) -> Clue | None:
    stances = list(filter(_is_stance, view.conditions))
    rest = tuple(condition for condition in view.conditions if condition not in stances)
    meaning = narrow(setting, replace(view, conditions=rest, quantity="all", count=None))
    rows = meaning.rows if len(meaning.left) else meaning.members.rows
    if meaning.is_room or not len(rows):
        return None
    if not stances:  # whatever one is busy with is near, and ahead
        return Clue(rows, 0.0, is_near=True)
    stance = stances[0]
    if stance.kind == "clock" and stance.amount is not None:
        return Clue(rows, -math.tau * stance.amount.value / 12)
    if stance.kind in DIRECTIONS:
        bearing = float(np.angle(DIRECTIONS[stance.kind]))
        return Clue(rows, bearing, is_near=view.kind == "need")
    return Clue(rows, is_near=stance.kind != "carries", is_seat=stance.kind == "carries")


def _is_stance(condition: Condition) -> bool:
    is_from_speaker = all(anchor.kind == "me" for anchor in condition.anchors)
    return condition.kind in _TO_THE_SPEAKER and is_from_speaker
