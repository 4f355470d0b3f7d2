"""Let an answer copy tokens: the question's, the count's, or a label's, room's or colour's.

So "forklift" and "317" can be answers, though training held neither.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from capruner_core.graph.graph import Graph
from capruner_core.layout.words import Speller, Tokens
from capruner_core.scene.palette import name_of
from capruner_core.scene.words import spoken
from capruner_core.support.arrays import Flags, Indices

MAX_ANSWER_TOKENS = 14


class Origin(IntEnum):
    QUESTION = 0
    LABEL = 1
    ROOM = 2
    COUNT = 3
    PARITY = 4
    COLOR = 5


class Progress(IntEnum):
    """How copying a token would go on from what is written."""

    STARTS = 0  # it is its text's first token
    JUMPS_IN = 1
    FOLLOWS = 2  # the token before it has just been written
    COMPLETES = 3  # so have all before it


# A text's tokens, and for each the hidden state that speaks for it.
Quotable = tuple[Origin, Sequence[int], Sequence[int]]


def quotables(
    speller: Speller, graph: Graph, question: Tokens, count: int, first_node: int
) -> list[Quotable]:
    """`count` says how many objects fit the question, in this graph and in others."""
    scene = graph.query.scene
    names = [(Origin.COUNT, str(count), 0), (Origin.PARITY, ("even", "odd")[count % 2], 0)]
    for node, row in enumerate(graph.rows, 1):
        names.append((Origin.LABEL, spoken(scene.labels[row]), node))
        if not np.isnan(scene.colors[row, 0]):
            names.append((Origin.COLOR, name_of(scene.colors[row]), node))
        if scene.rooms[row]:
            names.append((Origin.ROOM, scene.rooms[row].lower().replace("_", " "), node))
    texts: list[Quotable] = [(Origin.QUESTION, question.ids[1:], range(1, len(question)))]
    for origin, name, node in names:
        tokens = speller.answer(name)
        texts.append((origin, tokens, [first_node + node] * len(tokens)))
    return texts


@dataclass(frozen=True)
class Slots:
    """A padded row for each question, with an entry for each token that may be copied."""

    tokens: Indices
    owners: Indices
    origins: Indices
    places: Indices  # in the token's own text
    filled: Flags

    @classmethod
    def of(cls, questions: Sequence[Sequence[Quotable]]) -> "Slots":
        rows = [
            [
                (token, owner, origin, place, 1)
                for origin, tokens, owners in texts
                for place, (token, owner) in enumerate(zip(tokens, owners, strict=True))
            ]
            for texts in questions
        ]
        table = np.zeros((len(rows), max(map(len, rows)), 5), dtype=int)
        for padded, row in zip(table, rows, strict=True):
            padded[: len(row)] = row
        tokens, owners, origins, places, filled = table.transpose(2, 0, 1)
        return cls(tokens, owners, origins, places, filled > 0)

    def cases(self, written: Indices) -> Indices:
        """Number each slot by origin and progress: [question, how much is written, slot]."""
        runs = [np.zeros_like(self.places)]
        for tokens in written.T:
            matched = (self.tokens == tokens[:, None]) * (runs[-1] + 1)
            runs.append(np.roll(matched, 1, axis=1) * (self.places > 0))
        run, places = np.stack(runs, axis=1), self.places[:, None]
        progress = np.select(
            [places == 0, run == 0, run < places],
            [Progress.STARTS, Progress.JUMPS_IN, Progress.FOLLOWS],
            Progress.COMPLETES,
        )
        return self.origins[:, None] * len(Progress) + progress
