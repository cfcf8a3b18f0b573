"""Sorts the candidates for one sentence into those that may be written and those that are refused."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from kb.offensive import Screen
from storyproof.checking.checker import Checker, Draft
from storyproof.models.labels import KINDS, START
from storyproof.writing.narration import Narration, Told
from storyproof.writing.results import Rejected

_GARBLED = re.compile(rf"{'|'.join([START, *KINDS])}|[^\w \u2018-\u201d\u2013\u2014.,;:!?'\"()$%&-]|_")


@dataclass(frozen=True)
class Candidate:
    """`text` has names and is what gets checked. `labelled` is what the model wrote, and reads again."""

    text: str
    labelled: str
    whole: bool


@dataclass(frozen=True)
class Survivor:
    """`draft` is the story with it. Each of its `flaws` would be a reason to prefer another."""

    candidate: Candidate
    draft: Draft
    flaws: list[Rejected]


class Sieve:
    def __init__(self, checker: Checker, narration: Narration) -> None:
        self._checker, self._narration, self._screen = checker, narration, Screen()

    def malformed(self, candidate: Candidate) -> Rejected | None:
        """What is wrong with it as text, whatever the story."""
        text = candidate.text
        if not candidate.whole:
            return Rejected(text, "cut_off", "It breaks off before its end.")
        if _GARBLED.search(text) or len(self._checker.language.parser.sentences(f"{text} Then.")) != 2:
            return Rejected(text, "garbled", "It is not one sentence of plain English.")
        if self._screen.objection(text.lower()) == "offensive":
            return Rejected(text, "offensive", "It has a word from the list of offensive ones.")
        return None

    def sift(self, draft: Draft, told: Told, candidates: Sequence[Candidate]) -> tuple[list[Survivor], list[Rejected]]:
        faults = {candidate: self.malformed(candidate) for candidate in candidates}
        sound = [candidate for candidate, fault in faults.items() if fault is None]
        drafts = dict(zip(sound, draft.branches(*(candidate.text for candidate in sound)), strict=True))
        for candidate, branch in list(drafts.items()):
            if (check := branch.sentences[-1]).verdict == "contradicted":
                faults[candidate] = Rejected(check.text, "contradicted", check.cause, check.proof)
                del drafts[candidate]
        survivors = []
        for (candidate, branch), found in zip(
            drafts.items(), self._narration.judge(told, list(drafts.values())), strict=True
        ):
            if found.refusals:
                faults[candidate] = found.refusals[0]
            else:
                survivors.append(Survivor(candidate, branch, found.flaws))
        return survivors, [fault for fault in faults.values() if fault]
