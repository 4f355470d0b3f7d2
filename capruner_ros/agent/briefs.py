"""Replies as an agent needs them: short, honest about doubt, and with the next step."""

from collections.abc import Sequence
from typing import Any

from capruner_core.atlas.listing import ListedRoom
from capruner_core.grounding.result import Candidate, Referent
from capruner_core.pictures.highlights import MIN_PROBABILITY
from capruner_core.pictures.rooms import middle_of
from capruner_core.scene import Scene, SceneObject
from capruner_core.support.errors import CaprunerError
from capruner_ros.replies import Goal, Reply

MAX_LISTED = 8

Brief = dict[str, Any]

NEXT = {
    "found": "Use these ids. To drive, give stand_at to your own navigation tool.",
    "ambiguous": "Do not guess. Ask the user which is meant, then call ground with their reply "
    "as query and this sentence as follows.",
    "not_found": "Do not act. Tell the user, or call list_objects to see what the map holds.",
    "unsure": "This is only a guess: say so, or check it with list_objects.",
    "not_ready": "Try again in a few seconds.",
}


def of_grounding(reply: Reply) -> Brief:
    if (grounding := reply.grounding) is None:
        return _without_result(reply)
    needed = [each for each in grounding.referents if each.role != "avoid"]
    status = next((each.status for each in needed if each.status != "found"), reply.status)
    advice = NEXT[status]
    if grounding.referents and not needed:
        advice = "Nothing is asked for. Keep clear of what is to be avoided."
    elif status == "found" and grounding.unchecked:
        advice = f"The map cannot confirm the unchecked words: look before you act. {advice}"
    return _filled({
        "status": status,
        "message": "" if grounding.referents else reply.message,
        "referents": [*map(_of_referent, grounding.referents, reply.goals)],
        "unchecked": grounding.unchecked,
        "next": advice,
    })  # fmt: skip


def of_answer(reply: Reply) -> Brief:
    if (answer := reply.answer) is None:
        return _without_result(reply)
    return _filled({
        "status": answer.status,
        "answer": answer.text,
        "message": answer.message,
        "based_on": [each.id for each in answer.objects[:MAX_LISTED]],
        "next": NEXT.get(answer.status),
    })  # fmt: skip


def of_objects(page: Scene, total: int, offset: int) -> Brief:
    objects = [_filled(_of_thing(item) | {"names": item.names}) for item in page]
    return {"total": total, "objects": objects, **_next_page(offset + len(page), total)}


def of_rooms(page: Sequence[ListedRoom], total: int, offset: int) -> Brief:
    rooms = [
        {"name": each.room.name, "named_by": each.source, "objects": each.objects}
        | ({"at": _rounded(middle_of(each.room))} if each.room.polygon else {})
        for each in page
    ]
    return {"total": total, "rooms": rooms, **_next_page(offset + len(page), total)}


def _of_referent(referent: Referent, goal: Goal) -> Brief:
    brief: Brief = {key: getattr(referent, key) for key in ("role", "phrase", "status", "message")}
    if referent.status != "found":
        likely = [each for each in referent.candidates if each.probability >= MIN_PROBABILITY]
        key = "candidates" if referent.status == "ambiguous" else "near_misses"
        return _filled(brief | {key: list(map(_of_thing, likely[:MAX_LISTED]))})
    targets = [each for each in referent.candidates if each.id in referent.targets]
    brief["targets"] = list(map(_of_thing, targets[:MAX_LISTED]))
    if len(referent.targets) > 1:
        return brief | {"total": len(referent.targets)}
    if goal.pose is None:
        return brief | {"no_stand_at": goal.message}
    (x, y, _), yaw = goal.pose
    return brief | {"stand_at": dict(zip(("x", "y", "yaw"), _rounded((x, y, yaw)), strict=True))}


def _of_thing(thing: Candidate | SceneObject) -> Brief:
    brief = {"id": thing.id, "label": thing.label, "room": thing.room, "at": _rounded(thing.center)}
    return _filled(brief)


def _without_result(reply: Reply) -> Brief:
    if reply.status == "error":
        raise CaprunerError(reply.message)
    return {"status": reply.status, "message": reply.message, "next": NEXT[reply.status]}


def _next_page(end: int, total: int) -> Brief:
    return {"next": f"For more, call again with offset={end}, or filter."} if end < total else {}


def _rounded(numbers: Sequence[float]) -> list[float]:
    return [round(float(number), 2) for number in numbers]


def _filled(brief: Brief) -> Brief:
    return {key: value for key, value in brief.items() if value not in (None, "", (), [])}
