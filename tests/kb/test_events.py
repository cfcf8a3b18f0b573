"""ATOMIC's relations. The rows are model-written, in the form that CSKG gives them."""

import pytest

from kb import STARTER, Edge, open_graph
from kb.events import Events
from kb.lexical_facts import lexical_facts
from kb.lexicon import Lexicon

HEADER = "id\tnode1\trelation\tnode2\tnode1;label\tnode2;label\tsource\n"
ROWS = [
    ("personx attends a regatta|attends a regatta", "xIntent", "to watch the boats"),
    ("personx attends a regatta|attends a regatta", "xReact", "very glad"),
    ("personx attends a regatta|attends a regatta", "oWant", "none"),
    ("personx attends a regatta|attends a regatta", "xAttr", "sporty"),
    ("personx bakes a cake|bakes a cake", "xNeed", "to oven the spoons"),
    ("personx bakes a cake|bakes a cake", "xEffect", "ovens"),
    ("personx bakes a cake|bakes a cake", "xReact", "fridges"),
    ("personx bakes a cake|bakes a cake", "xWant", "to eat shit"),
]
TEXT = HEADER + "".join(f"e{n}\tat:a\tat:{r}\tat:b\t{head}\t{tail}\tAT\n" for n, (head, r, tail) in enumerate(ROWS))


@pytest.fixture(scope="module")
def events():
    return Events(Lexicon())


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("personx attends a regatta", "attend regatta"),
        ("PersonX finally found PersonX's oars", "find oars"),
        ("personx accidentally dents persony 's canoe", "dent canoe"),
        ("personx takes ___ to the harbour", "take to harbour"),
        ("personx takes  to the harbour", "take to harbour"),
        ("personx gives persony a wink", "give wink"),
        ("personx tickles persony", "tickle"),
        ("personx gives up", "give up"),
        ("personx is looking for oars", "look for oars"),
        ("to get better", "get better"),
        ("person x rows home", "row home"),
        *((text, "") for text in ("none", "", "to", "personx", "personx gets ___", "personx gets  from persony")),
        *((text, "") for text in ("personx takes persony out", "personx never rows", "personx doesn't row")),
        *((text, "") for text in ("personx's canoe sinks", "hungry", "a canoe")),
    ],
)
def test_an_event_becomes_a_verb_phrase_or_nothing(events, text, label):
    assert events.label(text, state=False) == label


@pytest.mark.parametrize(
    ("text", "label"),
    [("feels very tired", "tired"), ("glad that it is over", "glad"), ("relieved", "relieved"), ("sweats", "sweat")],
)
def test_an_outcome_may_be_a_state(events, text, label):
    assert events.label(text, state=True) == label


def test_rows_are_edges_with_their_ids_or_are_counted_as_drops(graph_of):
    graph = graph_of(TEXT, "cskg.tsv")
    assert graph.edges_from("attend regatta") == [
        Edge("e0", "attend regatta", "has_intent", "watch boats", "AT"),
        Edge("e1", "attend regatta", "has_reaction", "glad", "AT"),
    ]
    assert graph.summary().drops == {"no event": 2, "unused relation": 1, "offensive": 1}


def test_they_change_nothing_that_generating_reads(write):
    plain, both = open_graph(), open_graph([STARTER, write("cskg.tsv", TEXT)])
    assert list(both.concepts()) == list(plain.concepts())
    assert list(lexical_facts(both)) == list(lexical_facts(plain))
    assert both.sources() == plain.sources()
    assert both.concept("bake cake") == plain.concept("bake cake")
    assert both.find("fridges") == "fridge"
    assert {"has_reaction", "has_prerequisite"} <= {edge.relation for edge in both.edges_from("bake cake")}


@pytest.mark.parametrize("entry", ["e0", "attend regatta/xIntent/watch boats", "watch boats"])
def test_an_edge_can_be_excluded(graph_of, write, entry):
    graph = graph_of(TEXT, "cskg.tsv", exclude=[write("wrong.txt", entry)])
    assert [edge.id for edge in graph.edges_from("attend regatta")] == ["e1"]
