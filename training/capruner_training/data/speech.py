"""People's sentences for the parser, each with as much of its parse as its data set tells."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from capruner_core.language.sentence import Sentence
from capruner_core.language.tags import INTENTS, ROLES, TAGS
from capruner_core.scene.vocabulary import look_up
from capruner_core.scene.words import spell, spoken, words_of
from capruner_core.support.files import read_document
from capruner_core.support.tables import read_table
from capruner_training.data.datasets import Example, json_lines

ASKED_FOR = ("target", "source", "destination", "avoid")
HURIC_ROLES = {
    **{(frame, "Theme"): "target" for frame in ("Bringing", "Taking", "Placing")},
    **{(frame, "Goal"): "destination" for frame in ("Bringing", "Placing", "Motion")},
    **{(frame, "Source"): "source" for frame in ("Bringing", "Taking", "Motion")},
    ("Locating", "Sought_entity"): "target",
    ("Locating", "Phenomenon"): "target",
}
PRONOUNS = frozenset({"it", "them", "me", "us", "you", "here", "there", "this", "that", "one"})
_ALFRED_ROLES = {
    "GotoLocation": ["destination"],
    "PickupObject": ["target"],
    "PutObject": ["target", "destination"],
    "SliceObject": ["target"],
    "ToggleObject": ["target"],
}
_JOINERS = frozenset({"and", "then", ",", ".", ";"})


class Labelled:
    """A sentence, and for each word the tags and links that may be right. At first, all may."""

    def __init__(self, sentence: Sentence, intent: str = "find") -> None:
        self.sentence, self.intent, count = sentence, INTENTS.index(intent), len(sentence.words)
        self.tags = np.ones((count, len(TAGS)), dtype=bool)
        self.links = np.ones((count, len(ROLES) + count), dtype=bool)

    def pin(self, word: int, tag: str, link: int | str | None) -> None:
        """A link of None may be to any word, but not to a role."""
        self.tags[word] = self.links[word] = False
        self.tags[word, TAGS.index(tag)] = True
        if link is None:
            self.links[word, len(ROLES) :] = True
        else:
            self.links[word, ROLES.index(link) if isinstance(link, str) else len(ROLES) + link] = 1

    def rule_out(self, roles: Iterable[str], but: Container[int] = ()) -> None:
        words = [at for at in range(len(self.tags)) if at not in but]
        self.links[np.ix_(words, [ROLES.index(role) for role in roles])] = False

    def followed_by(self, other: "Labelled") -> "Labelled":
        both = Labelled(Sentence(f"{self.sentence.typed}. {other.sentence.typed}"))
        own, start, roles = len(self.tags), len(self.tags) + 1, len(ROLES)
        both.intent, both.tags[:own], both.tags[start:] = other.intent, self.tags, other.tags
        both.links[:own] = np.pad(self.links, ((0, 0), (0, len(both.tags) - own)))
        both.links[start:] = np.insert(other.links, [roles] * start, 0, axis=1)
        return both


def read_speech(path: Path, layout: str, scenes: Container[str]) -> list[Labelled]:
    """Read the training part of a file. `scenes` are ScanNet's training scenes."""
    return list(_READERS[layout](path, scenes))


def labelled_by_target(example: Example, aliases: Mapping[str, str]) -> Labelled:
    """A site's sentence tells only what it asks for: the first mention of that is its head."""
    labelled, label = Labelled(Sentence.read(example.sentence)), spoken(example.target.label)
    names = [label, *(phrase for phrase, meant in aliases.items() if meant == label)]
    places = [at for name in names for at in _mentions(labelled.sentence.words, name.split())]
    if places:
        labelled.rule_out(["target"], but=places)
        labelled.pin(min(places), "thing", "target")
        labelled.links[min(places), ROLES.index("destination")] = True
    return labelled


def read_lines(path: Path) -> list[dict[str, Any]]:
    return [document for _, document in json_lines(path)]


def huric_heads(row: dict[str, Any]) -> tuple[Sentence, list[tuple[int, str | None, str]]]:
    """Return each role's head word, our name for the role if we have one, and its first word."""
    sentence, ends = _from_tokens(row["tokens"])
    roles = [(frame["name"], role) for frame in row["frames"] for role in frame["roles"]]
    return sentence, [
        (
            ends[role["head"] if role["head"] in role["tokens"] else role["tokens"][-1]],
            HURIC_ROLES.get((frame, role["type"])),
            f"{frame} {row['tokens'][role['tokens'][0]]}",
        )
        for frame, role in roles
        if role["tokens"]
    ]


def _huric(path: Path, _: Container[str]) -> Iterator[Labelled]:
    for row in read_lines(path):
        if row["split"] == "train":
            sentence, heads = huric_heads(row)
            labelled = Labelled(sentence)
            pronouns = [at for at, word in enumerate(sentence.words) if word in PRONOUNS]
            labelled.rule_out(ASKED_FOR, but=[*pronouns, *(at for at, _, _ in heads)])
            for at, role, opening in heads:
                # "Bring the book on the table" says where the book is, whatever HuRIC has.
                is_doubtful = opening in {"Bringing on", "Bringing in", "Bringing near"}
                if role and at not in pronouns and not is_doubtful:
                    labelled.pin(at, "thing", role)
            labelled.rule_out(["avoid"])
            yield labelled


def _alfred(path: Path, _: Container[str]) -> Iterator[Labelled]:
    for row in read_lines(path):
        if row["split"] != "train" or row["action"] not in _ALFRED_ROLES:
            continue
        labelled, roles = Labelled(Sentence.read(row["text"].lower())), _ALFRED_ROLES[row["action"]]
        words = labelled.sentence.words
        places = [_mentions(words, [name]) for name in row["args"]]
        if len(places) == len(roles) and all(len(found) == 1 for found in places):
            labelled.rule_out(["avoid"])
            if _JOINERS.isdisjoint(words):
                labelled.rule_out(roles)
            for role, (at,) in zip(roles, places, strict=True):
                labelled.pin(at, "thing", role)
            yield labelled


def _scanents(path: Path, scenes: Container[str]) -> Iterator[Labelled]:
    for row in read_document(path):
        if row["scene_id"] not in scenes:
            continue
        sentence, ends = _from_tokens(row["token"])
        labelled, words = Labelled(sentence), sentence.words
        own = _mentions(words, words_of(row["object_name"]))
        if own and own[0] < 8:
            labelled.rule_out(ASKED_FOR)
            labelled.pin(own[0], "thing", "target")
            for tokens, objects in row["entities"]:
                at = ends[min(max(tokens), len(ends) - 1)]
                is_other = row["object_id"] not in {name.split("_")[0] for name in objects}
                if is_other and at not in own and look_up([words[at]]):
                    labelled.pin(at, "thing", None)
                    labelled.links[at, ROLES.index("view")] = True
            yield labelled


def _referit3d(path: Path, scenes: Container[str]) -> Iterator[Labelled]:
    for _, row in read_table(path, ("scan_id", "utterance", "instance_type")):
        if row["scan_id"] not in scenes:
            continue
        labelled = Labelled(Sentence.read(row["utterance"].lower()))
        words = labelled.sentence.words
        own = _mentions(words, words_of(row["instance_type"]))
        ones = [at for at, word in enumerate(words) if word in {"one", "ones"}]
        if own:
            labelled.rule_out(ASKED_FOR, but=own + ones)
            labelled.rule_out(["source", "destination"])
            if len(own) == 1 and not ones:
                labelled.pin(own[0], "thing", "target")
            yield labelled


def _situations(path: Path, scenes: Container[str]) -> Iterator[Labelled]:
    """Where a speaker is. The sampler puts a question after each."""
    for row in read_lines(path):
        if row["scene_id"] in scenes:
            labelled = Labelled(Sentence.read(row["situation"].lower()))
            labelled.rule_out(ASKED_FOR)
            words = labelled.sentence.words
            for at, word in enumerate(words):
                is_last = at + 1 == len(words) or not look_up(words[at + 1 : at + 2])
                if is_last and look_up([word]) and {"a", "the"} & {*words[max(at - 2, 0) : at]}:
                    labelled.pin(at, "thing", None)
                    labelled.links[at, ROLES.index("view")] = True
            yield labelled


def _from_tokens(tokens: Sequence[str]) -> tuple[Sentence, list[int]]:
    """Return the sentence, and the last of its words that each token reaches."""
    text, ends = "", []
    for token in tokens:
        text += token if token[0] in ",.;'" or not text else f" {token}"
        ends.append(len(text))
    sentence = Sentence(text.lower().rstrip(" .!?"))
    starts = [start for start, _ in sentence.spans]
    return sentence, (np.searchsorted(starts, ends) - 1).tolist()


def _mentions(words: Sequence[str], name: Sequence[str]) -> list[int]:
    """Return the words at which this name, or a synonym, ends and no longer one goes on."""
    concept, spellings = look_up(name), {spell(name), spell(name[-1:])}
    return [
        at
        for at in range(len(words))
        if any(
            spell(phrase) in spellings or (concept and look_up(phrase) is concept)
            for phrase in (words[at : at + 1], words[max(at - 1, 0) : at + 1])
        )
        and not (at + 1 < len(words) and look_up(words[at + 1 : at + 2]))
    ]


_READERS: dict[str, Callable[[Path, Container[str]], Iterator[Labelled]]] = {
    "huric": _huric,
    "alfred": _alfred,
    "scanents": _scanents,
    "referit3d": _referit3d,
    "situations": _situations,
}
