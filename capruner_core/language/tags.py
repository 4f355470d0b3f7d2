"""What the parser can say of a sentence: its intent, and each word's tag and link.

A word links to the word that it serves, or to a role. In "take the mug next to the tv", "tv" links
to "next", "next" to "mug", and "mug" to the role of target. Weights refer to these lists by place,
so they may only grow at their ends.
"""

from dataclasses import dataclass

from capruner_core.support.arrays import Floats

# "view" is where the speaker is, and "none" takes the words that pick nothing out.
ROLES = ["none", "target", "source", "destination", "avoid", "view"]

INTENTS = [
    "find", "count", "exists", "either", "verify", "what", "color", "where", "room", "way",
    "distance", "height", "width", "length", "when", "which", "more", "fewer", "equal",
    "difference", "most", "fewest", "parity", "side", "open",
]  # fmt: skip

# "The red one" borrows its noun, and a "need" has a verb for one: "something to sit on".
THINGS = ["thing", "one", "it", "me", "need"]
# A "look" is what no map shows: "dusty". What is "soft" is left to the Llama: "in the corner".
QUALITIES = ["color", "look", "empty", "soft", "here", "upstairs", "downstairs", "my_view"]
# A thing "carries" what is on it. A measure hangs from its "unit".
RELATIONS = [
    "beside", "near", "far", "on", "in", "at", "outside", "under", "above", "between", "carries",
    "contains", "has", "lacks", "left", "right", "front", "behind", "own_left", "own_right",
    "own_front", "own_back", "compass", "reach", "clock", "unit", "except", "than",
]  # fmt: skip
RANKS = [
    "closest", "farthest", "leftmost", "rightmost", "frontmost", "backmost", "highest", "lowest",
    "biggest", "smallest", "tallest", "shortest", "longest", "widest", "narrowest", "middle",
    "darkest", "lightest", "last",
]  # fmt: skip
BOUNDS = ["at_most", "less", "at_least", "more", "about"]
DIMENSIONS = ["height", "width", "length", "elevation"]
MODIFIERS = ["name", "owner", "content", "other", "any", "all", "not"]
NUMBERS = ["number", "ordinal"]

CONDITIONS = [*QUALITIES, *RELATIONS, *RANKS, *NUMBERS]
# A "part" belongs to a phrase and adds nothing to it.
TAGS = ["none", "part", *THINGS, *CONDITIONS, *BOUNDS, *DIMENSIONS, *MODIFIERS]


@dataclass(frozen=True)
class Tagging:
    """The parser's probabilities for one sentence."""

    intents: Floats
    tags: Floats  # [word, tag]
    links: Floats  # [word, each role and then each word]
