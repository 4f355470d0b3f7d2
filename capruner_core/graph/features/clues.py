"""What the parse made of each object, how the robot stands to it, and what its detector said."""

import numpy as np

from capruner_core.graph.features.scales import log_metres, standing, unit
from capruner_core.language.query import Clues, Query
from capruner_core.scene import relations
from capruner_core.scene.boxes import Boxes, Meeting
from capruner_core.scene.pairs import Pairs
from capruner_core.scene.relations import FAILS, HOLDS, UNCLEAR
from capruner_core.scene.vocabulary import term_of
from capruner_core.scene.words import stems_of
from capruner_core.support.arrays import Floats, Indices

PARSE_WIDTH, ROBOT_WIDTH = 23, 9
SAME_FLOOR = 1.0  # metres


def describe_clues(query: Query, rows: Indices, pairs: Pairs) -> list[Floats]:
    """Each is zero where its source is missing."""
    clues, robot = query.clues, query.clues and query.clues.robot
    return [
        *(_from_parse(clues, rows) if clues else np.zeros((PARSE_WIDTH, len(rows)))),
        *(_at_hand(query, robot, rows, pairs) if robot else np.zeros((ROBOT_WIDTH, len(rows)))),
        *_from_detector(query, rows, pairs),
        *_from_description(query, rows, pairs),
    ]


def _from_parse(clues: Clues, rows: Indices) -> Floats:
    def among(*groups: Indices) -> Floats:
        return 1.0 * (rows[:, None] == np.concatenate([rows[:0], *groups])).any(axis=1)

    places = np.searchsorted(clues.members, rows)
    is_member = np.append(clues.members, -1)[places] == rows
    strains = np.full((len(clues.kinds), len(rows)), np.nan)
    strains[:, is_member] = clues.strains[:, places[is_member]]
    holds, fails = strains <= HOLDS, strains >= FAILS
    fits = np.nan_to_num(UNCLEAR - strains)
    totals = fits.sum(axis=0)
    is_rank, is_color = clues.kinds == "rank", clues.kinds == "color"
    is_left = among(clues.left)
    is_best = is_left * (totals > totals.max(where=is_left > 0, initial=-99) - 1e-6)
    of_all = [1, clues.certainty, not len(clues.left), not len(clues.members), clues.is_soft]
    features = [
        *(np.full(len(rows), value / 2) for value in [*of_all, np.log1p(len(strains))]),
        is_member,
        among(clues.called_so),
        is_left,
        is_left / max(len(clues.left), 1),
        is_best / max(is_best.sum(), 1),
        np.log1p(holds.sum(axis=0)),
        np.log1p(fails.sum(axis=0)),
        np.log1p(((strains > HOLDS) & (strains < FAILS)).sum(axis=0)),
        np.tanh(totals / 2),
        np.tanh(totals - totals.max(where=is_member, initial=-99)) * is_member,
        np.tanh(fits[~is_rank & ~is_color][:1].sum(axis=0)),
        np.tanh(fits[is_rank].sum(axis=0)),
        np.tanh(fits[is_color].sum(axis=0)),
        among(*clues.anchors[:1]),
        among(*clues.anchors[1:]),
        among(*(each for each in clues.anchors if len(each) == 1)),
        among(clues.views),
    ]
    return 2 * np.array(features, dtype=float)


def _at_hand(query: Query, robot: Boxes, rows: Indices, pairs: Pairs) -> Floats:
    """Of several that fit, the one that the robot has come to face is the likeliest."""
    boxes = Boxes.of(query.scene, rows)
    meeting = Meeting.of(boxes, robot)
    gaps, strains = meeting.flat_gaps[:, 0], relations.at_hand(meeting)[:, 0]
    bearings = unit(meeting.offsets[:, 0] * np.exp(-1j * robot.yaws))
    effort = gaps + 1 - bearings.real
    features = [
        np.ones(len(rows)),
        log_metres(gaps),
        2 * bearings.real,
        2 * bearings.imag,
        3 - strains,
        *2 * standing(np.array([gaps / 2, bearings.real, bearings.imag]), pairs.peers),
        2 * np.tanh(2 * np.where(pairs.peers, effort - effort[:, None], 9).min(axis=1)),
    ]
    return np.array(features) * (np.abs(boxes.floors - robot.floors) < SAME_FLOOR)


def _from_detector(query: Query, rows: Indices, pairs: Pairs) -> list[Floats]:
    """A score of 0 means "not given". Votes say how sure the label is, and what else it may be."""
    scores = np.nan_to_num(query.scene.scores[rows]).clip(max=1)
    is_scored = scores > 0
    wanted = term_of(query.clues.name).meaning if query.clues and query.clues.name else None
    doubts, claims = np.zeros((2, len(rows)))
    for node, (label, votes) in enumerate(
        zip(query.scene.labels[rows], query.scene.votes[rows], strict=True)
    ):
        total = sum(weight for _, weight in votes)
        for other, weight in votes if total else ():
            doubts[node] += (other != label) * weight / total
            claims[node] += (other != label and term_of(other).meaning == wanted) * weight / total
    return [
        1.0 * is_scored,
        is_scored * 4 * (scores - 0.7),
        is_scored * standing(scores / 4, pairs.peers & is_scored),
        4 * doubts,
        6 * claims,
    ]


def _from_description(query: Query, rows: Indices, pairs: Pairs) -> list[Floats]:
    """Count the words that a description shares with the sentence, beyond the label's own."""
    scene, said = query.scene, stems_of(query.sentence)
    is_described = scene.descriptions[rows] != ""
    shared = np.zeros(len(rows))
    for node in np.flatnonzero(is_described):
        own = stems_of(scene.descriptions[rows[node]]) - stems_of(scene.labels[rows[node]])
        shared[node] = len(own & said)
    lead = standing(shared, pairs.peers & is_described)
    return [1.0 * is_described, 2 * np.log1p(shared), 2 * lead * is_described]
