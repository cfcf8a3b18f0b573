"""The shapes that atoms can have, worked out from heads, facts and inputs without grounding.

A shape is a term in which `_` stands for anything. Every atom that could hold fits a shape, so a premise that fits none
can't hold. A head's variables get their shapes from the one premise that has most of them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import filterfalse, islice, product, repeat
from typing import NamedTuple

from reasoner.sorts import Pattern
from reasoner.syntax import ANONYMOUS, Literal, Rule, Signature, Term, variables
from reasoner.wording import split_term

_DEPTH = 3
# A predicate with too many shapes keeps those of its first two arguments, and with too many of those it has any.
_MOST, _MOST_OPENINGS = 300, 1000


def anything(signature: Signature) -> Term:
    return Term("function", signature[0], (ANONYMOUS,) * signature[1])


def premises(rule: Rule) -> list[Term]:
    return [part.atom for part in rule.body if isinstance(part, Literal) and not part.sign]


def fits(term: Term, shape: Term) -> bool:
    if term.name != shape.name or len(term.arguments) != len(shape.arguments):
        return _is_open(term) or _is_open(shape)
    for part, other in zip(term.arguments, shape.arguments, strict=True):
        if part.kind != "variable" and other.kind != "variable" and not fits(part, other):
            return _is_open(term) or _is_open(shape)
    return True


def shape_of(atom: str, depth: int = _DEPTH) -> Term:
    name, arguments = split_term(atom)
    return Term("function", name, tuple(shape_of(each, depth - 1) if depth else ANONYMOUS for each in arguments))


def shapes_of(pattern: Pattern, sorts: Mapping[str, Pattern]) -> list[Term]:
    """A sort that isn't declared has any members."""
    remembered: dict[tuple[str, int], list[Term]] = {}

    def shapes(part: Pattern, depth: int) -> list[Term]:
        if depth < 0 or (part.kind == "sort" and part.name not in sorts):
            return [ANONYMOUS]
        if part.kind == "sort":
            if (part.name, depth) not in remembered:
                remembered[part.name, depth] = [ANONYMOUS]  # A sort that contains itself is reported elsewhere.
                remembered[part.name, depth] = shapes(sorts[part.name], depth)
            return remembered[part.name, depth]
        if part.kind == "either":
            found = list(dict.fromkeys(shape for each in part.parts for shape in shapes(each, depth)))
            return found if len(found) <= _MOST else [ANONYMOUS]
        ways = list(islice(product(*(shapes(each, depth - 1) for each in part.parts)), _MOST + 1))
        return [Term("function", part.name, way) for way in ways] if len(ways) <= _MOST else [anything(part.signature)]

    return shapes(pattern, _DEPTH)


class _Source(NamedTuple):
    """A head, the premise that gives its variables their shapes, and the shapes of that premise that were `used`."""

    head: Term
    premise: Term | None
    used: set[Term]


class Shapes:
    def __init__(self, given: Iterable[Term], rules: Iterable[Rule]) -> None:
        self._shapes: dict[Signature, dict[Term, None]] = defaultdict(dict)
        self._crowded: set[Signature] = set()
        self._holding: set[Term] = set()  # Shapes only ever widen, so what could hold still can.
        self._sources: dict[int, list[_Source]] = {}  # By the id of a rule that can fire.
        for atom in given:
            self._add(_filled(atom, {}))
        deriving = [rule for rule in rules if rule.defines]
        readers: dict[Signature, dict[int, None]] = defaultdict(dict)
        for index, rule in enumerate(deriving):
            for premise in premises(rule):
                readers[premise.signature][index] = None
        waiting = dict.fromkeys(range(len(deriving)))
        while waiting:
            turn, waiting = waiting, {}
            for index in turn:
                for shape in list(self._derived(deriving[index])):
                    if self._add(shape):
                        waiting |= readers[shape.signature]

    def of(self, signature: Signature) -> list[Term]:
        return list(self._shapes.get(signature, ()))

    def can_hold(self, atom: Term) -> bool:
        if atom not in self._holding and any(map(fits, repeat(atom), self._shapes.get(atom.signature, ()))):
            self._holding.add(atom)
        return atom in self._holding

    def _add(self, shape: Term) -> bool:
        known, widest = self._shapes[shape.signature], anything(shape.signature)
        if len(known) >= _MOST and shape.signature not in self._crowded:
            self._crowded.add(shape.signature)
            known = self._shapes[shape.signature] = dict.fromkeys(map(_opening, known))
        shape = _opening(shape) if shape.signature in self._crowded else shape
        if shape in known or widest in known:
            return False
        if shape == widest or len(known) >= _MOST_OPENINGS:
            known.clear()
            shape = widest
        known[shape] = None
        return True

    def _derived(self, rule: Rule) -> Iterator[Term]:
        if id(rule) not in self._sources:
            if not all(map(self.can_hold, needed := premises(rule))):
                return
            self._sources[id(rule)] = [_source(head.terms[0], needed) for head in rule.heads]
        for head, premise, used in self._sources[id(rule)]:
            if premise is None:
                yield _filled(head, {})
                continue
            fresh = list(filterfalse(used.__contains__, self._shapes[premise.signature]))
            used.update(fresh)
            for shape in fresh:
                if fits(premise, shape):
                    yield _filled(head, dict(_bindings(premise, shape)))


def _source(head: Term, needed: list[Term]) -> _Source:
    wanted = set(variables([head]))
    sharing = max(needed, key=lambda premise: len(wanted.intersection(variables([premise]))), default=None)
    return _Source(head, sharing if wanted else None, set())


def mismatch(term: Term, shapes: list[Term]) -> tuple[Term, list[Term]]:
    """The first part of a term that fits none of the shapes, and what those that fit so far have in its place."""
    alike = [shape for shape in shapes if shape.signature == term.signature]
    for at, argument in enumerate(term.arguments if alike else ()):
        if not (fitting := [shape for shape in alike if fits(argument, shape.arguments[at])]):
            return mismatch(argument, [shape.arguments[at] for shape in alike])
        alike = fitting
    return term, shapes


def _opening(shape: Term) -> Term:
    return Term("function", shape.name, (*shape.arguments[:2], *[ANONYMOUS] * len(shape.arguments[2:])))


def _is_open(term: Term) -> bool:
    return term.kind not in ("constant", "function") or (term.name[:1] == "-" and term.name[1:].isdecimal())


def _bindings(term: Term, shape: Term) -> Iterator[tuple[Term, Term]]:
    if term.kind == "variable" and term != ANONYMOUS:
        yield term, shape
    elif term.kind == "function":
        for pair in zip(term.arguments, shape.arguments, strict=False):
            yield from _bindings(*pair)


def _filled(term: Term, values: Mapping[Term, Term], depth: int = _DEPTH) -> Term:
    if term in values:
        return _cut(values[term], depth)
    if depth < 0 or _is_open(term):
        return ANONYMOUS
    return Term("function", term.name, tuple([_filled(argument, values, depth - 1) for argument in term.arguments]))


@lru_cache(1 << 14)
def _cut(shape: Term, depth: int) -> Term:
    return _filled(shape, {}, depth)
