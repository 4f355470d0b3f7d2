"""From the parser's tags and links to a `Parse`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from capruner_core.language.numbers import is_number, metres_in, value_of
from capruner_core.language.parse import Amount, Condition, Parse, Quantity, Thing
from capruner_core.language.sentence import Sentence
from capruner_core.language.tags import (
    BOUNDS,
    CONDITIONS,
    DIMENSIONS,
    INTENTS,
    RANKS,
    THINGS,
    Tagging,
)
from capruner_core.language.tree import Node, grow_tree
from capruner_core.scene.words import singular

_DIRECTIONS = ("left", "right", "front", "behind", "compass")
_OWN_CHILDREN = {"unit": _DIRECTIONS, "compass": ("compass",)}  # which are no conditions there
_SERIAL = re.compile(r"[b-hj-z]")  # however it is tagged, "aisle q" is not just any aisle
_ARTICLES = frozenset({"the", "a", "an"})
_SEPARATE = frozenset(CONDITIONS) - {"number", "ordinal", "than"}


def read_parse(sentence: Sentence, tagging: Tagging, *, is_question: bool = False) -> Parse:
    roots, certainty = grow_tree(tagging)
    heads = [node for node in roots if node.tag in THINGS]
    loose = [node for node in roots if node.tag not in THINGS]
    asked = [node for node in heads if node.role != "view"]
    intents = tagging.intents.copy()
    intents[INTENTS.index("find")] *= not is_question
    if loose and asked:
        for node in loose:
            min(asked, key=lambda head: abs(head.at - node.at)).children.append(node)
    elif loose:  # a bare reply, as in "in the kitchen"
        heads.append(Node(loose[0].at, "one", loose, role="target", is_wanted=1))

    things = [_thing(node, sentence, node.role or "") for node in heads]
    viewed = [at for node in heads if node.role == "view" for at in node.places()]
    first_asked = min((at for node in asked for at in node.places()), default=len(sentence.words))
    stops = [at for at, word in enumerate(sentence.words) if viewed and word in ".,"]
    last = max((node.at for root in roots for node in root.with_descendants()), default=-1)
    return Parse(
        sentence,
        INTENTS[intents.argmax()],
        tuple(thing for thing in things if thing.role != "view"),
        tuple(thing for thing in things if thing.role == "view"),
        min(certainty, float(intents.max())) if is_question else certainty,
        tuple(sentence.words[last + 1 :]),
        max((at + 1 for at in (*viewed, *stops) if at < first_asked), default=0),
    )


def _thing(node: Node, sentence: Sentence, role: str) -> Thing:
    quantity: Quantity = "all" if node.below({"all"}) else "any" if node.below({"any"}) else "the"
    name = [node.at, *(word.at for word in node.below({"name"}))]
    after, taken = node.at + 1, {each.at for each in node.with_descendants()}
    if after not in taken and _SERIAL.fullmatch("".join(sentence.words[after : after + 1])):
        name.append(after)
    name += [at for at in node.parts if node.tag == "need" and node.at < at <= node.at + 4]
    conditions = [c for child in node.below(_SEPARATE) for c in _conditions(child, sentence)]
    conditions += _ordinals(node, sentence)
    # Whatever stands between an article and its noun says something of it.
    before = min(name) - 1
    is_spare = before > 0 and before not in {at for child in node.children for at in child.places()}
    if is_spare and sentence.words[before - 1] in _ARTICLES and node.tag == "thing":
        word = sentence.words[before]
        conditions += [Condition("look", word, before, word)] * (
            word.isalpha() and not is_number(word)
        )
    numbers, noun = node.below({"number"}), sentence.words[node.at].removesuffix("'s")
    count = _amount(numbers[0], numbers, sentence) if numbers else None
    if "both" in _words(node.below({"all"}), sentence):
        count = Amount(2)
    elif numbers and min(node.places()) == numbers[0].at:  # "two chairs", not "the two chairs"
        quantity = "any"
    return Thing(
        kind=node.tag,
        role=role,
        phrase=_quote(node, sentence),
        sentence=sentence,
        head=node.at,
        name=tuple(sorted(set(name))),
        owner=" ".join(_words(node.below({"owner"}), sentence)),
        content=" ".join(_words(node.below({"content"}), sentence)),
        quantity=quantity,
        count=count,
        is_plural=singular(noun) != noun,
        is_other=bool(node.below({"other"})),
        is_negated=bool(node.below({"not"})),
        conditions=tuple(sorted(conditions, key=lambda condition: condition.at)),
        is_wanted=node.is_wanted,
    )


def _conditions(node: Node, sentence: Sentence) -> Iterator[Condition]:
    """A condition that hangs from another is on the same thing: "on the left of the desk"."""
    if node.tag == "except" and not node.below(THINGS) and (said := node.below(CONDITIONS)):
        node = replace(node, children=[Node(said[0].at, "one", said)])  # "except the white"
    own = node.below(_OWN_CHILDREN.get(node.tag, ()))
    anchors = tuple(_thing(child, sentence, "anchor") for child in node.below(THINGS))
    rivals = [rival for than in node.below({"than"}) for rival in than.below(THINGS)]
    points = [word for word in (node, *own) if word.tag == "compass"]
    condition = Condition(
        kind=node.tag,
        words=_quote(node, sentence),
        at=node.at,
        word=" ".join(_words(points or [node], sentence)),
        anchors=anchors,
        is_negated=bool(node.below({"not"})) or any(anchor.is_negated for anchor in anchors),
        place=_place(node.below({"ordinal"}), sentence),
        than=tuple(_thing(rival, sentence, "anchor") for rival in rivals),
    )
    if node.tag in {"unit", "clock"}:
        scale = metres_in(sentence.words[node.at]) if node.tag == "unit" else 1
        amount = _amount(node, node.below({"number"}), sentence, scale)
        aspects = [child.tag for child in (*node.below(DIMENSIONS), *own)]
        condition = replace(condition, amount=amount, aspect=next(iter(aspects), None))
    yield condition
    if node.tag not in {*RANKS, "compass"}:  # "the second pallet on my right"
        yield from _ordinals(node, sentence)
    for child in node.below(_SEPARATE):
        if child not in own:
            yield from _conditions(child, sentence)


def _ordinals(node: Node, sentence: Sentence) -> list[Condition]:
    return [
        Condition("ordinal", _quote(child, sentence), child.at, place=_place([child], sentence))
        for child in node.below({"ordinal"})
    ]


def _amount(
    node: Node, numbers: list[Node], sentence: Sentence, scale: float | None = 1
) -> Amount | None:
    value = value_of(_words(numbers, sentence))
    if value is None or scale is None:
        return None
    bounds = node.below(BOUNDS)
    for bound in node.below({"at_least"}):  # "between 2 and 3 m"
        if is_number(word := sentence.words[bound.at]):
            return Amount(value * scale, "at_most", (value_of([word]) or 0) * scale)
    return Amount(value * scale, bounds[-1].tag if bounds else "exactly")


def _place(ordinals: list[Node], sentence: Sentence) -> int:
    """The one ordinal that is no number is in "next to last"."""
    return int(value_of(_words(ordinals, sentence)) or 2) if ordinals else 1


def _words(nodes: list[Node], sentence: Sentence) -> list[str]:
    words = (sentence.words[at] for at in sorted(node.at for node in nodes))
    return [word for word in words if word[0].isalnum()]


def _quote(node: Node, sentence: Sentence) -> str:
    places = node.places()
    return sentence.quote(min(places), max(places)).strip(" ,.;")
