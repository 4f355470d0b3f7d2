"""Mend slips of the finger in the names of things: "cabniet", "pilllow"."""

from collections.abc import Callable, Collection
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from capruner_core.scene.vocabulary import concepts, room_types
from capruner_core.scene.words import singular, words_of

MIN_LENGTH = 5  # shorter words have too many honest neighbours


def mend(word: str, in_scene: Collection[str], is_common: Callable[[str], bool]) -> str:
    """Return the one name that a rare word is a single slip away from, or else the word.

    Common words are left alone, so a cable never becomes a table.
    """
    forms = (word, singular(word))
    if len(word) < MIN_LENGTH or any(
        f in in_scene or f in _table_words() or is_common(f) for f in forms
    ):
        return word
    for names in (in_scene, _table_words()):
        near = {
            name
            for form in forms
            for name, _, _ in process.extract_iter(form, names, scorer=OSA.distance, score_cutoff=1)
            if name[0] == word[0]
        }
        if len(set(map(singular, near))) == 1:
            return min(near)
    return word


@cache
def _table_words() -> set[str]:
    names = [name for concept in concepts() for name in concept.names]
    names += [name for names, _ in room_types().values() for name in names]
    return {word for name in names for word in (*words_of(name), name.replace(" ", ""))}
