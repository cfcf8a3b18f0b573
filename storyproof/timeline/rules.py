"""The rules that step through a story: the shipped ones, and those of a user's that look at one clause at a time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from axioms.own import load_own
from axioms.shipped import files_in, shipped
from reasoner.errors import InputError
from reasoner.program import Program
from reasoner.properties import inputs_of
from reasoner.syntax import Element, Literal, Rule, Signature, Term, simple_parts, variables
from reasoner.template import Template

VIOLATION = ("violation", 1)
OUTPUTS = frozenset([("becomes", 3), ("ends", 2), ("unsettled", 2), ("preceded", 3), ("faulty", 1), ("repeated", 1)])
"""What the steps derive for good. Whatever is solved after them is given these as facts."""
_STATES = {("before", 3), ("after", 3), ("last_known", 4), ("aspect", 1)}


@dataclass(frozen=True)
class Rules:
    """`own` are all the user's rules. Those that are `wide` need more of the story than one step is given."""

    stepwise: Program
    own: Program
    wide: frozenset[Rule]


def load_rules(_: object, task: tuple[Sequence[Path], bool]) -> Rules:
    """The user's files, and whether the job asks questions, for which rules may leave a choice open.

    This runs in a worker, since loading a user's files grounds them.
    """
    files, asks = task
    own = replace(load_own(files), shown=None)
    world = shipped(files_in("world"), own)
    whole = world + own
    choices = [rule for rule in own.rules if rule.kind in ("choice", "disjunction", "cost")]
    choices += whole.unstratified
    undecided = {signature for rule in choices for signature in rule.defines}
    if choices and (not asks or whole.reach([*OUTPUTS, VIOLATION]) & undecided):
        remedy = "A story has one state, so leave out choices, costs, and recursion through `not`."
        loops = (r for r in own.rules if r.defines & whole.reach(undecided) and whole.reach(r.defines) & undecided)
        blamed = choices[-1] if choices[-1] in own.rules else next(loops, choices[-1])
        position = replace(blamed.position, column=0)
        raise InputError("this rule may give more than one answer set", remedy, position, blamed.written)
    open_ended = {r for r in own.rules if r in choices or whole.reach(used for used, _ in r.uses()) & undecided}
    own = replace(own, rules=tuple(rule if rule in open_ended else as_violation(rule) for rule in own.rules))
    wide = _wide_rules(own, world, open_ended)
    return Rules(world + replace(own, rules=tuple(rule for rule in own.rules if rule not in wide)), own, wide)


def as_violation(rule: Rule) -> Rule:
    """A bare constraint would leave no answer set, and so no proof."""
    if rule.kind != "constraint":
        return rule
    head = Term("function", "violation", (Term("constant", f"line_{rule.position.line}"),))
    text = rule.text or Template((f"This is forbidden by: {rule.written}",))
    return replace(rule, kind="normal", heads=(Element((head,), ()),), text=text)


def _wide_rules(own: Program, world: Program, open_ended: Collection[Rule]) -> frozenset[Rule]:
    """A rule is wide if it joins two clauses, reads the theories or a wide rule, or reads of things not at hand."""
    rules = [rule for rule in own.rules if rule.kind == "normal"]
    if not rules:
        return frozenset(open_ended)
    inputs = [each.pattern for each in inputs_of(world)]
    atoms = [atom for rule in world.rules for atom in (*_premises(rule), rule.heads[0].terms[0])]
    timed = {atom.signature for atom in atoms if atom.arguments and atom.arguments[-1].name == "T"}
    timed |= {each.signature for each in inputs if each.parts and each.parts[-1].name == "now"}
    known = {atom.signature for atom in atoms} | {each.signature for each in inputs}
    defined = {signature for rule in rules for signature in rule.defines} - known
    while (
        new := {
            head.signature
            for rule in rules
            if (head := rule.heads[0].terms[0]).signature not in timed and {*head.arguments[-1:]} & _times(rule, timed)
        }
        & defined
    ):
        timed |= new
    facts = {fact.atom.partition("(")[0] for fact in own.facts} - {name for name, _ in (*defined, *known)}
    wide = set(open_ended)
    while True:
        local = known | (defined - {signature for rule in wide for signature in rule.defines})
        if not (more := {rule for rule in rules if rule not in wide and not _is_local(rule, local, timed, facts)}):
            return frozenset(wide)
        wide |= more


def _is_local(rule: Rule, local: Collection[Signature], timed: Collection[Signature], facts: Collection[str]) -> bool:
    premises = [atom for atom in _premises(rule) if atom.name not in facts]
    head, times = rule.heads[0].terms[0], _times(rule, timed)
    if any(atom.signature not in local for atom in premises) or len(times) > 1:
        return False
    if not times:  # It tells of one thing or one aspect, which a step is given whole.
        return head.signature not in (VIOLATION, *timed) and len({atom.arguments[-1:] for atom in premises}) <= 1
    [time] = times
    if time.kind != "variable" or time.name == "_" or (head.signature != VIOLATION and head.arguments[-1:] != (time,)):
        return False
    clause = [a for a in _premises(rule, negated=False) if a.signature in timed and a.signature not in _STATES]
    at_hand = set(variables(clause))
    for atom in premises:
        if atom.signature in _STATES or atom.signature not in timed:
            about = atom.arguments[:1] if atom.signature in _STATES else atom.arguments[-1:]
            named = any(part.kind == "variable" or part.name[:1] == '"' for term in about for part in term.walk())
            if named and not at_hand.intersection(variables(about)):
                return False
    return True


def _premises(rule: Rule, negated: bool = True) -> list[Term]:
    parts = (part for premise in rule.body for part in simple_parts(premise))
    return [part.atom for part in parts if isinstance(part, Literal) and (negated or not part.sign)]


def _times(rule: Rule, timed: Collection[Signature]) -> set[Term]:
    return {atom.arguments[-1] for atom in _premises(rule) if atom.signature in timed}
