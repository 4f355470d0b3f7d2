"""From a phrase's name to all that it could mean, before any of its conditions are looked at."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from capruner_core.grounding.orders import is_rank
from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.language.naming import (
    Kinship,
    Naming,
    by_id,
    by_name,
    by_use,
    generic,
    is_spelt_so,
)
from capruner_core.language.numbers import in_digits
from capruner_core.language.parse import Condition, Thing
from capruner_core.language.rooms import find_rooms
from capruner_core.scene.boxes import Boxes
from capruner_core.scene.vocabulary import look_up, term_of

MAX_NAME_WORDS = 6
_ID_MARKS = frozenset({"object", "item", "id", "target", "track", "number", "no"})


def find_members(setting: Setting, thing: Thing) -> Meaning:
    scene, words = setting.scene, thing.name_words
    if thing.kind == "need":
        return _meaning(setting, replace(thing, quantity="any"), by_use(scene, words))
    if thing.kind != "thing":
        return _meaning(setting, thing, Naming.of("", [])).refused(
            f'nothing says what "{thing.phrase}" refers to'
        )
    for look in (_by_id, _as_written, _by_site_words):
        if (meaning := look(setting, thing)) is not None:
            return meaning
    if (kind := generic(thing.noun)) is not None:
        return _generic(setting, thing, *kind)
    rooms = find_rooms(scene, words)
    if rooms is not None and (rooms.tags or not len(by_name(scene, " ".join(words)).rows)):
        return _rooms(setting, thing, rooms.tags)

    meaning = _by_parts(setting, thing, words)
    return meaning if len(meaning.members) else _guessed(setting, thing) or meaning


def _by_site_words(setting: Setting, thing: Thing) -> Meaning | None:
    """In "bay 2" an alias gives the label, and fine-tuning has taught the Llama the rest."""
    words, lexicon = thing.name_words[-MAX_NAME_WORDS:], setting.lexicon
    if is_spelt_so(setting.scene, words):
        return None
    for start, stop in sorted(
        combinations(range(len(words) + 1), 2), key=lambda run: run[0] - run[1]
    ):
        label, rest = lexicon.alias(words[start:stop]), [*words[:start], *words[stop:]]
        label = label or " ".join(words[start:stop]) * is_spelt_so(setting.scene, words[start:stop])
        if (
            label
            and rest
            and all(map(_is_serial, map(in_digits, words[stop:])))
            and lexicon.is_site_word(rest)
        ):
            taught = thing.given(Condition("soft", " ".join(rest)))
            return _meaning(setting, taught, by_name(setting.scene, label))
    return None


def _guessed(setting: Setting, thing: Thing) -> Meaning | None:
    scene, words = setting.scene, thing.name_words
    if naming := by_id(scene, thing.sentence.quote(thing.name[0], thing.name[-1])):
        return _meaning(setting, thing, naming)
    for guess in _guesses(setting, words):
        rooms, note = (
            find_rooms(scene, guess),
            f'taking "{" ".join(words)}" to mean "{" ".join(guess)}"',
        )
        guessed = _rooms(setting, thing, rooms.tags) if rooms else _by_parts(setting, thing, guess)
        if len(guessed.members):
            return replace(guessed, notes=(note, *guessed.notes))
    return None


def _guesses(setting: Setting, words: list[str]) -> Iterator[list[str]]:
    if (mended := setting.lexicon.mended(setting.scene, words)) != words:
        yield mended
    elif words and (label := setting.lexicon.label_like(setting.scene, words[-1])):
        yield [*words[:-1], *label.split()]


def _by_id(setting: Setting, thing: Thing) -> Meaning | None:
    """An id that is a plain word comes after the labels, or "mug" would hide the other mugs."""
    typed = thing.sentence.quote(thing.head, thing.head).removesuffix("'s")
    words = [in_digits(word) for word in thing.name_words if word not in {"number", "no"}]
    if not typed.isalpha() and _ID_MARKS.issuperset(words[:-1]):
        spellings = [typed]
    elif len(words) > 1 and (not words[-1].isalpha() or len(words[-1]) == 1):
        spellings = [joint.join(words) for joint in ("", "_", "-", " ")]
        spellings += words[-1:] * _ID_MARKS.issuperset(words[:-1])
    else:
        spellings = []
    namings = (by_id(setting.scene, spelling) for spelling in spellings)
    return next((_meaning(setting, thing, naming) for naming in namings if naming), None)


def _as_written(setting: Setting, thing: Thing) -> Meaning | None:
    """Try the longest run of words around the noun that is a name, whatever their parse.

    "Red wine" is no wine that is red, and "Bob's desk" may be just what a desk is called.
    """
    words, (first, last) = thing.sentence.words, (thing.name[0], thing.name[-1])
    runs = [
        (start, stop)
        for start in range(max(last + 1 - MAX_NAME_WORDS, 0), first + 1)
        for stop in range(last + 1, min(start + MAX_NAME_WORDS, len(words)) + 1)
        if words[start][0].isalnum() and words[stop - 1][0].isalnum()
    ]
    for start, stop in sorted(runs, key=lambda run: run[0] - run[1]):
        run = [in_digits(word) for word in words[start:stop] if word[0].isalnum()]
        alias, is_longer = setting.lexicon.alias(run), (start, stop) != (first, last + 1)
        if alias or (is_longer and (is_spelt_so(setting.scene, run) or look_up(run))):
            if (
                not (alias or is_spelt_so(setting.scene, run))
                and stop > last + 1
                and "of" not in run
            ):
                continue  # "the door handle" would have been parsed as such
            rest = tuple(c for c in thing.conditions if not start <= c.at < stop)
            owner = "" if set(thing.owner.split()) <= {*run} else thing.owner
            content = "" if set(thing.content.split()) <= {*run} else thing.content
            bare = replace(thing, conditions=rest, owner=owner, content=content)
            naming = by_name(setting.scene, alias or " ".join(run))
            if (naming.kinships < Kinship.GENERAL).any() or not len(naming.rows):
                notes = (f'taking "{" ".join(run)}" to mean "{alias}"',) if alias else ()
                return replace(_meaning(setting, bare, naming), notes=notes)
    return None


def _by_parts(setting: Setting, thing: Thing, words: list[str]) -> Meaning:
    """Find the longest ending that is a name. The words before it say where it is, or whose."""
    scene, words = setting.scene, [in_digits(w) for w in words if w not in {"number", "no"}]
    for name in (f"{thing.content} {' '.join(words)}", thing.content) if thing.content else ():
        naming = by_name(scene, name)
        if (naming.kinships < Kinship.GENERAL).any():
            return _meaning(setting, replace(thing, content=""), naming)
    for start in range(len(words)):
        naming = by_name(scene, " ".join(words[start:]))
        is_known = look_up(words[start:]) is not None
        if len(naming.rows) or is_known or start + 1 == len(words) or _is_serial(words[start + 1]):
            break
    else:
        return _meaning(setting, thing, Naming.of(thing.phrase, []))
    if start:
        thing = thing.given(_modifier(setting, thing, start))
    elif len(words) > 1 and len(naming.rows) and naming.kinships.min() == Kinship.GENERAL:
        hint = _modifier(setting, thing, len(words) - 1)  # a "kitchen table" among plain tables
        thing = thing.given(replace(hint, is_hint=True)) if hint.anchors else thing
    elif not len(naming.rows) and _is_serial(words[-1]) and len(words) > 1:
        kind, numbered = by_name(scene, " ".join(words[:-1])), by_id(scene, words[-1])
        if numbered and numbered.rows[0] in kind.rows:
            return _meaning(setting, thing, numbered)
        naming = replace(naming, near_misses=kind.rows)
    meaning = _meaning(setting, thing, naming)
    return meaning if len(naming.rows) else _absent(meaning, " ".join(words))


def _modifier(setting: Setting, thing: Thing, count: int) -> Condition:
    """Return what the first words of a name ask: the "bathroom" sink, the "car" door."""
    places, words = thing.name[:count], thing.name_words[:count]
    anchor = Thing("thing", "anchor", " ".join(words), thing.sentence, places[-1], places)
    scene = setting.scene
    if any(map(term_of(anchor.phrase).is_a, ("food", "drink"))):  # what a "water jug" is for
        return Condition("look", anchor.phrase)
    if find_rooms(scene, words) or look_up(words) or is_spelt_so(scene, words):
        return Condition("at", anchor.phrase, anchors=(anchor,))
    return Condition("name", anchor.phrase)


def _is_serial(word: str) -> bool:
    return len(word) == 1 or not word.isalpha()


def _generic(setting: Setting, thing: Thing, quantity: str, name: str | None) -> Meaning:
    scene = setting.scene
    if len(thing.name) > 1:  # "the kitchen things"
        thing = thing.given(_modifier(setting, thing, len(thing.name) - 1))
    if thing.quantity == "the":
        thing = replace(thing, quantity=quantity)  # type: ignore[arg-type]
    if name is not None:
        return _meaning(setting, thing, by_name(scene, name))
    naming = Naming.of("thing", np.flatnonzero(~scene.index.is_structure))
    return replace(_meaning(setting, thing, naming), is_generic=True)


def _rooms(setting: Setting, thing: Thing, tags: Sequence[str]) -> Meaning:
    name, order = " ".join(thing.name_words), np.arange(len(tags))
    boxes, is_plural = Boxes.of_rooms(setting.scene, tags), thing.is_plural
    quantity = "all" if is_plural and thing.quantity == "the" else thing.quantity
    meaning = Meaning(thing, name, boxes, 0 * order, quantity, order, is_room=True)
    return meaning if tags else meaning.refused(f'the map has no room called "{name}"')


def _meaning(setting: Setting, thing: Thing, naming: Naming) -> Meaning:
    scene, quantity = setting.scene, thing.quantity
    # A "cup" stands for a mug only in a map that does not tell them apart.
    if (is_own := naming.kinships < Kinship.GENERAL).any():
        naming = naming.take(np.flatnonzero(is_own))
    if thing.kind != "need" and quantity == "the" and thing.is_plural and not _picks_one(thing):
        # A box may be labelled "books", and is then one thing.
        labels = set(scene.labels[naming.rows[naming.kinships <= Kinship.SYNONYM]])
        quantity = "the" if any(term_of(label).is_plural for label in labels) else "all"
    if thing.count is not None and quantity == "the" and thing.count.value > 1:
        quantity = "all"
    members, order = Boxes.of(scene, naming.rows), np.arange(len(naming.rows))
    meaning = Meaning(
        thing, naming.name, members, naming.kinships, quantity, order, (), naming.near_misses
    )
    return meaning if len(members) else _absent(meaning, naming.name)


def _picks_one(thing: Thing) -> bool:
    """Tell "the biggest of the boxes" from "the big boxes"."""
    ranks = [c for c in thing.conditions if is_rank(c)]
    return any(c.at > thing.head or c.word.endswith(("er", "st")) or c.place > 1 for c in ranks)


def _absent(meaning: Meaning, name: str) -> Meaning:
    return replace(meaning, name=name).refused(f"the map has no {name}")
