"""What `audit` gives back. None stands for a figure that is unchecked, because a split that it needs is empty."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from reasoner.errors import Position

CHECKS = {
    "imbalance": "splits of a type with more of one answer",
    "broken_pair": "pairs that aren't one yes and one no",
    "duplicate_id": "rows with an earlier row's id",
    "duplicate_text": "rows with an earlier row's text",
    "duplicate_story": "rows that reword an earlier row",
    "concept_leak": "concepts in two splits",
    "pair_leak": "pairs in two splits",
    "story_leak": "stories in two splits",
    "hash_mismatch": "files that differ from the manifest",
    "wrong_answer": "rows that solve differently",
    "text_mismatch": "rows whose text and facts differ",
}
BASELINES = {"question": "question only", "words": "words", "bigrams": "words + bigrams"}


@dataclass(frozen=True, slots=True)
class Defect:
    """One fault in a data set, found by `check`, which is one of `CHECKS`."""

    check: str
    message: str
    position: Position


@dataclass(frozen=True, slots=True)
class Balance:
    """The numbers of rows that are answered yes and no."""

    yes: int
    no: int


@dataclass(frozen=True, slots=True)
class FrequentConcept:
    """A concept that fills a slot often, with its `share` of the type's rows."""

    label: str
    rows: int
    share: float


@dataclass(frozen=True)
class TypeAudit:
    """The figures of one story type.

    `stories` counts the distinct ones. `balance` is by split, `concepts` by slot, and `baselines` are accuracies.
    """

    rows: int
    share: float
    stories: int
    balance: Mapping[str, Balance | None]
    concepts: Mapping[str, tuple[FrequentConcept, ...]]
    baselines: Mapping[str, float | None]


@dataclass(frozen=True)
class Audit:
    """The result of auditing a data set. `checks` has the number of `findings` of each of `CHECKS`."""

    folder: Path
    rows: int
    stories: int
    types: Mapping[str, TypeAudit]
    checks: Mapping[str, int | None]
    findings: tuple[Defect, ...]

    @property
    def passed(self) -> bool:
        return not self.findings
