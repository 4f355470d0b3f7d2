"""Put a relation into words."""

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from capruner_core.files import read_document
from capruner_core.lexicon import synonym_groups, term_of

_INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")


@cache
def wording() -> dict[str, Any]:
    return dict(read_document(Path(__file__).with_name("wording.yaml")))


def expand(template: str, random: Random, **slots: str) -> str:
    while "(" in template:
        template = _INNERMOST_CHOICE.sub(lambda group: random.choice(group[1].split("|")), template)
    return " ".join(template.format(**slots).split()).replace(" ,", ",")


def say(relation: str, names: dict[str, str], random: Random, *, may_ask_for_all: bool) -> str:
    """Return a request for, or a description of, the target that stands in this relation."""
    forms = wording()["relations"][relation]
    form = random.choice([name for name, templates in forms.items() for _ in templates])
    words = expand(random.choice(forms[form]), random, **names)
    if may_ask_for_all and (form == "after" or relation == "plain") and random.random() < 0.5:
        place = "" if relation == "plain" else words
        sentence = expand(wording()["all"], random, targets=plural(names["target"]), place=place)
        return sentence.removesuffix(" that are")
    if form == "after" and random.random() < 0.2 and not words.startswith("that"):
        return expand(random.choice(wording()["description"]), random, place=words, **names)
    if form == "after":
        words = expand(wording()["phrase"], random, place=words.removeprefix("that is "), **names)
    elif form == "before":
        words = f"the {words} {names['target']}"
    opening, comma, phrase = words.rpartition(", ")  # "facing the bed, pick the lamp ..."
    if random.random() < 0.05:
        phrase = phrase.removeprefix("the ")
    kind = "chatter" if random.random() < (0.7 if relation == "plain" else 0.35) else "request"
    talk = {part: expand(wording()[part], random) for part in ("opening", "order", "closing")}
    return opening + comma + expand(random.choice(wording()[kind]), random, phrase=phrase, **talk)


def plural(noun: str) -> str:
    if noun.endswith(("ch", "sh", "ss", "x")):
        return f"{noun}es"
    return noun if noun.endswith("s") else re.sub(r"lf$", "lve", noun) + "s"


def synonyms(label: str) -> list[str]:
    return _synonyms_by_meaning().get(term_of(label).meaning, [label])


@cache
def _synonyms_by_meaning() -> dict[str, list[str]]:
    return {term_of(names[0]).meaning: names for _, names in synonym_groups()}
