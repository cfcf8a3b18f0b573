"""Proofs and verdicts on small programs, written out as a reader would check them."""

import pytest
from replay import replay

from reasoner.errors import InputError
from reasoner.facts import Fact, atom, quote, unquote
from reasoner.loading import load, load_text
from reasoner.proof import axioms_in
from reasoner.solver import Solver


@pytest.fixture
def prove(tmp_path):
    """The proof of an atom or of the contradiction, once the independent checker has passed it."""

    def prove(rules, query, facts=()):
        path = tmp_path / "rules.lp"
        path.write_text(rules, encoding="utf-8")
        proof = Solver(load([path], root=tmp_path)).ask(query, facts).proof
        replay([step._asdict() for step in proof], [path], [fact.atom for fact in facts], root=tmp_path)
        return proof

    return prove


def outline(proof):
    return [f"{step.kind} {step.atom}" for step in proof]


def ask(rules, query):
    return Solver(load_text(rules)).ask(query)


def models(rules):
    return sorted(sorted(answer_set.shown) for answer_set in Solver(load_text(rules)).answer_sets())


def test_a_symmetric_and_transitive_relation_gives_one_short_proof(prove):
    rules = "near(N,N+1) :- N = 1..29.\nnear(A,B) :- near(B,A).\nnear(A,C) :- near(A,B), near(B,C)."
    proof = prove(rules, "near(1,30)")
    assert [step.source for step in proof].count("rules.lp:1") == 29
    assert len(proof) == 29 + 28


def test_an_anonymous_premise_is_cited_with_its_value(prove):
    proof = prove("busy(P) :- wants(P,_). wants(ida,tea).", "busy(ida)")
    assert outline(proof) == ["fact wants(ida,tea)", "rule busy(ida)"]


def test_an_absence_that_mattered_is_a_step(prove):
    proof = prove("person(ida). -ill(ida).\ncalm(P) :- person(P), -ill(P), not fears(P,_).", "calm(ida)")
    assert outline(proof) == ["fact person(ida)", "fact -ill(ida)", "absent fears(ida,_)", "rule calm(ida)"]


def test_a_shared_premise_stands_once(prove):
    proof = prove("a. b :- a. c :- a. d :- b, c.", "d")
    assert [(step.atom, step.premises) for step in proof] == [("a", ()), ("b", (0,)), ("c", (0,)), ("d", (1, 2))]


def test_a_proof_of_five_thousand_steps():
    proof = ask("at(0).\nat(N+1) :- at(N), N < 5000.", "at(5000)").proof
    assert [(step.atom, step.premises) for step in proof[1:]] == [(f"at({n + 1})", (n,)) for n in range(5000)]


def test_a_broken_constraint_is_named_with_the_facts_behind_it(prove):
    rules = "tired(P) :- ran(P).\n\n:- tired(P), dances(P)."
    facts = [Fact("ran(ida)", "1"), Fact("dances(ida)", "2"), Fact("dances(bo)", "3")]
    assert [(step.atom, step.source) for step in prove(rules, "tired(ida)", facts)] == [
        ("ran(ida)", "1"),
        ("tired(ida)", "rules.lp:1"),
        ("dances(ida)", "2"),
        ("#false", "rules.lp:3"),
    ]


def test_a_clash_with_a_classical_negation_is_proved(prove):
    proof = prove("bird(tux). -flies(tux).\nflies(B) :- bird(B).", "bird(tux)")
    assert outline(proof) == ["fact bird(tux)", "rule flies(tux)", "fact -flies(tux)", "rule #false"]


def test_a_disjunction_with_nothing_on_offer_is_a_broken_constraint(prove):
    proof = prove("hungry.\n%! text Someone eats.\neat(X) : food(X) :- hungry.", "hungry")
    assert (proof[0].atom, proof[-1].text) == ("hungry", "This is forbidden by: eat(X) : food(X) :- hungry.")


def test_an_odd_loop_is_named(prove):
    (step,) = prove("b.\na :- b, not a.", "b")
    assert step.text.endswith("Look among: a :- b, not a. (rules.lp:2)")


def test_a_lower_bound_cites_just_enough(prove):
    proof = prove("in(1..5).\ncrowd :- #count { P : in(P) } >= 2.", "crowd")
    assert outline(proof) == ["fact in(1)", "fact in(2)", "rule crowd"]
    assert outline(prove("in(1..5).\nbig :- #max { P : in(P) } > 0.", "big")) == ["fact in(1)", "rule big"]


def test_an_exact_count_says_that_nothing_else_counts(prove):
    proof = prove("in(1..2).\nsize(N) :- N = #count { P : in(P) }.", "size(2)")
    assert outline(proof) == ["fact in(1)", "fact in(2)", "absent #count { P : in(P) } = 2", "rule size(2)"]


def test_an_aggregate_that_feeds_on_itself_says_what_it_leaves_out(prove):
    rules = """owns(a,b,60). owns(a,c,30). owns(b,c,30). firm(a;b;c).
    controls(X,Y) :- firm(X), firm(Y), #sum { S,X : owns(X,Y,S); S,Z : controls(X,Z), owns(Z,Y,S) } > 50."""
    assert "rule controls(a,b)" in outline(prove(rules, "controls(a,c)"))
    closure, _ = prove("a :- #count { 1 : a } <= 2.", "a")
    assert closure.text == "Nothing else counts in: #count { 1 : a } <= 2, but for what depends on this rule"


@pytest.mark.parametrize("source", ["p(1) :- #count { X : p(X) } <= 2.", "p(1) : d; z. d. :- z."])
def test_an_aggregate_above_a_loop_waits_for_all_its_members(prove, source):
    proof = prove(f"few :- not #count {{ X : p(X) }} > 3.\n{source}", "few")
    assert [proof[index].atom for index in proof[-1].premises] == ["p(1)", "not #count { X : p(X) } > 3"]


def test_a_head_cycle_is_proved_without_a_cycle(prove):
    assert outline(prove("a; b.\na :- b.\nb :- a.", "b")) in (["assumed b"], ["assumed a", "rule b"])


def test_chosen_atoms_and_marked_rules_are_assumed(prove):
    rules = "went(ida).\n%! assumed\nwants(P) :- went(P).\n{ buys(P) } :- wants(P)."
    assert outline(prove(rules, "buys(ida)")) == ["fact went(ida)", "assumed wants(ida)", "assumed buys(ida)"]


@pytest.mark.parametrize(("query", "answer"), [("wet", "yes"), ("rain", "unknown"), ("snow", "no")])
def test_a_verdict_is_about_all_answer_sets(query, answer):
    assert ask("rain; hose. wet :- rain. wet :- hose. snow :- rain, hose.", query).answer == answer


def test_only_the_cheapest_answer_sets_count():
    assert models("1 { go(1..3) } 1. #minimize { X\\2 : go(X) }.") == [["go(2)"]]


def test_show_hides_atoms_and_adds_terms():
    assert models("p(1). -p(2). q. #show -p/1. #show got(X) : p(X).") == [["-p(2)", "got(1)"]]


@pytest.mark.parametrize("rules", ["k+1 { a }.", "3..2 { a }.", "#sum { k : a }.", "#count { 1/0 : a }."])
def test_a_choice_whose_bound_or_weight_has_no_value_offers_nothing(rules):
    assert models(rules) == [[]]


def test_each_value_of_an_interval_counts_in_a_comparison():
    assert models("q(N) :- N = { 1 < 1..3 }.") == [["q(2)"]]


def test_an_aggregate_without_bounds_is_true(prove):
    assert outline(prove("a :- { not -b(_) }.", "a")) == ["rule a"]


def test_a_choice_s_variables_and_bounds_keep_their_defined_meaning():
    assert models("2 { a; b : a }.") == [["a", "b"]]
    assert models("d(1). e(2). { p(X) : d(X) } :- #count { X : e(X) } > 0. #show p/1.") == [[], ["p(1)"]]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("wants(Ida+1)", "arithmetic on a variable"),
        ("p(1..2)", "no single value"),
        ("a. b", "not one atom"),
        ("p(", "syntax"),
    ],
)
def test_a_query_is_one_atom(query, message):
    with pytest.raises(InputError, match=message):
        ask("a.", query)


LABELS = ['baker\'s "best" bun', "café", "a\\b", "50% off", "x). evil(1", "{0}", "two\n\n,lines", "),(", "", "not "]


@pytest.mark.parametrize("label", LABELS)
def test_any_label_stays_text(prove, label):
    rules = "%! text Ida wants {Thing}!\nwants(Thing) :- at(Thing), not gone(Thing).\nfine :- { wants(T) } = 1."
    edge = Fact(atom("at", label), "e17", "edge")
    assert unquote(quote(label)) == label
    proof = prove(rules, atom("wants", label), [edge])
    assert (proof[0].kind, proof[0].source, proof[-1].text) == ("edge", "e17", f"Ida wants {label}!")
    assert prove(rules, "fine", [edge])[:3] == proof
    found, _ = Solver(load_text(rules)).first_of_each([[edge], []])
    assert found.atoms == {edge.atom, atom("wants", label), "fine"}


def test_one_case_s_contradiction_spoils_no_other():
    solver = Solver(load_text("wet :- rain. :- wet, dry."))
    cases = [["rain"], ["rain", "dry"], ["rain", "-wet"], [], ["-wet"]]
    for kept in (cases, cases[:2] + cases[3:]):
        found = solver.first_of_each([[Fact(text, "1") for text in case] for case in kept])
        expected = [{"rain", "wet"}, *[None] * (len(kept) - 3), set(), {"-wet"}]
        assert [each and each.atoms for each in found] == expected


def test_removing_an_axiom_removes_what_cites_it():
    program = load_text("a.\n%! axiom first (Book 4.2)\nb :- a.\n%! also\nc :- b.\n%! axiom second\nd :- c.")
    assert axioms_in(Solver(program).ask("d").proof) == ["4.2", "second"]
    for name in ("4.2", "first"):
        assert next(Solver(program.without(name)).answer_sets()).atoms == {"a"}


def test_pruning_keeps_a_rule_that_clashes_with_a_fact():
    program = load_text("a. -b. b :- a. c :- a. d :- a.").needed_for([("c", 0)])
    assert [rule.written for rule in program.rules] == ["b :- a.", "c :- a."]


def test_a_query_can_use_the_programs_constants():
    assert Solver(load_text("#const n = 2. a(n + 1).")).ask("a(n + 1)").answer == "yes"
