"""The reasoner against plain clingo, the independent checker and brute force, on random programs."""

from collections import Counter
from itertools import islice, product
from math import inf
from unittest.mock import patch

import clingo
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from replay import replay

from reasoner import selection
from reasoner.facts import Fact
from reasoner.loading import load_text
from reasoner.narrowing import Narrowing
from reasoner.solver import Solver

from .random_programs import plain_clingo, problems

EXAMPLES = 120


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("rules")


def solved(text):
    expected = plain_clingo(text)
    assume(expected is not None)
    return Solver(load_text(text)), expected


def check(proof, text, folder, facts=()):
    (folder / "rules").write_text(text, encoding="utf-8")
    replay([step._asdict() for step in proof], [folder / "rules"], facts, root=folder)


def given_facts(texts):
    return [Fact(text, "the story") for text in texts]


def holds(premises, answer_set):
    """Whether clingo finds a premise, as why-not prints it, true of these atoms."""
    text = "".join(f"{atom}." for atom in answer_set) + f"holds :- {premises}."
    ((found, _),) = plain_clingo(text)
    return "holds" in found


def check_answer_sets(text):
    solver, expected = solved(text)
    found = [(answer_set.atoms, frozenset(answer_set.shown)) for answer_set in solver.answer_sets()]
    assert Counter(found) == Counter(expected)


def check_proofs(text, folder):
    solver, expected = solved(text)
    if not expected:
        verdict = solver.ask("a")
        assert (verdict.consistent, verdict.proof[-1].atom) == (False, "#false")
        check(verdict.proof, text, folder)
    for answer_set in islice(solver.answer_sets(), 3):
        for atom in sorted(answer_set.atoms - {"d(1)", "d(2)", "d(3)"}):
            proof = answer_set.proof(atom)
            assert proof[-1].atom == atom
            assert {step.atom for step in proof if step.kind != "absent"} <= answer_set.atoms
            check(proof, text, folder)


def check_verdict(text, query):
    solver, expected = solved(text)
    verdict = solver.ask(query)
    assert verdict.consistent == bool(expected)
    truth = {query in found for found, _ in expected}
    assert verdict.answer == ("yes" if truth == {True} else "no" if truth == {False} else "unknown")
    if expected:
        assert (verdict.proof[-1].atom, verdict.proof[-1].kind == "absent") == (query, verdict.answer == "no")
        assert all(premise < index for index, step in enumerate(verdict.proof) for premise in step.premises)
        assert len({(step.atom, step.text) for step in verdict.proof}) == len(verdict.proof)

    def fits(found):
        return all(
            not holds(miss.atom, found)
            and all(holds(premise, found) for premise in miss.held)
            and not (miss.failed and holds(miss.failed, found))
            for miss in verdict.misses
        ) and all(step.atom in found for step in verdict.proof if step.kind != "absent")

    if verdict.answer == "no":
        assert any(fits(found) for found, _ in expected), verdict.misses


def check_cases(text, cases):
    singly = [plain_clingo(text + "\n" + "".join(f"{atom}." for atom in case)) for case in cases]
    assume(None not in singly)
    solver = Solver(load_text(text))
    together = solver.first_of_each([given_facts(case) for case in cases])
    for case, expected, found in zip(cases, singly, together, strict=True):
        assert (found is None) == (not expected)
        if found is not None:
            assert (found.atoms, frozenset(found.shown)) in expected
            alone = next(each for each in solver.answer_sets(given_facts(case)) if each.atoms == found.atoms)
            assert all(found.proof(atom) == alone.proof(atom) for atom in found.atoms)


def check_pruning(text, query):
    _, expected = solved(text)
    goal = clingo.parse_term(query)
    pruned = Solver(load_text(text).needed_for([("-" * goal.negative + goal.name, len(goal.arguments))]))
    assert {query in found for found in pruned.answer_sets()} == {query in found for found, _ in expected}


@settings(max_examples=EXAMPLES)
@given(problems())
def test_answer_sets_and_shown_terms_are_those_of_plain_clingo(problem):
    check_answer_sets(problem[0])


@settings(max_examples=EXAMPLES)
@given(problem=problems())
def test_every_atom_and_every_contradiction_has_a_proof_that_replays(problem, folder):
    check_proofs(problem[0], folder)


@settings(max_examples=EXAMPLES)
@given(problems())
def test_verdicts_agree_with_all_answer_sets_and_misses_are_truthful(problem):
    text, atoms = problem
    check_verdict(text, atoms[0])


@settings(max_examples=EXAMPLES // 2)
@given(problems(["stratified", "stratified", "full"]))
def test_cases_solved_together_come_out_as_they_do_singly(problem):
    text, atoms = problem
    check_cases(text, [atoms[:3], [], atoms[2:], atoms[:1]])


@settings(max_examples=EXAMPLES // 2)
@given(problems())
def test_dropping_the_rules_that_a_goal_does_not_need_keeps_its_truth(problem):
    text, atoms = problem
    check_pruning(text, atoms[0])


def narrowed(program, atoms):
    stated = [*atoms, *(fact.atom for fact in program.facts)]
    usable = Narrowing(program.rules).usable(range(len(program.rules)), stated)
    return {program.rules[index] for index in usable}


@settings(max_examples=EXAMPLES)
@given(problems(["stratified", "full", "nested"]))
def test_narrowing_keeps_every_rule_that_fires(problem):
    text, atoms = problem
    solver, _ = solved(text)
    kept = narrowed(solver.program, atoms[:4])
    for found in islice(solver.answer_sets(given_facts(atoms[:4])), 5):
        assert not found.instances(lambda rule: rule not in kept)


@pytest.mark.parametrize(
    ("body", "kept"),
    [
        ("did(X, gave, T)", True),
        ("did(X, ran, T)", False),
        ("did(X, Act, T), Act = ran", False),
        ("did(X, Act, T), not Act = ran", True),
        ("did(X, Act, T), (Act, T) = (gave, 1)", True),
        ("did(X, Act, T), (Act, T) = (gave, 3)", False),
        ("did(ida, _, T), late(T)", False),
        ("did(bo, _, T), late(T)", True),
        ("later(_, 3)", False),
        ("later(bo, 2)", True),
    ],
)
def test_narrowing_looks_at_every_argument(body, kept):
    program = load_text(f"goal :- {body}. later(X, T) :- did(X, _, T), late(T).")
    left = narrowed(program, ["did(ida,gave,1)", "did(bo,took,2)", "late(2)", "late(3)"])
    assert (program.rules[0] in left) == kept


@settings(max_examples=EXAMPLES)
@given(problems(["stratified"]))
def test_a_solver_with_a_goal_gives_the_same_atoms_and_proofs_of_it(problem):
    text, atoms = problem
    facts = given_facts(atoms[:4])
    solved(text)
    program = load_text(text)
    whole = next(Solver(program).answer_sets(facts), None)
    assume(whole is not None)
    for goal in {atom.partition("(")[0] for atom in whole.atoms}:
        with patch.multiple(selection, _FEW_RULES=0, _FACTS_A_RULE=inf):
            [found] = Solver(program, goals=[goal]).answer_sets(facts)
        assert found.atoms <= whole.atoms
        assert all(found.proof(a) == whole.proof(a) for a in whole.atoms if a.partition("(")[0] == goal)


@st.composite
def normal_rules(draw):
    """Rules as (head, positive premises, negative premises), and atoms as (predicate, term, term)."""
    random = draw(st.randoms(use_true_random=True))

    def atoms(predicates, terms, *sizes):
        return [(random.choice(predicates), *random.choices(terms, k=2)) for _ in range(random.choice(sizes))]

    rules = [(fact, [], []) for fact in atoms("ppq", "1234", 4, 6, 8)]
    for _ in range(random.randint(3, 7)):
        positive = atoms("ppqqr", "XXYYZZ1", 1, 1, 2, 2, 3)
        bound = [term for atom in positive for term in atom[1:]]
        rules.append((*atoms("pqr", bound, 1), positive, atoms("qrs", bound, 0, 0, 0, 1, 2)))
    return rules


def spelt(atom, binding):
    return f"{atom[0]}({','.join(binding.get(term, term) for term in atom[1:])})"


def least_sizes(rules, answer_set):
    """Try every binding of every rule, until no atom's proof gets any smaller."""
    instances = [
        (spelt(head, binding), [spelt(atom, binding) for atom in positive], len(negative))
        for binding in (dict(zip("XYZ", values, strict=True)) for values in product("1234", repeat=3))
        for head, positive, negative in rules
        if not any(spelt(atom, binding) in answer_set for atom in negative)
    ]
    sizes, before = {}, None
    while sizes != before:
        before = dict(sizes)
        for head, premises, absences in instances:
            size = 1 + absences + sum(sizes.get(premise, inf) for premise in premises)
            if size < sizes.get(head, inf):
                sizes[head] = size
    return sizes


def tree_size(proof):
    sizes = []
    for step in proof:
        sizes.append(1 + sum(sizes[premise] for premise in step.premises))
    return sizes[-1]


@settings(max_examples=EXAMPLES)
@given(normal_rules())
def test_proofs_are_as_short_as_brute_force_finds(rules):
    lines = []
    for head, positive, negative in rules:
        body = [*(spelt(atom, {}) for atom in positive), *(f"not {spelt(atom, {})}" for atom in negative)]
        lines.append(f"{spelt(head, {})}{' :- ' * bool(body)}{', '.join(body)}.")
    for answer_set in islice(Solver(load_text("\n".join(lines))).answer_sets(), 2):
        sizes = {atom: tree_size(answer_set.proof(atom)) for atom in answer_set.atoms}
        assert sizes == least_sizes(rules, answer_set.atoms)
