"""What the tables know of each word, for the parser to weigh against its context."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from capruner_core.language.numbers import is_number
from capruner_core.scene.palette import COLOR_WORDS
from capruner_core.scene.vocabulary import look_up, room_types
from capruner_core.scene.words import singular, spell
from capruner_core.support.arrays import Floats

HINT_COUNT = 10


def hints_of(words: Sequence[str]) -> Floats:
    """Return [word, hint] for lower-case words."""
    pairs = [False, *map(_is_compound, words, words[1:]), False]
    rows = [(*_own_hints(word), *pairs[at : at + 2]) for at, word in enumerate(words)]
    return np.array(rows, dtype=np.float32)


@lru_cache(maxsize=2**14)
def _own_hints(word: str) -> tuple[bool, ...]:
    bare = word.removesuffix("'s")
    return (
        look_up([bare]) is not None,
        singular(bare) in room_types(),
        bare in COLOR_WORDS,
        is_number(bare),
        bare.isalpha(),
        bare[0].isalpha() and not bare.replace("'", "").isalpha(),  # like an id: "bin_3"
        bare != word,
        singular(bare) != bare,
    )


@lru_cache(maxsize=2**14)
def _is_compound(first: str, second: str) -> bool:
    return look_up([first, second]) is not None or spell([first, second]) in room_types()
