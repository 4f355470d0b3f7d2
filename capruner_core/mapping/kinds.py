"""What the vocabulary knows of each of an array of labels."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from capruner_core.scene import vocabulary
from capruner_core.scene.index import STANDING_KINDS
from capruner_core.scene.vocabulary import term_of
from capruner_core.support.arrays import Flags, Indices, Values

REMEMBERED = 2**14


def kinds_of(labels: Values) -> Indices:
    """Return [label, (meaning, family)], as numbers that are equal where those are."""
    return np.array([*map(_codes, labels)], dtype=np.int64).reshape(-1, 2)


@lru_cache(maxsize=REMEMBERED)
def _codes(label: str) -> tuple[int, int]:
    return hash(term_of(label).meaning), hash(term_of(label).kind)


def _of_each(test: Callable[[str], bool]) -> Callable[[Values], Flags]:
    remembered = lru_cache(maxsize=REMEMBERED)(test)
    return lambda labels: np.fromiter(map(remembered, labels), bool, len(labels))


moves = _of_each(vocabulary.moves)
roams = _of_each(lambda label: vocabulary.is_alive(label) and not term_of(label).is_a("person"))
stands = _of_each(lambda label: term_of(label).kind in STANDING_KINDS)
lies_flat = _of_each(lambda label: term_of(label).kind in {"floor", "rug"})
