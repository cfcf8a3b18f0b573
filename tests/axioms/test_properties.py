"""A shipped property says something that no single rule restates."""

import pytest

from reasoner.loading import load_text
from reasoner.properties import read_properties
from reasoner.syntax import ANONYMOUS, COMPARISONS, Comparison, Literal, Term, rewrite
from reasoner.verifying.subject import Subject
from storyproof.authoring.verifying.report import shipped_sets
from storyproof.authoring.verifying.scope import shipped_scope


def resolved(term, bound):
    return term.rewrite(lambda part: resolved(bound[part], bound) if part in bound else None)


def unify(one, other, bound):
    one, other = resolved(one, bound), resolved(other, bound)
    if one == other or ANONYMOUS in (one, other) or {one.kind, other.kind} & {"operation", "interval"}:
        return True
    for variable, value in ((one, other), (other, one)):
        if variable.kind == "variable":
            return variable not in value.walk() and bool(bound.setdefault(variable, value))
    pairs = zip(one.arguments, other.arguments, strict=True)
    return one.signature == other.signature and all(unify(*pair, bound) for pair in pairs)


def covers(pattern, atom):
    if pattern == ANONYMOUS or atom == ANONYMOUS:
        return pattern == ANONYMOUS
    return pattern.signature == atom.signature and all(map(covers, pattern.arguments, atom.arguments))


def absurd(body):
    """Whether the body has an atom with its absence, or comparisons of two terms that no order satisfies."""
    literals = [part for part in body if isinstance(part, Literal)]
    if any(a.sign == "not " and not b.sign and covers(a.atom, b.atom) for a in literals for b in literals):
        return True
    tests = [part.test for part in body if isinstance(part, Comparison) and part.test.name[3:-3] in COMPARISONS]
    for sides in ({*test.arguments} for test in tests):
        orders = [dict(zip(sides, values, strict=False)) for values in ((0, 0), (0, 1), (1, 0))]
        about = [test for test in tests if sides >= {*test.arguments}]
        if not any(all(COMPARISONS[t.name[3:-3]](*map(order.get, t.arguments)) for t in about) for order in orders):
            return True
    return False


def restates(never, subject):
    """Whether just one statement derives some atom of the property, and its premises deny the rest on sight."""

    def apart(term):
        return Term("variable", f"{term.name}'") if term.kind == "variable" and term != ANONYMOUS else None

    for atom in (part.atom for part in never.body if isinstance(part, Literal) and not part.sign):
        bodies, places = [], set()
        for rule in (rule for rule in subject.program.rules if atom.signature in rule.defines):
            if unify(atom, rule.heads[0].terms[0].rewrite(apart), bound := {}):
                body = (*never.body, *(rewrite(premise, apart) for premise in rule.body))
                bodies.append([rewrite(part, lambda term, bound=bound: resolved(term, bound)) for part in body])
                places.add(rule.position)
        if len(places) == 1 and atom.signature not in subject.stated_predicates and all(map(absurd, bodies)):
            return True
    return False


def restating(subject):
    nevers = subject.properties.never
    return {each.rules[0].source for each in nevers if all(restates(rule, subject) for rule in each.rules)}


@pytest.mark.parametrize(
    ("never", "restated"),
    [
        ("sad(A, T), not lost(A, _, T)", True),
        ("sad(A, _), rich(A)", True),
        ("sad(A, T), T <= 0", True),
        ("envies(A, A)", True),
        ("sad(A, T), not lost(A, pen, T)", False),
        ("sad(A, _), envies(A, _)", False),
        ("low(A), not rich(A)", False),
    ],
)
def test_a_restated_premise_is_recognised(never, restated):
    rules = "sad(X, T) :- lost(X, _, T), not rich(X), 0 < T. envies(X, Y) :- rich(Y), sad(X, _), X != Y.\n"
    program = load_text(f"{rules}low(X) :- rich(X). low(X) :- sad(X, _).\n%! never {never}")
    assert bool(restating(Subject(program, program, read_properties(program)))) == restated


def test_no_shipped_property_only_restates_a_premise():
    """A property stays if it says more in some set, where other rules derive its predicates too."""
    every, telling = set(), set()
    for subject in (shipped_scope(name).subject for name in shipped_sets()):
        sources = {each.rules[0].source for each in subject.properties.never}
        every |= sources
        telling |= sources - restating(subject)
    assert every
    assert every == telling
