"""The paragraph and the short tree of an explanation. The stories are model-written."""

import re

import pytest
from data_sets import ROOT, check_explain_agrees, read

from reasoner.proof import Step
from reasoner.wording import third_person
from storyproof import explain, generate
from storyproof.explaining.paragraph import paragraph
from storyproof.explaining.pronouns import fluent
from storyproof.rendering.text import explanation_text

RACE = "Ida hoped to win the race. She trained. She lost it. How does she feel?"
LONG = (
    "When the long afternoon was over and the last of the guests had driven away down the lane, Ida put the key in the "
    "drawer, and then she sat for a while and listened to the rain. Where is the key?"
)
GISTS = """%! phrase wants(Agent, Action): {Agent} {does Action}
wants(ida, "try sushi").
%! text {Agent} is keen. ||
keen(Agent) :- wants(Agent, _).
%! text {Agent} is bold, and {doesn't Action} twice. || It takes nerve {to Action}.
bold(Agent) :- keen(Agent), wants(Agent, Action).
%! text So {Agent} is brave.
answer(Agent) :- bold(Agent).
"""


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rows")
    generate(folder, types=["false_belief", "thanks_and_blame", "consequences"], limit=120, jobs=1)
    return list(read(folder))


@pytest.mark.parametrize(
    ("story", "opening", "ending"),
    [
        (RACE, "Ida hoped to win the race (1). She lost it (3). ", "[49.17]. So Ida feels disappointed and sad."),
        (
            "Nadia picked up the ball and the cup. What is she carrying?",
            "Nadia picked up the ball and the cup (1). ",
            "So Nadia is carrying the ball and the cup.",
        ),
        ("Ida sat down. She took the lamp. Who has the lamp?", "Ida took the lamp (2). ", "So Ida has the lamp."),
        (LONG, "Ida put the key in the drawer (1). ", "So the key is in the drawer."),
        ("Bo died. Ida sang. Bo wanted a kite. What does Bo want?", "Bo died (1). Bo wanted a kite (3). ", "is dead."),
    ],
)
def test_the_story_comes_first_and_the_conclusion_last(explainer, story, opening, ending):
    told = explainer.explain(story).paragraph
    assert told.startswith(opening) and told.endswith(ending) and "The answer is" not in told


def test_the_short_tree_says_each_thing_once(explainer):
    found = explainer.explain(RACE)
    lines = [line.partition("  [")[0].strip("└├│─ ") for line in explanation_text(found).split("\n\n")[-1].split("\n")]
    assert len(lines) == len(set(lines)) <= 8
    assert all(step.text in explanation_text(found, full=True) for step in found.proof)


def test_many_sentences_are_cut_short_and_an_assumption_is_marked():
    facts = [Step(f"p({number})", "fact", "", f"sentence {number}") for number in range(1, 13)]
    guess = Step("q", "assumed", "It rains.", "own.lp:1", tuple(range(12)))
    proof = (*facts, guess, Step("r", "rule", "So it is wet.", "own.lp:2", (12,)))
    assert paragraph(proof, dict.fromkeys(range(1, 13), "A")) == (
        "A (1). A (2). The story goes on (3 to 8). A (9). A (10). A (11). A (12). It rains (this is assumed). "
        "So it is wet."
    )


def test_a_gist_words_the_paragraph_and_not_the_proof(write):
    found = explain(write("brave.lp", GISTS))
    assert found.paragraph == "Ida tries sushi. It takes nerve to try sushi. So ida is brave."
    assert [step.text for step in found.proof[1:3]] == ["Ida is keen.", "Ida is bold, and doesn't try sushi twice."]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Ida fears that Ida loses Ida's key.", "Ida fears that she loses her key."),
        ('It is bad for Ida that "Bo lied to Ida".', "It is bad for Ida that Bo lied to her."),
        ("Ida fears that Eva has Ida's key.", "Ida fears that Eva has Ida's key."),
        ("Ida fears that Cy has Ida's key.", "Ida fears that Cy has Ida's key."),
        ("Cy fears that Cy is late.", "Cy fears that Cy is late."),
        ("Ida hopes that Bo and Ida win.", "Ida hopes that Bo and Ida win."),
    ],
)
def test_a_pronoun_stands_only_where_one_person_fits(text, told):
    assert fluent(text, {"Ida": "f", "Eva": "f", "Bo": "m", "Cy": ""}) == told


def test_a_verb_agrees():
    actions = ["win it", "try it", "play", "wash up", "go home", "have tea"]
    assert list(map(third_person, actions)) == ["wins it", "tries it", "plays", "washes up", "goes home", "has tea"]


def test_a_false_belief_row_turns_on_the_leaving(rows):
    chosen = [row for row in rows if row["type"] == "false_belief"]
    assert chosen
    for row in chosen:
        assert any(step["atom"].startswith("holds(leave(") for step in row["proof"])
        assert re.search(r"\(3\)\..*(Having left|who leaves)", row["explanation"])


def test_a_row_has_no_pronoun_that_might_be_someone_else(write, tmp_path):
    text = (ROOT / "examples" / "lending.lp").read_text().replace("Then {Lender} wanted", "Then {he Lender} wanted")
    assert "{he Lender}" in text
    made = generate(tmp_path / "out", types=["lending"], limit=20, jobs=1, axioms=[write("lending.lp", text)])
    stories = [row["story"] for row in read(made.folder)]
    assert stories and all(re.search(r" from (\w+)\. Then \1 wanted ", story) for story in stories)


def test_a_no_row_of_a_user_s_type_has_the_why_not_that_a_query_gives(tmp_path):
    axioms = [ROOT / "examples" / "lending.lp"]
    made = read(generate(tmp_path, axioms=axioms, types=["lending"], limit=4, jobs=1).folder)
    row = next(row for row in made if row["answer"] == "no")
    [absent] = [step for step in row["proof"] if step["atom"].startswith("needs_back(")]
    story = f"{row['story']} {row['question']}"
    why_not = explain(story, axioms=axioms, query=absent["atom"]).proof[-1].text
    assert "The nearest rule needs used_for(" in why_not
    assert absent["text"] == why_not and why_not in row["explanation"]
    assert explain(story, axioms=axioms).paragraph == row["explanation"]


def test_explain_tells_a_row_as_the_row_does(rows):
    check_explain_agrees(rows, None)


def test_an_atom_without_a_phrase_keeps_its_spelling(explainer, write):
    story = write("bare.lp", "invited(bo). came(X) :- invited(X).\n%! text {X} is glad.\nglad(X) :- came(X).")
    assert " came(bo) follows from" in explainer.explain(story, query="glad(bo)").paragraph
