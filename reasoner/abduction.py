"""The cheapest sets of declared inputs that would make a query hold."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import clingo

from reasoner.encoding import Encoding
from reasoner.errors import LimitError
from reasoner.facts import Fact
from reasoner.grounding import grounded
from reasoner.program import Program
from reasoner.proof import Proof
from reasoner.properties import Input, Properties
from reasoner.query import bindings, read_query
from reasoner.solver import Solver, Verdict
from reasoner.syntax import Rule, Term
from reasoner.verifying.members import Members, members_in
from reasoner.verifying.space import space_of

MAX_TRIES = 500
_STRANGERS = ("some", "another")


@dataclass(frozen=True)
class Hypothesis:
    """With the atoms that are `assumed`, every answer set has `atom`. `cost` is the sum of their weights."""

    assumed: tuple[str, ...]
    cost: int
    atom: str
    proof: Proof


@dataclass(frozen=True)
class _Option:
    fact: Fact
    weight: int
    strangers: int


class Abduction:
    """`declared` has the inputs that may be assumed, with their sorts, weights and exclusions.

    A sort's members are found by following its places through the `own` rules. No hypothesis may lead to an atom
    that fits one of the queries to `avoid`, unless the story has that atom anyway.
    """

    def __init__(
        self, solver: Solver, facts: Sequence[Fact], declared: Properties, own: Sequence[Rule], avoid: Sequence[str]
    ) -> None:
        self._solver, self._facts, self._declared, self._own, self._avoid = solver, facts, declared, own, avoid
        self._given = dict.fromkeys(fact.atom for fact in (*facts, *solver.program.facts))
        self.cut_short = False

    def best(self, query: str, most: int) -> list[tuple[Hypothesis, Verdict]]:
        """The cheapest first, each with the verdict under it. None contains another.

        Each sort has one member that the story doesn't name, and a second if nothing is found without it.
        """
        goal = read_query(query, self._solver.program.constants)
        for strangers in (_STRANGERS[:1], _STRANGERS):
            options = self._options(goal, strangers)
            if found := list(islice(self._search(goal, options), most)):
                return found
        return []

    def _options(self, goal: Term, strangers: Sequence[str]) -> list[_Option]:
        """Every fact that could be added. To assume the query itself explains nothing, if a rule could derive it."""
        inputs, program = self._declared.inputs, self._solver.program
        sorts = {name: sort.pattern for name, sort in self._declared.sorts.items()}
        members = members_in([each.pattern for each in inputs], sorts, self._own, self._given, goal, strangers)
        try:
            space = space_of(inputs, sorts, members)
        except LimitError as error:
            message = error.message.replace("stories of this size can state", "the inputs could be assumed as")
            raise replace(error, message=message, remedy="List the members of its sorts with %! sort.") from None
        derivable = any(goal.signature in rule.defines for rule in program.rules)
        found = {
            atom: self._option(atom, each, members)
            for each, atoms in zip(inputs, space.ranked, strict=True)
            for atom in atoms
            if atom not in self._given and not (derivable and bindings(goal, atom) is not None)
        }
        return list(found.values())

    def _option(self, atom: str, declaration: Input, members: Mapping[str, Members]) -> _Option:
        weights = (
            weight for pattern, weight in reversed(self._declared.weights) if bindings(pattern, atom) is not None
        )
        terms = atom.replace("(", ",").replace(")", ",").split(",")
        strangers = sum(terms.count(each) for each in {each for sort in members.values() for each in sort.plain})
        fact = Fact(atom, str(replace(declaration.note.position, column=0)), "assumed")
        return _Option(fact, next(weights, 1), strangers)

    def _search(self, goal: Term, options: Sequence[_Option]) -> Iterator[tuple[Hypothesis, Verdict]]:
        """The search proposes facts with which some answer set has the goal. The solver is then asked in earnest."""
        program = self._solver.program
        rules = [rule for rule in program.rules if rule.kind != "cost"]
        rules += [rule for condition in self._declared.excluded for rule in condition.rules]
        search = _Search(replace(program, rules=tuple(rules)), self._given, options, goal, self._avoid, self._known())
        optimising = any(rule.kind == "cost" for rule in program.rules)
        for _ in range(MAX_TRIES):
            if (picks := search.cheapest()) is None:
                return
            facts = sorted(options[pick].fact for pick in picks)
            worth_asking = optimising or not search.can_fail(picks)
            verdict = self._solver.ask(str(goal), [*self._facts, *facts]) if worth_asking else Verdict("unknown", ())
            search.pass_over(picks, and_supersets=verdict.answer == "yes")
            if verdict.answer == "yes":
                first, cost = verdict.matches[0], sum(options[pick].weight for pick in picks)
                yield Hypothesis(tuple(fact.atom for fact in facts), cost, first.atom, first.proof), verdict
        self.cut_short = True

    def _known(self) -> set[str]:
        return {match.atom for query in self._avoid for match in self._solver.ask(query, self._facts).matches}


class _Search:
    """One grounding in which the solver picks the options. It prefers less weight, then fewer, then fewer strangers."""

    def __init__(
        self,
        program: Program,
        given: Collection[str],
        options: Sequence[_Option],
        goal: Term,
        avoid: Sequence[str],
        known: Collection[str],
    ) -> None:
        avoided = list(map(read_query, avoid))
        names = {term.name for term in (goal, *avoided)}
        names |= {side for name, _ in program.signatures if name[0] == "-" for side in (name, name[1:])}
        lines = [
            Encoding(program, "bare", names).with_facts(given, [option.fact.atom for option in options]),
            *(f"_option({at},{option.weight},{option.strangers})." for at, option in enumerate(options)),
            *(f"_known({atom})." for atom in known),
            *(f":- {term}, not _known({term})." for term in avoided),
            f"{{ _pick(N) : _option(N,_,_) }}. #show _pick/1. {{ _sought }}. _goal :- {goal}.",
            ":- _sought, not _goal. :- not _sought, _goal.",
            "#minimize { W@2,N : _pick(N), _option(N,W,_); 1@1,N : _pick(N); S@0,N : _pick(N), _option(N,_,S) }.",
        ]
        self._control = grounded("\n".join(lines))
        self._control.configuration.solver.opt_strategy = "usc"  # type: ignore[union-attr]
        self._control.configuration.solver.opt_usc_shrink = "min"  # type: ignore[union-attr]
        atoms = self._control.symbolic_atoms
        self._picks = {atom.symbol.arguments[0].number: atom.literal for atom in atoms.by_signature("_pick", 1)}
        self._sought = next(atom.literal for atom in atoms.by_signature("_sought", 0))

    def cheapest(self) -> set[int] | None:
        shown = self._solve([self._sought], "opt", 0)
        return None if shown is None else {atom.arguments[0].number for atom in shown}

    def can_fail(self, picks: Collection[int]) -> bool:
        """Whether some answer set with just these options lacks the goal."""
        return self._solve([-self._sought, *self._exactly(picks)], "ignore", 1) is not None

    def pass_over(self, picks: Collection[int], and_supersets: bool) -> None:
        with self._control.backend() as backend:
            backend.add_rule([], [self._picks[pick] for pick in picks] if and_supersets else self._exactly(picks))

    def _exactly(self, picks: Collection[int]) -> list[int]:
        return [literal if pick in picks else -literal for pick, literal in self._picks.items()]

    def _solve(self, literals: Sequence[int], mode: str, models: int) -> Sequence[clingo.Symbol] | None:
        """The shown atoms of the last model."""
        settings = self._control.configuration.solve
        settings.opt_mode, settings.models = mode, str(models)  # type: ignore[union-attr]
        last = None
        with self._control.solve(literals, yield_=True) as found:
            for model in found:
                last = model.symbols(shown=True)
                if not model.cost:
                    break
        return last
