"""Which derivation of each atom gives the shortest proof.

A proof's length is its number of steps, written out as a tree. Atoms are settled in order of that length (Knuth's
generalisation of Dijkstra's algorithm), and only from atoms already settled, so no proof has a cycle.
"""

import heapq
import operator
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import count

from reasoner.encoding import Group, Member, Pattern
from reasoner.records import Record
from reasoner.syntax import Aggregate

Derivation = tuple[Pattern, Record, list[str]]
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "!=": operator.ne}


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
    unproved: int
    proved: dict[str, _Instance] = field(default_factory=dict)
    total: int = 0
    closed: bool = False

    def add(self, member: _Instance) -> None:
        assert isinstance(member.pattern, Member)
        self.unproved -= 1
        premise = self.group.premise
        key = member.pattern.terms.format(*member.record) if isinstance(premise, Aggregate) else str(member.record)
        if self.proved.setdefault(key, member) is member and isinstance(premise, Aggregate):
            weight = 1 if premise.function == "#count" else _number(key.partition("\n")[0]) or 0
            self.total += max(weight, 0) if premise.function == "#sum+" else weight

    @property
    def monotone(self) -> bool:
        """Whether more members could never undo it, so that a proof needs only enough of them."""
        premise = self.group.premise
        counts = isinstance(premise, Aggregate) and not premise.sign and premise.function in ("#count", "#sum+")
        return counts and all(test in (">", ">=") for test, _ in self.group.guards)

    @property
    def satisfied(self) -> bool:
        premise = self.group.premise
        if not isinstance(premise, Aggregate) or premise.sign:
            return False
        value: int | None = self.total
        if premise.function in ("#min", "#max"):
            weights = [number for key in self.proved if (number := _number(key.partition("\n")[0])) is not None]
            value = (min if premise.function == "#min" else max)(weights, default=None)
        bounds = [(test, _number(bound.format(*self.owner.record))) for test, bound in self.group.guards]
        return value is not None and all(bound is not None and _TESTS[test](value, bound) for test, bound in bounds)

    @property
    def doubt(self) -> int:
        """How much is taken on trust if it is closed while members still wait on its own rule's head."""
        premise = self.group.premise
        if isinstance(premise, Aggregate):
            return 0 if premise.sign else 1 if self.satisfied else 4
        return 3


def _number(term: str) -> int | None:
    return int(term) if term.removeprefix("-").isdecimal() else None


class _Search:
    def __init__(self, facts: Container[str]) -> None:
        self.facts = facts
        self.best: dict[str, Derivation] = {}
        self.waiting: dict[str, list[_Instance]] = defaultdict(list)
        self.ready: list[tuple[int, int, _Instance]] = []
        self.reserve: list[_Instance] = []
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
                self.reserve.append(instance)
            else:
                heapq.heappush(self.ready, (instance.length, next(self.order), instance))

    def review(self, tally: _Tally, force: bool = False) -> None:
        enough = tally.monotone and tally.satisfied
        if not tally.closed and (enough or force or not tally.unproved):
            tally.closed = True
            cited = [premise for member in tally.proved.values() for premise in member.premises]
            closure = [] if enough else [tally.group.closure.format(*tally.owner.record)]
            tally.owner.premises += [*dict.fromkeys(cited), *closure]
            self.supply(tally.owner, sum(member.length for member in tally.proved.values()) + len(closure))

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
        """Where only recursion through an aggregate or a disjunction is left, go on with the least taken on trust."""
        while True:
            while self.ready:
                self.settle(heapq.heappop(self.ready)[2])
            self.tallies = [tally for tally in self.tallies if not tally.closed]
            tally = min(self.tallies, key=lambda tally: tally.doubt, default=None)
            if self.reserve and (tally is None or tally.doubt > 2):
                self.settle(self.reserve.pop())
            elif tally:
                self.review(tally, force=True)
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
                search.tallies.append(tally := _Tally(group, instance, len(found)))
                for element, values in found:
                    search.watch(_Instance(element, values, premises_of(element, values), tally, length=0))
                search.review(tally)
    search.run()
    return search.best
