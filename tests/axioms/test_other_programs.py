"""clingo programs that were written without storyproof in mind."""

import pytest

from axioms.own import load_own
from reasoner.errors import InputError
from storyproof import Explainer, explain, verify
from storyproof.authoring.linting.linter import lint_files
from storyproof.explaining.slips import fact_notes

XCLINGO = """%!!!!!!!!!!!!
node(1..2).
%!trace_rule {"% is reached", X}
reached(X) :- node(X), not goal(X).
%!show_trace reached(X).
"""


@pytest.mark.parametrize(
    "comment",
    [
        '%!trace_rule {"% holds", X}', '%!trace {"a"} a.', "%!show_trace a.", "%!mute b.", "%!!!! input !!!!", "%!",
        "%! ------", "%!test", "%! Input: a graph", "%! Given a graph, colour it", "%! the cost", "%! path(+From, -To)",
    ],
)  # fmt: skip
def test_another_tools_comment_is_a_comment_with_one_warning(write, comment):
    path = write("my.lp", f"{comment}\na :-\n{comment}\n  b.\nb. {comment}\n")
    [note] = fact_notes(load_own([path]), ("a", 0))
    assert note.startswith("my.lp:1: warning: this %! line is no annotation")
    assert [(each.severity, each.position.line) for each in lint_files([path])] == [("warning", 1)]


@pytest.mark.parametrize(
    ("comment", "meant"),
    [
        ("%! axoim sad", "axiom"), ("%!axion sad", "axiom"), ("%! Axiom sad", "axiom"), ("%!txet So.", "text"),
        ("%! text: So.", "text"), ("%! Never p(X)", "never"), ("%! withuot inertia", "without"),
        ("%! given b\n%! than a", "then"), ("%! axiom sad\n%! test So.", "text"),
    ],
)  # fmt: skip
def test_a_near_miss_of_our_own_is_an_error(write, comment, meant):
    with pytest.raises(InputError, match=rf"unknown annotation.*\n.*\n.*did you mean {meant}\?"):
        load_own([write("my.lp", f"%!mute b.\n{comment}\na.\n")])


def test_our_annotation_reaches_its_rule_past_another_tools(write):
    [rule] = load_own([write("my.lp", '%! axiom mine\n%!trace_rule {"a"}\na :- not b.')]).rules
    assert rule.axiom.name == "mine"


def test_it_is_answered_with_notes(write):
    with Explainer() as explainer:
        found = explainer.explain(write("x.lp", XCLINGO), query="reached(1)")
        assert found.answer == "yes"
        assert ["like 2 more" in found.notes[0], "nothing defines goal/1" in found.notes[1]] == [True, True]
        found = explainer.explain(write("y.lp", "a :- not goal(1, 2, 3)."), query="a")
        assert found.answer == "yes"
        assert "goal/3, so it is taken to be the shipped" in found.notes[0]


def test_it_may_be_given_as_axioms_and_verified(write):
    assert explain(axioms=[write("x.lp", XCLINGO)]).answer == "yes"
    [report] = verify([write("y.lp", f"{XCLINGO}%! input goal(1..2)\n%! never reached(X), goal(X)\n")], samples=0)
    assert (report.never, report.failures) == (("reached(X), goal(X)",), ())


@pytest.mark.parametrize("text", ["a :- not goal(1).", "a :- not acheived(1, 2, 3, 4).", "p(1). a :- not p(1, 2)."])
def test_a_likely_slip_gets_a_note_in_a_story_and_is_refused_in_axioms(write, text):
    path = write("my.lp", text)
    assert "my.lp:1: warning: nothing defines" in fact_notes(load_own([path], story=path), ("a", 0))[0]
    story = write("story.lp", "b.")
    with pytest.raises(InputError, match="nothing defines"):
        load_own([story, path], story=story)
