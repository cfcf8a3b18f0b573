import json
from collections import Counter

import pytest

from kb import Edge, open_graph
from reasoner.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")

HEADER = "id node1 relation node2 node1;label node2;label relation;label relation;dimension source sentence"
RELEASE = HEADER.replace(" ", "\t") + "\n"


def row(name, head, relation, tail, source="CN", nodes=("/c/en/x", "/c/en/y")):
    return "\t".join([name, nodes[0], relation, nodes[1], head, tail, "", "", source, ""]) + "\n"


def test_the_cskg_release_and_its_traps(graph_of):
    graph = graph_of(
        RELEASE
        + row("e1", "icebox|fridge", "/r/AtLocation", "kitchen", "CN|VG", ("/c/en/fridge/n/wn/artifact", "Q1"))
        + row("e2", '"best bun', "/r/AtLocation", "kitchen").replace("\n", "\tstray\n")
        + row("e3", "pan", "/r/AtLocation", "kitchen").rstrip() + "\n"
        + row("e4", "a pan", "/r/AtLocation", "the kitchen")
        + row("e5", "man", "/r/CapableOf", "wear red hat", "VG")
        + row("e6", "cooking", "/r/UsedFor", "heat", "FN")
        + row("e7", "", "/r/IsA", "thing", "WD", ("Q1", "Q2"))
        + row("e8", "pan", "/r/RelatedTo", "pot")
        + row("e9", "personx eats", "at:xAttr", "hungry", "AT")
        + row("e10", "pan", "/r/Synonym", "Pan")
        + row("e11", "pan", "/r/Synonym", "poêle", nodes=("/c/en/pan", "/c/fr/poêle"))
        + row("e12", "shit", "/r/AtLocation", "kitchen"),
        "cskg.tsv.gz",
    )  # fmt: skip
    assert graph.edges_to("kitchen") == [
        Edge("e2", '"best bun', "at_location", "kitchen", "CN"),
        Edge("e1", "fridge", "at_location", "kitchen", "CN|VG"),
        Edge("e3", "pan", "at_location", "kitchen", "CN"),
    ]
    summary = graph.summary()
    assert (summary.rows, summary.edges, summary.concepts) == (12, {"at_location": 3}, 4)
    once = dict.fromkeys(["duplicate", "no label", "self-loop", "not English", "offensive"], 1)
    assert summary.drops == {"source": 2, "unused relation": 2, **once}


def test_the_kgtk_form_is_unquoted(graph_of):
    graph = graph_of(
        RELEASE.replace("\trelation\t", "\tlabel\t")
        + row("e1", r'"a\|b \"c\" d\\e"', "/r/AtLocation", "'Küche'@de|'kitchen'@en", '"CN"|"WN"')
        + row("e2", '"man"', "/r/CapableOf", '"stand"', '"VG"')
    )
    assert graph.edges_to("kitchen") == [Edge("e1", 'a|b "c" d\\e', "at_location", "kitchen", "CN|WN")]
    assert graph.summary().drops == {"source": 1}


def test_a_broken_cskg_row_names_its_line(graph_of):
    with pytest.raises(InputError, match=r"cskg.tsv:3: error: this row has 3 fields, and the header has 10"):
        graph_of(RELEASE + row("e1", "pan", "/r/IsA", "pot") + "e2\t/c/en/x\t/r/RelatedTo\n", "cskg.tsv")


def test_a_cut_gzip_is_an_error_and_leaves_no_index(write, cache):
    path = write("cskg.tsv.gz", RELEASE + "".join(row(f"e{n}", f"pan {n}", "/r/IsA", "pot") for n in range(3000)))
    path.write_bytes(path.read_bytes()[:-500])
    before = set(cache.glob("graph-*"))
    with pytest.raises(InputError, match=r"cskg.tsv.gz:2\d\d\d: error: the gzip file is cut short.*\n.*again"):
        open_graph([path])
    assert set(cache.glob("graph-*")) == before


def test_conceptnets_dump_gives_its_english_edges(graph_of):
    english = "/a/[1]\t/r/AtLocation\t/c/en/ice_cream/n\t/c/en/freezer\t{}\n"
    graph = graph_of(english + "/a/[2]\t/r/Synonym\t/c/fr/glace\t/c/en/ice_cream\t{}\n")
    assert graph.edges_from("ice cream") == [Edge("/a/[1]", "ice cream", "at_location", "freezer", "CN")]
    assert graph.summary().drops == {"not English": 1}
    with pytest.raises(InputError, match=":2: error: this row has 2 fields"):
        graph_of(english + "/a/[2]\t/r/IsA\n")


def test_rdf_uses_english_labels_or_else_names(graph_of, statements):
    turtle = """
        @prefix : <urn:example:> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :IceCream :atLocation :q7 ; rdfs:subClassOf :dessert .
        :q7 rdfs:label "congélateur"@fr, "freezer"@en ; :usedFor "storing food", "geler"@fr .
    """
    graph = graph_of(turtle, "home.ttl")
    assert statements(graph) == {
        ("ice cream", "at_location", "freezer"),
        ("ice cream", "is_a", "dessert"),
        ("freezer", "used_for", "store food"),
    }
    longer = graph_of(turtle + ":jam :atLocation :jar .", "home.ttl")
    assert longer.edges_to("freezer") == graph.edges_to("freezer")


def test_json_ld_with_its_own_context(graph_of, statements):
    document = {"@context": {"@vocab": "urn:example:"}, "@id": "urn:example:jam", "AtLocation": "jar"}
    assert statements(graph_of(json.dumps(document), "home.jsonld")) == {("jam", "at_location", "jar")}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonld", '{"@context": [{}, "context.jsonld"]}', "needs the JSON-LD context 'context.jsonld'"),
        ("a.jsonld", '{"@context": {"@import": "context.jsonld"}}', "nothing is fetched"),
        (
            "a.rdf",
            '<!DOCTYPE r [\n<!ENTITY e SYSTEM "other.txt">]><r>&e;</r>',
            "a.rdf:2: error: this needs an external",
        ),
        ("a.ttl", "@prefix : <urn:example:> .\n:jam :atLocation ] .\n", "a.ttl:2: error: this is not valid RDF"),
    ],
)
def test_rdf_that_is_broken_or_needs_another_file(graph_of, name, text, message):
    with pytest.raises(InputError, match=message):
        graph_of(text, name)


def test_real_samples_are_read_to_the_last_row(data):
    assert open_graph([data / "graph/cskg-release-head.tsv"]).summary().rows == 209
    assert open_graph([data / "graph/conceptnet-assertions.csv"]).summary().rows == 764


def test_the_real_graph_keeps_its_paths(data):
    graph = open_graph([data / "graph/conceptnet-as-cskg.tsv.gz"])
    places = Counter(edge.head for edge in graph.edges("at_location"))
    assert graph.summary().rows == 326_589
    assert sum(places[edge.tail] for edge in graph.edges("at_location")) == pytest.approx(121_621, rel=0.03)
