"""What some facts give of a solver's goals. Recording derivations costs as much as solving, so it waits until asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from reasoner.answer_set import AnswerSet
from reasoner.atoms import Atom
from reasoner.facts import Fact


@dataclass(frozen=True, eq=False)
class Conclusions:
    """`atoms` are those of the goals that follow from the `facts`, and are not among them."""

    facts: Sequence[Fact]
    atoms: Sequence[Atom]
    solve: Callable[[Sequence[Fact]], AnswerSet]

    @cached_property
    def answer_set(self) -> AnswerSet:
        """The same answer set with its derivations, for which the facts are solved again."""
        return self.solve(self.facts)
