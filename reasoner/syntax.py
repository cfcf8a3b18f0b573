"""Rules as plain values, with pools expanded and constants filled in, and their spelling as clingo text.

Thousands of them come from the cache at every start, so none has slots, which take several times as long to unpickle.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import eq, ge, gt, le, lt, ne
from typing import Literal as OneOf
from typing import NamedTuple

from reasoner.errors import Position
from reasoner.template import Template

Signature = tuple[str, int]
Sign = OneOf["", "not ", "not not "]
COMPARISONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "!=": ne}
LOCAL = "_Local"  # Marks a variable that belongs to one aggregate or condition, so that it can't meet a namesake.


class Term(NamedTuple):
    """`name` is the term's text, its function's name, or for operations a format such as `({}+{})`."""

    kind: OneOf["variable", "constant", "function", "operation", "interval"]
    name: str
    arguments: tuple["Term", ...] = ()

    def __str__(self) -> str:
        return self.spell([str(argument) for argument in self.arguments])

    def spell(self, arguments: list[str]) -> str:
        if self.kind in ("operation", "interval"):
            return self.name.format(*arguments)
        if not arguments:
            return self.name
        return f"{self.name}({','.join(arguments)}{',' if len(arguments) == 1 and not self.name else ''})"

    def walk(self) -> Iterator["Term"]:
        yield self
        for argument in self.arguments:
            yield from argument.walk()

    def rewrite(self, change: "Change") -> "Term":
        """Replace each outermost subterm for which `change` gives a term."""
        return change(self) or self.rewrite_arguments(change)

    def rewrite_arguments(self, change: "Change") -> "Term":
        return Term(self.kind, self.name, tuple(argument.rewrite(change) for argument in self.arguments))

    @property
    def signature(self) -> Signature:
        return self.name, len(self.arguments)


Change = Callable[[Term], Term | None]
Spelling = Callable[[Term], str]
ANONYMOUS = Term("variable", "_")


@dataclass(frozen=True)
class Literal:
    """An atom is a function term; a classically negated one has a name that starts with a minus."""

    sign: Sign
    atom: Term


@dataclass(frozen=True)
class Comparison:
    test: Term


Simple = Literal | Comparison


@dataclass(frozen=True)
class Element:
    terms: tuple[Term, ...]
    condition: tuple[Simple, ...]


@dataclass(frozen=True)
class Aggregate:
    """Each guard reads `value OPERATOR term`."""

    sign: Sign
    function: str
    elements: tuple[Element, ...]
    guards: tuple[tuple[str, Term], ...]


@dataclass(frozen=True)
class Conditional:
    literal: Simple
    condition: tuple[Simple, ...]


Premise = Literal | Comparison | Aggregate | Conditional


@dataclass(frozen=True)
class Axiom:
    name: str
    citation: str = ""
    number: str = ""

    @property
    def id(self) -> str:
        return self.number or self.name


@dataclass(frozen=True)
class Rule:
    """One rule. A choice has one head and no bounds: those become a constraint of their own.

    A head's one term is its atom, or in a `show` rule the term shown. A `cost` rule's are weight, priority and tuple.
    A `carried` rule derives its head from earlier times only, so a loop through it is none in the ground program.
    """

    kind: OneOf["normal", "choice", "disjunction", "constraint", "cost", "show"]
    heads: tuple[Element, ...]
    body: tuple[Premise, ...]
    position: Position
    written: str
    axiom: Axiom | None = None
    text: Template | None = None
    assumed: bool = False
    carried: bool = False

    def __hash__(self) -> int:
        return hash((self.position, self.written))

    @property
    def source(self) -> str:
        return str(Position(self.position.file, self.position.line))

    @cached_property
    def defines(self) -> frozenset[Signature]:
        return frozenset(() if self.kind in ("cost", "show") else (head.terms[0].signature for head in self.heads))

    def uses(self) -> Sequence[tuple[Signature, bool]]:
        """Each predicate that the rule reads, and whether it is a plain positive premise."""
        return self._uses

    @cached_property
    def _uses(self) -> Sequence[tuple[Signature, bool]]:
        parts = [(part, part is premise) for premise in self.body for part in simple_parts(premise)]
        parts += [(part, False) for head in self.heads for part in head.condition]
        return [(part.atom.signature, alone and not part.sign) for part, alone in parts if isinstance(part, Literal)]


def any_offered(heads: Iterable[Element], sign: Sign) -> Aggregate:
    """That the condition of at least one disjunct is met."""
    one = Term("constant", "1")
    return Aggregate(sign, "#count", tuple(Element((one,), head.condition) for head in heads), ((">=", one),))


def simple_parts(premise: Premise) -> tuple[Simple, ...]:
    if isinstance(premise, Aggregate):
        return tuple(part for element in premise.elements for part in element.condition)
    return (premise.literal, *premise.condition) if isinstance(premise, Conditional) else (premise,)


def outer_terms(premises: Iterable[Premise]) -> Iterator[Term]:
    """The terms outside any aggregate's braces or condition: their variables are the rule's global ones."""
    for premise in premises:
        if isinstance(premise, Literal):
            yield premise.atom
        elif isinstance(premise, Comparison):
            yield premise.test
        elif isinstance(premise, Aggregate):
            yield from (term for _, term in premise.guards)


def variables(terms: Iterable[Term]) -> list[Term]:
    found = (part for term in terms for part in term.walk() if part.kind == "variable" and part != ANONYMOUS)
    return list(dict.fromkeys(found))


def rewrite_simple(part: Simple, change: Change) -> Simple:
    if isinstance(part, Literal):
        return Literal(part.sign, part.atom.rewrite_arguments(change))
    return Comparison(part.test.rewrite_arguments(change))


def rewrite(premise: Premise, change: Change) -> Premise:
    def each(parts: tuple[Simple, ...]) -> tuple[Simple, ...]:
        return tuple(rewrite_simple(part, change) for part in parts)

    if isinstance(premise, Conditional):
        return Conditional(rewrite_simple(premise.literal, change), each(premise.condition))
    if isinstance(premise, Aggregate):
        elements = (Element(tuple(t.rewrite(change) for t in e.terms), each(e.condition)) for e in premise.elements)
        guards = tuple((operator, term.rewrite(change)) for operator, term in premise.guards)
        return replace(premise, elements=tuple(elements), guards=guards)
    return rewrite_simple(premise, change)


class Namer:
    """Gives `_` and intervals variables of their own, so that a proof can tell which value was used."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._count = 0

    def fresh(self) -> Term:
        self._count += 1
        return Term("variable", f"{self._prefix}{self._count}")

    def term(self, term: Term, ranges: list[Simple], *, anonymous: bool = True) -> Term:
        """The term with new variables. What they range over is appended to `ranges`."""

        def change(part: Term) -> Term | None:
            if part.kind == "interval":
                variable = self.fresh()
                ranges.append(Comparison(Term("operation", "{}={}", (variable, part))))
                return variable
            return self.fresh() if anonymous and part == ANONYMOUS else None

        return term.rewrite(change)

    def parts(self, parts: Iterable[Simple]) -> list[Simple]:
        named: list[Simple] = []
        for part in parts:
            ranges: list[Simple] = []
            if isinstance(part, Literal):
                part = Literal(part.sign, self.term(part.atom, ranges, anonymous=not part.sign))
            named += [*ranges, part]
        return named


MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}


def spell(premise: Premise, atom: Spelling = str) -> str:
    if isinstance(premise, Literal):
        return premise.sign + atom(premise.atom)
    if isinstance(premise, Comparison):
        return str(premise.test)
    if isinstance(premise, Conditional):
        return f"{spell(premise.literal, atom)} : {spell_condition(premise.condition, atom)}"
    elements = "; ".join(
        f"{','.join(map(str, element.terms))} : {spell_condition(element.condition, atom)}"
        for element in premise.elements
    )
    left = "".join(f"{term} {MIRRORED[operator]} " for operator, term in premise.guards[:-1])
    right = "".join(f" {operator} {term}" for operator, term in premise.guards[-1:])
    return f"{premise.sign}{left}{premise.function} {{ {elements} }}{right}"


def spell_condition(condition: Iterable[Simple], atom: Spelling) -> str:
    return ", ".join(spell(part, atom) for part in condition) or "#true"
