import os
import pickle
import subprocess
import sys

import clingo
import pytest

from kb import concept_facts, edge_facts, export, open_graph
from reasoner.errors import InputError
from reasoner.facts import Fact

HOME = """id,head,relation,tail
e1,kitchen,AtLocation,fork
e2,The Kitchen,AtLocation,a fork
e3,kitchen,AtLocation,house
e4,oven,UsedFor,baking a cake
e5,oven,AtLocation,kitchen
e6,poison,AtLocation,house
"""
WRONG = ("kitchen", "at_location", "fork")


@pytest.mark.parametrize(
    "entry",
    [
        "e1",
        "e2  # a duplicate",
        "kitchen/AtLocation/fork",
        "Kitchen\t/r/AtLocation\tfork",
        "kitchen at location a fork",
    ],
)
def test_an_excluded_edge_is_gone_under_all_its_ids(graph_of, write, statements, entry):
    whole = graph_of(HOME)
    graph = graph_of(HOME, exclude=[write("wrong.txt", f"# wrong edges\n\n{entry}\n")])
    assert statements(whole) - statements(graph) == {WRONG}
    assert graph.edges_to("fork") == []
    assert graph.summary().drops == {"duplicate": 1, "excluded": 1}
    assert graph.index == whole.index
    assert graph.digest != whole.digest


def test_an_excluded_concept_is_gone_from_edges_phrases_and_searches(graph_of, write, statements):
    listing = write("wrong.txt", "The Kitchen\ncake\nunicorn\n")
    graph = pickle.loads(pickle.dumps(graph_of(HOME, exclude=[listing])))
    assert statements(graph) == {("poison", "at_location", "house")}
    assert (graph.concept("kitchen"), graph.find("kitchens"), graph.near("kitchn")) == (None, None, [])
    assert graph.summary().unmatched == (f"{listing}:3: unicorn",)


def test_facts(graph_of):
    graph = graph_of(HOME)
    assert edge_facts(graph.edges_to("bake cake")[0], graph) == [
        Fact('used_for("oven","bake cake")', "e4", "edge"),
        Fact('used_to("oven","bake","cake")', "e4", "edge"),
    ]
    assert concept_facts(graph.concept("poison")) == [
        Fact('concept_type("poison","substance")', "lexicon"),
        Fact('negative_word("poison")', "lexicon"),
    ]


def test_odd_labels_and_ids_stay_text_in_an_export(graph_of):
    labels = ['baker\'s "best" bun', "café", "a\\b", "50% off", "x). evil(1"]
    rows = [f'"* {n}\nevil(2). %*",{label},AtLocation,shop' for n, label in enumerate(labels)]
    control = clingo.Control()
    control.add("\n".join(export(graph_of("\n".join(["id,head,relation,tail", *rows])))))
    control.ground()
    atoms = [atom.symbol for atom in control.symbolic_atoms if atom.symbol.name != "concept_type"]
    assert {(atom.name, atom.arguments[0].string) for atom in atoms} == {("at_location", label) for label in labels}


def test_a_graph_is_indexed_once_for_each_content(graph_of):
    messages = []
    for tail in ("shed", "shed", "barn"):
        assert graph_of(f"rake,AtLocation,{tail}\n", progress=messages.append).edges_from("rake")[0].tail == tail
    assert messages == ["Indexing graph.csv. This is done once."] * 2


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda index: index[:5000], lambda index: index.replace(b"house", b"mouse")]
)
def test_a_damaged_index_is_rebuilt(graph_of, damage):
    index = graph_of(HOME).index
    index.write_bytes(damage(index.read_bytes()))
    assert graph_of(HOME).edges_from("poison")[0].tail == "house"


def test_a_cache_that_cannot_be_written(write, monkeypatch):
    monkeypatch.setenv("STORYPROOF_CACHE", str(write("file", "")))
    with pytest.raises(InputError, match=r"the index can't be written.*\n.*STORYPROOF_CACHE"):
        open_graph()


def python(program, *arguments, **environment):
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True)


def test_runs_share_a_cache_and_the_starter_graph_needs_no_extra(tmp_path):
    program = (
        "import kb, sys; graph = kb.open_graph(); print(graph.digest, next(graph.edges('at_location')),"
        "{'nltk', 'lemminflect', 'rdflib', 'requests'} & set(sys.modules))"
    )
    runs = [python(program, STORYPROOF_CACHE=str(tmp_path), PYTHONHASHSEED=seed) for seed in "123"]
    (output,) = {run.communicate()[0] for run in runs}
    assert "Edge(id='starter.tsv:" in output
    assert output.endswith("source='starter') set()\n")
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize(
    ("lack", "name", "remedy"),
    [
        ("sys.modules['nltk'] = None", "a.csv", "pip install '.[language]'"),
        ("import nltk; nltk.data.path.clear()", "a.csv", "storyproof fetch language"),
        ("sys.modules['rdflib'] = None", "a.ttl", "pip install '.[rdf]'"),
    ],
)
def test_a_missing_extra_or_corpus_names_its_remedy(write, lack, name, remedy):
    program = (
        f"import kb, pathlib, sys, reasoner.errors; {lack}\n"
        "try: kb.open_graph([pathlib.Path(sys.argv[1])])\n"
        "except reasoner.errors.InputError as error: print(error.remedy)"
    )
    assert remedy in python(program, write(name, "yak,AtLocation,tibet\n")).communicate()[0]
