"""What to ask the Llama about a referent that boxes did not settle."""

from dataclasses import replace

import numpy as np

from capruner_core.graph.selection import MAX_NAMED
from capruner_core.grounding.orders import is_rank
from capruner_core.grounding.placing import needs_robot
from capruner_core.grounding.setting import Meaning, Setting
from capruner_core.language.naming import Kinship, by_name
from capruner_core.language.parse import Parse
from capruner_core.language.query import Clues, Query
from capruner_core.language.rooms import find_rooms
from capruner_core.language.sentence import replace_aliases


def query_for(setting: Setting, sentence: str, parse: Parse, meaning: Meaning | None) -> Query:
    """The Llama is shown all that the parse names, even where the words alone would not match."""
    scene, text = setting.scene, replace_aliases(sentence, setting.lexicon.aliases)
    if meaning is None:
        query = Query.build(scene, text)
        return replace(query, contenders=query.match.named[:MAX_NAMED])
    conditions = [c for thing in meaning.thing.with_anchors() for c in thing.conditions]
    viewer = setting.viewer if any(map(needs_robot, conditions)) else None
    allowed = setting.on_own_storey if viewer else None
    anchors = [anchor for condition in conditions for anchor in condition.anchors]
    if len(meaning.left) and any(find_rooms(scene, anchor.name_words) for anchor in anchors):
        allowed = np.isin(scene.index.rooms, scene.index.rooms[meaning.rows])
    has_own_front = any(condition.kind.startswith("own_") for condition in conditions)
    query = Query.build(
        scene, text, viewer.pose if viewer else None, allowed, has_own_front=has_own_front
    )

    pools = (meaning.rows, meaning.members.rows, meaning.near_misses, query.match.named)
    contenders = np.sort(next((rows for rows in pools if len(rows)), pools[0]))
    if not len(meaning.left):  # they are only shown, so there is no need to compare them all
        contenders = contenders[: MAX_NAMED // 2]
    match = query.match.naming(contenders if len(meaning.members) else contenders[:0], order=1)
    for check in meaning.checks:
        match = match.naming(check.anchors, order=2)
    return replace(query, match=match, contenders=contenders, clues=_clues(setting, parse, meaning))


def _clues(setting: Setting, parse: Parse, meaning: Meaning) -> Clues:
    members, conditions = meaning.members.rows, [check.condition for check in meaning.checks]
    views = [by_name(setting.scene, " ".join(view.name_words)).rows for view in parse.views]
    return Clues(
        name=meaning.name,
        members=members,
        called_so=members[meaning.kinships == Kinship.SAME],
        left=meaning.rows,
        kinds=np.array(["rank" if is_rank(c) else c.kind for c in conditions], dtype=object),
        strains=meaning.strains,
        anchors=tuple(check.anchors for check in meaning.checks if len(check.anchors)),
        views=np.concatenate([members[:0], *views]),
        certainty=parse.certainty,
        is_soft=meaning.is_soft,
        robot=setting.me if not len(members) or setting.is_near(meaning.members) else None,
    )
