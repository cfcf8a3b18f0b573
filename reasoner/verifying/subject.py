"""Rules under test, and the verdict of the ordinary solver on one story."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from reasoner.errors import Position
from reasoner.facts import Fact
from reasoner.program import Program
from reasoner.proof import Proof
from reasoner.properties import Condition, Properties
from reasoner.solver import Solver, clash_rule
from reasoner.syntax import ANONYMOUS, Element, Literal, Rule, Signature, Term, variables
from reasoner.template import Template
from reasoner.verifying.choices import Choices, marking
from reasoner.verifying.members import members_of
from reasoner.verifying.results import Facts, Failure
from reasoner.verifying.space import Space, space_of
from reasoner.wording import split_term

EXCLUDED = ("excluded", 0)
_GROUND = re.compile(r"""-?(_*[a-z][\w']*|\d+)|".*"|""")
EXISTENCE = "every story has an answer set"


@dataclass(frozen=True)
class Subject:
    """`program` is the `own` rules with all that they build on. Only of the own is it told whether they fire.

    With `follow`, a sort takes in the constants that the own rules name anywhere downstream of its inputs. It also
    takes in those of the `named` atoms, which some story is known to state.
    """

    program: Program
    own: Program
    properties: Properties
    follow: bool = True
    named: tuple[Term, ...] = ()

    def space(self, size: int) -> Space:
        found = self.properties
        declared = {name: sort.pattern for name, sort in found.sorts.items()}
        conditions = [rule for condition in (*found.never, *found.excluded) for rule in condition.rules]
        named = (Rule("normal", (Element((atom,), ()),), (), Position(""), "") for atom in self.named)
        every = [*self.program.rules, *conditions, *map(_as_rule, self.program.facts), *named]
        own = [*self.own.rules, *conditions, *map(_as_rule, self.own.facts)] if self.follow else []
        members = members_of([each.pattern for each in found.inputs], declared, own, every, size)
        return space_of(found.inputs, declared, members)

    @property
    def demanded(self) -> Facts:
        """The facts that every story must state, by an exclusion such as `not event(1)`."""
        bodies = (rule.body for each in self.properties.excluded for rule in each.rules)
        atoms = (part.atom for part, *more in bodies if not more and isinstance(part, Literal) and part.sign == "not ")
        return tuple(str(atom) for atom in atoms if not variables([atom]) and ANONYMOUS not in atom.walk())

    @property
    def stated_predicates(self) -> set[Signature]:
        """The predicates of the inputs, and of the program's own facts."""
        facts = ((name, len(terms)) for name, terms in (split_term(fact.atom) for fact in self.program.facts))
        return {*(each.pattern.signature for each in self.properties.inputs), *facts}

    @property
    def forbidding(self) -> list[Rule]:
        """The constraints, and one for each predicate that can clash with its classical negation."""
        denied = sorted(each for each in self.program.signatures | self.stated_predicates if each[0].startswith("-"))
        constraints = [rule for rule in self.program.rules if rule.kind == "constraint"]
        return constraints + [clash_rule(*signature) for signature in denied]

    def answer_sets(self, story: Facts, most: int) -> list[frozenset[str]]:
        found = islice(self.solver.answer_sets(stated(story)), max(most, 0))
        return [frozenset(atom for atom in each.atoms if not atom.startswith("never_holds(")) for each in found]

    def admits(self, story: Facts) -> bool:
        return not self.properties.excluded or not Choices(self._excluding, story).possible({EXCLUDED: True})

    def check_exclusions(self, facts: Sequence[str]) -> None:
        """Refuse the exclusion after which no story of these facts is left: every property would pass."""
        excluded = self.properties.excluded
        for number, last in enumerate(excluded, 1):
            choices = Choices(self._marking(excluded[:number]), (), facts)
            if choices.possible({EXCLUDED: True}) and not choices.possible({EXCLUDED: False}):
                remedy = "Narrow the exclusions, or declare what they ask of a story with %! input."
                raise last.note.error("with this exclusion no story is left, so nothing can be checked", remedy)

    def failures(self, story: Facts) -> Iterator[Failure]:
        """Whether the story is admitted is not asked."""
        facts = stated(story)
        first = next(self.solver.answer_sets(facts), None)
        if first is None:
            yield _inconsistency(story, self.solver.contradiction(facts))
            return
        atoms = [f"never_holds({number})" for number in range(len(self.properties.never))]
        witnesses = [first] * len(atoms) if self.program.deterministic else self.solver.witnesses(facts, atoms)
        for atom, never, witness in zip(atoms, self.properties.never, witnesses, strict=True):
            if witness and atom in witness:
                proof = witness.proof(atom)
                yield Failure("never", claim(never), source_of(never), story, proof, query_of(proof))

    @cached_property
    def solver(self) -> Solver:
        rules = (
            deriving(rule, "never_holds", number, f"That must never be: {never.note.body}")
            for number, never in enumerate(self.properties.never)
            for rule in never.rules
        )
        return Solver(self.program + Program(tuple(rules)))

    @cached_property
    def _excluding(self) -> Program:
        return self._marking(self.properties.excluded)

    def _marking(self, excluded: Sequence[Condition]) -> Program:
        return self.marked([marking(rule, EXCLUDED) for condition in excluded for rule in condition.rules])

    def marked(self, marks: Sequence[Rule]) -> Program:
        """The rules that derive marks, with just the rules that they depend on."""
        needed = self.program.reach(signature for rule in marks for signature, _ in rule.uses())
        return replace(self.program, rules=(*(rule for rule in self.program.rules if rule.defines & needed), *marks))


def stated(story: Iterable[str]) -> list[Fact]:
    return [Fact(atom, "the story") for atom in story]


def deriving(rule: Rule, predicate: str, number: int, text: str) -> Rule:
    """The rule's body under a head of its own, so that the solver can prove it."""
    head = Term("function", predicate, (Term("constant", str(number)),))
    return replace(rule, kind="normal", heads=(Element((head,), ()),), text=Template((text,)))


def claim(never: Condition) -> str:
    return f"never {never.note.body}"


def source_of(condition: Condition) -> str:
    return condition.rules[0].source


def query_of(proof: Proof) -> str:
    """The premise of the last step that best shows the fault: a derived one, if there is any."""
    premises: Sequence[int] = proof[-1].premises if proof else ()
    steps = sorted(
        (proof[at] for at in premises), key=lambda step: (step.kind in ("fact", "absent"), step.kind == "absent")
    )
    return next((step.atom for step in steps if _is_ground(step.atom)), "")


def _is_ground(atom: str) -> bool:
    return all(_GROUND.fullmatch(part.name) for part in _term(atom).walk())


def _inconsistency(story: Facts, proof: Proof) -> Failure:
    atoms = [proof[at].atom for at in proof[-1].premises]
    if clash := next((atom for atom in atoms if f"-{atom}" in atoms), ""):
        source = next((proof[at].source for at in reversed(proof[-1].premises) if proof[at].premises), "")
        return Failure("clash", "no atom holds with its negation", source, story, proof, clash)
    return Failure("no_answer_set", EXISTENCE, proof[-1].source, story, proof)


def _as_rule(fact: Fact) -> Rule:
    return Rule("normal", (Element((_term(fact.atom),), ()),), (), Position(fact.source), fact.atom)


def _term(text: str) -> Term:
    name, arguments = split_term(text)
    return Term("function" if arguments else "constant", name, tuple(map(_term, arguments)))
