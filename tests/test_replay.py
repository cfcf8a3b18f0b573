"""The proof checker accepts proofs written out here, and rejects forgeries of them."""

import ast
from pathlib import Path

import pytest
import replay as checker
from replay import replay

RULES = """\
#const enough = 2.
person(ida;bo). likes(bo,tea).
calm(P) :- person(P), not afraid(P,_).
guest(P) :- calm(P), likes(P,_).
afraid(cy,dogs). person(cy).
party :- #count { P : calm(P) } >= enough.
size(N) :- N = #count { P : person(P) }.
{ sings(P) : calm(P) } 1 :- party.
hen :- egg.
egg :- hen.
egg :- party.
everyone :- known(P) : person(P).
known(P) :- person(P).
"""


def step(atom, kind, line, *premises):
    return {"atom": atom, "kind": kind, "source": f"rules.lp:{line}", "premises": list(premises)}


def changed(proof, index, **fields):
    return [{**each, **fields} if position == index else each for position, each in enumerate(proof)]


def calm(name, start=0):
    return [
        step(f"person({name})", "fact", 2),
        step(f"afraid({name},_)", "absent", 3),
        step(f"calm({name})", "rule", 3, start, start + 1),
    ]


GUEST = [*calm("bo"), step("likes(bo,tea)", "fact", 2), step("guest(bo)", "rule", 4, 2, 3)]
PARTY = [*calm("bo"), *calm("ida", 3), step("party", "rule", 6, 2, 5)]
SINGS = [*PARTY, step("sings(bo)", "assumed", 8, 6, 2)]
PEOPLE = [step("person(ida)", "fact", 2), step("person(bo)", "fact", 2), step("person(cy)", "fact", 5)]
NO_MORE = step("#count { P : person(P) } = 3", "absent", 7)
SIZE = [*PEOPLE, NO_MORE, step("size(3)", "rule", 7, 0, 1, 2, 3)]
KNOWN = [step(f"known({name})", "rule", 13, index) for index, name in enumerate(["ida", "bo", "cy"])]
ALL_KNOWN = step("known(P) : person(P)", "absent", 12)
EVERYONE = [*PEOPLE, *KNOWN, ALL_KNOWN, step("everyone", "rule", 12, *range(7))]


@pytest.fixture
def check(tmp_path):
    def check(proof, facts=(), rules=RULES):
        (tmp_path / "rules.lp").write_text(rules)
        replay(proof, [tmp_path / "rules.lp"], facts, root=tmp_path)

    return check


@pytest.mark.parametrize("proof", [GUEST, PARTY, SINGS, SIZE, EVERYONE], ids=lambda proof: proof[-1]["atom"])
def test_sound_proofs_pass(check, proof):
    check(proof)


FORGERIES = {
    "no steps": ([], "empty"),
    "dropped premise": ([*calm("bo"), step("guest(bo)", "rule", 4, 2)], "guest.* does not follow"),
    "dropped absence": ([PEOPLE[1], step("calm(bo)", "rule", 3, 0)], "calm.* does not follow"),
    "padded premise": (changed(GUEST, 4, premises=[0, 2, 3]), "guest.* does not follow"),
    "padded absence": (changed(GUEST, 4, premises=[1, 2, 3]), "guest.* does not follow"),
    "premise about someone else": (changed(GUEST, 0, atom="person(ida)"), "calm.* does not follow"),
    "narrowed absence": (changed(GUEST, 1, atom="afraid(bo,dogs)"), "calm.* does not follow"),
    "wrong line of a rule": (changed(GUEST, 4, source="rules.lp:3"), "guest.* does not follow"),
    "wrong line of a fact": (changed(GUEST, 0, source="rules.lp:5"), "person.* does not follow"),
    "wrong file": (changed(GUEST, 4, source="other.lp:4"), "guest.* does not follow"),
    "derived atom as a fact": ([step("party", "fact", 6)], "party does not follow"),
    "choice as a consequence": (changed(SINGS, 7, kind="rule"), "sings.* does not follow"),
    "choice without its condition": (changed(SINGS, 7, premises=[6]), "sings.* does not follow"),
    "cycle": ([step("hen", "rule", 9, 1), step("egg", "rule", 10, 0)], "before its premise"),
    "unrolled cycle": (
        [*PARTY, step("egg", "rule", 11, 6), step("hen", "rule", 9, 7), step("egg", "rule", 10, 8)],
        "egg stands twice",
    ),
    "unused step": ([PEOPLE[0], PEOPLE[1]], "never used"),
    "false absence": (changed(calm("cy"), 0, source="rules.lp:5"), "no answer set"),
    "false fact": (calm("dee"), "no answer set"),
    "too few to count": ([*calm("bo"), step("party", "rule", 6, 2)], "party does not follow"),
    "padded count": (changed(PARTY, 6, premises=[0, 2, 5]), "party does not follow"),
    "exact count left open": ([*PEOPLE, step("size(3)", "rule", 7, 0, 1, 2)], "size.* does not follow"),
    "something else counts": ([*PEOPLE[:2], NO_MORE, step("size(3)", "rule", 7, 0, 1, 2)], "size.* does not follow"),
    "closure of no aggregate": (
        [*GUEST[:4], NO_MORE, step("guest(bo)", "rule", 4, 2, 3, 4)],
        "guest.* does not follow",
    ),
    "not quite everyone": (
        [PEOPLE[0], KNOWN[0], ALL_KNOWN, step("everyone", "rule", 12, 0, 1, 2)],
        "everyone does not follow",
    ),
    "contradiction of a sound program": ([step("#false", "rule", 8)], "has an answer set"),
}


@pytest.mark.parametrize(("proof", "message"), FORGERIES.values(), ids=FORGERIES)
def test_forgeries_fail(check, proof, message):
    with pytest.raises(AssertionError, match=message):
        check(proof)


def test_steps_must_hold_in_one_answer_set(check):
    proof = [step("a", "assumed", 1), step("b", "assumed", 1), step("c", "rule", 2, 0, 1)]
    check(proof, rules="{ a; b } 2.\nc :- a, b.")
    with pytest.raises(AssertionError, match="no answer set"):
        check(proof, rules="{ a; b } 1.\nc :- a, b.")


def test_only_members_that_depend_on_the_rule_are_excused(check):
    closure = step("#count { 1 : a; 2 : b } < 3, but for what depends on this rule", "absent", 1)
    rules = "a :- #count { 1 : a; 2 : b } < 3.\n"
    check([closure, step("a", "rule", 1, 0)], rules=rules + "b :- a.")
    with pytest.raises(AssertionError, match="does not follow"):
        check([closure, step("a", "rule", 1, 0)], rules=rules + "b.")


def test_given_facts_need_no_line_and_can_spoil_an_absence(check):
    proof = changed(calm('"Dée _"'), 0, kind="edge", source="e17")
    check(proof, ['person("Dée _")'])
    with pytest.raises(AssertionError, match="no answer set"):
        check(proof, ['person("Dée _")', 'afraid("Dée _",moths)'])


def test_a_contradiction_cites_its_constraint(check):
    rules = "a. b.\n:- a, not c.\n:- b, c."
    proof = [step("a", "fact", 1), step("c", "absent", 2), step("#false", "rule", 2, 0, 1)]
    check(proof, rules=rules)
    for forged in (changed(proof, 2, source="rules.lp:3"), [step("#false", "rule", 2)]):
        with pytest.raises(AssertionError, match="does not follow"):
            check(forged, rules=rules)


def test_a_clash_cites_an_atom_and_its_negation(check):
    proof = [step("a", "fact", 1), step("-a", "fact", 1), step("#false", "rule", 0, 0, 1)]
    check(proof, rules="a. -a. b.")
    with pytest.raises(AssertionError, match="does not follow"):
        check(changed(proof, 0, atom="b"), rules="a. -a. b.")


def test_an_included_file_is_read_again_when_it_changes(check, tmp_path):
    proof = [{**step("a", "fact", 1), "source": "part.lp:1"}]
    (tmp_path / "part.lp").write_text("a.")
    check(proof, rules='#include "part.lp".')
    (tmp_path / "part.lp").write_text("\na.")
    with pytest.raises(AssertionError, match="does not follow"):
        check(proof, rules='#include "part.lp".')


def test_the_checker_imports_nothing_of_the_project():
    nodes = list(ast.walk(ast.parse(Path(checker.__file__).read_text())))
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert not {name.partition(".")[0] for name in names} & {"axioms", "kb", "reasoner", "storyproof"}
