"""Turn the parser's probabilities into the likeliest tree of words that makes sense."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import dataclass, field

import numpy as np

from capruner_core.language.tags import (
    BOUNDS,
    CONDITIONS,
    DIMENSIONS,
    MODIFIERS,
    RANKS,
    RELATIONS,
    ROLES,
    TAGS,
    THINGS,
    Tagging,
)
from capruner_core.support.arrays import Flags, Floats, Indices
from capruner_core.support.errors import InputError

MAX_DEPTH = 40  # of words that hang from each other
_PLAIN = 2  # "none" and "part" come first, and mean nothing by themselves
_HOSTS = {
    **{tag: [*ROLES, *RELATIONS, *RANKS, "soft"] for tag in THINGS},
    **{tag: ["target", *THINGS, *RELATIONS, *RANKS] for tag in CONDITIONS},
    **{tag: ["target", *THINGS] for tag in MODIFIERS},
    **{tag: ["target", "unit", "number"] for tag in [*BOUNDS, *DIMENSIONS]},
    "not": ["target", *THINGS, *CONDITIONS],
}
_MAY_LINK = np.array([[host in _HOSTS.get(tag, ()) for host in ROLES + TAGS] for tag in TAGS])
# Tags that it does little harm to confuse.
_ALIKE = [{"none", "part"}, {"beside", "near", "at"}, {"at_most", "less"}, {"at_least", "more"}]
_IS_ALIKE = np.array([[a == b or any({a, b} <= s for s in _ALIKE) for b in TAGS] for a in TAGS])
_NAMES = [TAGS.index("thing"), TAGS.index("name")]
_DESCRIBING = [TAGS.index("name"), TAGS.index("look")]
MIN_MEANING = 0.1
_ASKED_ROLES = [ROLES.index(role) for role in ("target", "source", "destination")]


@dataclass(eq=False)
class Node:
    at: int  # its word's place
    tag: str
    children: list[Node] = field(default_factory=list)
    parts: list[int] = field(default_factory=list)
    role: str | None = None
    is_wanted: float = 0.0  # the probability that it is a thing that is asked for

    def below(self, tags: Container[str]) -> list[Node]:
        return [child for child in self.children if child.tag in tags]

    def with_descendants(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.with_descendants()

    def places(self) -> list[int]:
        return [at for node in self.with_descendants() for at in (node.at, *node.parts)]


def grow_tree(tagging: Tagging) -> tuple[list[Node], float]:
    """Return the nodes that link to roles, and the probability of the least certain choice."""
    tags = _best_tags(tagging)
    places, plain = np.flatnonzero(tags >= _PLAIN), np.flatnonzero(tags < _PLAIN)
    certainty = float((tagging.tags * _harmless(tags)).sum(axis=1).min())
    nodes = [Node(at, TAGS[tags[at]]) for at in places.tolist()]
    if not nodes:
        return [], certainty

    to_roles, to_words = tagging.links[:, : len(ROLES)], tagging.links[:, len(ROLES) :]
    to_nodes = to_words[:, places] + to_words[:, plain] @ to_words[np.ix_(plain, places)]
    for at in plain[tags[plain] == TAGS.index("part")].tolist():
        nodes[to_nodes[at].argmax()].parts.append(at)
    links = np.hstack([to_roles, to_nodes])[places]
    may_link = _MAY_LINK[np.ix_(tags[places], np.r_[: len(ROLES), len(ROLES) + tags[places]])]
    hosts = _choose_hosts(np.where(may_link, links, -1))

    for node, host, chances in zip(nodes, hosts, links, strict=True):
        if host < len(ROLES):
            node.role, node.is_wanted = ROLES[host], float(chances[_ASKED_ROLES].sum())
        else:
            nodes[host - len(ROLES)].children.append(node)
        # Which noun a condition belongs to is often open, and narrowing tries both.
        if node.tag in THINGS or node.tag == "not":
            certainty = min(certainty, node.is_wanted if host in _ASKED_ROLES else chances[host])
    for node in nodes:  # either word of "remote control" may have taken the role
        names = [name.at for name in node.below({"name"})]
        node.is_wanted = float(
            to_roles[names][:, _ASKED_ROLES].sum(axis=1).max(initial=node.is_wanted)
        )
    return [node for node in nodes if node.role not in {None, "none"}], float(certainty)


def _best_tags(tagging: Tagging) -> Indices:
    """Two neighbours that would head the same phrase are one: "coffee table", "next to"."""
    chances = tagging.tags.copy()
    plain = chances[:, :_PLAIN]
    plain *= plain.sum(axis=1, keepdims=True) / (plain.max(axis=1, keepdims=True) + 1e-9)
    tags, hosts = chances.argmax(axis=1), tagging.links.argmax(axis=1)
    # It is safer to give a word before a noun a meaning that it lacks, than to pass it over.
    for at in np.flatnonzero((tags[:-1] < _PLAIN) & np.isin(tags[1:], _NAMES)).tolist():
        if chances[at, _DESCRIBING].sum() > MIN_MEANING:
            tags[at] = _DESCRIBING[chances[at, _DESCRIBING].argmax()]
    for at in np.flatnonzero(tags[1:] == tags[:-1]).tolist():
        if TAGS[tags[at]] == "thing" and hosts[at] in {hosts[at + 1], len(ROLES) + at + 1}:
            tags[at] = TAGS.index("name")
        elif TAGS[tags[at]] in {*RELATIONS, *RANKS, "not"}:
            tags[at] = TAGS.index("part")
    return tags


def _harmless(tags: Indices) -> Flags:
    """Return [word, tag]: its own, those like it, and its neighbours': "is" may join "not"."""
    alike = _IS_ALIKE[tags]
    alike[np.isin(tags, _DESCRIBING), :_PLAIN] = True
    for at in np.flatnonzero(tags < _PLAIN).tolist():
        neighbours = tags[max(at - 1, 0) : at + 2]
        alike[at, neighbours[~np.isin(neighbours, _NAMES)]] = True
    return alike


def _choose_hosts(links: Floats) -> list[int]:
    """Link the surest nodes first, each to its likeliest host that does not hang from it."""
    hosts: dict[int, int] = {}

    def ancestors(host: int) -> list[int]:
        found = []
        while host >= len(ROLES):
            found.append(host - len(ROLES))
            host = hosts.get(found[-1], 0)
        return found

    for node in np.argsort(-links.max(axis=1), kind="stable").tolist():
        by_chance = np.argsort(-links[node], kind="stable").tolist()
        hosts[node] = next(host for host in by_chance if node not in ancestors(host))
    if max(len(ancestors(host)) for host in hosts.values()) > MAX_DEPTH:
        raise InputError(f"the sentence's phrases nest more than {MAX_DEPTH // 2} deep")
    return [hosts[node] for node in range(len(links))]
