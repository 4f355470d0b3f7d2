"""From a phrase's name to all that it could mean, before any of its conditions are looked at."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product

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
from capruner_core.language.parse import Condition, Quantity, Thing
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
    for look in (_by_id, _as_written, _by_content, _by_site_words):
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
    for start, stop in _longest_first(combinations(range(len(words) + 1), 2)):
        run, rest = words[start:stop], [*words[:start], *words[stop:]]
        label = " ".join(run) if is_spelt_so(setting.scene, run) else lexicon.alias(run)
        is_numbered = all(_is_serial(in_digits(word)) for word in words[stop:])
        if label and rest and is_numbered and lexicon.is_site_word(rest):
            taught = thing.given(Condition("soft", " ".join(rest)))
            return _meaning(setting, taught, by_name(setting.scene, label))
    return None


def _longest_first(runs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    return sorted(runs, key=lambda run: run[0] - run[1])


def _guessed(setting: Setting, thing: Thing) -> Meaning | None:
    scene, words = setting.scene, thing.name_words
    if naming := by_id(scene, thing.sentence.quote(thing.name[0], thing.name[-1])):
        return _meaning(setting, thing, naming)
    for guess in _guesses(setting, words):
        rooms = find_rooms(scene, guess)
        guessed = _rooms(setting, thing, rooms.tags) if rooms else _by_parts(setting, thing, guess)
        if len(guessed.members):
            note = _taking(words, " ".join(guess))
            return replace(guessed, notes=(note, *guessed.notes))
    return None


def _taking(words: Sequence[str], meant: str) -> str:
    return f'taking "{" ".join(words)}" to mean "{meant}"'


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
    scene, words = setting.scene, thing.sentence.words
    first, end = thing.name[0], thing.name[-1] + 1
    starts, stops = (
        range(max(end - MAX_NAME_WORDS, 0), first + 1),
        range(end, min(first + MAX_NAME_WORDS, len(words)) + 1),
    )
    for start, stop in _longest_first(product(starts, stops)):
        run = [in_digits(word) for word in words[start:stop] if word[0].isalnum()]
        alias = setting.lexicon.alias(run)
        is_known = look_up(run) and thing.sentence.quote(start, stop - 1) in thing.phrase
        if not (
            alias or (len(run) > len(thing.name_words) and (is_known or is_spelt_so(scene, run)))
        ):
            continue
        naming = by_name(scene, alias or " ".join(run))
        if (naming.kinships < Kinship.GENERAL).any() or not len(naming.rows):
            bare = replace(
                thing,
                conditions=tuple(c for c in thing.conditions if not start <= c.at < stop),
                count=None if set(filter(str.isdigit, run)) - {*thing.name_words} else thing.count,
                owner="" if set(thing.owner.split()) <= {*run} else thing.owner,
                content="" if set(thing.content.split()) <= {*run} else thing.content,
            )
            return replace(
                _meaning(setting, bare, naming), notes=(_taking(run, alias),) if alias else ()
            )
    return None


def _by_content(setting: Setting, thing: Thing) -> Meaning | None:
    """A carton of milk may be labelled "milk", but a bowl of apples is no apple."""
    if not thing.content:
        return None
    name = " ".join(thing.name_words)
    is_packed = term_of(thing.content).is_a("drink") or not len(by_name(setting.scene, name).rows)
    for label in [f"{thing.content} {name}", *[thing.content] * is_packed]:
        naming = by_name(setting.scene, label)
        if (naming.kinships < Kinship.GENERAL).any():
            return _meaning(setting, replace(thing, content=""), naming)
    return None


def _by_parts(setting: Setting, thing: Thing, words: list[str]) -> Meaning:
    """Find the longest ending that is a name. The words before it say where it is, or whose."""
    scene, words = setting.scene, [in_digits(w) for w in words if w not in {"number", "no"}]
    for start in range(len(words)):
        naming = by_name(scene, " ".join(words[start:]))
        is_known = look_up(words[start:]) is not None
        if len(naming.rows) or is_known or all(map(_is_serial, words[start + 1 :])):
            break
    else:
        return _meaning(setting, thing, Naming.of(thing.phrase, []))
    if start:
        thing = thing.given(_modifier(setting, thing, start))
    elif len(words) > 1 and len(naming.rows) and naming.kinships.min() == Kinship.GENERAL:
        hint = _modifier(setting, thing, len(words) - 1)  # a "kitchen table" among plain tables
        room = find_rooms(scene, words[:-1])
        is_firm = room is not None and len(room.tags) > 0
        thing = thing.given(replace(hint, is_hint=not is_firm)) if hint.anchors else thing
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
    is_content = any(map(term_of(anchor.phrase).is_a, ("food", "drink")))
    if is_content or "of" in words:  # a "water jug", a "row of windows"
        return Condition("look", anchor.phrase)
    if find_rooms(scene, words) or look_up(words) or is_spelt_so(scene, words):
        return Condition("at", anchor.phrase, anchors=(anchor,))
    return Condition("name", anchor.phrase)


def _is_serial(word: str) -> bool:
    return len(word) == 1 or not word.isalpha()


def _generic(setting: Setting, thing: Thing, quantity: Quantity, name: str | None) -> Meaning:
    scene = setting.scene
    if len(thing.name) > 1:  # "the kitchen things"
        thing = thing.given(_modifier(setting, thing, len(thing.name) - 1))
    if thing.quantity == "the":
        thing = replace(thing, quantity=quantity)
    if name is not None:
        return _meaning(setting, thing, by_name(scene, name))
    naming = Naming.of("thing", np.flatnonzero(~scene.index.is_structure))
    return replace(_meaning(setting, thing, naming), is_generic=True)


def _rooms(setting: Setting, thing: Thing, tags: Sequence[str]) -> Meaning:
    name, order = " ".join(thing.name_words), np.arange(len(tags))
    boxes, is_several = (
        Boxes.of_rooms(setting.scene, tags),
        thing.is_plural and not _picks_one(thing),
    )
    quantity = "all" if is_several and thing.quantity == "the" else thing.quantity
    meaning = Meaning(thing, name, boxes, 0 * order, quantity, order, is_room=True)
    return meaning if tags else meaning.refused(f'the map has no room called "{name}"')


def _meaning(setting: Setting, thing: Thing, naming: Naming) -> Meaning:
    scene, quantity = setting.scene, thing.quantity
    # A "cup" stands for a mug only in a map that does not tell them apart.
    if (is_own := naming.kinships < Kinship.GENERAL).any():
        naming = naming.take(np.flatnonzero(is_own))
    # A box may be labelled "books". It is then one thing, and another than a "book".
    is_plural = np.array([term.is_plural for term in scene.index.terms])[
        scene.index.label_numbers[naming.rows]
    ]
    is_named = naming.kinships <= Kinship.SYNONYM
    if (is_plural & is_named).any():
        agrees = is_plural == thing.is_plural
        naming = replace(
            naming, kinships=np.maximum(naming.kinships, ~agrees & agrees[is_named].any())
        )
    elif quantity == "the" and thing.is_plural and not _picks_one(thing):
        quantity = "all"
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
