"""One grounding in which the solver chooses which facts are given. Rules report to it by deriving marks."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property
from itertools import count

import clingo

from reasoner.encoding import Encoding
from reasoner.grounding import grounded
from reasoner.program import Program
from reasoner.syntax import Element, Literal, Rule, Term
from reasoner.verifying.results import Facts

Mark = tuple[str, int]
_EFFORTS = (("no", 1_000), ("min", 20_000))
"""How cores are shrunk, and the conflicts spent, in each try at making a story smaller.

Over thousands of options a core can be huge, and then each conflict costs 50 times as much. But to shrink it can take
longer than the whole search without. Whether there is a story at all is searched to the end.
"""


def marking(rule: Rule, mark: Mark) -> Rule:
    """The rule's body, deriving the mark."""
    atom = Term("function", "_case", tuple(Term("constant", str(part)) for part in mark))
    return replace(rule, kind="normal", heads=(Element((atom,), ()),))


class Choices:
    """Classical negation is an ordinary name here, but no story states both a fact and its negation."""

    def __init__(self, program: Program, given: Iterable[str], options: Sequence[str] = ()) -> None:
        self._options = options
        self._numbers = numbers = {fact: number for number, fact in enumerate(options)}
        opposed = ((number, numbers.get(f"-{fact}")) for fact, number in numbers.items())
        facts = [*given, *(fact.atom for fact in program.facts)]
        self._facts, self._additions = set(facts), count()
        lines = [
            Encoding(program, "renamed").with_facts(facts, options),
            *(f":- _pick({one}), _pick({other})." for one, other in opposed if other is not None),
            f"{{ _pick(0..{len(options) - 1}) }}. #show _pick/1. #show _case/2.",
            "#minimize { 1@1,N : _pick(N); N@0,N : _pick(N) }.",
        ]
        self._control = grounded("\n".join(lines))
        self._control.configuration.solver.opt_strategy = "usc"  # type: ignore[union-attr]
        self._exhausted = False
        self._being = cache(self._define)

    @contextmanager
    def adding(self, rules: Iterable[Rule], stated: Mapping[str, str]) -> Iterator[None]:
        """Ground more rules, which hold until the block ends. They may read any atom, but must derive new ones.

        `stated` maps further new atoms to the fact or the option with which each holds.
        """
        part = f"_added{next(self._additions)}"
        guard = Literal("", Term("function", part))
        guarded = Program(tuple(replace(rule, body=(*rule.body, guard)) for rule in rules))
        lines = [f"#external {part}. [true]", Encoding(guarded, "renamed").every_rule()]
        for atom, fact in stated.items():
            lines.append(f"{atom}." if fact in self._facts else f"{atom} :- _pick({self._numbers[fact]}), {part}.")
        self._control.add(part, [], "\n".join(lines))
        self._control.ground([(part, [])])
        try:
            yield
        finally:
            self._control.release_external(clingo.Function(part))

    def marks(self, assumed: Mapping[Mark, bool], wanted: Iterable[Mark]) -> set[Mark]:
        """Those that hold in some answer set. Each is asked for: brave reasoning would take a model per option."""
        found: set[Mark] = set()
        for mark in wanted:
            if mark not in found:
                shown = self._solve({**assumed, mark: True}) or ()
                found |= {(atom.arguments[0].name, atom.arguments[1].number) for atom in shown if atom.name == "_case"}
        return found

    def possible(self, assumed: Mapping[Mark, bool], story: Facts | None = None) -> bool:
        """Whether this story has such an answer set, or without one, whether any has."""
        return self._solve(assumed, () if story is None else self._stating(story)) is not None

    def least(
        self, assumed: Mapping[Mark, bool], passed: Sequence[Facts] = (), banned: Container[str] = ()
    ) -> Facts | None:
        """A story with such an answer set and the fewest facts. It wasn't `passed` over, and has no `banned` fact."""
        others = [-self._being(story) for story in passed]
        others += [-pick for pick, fact in zip(self._picks, self._options, strict=True) if fact in banned]
        if (first := self._solve(assumed, others)) is None:
            return None
        picks = _picks(first)
        for shrinking, conflicts in _EFFORTS:
            self._control.configuration.solver.opt_usc_shrink = shrinking  # type: ignore[union-attr]
            better = self._solve(assumed, others, models=0, opt_mode="opt", solve_limit=conflicts)
            picks = picks if better is None else min(_picks(better), picks, key=len)
            if self._exhausted:
                return self._story(picks)
        for needless in sorted(picks, reverse=True):  # Where that was cut short, still no fact can be left out.
            if needless in picks:
                absent = [-pick for number, pick in enumerate(self._picks) if number == needless or number not in picks]
                picks = picks if (fewer := self._solve(assumed, others + absent)) is None else _picks(fewer)
        return self._story(picks)

    def _story(self, picks: set[int]) -> Facts:
        return tuple(self._options[number] for number in sorted(picks))

    @cached_property
    def _picks(self) -> list[int]:
        atoms = self._control.symbolic_atoms.by_signature("_pick", 1)
        return [atom.literal for atom in sorted(atoms, key=lambda atom: atom.symbol)]

    def _define(self, story: Facts) -> int:
        """A new literal, true where just these facts are chosen."""
        with self._control.backend() as backend:
            backend.add_rule([literal := backend.add_atom()], self._stating(story))
        return int(literal)

    def _stating(self, story: Facts) -> list[int]:
        return [pick if fact in story else -pick for pick, fact in zip(self._picks, self._options, strict=True)]

    def _solve(
        self, assumed: Mapping[Mark, bool], more: Sequence[int] = (), **settings: object
    ) -> Sequence[clingo.Symbol] | None:
        """The shown atoms of the last model."""
        literals = list(more)
        for (kind, number), wanted in assumed.items():
            atom = self._control.symbolic_atoms[
                clingo.Function("_case", [clingo.Function(kind), clingo.Number(number)])
            ]
            if atom is not None and atom.literal:
                literals.append(atom.literal if wanted else -atom.literal)
            elif wanted:
                return None
        plain = {"models": 1, "enum_mode": "auto", "opt_mode": "ignore", "solve_limit": "umax"}
        for name, value in (plain | settings).items():
            setattr(self._control.configuration.solve, name, str(value))
        last = None
        with self._control.solve(literals, yield_=True) as models:
            for model in models:
                last = model.symbols(shown=True)
            self._exhausted = bool(models.get().exhausted)
        return last


def _picks(shown: Iterable[clingo.Symbol]) -> set[int]:
    return {atom.arguments[0].number for atom in shown if atom.name == "_pick"}
