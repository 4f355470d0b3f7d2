"""Read "in the kitchen" against the scene's room tags."""

import re

import numpy as np

from capruner_core.scene import Scene
from capruner_core.scene.words import WORD
from capruner_core.support.arrays import Flags

ROOM_TYPES = frozenset({
    "attic", "basement", "bathroom", "bedroom", "corridor", "dining room", "garage", "hall",
    "hallway", "kitchen", "lab", "living room", "lobby", "lounge", "meeting room", "office",
    "study",
})  # fmt: skip

_PLACE = re.compile(
    r"(?:,? (?:that is|which is|that's|that are|is|are))?"
    r"(?:^| )(?:(?P<negated>not in|not inside|outside of|outside)|in|inside) (?:the |my |our )?"
)
_PHRASE_ENDS = re.compile(
    r"$|[,.;]| (?:that|which|with|and|is|there|near|next|by|on|to|for|please|closest|nearest"
    r"|farthest|furthest|under|above|beside|behind|between|in|at)\b"
)


def split_off_room(scene: Scene, sentence: str) -> tuple[str, Flags | None]:
    """Return the sentence without its room, and the objects that the room allows (None: all)."""
    index = scene.index
    if index.room_names == [""]:
        return sentence, None
    tags: dict[str, list[int]] = {}
    for number, room in enumerate(index.room_names):
        words = WORD.findall(room.lower())
        plain = [word for word in words if not word.isdigit()]
        # "Bedroom_2" answers to "bedroom 2" and "bedroom"; a bare number to "room 2".
        for name in {" ".join(words), " ".join(plain), " ".join(["room", *words])} - {"", "room"}:
            tags.setdefault(name, []).append(number)
    if ROOM_TYPES & tags.keys():  # rooms have real names here, so one that is missing is absent
        tags = {name: [] for name in ROOM_TYPES} | tags

    for place in _PLACE.finditer(sentence):
        for name in sorted(tags, key=len, reverse=True):
            end = place.end() + len(name)
            # "In the kitchen sink" names no room.
            if sentence.startswith(name, place.end()) and _PHRASE_ENDS.match(sentence, end):
                inside = np.isin(index.room_tags, tags[name])
                rest = (sentence[: place.start()] + sentence[end:]).strip(" ,")
                return rest or sentence, ~inside if place["negated"] else inside
    return sentence, None
