"""Which rooms a name means."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from capruner_core.language.numbers import in_digits
from capruner_core.scene import Scene
from capruner_core.scene.vocabulary import room_types
from capruner_core.scene.words import readings_of, singular, spell, words_of

_ANY_ROOM = frozenset({"room", "area", "space", "place"})
_SERIAL_MARKS = frozenset({"number", "no"})


@dataclass(frozen=True)
class RoomName:
    tags: list[str]  # the scene's rooms that answer to it
    signs: Sequence[str] = ()  # what gives such a room away, where the map names no rooms
    is_any: bool = False  # just "the room"


def find_rooms(scene: Scene, name: Sequence[str]) -> RoomName | None:
    """Return None if this is no room's name. "Bedroom_2" answers to "bedroom two" and "bedroom"."""
    words = [in_digits(w) for word in name for w in words_of(word) if w not in _SERIAL_MARKS]
    if len(words) == 1 and singular(words[0]) in _ANY_ROOM:
        return RoomName(list(scene.room_names), is_any=True)
    directory, plain, kind = _directory(scene.room_names), _plain(words), _kind(words)
    keys = [(spelling, _serial(words)) for spelling in (plain, kind) if spelling is not None]
    if tags := list(dict.fromkeys(tag for key in keys for tag in directory.get(key, ()))):
        return RoomName(tags)
    if kind is not None:
        are_named = any((known, ()) in directory for known in _kinds())
        return RoomName([], () if are_named or _serial(words) else room_types()[kind][1])
    is_some_room = plain.endswith("room") and "room" in map(singular, words)
    return RoomName([]) if is_some_room or (plain, ()) in directory else None


@lru_cache(maxsize=8)
def _directory(tags: tuple[str, ...]) -> dict[tuple[str, tuple[str, ...]], list[str]]:
    """Return the rooms that answer to each spelling, with its number or letter and without."""
    directory = defaultdict(list)
    for tag in tags:
        for reading in (words_of(tag), *readings_of(tag)):
            words = list(map(in_digits, reading))
            serial, own = _serial(words), [word for word in words if not _serial([word])]
            endings = [own[start:] for start in range(len(own))]
            spellings = {*map(spell, endings), *filter(None, map(_kind, endings))}
            spellings |= {spell([*own, end]) for end in _ANY_ROOM}
            for spelling in spellings:
                directory[spelling, serial].append(tag)
                directory[spelling, ()].append(tag)
            directory["room", serial].append(tag)
    return dict(directory)


@cache
def _kinds() -> set[str]:
    return {spell(names[0].split()) for names, _ in room_types().values()}


def _serial(words: list[str]) -> tuple[str, ...]:
    return tuple(word for word in words if word.isdigit() or len(word) == 1)


def _plain(words: list[str]) -> str:
    return spell(word for word in words if not _serial([word]))


def _kind(words: list[str]) -> str | None:
    known = room_types().get(_plain(words)) or room_types().get(_plain(words).removesuffix("area"))
    return spell(known[0][0].split()) if known else None
