import pytest
from data_sets import read

from axioms.library import Library
from storyproof import InputError, explain, generate

LOST = """\
%! story lost_things
%! sentence I lost {a Item} and searched {the Place}.
%! says searched(Item, Place)
%! question Was that sensible?
%! says asked(sensible)

%! text Yes: that is where one finds {a Item}.
answer(yes) :- asked(sensible), searched(Item, Place), can_be_at(Item, Place).
answer(no) :- asked(sensible), searched(Item, Place), not at_location(Item, Place), not unfamiliar(_).

%! stage lost(Item, Place): things in places
lost(Item, Place) :- at_location(Item, Place), concept_type(Place, "place").
%! concept Item
%! swap Place
%! avoid at_location(Item, Place)
"""


@pytest.mark.parametrize("story_type", Library().story_types.values(), ids=lambda story_type: story_type.name)
def test_each_example_is_answered_yes(story_type):
    assert explain(story_type.example).answer == "yes"


def test_a_cast_with_a_swap_is_shown_the_lines_that_make_it_a_flip(write, tmp_path):
    text = LOST.replace("%! sentence I", "%! cast Agent\n%! sentence {Agent}")
    with pytest.raises(InputError, match="write Told for Place") as caught:
        Library([write("lost.lp", text)])
    lines = "\n".join(line.strip() for line in caught.value.remedy.split("\n") if "%!" in line)
    text = text.replace("%! swap Place", lines).replace("{the Place}", "{the Told}")
    text = text.replace("says searched(Item, Place)", "says searched(Item, Told)")
    axioms = [write("lost.lp", text.replace("avoid at_location(Item, Place)", "avoid at_location(Item, OtherPlace)"))]
    assert sum(generate(tmp_path / "out", types=["lost_things"], limit=10, jobs=1, axioms=axioms).rows.values()) == 10


def test_the_depth_that_is_offered_takes_in_both_rows_of_a_pair(write, tmp_path):
    options = {"types": ["lost_things"], "limit": 10, "jobs": 1, "axioms": [write("lost.lp", LOST)]}
    with pytest.raises(InputError, match=r"Give --depth one of these:\n    lost_things: 1-2$"):
        generate(tmp_path / "out", depth=2, **options)
    assert sum(generate(tmp_path / "out", depth="1-2", **options).rows.values()) == 10


def test_a_story_type_is_one_file_without_python(write, tmp_path):
    axioms = [write("lost.lp", LOST)]
    assert sum(generate(tmp_path / "out", types=["lost_things"], limit=20, axioms=axioms).rows.values()) == 20
    found = explain("I lost a pen and searched the office. Was that sensible?", axioms=axioms)
    assert (found.answer, found.proof[-1].text) == ("yes", "Yes: that is where one finds a pen.")
    assert explain("I lost a pen and searched the beach. Was that sensible?", axioms=axioms).answer == "no"


def test_a_wording_can_be_read_and_never_written(write, tmp_path):
    text = LOST.replace("%! says searched", "%! reads Having mislaid {a Item}, I tried {the Place}.\n%! says searched")
    axioms = [write("lost.lp", text)]
    made = generate(tmp_path / "out", types=["lost_things"], limit=40, jobs=1, axioms=axioms)
    assert {row["story"][:6] for row in read(made.folder)} == {"I lost"}
    found = explain("Having mislaid a pen, I tried the office. Was that sensible?", axioms=axioms)
    assert found.proof[-1].text == "Yes: that is where one finds a pen."


@pytest.mark.parametrize(
    ("change", "line", "message"),
    [
        (("searched {the Place}", "searched {the Plaice}"), 2, "Plaice is not a slot of this story type"),
        (("says searched(Item, Place)", "says searched(Item, Place"), 3, "syntax error"),
        (("says searched(Item, Place)", "says searched(Item, 1+1)"), 3, "a stated fact can't have arithmetic"),
        (("%! swap Place\n", ""), 1, "this story type has no `swap`"),
        (("%! story lost_things\n", "\n"), 2, "`sentence` belongs to a story type"),
        (("%! swap", "%! swop"), 14, "unknown annotation 'swop'"),
        (("stage lost(Item, Place):", "stage lost(Item, Place)"), 11, "expected ':'"),
        (("stage lost(Item, Place)", "stage lost(Item, Place, Day)"), 11, "no sentence has the slot Day"),
        (("%! says asked(sensible)", "%! or Was {the Item} there?"), 5, "this wording has other slots"),
        (("%! says asked(sensible)", "%! sentence I wept."), 5, "the question must be the story's last sentence"),
    ],
)
def test_a_mistake_in_a_story_type_is_located(write, change, line, message):
    with pytest.raises(InputError) as caught:
        Library([write("lost.lp", LOST.replace(*change))])
    assert message in caught.value.message
    assert caught.value.position.line == line


SHELVES = """\
%! story shelves
%! cast Agent
%! draw at_location(Other, Elsewhere)
%! avoid at_location(Item, Elsewhere)
%! flip Searched Place Elsewhere
%! concept Item
%! times 2
%! sentence {Agent} had lost {his Agent} {Item}.
%! plot here
%! sentence {he Agent} looked {at Searched}.
%! says searched(Item, Searched)
%! question Was that sensible of {Agent}?
answer(yes) :- searched(Item, Place), at_location(Item, Place).
answer(no) :- searched(Item, Place), not at_location(Item, Place).
%! stage kept_at(Item, Place): things in places
"""


def test_a_users_type_can_have_a_cast_draws_and_the_sense_rules(write, tmp_path):
    data_set = generate(tmp_path / "out", types=["shelves"], limit=20, jobs=1, axioms=[write("my.lp", SHELVES)])
    assert (sum(data_set.rows.values()), data_set.warnings) == (20, ())
    with pytest.raises(InputError, match=r"my.lp:1:10: error: the story type shelves has no affirmative form"):
        generate(tmp_path / "out", types=["shelves"], form="affirmative", jobs=1, axioms=[tmp_path / "my.lp"])


@pytest.mark.parametrize(
    ("change", "line", "message"),
    [
        (("flip Searched Place Elsewhere", "flip Searched Place Place"), 5, "these slots must differ"),
        (("flip Searched Place Elsewhere", "flip Searched Place There"), 5, "There is not a slot"),
        (("flip Searched Place Elsewhere", "swap Place"), 2, "`cast` goes with `flip`"),
        (("cast Agent", "cast Agent Item"), 6, "`concept` takes one slot of the graph"),
        (("cast Agent", "cast Agent Friend"), 2, "no sentence has the slot Friend"),
        (("says searched(Item, Searched)", "says searched(Other, Searched)"), 11, "no sentence has the slot Other"),
        (("times 2", "times 0"), 7, "`times` is from 1 to"),
        (("times 2", "shuffle Item/Place Other"), 7, "these groups differ in size"),
        (("times 2", "yes It was."), 7, "endings come in twos"),
        (("%! stage", "%! plot there\n%! stage"), 15, "this plot has no `question`"),
    ],
)
def test_a_mistake_in_a_plot_is_located(write, change, line, message):
    with pytest.raises(InputError) as caught:
        Library([write("my.lp", SHELVES.replace(*change))])
    assert (message in caught.value.message, caught.value.position.line) == (True, line), caught.value
