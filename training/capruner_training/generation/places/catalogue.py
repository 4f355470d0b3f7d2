"""The kinds of thing and of place: our own table, and ProcTHOR's."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from capruner_core.support.fields import Vector
from capruner_core.support.files import read_document
from capruner_training.data.datasets import json_lines

PROCTHOR_FILES = "procthor_assets.jsonl.gz", "procthor_placement.json.gz"
_PROCTHOR_ROOMS = {
    "kitchen": "inKitchens",
    "living room": "inLivingRooms",
    "bedroom": "inBedrooms",
    "bathroom": "inBathrooms",
}
_PROCTHOR_SEATS = {"DiningTable": "Chair", "Desk": "Chair"}


@dataclass(frozen=True)
class Kind:
    """`places.yaml` says what each field is."""

    label: str
    sizes: list[Vector]
    bottom: float = 0
    top: float | None = None  # where things rest, if that is within its box
    levels: int = 1
    stacks: int = 1
    carries: list[str] = field(default_factory=list)
    crowding: float = 1
    seats: str | None = None
    flanks: str | None = None


@dataclass(frozen=True)
class Plan:
    name: str
    weight: float
    sides: tuple[float, float]
    width: float | None = None
    is_open: bool = False  # it has no walls
    along: Mapping[str, float] = field(default_factory=dict)
    free: Mapping[str, float] = field(default_factory=dict)
    rows: Mapping[str, float] = field(default_factory=dict)


def read_catalogue(procthor: Path | None) -> tuple[dict[str, Kind], list[Plan]]:
    table = read_document(Path(__file__).with_name("places.yaml"))
    kinds = {
        key: Kind(**{"label": key, "sizes": [entry.pop("size")], **entry})
        for key, entry in table["things"].items()
    }
    plans = [Plan(name, **entry) for name, entry in table["places"].items()]
    if procthor is None:
        return kinds, plans
    assets, placement = (procthor / name for name in PROCTHOR_FILES)
    rules = read_document(placement)
    theirs = _procthor_kinds(assets, rules)
    return kinds | theirs, plans + _procthor_plans(rules["placement-annotations"], theirs)


def _procthor_kinds(assets: Path, rules: dict[str, Any]) -> dict[str, Kind]:
    by_type = defaultdict(list)
    for _, asset in json_lines(assets):
        by_type[asset["type"]].append(asset)
    return {
        key: Kind(
            label=some[0]["label"],
            sizes=[asset["size"] for asset in some],
            bottom=1.2 * bool(rules["placement-annotations"]["onWall"].get(key)),
            carries=[
                load
                for load, often in rules["receptacles"].get(key, {}).items()
                for _ in range(round(30 * often["p"]) * (load in by_type))
            ],
            seats=_PROCTHOR_SEATS.get(key),
        )
        for key, some in by_type.items()
    }


def _procthor_plans(flags: dict[str, dict[str, Any]], kinds: Mapping[str, Kind]) -> list[Plan]:
    plans = []
    for name, column in _PROCTHOR_ROOMS.items():
        counts = {
            key: 0.4 * weight * (2 if flags["multiplePerRoom"][key] else 1)
            for key, weight in flags[column].items()
            if weight and key in kinds and (flags["onFloor"][key] or flags["onWall"][key])
        }
        free = {key: count for key, count in counts.items() if flags["inMiddle"][key]}
        along = {"door": 1.5, "window": 1.5} | {k: n for k, n in counts.items() if k not in free}
        plans.append(Plan(name, 1.5, (3, 7), along=along, free=free))
    return plans
