"""The sense rules, on small model-written graphs with the real WordNet."""

import re
from collections import Counter

import pytest

from axioms.shipped import files_of
from kb.language import load_wordnet
from reasoner.facts import unquote
from storyproof import open_graph
from storyproof.datasets.generating.tables import sense_tables
from storyproof.explaining.knowledge import Knowledge

EDGES = """\
drawer,AtLocation,kitchen
fridge,AtLocation,kitchen
refrigerator,AtLocation,kitchen
kitchen,AtLocation,paris
spoon,AtLocation,drawer
teaspoon,AtLocation,drawer
knife,AtLocation,drawer
knife,AtLocation,kitchen
bread,AtLocation,kitchen
milk,AtLocation,fridge
happiness,AtLocation,drawer
stuff,AtLocation,drawer
mouse,AtLocation,drawer
pistol,AtLocation,drawer
oven,AtLocation,drawer
spoon,AtLocation,mouth
bookcase,AtLocation,study
hammer,AtLocation,toolbox
knife,UsedFor,cutting bread
scissors,UsedFor,cutting string
knife,UsedFor,cutting string
knife,UsedFor,having fun
knife,UsedFor,hurting people
spoon,UsedFor,eating soup
bowl,UsedFor,eating soup
teaspoon,UsedFor,stirring tea
hammer,UsedFor,pounding nails
shovel,UsedFor,digging holes
"""


@pytest.fixture(scope="module")
def sense(tmp_path_factory):
    path = tmp_path_factory.mktemp("sense") / "graph.csv"
    path.write_text(EDGES)
    return tables_of(open_graph([path]))


@pytest.fixture(scope="module")
def starter():
    return tables_of(open_graph())


def tables_of(graph):
    rows = sense_tables(Knowledge(graph, [])).rows
    return {name: {tuple(map(unquote, row)) for row in found} for (name, _), found in rows.items()}


def test_containers_hold_things_that_one_can_fetch(sense):
    assert sense["kept_in"] == {
        *((thing, "drawer") for thing in ("spoon", "teaspoon", "knife")),
        ("milk", "fridge"),
        ("hammer", "toolbox"),
    }
    assert {place for _, _, place in sense["belongs_in"]} == {"kitchen"}


def test_goals_are_plain_deeds_that_fit_their_place(sense):
    assert {goal for tool, goal in sense["tool_for"] if tool == "knife"} == {"cut bread", "cut string"}
    assert sense["done_at"] == {("knife", "cut bread", "kitchen")}


def test_synonyms_and_supertypes_are_kindred(sense):
    assert {("fridge", "refrigerator"), ("spoon", "teaspoon"), ("teaspoon", "spoon")} <= sense["kindred"]
    assert ("spoon", "knife") not in sense["kindred"]


def test_alternatives_are_of_one_sort(sense):
    assert sense["alike_for"] == {("knife", "scissors", "cut string"), ("scissors", "knife", "cut string")}


def test_a_negative_is_not_drawn_where_kin_or_a_neighbour_might_help(sense):
    assert {("scissors", "cut bread"), ("teaspoon", "eat soup"), ("spoon", "stir tea")} <= sense["could_help"]
    assert ("shovel", "eat soup") not in sense["could_help"]


def test_things_suit_the_occasion(sense, starter):
    assert ("knife",) in sense["trifle"] and ("hammer",) not in sense["trifle"]
    assert ("cut string",) in sense["aimless_goal"] and ("dig holes",) not in sense["aimless_goal"]
    assert not {("knife",), ("spoon",), ("hammer",)} & sense["travel_thing"]
    assert ("suitcase",) in starter["luggage"] and starter["luggage"] < starter["can_carry"]


def test_a_prop_is_a_hand_tool_whose_goal_takes_some(sense):
    assert sense["prop_for"] == {("knife", "cut bread", "kitchen"), ("spoon", "eat soup", "kitchen")}
    assert ("stir tea",) in sense["minor_goal"]
    assert ("hammer",) in sense["lendable"] and ("milk",) not in sense["lendable"]


@pytest.mark.parametrize("room", ["kitchen", "workshop", "garage", "study", "office", "sewing room", "garden shed"])
def test_the_starter_graph_can_stage_a_plot_in(room, starter):
    uses = [(tool, goal) for tool, goal, place in starter["prop_for"] if place == room]
    assert len({tool for tool, _ in uses}) >= 8
    assert sum(count > 1 for count in Counter(goal for _, goal in uses).values()) >= 3
    assert sum(place == room for _, place in starter["storage_in"]) >= 6
    assert not {"nails", "screws", "paper clips", "bucket", "drive nails", "stir tea"} & set().union(*uses)


def test_every_kind_that_the_rules_name_is_in_wordnet():
    wordnet = load_wordnet()
    named = {name for path in files_of("sense") for name in re.findall(r'"([\w-]+\.n\.\d+)"', path.read_text())}
    assert len(named) > 100
    assert {name: wordnet.synset(name).name() for name in named if wordnet.synset(name).name() != name} == {}
