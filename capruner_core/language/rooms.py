"""Which rooms a name means."""

from collections.abc import Sequence
from dataclasses import dataclass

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


def room_names(scene: Scene) -> list[str]:
    names = [*scene.index.room_names, *(room.name for room in scene.outlines)]
    return [name for name in dict.fromkeys(names) if name]


def find_rooms(scene: Scene, name: Sequence[str]) -> RoomName | None:
    """Return None if this is no room's name. "Bedroom_2" answers to "bedroom two" and "bedroom"."""
    words = [in_digits(w) for word in name for w in words_of(word) if w not in _SERIAL_MARKS]
    tags = room_names(scene)
    if len(words) == 1 and singular(words[0]) in _ANY_ROOM:
        return RoomName(tags, is_any=True)
    readings = {
        tag: [list(map(in_digits, r)) for r in (words_of(tag), *readings_of(tag))] for tag in tags
    }
    fitting = [tag for tag in tags if any(_answers_to(r, words) for r in readings[tag])]
    kind = _kind(words)
    if fitting or not words:
        return RoomName(fitting) if words else None
    if kind is None:
        is_like_a_tag = any(
            _plain(r) == _plain(words) != "" for rs in readings.values() for r in rs
        )
        is_some_room = _plain(words).endswith("room") and "room" in map(singular, words)
        is_room = is_like_a_tag or is_some_room
        return RoomName([]) if is_room else None
    are_named = any(_kind(reading) for tag in tags for reading in readings[tag])
    return RoomName([], () if are_named or _serial(words) else room_types()[kind][1])


def _answers_to(tag: list[str], words: list[str]) -> bool:
    if spell(words) in {spell(tag), spell(["room", *tag]), spell([*tag, "room"])}:
        return True
    if _serial(words) not in ([], _serial(tag)):
        return False
    if _plain(words) == "room":
        return bool(_serial(words))
    own = [word for word in tag if word not in _serial(tag)]
    asked, kind = _plain(words), _kind(words)
    endings = [own[start:] for start in range(len(own))]
    is_synonym = kind is not None and any(_kind(ending) == kind for ending in endings)
    return is_synonym or asked in {*map(spell, endings), *(spell([*own, end]) for end in _ANY_ROOM)}


def _serial(words: list[str]) -> list[str]:
    return [word for word in words if word.isdigit() or len(word) == 1]


def _plain(words: list[str]) -> str:
    return spell(word for word in words if word not in _serial(words))


def _kind(words: list[str]) -> str | None:
    known = room_types().get(_plain(words)) or room_types().get(_plain(words).removesuffix("area"))
    return known and spell(known[0][0].split())
