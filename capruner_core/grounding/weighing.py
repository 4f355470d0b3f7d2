"""Weigh the Llama's reading together with the checks. `capruner calibrate` fits the weights."""

import numpy as np

from capruner_core.grounding.config import Weighing
from capruner_core.grounding.search import Reading
from capruner_core.grounding.setting import Meaning
from capruner_core.scene.relations import FAILS, HOLDS
from capruner_core.support.arrays import Floats, softmax

SCORE_POWER = 0.7  # tuned on detected boxes


def evidence_of(reading: Reading, meaning: Meaning | None, certainty: float) -> Floats:
    """Return ["nothing" and each node, each of the weights]. A doubtful parse counts for less."""
    rows = reading.graph.rows
    table = {name: np.zeros(len(rows) + 1) for name in Weighing.model_fields}
    table["llama"] = np.log(np.r_[reading.nothing, reading.targets].clip(1e-30))
    if meaning is not None and len(meaning.members):
        members = meaning.members.rows
        places = np.searchsorted(members, rows).clip(max=len(members) - 1)
        is_member = members[places] == rows
        strains = meaning.strains[:, places]
        table["named"][1:] = is_member * certainty
        table["held"][1:] = is_member * (strains <= HOLDS).sum(axis=0)
        table["failed"][1:] = is_member * (strains >= FAILS).sum(axis=0)
        if len(meaning.left) == 1 and not meaning.is_soft:
            table["sole"][1:] = rows == meaning.rows[0]
        table["named"][0] = certainty
        table["none_left"][0] = not len(meaning.left)
    else:
        table["none_named"][0] = 1
    return np.array(list(table.values())).T


def weigh(
    reading: Reading, meaning: Meaning | None, certainty: float, weighing: Weighing
) -> tuple[Floats, Floats]:
    """Return the probability of "nothing" and of each node; and the same, favouring sure boxes.

    A detector's score of 0, or none, means "not given".
    """
    chances = softmax(evidence_of(reading, meaning, certainty) @ [*weighing.model_dump().values()])
    scores = np.nan_to_num(reading.graph.query.scene.scores[reading.graph.rows])
    scored = chances[1:] * np.where(scores > 0, scores, scores.max() or 1) ** SCORE_POWER
    return chances, np.r_[chances[0], scored * (1 - chances[0]) / max(scored.sum(), 1e-300)]
