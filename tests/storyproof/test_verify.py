import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import find, given, settings

import storyproof
from axioms.own import load_own
from axioms.shipped import PARTS, files_of
from reasoner.loading import load_text
from reasoner.verifying.examples import failed_examples
from reasoner.verifying.search import search
from storyproof import InputError, LimitError, Theory
from storyproof.authoring.verifying.scope import own_scope, shipped_scope

UNHURRIED = storyproof.Limits(seconds=300)  # So that a busy machine fails no test.
ROOT = Path(__file__).parents[2]
WASP = """\
%! input expects(agent, thing)
%! input wants(agent, thing)
%! input found(agent, thing)
%! axiom disappointed
disappointed(Agent, Thing) :- expects(Agent, Thing), not found(Agent, Thing).
%! never disappointed(Agent, Thing), not wants(Agent, Thing)
"""
FIVE = "a(X), a(Y), a(Z), X < Y, Y < Z, b(X), b(Z)"
AB = "%! input a(thing)\n%! input b(thing)\n"


@pytest.fixture
def searched(write):
    return lambda rules, size=3: search(own_scope([write("mine.lp", rules)]).subject, size)


def run_story(cli, story, folder):
    (folder / "story.lp").write_text(story)
    return cli(*shlex.split(story.partition("\n")[0])[2:], "--format", "json", cwd=folder, status=(0, 1))


def test_disappointment_without_a_goal_fails_with_the_smallest_story_and_explain_runs_it(cli, write, tmp_path):
    report = json.loads(cli("verify", write("wasp.lp", WASP), "--format", "json", status=1).stdout)
    [failure] = report["failures"]
    assert failure["facts"] == ["expects(ida,thing1)"]
    assert failure["source"].endswith("wasp.lp:6")
    explained = json.loads(run_story(cli, failure["story"], tmp_path).stdout)
    assert explained["answer"] == "yes"
    assert explained["proof"][-1]["atom"] == "disappointed(ida,thing1)"

    mended = write("wasp.lp", WASP.replace(", not found", ", wants(Agent, Thing), not found"))
    printed = cli("verify", mended).stdout
    assert "Searched every story made of 27 possible facts" in printed
    assert "sampled" not in printed


def test_a_misspelt_property_is_no_pass(cli, write):
    done = cli("verify", write("wasp.lp", WASP.replace("never disappointed(", "never sad(")), status=1)
    assert "nothing defines sad/2" in done.stdout


def test_a_fault_in_a_world_rule_is_a_story_that_explain_runs(cli, write, tmp_path):
    rules = 'sets(life(X), alive, T) :- stem("zap", T), object(X, T).\n'
    rules += '%! never after(life(X), alive, T), before(life(X), dead, T), stem("zap", T), not act(reviving, T)\n'
    [report] = storyproof.verify([write("zap.lp", rules)], size=2, samples=0)
    [failure] = [each for each in report.failures if "zap.lp" in each.source]
    assert json.loads(run_story(cli, report.story_file(failure), tmp_path).stdout)["answer"] == "yes"


@pytest.mark.parametrize(
    ("rules", "kind"),
    [
        (f"p :- {FIVE}.\n-p :- a(_).", "clash"),
        (f":- {FIVE}.", "no_answer_set"),
        (f"p :- {FIVE}, not p.", "no_answer_set"),
        (f"{{ p; q }} = 1.\n:- p, {FIVE}.\n:- q, a(_).", "no_answer_set"),
        (f"p :- {FIVE}.\n%! never p", "never"),
        (f"{{ p }} :- {FIVE}.\n%! never p", "never"),
    ],
)
def test_a_fault_that_needs_five_particular_facts_is_found(searched, rules, kind):
    [failure] = searched(AB + rules).failures
    assert (failure.kind, len(failure.facts)) == (kind, 5)
    assert failure.proof
    assert not searched(AB + rules, size=2).failures


@pytest.mark.parametrize(
    ("rules", "sampled"),
    [
        ("p(X) :- a(X), not b(X).\n-p(X) :- b(X).", False),
        ("{ p(X) } :- a(X).\n%! never p(X), not a(X)", False),
        ("p(X) :- a(X), not q(X).\nq(X) :- a(X), not p(X).\n%! never p(X), q(X)", True),
        ("{ p(X); q(X) } = 1 :- a(X).\n%! never p(X), q(X)", True),
        ("{ p } :- a(_).\n:~ p. [1]\n%! never p", True),
    ],
)
def test_a_pass_is_called_sampled_unless_it_is_proved(searched, rules, sampled):
    found = searched(AB + rules)
    assert not found.failures
    assert bool(found.unsettled) == sampled


def test_a_story_that_contradicts_itself_or_is_excluded_is_no_fault_of_the_rules(searched):
    rules = "%! input a(thing)\n%! input -a(thing)\n%! input b(thing)\n-a(X) :- b(X).\n"
    assert searched(rules).failures[0].facts == ("a(thing1)", "b(thing1)")
    assert not searched(rules + "%! exclude a(X), b(X)").failures


@pytest.mark.parametrize(
    ("rules", "fact"),
    [
        ('%! input eats(agent, food)\nhad(F) :- eats(_, F).\n%! never had("jam")', 'eats(ida,"jam")'),
        ("%! input age(agent, years)\n%! never age(_, Years), Years > 120", "age(ida,121)"),
        ("%! input at(moment)\nlate(T + 1) :- at(T).\n%! never late(3)", "at(2)"),
        ("%! input heavy(bird)\nbird(tweety).\nwalks(B) :- bird(B), heavy(B).\n%! never walks(_)", "heavy(tweety)"),
        ("%! sort mood: {glad} | sad(agent)\n%! input is(agent, mood)\n%! never is(A, sad(A))", "is(ida,sad(ida))"),
        ("#const last = 7.\n%! input day(0..9)\n%! never day(last)", "day(7)"),
    ],
)
def test_sorts_have_the_members_that_the_rules_turn_on(searched, rules, fact):
    assert [failure.facts for failure in searched(rules).failures] == [(fact,)]


def test_a_rule_that_never_fires_is_named(searched):
    found = searched(AB + "%! axiom crowd\np :- #count { X : a(X) } > 3.\nq :- b(_).")
    assert [(rule.axiom, rule.source[-9:]) for rule in found.unfired] == [("crowd", "mine.lp:4")]


def test_samples_find_and_shrink_what_is_too_large_for_the_search(write):
    [report] = storyproof.verify([write("mine.lp", "%! input a(thing)\n%! never #count { X : a(X) } > 3")])
    assert not report.searched.failures
    assert len(report.failures[0].facts) == 4


def test_a_rule_added_to_a_shipped_theory_is_held_to_its_properties(searched):
    [failure, *_] = searched(
        "disappointed(Agent, Event, Later) :- expectation_violated(Agent, Event, _, Later)."
    ).failures
    assert failure.message == "never disappointed(Agent, _, _), not goal(Agent, _, _)"
    assert len(failure.facts) == 2


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ("given just a(x)\n%! then p(x), not p(y)\n%! unless b(x)", None),
        ("given a((x; y))\n%! then p((x; y))", None),
        ("given a(x)\n%! then p((x; y))", "then p((x; y))"),
        ("given just a(x), a(y)\n%! then p(x)", "without a(y), this must not follow: p(x)"),
        ("given a(x)\n%! then p(x)\n%! unless b(y)", "with b(y), this must not follow: p(x)"),
        ("given a(x), -p(x)\n%! then a(x)", "then a(x)"),
    ],
)
@pytest.mark.parametrize("open_choice", ["", "{ other }.\n"])
def test_examples(write, example, message, open_choice):
    subject = own_scope([write("mine.lp", f"{AB}{open_choice}p(X) :- a(X), not b(X).\n%! {example}")]).subject
    found = [failure.message for failure in failed_examples(subject.program, subject.properties.examples)]
    assert found == ([message] if message else [])


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("%! input wants(Agent)", "1:16: error: in this `input` annotation"),
        ("%! never a, not b(X)", "1:19: error: the variable X is unsafe"),
        ("%! never a. b", "takes the body of one rule"),
        ("%! sort a: f(b)\n%! sort b: a", "contains itself"),
        ("%! given a(X)\n%! then b", "takes facts"),
        ("%! given a", "expects nothing"),
        ("%! then a", "belongs to an example"),
        ("%! input a(0..5000)", "from 1 to 1,000 numbers"),
    ],
)
def test_a_faulty_declaration_is_located(write, rules, message):
    with pytest.raises(InputError, match=message):
        load_own([write("mine.lp", rules)])


def test_too_many_possible_facts_are_refused_at_the_input(searched):
    with pytest.raises(LimitError, match=r"mine.lp:1:.*3,486,784,401 facts"):
        searched(f"%! input a({', '.join(['thing'] * 20)})")


def test_the_strategy_is_for_users_own_tests(write):
    with Theory(write("wasp.lp", WASP + "%! exclude found(bo, _)\n")) as theory:
        assert find(theory.stories(), theory.failures, settings=settings()) == ("expects(ida,thing1)",)

        @settings(max_examples=30)
        @given(theory.stories())
        def holds(story):
            [atoms] = theory.answer_sets(story)
            assert atoms >= set(story)
            assert not any(fact.startswith("found(bo") for fact in story)

        holds()


def test_the_shipped_rules_pass_and_every_one_fires():
    reports = list(storyproof.verify(samples=10, limits=UNHURRIED))
    assert len(reports) == 16 + len([*ROOT.glob("axioms/stories/*.lp"), *ROOT.glob("axioms/published/*.lp")])
    for report in reports:
        sampled = ("every story has an answer set",) * (report.name == "asking")  # It chooses one of an either-or.
        assert (report.name, report.failures, report.searched.unsettled) == (report.name, (), sampled)
        assert report.searched.unfired == ()
        assert report.never
        assert report.examples


@pytest.mark.parametrize("part", [part for part in PARTS if part != "scenes"])
def test_every_shipped_file_with_rules_has_examples_and_properties(part):
    assert files_of(part)
    for path in files_of(part):
        text = path.read_text()
        assert ":-" not in text or ("%! never" in text and "%! then" in text), path


def test_a_layer_that_breaks_what_another_relies_on_fails_only_together():
    """The theories take it that pride needs a goal or a clause."""
    slip = load_text('feels(X, proud, winning, T) :- subject(X, T), lemma("be", T).')
    for name, broken in (("reading", False), ("together", True)):
        subject = shipped_scope(name).subject
        story = ("event(1)", "subject(ida,1)", 'lemma("be",1)')
        failures = replace(subject, program=subject.program + slip).failures(story)
        assert any("theories/feelings.lp" in failure.source for failure in failures) == broken


@pytest.mark.parametrize(
    ("body", "setting"),
    [
        ("feels(_, sad, _, _)", "theories"),
        ("before(life(_), dead, _)", "world"),
        ('verb("whistle", T), feels(_, sad, _, T)', "together"),
        ("subject(X, _), carries(X, _)", "together"),
        ("flaw(adrift)", "writing"),
        ("unfit_word(_, _)", "sense"),
        ("disappointed(_, _, _), achieved(_, _, _, _), unfit_word(_, _)", "theories sense"),
    ],
)
def test_a_file_is_verified_with_the_layers_that_it_reads_and_explain_runs_the_story(
    cli, write, tmp_path, body, setting
):
    mine = write("mine.lp", f"odd :- {body}.\n%! never odd")
    [report] = storyproof.verify([mine], size=2, samples=0, limits=UNHURRIED)
    [failure] = report.failures
    assert report.setting == setting
    assert json.loads(run_story(cli, report.story_file(failure), tmp_path).stdout)["answer"] == "yes"


def test_samples_state_what_every_story_must(write):
    rules = "%! input a(1..500)\n%! input b(thing)\n%! exclude not a(377)\n%! never b(_), not a(_)"
    [report] = storyproof.verify([write("mine.lp", rules)], samples=20)
    assert report.sampled > 10


def test_rules_that_read_a_verb_are_searched_in_stories_that_have_an_event(searched):
    [failure] = searched('%! input rains\nwet :- rains.\nnoisy :- verb("whistle", _).\n%! never wet').failures
    assert set(failure.facts) == {"rains", "event(1)"}


@pytest.mark.parametrize("second", ["not zorp", "not a(_)"], ids=["alone", "together"])
def test_exclusions_that_leave_no_story_are_no_pass(searched, second):
    with pytest.raises(InputError, match=r"mine\.lp:4:12: error: with this exclusion no story is left"):
        searched(f"{AB}%! exclude a(_)\n%! exclude {second}\n%! never b(_)")


LENDING = """\
%! story lending
%! sentence Bo borrowed {a Item} from Ida.
%! says borrows(bo, ida, Item)
%! question Does Ida need it back?
%! says asked(back(ida))
%! stage loan(Item): things
%! concept Item
%! swap Item
loan(Item) :- fetchable(Item).
answer(yes) :- asked(back(Lender)), borrows(_, Lender, Item), used_for(Item, _).
answer(no) :- asked(back(Lender)), borrows(_, Lender, Item), not used_for(Item, _), not unfamiliar(_).
%! never answer(yes), answer(no)
"""


def test_what_a_story_type_says_is_searched_as_often_as_it_says_it(searched):
    sound = searched(LENDING)
    assert (sound.failures, sound.unfired) == ((), ())
    [failure] = searched(LENDING.replace("not used_for(Item, _), ", "")).failures[:1]
    assert {"asked(back(ida))", "borrows(bo,ida,thing1)"} < set(failure.facts)


def test_a_name_that_a_story_type_says_is_a_member_of_its_sort(searched):
    rules = "%! input borrows(agent, agent, thing)\n" + LENDING.replace("ida", "zoe")
    assert "asked(back(zoe))" in searched(rules).failures[0].facts


def test_a_lint_error_is_a_finding_though_the_search_passes(cli, write):
    done = cli("verify", write("mine.lp", f"{AB}p :- a(_), b(_), zorp."), "--samples", 0, status=1)
    assert "nothing defines zorp/0" in done.stderr
    assert done.stderr.endswith("Not verified: lint found 1 error.\n")


@pytest.mark.parametrize(
    "body",
    [
        'used_for(Item, Goal), concept_type(Item, "item"), concept_type(Goal, "action")',
        'fetchable(Item), part_of(Item, Whole), has_property(Whole, "heavy")',
        "used_for(Item, Goal), has_prerequisite(Goal, _)",
    ],
)
def test_a_stage_that_reads_the_graph_fires(searched, body):
    found = searched(LENDING.replace("fetchable(Item).", f"{body}."))
    assert (found.failures, found.unfired) == ((), ())


def test_a_relation_that_a_file_supplies_itself_gets_no_edges_from_the_graph(searched):
    assert not searched("part_of(lid, box).\nloose(X) :- part_of(X, _).\n%! never loose(X), X != lid").failures


@pytest.mark.parametrize(("phrase", "findings"), [("give(Who)", 0), ("give(Who, What)", 1)])
def test_a_phrase_for_a_term_that_only_a_story_type_says_is_used(write, phrase, findings):
    """The shipped rules have a `give` too, with three arguments."""
    rules = LENDING.replace("says borrows(bo, ida, Item)", "says borrows(bo, ida, Item)\n%! says holds(give(ida), 0)")
    found = storyproof.lint([write("mine.lp", f"{rules}%! phrase {phrase}: {{Who}} is generous\n")])
    assert ["never used" in finding.error.message for finding in found] == [True] * findings
