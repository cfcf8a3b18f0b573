"""Rules that can never fire, and why."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from reasoner.finding import Finding, Severity
from reasoner.lint.places import Places
from reasoner.lint.shapes import Shapes, fits, mismatch, premises
from reasoner.lint.slips import impossibility
from reasoner.lint.vocabulary import spelt, where
from reasoner.program import Program
from reasoner.spelling import nearest
from reasoner.syntax import Literal, Rule, Signature, Term

_NEVER = "this rule can never fire"
_LISTED = 8


class Firing:
    """`given` are the shapes of the facts and inputs. Premises in `undefined` are reported as that, and not here."""

    def __init__(self, rules: Program, given: list[Term], undefined: Collection[Signature], places: Places) -> None:
        self._places, self._undefined = places, undefined
        self._constants = {name for name, _ in rules.constants}
        possible = [rule for rule in rules.rules if not impossibility(rule)]
        self._shapes = Shapes(given, possible)
        self._given, self._rules = given, rules.rules
        self._deriving: dict[Signature, list[Rule]] = {}
        for rule in rules.rules:
            for signature in rule.defines:
                self._deriving.setdefault(signature, []).append(rule)

    @cached_property
    def _hoped(self) -> Shapes:
        """The shapes that there would be if every rule could fire."""
        return Shapes(self._given, [self._hopeful(rule) for rule in self._rules])

    def findings(self, variants: Sequence[Rule]) -> Iterator[Finding]:
        """`variants` are the rules that one statement stands for: some may fire though others can't."""
        start, places = variants[0].position, self._places
        reasons = [impossibility(rule) for rule in variants]
        if all(reasons) and reasons[0]:
            reason, names = reasons[0]
            switch = any(token.text in self._constants for token in places.tokens(start))
            if not (switch and reason.endswith("never true")):
                error = places.error(places.find(start, *names), f"{_NEVER}: {reason}", "Correct it, or remove it.")
                yield Finding.of("never-fires", error)
            return
        failing = [self._failing(rule) for rule in variants]
        dead = all(failing)
        severity: Severity = "error" if dead and variants[0].kind != "constraint" else "warning"
        for atom in dict.fromkeys(atom for atoms in failing for atom in atoms):
            if atom.signature in self._undefined:
                continue
            if not self._hoped.can_hold(atom) and self._hoped.of(atom.signature):
                yield self._unmatched(
                    variants[0], atom, _NEVER if dead else "a case of this rule can never fire", severity
                )
            elif dead and atom.signature in self._deriving:
                yield self._underived(variants[0], atom, severity)

    def misspelt(self, rule: Rule, negated: bool) -> Iterator[Finding]:
        """Under `not` or in a property, an atom that can't hold may be meant. With a near match it hardly is."""
        for atom in (part.atom for part in rule.body if isinstance(part, Literal) and (part.sign or not negated)):
            if not self._shapes.can_hold(atom) and not self._hoped.can_hold(atom):
                odd, others = mismatch(atom, self._hoped.of(atom.signature))
                if odd is not atom and _near(odd, others):
                    yield self._unmatched(rule, atom, "this tests nothing", "warning")

    def _hopeful(self, rule: Rule) -> Rule:
        fires = not impossibility(rule) and not self._failing(rule)
        return rule if fires else Rule(rule.kind, rule.heads, (), rule.position, rule.written)

    def _failing(self, rule: Rule) -> list[Term]:
        return [atom for atom in premises(rule) if not self._shapes.can_hold(atom)]

    def _unmatched(self, rule: Rule, atom: Term, opening: str, severity: Severity) -> Finding:
        odd, others = mismatch(atom, self._hoped.of(atom.signature))
        names = sorted({_named(other) for other in others})
        listed = ", ".join(names[:_LISTED]) + " and others" * (len(names) > _LISTED)
        near = _near(odd, others)
        remedy = f"did you mean {near}?" if near else f"Here it can have: {listed}. An %! input line can add more."
        message = f"{opening}: no head, fact or input matches {atom}"
        at = self._places.find(rule.position, atom.name, odd.name)
        return Finding.of("never-fires", self._places.error(at, message, remedy), severity)

    def _underived(self, rule: Rule, atom: Term, severity: Severity) -> Finding:
        name, sources = spelt(atom.signature), self._deriving[atom.signature]
        if self._only_loops(atom.signature, rule):
            message = f"{_NEVER}: {name} follows only from itself"
            remedy = "Add a fact, an input or a rule for the loop to start from."
        else:
            fitting = [each for each in sources if any(fits(atom, head.terms[0]) for head in each.heads)] or sources
            first = next((each for each in fitting if impossibility(each) or self._failing(each)), fitting[0])
            message, severity = f"{_NEVER}, because no rule that derives {atom} can", "warning"
            remedy = f"Mend the rule for {name} first ({where(first.position)})."
        at = self._places.predicate(rule.position, atom.signature)
        return Finding.of("never-fires", self._places.error(at, message, remedy), severity)

    def _only_loops(self, signature: Signature, rule: Rule) -> bool:
        """Whether the rule is part of a loop, and nothing that the loop waits for has a fault of another kind."""
        reached = [signature]
        for waiting in reached:
            for each in self._deriving[waiting]:
                failing = self._failing(each)
                if impossibility(each) or not all(
                    self._hoped.can_hold(atom) and atom.signature in self._deriving for atom in failing
                ):
                    return False
                reached += {atom.signature for atom in failing}.difference(reached)
        return not rule.defines.isdisjoint(reached)


def _named(term: Term) -> str:
    return spelt(term.signature) if term.arguments else term.name


def _near(odd: Term, others: list[Term]) -> str | None:
    near = nearest(odd.name, [other.name for other in others])
    found = next((other for name in (odd.name, near) for other in others if other.name == name), None)
    return _named(found) if found else None
