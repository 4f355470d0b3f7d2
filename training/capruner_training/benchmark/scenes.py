"""Made-up maps of any size: rooms of 40 objects, side by side."""

import math

import numpy as np

from capruner_core.scene import Scene, SceneObject

ROOM_OBJECTS = 40
ROOM_PITCH = 7.0
SENTENCES = {
    "short": "the chair next to the window",
    "soft": "the chair that is facing the window",  # boxes do not settle it
    "long": (
        "when you come in, please go to the chair that stands next to the window, not one of those "
        "around the table, and wait there until someone has put the box on it"
    ),
}
QUESTIONS = {
    "count": "how many chairs are next to a window?",
    "where": "where is the chair?",
    "measure": "how far is the nearest chair from the door?",
    "open": "what are the chairs made of?",  # the Llama words the answer
}
# Each with the earlier sentence that it replies to, if any.
REQUESTS = {
    "a room": ("go to room 0", None),
    "a rank": ("the second closest box to me", None),
    "three roles": ("take the book from the shelf in room 0 to the nearest chair", None),
    "a reply": ("the one next to the window", "go to the chair"),
    "all of a kind": ("all the bottles in room 0", None),
}
VIEWER = (3.0, 3.0, 0.0)
FURNITURE = (
    "table", "sofa", "lamp", "shelf", "box", "plant", "picture", "cabinet", "monitor", "book",
    "bag", "trash can", "door", "cushion", "bottle", "desk",
)  # fmt: skip
TARGET = 0


def building(objects: int, chairs: int = 4) -> Scene:
    """Chairs stand four to a room. Every room has a window, but only chair 0 is next to one."""
    random, side = np.random.default_rng(0), math.ceil(math.sqrt(objects / ROOM_OBJECTS))
    items = []
    for number in range(objects):
        room, place = divmod(number, ROOM_OBJECTS)
        label, size = FURNITURE[place % len(FURNITURE)], random.uniform(0.2, 1, 3)
        x, y, z = *random.uniform(2.5, 6, 2), size[2] / 2
        if place == 4:
            label, size, (x, y, z) = "window", np.array([0.1, 1.2, 1.2]), (0, 3, 1.5)
        elif place < 4 and 4 * room + place < chairs:
            label, size, z = "chair", np.array([0.5, 0.5, 0.9]), 0.45
            x, y = (0.5, 3) if number == TARGET else (x, y)
        center = (x + ROOM_PITCH * (room % side), y + ROOM_PITCH * (room // side), z)
        items.append(SceneObject(number, label, center, tuple(size), room=f"room {room}"))
    return Scene.from_objects(items)
