import pytest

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


def test_a_story_type_is_one_file_without_python(write, tmp_path):
    axioms = [write("lost.lp", LOST)]
    assert sum(generate(tmp_path / "out", types=["lost_things"], limit=20, axioms=axioms).rows.values()) == 20
    found = explain("I lost a pen and searched the office. Was that sensible?", axioms=axioms)
    assert (found.answer, found.proof[-1].text) == ("yes", "Yes: that is where one finds a pen.")
    assert explain("I lost a pen and searched the beach. Was that sensible?", axioms=axioms).answer == "no"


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
