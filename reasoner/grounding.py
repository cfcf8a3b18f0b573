"""One grounded program inside clingo. Only strings leave this module, so no `Model` outlives its solve."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial

import clingo
from clingo import ast

from reasoner.errors import InputError
from reasoner.records import MARKERS, Record, split
from reasoner.source import STRING
from reasoner.syntax import Signature

Sequel = Callable[[Callable[[Signature], bool]], str]
"""More text to ground, given a test of whether the text before it has left a predicate any atoms."""


@cache
def _markers() -> list[ast.AST]:
    nowhere = ast.Location(ast.Position("", 1, 1), ast.Position("", 1, 1))
    return [
        ast.Definition(nowhere, name, ast.SymbolicTerm(nowhere, clingo.Function(mark)), True)
        for name, mark in MARKERS.items()
    ]


def grounded(text: str, observer: clingo.Observer | None = None, sequel: Sequel | None = None) -> clingo.Control:
    messages: list[str] = []
    control = clingo.Control(["--models=0", "--warn=none"], logger=lambda _, note: messages.append(note))
    control.enable_cleanup = False
    if observer:
        control.register_observer(observer)
    try:
        with ast.ProgramBuilder(control) as builder:
            for marker in _markers():
                builder.add(marker)
        control.add(text)
        control.ground([("base", [])])
        if sequel:
            control.add("sequel", [], sequel(cache(partial(_has_atoms, control.symbolic_atoms))))
            control.ground([("sequel", [])])
    except RuntimeError as error:
        raise InputError(f"clingo can't ground the rules: {''.join(messages).strip() or error}") from None
    return control


def _has_atoms(atoms: clingo.SymbolicAtoms, signature: Signature) -> bool:
    return next(_atoms_of(atoms, signature), None) is not None


def _atoms_of(atoms: clingo.SymbolicAtoms, signature: Signature) -> Iterator[clingo.SymbolicAtom]:
    name, arity = signature
    return atoms.by_signature(name.removeprefix("-"), arity, name[0] != "-")


class Grounding:
    """With `optimal`, only the answer sets of least cost count."""

    def __init__(self, text: str, optimal: bool = False, sequel: Sequel | None = None) -> None:
        self._control = grounded(text, sequel=sequel)
        if optimal:
            cost: list[int] = []
            with self._control.solve(yield_=True) as models:
                for model in models:
                    if not (cost := model.cost):
                        break
            self._control.configuration.solve.opt_mode = ",".join(map(str, ["enum", *cost]))  # type: ignore[union-attr]

    def models(self, assume: tuple[str, bool] | None = None) -> Iterator[str]:
        """The printed records of each answer set, or of each in which an atom has the given truth."""
        assumptions = []
        if assume:
            known = self._control.symbolic_atoms[clingo.parse_term(assume[0])]
            if known is not None and known.literal:
                assumptions.append(known.literal if assume[1] else -known.literal)
            elif assume[1]:
                return
        with self._control.solve(assumptions, yield_=True) as models:
            for model in models:
                yield str(clingo.Tuple_(model.symbols(shown=True)))

    def atoms(self, signature: Signature) -> list[str]:
        """The atoms of a predicate that an answer set might have, in clingo's order."""
        return list(map(str, sorted(atom.symbol for atom in _atoms_of(self._control.symbolic_atoms, signature))))

    def first(self, assume: tuple[str, bool] | None = None) -> list[Record] | None:
        return next(map(split, self.models(assume)), None)


def models_of(text: str) -> list[str]:
    return list(Grounding(text).models())


def evaluate(term: str) -> str:
    """A ground term as clingo prints it, with its arithmetic done."""
    try:
        return str(clingo.parse_term(term, logger=lambda *_: None))
    except RuntimeError:
        raise InputError(f"{term} has no single value", "Ask about one atom, without ranges.") from None


@lru_cache(1 << 15)
def ground_atom(fact: str) -> str | None:
    """A stored fact as clingo prints it, or None if it is not one ground atom. So a file can't slip a rule in."""
    try:
        atom = evaluate(fact.removesuffix("."))
    except (InputError, ValueError):
        return None
    has_keyword = re.search(r"\bnot\b", re.sub(STRING, "", atom))  # Alone, clingo parses `not` as a term.
    return atom if re.match(r"-?[a-z]", atom) and not has_keyword else None
