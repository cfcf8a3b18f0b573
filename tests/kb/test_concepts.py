import pytest

from kb import open_graph
from kb.labels import article

NOUNS = {
    "kitchen": ("place", "singular"),
    "drawer": ("container item", "singular"),
    "table": ("container item", "singular"),
    "big box of nails": ("container item", "singular"),
    "small dog": ("animal", "singular"),
    "weasel": ("animal", "singular"),
    "mice": ("animal", "plural"),
    "children": ("person", "plural"),
    "people": ("person", "plural"),
    "apple tree": ("plant", "singular"),
    "apples": ("food item", "plural"),
    "milk": ("food substance", "mass"),
    "sand": ("substance", "mass"),
    "furniture": ("item", "mass"),
    "scissors": ("item", "plural"),
    "shoes": ("item", "plural"),
    "happiness": ("abstract", "mass"),
    "london": ("place", "name"),
    "building": ("place", "singular"),
    "dining room": ("place", "singular"),
    "washing machine": ("container item", "singular"),
    "zzyzzq": ("", "singular"),
}
# As written after UsedFor: the label, whether it is an action, and its split.
PURPOSES = {
    "digging holes": ("dig holes", True, ("dig", "holes")),
    "Baking a Cake": ("bake cake", True, ("bake", "cake")),
    "to cut the bread": ("cut bread", True, ("cut", "bread")),
    "holds hot water": ("hold hot water", True, ("hold", "hot water")),
    "singing songs": ("sing songs", True, ("sing", "songs")),
    "opening and closing doors": ("open and close doors", True, None),
    "falling down": ("fall down", True, None),
    "keeping warm": ("keep warm", True, None),
    "sitting on a chair": ("sit on chair", True, None),
    "getting rid of weeds": ("get rid of weeds", True, None),
    "water sports": ("water sports", False, None),
    "air travel": ("air travel", False, None),
    "place to eat": ("place to eat", False, None),
    "dining room": ("dining room", False, None),
    "evening": ("evening", False, None),
    "books": ("books", False, None),
    "people": ("people", False, None),
}
OFFENSIVE = ["shitty car", "two whores", "sex toy", "making love", "kiss-ass", "hooker's purse", "greaseball"]
INNOCENT = ["hoe", "cracker", "cocktail", "screw driver", "sextant", "spices", "grass", "sperm whale", "mickey mouse"]


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    path = tmp_path_factory.mktemp("concepts") / "graph.csv"
    rows = [f"{noun},AtLocation,world" for noun in (*NOUNS, *OFFENSIVE, *INNOCENT, "poison", "sofa", "couch", "jews")]
    path.write_text("\n".join([*rows, *(f"tool,UsedFor,{purpose}" for purpose in PURPOSES)]))
    return open_graph([path])


@pytest.mark.parametrize("label", NOUNS)
def test_nouns_are_typed(graph, label):
    concept = graph.concept(label)
    assert (" ".join(sorted(concept.types)), concept.number) == NOUNS[label]
    assert bool(concept.article) == (concept.number == "singular")


@pytest.mark.parametrize("written", PURPOSES)
def test_purposes_are_normalised_and_split(graph, written):
    concept = graph.concept(graph.find(written, action=True))
    assert (concept.label, "action" in concept.types, concept.split) == PURPOSES[written]
    assert all(graph.concept(part) for part in concept.split or ())


def test_sentiment_and_senses(graph):
    assert graph.concept("poison").negative
    assert not graph.concept("sofa").negative
    assert graph.concept("sofa").senses & graph.concept("couch").senses == {"sofa.n.01"}


def test_offensive_labels_go_and_their_lookalikes_stay(graph):
    assert graph.summary().drops == {"offensive": len(OFFENSIVE), "social group": 1}
    assert [label for label in INNOCENT if not graph.concept(label)] == []


def test_articles_go_by_sound():
    assert {article(label) for label in ("oven", "hour", "umbrella", "x ray", "8 ball", "unimportant thing")} == {"an"}
    assert {article(label) for label in ("house", "university", "utensil", "ewe", "one way street", "u turn")} == {"a"}


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("The  Kitchen", "kitchen"),
        ("an apple", "apples"),
        ("drawers", "drawer"),
        ("a mouse", "mice"),
        ("big boxes of nails", "big box of nails"),
        ("dig a hole", "dig holes"),
        ("digging holes", None),
        ("kitchn", None),
        ("", None),
    ],
)
def test_typed_text_finds_its_label(graph, typed, label):
    assert graph.find(typed) == label


def test_an_action_goes_before_the_noun_that_is_spelt_like_it(graph_of):
    graph = graph_of("knife,UsedFor,cutting food\ncutting food,UsedFor,dinner\n")
    assert (graph.find("cutting food"), graph.find("cutting food", action=True)) == ("cutting food", "cut food")


def test_a_verb_form_that_the_graph_never_used_keeps_its_object(graph_of):
    graph = graph_of("spade,UsedFor,digging a hole\nmole,CapableOf,dig holes\noven,UsedFor,bake cake\n")
    assert graph.find("digging holes", action=True) == "dig holes"
    assert graph.find("baking the cake", action=True) == "bake cake"


def test_near_matches(graph):
    assert graph.near("the kitchn", 1) == ["kitchen"]
    assert graph.near("qqqqqq") == []
