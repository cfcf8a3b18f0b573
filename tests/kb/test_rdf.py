"""How RDF's nodes and predicates get their names."""

import pytest

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:rdflib")

PREFIXES = """
@prefix : <urn:example:> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
"""


@pytest.mark.parametrize(
    "labels",
    [
        'skos:prefLabel "milk" ; rdfs:label "dairy juice"',
        'skos:prefLabel "milk" ; rdfs:label "dairy juice"@en ; skos:altLabel "cow juice"@en',
        'skos:prefLabel "lait"@fr ; rdfs:label "milk"@EN-gb',
        'rdfs:label "lac", "cow juice"@en-AU, "milk"@en, "pinta"@en',
        'skos:prefLabel " " ; rdfs:label "milk"',
        'xl:prefLabel [ xl:literalForm "milk"@en ] ; rdfs:label "dairy juice"',
        '<https://schema.org/name> "milk"',
    ],
)
def test_the_preferred_english_label_names_a_node(graph_of, statements, labels):
    graph = graph_of(f"{PREFIXES} :c1 :partOf :latte ; {labels} .", "a.ttl")
    assert statements(graph) == {("milk", "part_of", "latte")}
    assert not graph.summary().unknown_relations


@pytest.mark.parametrize(
    "turtle",
    [
        ':milk :p1 :latte . :p1 rdfs:label "part of" .',
        ':milk :p1 :latte . :p1 rdfs:label "Teil von"@de, "in"@en, "is part of"@en .',
        ':milk :partOf :latte . :partOf rdfs:label "used for" .',
        ":milk :p1 :latte . :p1 rdfs:subPropertyOf :p2 . :p2 rdfs:subPropertyOf :p1, :partOf .",
        ":milk :p1 :latte . :partOf owl:equivalentProperty :p1 .",
        ":latte :p1 :milk . :p1 owl:inverseOf :partOf .",
        ':milk :p1 :latte . :P361 <http://wikiba.se/ontology#directClaim> :p1 ; rdfs:label "part of"@en .',
        ':Milk :partOf :latte ; a skos:Concept ; rdfs:label "dairy juice", "milk" . :Q5 :partOf :latte .',
    ],
)
def test_a_predicate_is_known_by_its_name_its_label_or_what_it_implies(graph_of, statements, turtle):
    assert statements(graph_of(PREFIXES + turtle, "a.ttl")) == {("milk", "part_of", "latte")}


def test_a_thesaurus_gives_its_hierarchy(graph_of, statements):
    graph = graph_of(f"{PREFIXES} :milk skos:broader :drink ; skos:narrower :kefir ; skos:related :cow .", "a.ttl")
    assert statements(graph) == {("milk", "is_a", "drink"), ("kefir", "is_a", "milk")}
