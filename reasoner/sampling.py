"""A program that is grounded once, and then gives one answer set after another, each steered by its caller."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any

import clingo

from reasoner.atoms import Atom, parse_atom
from reasoner.encoding import Encoding
from reasoner.grounding import grounded
from reasoner.program import Program
from reasoner.syntax import Signature

Wish = Sequence[Atom]
"""The first of these atoms that can hold is to hold."""


class Sampler:
    """The atoms of the `inputs` are false unless a call gives them. A wish is of `shown` or `steered` atoms."""

    def __init__(
        self,
        program: Program,
        facts: Iterable[Atom],
        inputs: Collection[str],
        shown: Collection[Signature],
        steered: Collection[Signature],
    ) -> None:
        encoding = Encoding(program, "bare", [name for name, _ in (*shown, *steered)], inputs)
        rules = encoding.with_facts([*map(str, facts), *(fact.atom for fact in program.facts)])
        self._control = grounded(rules + "".join(f"#show {name}/{arity}.\n" for name, arity in shown))
        configuration: Any = self._control.configuration
        configuration.solve.models, configuration.solver.heuristic = 1, "None"
        found = self._control.symbolic_atoms
        named = {*steered, *shown, *((name, arity) for name, arity, _ in found.signatures if name in inputs)}
        self._atoms: dict[clingo.Symbol, Atom] = {}
        self._literals: dict[Atom, int] = {}
        for each in (each for signature in sorted(named) for each in found.by_signature(*signature)):
            self._atoms[each.symbol] = atom = parse_atom(str(each.symbol))
            self._literals[atom] = each.literal
        self._given: set[int] = set()
        self._steering = _Steering(self._literals)
        self._control.register_propagator(self._steering)  # type: ignore[arg-type]

    def possible(self, name: str) -> list[Atom]:
        """The atoms with this name that some answer set may have."""
        return sorted((atom for atom in self._literals if atom.name == name), key=str)

    def best(self, given: Iterable[Atom], wishes: Iterable[Wish]) -> list[Atom] | None:
        """The answer set that grants the first wish as well as any can, then the second, and so on.

        If the wishes settle every choice, it doesn't depend on what was solved before.
        """
        literals = set(filter(None, map(self._literals.get, given)))
        for literal in literals ^ self._given:
            self._control.assign_external(literal, literal in literals)
        self._given = literals
        self._steering.start(iter(wishes))
        found: list[list[Atom]] = []
        self._control.solve(on_model=lambda model: found.append([self._atoms[s] for s in model.symbols(shown=True)]))
        return found[0] if found else None


class _Steering:
    """A clingo propagator that makes each decision: the first wish that is still open."""

    def __init__(self, literals: Mapping[Atom, int]) -> None:
        self._program, self._solver = literals, dict[Atom, int]()

    def start(self, wishes: Iterator[Wish]) -> None:
        self._coming = wishes
        self._seen: list[list[int]] = []
        self._reached: list[tuple[int, int]] = []  # Each decision's level, and how many wishes were settled by then.

    def init(self, init: clingo.PropagateInit) -> None:
        if not self._solver:
            self._solver |= {atom: init.solver_literal(literal) for atom, literal in self._program.items() if literal}

    def decide(self, _: int, assignment: clingo.Assignment, fallback: int) -> int:
        level, seen, reached, value = assignment.decision_level, self._seen, self._reached, assignment.value
        while reached and reached[-1][0] > level:
            reached.pop()
        for at in count(reached[-1][1] if reached else 0):
            if at == len(seen):
                if (wish := next(self._coming, None)) is None:
                    break
                seen.append(list(filter(None, map(self._solver.get, wish))))
            for literal in seen[at]:
                if (truth := value(literal)) is None:
                    reached.append((level, at))
                    return literal
                if truth:
                    break
        return fallback
