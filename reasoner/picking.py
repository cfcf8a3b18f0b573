"""One grounding in which the solver picks the cheapest options with which a goal holds in every answer set."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from typing import NamedTuple

import clingo

from reasoner.grounding import grounded


class _GroundRule(NamedTuple):
    """Its body holds where the weights of its true literals reach the `bound`."""

    choice: bool
    head: Sequence[int]
    bound: int
    body: Sequence[tuple[int, int]]


class _Recorder(clingo.Observer):
    def __init__(self) -> None:
        self.rules: list[_GroundRule] = []

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append(_GroundRule(choice, head, len(body), [(literal, 1) for literal in body]))

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.rules.append(_GroundRule(choice, head, lower_bound, body))


class Picking:
    """The program chooses and shows `_pick/1`, minimises over it, and derives `_goal`.

    The picks may lead to no atom of `_unwanted/1` that doesn't hold without them. To `generalise` from each failure
    saves many tries where there are choice rules, but is sound only if there is no recursion through `not`.
    """

    def __init__(self, text: str, generalise: bool) -> None:
        recorder = _Recorder()
        self._control = grounded(text, recorder if generalise else None)
        self._rules = recorder.rules.copy()
        self._control.configuration.solver.opt_strategy = "usc"  # type: ignore[union-attr]
        self._control.configuration.solver.opt_usc_shrink = "min"  # type: ignore[union-attr]
        atoms = self._control.symbolic_atoms
        self._picks = {atom.symbol.arguments[0].number: atom.literal for atom in atoms.by_signature("_pick", 1)}
        self._goal = next((atom.literal for atom in atoms.by_signature("_goal", 0)), 0)
        unwanted = [atom.literal for atom in atoms.by_signature("_unwanted", 1) if atom.literal]
        anyway = self._true_among(unwanted, self._exactly(())) or set()
        with self._control.backend() as backend:
            for atom in sorted({*unwanted} - anyway):
                backend.add_rule([], [atom])

    def cheapest(self) -> set[int] | None:
        """The cheapest picks that are not ruled out, with which some answer set has the goal."""
        if not self._goal:
            return None
        self._control.configuration.solve.opt_mode = "opt"  # type: ignore[union-attr]
        picks = None
        with self._control.solve([self._goal], yield_=True) as models:
            for model in models:
                picks = {atom.arguments[0].number for atom in model.symbols(shown=True)}
                if not model.cost:
                    break
        return picks

    def refute(self, picks: Collection[int]) -> bool:
        """Whether an answer set with these picks lacks the goal. If so, they are ruled out."""
        choices = (atom for rule in self._rules if rule.choice for atom in rule.head)
        if (chosen := self._true_among(choices, [-self._goal, *self._exactly(picks)])) is None:
            return False
        self.pass_over(picks)
        if self._rules:
            self._withstand(chosen)
        return True

    def pass_over(self, picks: Collection[int]) -> None:
        with self._control.backend() as backend:
            backend.add_rule([], self._exactly(picks))

    def forbid(self, groups: Iterable[tuple[int, Sequence[int]]]) -> None:
        """Rule out the picks that have so many options from each group."""
        with self._control.backend() as backend:
            filled = []
            for count, group in groups:
                filled.append(backend.add_atom())
                backend.add_weight_rule(filled[-1:], count, [(self._picks[pick], 1) for pick in group])
            backend.add_rule([], filled)

    def _true_among(self, atoms: Iterable[int], assumed: Sequence[int]) -> set[int] | None:
        """Those that are true in one answer set, or None if there is none."""
        self._control.configuration.solve.opt_mode = "ignore"  # type: ignore[union-attr]
        with self._control.solve(assumed, yield_=True) as models:
            return next((set(filter(model.is_true, atoms)) for model in models), None)

    def _withstand(self, chosen: Container[int]) -> None:
        """Add a copy of the program that shares the picks, and whose choice rules choose just these atoms.

        Unless the copy breaks a constraint, it is an answer set too, and so must have the goal.
        """
        shared = {literal: literal for literal in self._picks.values()}
        with self._control.backend() as backend:
            copy, broken = defaultdict(backend.add_atom, shared), backend.add_atom()
            for choice, head, bound, body in self._rules:
                copied = [(copy[literal] if literal > 0 else -copy[-literal], weight) for literal, weight in body]
                for atoms in [[atom] for atom in head if atom in chosen and atom not in shared] if choice else [head]:
                    backend.add_weight_rule([copy[atom] for atom in atoms] or [broken], bound, copied)
            backend.add_rule([], [-copy[self._goal], -broken])

    def _exactly(self, picks: Collection[int]) -> list[int]:
        return [literal if pick in picks else -literal for pick, literal in self._picks.items()]
