"""Every fact that a story of some size can state."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

from reasoner.errors import LimitError
from reasoner.properties import Input
from reasoner.sorts import Pattern
from reasoner.syntax import Term
from reasoner.verifying.members import Members
from reasoner.verifying.results import Facts

MAX_FACTS = 50_000


@dataclass(frozen=True)
class Space:
    """For each input, its facts. Each has a rank: how many plain members of one sort a story needs to state it.

    `plain` has those of each sort's `members` that are alike to the rules.
    """

    members: dict[str, Facts]
    plain: dict[str, Facts]
    ranked: tuple[dict[str, int], ...]

    @cached_property
    def facts(self) -> list[str]:
        """The simplest first."""
        ranks = {fact: rank for facts in self.ranked for fact, rank in facts.items()}
        return sorted(ranks, key=ranks.__getitem__)


def space_of(inputs: Sequence[Input], declared: Mapping[str, Pattern], members: Mapping[str, Members]) -> Space:
    @cache
    def size(pattern: Pattern) -> int:
        if pattern.kind == "sort":
            own = members.get(pattern.name)
            return len(own.plain) + len(own.named) if own else size(declared[pattern.name])
        return (sum if pattern.kind == "either" else math.prod)(map(size, pattern.parts))

    @cache
    def terms(pattern: Pattern) -> dict[str, int]:
        if pattern.kind == "sort" and (own := members.get(pattern.name)):
            plain = {member: 0 if member.isdecimal() else rank for rank, member in enumerate(own.plain, 1)}
            return plain | dict.fromkeys(own.named, 0)
        if pattern.kind in ("sort", "either"):
            parts = pattern.parts or (declared[pattern.name],)
            return {term: rank for part in parts for term, rank in terms(part).items()}
        spell = Term("function", pattern.name).spell
        choices = product(*(terms(part).items() for part in pattern.parts))
        return {spell([term for term, _ in chosen]): max((rank for _, rank in chosen), default=0) for chosen in choices}

    if (total := sum(size(each.pattern) for each in inputs)) > MAX_FACTS:
        note = max(inputs, key=lambda each: size(each.pattern)).note
        message = f"stories of this size can state {total:,} facts, and the limit is {MAX_FACTS:,}"
        raise LimitError(message, "Lower --size, or give this input smaller sorts.", note.position, note.line)
    listed = {sort: own.plain + own.named for sort, own in members.items()}
    return Space(
        listed, {sort: own.plain for sort, own in members.items()}, tuple(terms(each.pattern) for each in inputs)
    )
