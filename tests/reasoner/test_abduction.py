"""Queries with variables and the search for assumptions, beside what trying everything gives."""

import random
from itertools import combinations

import pytest

from reasoner.abduction import Abduction
from reasoner.facts import Fact
from reasoner.loading import load_text
from reasoner.properties import read_properties
from reasoner.solver import Solver

INPUTS, DERIVED = "wxyz", "abcq"


def random_theory(seed):
    draw = random.Random(seed)
    weights = {name: draw.randint(1, 4) for name in INPUTS}
    lines = [f"%! input {name}\n%! weight {name}: {weight}" for name, weight in weights.items()]
    for at, head in enumerate([*DERIVED * 2, draw.choice(["", "a; b", "a"])]):
        below = DERIVED if draw.random() < 0.15 else DERIVED[: at % 4]
        body = [draw.choice(["", "", "not "]) + atom for atom in draw.sample(INPUTS + below, 2)]
        lines.append(f"{f'{{ {head} }}' if head in ('a', 'b') and draw.random() < 0.4 else head} :- {', '.join(body)}.")
    return load_text("\n".join([*lines, ":~ a, not w. [1]" * (seed % 5 == 0)])), weights


@pytest.mark.parametrize("seed", [*range(40), 636, 689, 858, 899])
def test_the_hypotheses_are_the_least_sets_that_work_in_order_of_cost(seed):
    program, weights = random_theory(seed)
    solver = Solver(program)
    subsets = (subset for size in range(5) for subset in combinations(INPUTS, size))
    working = [
        s
        for s in subsets
        if (sets := list(solver.answer_sets(Fact(a, "") for a in s))) and all("q" in each for each in sets)
    ]
    least = {s: sum(map(weights.get, s)) for s in working if not any({*other} < {*s} for other in working)}
    found = [each for each, _ in Abduction(solver, [], read_properties(program), program, None).best("q", 20)]
    assert {each.assumed: each.cost for each in found} == least
    assert [each.cost for each in found] == sorted(least.values())


@pytest.mark.parametrize(
    ("query", "answer", "matches"),
    [
        ("p(X,Y)", "yes", {"p(1,1)": "yes", "p(2,f(a))": "yes", 'p(3,"x,)")': "unknown"}),
        ("p(X,X)", "yes", {"p(1,1)": "yes"}),
        ("p(_,f(Y))", "yes", {"p(2,f(a))": "yes"}),
        ("p(n+1,_)", "unknown", {'p(3,"x,)")': "unknown"}),
        ("-p(X)", "yes", {"-p(4)": "yes"}),
        ("p(5,X)", "no", {}),
    ],
)
def test_each_match_has_its_own_verdict_and_proof(query, answer, matches):
    rules = '#const n = 2. p(1,1). p(2,f(a)) :- p(1,1). { p(3,"x,)"); p(5,5) }. :- p(5,5). -p(4).'
    verdict = Solver(load_text(rules)).ask(query)
    assert verdict.answer == answer
    assert {match.proof[-1].atom: match.answer for match in verdict.matches} == matches
