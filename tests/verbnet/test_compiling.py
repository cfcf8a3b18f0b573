"""The rules compiled from both real lexicons, read by solving them."""

import shutil
from dataclasses import replace

import clingo
import pytest

from reasoner.errors import InputError
from reasoner.facts import Fact
from reasoner.loading import load_text
from reasoner.program import Program
from reasoner.solver import Solver
from verbnet.compiling import compile_rules, rules_text
from verbnet.loading import load_lexicon
from verbnet.table import table

SIGNS = {"precondition": "?", "effect": "+", "undone": "-"}


@pytest.fixture(scope="module", params=["3.3", "3.4"])
def lexicon(request, tmp_path_factory):
    if request.param == "3.3":
        return load_lexicon()
    folder = tmp_path_factory.mktemp("verbnet")
    shutil.unpack_archive(request.getfixturevalue("data") / "verbnet/verbnet3.4.tar.gz", folder, filter="data")
    return load_lexicon(folder / "verbnet3.4")


@pytest.fixture(scope="module")
def rules(lexicon):
    """The rules by the frame or class that their first premise names."""
    found = {}
    for rule in compile_rules(lexicon).rules:
        first = rule.body[0].atom
        assert first.name in ("frame", "class")
        found.setdefault(first.arguments[0].name.strip('"'), []).append(rule)
    return found


def solve(rules, key, *facts):
    selector = f'{"frame" if ":" in key else "class"}("{key}",1)'
    solver = Solver(Program(tuple(rules[key])))
    return next(solver.answer_sets(Fact(atom, "story") for atom in (selector, *facts)))


def frame_of(lexicon, name, syntax):
    frames = (frame for found in lexicon.classes.values() if found.id.startswith(f"{name}-") for frame in found.frames)
    return next(frame for frame in frames if [part.value for part in frame.parts if part.tag == "NP"] == syntax)


def outcome(lexicon, rules, name, syntax):
    """`?` marks a precondition, `+` an effect and `-` what is undone. A role in brackets is not in the frame."""
    frame = frame_of(lexicon, name, [role for role in syntax.split() if role[0] != "["])
    roles = [role.strip("[]") for role in syntax.split()]
    atoms = solve(rules, frame.id, *(f"role({role},{role},1)" for role in roles)).atoms
    parts = (atom.removesuffix(",1)").partition("(") for atom in atoms)
    return {SIGNS[kind] + fluent for kind, _, fluent in parts if kind in SIGNS}


GIVEN = "?has(agent,theme) -has(agent,theme) +has(recipient,theme)"
TAKEN = "?has(source,theme) -has(source,theme) +has(agent,theme)"
MOVED = "?at(theme,initial_location) -at(theme,initial_location) +at(theme,destination)"
CARRIED = f"{MOVED} {MOVED.replace('theme', 'agent')}"
CASES = [
    ("give", "agent theme recipient", f"?acts(agent) {GIVEN}"),
    ("get", "agent theme source", TAKEN),
    ("get", "agent theme", "+has(agent,theme)"),
    ("obtain", "agent theme source", TAKEN),
    ("steal", "agent theme source", TAKEN),
    ("steal", "agent theme source beneficiary", TAKEN),
    ("pay", "agent recipient asset", "-has(agent,asset) +has(recipient,asset)"),
    ("exchange", "agent theme co_theme", "-has(agent,theme) +has(agent,co_theme)"),
    ("future_having", "agent theme goal", "?acts(agent)"),
    ("put", "agent theme destination", "?moves(theme) +at(theme,destination)"),
    ("carry", "agent theme initial_location destination", CARRIED),
    ("bring", "agent theme initial_location destination", CARRIED),
    ("send", "agent theme initial_location destination", MOVED),
    ("throw", "agent theme initial_location destination", f"?touches(agent,theme) {MOVED}"),
    ("throw", "agent theme", "?touches(agent,theme)"),
    ("murder", "agent patient instrument", "?alive(patient) ?uses(agent,instrument) -alive(patient)"),
    ("murder", "agent patient", "-alive(patient)"),
    ("poison", "agent patient", "+hurt(patient)"),
    ("die", "patient", "?alive(patient) -alive(patient)"),
    ("destroy", "agent patient", "?exists(patient) -exists(patient)"),
    ("break", "agent patient", "-intact(patient)"),
    ("break", "patient", "-intact(patient)"),
    ("cut", "agent patient instrument", "?touches(agent,patient) ?uses(agent,instrument) -intact(patient)"),
    ("eat", "agent patient", "?acts(agent) +consumed(patient)"),
    ("devour", "agent patient", "+consumed(patient)"),
    ("cooking", "agent patient", "+cooked(patient)"),
    ("build", "agent product", "+exists(product)"),
    ("run", "theme trajectory", "?acts(theme) ?moves(theme)"),
    ("run", "theme [destination]", "?acts(theme) +at(theme,destination)"),
    ("escape", "theme initial_location destination", f"?acts(theme) {MOVED}"),
    ("leave", "theme source", "?acts(theme) ?at(theme,source) -at(theme,source)"),
    ("snooze", "agent", "?alive(agent) +asleep(agent)"),
    ("confine", "agent theme", "+confined(theme)"),
    ("free", "causer source theme", "-confined(source)"),
    ("simple_dressing", "agent theme", "+wears(agent,theme)"),
    ("tape", "agent patient co_patient", "+attached(patient,co_patient)"),
    ("disassemble", "agent patient co_patient", "-attached(patient,co_patient)"),
    ("search", "agent location theme", "?seeks(agent,theme)"),
    ("use", "agent theme", "?uses(agent,theme)"),
    ("see", "experiencer stimulus", "?senses(experiencer) ?perceives(experiencer,stimulus)"),
    ("want", "pivot theme", "?senses(pivot)"),
]


@pytest.mark.parametrize(("name", "syntax", "expected"), CASES, ids=[f"{case[0]}: {case[1]}" for case in CASES])
def test_both_versions_have_these_preconditions_and_exactly_these_effects(lexicon, rules, name, syntax, expected):
    found = outcome(lexicon, rules, name, syntax)
    assert {part for part in found if part[0] != "?" or part in expected.split()} == set(expected.split())


@pytest.mark.parametrize(
    ("name", "syntax", "absent"),
    [
        ("carry", "agent theme", "?acts(theme)"),
        ("roll", "theme", "?acts(theme)"),
        ("snooze", "agent", "?acts(agent)"),
        ("cut", "agent patient", "?intact(patient)"),
        ("admire", "experiencer stimulus", "?acts(stimulus)"),
        ("hunt", "agent theme location", "?at(theme,location)"),
    ],
)
def test_near_misses(lexicon, rules, name, syntax, absent):
    assert absent not in outcome(lexicon, rules, name, syntax)


def test_no_frame_has_opposite_effects(rules):
    for key, own in rules.items():
        heads = [rule.heads[0].terms[0] for rule in own]
        made, undone = ({head.arguments[0] for head in heads if head.name == kind} for kind in ("effect", "undone"))
        assert not made & undone, key


def test_a_passive_needs_no_agent_and_has_a_proof(rules):
    answer = solve(rules, "murder-42.1:0", 'role(patient,"king",1)')
    step = answer.proof('undone(alive("king"),1)')[-1]
    assert step.text == "By VerbNet's murder-42.1, the king is no longer alive."
    assert step.source == "VerbNet murder-42.1:12"


@pytest.mark.parametrize(
    ("name", "role", "known", "expected"),
    [
        ("murder-42.1-1", "patient", "not_kind(animate,x)", ["animate"]),
        ("murder-42.1-1", "patient", "kind(animate,x)", []),
        ("murder-42.1-1", "patient", "", []),
        ("give-13.1-1", "agent", "not_kind(animate,x)", []),
        ("give-13.1-1", "agent", "not_kind(animate,x) not_kind(organization,x)", ["animate"]),
        ("slide-11.2", "destination", "kind(region,x)", []),
        ("slide-11.2", "destination", "kind(region,x) not_kind(animate,x)", ["animate"]),
        ("put-9.1", "destination", "kind(region,x)", ["non(region)"]),
    ],
)
def test_only_what_is_known_breaks_a_restriction(rules, name, role, known, expected):
    atoms = solve(rules, name, f"role({role},x,1)", *known.split()).atoms
    assert [atom for atom in atoms if atom.startswith("misfit")] == [f"misfit({role},{t},x,1)" for t in expected]


@pytest.mark.parametrize("lexicon", ["3.3"], indirect=True)
def test_a_subclass_has_its_own_restriction(rules):
    facts = "role(patient,soup,1)", "not_kind(solid,soup)"
    assert "misfit(patient,solid,soup,1)" in solve(rules, "eat-39.1-1", *facts)
    assert "misfit(patient,solid,soup,1)" not in solve(rules, "eat-39.1-2", *facts)


def test_the_table_accounts_for_every_predicate(lexicon):
    used = {p.name for found in lexicon.classes.values() for frame in found.frames for p in frame.semantics}
    assert used - table().rows.keys() - table().ignored == set()
    assert not table().ignored & table().rows.keys()


def test_the_table_corrects_only_real_classes():
    assert table().corrections.keys() <= {name.partition("-")[0] for name in load_lexicon().classes}


def test_the_printed_rules_are_the_compiled_ones(lexicon):
    text = rules_text(lexicon, "give")
    printed = load_text(text).rules
    compiled = [rule for rule in compile_rules(lexicon).rules if f"% VerbNet {rule.axiom.name}\n" in text]
    assert [replace(a, position=b.position) for a, b in zip(printed, compiled, strict=True)] == compiled
    for rule in compiled:
        lines = text[text.index(f"% {rule.position.file}\n") :].splitlines()
        assert lines[rule.position.line - 1] == rule.written


def test_plain_clingo_loads_all_the_rules_without_a_message(lexicon):
    messages = []
    control = clingo.Control(logger=lambda _, message: messages.append(message))
    control.add(rules_text(lexicon))
    control.ground()
    assert messages == []


def test_an_unknown_verb(lexicon):
    with pytest.raises(InputError, match=r"has no verb 'murdr'\n  did you mean murder\?"):
        rules_text(lexicon, "murdr")
