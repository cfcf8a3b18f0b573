"""For a false atom: the nearest rules, and the premise that failed."""

import pytest

from reasoner.loading import load_text
from reasoner.solver import Solver


def why_not(rules, query):
    verdict = Solver(load_text(rules)).ask(query)
    assert verdict.answer == "no"
    return verdict


def test_the_missing_premise_is_followed_down():
    rules = "went(ida).\nglad(P) :- went(P), has(P,tea).\nhas(P,T) :- went(P), bought(P,T)."
    verdict = why_not(rules, "glad(ida)")
    assert [(miss.source, miss.held, miss.failed) for miss in verdict.misses] == [
        ("rules:2", ("went(ida)",), "has(ida,tea)"),
        ("rules:3", ("went(ida)",), "bought(ida,tea)"),
    ]
    assert [step.text for step in verdict.proof] == [
        "Nothing shows bought(ida,tea).",
        "Nothing shows has(ida,tea). The nearest rule needs bought(ida,tea).",
        "Nothing shows glad(ida). The nearest rule needs has(ida,tea).",
    ]


def test_what_stands_in_the_way_is_proved():
    rules = "person(ida). saw(ida,dog).\nfears(P,T) :- saw(P,T).\ncalm(P) :- person(P), not fears(P,_)."
    assert [(step.kind, step.atom) for step in why_not(rules, "calm(ida)").proof] == [
        ("fact", "saw(ida,dog)"),
        ("rule", "fears(ida,dog)"),
        ("absent", "calm(ida)"),
    ]


def test_the_nearest_rule_comes_first():
    assert [miss.failed for miss in why_not("b. c.\na :- x, y.\na :- z, b, c.", "a").misses] == ["z", "x"]


@pytest.mark.parametrize(
    ("rules", "failed"),
    [
        ("age(3). a :- age(N), N > 17.", "3 > 17"),
        ("p(1). a :- #count { X : p(X) } > 1.", "#count { X : p(X) } > 1"),
        ("p(1). a :- p(X), q(X+1,Y).", "q(2,_)"),
        ("e(1,2). a :- e(X,X).", "e(X,X)"),
        ("p(1). a :- p(2*X).", "p((2*_))"),
        ("p(k). a :- p(X), not q(X+1).", "not q((k+1))"),
        ("a :- 0 < X, X < 3, p(X*X).", "0 < X; X < 3; p((X*X))"),
        ("{ a }. :- a.", ""),
    ],
)
def test_the_failed_premise_is_false_as_it_is_printed(rules, failed):
    assert why_not(rules, "a").misses[0].failed == failed


def test_rules_that_wait_on_each_other_end():
    assert [step.atom for step in why_not("hen :- egg. egg :- hen.", "hen").proof] == ["egg", "hen"]


def test_an_atom_that_no_rule_derives_has_no_misses():
    verdict = why_not("p(f(X)) :- q(X).", "p(g(1))")
    assert (verdict.misses, [step.text for step in verdict.proof]) == ((), ["Nothing shows p(g(1))."])
