"""Who and what a small story is about: some members of each sort, and the constants that the rules single out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, islice

from reasoner.sorts import Pattern
from reasoner.syntax import ANONYMOUS, Comparison, Literal, Rule, Signature, Term, simple_parts, variables
from reasoner.wording import split_term

_NAMES = ("ida", "bo", "eva", "rex", "mia", "otto", "una", "leo", "pia", "sam")
_PEOPLE = ("agent", "person", "character", "someone")
_NUMBERS = ("time", "step", "number", "amount", "count")
_MOST_INDIRECT = 20

Place = tuple[Signature, int]
"""One argument of a predicate or a function."""


@dataclass(frozen=True)
class Members:
    """`plain` ones are alike to the rules. `named` ones are constants that a rule treats specially."""

    plain: tuple[str, ...]
    named: tuple[str, ...]


@dataclass
class _Variable:
    places: set[Place] = field(default_factory=set)
    compared: list[str] = field(default_factory=list)
    counts: bool = False


@dataclass
class _Usage:
    """How some rules use each place: the constants in it, and the variables that link it to others."""

    constants: dict[Place, list[str]] = field(default_factory=lambda: defaultdict(list))
    variables: dict[tuple[int, Term], _Variable] = field(default_factory=lambda: defaultdict(_Variable))

    def add(self, number: int, rule: Rule) -> None:
        conditions = (part for head in rule.heads for part in head.condition)
        for head in rule.heads if rule.defines else ():
            self.add_atom(number, head.terms[0])
        for part in chain(conditions, *map(simple_parts, rule.body)):
            if isinstance(part, Literal):
                self.add_atom(number, part.atom)
            elif isinstance(part, Comparison):
                values = [str(side) for side in part.test.arguments if _is_value(side)]
                for side in part.test.arguments:
                    self._operation(number, side, None)
                    if side.kind == "variable":
                        self.variables[number, side].compared += values
                        self.variables[number, side].counts |= any(map(_is_number, values))

    def add_atom(self, number: int, term: Term) -> None:
        for index, argument in enumerate(term.arguments):
            place = term.signature, index
            if _is_value(argument):
                self.constants[place].append(str(argument))
            elif argument.kind == "function":
                self.add_atom(number, argument)
            elif argument.kind == "variable" and argument != ANONYMOUS:
                self.variables[number, argument].places.add(place)
            self._operation(number, argument, place)

    def _operation(self, number: int, term: Term, place: Place | None) -> None:
        for variable in variables([term]) if term.kind in ("operation", "interval") else ():
            self.variables[number, variable].counts = True
            self.variables[number, variable].places |= {place} if place else set()

    def reached(self, places: set[Place]) -> set[Place]:
        """These places, and all that share a variable with one."""
        while more := {p for v in self.variables.values() if v.places & places for p in v.places} - places:
            places = places | more
        return places

    def values(self, places: set[Place]) -> list[str]:
        compared = [value for v in self.variables.values() if v.places & places for value in v.compared]
        around = [str(int(value) + step) for value in filter(_is_number, compared) for step in (-1, 1)]
        return [*(value for place in sorted(places) for value in self.constants.get(place, ())), *compared, *around]

    def counts(self, places: set[Place]) -> bool:
        return any(variable.counts and variable.places & places for variable in self.variables.values())


def members_of(
    inputs: Sequence[Pattern], declared: Mapping[str, Pattern], own: Sequence[Rule], rules: Sequence[Rule], size: int
) -> dict[str, Members]:
    """Of each sort that isn't declared. In the `own` rules a sort is followed through derived predicates too."""
    places, listed = _places_in(inputs, declared)
    near, every = _usage(own), _usage(rules)
    taken = {value for values in (*listed.values(), *every.constants.values()) for value in values}
    names, found = (name for name in _NAMES if name not in taken), {}
    for sort, direct in places.items():
        indirect = near.reached(direct)
        further = list(dict.fromkeys(near.values(indirect)))[:_MOST_INDIRECT]
        rivals = {value for place in direct for value in listed[place]}  # Values that another input puts there.
        named = [value for value in (*every.values(direct), *further) if value not in rivals]
        numbered = (name for number in count(1) if (name := f"{sort}{number}") not in taken)
        plain: Iterator[str] = chain(names, numbered) if sort in _PEOPLE else numbered
        if sort in _NUMBERS or every.counts(direct) or near.counts(indirect):
            plain, named = map(str, count()), [value for value in every.values(direct) + further if _is_number(value)]
        chosen = tuple(islice(plain, size))
        found[sort] = Members(chosen, tuple(value for value in dict.fromkeys(named) if value not in chosen))
    return found


def members_in(
    inputs: Sequence[Pattern],
    declared: Mapping[str, Pattern],
    own: Sequence[Rule],
    facts: Iterable[str],
    query: Term,
    strangers: Sequence[str],
) -> dict[str, Members]:
    """Those that one story, its query and the `own` rules name in each sort's places.

    The plain ones are new: `some_thing` for the stranger "some". A sort of numbers has the neighbours of its own too.
    A value of the query that no rule of the user's links to a sort may be of any.
    """
    places, listed = _places_in(inputs, declared)
    usage = _usage(own)
    usage.add_atom(len(own), query)
    terms = [*facts, *(value for values in usage.constants.values() for value in values)]
    for term in terms:
        name, arguments = split_term(term)
        terms += arguments
        for index, argument in enumerate(arguments):
            usage.constants[(name, len(arguments)), index].append(argument)
    alone = {
        sort: usage.values(usage.reached(direct.difference(*(places[other] for other in places if other != sort))))
        for sort, direct in places.items()
    }
    claimed = {value for values in alone.values() for value in values}
    placed = set(usage.values(usage.reached(set().union(*places.values()))))
    stray = [str(term) for term in query.arguments if _is_value(term) and str(term) not in placed]
    found = {}
    for sort, direct in places.items():
        reached, rivals = usage.reached(direct), {value for place in direct for value in listed[place]}
        # What stands only where several sorts may is given to each of them that is not one of people.
        shared = [] if sort in _PEOPLE and alone[sort] else [v for v in usage.values(reached) if v not in claimed]
        values = [value for value in (*alone[sort], *shared, *stray) if value not in rivals]
        numbers = sorted({int(value) for value in values if _is_number(value)})
        if sort in _NUMBERS or (usage.counts(reached) and len(numbers) >= len({*values} - {*stray})):
            near = {number + step for number in numbers or [1] for step in (-1, 0, 1)} - {-1} - {*numbers}
            found[sort] = Members(tuple(map(str, sorted(near))), tuple(map(str, numbers)))
        else:
            found[sort] = Members(tuple(f"{each}_{sort}" for each in strangers), tuple(dict.fromkeys(values)))
    return found


def _places_in(
    inputs: Sequence[Pattern], declared: Mapping[str, Pattern]
) -> tuple[dict[str, set[Place]], dict[Place | None, set[str]]]:
    """The places of each sort that isn't declared, and the values that the inputs list for each place."""
    places: dict[str, set[Place]] = defaultdict(set)
    listed: dict[Place | None, set[str]] = defaultdict(set)

    def collect(pattern: Pattern, at: Place | None) -> None:
        if pattern.kind == "value":
            listed[at].add(pattern.name)
        elif pattern.kind == "sort" and pattern.name in declared:
            collect(declared[pattern.name], at)
        elif pattern.kind == "sort" and at:
            places[pattern.name].add(at)
        for index, part in enumerate(pattern.parts):
            collect(part, at if pattern.kind == "either" else (pattern.signature, index))

    for pattern in inputs:
        collect(pattern, None)
    return places, listed


def _usage(rules: Iterable[Rule]) -> _Usage:
    usage = _Usage()
    for number, rule in enumerate(rules):
        usage.add(number, rule)
    return usage


def _is_value(term: Term) -> bool:
    return all(part.kind in ("constant", "function") for part in term.walk())


def _is_number(value: str) -> bool:
    return value.removeprefix("-").isdecimal()
