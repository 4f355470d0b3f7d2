"""Answer a question: by computing where the boxes settle it, and else in the Llama's words."""

from collections.abc import Callable

import numpy as np

from capruner_core.graph.graph import Graph
from capruner_core.graph.selection import check_count
from capruner_core.grounding.result import Candidate
from capruner_core.grounding.runtime import Runtime
from capruner_core.grounding.setting import Setting
from capruner_core.grounding.verdict import PLAIN_PARSE
from capruner_core.language.parse import Parse
from capruner_core.language.query import Query
from capruner_core.questions.answer import UNKNOWN, Answer
from capruner_core.questions.computing import compute
from capruner_core.questions.question import MIN_SURROUNDINGS, Question, is_about_speaker
from capruner_core.questions.situation import situated
from capruner_core.support.arrays import Floats, Indices

MIN_CERTAINTY = 0.5
# The kinds of question that the Llama was trained on.
_WORDED_TOO = frozenset(
    {"count", "parity", "exists", "verify", "what", "color", "where", "way", "side", "which"}
)

Evidence = dict[int, float]  # for each scene row, the probability that it fits the question


class Responder:
    def __init__(self, runtime: Runtime, prune: Callable[[Query, Indices], Graph]) -> None:
        self._runtime, self._prune = runtime, prune
        self._min_probability = runtime.config.min_probability

    def answer(self, setting: Setting, parse: Parse) -> Answer:
        setting, lost = situated(setting, parse)
        finding, is_relative = compute(setting, parse), is_about_speaker(parse)
        misread = self._misread(parse) or (lost if is_relative else "")
        if finding.text is None:
            return self._worded(Question.build(setting, parse), finding.doubt or misread)
        doubt, chance = finding.doubt or misread, parse.certainty * (finding.text != UNKNOWN)
        # A speaker's place is only estimated, so the Llama must agree with what follows from it.
        is_shaky = bool(parse.views) or (parse.certainty < PLAIN_PARSE and bool(doubt))
        if is_shaky and parse.intent in _WORDED_TOO and self._runtime.words_answers:
            worded = self._worded(
                Question.build(setting, parse), doubt or "no answer is clearly right"
            )
            if worded.text not in finding.text.split(", "):
                return worded
        check_count(finding.rows)
        return Answer(
            status="unsure" if doubt else "answered",
            text=finding.text,
            probability=min(chance, 0.5) if doubt else chance,
            message=doubt or "; ".join(dict.fromkeys(finding.notes)),
            objects=tuple(Candidate.of(setting.scene, row, 1) for row in finding.rows.tolist()),
            viewer=setting.viewer.pose if setting.viewer and (is_relative or parse.views) else None,
        )

    def _misread(self, parse: Parse) -> str:
        for word in parse.trailing:
            if word.isalpha() and len(word) > 6 and not self._runtime.is_one_token(word):
                return f'"{word}" was not understood'
        return "the question may have been misread" if parse.certainty < MIN_CERTAINTY else ""

    def _worded(self, question: Question, doubt: str) -> Answer:
        if not self._runtime.words_answers:
            return Answer(
                "unsure", UNKNOWN, 0.0, doubt or "this model was not trained on questions"
            )
        groups = question.graphs()
        graphs = [self._prune(question.query, nodes) for _, nodes in groups]
        wordings = self._runtime.word(graphs)
        subjects = set(np.concatenate([group for group, _ in groups]).tolist())
        merged: Evidence = {}
        for (group, nodes), wording in zip(groups, wordings, strict=True):
            evidence = dict(zip(nodes.tolist(), wording.fits.tolist(), strict=True))
            own = evidence.keys() - (subjects - set(group.tolist()))
            merged |= {row: max(evidence[row], merged.get(row, 0)) for row in own}
        best = max(wordings, key=lambda wording: wording.fits.max())
        is_sum = len(groups) > 1 and best.text.isdigit()
        text = str(len(_fitting(merged))) if is_sum else best.text
        return self._conclude(question.query, text, best.probability, merged, doubt)

    def _conclude(
        self, query: Query, text: str, chance: float, evidence: Evidence, doubt: str
    ) -> Answer:
        rests_on = _fitting(evidence)
        chance = float(chance * _certainty(text, np.array([*evidence.values()])))
        if not doubt and text in {UNKNOWN, ""}:
            doubt = "the scene does not tell"
        unnamed = (query.match.strengths[rests_on] == 0).sum()
        if not doubt and text.isdigit() and query.match.named.size and unnamed >= MIN_SURROUNDINGS:
            doubt = "there may be more things than were looked at"
        if not doubt and chance < self._min_probability:
            doubt = "no answer is clearly right"
        return Answer(
            status="unsure" if doubt else "answered",
            text=text or UNKNOWN,
            probability=chance,
            message=doubt,
            objects=tuple(Candidate.of(query.scene, row, evidence[row]) for row in rests_on),
            viewer=query.viewer,
        )


def _fitting(evidence: Evidence) -> list[int]:
    return sorted((row for row in evidence if evidence[row] > 0.5), key=lambda row: -evidence[row])


def _certainty(text: str, chances: Floats) -> float:
    """The wording takes the count as given, so doubt about what was counted is added here."""
    if text.isdigit() and text != str((chances > 0.5).sum()):
        return 0.0
    if text.isdigit() or text in {"odd", "even"} or (text == "no" and chances.max() <= 0.5):
        return float(np.maximum(chances, 1 - chances).min())
    # An answer that rests on no object is a guess from habit.
    return float(chances.max())
