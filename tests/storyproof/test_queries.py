"""Queries with variables, answer sets, assumptions, and questions in the wording of a user's files."""

import json
from pathlib import Path

import pytest

from storyproof import Explainer, InputError, to_html
from storyproof.rendering.text import explanation_text

EXAMPLES = Path(__file__).parents[2] / "examples"
PROMISES, APOLOGY = EXAMPLES / "promises.lp", EXAMPLES / "apology.lp"
DEBTS = """
%! input lends(agent, agent, amount, time)
%! phrase lends(L, B, N, Day): {L} lent {B} {N} coins on day {Day}
%! phrase owes(D, C, N): {D} owes {C} {N} coins
%! phrase overdue(D): {D}'s debt is overdue
%! phrase lives(A, P): {A} lives {at P}
%! phrase trusts(A, B): {A} trusts {B}
%! phrase -trusts(A, B): {A} doesn't trust {B}
%! phrase sues(A, B): {A} can sue {B}
%! phrase vows(A, B, Deed): {A} has promised {B} {to Deed}
owes(D, C, N) :- lends(C, D, N, _).
overdue(D) :- lends(_, D, _, T), T < 4.
-trusts(C, D) :- owes(D, C, _), overdue(D).
{ trusts(C, D) } :- owes(D, C, _), not -trusts(C, D).
sues(C, D) :- owes(D, C, _), not trusts(C, D).
lends(ida, bo, 10, 1). lends("Mary Ann", cy, 5, 8). lends(ida, cy, 7, 9). lives(bo, "mill"). vows(bo, ida, pay_up).
"""
OWN = """
%! input betrays(agent, agent)
%! phrase betrays(A, B): {A} betrayed {B}
%! text {Agent} resents {Other}, who is a traitor.
resents(Agent, Other) :- betrays(Other, Agent).
violation(both(A)) :- betrays(A, B), lends(A, B, _, _).
"""
LOAN = "Ida lent Bo a pen. Bo broke it. Eva resented Cy."


@pytest.fixture(scope="module")
def grudging(tmp_path_factory):
    (own := tmp_path_factory.mktemp("own") / "own.lp").write_text(OWN)
    with Explainer(axioms=[EXAMPLES / "grudge.lp", own]) as opened:
        yield opened


def assumed(found):
    return [each.assumed for each in found.assumptions]


def test_the_command_gives_matches_answer_sets_and_assumptions_as_json(cli):
    words = ["--query", 'resents(Who,"Bo")', "--assume", "--best", 1, "--models", 0, "--format", "json"]
    found = json.loads(cli("explain", PROMISES, *words).stdout)
    [match], [model], [best] = found["answers"], found["models"], found["assumptions"]
    assert (match["bindings"], model["matches"]) == ({"Who": "some_agent"}, [match["atom"]])
    assert [step["atom"] for step in found["proof"] if step["kind"] == "assumed"] == best["assumed"]
    assert best["assumed"] == ['promises("Bo",some_agent,some_thing)']
    assert "--best needs --assume" in cli("explain", PROMISES, "--best", 1, status=2).stderr


def test_each_match_is_shown_with_its_proof(explainer):
    found = explainer.explain(PROMISES, query="resents(X,Y)")
    assert [(*m.bindings.values(), m.proof[0].atom) for m in found.answers] == [
        ('"Bo"', '"Ida"', 'promises("Ida","Bo","book")'),
        ('"Cy"', '"Ida"', 'promises("Ida","Cy","cake")'),
    ]
    for shown in (explanation_text(found), to_html(found), found.paragraph):
        assert "Bo resents Ida." in shown and "Cy resents Ida." in shown


def test_a_query_without_a_match_says_why_not(explainer):
    found = explainer.explain(PROMISES, query='resents("Ida",X)')
    assert (found.answer, found.answers, found.why_not[0].failed) == ("no", (), 'wronged(_,"Ida")')


def test_a_name_that_is_taken_for_a_variable_gets_a_note(explainer):
    assert explainer.explain(PROMISES, query="resents(Ida,Who)").notes == (
        'Ida is a variable, as it starts with a capital. For the name, write "Ida".',
    )


def test_answer_sets_are_listed_by_what_differs(explainer, write):
    found = explainer.explain(APOLOGY, query="forgives(_,_)", models=3)
    assert [(len(model.atoms), len(model.differs), len(model.matches)) for model in found.models] == [
        (3, 2, 1),
        (3, 2, 0),
        (2, 1, 0),
    ]
    assert "Answer set 1 (with forgives(_,_))" in to_html(found)
    assert explainer.explain(APOLOGY, models=2).notes == ("There are more answer sets than are listed.",)
    hidden = explainer.explain(write("a.lp", "{ a }. b. c. #show b/0."), models=5)
    assert [model.atoms for model in hidden.models] == [("b",), ("a", "b")]
    assert not explainer.explain(write("b.lp", "a. :- a."), models=5).consistent


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("q :- p(a), p(b). q :- r(a, a).", [("r(a,a)",), ("p(a)", "p(b)")]),
        ("%! weight r(_, _): 3\nq :- p(a), p(b). q :- r(a, a).", [("p(a)", "p(b)"), ("r(a,a)",)]),
        ("%! weight p(_): 3\n%! weight p(b): 2\nq :- p(a). q :- p(b).", [("p(b)",), ("p(a)",)]),
        ("q :- r(X, a). p(b).", [("r(some_thing,a)",)]),
        ("q :- r(X, Y), X < Y, not r(Y, X), not p(X), not p(Y).", [("r(another_thing,some_thing)",)]),
        ("%! exclude r(X, X)\nq :- r(a, a). q :- p(a).", [("p(a)",)]),
        ("%! exclude r(X, X)\nr(b, b). q :- r(a, a). q :- r(a, b).", [("r(a,b)",)]),
        ("q :- p(a). :- p(X), not r(X, X).", [("p(a)", "r(a,a)")]),
        ("q :- p(a), not s. s.", []),
        ("q. q :- p(a).", []),
    ],
)
def test_what_is_assumed(explainer, write, rules, expected):
    story = write("a.lp", f"%! input p(thing)\n%! input r(thing, thing)\n{rules}")
    assert assumed(explainer.explain(story, query="q", assume=5)) == expected


def test_what_is_assumed_holds_whatever_is_chosen(explainer, write):
    story = write("debts.lp", DEBTS)
    found = explainer.explain(story, "Can Ida sue Cy?", assume=3)
    assert "some answer sets only" in found.notes[1]
    [[loan]] = assumed(found)
    assert explainer.explain(story, query="sues(ida,cy)", suppose=loan).answer == "yes"
    assert "Nothing that may be assumed" in explainer.explain(story, "Does Ida trust Cy?", assume=3).notes[1]


def test_the_theories_inputs_are_assumed_where_a_story_declares_none(explainer, write):
    story = write("a.lp", 'agent(ida). holds(at(ida,"kitchen"),1). -holds(at("milk","fridge"),2).')
    found = explainer.explain(story, query="disappointed(ida,_,_)", assume=1)
    assert "49.67" in found.axioms and 'holds(at("fridge","kitchen"),1)' in assumed(found)[0]
    assert any("bo" in atom for atom in assumed(explainer.explain(story, query="angry_at(ida,bo,_,_)", assume=1))[0])


@pytest.mark.parametrize(
    ("line", "options", "message"),
    [
        ("%! weight p(_): 0", {}, "a whole number from 1"),
        ("%! weight p(_)", {}, "a whole number from 1"),
        ("%! weight q: 2", {}, "q/0 has a weight, but is not an input"),
        ("%! weight p(thing): 2", {}, "thing is a sort"),
        ("%! sort thing: 1..999\n%! input p(thing, thing)\nq :- p(_, _).", {"query": "q", "assume": 1}, "the limit"),
        ("", {"assume": 1}, "needs something to make true"),
        ("", {"query": "p(X+1)"}, "arithmetic on a variable"),
        ("", {"models": -1}, "from 0 to 1,000"),
        ("", {"question": "Is Ida late?"}, "Add one, such as %! phrase"),
    ],
)
def test_bad_input(explainer, write, line, options, message):
    with pytest.raises(InputError, match=message):
        explainer.explain(write("a.lp", f"%! input p(thing)\n{line}\nq :- p(a)."), **options)


@pytest.mark.parametrize(
    ("question", "query", "answer"),
    [
        ("Does Bo owe Ida 10 coins?", "owes(bo,ida,10)", "yes"),
        ("Does Bo owe 11 coins to Ida?", "owes(bo,ida,11)", "no"),
        ("DOES IDA OWE BO", "owes(ida,bo,_)", "no"),
        ("Is Ida owed anything by Bo?", "owes(bo,ida,_)", "yes"),
        ("Is it true that Bo owes Ida?", "owes(bo,ida,_)", "yes"),
        ("Does Bo owe himself?", "owes(bo,bo,_)", "no"),
        ("Who owes Ida?", "owes(D,ida,_)", "bo, cy"),
        ("Whom does Ida owe?", "owes(ida,C,_)", "nobody"),
        ("To whom does Cy owe 5 coins?", "owes(cy,C,5)", "Mary Ann"),
        ("Who owes whom 7 coins?", "owes(D,C,7)", "cy, ida"),
        ("How much does Cy owe Mary Ann?", 'owes(cy,"Mary Ann",N)', "5"),
        ("What does Bo owe?", "owes(bo,_,N)", "10"),
        ("When did Ida lend Cy 7 coins?", "lends(ida,cy,7,Day)", "9"),
        ("On which day did Ida lend Bo 10 coins?", "lends(ida,bo,10,Day)", "1"),
        ("Whose debt is overdue?", "overdue(D)", "bo"),
        ("Where does Bo live?", "lives(bo,P)", "mill"),
        ("What did Bo promise Ida?", "vows(bo,ida,Deed)", "pay up"),
        ("Has Bo promised to pay up?", "vows(bo,_,pay_up)", "yes"),
        ("Who doesn't trust Bo?", "-trusts(A,bo)", "ida"),
        ("Can Ida sue Cy?", "sues(ida,cy)", "unknown"),
        ("Why is Bo's debt overdue?", "overdue(bo)", "because Ida lent bo 10 coins on day 1"),
        ("Why is Cy's debt overdue?", "overdue(cy)", "no"),
        ("Why can't Bo sue Ida?", "sues(bo,ida)", "because nothing shows that ida owes bo something coins"),
    ],
)
def test_a_question_in_the_files_wording(explainer, write, question, query, answer):
    found = explainer.explain(write("debts.lp", DEBTS), question)
    assert (found.query, found.answer) == (query, answer)


def test_what_only_some_answer_sets_have_is_an_option(explainer, write):
    found = explainer.explain(write("debts.lp", DEBTS), "Whom can Ida sue?")
    assert (found.answer, found.options) == ("bo", ("cy",))


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("Does Bob resent Ida?", 'Did you mean "Bo"'),
        ("Does everyone resent Ida?", 'names no "everyone"'),
        ("Does Bo hate Ida?", "{Agent} resents {Other}"),
        ("Who doesn't resent Ida?", "no wording"),
        ("Does anyone not resent Ida?", "no wording"),
        ("Does Bo never resent Ida?", "no wording"),
        ("Does Bo resent Ida and Cy?", "no wording"),
        ("If Ida had paid, would Bo resent Ida?", "no wording"),
    ],
)
def test_a_question_that_says_more_than_the_wording_is_refused(explainer, question, message):
    with pytest.raises(InputError, match=message):
        explainer.explain(PROMISES, question)


def test_a_text_serves_only_as_far_as_it_is_about_the_head(explainer, write):
    rules = """%! text {A} is grateful to {B} for {the Thing}.\ngrateful(A, B) :- gives(B, A, Thing).
        %! text {A} is late.\nfaulted(A) :- late(A).
        %! text {A} is rude.\nfaulted(A) :- rude(A).
        gives(bo, ida, "pen"). rude(ida). late(bo)."""
    story = write("a.lp", rules)
    assert explainer.explain(story, "Who is Ida grateful to?").answer == "bo"
    for question in ("Is Ida grateful to Bo for the pen?", "Is Ida late?"):
        with pytest.raises(InputError):
            explainer.explain(story, question)


@pytest.mark.parametrize(
    ("story", "question", "answer"),
    [
        (LOAN, "Does Ida resent Bo?", "yes"),
        (LOAN, "Does Bo resent Ida?", "no"),
        (LOAN, "Who resents Bo?", "Ida"),
        (LOAN, "Whom does Bo resent?", "nobody"),
        (LOAN, "Why does Ida resent Bo?", "Ida resents Bo, who has ruined the pen"),
        (LOAN, "If Bo had not broken the pen, would Ida resent Bo?", "no"),
        (LOAN, "Who resents Cy?", "Eva"),
        (LOAN, "Why did Ida lend Bo a pen?", "unknown"),
        (LOAN, "Does Zed resent Bo?", "unknown"),
        ("Ida lent her brother a pen. He broke it.", "Does she resent her brother?", "yes"),
        ("Bo died. Ida lent Bo a pen. Bo broke it. Eva lent Cy a cup. Cy lost it.", "Who is resented?", "Cy"),
    ],
)
def test_a_question_about_an_english_story(grudging, story, question, answer):
    assert grudging.explain(story, question).answer == answer


def test_an_english_story_has_a_proof_for_each_match_and_assumes_no_violation(grudging):
    found = grudging.explain("Ida lent Bo a pen. Bo broke it. Eva lent Cy a cup. Cy lost it.", query="resents(A,B)")
    assert [found.told(match.proof).partition(" (")[0] for match in found.answers] == [
        "Eva lent Cy a cup",
        "Ida lent Bo a pen",
    ]
    assert assumed(grudging.explain(LOAN, "Does Bo resent Eva?", assume=3)) == [('betrays("Eva","Bo")',)]
    assert assumed(grudging.explain(LOAN, "Does Bo resent Ida?", assume=3)) == []


def test_an_input_that_no_english_gives_leaves_the_answer_unknown(write):
    rules = (
        "%! input hands(agent, agent)\n%! phrase thanks(A, B): {A} is obliged to {B}\nthanks(A, B) :- hands(B, A).\n"
    )
    with Explainer(axioms=[write("own.lp", rules)]) as explainer:
        found = explainer.explain("Bo handed Ida a pen.", "Who is obliged to Bo?")
    assert found.answer == "unknown" and "hands/2" in found.notes[-1]


def test_a_loop_through_the_timeline_is_blamed_on_the_users_rule(write):
    own = write("own.lp", "met(A) :- subject(A, _).\nviolation(ghost(A)) :- met(A), after(life(A), dead, _).")
    with Explainer(axioms=[own]) as explainer, pytest.raises(InputError, match=r"own\.lp:2: error: this rule may give"):
        explainer.explain("Ida met Bo.", query="met(X)")
