"""What `audit` gives back. None stands for a figure that is unchecked, because a split that it needs is empty."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from reasoner.errors import Position
from storyproof.datasets.intervals import Interval

CHECKS = {
    "imbalance": "splits of a type with more of one answer",
    "broken_pair": "pairs that aren't two rows with different answers",
    "duplicate_id": "rows with an earlier row's id",
    "duplicate_text": "rows with an earlier row's text",
    "duplicate_story": "rows that reword an earlier row",
    "duplicate_plot": "rows with an earlier row's plot",
    "concept_leak": "concepts in two splits",
    "pair_leak": "pairs in two splits",
    "story_leak": "stories in two splits",
    "hash_mismatch": "files that differ from the manifest",
    "wrong_answer": "rows that solve differently",
    "text_mismatch": "rows whose text and facts differ",
}
BASELINES = {
    "commonest": "commonest answer",
    "question": "question only",
    "words": "words",
    "bigrams": "words + bigrams",
    "first": "first mention",
    "last": "last mention",
    "random": "random option",
}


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


@dataclass(frozen=True, slots=True)
class Commonest:
    """The answer that most of some rows have, and its share of them."""

    answer: str
    share: float


@dataclass(frozen=True, kw_only=True)
class Tested:
    """The accuracies of some of `BASELINES` on `tested` rows of the test split, with their 95% `intervals`."""

    rows: int
    commonest: Commonest
    tested: int
    baselines: Mapping[str, float | None]
    intervals: Mapping[str, Interval | None]


@dataclass(frozen=True, kw_only=True)
class TypeAudit(Tested):
    """The figures of one story type.

    `stories` counts the distinct ones. `splits` counts the rows. `balance` is by split, and `concepts` by slot.
    """

    share: float
    stories: int
    splits: Mapping[str, int]
    balance: Mapping[str, Balance | None]
    concepts: Mapping[str, tuple[FrequentConcept, ...]]


@dataclass(frozen=True)
class Audit:
    """The result of auditing a data set. `checks` has the number of `findings` of each of `CHECKS` that applies.

    `dials` is by dial, then by its value or band. Only plots have them.
    """

    folder: Path
    rows: int
    stories: int
    types: Mapping[str, TypeAudit]
    checks: Mapping[str, int | None]
    findings: tuple[Defect, ...]
    commonest: Commonest
    dials: Mapping[str, Mapping[str, Tested]] = field(default_factory=dict)

    @property
    def baselines(self) -> list[str]:
        """The names of the baselines that any type has."""
        return [name for name in BASELINES if any(name in each.baselines for each in self.types.values())]

    @property
    def passed(self) -> bool:
        return not self.findings
