"""Mend slips of the finger in the names of things: "cabniet", "pilllow"."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from capruner_core.scene.vocabulary import WORD, look_up, stem, synonym_groups

MIN_LENGTH = 5  # shorter words have too many honest neighbours


def correct_spelling(sentence: str, labels: Iterable[str], is_common: Callable[[str], bool]) -> str:
    """Replace each rare word that is one slip away from exactly one name.

    Common words are left alone, so a cable never becomes a table.
    """

    def mend(found: re.Match[str]) -> str:
        word = found[0]
        if (
            len(word) < MIN_LENGTH
            or is_common(word)
            or look_up(stem(word))
            or is_common(stem(word))
        ):
            return word
        in_scene = {part for label in labels for part in WORD.findall(label.lower())}
        if stem(word) in map(stem, in_scene):
            return word
        for names in (in_scene, _table_words()):
            near = {name for name in names if _is_slip(word, name) or _is_slip(stem(word), name)}
            if len(set(map(stem, near))) == 1:
                return min(near)
        return word

    return WORD.sub(mend, sentence)


def _is_slip(typed: str, name: str) -> bool:
    """Tell whether one letter, not the first, was added, dropped, changed or swapped."""
    if typed[0] != name[0] or abs(len(typed) - len(name)) > 1:
        return False
    at = next((i for i, (a, b) in enumerate(zip(typed, name, strict=False)) if a != b), None)
    if at is None:
        return True
    typed, name = typed[at:], name[at:]
    return name in {typed[1:], name[0] + typed, name[0] + typed[1:], typed[1::-1] + typed[2:]}


@cache
def _table_words() -> set[str]:
    names = [name for _, group in synonym_groups() for name in group]
    return {word for name in names for word in (*name.split(), name.replace(" ", ""))}
