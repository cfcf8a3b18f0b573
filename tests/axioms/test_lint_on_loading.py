"""What every command refuses in a user's files, and what it must not."""

import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from axioms.declaration import read_story_types
from axioms.library import Library
from axioms.own import GRAPH, VERBNET, load_own
from axioms.shipped import FOLDER, KEYWORDS, PARTS, files_of, shipped
from kb.neighbourhood import _LEXICAL, edge_predicates
from reasoner import annotations
from reasoner.errors import InputError, LimitError
from reasoner.loading import load
from reasoner.properties import inputs_of
from reasoner.sorts import MAX_DEPTH, MAX_RANGE
from reasoner.source import MAX_NESTING
from storyproof import explain
from storyproof.authoring.linting.linter import lint_files
from storyproof.reading.class_names import check_classes
from verbnet.compiling import compile_rules, rules_text
from verbnet.loading import load_lexicon


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a :- acheived(_, _, _, _).", r"my.lp:1:6: error: nothing defines acheived/4\n.*\n.*achieved/4 \(goals.lp"),
        ("a :- not dissapointed(1, 2, 3).", "disappointed/3"),
        ("wants(ida). a :- wnats(_).", "wants/1"),
        ("a :- atlocation(_, _).", r"at_location/2 \(the graph\)"),
        ("p(1). a :- p(1, 2).", "p takes 1 argument, not 2"),
        ("a :- achieved(_, _, _).", "achieved takes 4 arguments"),
        ("violation(x) :- subjcet(_, _).", "subject/2"),
        ("%! axiom x\na.\n%! axiom x\nb.", "my.lp:3:10: error: there is already an axiom x"),
    ],
)
def test_a_slip_that_would_change_the_answer_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        load_own([write("my.lp", text)])


@pytest.mark.parametrize(
    "text",
    [
        *(f"{one}(1). a :- not {other}(1)." for one, other in map(str.split, [
            "p1 p2", "stage1 stage2", "happy unhappy", "cat cot", "likes lives", "married carried", "employer employee",
            "min_distance max_distance", "flies -flies", "normal abnormal", "player_a player_b",
        ])),
        "a :- not zorp.",
        "a :- causes(_, _).",
        "a :- not subject(1).",
        "#defined acheived/4. a :- acheived(_, _, _, _).",
        "%! input achieved(thing)\na :- achieved(_).",
        "%! axiom disappointed\ndisappointed(1, 2).\n%! also\na :- disappointed(_, _).",
    ],
)  # fmt: skip
def test_an_absent_predicate_is_legal(write, text):
    assert load_own([write("my.lp", text)]).rules


def test_a_story_may_define_what_the_axioms_read(write):
    axioms = write("my.lp", "proud(X) :- achieved(X).")
    assert explain(write("story.lp", "achieved(ida)."), query="proud(ida)", axioms=[axioms]).answer == "yes"
    for rules in (Library([axioms]).answering, Library([axioms]).searching):
        with pytest.raises(InputError, match="nothing defines achieved/1"):
            rules("alternatives")


def test_the_lists_of_supplied_predicates_are_true(lexicon):
    assert set(GRAPH) == {*edge_predicates(), *_LEXICAL}
    assert {defined for rule in compile_rules(lexicon).rules for defined in rule.defines} <= set(VERBNET)


def test_an_unknown_class_is_refused_and_verbnets_own_rules_are_not(write, lexicon):
    check_classes(load_own([write("my.lp", rules_text(lexicon, "murder"))]), lexicon)
    for text in ('violation(x) :- class("help-72", _).', "%! verb abet help-72"):
        with pytest.raises(InputError, match=r'has no class "?help-72"?\n.*\n.*did you mean "?help-72\.1'):
            check_classes(load_own([write("my.lp", text)]), lexicon)


BODIES = [
    "x (Gordon & Hobbs 1.2)", "{X} has {a X} {X is/are}", "not p(X): {the X}", '-p(a, {b, 1..3, "c"} | f(d))',
    "s: {a, b} | f(t)", "p(X), not q(X), X < 2", "just p(1), q(a;b)", "p(X): words (paper: 3)", "X", "zap murder-42.1",
    "#count { X : p(X) } > 1", "p(1/0), p(1..2)", "world", "inertia", "",
]  # fmt: skip
PIECES = st.sampled_from([*"(){}|,.:;\"\\%*-_#@&'\t\r\0é²٣ ", "..", ":-", "%*", "%!", "not ", "X", "#const", "9" * 12])


@st.composite
def near_valid(draw):
    body = draw(st.sampled_from(BODIES))
    for _ in range(draw(st.integers(0, 2))):
        at = draw(st.integers(0, len(body)))
        body = body[:at] + draw(PIECES | st.just("")) + body[at + draw(st.integers(0, 2)) :]
    return body


KEYWORD = st.sampled_from([*annotations.KEYWORDS, *KEYWORDS, "txet", ""])
LINES = st.lists(st.builds("%! {} {}\n".format, KEYWORD, near_valid() | st.text(max_size=20)), min_size=1, max_size=3)
OPENINGS = st.sampled_from(["", "%! given p(1)\n%! then q(1)\n", "%! story s\n%! sentence {X}.\n"])


@settings(max_examples=200)
@given(OPENINGS, LINES)
def test_any_annotation_gives_a_result_or_a_located_error(tmp_path_factory, opening, lines):
    path = tmp_path_factory.getbasetemp() / "any.lp"
    path.write_text(f"{opening}{''.join(lines)}q(X) :- p(X).\np(1).\n", encoding="utf-8")
    try:
        read_story_types(load_own([path]).annotations)
    except InputError as error:
        assert error.position.file == str(path)
        assert 1 <= error.position.line <= path.read_text(encoding="utf-8").count("\n")
        assert error.position.column >= 1


@pytest.mark.parametrize(
    ("form", "limit"),
    [
        ("p({}).", MAX_NESTING),
        ("%! never p({})", MAX_NESTING),
        ("%! input p({})", MAX_DEPTH),
        ("%! sort s: p({})", MAX_DEPTH),
    ],
)
def test_nesting_past_the_limit_is_refused_at_once(write, form, limit):
    def nested(depth):
        return [write("my.lp", form.format("f(" * (depth - 1) + "a" + ")" * (depth - 1)))]

    load_own(nested(limit))
    for depth in (limit + 1, 100_000):
        started = time.process_time()
        with pytest.raises(InputError, match=f"my.lp:1:.*nested more than {limit} deep"):
            load_own(nested(depth))
        assert time.process_time() - started < 1


def test_other_limits(write):
    with pytest.raises(InputError, match="lp:1:12: error: a range must have"):
        load_own([write("my.lp", f"%! sort n: 0..{MAX_RANGE}")])
    with pytest.raises(LimitError):
        lint_files([write("my.lp", "p" + "(" * 1000)])


def test_shipped_files_that_are_read_one_by_one_give_what_they_would_together():
    files = files_of(*PARTS)
    assert not any(re.search(r"^\s*#(const|include)", path.read_text(), re.M) for path in files)
    some = files_of("timeline", "continuity")
    apart, together = shipped(some), load(some, root=FOLDER.parent, keywords=KEYWORDS)
    assert (apart, apart.files, inputs_of(apart)) == (together, together.files, inputs_of(together))
