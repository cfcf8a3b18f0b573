"""What `verify` finds."""

from dataclasses import dataclass
from typing import Literal

from reasoner.proof import Proof

Facts = tuple[str, ...]
MutantKind = Literal["drop", "flip", "swap", "bound"]


@dataclass(frozen=True)
class Failure:
    """A story on which a property fails. `source` is the property's file and line, and `query` an atom to ask about.

    The `proof` is of the violation, or for an example of why its conclusion does or doesn't follow.
    """

    kind: Literal["no_answer_set", "clash", "never", "example"]
    message: str
    source: str
    facts: Facts
    proof: Proof = ()
    query: str = ""


@dataclass(frozen=True)
class Unfired:
    """A rule whose premises held in no story. `axiom` is "" where it belongs to none."""

    axiom: str
    source: str


@dataclass(frozen=True)
class Searched:
    """What the solver found among all the stories of some size.

    `members` has those of each sort, and `possible` counts the facts that a story could state. `unsettled` are the
    properties that the search could neither prove nor refute, so that only the samples speak for them.
    """

    members: dict[str, Facts]
    possible: int
    failures: tuple[Failure, ...]
    unsettled: tuple[str, ...]
    unfired: tuple[Unfired, ...]
    rules: int


@dataclass(frozen=True)
class Mutant:
    """One small `change` to the `rule` that is written at `source`. `number` is its place among the mutants."""

    number: int
    source: str
    axiom: str
    rule: str
    kind: MutantKind
    change: str


@dataclass(frozen=True)
class Trial:
    """What became of a mutant.

    An `example` or the `search` caught it: then `caught_by` is the source of what failed, on the story `facts`. Or it
    `survived`: then `facts` is a least story on which it differs from the rule, and `example` has the annotations that
    would catch it, if any can. It is `equivalent` if no story of the size differs, and `unsettled` if that is unknown.
    """

    mutant: Mutant
    outcome: Literal["example", "search", "survived", "equivalent", "unsettled"]
    caught_by: str = ""
    facts: Facts = ()
    example: str = ""
