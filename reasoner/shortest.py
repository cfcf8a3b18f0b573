"""Which derivation of each atom gives the shortest proof.

A proof's length is its number of steps, written out as a tree. Atoms are settled in order of that length (Knuth's
generalisation of Dijkstra's algorithm), and only from atoms already settled, so no proof has a cycle.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from clingo import Symbol, parse_term

from reasoner.encoding import BUT_FOR_RECURSION, Group, Member, Pattern
from reasoner.records import Record
from reasoner.syntax import COMPARISONS, Aggregate, Literal

Derivation = tuple[Pattern, Record, list[str]]
_LASTING = {"#count": (">", ">="), "#sum+": (">", ">="), "#max": (">", ">="), "#min": ("<", "<=")}


def premises_of(pattern: Pattern | Member, record: Record) -> list[str]:
    return pattern.premises.format(*record).split("\n") if pattern.premises else []


@dataclass(eq=False, slots=True)
class _Instance:
    """A rule instance, or a member of a `group`, that waits for `missing` of its premises and groups."""

    pattern: Pattern | Member
    record: Record
    premises: list[str]
    group: "_Tally | None" = None
    missing: int = 0
    length: int = 1


@dataclass(eq=False)
class _Tally:
    """The members of one aggregate, or conditional premise, that are proved so far."""

    group: Group
    owner: _Instance
    stratum: float
    unproved: set[_Instance] = field(default_factory=set)
    proved: dict[str, _Instance] = field(default_factory=dict)
    closed: bool = False

    def __post_init__(self) -> None:
        premise = self.group.premise
        self.function = premise.function if isinstance(premise, Aggregate) else ""
        self.total = 0
        self.extreme = _rank("#sup" if self.function == "#min" else "#inf")
        self.bounds = [
            (COMPARISONS[test], _rank(bound.format(*self.owner.record))) for test, bound in self.group.guards
        ]
        # Where more members could never undo it, a proof needs only enough of them.
        lasting = _LASTING.get(self.function) if isinstance(premise, Aggregate) and not premise.sign else None
        self.monotone = lasting is not None and all(test in lasting for test, _ in self.group.guards)

    def add(self, member: _Instance) -> None:
        assert isinstance(member.pattern, Member)
        self.unproved.remove(member)
        key = member.pattern.terms.format(*member.record) if self.function else str(member.record)
        if self.proved.setdefault(key, member) is not member:
            return
        weight = key.partition("\n")[0]
        if self.function == "#count":
            self.total += 1
        elif self.function in ("#min", "#max") and weight:
            self.extreme = (min if self.function == "#min" else max)(self.extreme, _rank(weight))
        elif self.function and _is_number(weight):
            self.total += int(weight) if self.function == "#sum" else max(int(weight), 0)

    @property
    def reached(self) -> bool:
        value = self.extreme if self.function in ("#min", "#max") else (1, self.total)
        return all(test(value, bound) for test, bound in self.bounds)

    def holds_so_far(self, settled: Callable[[str], bool]) -> bool:
        """Whether it holds of just what is proved. Under `not`, the answer set has already said that it does."""
        premise = self.group.premise
        if isinstance(premise, Aggregate):
            return bool(premise.sign) or self.reached
        # A member's premises are the condition's, and then the literal.
        size = sum(isinstance(part, Literal) for part in premise.condition)
        done = {tuple(member.premises[:size]) for member in self.proved.values()}
        return not any(all(map(settled, case)) for case in {tuple(m.premises[:size]) for m in self.unproved} - done)


def _is_number(term: str) -> bool:
    return term.removeprefix("-").isdecimal()


def _rank(term: str) -> tuple[int, int | Symbol]:
    """A ground term's place in clingo's order. Numbers stay Python's, so that no sum overflows."""
    return (1, int(term)) if _is_number(term) else (0, 0) if term == "#inf" else (2, parse_term(term))


class _Search:
    def __init__(self, facts: Container[str]) -> None:
        self.facts = facts
        self.best: dict[str, Derivation] = {}
        self.waiting: dict[str, list[_Instance]] = defaultdict(list)
        self.ready: list[tuple[int, int, _Instance]] = []
        self.reserve: list[tuple[float, int, int, _Instance]] = []
        self.tallies: list[_Tally] = []
        self.order = count()

    def watch(self, instance: _Instance) -> None:
        for premise in instance.premises:
            if premise in self.facts or premise.startswith("not "):
                instance.length += 1
            else:
                instance.missing += 1
                self.waiting[premise].append(instance)
        instance.missing += 1
        self.supply(instance, 0)

    def supply(self, instance: _Instance, length: int) -> None:
        instance.length += length
        instance.missing -= 1
        if not instance.missing:
            if isinstance(instance.pattern, Pattern) and instance.pattern.last_resort:
                heapq.heappush(self.reserve, (instance.pattern.stratum, instance.length, next(self.order), instance))
            else:
                heapq.heappush(self.ready, (instance.length, next(self.order), instance))

    def review(self, tally: _Tally, force: bool = False) -> None:
        if tally.closed:
            return
        enough = tally.monotone and tally.reached
        if enough or force or not tally.unproved:
            tally.closed = True
            owner = tally.owner
            cited = [premise for member in tally.proved.values() for premise in member.premises]
            if not enough:
                cited.append(tally.group.closure.format(*owner.record) + (BUT_FOR_RECURSION if force else ""))
            owner.premises = list(dict.fromkeys([*owner.premises, *cited]))
            self.supply(owner, sum(member.length for member in tally.proved.values()) + (not enough))

    def is_settled(self, premise: str) -> bool:
        return premise in self.best or premise in self.facts or premise.startswith("not ")

    def settle(self, instance: _Instance) -> None:
        if instance.group:
            instance.group.add(instance)
            self.review(instance.group)
            return
        assert isinstance(instance.pattern, Pattern)
        head = instance.pattern.head.format(*instance.record)
        if head not in self.best and head not in self.facts:
            self.best[head] = instance.pattern, instance.record, instance.premises
            for dependant in self.waiting.pop(head, ()):
                self.supply(dependant, instance.length)

    def run(self) -> None:
        """Where only recursion through an aggregate or a head cycle is left, break it in the lowest stratum.

        An answer set is minimal, so that stratum has a disjunct to assume or a group that holds of what is proved.
        """
        self.tallies.sort(key=lambda tally: tally.stratum)
        while True:
            while self.ready:
                self.settle(heapq.heappop(self.ready)[2])
            self.tallies = [tally for tally in self.tallies if not tally.closed]
            lowest = self.reserve[0][0] if self.reserve else math.inf
            candidates = (tally for tally in self.tallies if tally.stratum <= lowest)
            if tally := next((tally for tally in candidates if tally.holds_so_far(self.is_settled)), None):
                self.review(tally, force=True)
            elif self.reserve:
                self.settle(heapq.heappop(self.reserve)[3])
            else:
                return


def shortest_derivations(
    records: Iterable[Record], patterns: Mapping[str, Pattern], members: Mapping[str, Member], facts: Container[str]
) -> dict[str, Derivation]:
    ordered = sorted(records, key=lambda record: (int(record[0]), record))  # Ties never hang on the solver's order.
    grouped = defaultdict(list)
    for record in ordered:
        if member := members.get(record[0]):
            grouped[member.group, *record[1 : member.shared + 1]].append((member, record))
    search = _Search(facts)
    for record in ordered:
        if pattern := patterns.get(record[0]):
            instance = _Instance(pattern, record, premises_of(pattern, record), missing=len(pattern.groups))
            search.watch(instance)
            for group in pattern.groups:
                found = grouped[group.number, *record[1 : pattern.shared + 1]]
                search.tallies.append(tally := _Tally(group, instance, pattern.stratum))
                for element, values in found:
                    tally.unproved.add(
                        part := _Instance(element, values, premises_of(element, values), tally, length=0)
                    )
                    search.watch(part)
                search.review(tally)
    search.run()
    return search.best
