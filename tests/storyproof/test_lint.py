"""Each lint, on a file that triggers it and on a near miss that doesn't."""

import json
import sys
from pathlib import Path

import pytest

import storyproof
from reasoner.errors import InputError
from reasoner.lint.vocabulary import signature_of
from storyproof.authoring.linting.linter import lint_files

ROOT = Path(__file__).parent.parent.parent
INPUTS = "%! input sees(agent, thing)\n%! input mood(agent, {glad, glum})\nok(X) :- sees(X, _), mood(X, _).\n"
STORY = """%! story lost
%! sentence I lost {a Item}.
%! says mislaid(Item)
%! question Is it gone?
%! stage losable(Item): things
%! concept Item
%! swap Item
losable(Item) :- at_location(Item, _).
answer(yes) :- mislaid(_).
"""

# The text that triggers it, with ^ at the place to be named; what mends it; and the finding.
CASES = [
    ("a :- ok(_) ^b.", (" b", ""), "error syntax", "syntax error"),
    ("a :- class(help-72^.1, _).", ("help-72.1", '"help-72.1"'), "error syntax", 'in quotes: "help-72.1"'),
    ("a(^X) :- not ok(X).", ("not ", ""), "error unsafe", "X is unsafe"),
    ("a(^Agnet) :- ok(Agent).", ("Agnet", "Agent"), "error unsafe", "did you mean Agent?"),
    ("a :- ^acheived(_, _, _, _).", ("ei", "ie"), "error undefined", "did you mean achieved/4 (goals.lp:"),
    (
        "a :- ok(X),\n  % zorp\n  not ^zorp(X).",
        ("a :-", "#defined zorp/1. a :-"),
        "error undefined",
        "input zorp(thing)",
    ),
    ("a :- ^zorp(1).", ("a :-", "#external zorp(1;2). a :-"), "error undefined", "nothing defines zorp/1"),
    ("a :- ^-ok(_).", ("-ok", "ok"), "error undefined", "nothing defines -ok/1"),
    ("a :- ^made_off(_, _).", ("off", "of"), "error undefined", "made_of/2 (the graph)"),
    ("a :- #count { X : ^okk(X) } > 1.", ("okk", "ok"), "error undefined", "did you mean ok/1"),
    ("a :- sees(X, X), ^sees(X).", ("sees(X).", "ok(X)."), "error arity", "sees takes 2 arguments, not 1"),
    ("a :- ^disappointed(_, _).", ("a :-", "disappointed(1, 2). a :-"), "error arity", "disappointed/3"),
    ("b(1).\n^b(1, 2).\na :- b(_).", ("b(1, 2)", "c(1, 2)"), "error arity", "nothing reads it"),
    ("b(1).\n^b(1, 2).\na :- b(_), b(_, _).", ("1, 2).\na :- b(_), b(_, _)", "2)"), "warning arity", "than b/1"),
    ("%! ^axoim x\na.\n%! also\nb.", ("axoim", "axiom"), "error annotation", "did you mean axiom?"),
    ("%! axiom x ^y\na.\n%! also\nb.", (" y", ""), "error annotation", "expected end of text"),
    ("%! input zorp(^Thing)\na :- zorp(_).", ("Thing", "thing"), "error annotation", "in lower case"),
    ("%! with ^wrld", ("wrld", "world"), "error annotation", "no rules called"),
    ("%! without ^disapointed", ("sap", "sapp"), "error annotation", "did you mean disappointed?"),
    ("%! verb ^zap", ("zap", "zap murder-42.1"), "error annotation", "a word and its VerbNet class"),
    ("%! text {^Who} is Who.\na(X) :- ok(X).", ("{Who", "{X"), "error slot", "The variables here are: X."),
    ("%! axiom x\na.\n%! axiom ^x\nb.", ("a.\n%! axiom x", "a.\n%! also"), "error duplicate", "(my.lp:4)"),
    ("%! axiom ^inertia\na.", ("a.", "a.\n%! without inertia"), "warning duplicate", "%! without inertia"),
    ('a :- class(^"help-72", _).', ("72", "72.1"), "error verbnet", 'did you mean "help-72.1"?'),
    ('a :- class(^"give-13.1.1", _).', ("1.1", "1-1"), "error verbnet", 'did you mean "give-13.1-1"?'),
    ("a :- class(^help-72, _).", ("help-72", '"help-72.1"'), "error verbnet", 'did you mean "help-72.1"?'),
    ("a :- class(^help_72, _).", ("a :-", "class(help_72, 1). a :-"), "error verbnet", 'did you mean "help-72.1"?'),
    ('a :- class(C, _), C = ^"murdr-42.1".', ("dr", "der"), "error verbnet", 'did you mean "murder-42.1"?'),
    ('a :- frame(^"give-13.1", _).', ('1"', '1:0"'), "error verbnet", 'did you mean "give-13.1:0"?'),
    ("a :- family(^break, _).", ("break", '"break"'), "error verbnet", "in quotes"),
    ('a :- family(^"kill", _).', ("kill", "murder"), "error verbnet", "murder-42.1"),
    ("a :- role(^agnet, _, _).", ("agnet", "agent"), "error verbnet", "did you mean agent?"),
    ("%! verb zap ^murder-42", ("42", "42.1"), "error verbnet", "did you mean murder-42.1?"),
    ("a(X) :- ^a(X), ok(X).", ("ok(X).", "ok(X). a(1)."), "error never-fires", "a/1 follows only from itself"),
    ("a :- mood(_, ^gald).", ("gald", "glad"), "error never-fires", "did you mean glad?"),
    ("a :- mood(_, ^cross).", ("cross", "glum"), "error never-fires", "can have: glad, glum"),
    ("b(f(X)) :- ok(X).\na :- b(^g(_)).", ("g(", "f("), "error never-fires", "f/1"),
    ("b(M) :- mood(_, M).\na :- b(^cross).", ("cross", "glad"), "error never-fires", "matches b(cross)"),
    ("a :- before(life(_), ^daed, _).", ("daed", "dead"), "error never-fires", "did you mean dead?"),
    ("a :- lifetime(life(_), ^for_god).", ("god", "good"), "error never-fires", "did you mean for_good?"),
    ("lifetime(hair(X), ^for_god) :- ok(X).", ("god", "good"), "warning lifetime", "did you mean for_good?"),
    ("lifetime(hair(X), ^sentences) :- ok(X).", ("ces", "ces(9)"), "warning lifetime", "sentences(N)"),
    ("a :- effect(^eaten(_), _).", ("eaten", "consumed"), "error never-fires", "consumed/1"),
    ("a :- mood(_, (glad; ^cross)).", ("cross", "glum"), "warning never-fires", "a case of this rule"),
    ("a :- ok(X), not mood(X, ^gald).", ("gald", "cross"), "warning never-fires", "did you mean glad?"),
    ("a :- ok(X), not ^ok(X).", ("not ok(X)", "not ok(X + 1)"), "error never-fires", "both ok(X) and not ok(X)"),
    ("a :- sees(X, Y), not ^sees(X, _).", ("(X, _)", "(Y, _)"), "error never-fires", "it needs both"),
    ("a :- holds(X, T), -^holds(X, T).", ("-holds(X, T)", "-holds(X, T + 1)"), "error never-fires", "it needs both"),
    ("a :- sees(X, Y), X ^!= X.", ("!= X", "!= Y"), "error never-fires", "X != X is never true"),
    ("a :- 1 + 1 ^> 2.", ("a :- 1 +", "#const n = 1. a :- n +"), "error never-fires", "is never true"),
    ('a :- ok(X), not ^sees(X, ("a"; "b")).', ("not ", ""), "warning pool", "`not sees(...)` for each"),
    ("a(Thing) :- ok(Thing), ok(^Thnig).", ("Thnig", "Thing2"), "warning variable", "did you mean Thing?"),
    ("%! never ^okk(X)", ("okk", "ok"), "error undefined", "did you mean ok/1"),
    ("%! exclude ^zorp", ("zorp", "ok(_)"), "error undefined", "tests nothing"),
    ("%! never mood(X, ^gald)", ("gald", "glad"), "warning never-fires", "did you mean glad?"),
    ("%! given sees(a, b)\n%! then not ^okk(a)", ("okk", "ok"), "error undefined", "okk/1"),
    (
        "%! given ok(a)\n%! given ^sess(a, b)\n%! then ok(a)\n%! never ok(b)",
        ("sess", "sees"),
        "warning unread",
        "sees/2",
    ),
    ("%! given\n%! then not ok(a)\n%! unless ^sees(a)", ("s(a)", "s(a, b)"), "warning unread", "sees/2"),
    ("%! input ^spare(thing)", ("g)", "g)\na :- spare(_)."), "warning unread", "no rule reads spare/1"),
    ("^sess(ida, pen).", ("sess", "sees"), "warning unread", "no rule reads sess/2"),
    ("^sees(ida).", ("sees", "sleepy"), "warning unread", "did you mean sees/2 (my.lp:3)?"),
    ("^gaol(a, b, 1..2).\nb :- goal(_, _, _).", ("gaol", "goal"), "warning unread", "did you mean goal/3"),
    ("a :- verb(^lend, _).", ("lend", '"lend"'), "warning english", 'as the story spells it: "lend"'),
    ("a :- oblique(_, ^pen, _).", ("a :-", "oblique(in, pen, 1). a :-"), "warning english", "never pen"),
    ('a :- verb(^"lent", _).', ("lent", "zorch"), "warning english", 'did you mean "lend"?'),
    ('a :- denied(^"turned on", _).', ("turned", "turn"), "warning english", 'did you mean "turn on"?'),
    ("%! input b(^agnet)\na :- b(_).", ("agnet", "angel"), "warning sort", "did you mean agent?"),
    ("%! input b(lender, ^lenders)\na :- b(_, _).", ("lenders", "sender"), "warning sort", "did you mean lender?"),
    ("%! phrase ^ok(X, Y): fine", (", Y", ""), "warning phrase", "did you mean ok/1?"),
    ("%! phrase ^bocks(X): a box\na(box(1)).", ("bocks", "box"), "warning phrase", "no predicate or term bocks/1"),
    ("^% ! never ok(a)", ("% !", "% %!"), "warning annotation", "only a comment"),
    ("^%%! never ok(a)", ("never", "mind"), "warning annotation", "Write %! never"),
    (STORY.replace("%! q", "%! says ^idly(Item)\n%! q"), ("idly", "mislaid"), "warning unread", "idly/1"),
    (STORY.replace("stage losable", "stage ^loosable"), ("loos", "los"), "error undefined", "losable/1"),
    (STORY.replace("swap Item", "swap ^Itme"), ("Itme", "Item"), "error story-type", "not a slot"),
    (
        STORY.replace("y lost", "y ^lost").replace("answer", "b"),
        ("b(y", "answer(y"),
        "error story-type",
        "no rule answers",
    ),
]


@pytest.mark.parametrize(("marked", "mend", "kind", "words"), CASES, ids=[case[3] for case in CASES])
def test_a_lint_and_its_near_miss(write, marked, mend, kind, words):
    before = (INPUTS + marked).partition("^")[0].split("\n")
    text = marked.replace("^", "")
    [found] = lint_files([write("my.lp", INPUTS + text)])
    assert f"{found.severity} {found.lint}" == kind
    assert words in str(found)
    assert (found.position.line, found.position.column) == (len(before), len(before[-1]) + 1)
    assert lint_files([write("my.lp", INPUTS + text.replace(*mend))]) == []


def test_a_rule_that_waits_for_one_that_cannot_fire_is_pointed_to_it(write):
    found = lint_files([write("my.lp", "b :- zorp.\na :- b.\nc :- d.\nd :- c.\ne :- d.")])
    assert [(each.position.line, each.severity) for each in found] == [
        (1, "error"), (2, "warning"), (3, "error"), (4, "error"), (5, "warning")
    ]  # fmt: skip
    assert found[1].remedy == "Mend the rule for b/0 first (my.lp:1)."


def test_one_run_reports_all_the_faults_of_all_the_files(write):
    first = write(
        "z.lp", "%! txet A.\na(X, Y) :- zorp.\n%! text {B} {C}\nb(Z).\n%! never (\n%! sort 1\n%! text {\nc :- d."
    )
    broken = write("a.lp", "d :- e f.")
    found = [(Path(each.position.file).name, each.position.line, each.lint) for each in lint_files([first, broken])]
    assert [(line, lint) for name, line, lint in found if name == "z.lp"] == [
        (1, "annotation"), (2, "unsafe"), (2, "unsafe"), (2, "undefined"), (3, "slot"), (3, "slot"), (4, "unsafe"),
        (5, "annotation"), (6, "annotation"), (7, "annotation"),
    ]  # fmt: skip
    assert found[-1] == ("a.lp", 1, "syntax")


def test_files_are_read_together_with_what_they_include(write):
    rules, facts = write("rules.lp", "%! axiom x\na :- zorp."), write("facts.lp", "zorp.")
    assert lint_files([rules, facts]) == lint_files([write("both.lp", '#include "rules.lp". zorp.')]) == []
    assert [each.lint for each in lint_files([rules, write("other.lp", "%! axiom x\nzorp.")])] == ["duplicate"]
    write("bad.lp", "a b.")
    assert [each.lint for each in lint_files([write("top.lp", '#include "bad.lp".'), facts])] == ["syntax"]


def test_common_logic_is_located_on_its_own_lines(write):
    text = "(isHappy Ida)\n(forall (x)\n  (if (and (isHapy x) (etc)) (smiles x)))\n"
    [found] = lint_files([write("my.clif", text)])
    assert (found.lint, found.position.line, found.position.column) == ("undefined", 3, 13)
    assert lint_files([write("my.clif", text.replace("Hapy", "Happy"))]) == []


def test_the_examples_are_clean(write):
    documented = """%! input expects(agent, thing)\n%! input wants(agent, thing)\n%! input found(agent, thing)
%! axiom let_down (Gordon & Hobbs 49.67)
%! text {Agent} is let down: there is no {Thing}.
let_down(Agent, Thing) :- expects(Agent, Thing), wants(Agent, Thing), not found(Agent, Thing).
%! never let_down(Agent, Thing), not wants(Agent, Thing)"""
    for path in (write("my.lp", documented), *ROOT.glob("examples/*.lp"), ROOT / "axioms/theories/emotions.lp"):
        assert lint_files([path]) == []


def test_a_rule_may_read_any_fact_of_a_reading_and_declare_an_aspect(cli, write):
    story = "Ida put her two keys in the box. The next day she was not sad, because Bo had eaten some cake there."
    facts = {signature_of(line.strip(" .")) for line in cli("read", story).stdout.splitlines()[2:] if line}
    rules = [f"a :- {name}({', '.join('_' * arity)})." for name, arity in facts - {("sentence", 2)}]
    assert len(rules) > 25
    aspect = """lifetime(hair(X), overnight) :- aspect(hair(X)).
says(hair(X), Colour, T) :- subject(X, T), attribute(Colour, T).
needs(hair(X), "long", T) :- verb("plait", T), subject(X, T).
forbids(hair(X), "wet", T) :- verb("curl", T), subject(X, T).
clears(hair(X), T) :- verb("dye", T), subject(X, T).
b :- before(hair(_), "red", _).
c :- before(age("Bo"), exactly(12), _), before(weekday, span("Friday", _, _), _)."""
    assert [str(each) for each in lint_files([write("my.lp", "\n".join([*rules, aspect]))])] == []


def test_the_shipped_files_are_clean():
    assert [str(finding) for finding in storyproof.lint(limits=storyproof.Limits(seconds=300))] == []


def test_every_fault_in_a_shipped_file_is_reported(write, monkeypatch):
    faulty = write("faulty.lp", "p(X) :- q(Y).\nr(X) :- q(Y).\nq(1).")
    monkeypatch.setattr("storyproof.authoring.linting.linter.shipped_files", lambda: [faulty.resolve()])
    assert [each.position.line for each in lint_files([]) if "unsafe" in str(each)] == [1, 2]


def test_without_the_language_extra_classes_are_said_to_be_unchecked(write, monkeypatch):
    for name in ("nltk", "nltk.data", "spacy"):
        monkeypatch.setitem(sys.modules, name, None)
    assert lint_files([write("my.lp", INPUTS)]) == []
    [found] = lint_files([write("my.lp", 'a :- class("help-72", _).')])
    assert (found.severity, found.lint) == ("warning", "unchecked")


def test_what_cannot_be_read_is_no_finding(write, tmp_path):
    (tmp_path / "binary.lp").write_bytes(b"\x7fELF\0\0")
    for path in (tmp_path / "absent.lp", tmp_path, tmp_path / "binary.lp"):
        with pytest.raises(InputError):
            lint_files([path])
    with pytest.raises(InputError, match="no such folder"):
        lint_files([write("my.lp", "a.")], tmp_path / "absent")


def test_the_command(cli, write, tmp_path):
    write("goals.lp", "achieved(ida, tea, 1).")
    write("pride.lp", "proud(Agent, Goal, T) :- acheived(Agent, Goal, T).")
    assert cli("lint", "pride.lp", "goals.lp", cwd=tmp_path, status=1).stdout == (
        "pride.lp:1:26: error: nothing defines acheived/3\n"
        "  proud(Agent, Goal, T) :- acheived(Agent, Goal, T).\n"
        "                           ^ did you mean achieved/3 (goals.lp:1)?\n"
        "1 error.\n"
    )
    assert cli("lint", write("won.lp", "won(ida)."), cwd=tmp_path).stdout == "1 file is clean.\n"
    found = json.loads(cli("lint", write("my.lp", "%! input zorp"), "--format", "json").stdout)
    assert (found["line"], found["column"], found["severity"], found["lint"]) == (1, 10, "warning", "unread")
    assert "no such file" in cli("lint", "absent.lp", status=2).stderr


@pytest.mark.parametrize("path", sorted(ROOT.glob("axioms/stories/*.lp")), ids=lambda path: path.stem)
def test_a_copy_of_a_shipped_story_type_has_no_error(write, path):
    assert [str(each) for each in lint_files([write("my.lp", path.read_text())]) if each.severity == "error"] == []
