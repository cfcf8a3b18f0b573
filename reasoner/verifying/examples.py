"""An author's examples: each as it is given, with each exception added, and with each needed fact left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from reasoner.annotations import Annotation
from reasoner.facts import Fact
from reasoner.program import Program
from reasoner.properties import Example
from reasoner.solver import Solver
from reasoner.syntax import Literal, Rule, Term
from reasoner.verifying.results import Facts, Failure
from reasoner.verifying.subject import deriving, query_of, stated

_TOGETHER = 60


@dataclass(frozen=True)
class _Case:
    """`follows` is whether all of the example's conclusions should. `change` says how the facts differ from its own."""

    number: int
    facts: Facts
    follows: bool
    note: Annotation
    change: str = ""

    @property
    def given(self) -> list[Fact]:
        return [*stated(self.facts), Fact(f"example_number({self.number})", "the example")]


def failed_examples(program: Program, examples: Sequence[Example], *, proofs: bool = True) -> Iterator[Failure]:
    """At most one failure for each. All share their groundings: a fact tells which conclusions a case asks for."""
    rules, guarded, goals = list[Rule](), [], []
    for number, example in enumerate(examples):
        guard = Literal("", Term("function", "example_number", (Term("constant", str(number)),)))
        bodies = [rule for condition in example.then for rule in condition.rules]
        own = [deriving(r, "then_holds", len(rules) + at, f"So it holds: {r.written}") for at, r in enumerate(bodies)]
        rules += own
        guarded += [replace(rule, body=(guard, *rule.body)) for rule in own]
        goals.append({str(rule.heads[0].terms[0]): rule for rule in own})
    batched, single = Solver(program + Program(tuple(guarded))), Solver(program + Program(tuple(rules)))
    cases, failed = (case for number, example in enumerate(examples) for case in _cases(number, example)), set()
    while batch := list(islice(cases, _TOGETHER)):
        for case, first in zip(batch, batched.first_of_each([case.given for case in batch]), strict=True):
            missing = [
                goal
                for goal in goals[case.number]
                if not first or goal not in first or not (program.deterministic or _always(single, goal, case))
            ]
            if case.number not in failed and case.follows == bool(missing):
                failed.add(case.number)
                goal = missing[0] if missing else next(iter(goals[case.number]))
                proof, rule = single.ask(goal, stated(case.facts)).proof if proofs else (), goals[case.number][goal]
                written = ", ".join(condition.note.body for condition in examples[case.number].then)
                message = f"then {rule.written}" if case.follows else f"{case.change}, this must not follow: {written}"
                source = rule.source if case.follows else str(replace(case.note.position, column=0))
                shown = proof[:-1] if proof[1:] and proof[-1].atom == goal else proof
                yield Failure("example", message, source, case.facts, shown, query_of(proof))


def _always(solver: Solver, goal: str, case: _Case) -> bool:
    return solver.ask(goal, stated(case.facts)).answer == "yes"


def _cases(number: int, example: Example) -> Iterator[_Case]:
    yield _Case(number, example.given, True, example.note)
    for note, more in example.unless:
        yield _Case(number, example.given + more, False, note, f"with {', '.join(more)}")
    for needed in example.needed:
        rest = tuple(fact for fact in example.given if fact != needed)
        yield _Case(number, rest, False, example.note, f"without {needed}")
