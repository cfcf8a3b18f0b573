import pytest

from kb import Concept, Edge, open_graph
from reasoner.errors import InputError

KITCHEN = {("milk", "at_location", "fridge"), ("oven", "used_for", "bake cake")}


@pytest.mark.parametrize(
    "text",
    [
        "milk,AtLocation,fridge\noven,UsedFor,bake cake\n",
        "head\trelation\ttail\nmilk\t/r/AtLocation\tfridge\noven\t/r/UsedFor\tbake cake",
        "\ufeffSubject;Predicate;Object\r\nMilk;at location;The Fridge\r\n;;\r\n\r\noven;used_for;baking a cake\r\n",
        "My kitchen,,\n\nTail,Note,HEAD,Relation\nfridge,,milk,AtLocation\nbake cake,hot,oven,UsedFor\n",
        'My kitchen\n# a "comment\n"milk", "AtLocation", "fridge"\n oven , UsedFor. , bake  cake ,\n',
        "source,relation,target\n/c/en/milk/n,AtLocation,/c/en/fridge\n/c/en/oven,UsedFor,/c/en/bake_cake\n",
        "node1\tlabel\tnode2\nmilk\tAtLocation\tfridge\noven\tUsedFor\tbake_cake\n",
    ],
)
@pytest.mark.parametrize("name", ["graph.txt", "graph.txt.gz"])
def test_every_way_to_save_a_table_gives_the_same_edges(graph_of, statements, text, name):
    assert statements(graph_of(text, name)) == KITCHEN


def test_edges_have_their_own_id_and_source_or_else_the_files(graph_of):
    graph = graph_of("id,head,relation,tail,source\ne1,milk,AtLocation,fridge,mum\n\n,jam,AtLocation,fridge,\n")
    assert graph.edges_to("fridge") == [
        Edge("graph.csv:4", "jam", "at_location", "fridge", "graph"),
        Edge("e1", "milk", "at_location", "fridge", "mum"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("milk,AtLocation,fridge\njam,AtLocation\n", "graph.csv:2: error: this row has no tail"),
        ("jam,AtLocation\nmilk,AtLocation,fridge\n", "graph.csv:1: error: this row has no tail"),
        ("milk,AtLocation,fridge\nsalt, fine,AtLocation,jar\n", "graph.csv:2: error: this row has 4 fields, not 3"),
        ('milk,AtLocation,fridge\n"jam,AtLocation,jar\n\n', "graph.csv:2: error: this row's quotes are broken"),
        ("head,relation,tail,head_type\nmilk,AtLocation,jug,drink\n", "graph.csv:2: error: 'drink' is not a type"),
        ("from,subject,relation,tail\n", "graph.csv:1: error: two columns could be the head"),
        ("Once upon a time.\n", "graph.csv:1: error: this is not a graph"),
        ("\n", "this file is empty"),
        ("head,relation,tail\n", "this file yields no edge (it has no rows)"),
        ("milk,RelatedTo,cow\n", "this file yields no edge (unused relation: 1)"),
    ],
)
def test_a_broken_table_is_an_error_with_a_remedy(graph_of, text, message):
    with pytest.raises(InputError) as caught:
        graph_of(text)
    assert message in str(caught.value)
    assert caught.value.remedy


def test_files_that_cannot_be_read(tmp_path):
    wide = tmp_path / "wide.csv"
    wide.write_bytes(b"milk,AtLocation,fridge\0\0\n")
    for path, message in ((wide, "NUL bytes"), (tmp_path / "absent.csv", "no such file"), (tmp_path, "a directory")):
        with pytest.raises(InputError, match=message):
            open_graph([path])


def test_an_unknown_relation_is_reported_at_every_opening(graph_of):
    for _ in range(2):
        messages = []
        graph = graph_of("jam,AtLocaton,jar\nmilk,AtLocation,fridge\n", progress=messages.append)
        assert (
            messages[-1] == "warning: left out 1 row with the unknown relation 'AtLocaton'. Did you mean at_location?"
        )
    assert graph.summary().unknown_relations == {"AtLocaton": 1}


def test_a_typed_table_is_taken_as_written(graph_of):
    graph = graph_of(
        "head,relation,tail,head_type,tail_type\n"
        "Oven,UsedFor,bake buns,,action\n"
        "buns,AtLocation,oven,food plural,container\n"
        "oven,UsedFor,warming up,item,action\n"
        "poison,AtLocation,oven,substance mass negative,\n"
    )
    none = frozenset()
    assert graph.concept("oven") == Concept(
        "oven", {"container", "item"}, "singular", "an", False, none, None, declared=True
    )
    assert graph.concept("poison") == Concept("poison", {"substance"}, "mass", "", True, none, None, declared=True)
    assert graph.concept("bake buns").split == ("bake", "buns")
    assert graph.concept("bake").types == {"action"}
    assert graph.concept("warming up").split is None


def test_a_typed_use_needs_no_row_for_its_object(graph_of):
    uses = {
        "cut tissue": ("cut", "tissue"),
        "examine cells": ("examine", "cells"),
        "light candles": ("light", "candle"),
    }
    uses |= {"keep warm": None, "sit on chairs": None}
    rows = "".join(f"gadget,UsedFor,{use},item,action\n" for use in uses)
    graph = graph_of(f"head,relation,tail,head_type,tail_type\n{rows}candle,AtLocation,box,item,container\n")
    assert {use: graph.concept(use).split for use in uses} == uses
    assert (graph.concept("tissue").article, graph.concept("cells").number) == ("", "plural")
    assert graph.find("candles") == "candle"


def test_files_may_be_named_by_strings(write):
    table, exclusions = write("g.csv", "milk,AtLocation,fridge\njam,AtLocation,fridge\n"), write("x.txt", "jam\n")
    assert [edge.head for edge in open_graph([str(table)], [str(exclusions)]).edges("at_location")] == ["milk"]


def test_wordnet_types_what_a_table_leaves_open(graph_of):
    graph = graph_of("head,relation,tail,head_type\nmouse,AtLocation,kitchen,item\nbake cake,Causes,joy,action\n")
    assert graph.concept("bake cake").split == ("bake", "cake")
    assert (graph.concept("mouse").types, graph.concept("kitchen").types) == ({"item"}, {"place"})


def test_files_are_merged_and_namesakes_keep_distinct_ids(write):
    first = write("a/graph.csv", "milk,AtLocation,fridge\n")
    second = write("b/graph.csv", "jam,AtLocation,fridge\nmilk,AtLocation,fridge\n")
    graph = open_graph([first, second, first])
    assert [edge.id for edge in graph.edges_to("fridge")] == ["graph.csv(2):1", "graph.csv:1"]
    assert graph.summary().drops == {"duplicate": 1}
