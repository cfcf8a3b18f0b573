"""The cheapest sets of declared inputs that would make a query hold."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from reasoner.encoding import Encoding
from reasoner.errors import LimitError, Position
from reasoner.facts import Fact
from reasoner.lint.vocabulary import signature_of
from reasoner.picking import Picking
from reasoner.program import Program
from reasoner.proof import Proof
from reasoner.properties import Properties
from reasoner.query import bindings
from reasoner.solver import Solver, Verdict
from reasoner.syntax import ANONYMOUS, Element, Literal, Rule, Term, outer_terms, variables
from reasoner.verifying.members import members_in
from reasoner.verifying.space import space_of
from reasoner.wording import split_term

MAX_MISSES = 100
_NOWHERE = Position("")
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
    """`shape` is the atom with `_` for each stranger and each number. `boldness` counts what else it commits to."""

    fact: Fact
    weight: int
    shape: Term
    boldness: int


class Abduction:
    """`declared` has the inputs that may be assumed, with their sorts, weights and exclusions.

    A sort's members are those that the `facts` and the user's `own` program have in its places. No hypothesis may lead
    to an exclusion, or to an atom that fits `avoid`, unless the story has that anyway.
    """

    def __init__(
        self, solver: Solver, facts: Sequence[Fact], declared: Properties, own: Program, avoid: Term | None
    ) -> None:
        self._solver, self._facts, self._declared, self._own, self._avoid = solver, facts, declared, own, avoid
        self._given = dict.fromkeys(fact.atom for fact in (*facts, *solver.program.facts))
        self.cut_short = False

    def best(self, query: str, most: int) -> list[tuple[Hypothesis, Verdict]]:
        """The cheapest first, each with the verdict under it. None has the shapes of an earlier one among its own.

        Each sort has one member that the story doesn't name, and a second if nothing is found without it.
        """
        goal = self._solver.goal(query)
        for strangers in (_STRANGERS[:1], _STRANGERS):
            options = self._options(goal, strangers)
            if found := list(islice(self._search(goal, options, most + MAX_MISSES), most)):
                return found
        return []

    def _options(self, goal: Term, strangers: Sequence[str]) -> list[_Option]:
        """Every fact that could be added. To assume the query itself explains nothing, if a rule could derive it."""
        inputs, program = self._declared.inputs, self._solver.program
        sorts = {name: sort.pattern for name, sort in self._declared.sorts.items()}
        stated = [fact.atom for fact in (*self._own.facts, *self._facts)]
        members = members_in([each.pattern for each in inputs], sorts, self._own.rules, stated, goal, strangers)
        try:
            space = space_of(inputs, sorts, members)
        except LimitError as error:
            message = error.message.replace("stories of this size can state", "the inputs could be assumed as")
            raise replace(error, message=message, remedy="Give its sorts fewer members, with %! sort.") from None
        derivable = any(goal.signature in rule.defines for rule in program.rules)
        new = {each for sort in members.values() for each in sort.plain}
        loose = new.union(*(sort.named for sort in members.values() if sort.plain[0].lstrip("-").isdecimal()))
        weights, found = self._declared.weights[::-1], {}
        for each, atoms in zip(inputs, space.ranked, strict=True):
            source = str(replace(each.note.position, column=0))
            for atom in atoms:
                if atom not in self._given and not (derivable and bindings(goal, atom) is not None):
                    weight = next((weight for pattern, weight in weights if bindings(pattern, atom) is not None), 1)
                    term = _term(atom)
                    leaves = [part.name for part in term.walk() if not part.arguments]
                    boldness = sum((leaf in new) == leaf.lstrip("-").isdecimal() for leaf in leaves)
                    shape = term.rewrite_arguments(lambda part: ANONYMOUS if part.name in loose else None)
                    found[atom] = _Option(Fact(atom, source, "assumed"), weight, shape, boldness)
        return list(found.values())

    def _search(self, goal: Term, options: Sequence[_Option], tries: int) -> Iterator[tuple[Hypothesis, Verdict]]:
        """The search proposes facts with which some answer set has the goal. The solver is then asked in earnest."""
        program = self._solver.program
        optimising = any(rule.kind == "cost" for rule in program.rules)
        relevant = self._relevant(goal, options)
        search = Picking(self._text(relevant, goal, options), not (relevant.deterministic or relevant.unstratified))
        for _ in range(tries):
            if (picks := search.cheapest()) is None:
                return
            if not optimising and search.refute(picks):
                continue
            facts = sorted(options[pick].fact for pick in picks)
            verdict = self._solver.ask(str(goal), [*self._facts, *facts])
            if verdict.answer != "yes":
                search.pass_over(picks)
                continue
            first, cost = verdict.matches[0], sum(options[pick].weight for pick in picks)
            yield Hypothesis(tuple(fact.atom for fact in facts), cost, first.atom, first.proof), verdict
            shapes = Counter(options[pick].shape for pick in picks)
            search.forbid([(count, _instances(shape, options)) for shape, count in shapes.items()])
        self.cut_short = True

    def _relevant(self, goal: Term, options: Sequence[_Option]) -> Program:
        """The rules that bear on the goal, less costs, and with those that derive what is `_unwanted`."""
        program = self._solver.program
        rules = [rule for rule in program.rules if rule.kind != "cost"]
        bodies = [rule.body for condition in self._declared.excluded for rule in condition.rules]
        bodies += [(Literal("", self._avoid),)] if self._avoid else []
        for at, body in enumerate(bodies):
            instance = Term("function", f"case{at}", tuple(variables(outer_terms(body))))
            rules.append(
                Rule("normal", (Element((Term("function", "_unwanted", (instance,)),), ()),), body, _NOWHERE, "")
            )
        atoms = (*self._given, *(option.fact.atom for option in options))
        denied = {signature_of(atom) for atom in atoms if atom[0] == "-"}
        return replace(program, rules=tuple(rules)).needed_for([goal.signature, ("_unwanted", 1), *denied])

    def _text(self, program: Program, goal: Term, options: Sequence[_Option]) -> str:
        """The program for `Picking`. It prefers less weight, then fewer facts, then less bold ones."""
        lines = [
            Encoding(program, "bare").with_facts(self._given, [option.fact.atom for option in options]),
            *(f"_option({at},{option.weight},{option.boldness})." for at, option in enumerate(options)),
            f"{{ _pick(N) : _option(N,_,_) }}. #show _pick/1. _goal :- {goal}.",
            "#minimize { W@2,N : _pick(N), _option(N,W,_); 1@1,N : _pick(N); B@0,N : _pick(N), _option(N,_,B) }.",
        ]
        return "\n".join(lines)


def _term(text: str) -> Term:
    name, arguments = split_term(text)
    return Term("function", name, tuple(map(_term, arguments)))


def _instances(shape: Term, options: Sequence[_Option]) -> list[int]:
    return [at for at, option in enumerate(options) if bindings(shape, option.fact.atom) is not None]
