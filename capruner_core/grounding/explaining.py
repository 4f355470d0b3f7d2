"""Messages: what was found, what is there instead, and the question that would settle it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.language.naming import Kinship
from capruner_core.scene import ObjectId, Scene, relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.scene.palette import name_of
from capruner_core.scene.words import plural, spoken
from capruner_core.support.arrays import Indices, on_plane

MAX_OFFERED = 4
NEIGHBOURS = 12

Place = tuple[str, int]  # a preposition, and the row of its object


def say_found(setting: Setting, meaning: Meaning, chosen: Indices) -> str:
    boxes = meaning.members[chosen]
    labels = boxes.rooms if meaning.is_room else setting.scene.labels[boxes.rows]
    message = f"found the {labels[0]}" if len(chosen) == 1 else f"found {len(chosen)} that fit"
    stand_ins = sorted(set(labels[meaning.kinships[chosen] > Kinship.SAME]))
    quoted = listed([f'"{label}"' for label in stand_ins[:MAX_OFFERED]])
    notes = [f'taking "{meaning.name}" to mean {quoted}'] * bool(stand_ins)
    notes += [f'could not check "{words}"' for words in meaning.unchecked]
    return message + (f" ({'; '.join(notes)})" if notes else "")


def say_missing(setting: Setting, meaning: Meaning) -> str:
    scene, members = setting.scene, meaning.members
    if meaning.is_room or not len(members):
        labels = list(dict.fromkeys(map(spoken, scene.labels[meaning.near_misses[:1000]])))
        others = listed([_a(label) for label in labels[:MAX_OFFERED]], "and")
        return meaning.problem + (others and f", only {others}")
    if len(members) > MAX_OFFERED:
        return f"{meaning.problem}; the map has {len(members)} other {plural(meaning.name)}"
    told = [_described(scene, row) for row in members.rows.tolist()]
    return f"{meaning.problem}; there is {listed(list(dict.fromkeys(told)), 'and')}"


def ask_which(setting: Setting, meaning: Meaning, ranked: Boxes, lead: str = "") -> str:
    """Offer each rival by the plainest thing that is true of it alone."""
    if meaning.is_room:
        offers = [f"the {name}" for name in meaning.boxes.rooms[:MAX_OFFERED]]
    else:
        rows = [
            *dict.fromkeys([*ranked.rows[np.isin(ranked.rows, meaning.rows)], *meaning.rows[:20]])
        ]
        traits = _traits(setting.scene, rows[: 2 * MAX_OFFERED])
        if setting.viewer is not None and len(traits) == len(meaning.left) > 1:
            away = np.abs(on_plane(setting.scene.centers[rows]) - setting.viewer.place)
            traits[away.argmin()].append("the nearest one")
            traits[away.argmax()].append("the farthest one")
        counts = Counter(trait for own in traits for trait in own)
        offers = [
            next((trait for trait in own if counts[trait] == 1), _by_id(setting.scene.ids[row]))
            for row, own in zip(rows[:MAX_OFFERED], traits, strict=False)
        ]
        if len(rows) == 1:
            offers = [_described(setting.scene, rows[0])]
    if not offers:
        return ""
    more = ["another"] * (len(meaning.left) > MAX_OFFERED)
    return f"{lead}do you mean {listed([*offers, *more])}?"


def place_of(scene: Scene, row: int) -> Place | None:
    return places_of(scene, np.array([row]))[0]


def places_of(scene: Scene, rows: Indices) -> list[Place | None]:
    """Return how each thing is best placed, and by what: on it, in it, or else next to it."""
    index = scene.index
    near = index.tree.query(index.points[rows], min(NEIGHBOURS, len(scene)))[1]
    near = near.reshape(len(rows), -1)
    is_no_landmark = index.is_structure[near] | (index.meanings[near] == index.meanings[rows, None])
    meeting = Meeting(Boxes.of(scene, rows[:, None]), Boxes.of(scene, near))
    is_slight = meeting.anchors.volumes < 0.3 * meeting.things.volumes
    is_load = relations.on(meeting.reversed) <= relations.HOLDS  # a bed is not by its pillow
    places: list[Place | None] = [None] * len(rows)
    for word, relation, is_odd in (
        ("on", relations.on, meeting.anchors.lengths < 0.7 * meeting.things.lengths),
        ("in", relations.inside, is_slight | index.is_table[near]),
        ("next to", relations.beside, is_load),
    ):
        strains = relation(meeting) + 0.5 * is_slight + relations.WORST * (is_odd | is_no_landmark)
        for at in np.flatnonzero(strains.min(axis=1) <= relations.HOLDS):
            places[at] = places[at] or (word, int(near[at, strains[at].argmin()]))
    return places


def listed(items: Sequence[str], joint: str = "or") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def _color_and_places(scene: Scene, row: int, place: Place | None) -> tuple[str, list[str]]:
    color = "" if np.isnan(scene.colors[row]).any() else name_of(scene.colors[row])
    places = [f"in the {scene.rooms[row].replace('_', ' ')}"] * bool(scene.rooms[row])
    if place:
        places.append(f"{place[0]} the {spoken(scene.labels[place[1]])}")
    return color, places


def _traits(scene: Scene, rows: Sequence[int]) -> list[list[str]]:
    found = []
    for row, place in zip(rows, places_of(scene, np.array(rows)) if rows else (), strict=True):
        color, places = _color_and_places(scene, row, place)
        ones = [*[f"the {color} one"] * bool(color), *(f"the one {words}" for words in places)]
        found.append([*scene.names[row], *ones, f"the {spoken(scene.labels[row])}"])
    return found


def _described(scene: Scene, row: int) -> str:
    color, places = _color_and_places(scene, row, place_of(scene, row))
    return " ".join([_a(f"{color} {spoken(scene.labels[row])}".strip()), *reversed(places)])


def _by_id(identity: ObjectId) -> str:
    return f"object {identity}" if str(identity).isdigit() else str(identity)


def _a(name: str) -> str:
    return f"an {name}" if name.startswith(tuple("aeio")) else f"a {name}"
