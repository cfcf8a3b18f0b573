"""`verify --mutate`, and strategies that are aimed at a goal."""

import json
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings

import storyproof
from reasoner.verifying.examples import failed_examples
from reasoner.verifying.search import search
from storyproof import InputError, Limits, Theory
from storyproof.authoring.verifying.scope import own_scope

PROMISES = """\
%! input promises(agent, agent, deed)
%! input does(agent, deed)
%! input forgives(agent, agent)
%! axiom broken
breaks(Agent, Other) :- promises(Agent, Other, Deed), not does(Agent, Deed), Agent != Other.
%! axiom resentment
resents(Other, Agent) :- breaks(Agent, Other), not forgives(Other, Agent).
%! never resents(Agent, Agent)
"""
AB = "%! input a(thing)\n%! input b(thing)\n"
PROGRAMS = {
    "recursion": "%! input e(thing, thing)\nr(X, Y) :- e(X, Y).\nr(X, Y) :- r(X, Z), e(Z, Y).\ns(X, Y) :- e(X, Y).\n"
    "s(X, Y) :- s(Y, X).\n%! never r(X, _), not e(X, _)",
    "negation": f"{AB}%! input p(thing)\np(X) :- a(X), not b(X).\n-p(X) :- b(X), not p(X).\nq(X) :- -p(X), b(X).",
    "constraint": f"{AB}p(X) :- a(X), b(X).\n:- p(X), not a(X).\n%! exclude p(X), p(Y), X < Y",
    "aggregate": f"{AB}b(thing9).\np(X) :- a(X), b(X).\nq :- #count {{ X : p(X) }} > 1.\nall :- p(X) : a(X).",
    "pool": "%! input is(thing, {hot, cold})\n%! input a(thing)\nodd(X) :- is(X, (hot; cold)), a(X).",
    "choice": f"{AB}{{ p(X); q(X) }} = 1 :- a(X), not b(X).\nr(X) :- p(X), a(X).\n:- q(X), a(Y), X < Y.",
    "loop": f"{AB}p(X) :- a(X), not q(X).\nq(X) :- b(X), not p(X).\n%! never p(X), not a(X)",
}


def trials(path, size=2):
    scope = own_scope([path])
    return [scope.trials(size).of(*each) for each in scope.mutants.items()]


def outcomes(path, size=2):
    return {trial.mutant.change: trial.outcome for trial in trials(path, size)}


def test_the_command_lists_survivors_and_their_examples_pasted_leave_none(cli, write):
    mine = write("promises.lp", PROMISES)
    printed = cli("verify", mine, "--mutate", "--samples", 0).stdout
    assert f"{mine}:7: survives: resentment without not forgives(Other,Agent)" in printed
    assert "Mutants caught: 1 of 13 (0 by an example, 1 by the search)." in printed

    pasted = "".join(line for line in printed.splitlines(keepends=True) if line.startswith("%!"))
    report = json.loads(cli("verify", write("promises.lp", PROMISES + pasted), "--mutate", "--format", "json").stdout)
    assert (report["passed"], report["survivors"]) == (True, [])
    assert {trial["outcome"] for trial in report["trials"]} == {"example", "search"}


def test_a_survivor_has_a_least_story_in_which_nobody_plays_two_parts_without_need(write):
    [report] = storyproof.verify([write("promises.lp", PROMISES)], samples=0, mutate=True)
    [trial] = [each for each in report.survivors if each.mutant.change == "without not does(Agent,Deed)"]
    assert (trial.mutant.axiom, trial.mutant.kind, len(trial.facts)) == ("broken", "drop", 2)
    assert trial.example.startswith(f"%! given {', '.join(trial.facts)}\n%! then not breaks(")

    rules = "%! input gives(agent, agent)\n%! input shy(agent)\nowes(A) :- gives(_, A), not shy(A)."
    stories = {trial.facts for trial in trials(write("gifts.lp", rules))}
    assert not any(fact in ("gives(ida,ida)", "gives(bo,bo)") for story in stories for fact in story)


@pytest.mark.parametrize("name", PROGRAMS)
def test_each_outcome_is_what_solving_every_story_shows(write, name):
    scope = own_scope([write("mine.lp", PROGRAMS[name])])
    subject = scope.subject
    assert not search(subject, 2).failures
    facts = subject.space(2).facts
    stories = [story for size in range(len(facts) + 1) for story in combinations(facts, size) if subject.admits(story)]
    ours = {story: set(subject.answer_sets(story, 100)) for story in stories}
    assert len(scope.mutants) >= 4
    for mutant, rules in scope.mutants.items():
        trial = scope.trials(2).of(mutant, rules)
        kept = tuple(rule for rule in subject.program.rules if rule.position != rules[0].position)
        changed = replace(subject, program=replace(subject.program, rules=kept + rules))
        assert (trial.outcome == "search") == bool(search(changed, 2).failures), mutant
        if trial.outcome in ("survived", "equivalent"):
            least = next((len(each) for each in stories if ours[each] != set(changed.answer_sets(each, 100))), None)
            assert (least is None) == (trial.outcome == "equivalent"), mutant
            # With open choices, a smaller story may differ in a way that no example can state.
            assert least in (None, len(trial.facts)) or (trial.example and not subject.program.deterministic), mutant
        assert subject.program.unstratified or trial.outcome != "unsettled", mutant
        assert not subject.program.deterministic or bool(trial.example) == (trial.outcome == "survived")
        if trial.example:
            examples = own_scope([write("pasted.lp", f"{PROGRAMS[name]}\n{trial.example}")]).subject.properties.examples
            assert not list(failed_examples(subject.program, examples)), mutant
            assert list(failed_examples(changed.program, examples)), mutant


def test_a_mutant_that_needs_a_larger_story_is_told_apart_from_the_survivors(cli, write):
    mine = write("crowd.lp", "%! input a(thing)\nany :- a(_).\ncrowd :- any, #count { X : a(X) } < 3.")
    change = "with #count { X : a(X) } <= 3 in place of #count { X : a(X) } < 3"
    assert [outcomes(mine, size)[change] for size in (2, 3)] == ["equivalent", "survived"]
    printed = cli("verify", mine, "--mutate", "--size", 2, "--samples", 0).stdout
    assert change in printed.partition("The same as the rule on every story of this size")[2]


def test_only_the_users_rules_are_changed_and_shipped_properties_catch_them(write):
    rules = (
        "disappointed(Agent, Event, Later) :- expectation_violated(Agent, Event, Now, Later), goal(Agent, Event, Now)."
    )
    found = trials(write("mine.lp", rules))
    assert all(trial.mutant.source.endswith("mine.lp:1") for trial in found)
    [dropped] = [trial for trial in found if trial.mutant.change == "without goal(Agent,Event,Now)"]
    assert dropped.caught_by.startswith("axioms/theories/emotions.lp")


def test_a_mutant_that_would_not_load_is_left_out(write):
    rules = f"{AB}%! text Because of {{Y}}.\np(X) :- a(X), b(Y)."
    assert not outcomes(write("mine.lp", rules))


def test_a_mutant_that_runs_away_is_unsettled_and_the_next_is_tried(write):
    mine = write("mine.lp", "%! input a(0..1)\nn(X) :- a(X).\nn(X + 1) :- n(X), X < 3.")
    with Theory(mine, limits=Limits(megabytes=150)) as theory:
        assert [theory.trial(mutant).outcome for mutant in theory.mutants()] == ["unsettled", "survived"]
        with pytest.raises(InputError, match="no mutant of these rules"):
            theory.trial(replace(theory.mutants()[0], number=9))


def test_rules_that_fail_are_not_mutated(cli, write):
    done = cli("verify", write("mine.lp", PROMISES + "%! never breaks(_, _)"), "--mutate", "--format", "json", status=1)
    assert json.loads(done.stdout)["survivors"] is None
    assert "was not mutated" in done.stderr


@pytest.fixture(scope="module")
def theories():
    with Theory() as theory:
        yield theory


def drawn(strategy, number=30):
    stories = []
    settings(max_examples=number)(given(strategy)(lambda story: stories.append(story)))()
    return stories


def test_aimed_stories_reach_a_predicate_that_plain_ones_seldom_do(theories):
    def reaching(stories):
        return [s for s in stories if any(atom.startswith("relieved(") for atom in theories.answer_sets(s)[0])]

    assert len(reaching(drawn(theories.stories(2)))) < 5
    aimed = drawn(theories.stories(2, reaching="relieved"))
    assert reaching(aimed) == aimed
    assert len(set(aimed)) > 20


def test_aimed_stories_take_each_route_and_keep_to_the_exclusions(write):
    rules = f"{AB}%! input c(thing)\np(X) :- a(X).\np(X) :- b(X), c(X).\n%! exclude a(X), b(X)"
    with Theory(write("mine.lp", rules)) as theory:
        assert {len(story) for story in drawn(theory.stories(max_facts=0, reaching="p/1"), 40)} == {1, 2}
        for story in drawn(theory.stories(reaching='p("jam"), not c(thing1)')):
            assert 'p("jam")' in theory.answer_sets(story)[0]
            assert "c(thing1)" not in story
            assert not any(fact[0] == "a" and f"b{fact[1:]}" in story for fact in story)


@pytest.mark.parametrize(
    ("goal", "message"),
    [
        ("releived", "did you mean relieved/3"),
        ("relieved/2", "did you mean relieved/3"),
        ("relieved(", "syntax error"),
        ("", "takes the body"),
        ("angry_at(A, A, _, _)", "no story of size 2 reaches"),
    ],
)
def test_a_goal_that_cannot_be_reached_is_refused(theories, goal, message):
    with pytest.raises(InputError, match=message):
        theories.stories(2, reaching=goal)


@pytest.mark.parametrize("goal", [None, "resents"])
def test_a_failing_story_prints_as_its_facts(write, goal):
    seen = []
    with Theory(write("promises.lp", PROMISES)) as theory:

        @given(theory.stories(reaching=goal))
        def nobody_promises(story):
            seen.append(story)
            assert not any(fact.startswith("promises(") for fact in story)

        with pytest.raises(AssertionError) as failure:
            nobody_promises()
    [fact] = seen[-1]
    assert f"story=('{fact}',)," in "".join(failure.value.__notes__)
