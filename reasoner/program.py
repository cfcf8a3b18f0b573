"""A loaded program, and what depends on what in it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from reasoner.annotations import Annotation, Phrase
from reasoner.components import components
from reasoner.errors import Position
from reasoner.facts import Fact
from reasoner.finding import Finding
from reasoner.syntax import Axiom, Rule, Signature, Term


@dataclass(frozen=True)
class Program:
    """`shown` is None where no `#show` names a predicate. `annotations` are those that attach to no rule.

    `files` are those that it was loaded from, resolved.

    Common Logic may give `definitions` by `iff`, and `warnings`. `lost` are the predicates that the parts left out of
    it would conclude. `renamed` has the new name of each predicate that is set apart from another program's.
    """

    rules: tuple[Rule, ...] = ()
    facts: tuple[Fact, ...] = ()
    phrases: tuple[Phrase, ...] = ()
    shown: frozenset[Signature] | None = None
    annotations: tuple[Annotation, ...] = ()
    constants: tuple[tuple[str, Term], ...] = ()
    files: tuple[Path, ...] = field(default=(), compare=False)
    definitions: tuple[tuple[Signature, Position], ...] = ()
    warnings: tuple[Finding, ...] = ()
    lost: tuple[tuple[Signature, Position], ...] = ()
    renamed: tuple[tuple[Signature, str], ...] = ()

    def __add__(self, other: "Program") -> "Program":
        shown = None if self.shown is other.shown is None else frozenset([*(self.shown or ()), *(other.shown or ())])
        return Program(
            self.rules + other.rules,
            self.facts + other.facts,
            self.phrases + other.phrases,
            shown,
            self.annotations + other.annotations,
            self.constants + other.constants,
            self.files + other.files,
            self.definitions + other.definitions,
            self.warnings + other.warnings,
            self.lost + other.lost,
            self.renamed + other.renamed,
        )

    def meant(self, signature: Signature) -> Signature:
        """The predicate that a user means by this one, which differs if theirs is set apart."""
        name, arity = signature
        positive = name.removeprefix("-")
        return name.removesuffix(positive) + dict(self.renamed).get((positive, arity), positive), arity

    @property
    def axioms(self) -> list[Axiom]:
        return list(dict.fromkeys(rule.axiom for rule in self.rules if rule.axiom))

    def without(self, axiom: str) -> "Program":
        """The program less one axiom, given by its name or number."""
        kept = (rule for rule in self.rules if not (rule.axiom and axiom in (rule.axiom.name, rule.axiom.number)))
        return replace(self, rules=tuple(kept))

    def needed_for(self, goals: Iterable[Signature]) -> "Program":
        """Only the rules that bear on these predicates, or on which answer sets there are.

        A classically negated fact that is given later may clash with a rule that is dropped: name its predicate too.
        """
        deciding = {*self.unstratified, *(rule for rule in self.rules if rule.kind in ("constraint", "cost"))}
        roots = [*goals, *(used for rule in deciding for used, _ in rule.uses())]
        denied = {fact.atom.partition("(")[0] for fact in self.facts if fact.atom[0] == "-"}
        roots += [(name, arity) for name, arity in self._uses if f"-{name}" in denied]
        for name, arity in {*self.signatures, *roots}:
            if name.startswith("-"):  # An atom and its classical negation constrain each other.
                roots += [(name, arity), (name[1:], arity)]
        needed = self.reach(roots)
        return replace(self, rules=tuple(rule for rule in self.rules if rule in deciding or rule.defines & needed))

    @cached_property
    def signatures(self) -> set[Signature]:
        """Every predicate that a rule defines or reads."""
        return {*self._uses, *(used for rule in self.rules for used, _ in rule.uses())}

    def reach(self, roots: Iterable[Signature]) -> set[Signature]:
        """These predicates, and all that they depend on."""
        reached = set(roots)
        waiting = list(reached)
        while waiting:
            new = self._uses.get(waiting.pop(), set()) - reached
            reached |= new
            waiting += new
        return reached

    @cached_property
    def unstratified(self) -> list[Rule]:
        """The rules whose heads depend on themselves through a negation or an aggregate."""
        if any(rule.carried for rule in self.rules):
            return replace(self, rules=tuple(rule for rule in self.rules if not rule.carried)).unstratified
        component = components(self._uses)
        return [
            rule
            for rule in self.rules
            if any(
                not plain and component[used] == component[head] for head in rule.defines for used, plain in rule.uses()
            )
        ]

    @cached_property
    def deterministic(self) -> bool:
        """Whether any facts give at most one answer set."""
        return not self.unstratified and all(rule.kind in ("normal", "constraint", "show") for rule in self.rules)

    @cached_property
    def _uses(self) -> dict[Signature, set[Signature]]:
        uses: dict[Signature, set[Signature]] = defaultdict(set)
        for rule in self.rules:
            rivals = rule.defines if rule.kind == "disjunction" else ()
            for defined in rule.defines:
                uses[defined].update((used for used, _ in rule.uses()), rivals)
        return dict(uses)
