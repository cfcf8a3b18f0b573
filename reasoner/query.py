"""An atom that may have variables, and the ground atoms that it matches."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from reasoner.errors import InputError
from reasoner.grounding import evaluate
from reasoner.loading import read_atom
from reasoner.proof import Proof
from reasoner.syntax import ANONYMOUS, Term
from reasoner.wording import split_term


@dataclass(frozen=True)
class Match:
    """An atom that fits a query, and the value of each variable in it, as clingo prints that.

    `answer` is "yes" if every answer set has the atom, and "unknown" if only some do.
    """

    atom: str
    bindings: Mapping[str, str]
    answer: str
    proof: Proof


def read_query(text: str, constants: Iterable[tuple[str, Term]] = ()) -> Term:
    """The atom with its `#const` names filled in and its arithmetic done."""
    values = {Term("constant", name): value for name, value in constants}

    def settled(term: Term) -> Term | None:
        if not is_open(term):
            return Term("constant", evaluate(str(term)))
        if term.kind in ("operation", "interval"):
            raise InputError(f"{term} does arithmetic on a variable", "Put a variable alone in its place.")
        return None

    return read_atom(text, "the query").rewrite_arguments(values.get).rewrite_arguments(settled)


def is_open(term: Term) -> bool:
    """Whether it has a variable or `_`."""
    return any(part.kind == "variable" for part in term.walk())


def bindings(query: Term, atom: str) -> dict[str, str] | None:
    """The values under which the query is this ground atom, or None if there are none."""
    found: dict[str, str] = {}

    def fits(pattern: Term, term: str) -> bool:
        if pattern.kind == "variable":
            return pattern == ANONYMOUS or found.setdefault(pattern.name, term) == term
        if not pattern.arguments:
            return pattern.name == term
        name, arguments = split_term(term)
        return pattern.signature == (name, len(arguments)) and all(map(fits, pattern.arguments, arguments))

    return found if fits(query, atom) else None
