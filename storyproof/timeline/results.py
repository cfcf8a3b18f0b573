"""What a timeline shows its callers: values, and contradictions."""

from dataclasses import dataclass

from reasoner.proof import Proof


@dataclass(frozen=True, slots=True)
class Fluent:
    """One thing that is known of the world, such as `life("Bo")` being `dead`, since a sentence (from 0)."""

    fluent: str
    value: str
    text: str
    since: int


@dataclass(frozen=True)
class Contradiction:
    """A sentence that the rules forbid. It and those that it `conflicts_with`, the most direct first, count from 0."""

    sentence: int
    text: str
    conflicts_with: tuple[int, ...]
    cause: str
    proof: Proof
