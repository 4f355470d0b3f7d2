"""What kind of room these things make."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from capruner_core.scene.vocabulary import room_types, term_of
from capruner_core.support.arrays import Floats, Values
from capruner_core.support.files import read_document

SIGN_WEIGHT = 3.0
MIN_EVIDENCE = 3.0
AREA_PER_EVIDENCE = 20.0  # square metres: one sofa does not make a hall a living room
CLEAR_LEAD = 1.2  # times the evidence for the next kind
_NOT_FOR_PEOPLE = frozenset({"dog", "cat", "pet", "flower", "toy"})  # as in "dog bed"


@cache
def kinds() -> list[str]:
    return list(_table())


def weigh(labels: Values) -> Floats:
    """Return [thing, kind]: what each thing says for each kind. More of one label say less."""
    names, numbers, counts = np.unique(labels, return_inverse=True, return_counts=True)
    weights = np.array([_weights_of(name) for name in names]).reshape(-1, len(kinds()))
    return (weights * ((1 + np.log(counts) / 2) / counts)[:, None])[numbers]


def kind_of(labels: Values, area: float) -> str:
    """Return "" if it is not clear."""
    evidence = weigh(labels).sum(axis=0)
    second, first = np.sort(evidence)[-2:]
    is_clear = first >= max(MIN_EVIDENCE, area / AREA_PER_EVIDENCE, CLEAR_LEAD * second)
    return kinds()[evidence.argmax()] if is_clear else ""


@lru_cache(maxsize=2**14)
def _weights_of(label: str) -> list[float]:
    term = term_of(label)
    if _NOT_FOR_PEOPLE.intersection(term.nouns):
        return [0.0] * len(kinds())
    return [
        max((weight for name, weight in signs.items() if term.is_a(name)), default=0.0)
        for signs in _table().values()
    ]


@cache
def _table() -> dict[str, dict[str, float]]:
    table = {names[0]: dict.fromkeys(signs, SIGN_WEIGHT) for names, signs in room_types().values()}
    for kind, hints in read_document(Path(__file__).with_name("hints.yaml")).items():
        table[kind] |= {name: weight for weight, names in hints.items() for name in names}
    return {kind: signs for kind, signs in table.items() if signs}
