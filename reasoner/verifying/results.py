"""What `verify` finds."""

from dataclasses import dataclass
from typing import Literal

from reasoner.proof import Proof

Facts = tuple[str, ...]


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
