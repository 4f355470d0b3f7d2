"""The grammar's open slots: names of things and rooms, known, compound, misspelt and made up."""

from collections.abc import Callable
from functools import partial
from random import Random

from capruner_core.scene.palette import COLOR_NAMES, COLOR_WORDS
from capruner_core.scene.vocabulary import concepts, room_types, term_of, uses
from capruner_core.scene.words import plural
from capruner_training.generation.grammar.markup import misspelt
from capruner_training.generation.grammar.rules import Grammar, Slots, tagged

_SORTS = {
    "place": ["furniture", "appliance", "machine", "vehicle", "door", "window", "stairs", "sink"],
    "surface": ["surface", "bed", "seating", "plate", "tray", "pallet", "cart", "stove", "rug"],
    "container": ["container", "storage", "bag", "bowl", "sink", "refrigerator", "oven", "truck"],
    "person": ["person"],
}
_SYLLABLES = [c + v for c in "bcdfghklmnprstvwz" for v in ("a", "e", "i", "o", "u", "ar", "en")]


class Nouns:
    """Half come from the whole vocabulary, and half from the grammar's lists of everyday ones."""

    def __init__(self) -> None:
        self.grammar = Grammar(self._slots())
        names = [name for concept in concepts() for name in concept.names]
        self._names = {
            sort: [name for name in names if any(map(term_of(name).is_a, kinds))]
            for sort, kinds in _SORTS.items()
        }
        large = {*self._names["place"], *self._names["person"]}
        self._names |= {"thing": names, "small": [name for name in names if name not in large]}
        self._rooms = sorted({name for names, _ in room_types().values() for name in names})

    def _slots(self) -> Slots:
        slots: dict[str, Callable[[Random], str]] = {
            "place's": lambda random: _head(self._name("place", random) + "'s"),
            "place_word": partial(self._name, "place"),
            "room": lambda random: _head(self._room(random)),
            "room_word": self._room,
            "color_word": lambda r: r.choice(COLOR_NAMES if r.random() < 0.8 else [*COLOR_WORDS]),
            "id": self._id,
            "made_up": lambda random: _made_up(random) + random.choice(["y", "ed", "ish", "ing"]),
            "digits": lambda random: str(int(10 ** random.uniform(0, random.choice([1, 2, 2.7])))),
            "use": lambda random: tagged(random.choice(list(uses())), "/*need"),
        }
        for sort in ("thing", "small", *_SORTS):
            slots[sort] = partial(self._noun, sort, is_plural=False)
            slots[f"{sort}s"] = partial(self._noun, sort, is_plural=True)
        return slots

    def _noun(self, sort: str, random: Random, *, is_plural: bool) -> str:
        name, form = self._name(sort, random), random.random()
        name = plural(name) if is_plural else name
        if sort == "person" or form > 0.25:
            return _head(name)
        if form < 0.06:
            name = f"{self._name('thing', random)} {name}"
        elif form < 0.11:
            name = f"{self._room(random)} {name}"
        elif form < 0.13:
            name = f"{self.grammar.expand('noun_modifier', random)} {name}"
        elif form < 0.15:
            name = _made_up(random) + "s" * is_plural
        elif form < 0.2:
            part = self.grammar.expand("part_noun", random)
            name = f"{self._name('thing', random)} {plural(part) if is_plural else part}"
        elif form < 0.225 or is_plural:
            name = misspelt(name, random)
        else:
            return f"{_head(name)} {self.grammar.expand('serial', random)}"
        return _head(name)

    def _name(self, sort: str, random: Random) -> str:
        if random.random() < 0.5:
            return random.choice(self._names[sort])
        if sort == "thing":
            sort = random.choice(["small", "small", "place", "place", "surface", "container"])
        return self.grammar.expand(f"everyday_{sort}", random)

    def _room(self, random: Random) -> str:
        if random.random() < 0.6:
            return self.grammar.expand("everyday_room", random)
        return random.choice(self._rooms)

    def _id(self, random: Random) -> str:
        name = self._name("small", random).replace(" ", "_").replace("-", "_")
        endings = (
            f"{random.randrange(30)}",
            f"_{random.randrange(200)}",
            f"_{random.choice('abc')}{random.randrange(10)}",
            f"_{self._room(random).split()[0]}",
        )
        return random.choice([name, name, name[:2]]) + random.choice(endings)


def _head(name: str) -> str:
    *first, last = name.split()
    return " ".join([*(f"{word}/name" for word in first), f"{last}/*thing"])


def _made_up(random: Random) -> str:
    ending = random.choice(["", "", "t", "r", "l", "x"])
    return "".join(random.choices(_SYLLABLES, k=random.randint(2, 3))) + ending
