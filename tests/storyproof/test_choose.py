"""`choose` between the endings of a story."""

import json

import pytest
from typer.testing import CliRunner

from storyproof import InputError, Story, Unreadable
from storyproof.commands import app
from storyproof.rendering.text import choice_text

RACE = "Ida won the race."
GLAD, GLUM, IDLE = "She was delighted.", "She was miserable.", "She sat on a bench."


@pytest.fixture(scope="module")
def table_2(data):
    """The two stories of Table 2 of Ilievski et al. (2021), each with its right ending and its wrong one."""
    paper = (data.parent / "papers" / "ilievski-2021-stories-from-graphs-and-axioms.txt").read_text(encoding="utf-8")
    rows = {name: cells for name, *cells in (line.split("\t") for line in paper.splitlines()) if cells}
    return list(zip(rows["story"], rows["correct"], rows["wrong"], strict=True))


@pytest.mark.parametrize("right_at", [0, 1])
@pytest.mark.parametrize(
    ("column", "axioms"),
    [
        (0, {"26.2", "15.19", "second_best", "49.105"}),  # Unexpected, prevent, second best, liking.
        (1, {"49.12", "49.44", "29.21", "replacement"}),  # Hope, disgust, pain, replacement.
    ],
)
def test_the_papers_stories_are_decided_by_the_axioms_that_it_lists(explainer, table_2, column, axioms, right_at):
    story, right, wrong = table_2[column]
    found = explainer.choose(story, *((wrong, right) if right_at else (right, wrong)))
    assert (found.choice, found.basis) == (right_at, "events")
    assert axioms <= set(found.axioms)
    assert found.endings[right_at].fits
    assert found.endings[1 - right_at].clashes


def test_events_decide_and_each_ending_has_its_reasons(explainer):
    found = explainer.choose(RACE, GLUM, GLAD)
    glum, glad = found.endings
    assert (found.choice, found.basis) == (1, "events")
    assert (glum.text, bool(glum.fits), bool(glum.clashes)) == (GLUM, False, True)
    assert (glad.text, bool(glad.fits), bool(glad.clashes)) == (GLAD, True, False)
    assert "Choice: ending 2, by events" in choice_text(found)


def test_the_proof_has_premises_before_their_use_and_the_decision_last(explainer):
    proof = explainer.choose(RACE, GLUM, GLAD).proof
    assert proof[-1].atom == "decision(2,events)"
    assert all(premise < index for index, step in enumerate(proof) for premise in step.premises)
    assert {premise for step in proof for premise in step.premises} == set(range(len(proof) - 1))
    assert {"sentence 1", "ending 1", "ending 2"} <= {step.source for step in proof}


@pytest.mark.parametrize(("morning", "choice"), [("lovely", 0), ("dreadful", 1)])
def test_the_mood_decides_where_events_do_not(explainer, morning, choice):
    story = f"It was a {morning} morning. Ida went to the park."
    found = explainer.choose(story, "It was a wonderful day.", "It was a horrible day.")
    assert (found.choice, found.basis) == (choice, "mood")


def test_there_is_no_choice_where_nothing_tells(explainer):
    found = explainer.choose("Ida sat on a bench.", "She looked at the pond.", "She looked at the road.")
    assert (found.choice, found.basis) == (None, None)
    assert not any(ending.fits or ending.clashes for ending in found.endings)
    assert "Choice: none" in choice_text(found)


def test_an_ending_that_check_contradicts_loses_by_checks_own_derivation(explainer):
    story, swims, walks = "Ida and Bo walked to the river. Bo died.", "Bo swam across the river.", "Ida walked home."
    found = explainer.choose(story, swims, walks)
    assert (found.choice, found.basis) == (1, "events")
    assert "The dead do nothing, so Bo must be alive. But Bo is dead." in found.endings[0].clashes[0]
    [clash] = [step for step in found.proof if step.atom == "clashes(1,world,0)"]
    assert clash.axiom == "impossible_ending"
    assert {"death", "dead_do_nothing", "clash"} <= set(found.axioms)
    assert {"sentence 2", "ending 1"} <= {step.source for step in found.proof}
    assert explainer.choose(story.replace("died", "waved"), swims, walks).choice is None


@pytest.mark.parametrize("endings", [(GLAD, GLUM, IDLE), (IDLE, GLAD, GLUM), (GLUM, IDLE, GLAD)])
def test_the_best_of_three_endings_is_chosen(explainer, endings):
    assert explainer.choose(RACE, *endings).choice == endings.index(GLAD)


def test_two_endings_that_fit_alike_leave_no_choice(explainer):
    assert explainer.choose(RACE, GLAD, "She was thrilled.", GLUM).choice is None


@pytest.mark.parametrize("endings", [(), (GLAD,), (GLAD, ""), (" \n", GLAD), (GLAD,) * 11])
def test_missing_empty_or_too_many_endings_are_refused(explainer, endings):
    with pytest.raises(InputError, match="needs from 2 to 10 endings, none of them empty") as caught:
        explainer.choose(RACE, *endings)
    assert "--ending" in caught.value.remedy


def test_an_empty_story_is_refused(explainer):
    with pytest.raises(InputError, match="the story is empty"):
        explainer.choose(" ", GLAD, GLUM)


def test_choices_are_the_same_alone_and_in_a_batch(explainer):
    stories = [
        Story(RACE, endings=(GLUM, GLAD)),
        Story(RACE),
        Story("Ida's dog died.", endings=(GLUM, GLAD)),
        Story("Ida hates liver.", endings=("She ordered liver.", "She ate a salad.")),
    ]
    won, unreadable, *others = explainer.choose_all(stories)
    assert isinstance(unreadable, Unreadable)
    assert [found.choice for found in (won, *others)] == [1, 0, 1]
    assert [won, *others] == [explainer.choose(story) for story in stories if story.endings]


def test_the_command_prints_a_line_of_json_for_each_record(write):
    records = [
        {"id": "race", "story": RACE, "endings": [GLUM, GLAD]},
        {"id": "bare", "story": RACE},
        {"id": 3, "story": "Ida sat on a bench.", "endings": ["She looked at the pond.", "She looked at the road."]},
    ]
    path = write("stories.jsonl", "\n".join(map(json.dumps, records)))
    done = CliRunner().invoke(app, ["choose", str(path), "--format", "json"], catch_exceptions=False)
    assert done.exit_code == 2
    race, bare, bench = map(json.loads, done.stdout.splitlines())
    assert {"id", "choice", "basis", "proof", "endings"} <= set(race) == set(bench)
    assert (race["id"], race["choice"], race["basis"]) == ("race", 1, "events")
    assert (bench["id"], bench["choice"], bench["basis"]) == (3, None, None)
    assert race["proof"][-1]["atom"] == "decision(2,events)"
    assert [set(ending) for ending in race["endings"]] == [{"text", "fits", "clashes"}] * 2
    assert bare["id"] == "bare"
    assert "endings" in bare["error"]
    assert "stories.jsonl:2" in done.stderr
