"""Put a relation into words."""

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from capruner_core.scene.words import plural
from capruner_core.support.files import read_document

_INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")


@cache
def wording() -> dict[str, Any]:
    return dict(read_document(Path(__file__).with_name("wording.yaml")))


def expand(template: str, random: Random, **slots: str) -> str:
    while "(" in template:
        template = _INNERMOST_CHOICE.sub(lambda group: random.choice(group[1].split("|")), template)
    return " ".join(template.format(**slots).split()).replace(" ,", ",")


def say(relation: str, names: dict[str, str], random: Random, *, may_ask_for_all: bool) -> str:
    """Return a request for, or a description of, the target that stands in this relation.

    Beside the objects' names, `names` may hold the target's `color` and a thing `near` it.
    """
    forms = wording()["relations"][relation]
    form = random.choice([name for name, templates in forms.items() for _ in templates])
    words = expand(random.choice(forms[form]), random, **names)
    if form == "sentence":
        return words
    place = "" if relation == "plain" else words.removeprefix("that is ")
    has_place = form == "after" or relation == "plain"
    if may_ask_for_all and has_place and random.random() < 0.5:
        sentence = expand(wording()["all"], random, targets=plural(names["target"]), place=place)
        return sentence.removesuffix(" that are")
    if has_place and random.random() < (0.25 if place else 0.12):
        return _describe(place, names, random)
    if relation != "plain" and form != "whole" and random.random() < 0.3:
        return _contrast(f"the one {place}" if has_place else f"the {words} one", names, random)
    if form == "after":
        words = expand(wording()["phrase"], random, place=place, **names)
    elif form == "before":
        words = f"the {words} {names['target']}"
    opening, comma, phrase = words.rpartition(", ")  # "facing the bed, pick the lamp ..."
    if random.random() < 0.1:
        phrase = phrase.removeprefix("the ")
    is_chatty = random.random() < (0.75 if relation == "plain" else 0.3)
    sentence = opening + comma + ask_for(phrase, random, is_chatty=is_chatty)
    return ". ".join([sentence, *_remarks(names, random, random.random() < 0.1)])


def ask_for(phrase: str, random: Random, *, is_chatty: bool) -> str:
    """Turn "the chair by the window" into something that one says to a robot."""
    parts = ("opening", "order", "closing", "reason")
    talk = {part: expand(wording()[part], random) for part in parts}
    templates = wording()["chatter" if is_chatty else "request"]
    return expand(random.choice(templates), random, phrase=phrase, **talk)


def _describe(place: str, names: dict[str, str], random: Random) -> str:
    look = random.choice(["", names.get("color", ""), expand(wording()["look"], random)])
    template = random.choice(wording()["description"]) if place else wording()["description"][1]
    remarks = _remarks(names, random, random.choice([0, 1, 1, 2]))
    return ". ".join([expand(template, random, place=place, look=look, **names), *remarks])


def _contrast(one: str, names: dict[str, str], random: Random) -> str:
    """Name the kind first, and then say which one of it."""
    template = random.choice(wording()["contrast"])
    return expand(template, random, one=one, targets=plural(names["target"]), **names)


def _remarks(names: dict[str, str], random: Random, count: int) -> list[str]:
    asides = [aside for aside in wording()["aside"] if "near" in names or "{near}" not in aside]
    return [
        expand(aside, random, look=expand(wording()["look"], random), **names)
        for aside in random.sample(asides, count)
    ]
