import json

import pytest

from storyproof import Story, explain, explain_all, open_graph
from storyproof.rendering.dot import proof_dot
from storyproof.rendering.text import explanation_text

MILK = "I went to the kitchen. There was a fridge but it had no milk. Am I disappointed?"
HEADER = "id\thead\trelation\ttail\thead_type\ttail_type\n"


def test_the_sample_reads_as_english():
    assert explain().paragraph == (
        "I went to the kitchen (1). There was a fridge but it had no milk (2). Milk can be found in a fridge. "
        "A fridge can be found in a kitchen. On seeing the fridge, the narrator expects milk there. "
        "Against the narrator's expectation, there is no milk in the fridge [26.9]. "
        "The story states no goal, so suppose that the narrator wants milk. "
        "To miss something good that one expected is a disappointment [49.67]. So yes: the narrator is disappointed."
    )


def test_the_goal_is_an_assumed_step():
    assert [step.atom for step in explain(MILK).proof if step.kind == "assumed"] == [
        'goal(narrator,has(narrator,"milk"),0)'
    ]


def test_stories_as_people_type_them():
    answers = {
        MILK.upper(): "yes",
        "i went to kitchen. there was fridge but it had no milk. am i disappointed": "yes",
        "I went to the kitchen.\nThere was a(n) fridge, but it had no milk.": "yes",
        "I went to the  kitchen.  There was a refrigerator but it had no egg.  Was I disappointed?": "yes",
        "I went to the kitchen. There was a fridge but it had no hammer. Am I disappointed?": "no",
        "I went to the beach. There was a fridge but it had no milk. Am I disappointed?": "no",
        "I went to office and I wanted to write notes. There was no pen, can I use pencil instead?": "yes",
        "I went to the office and I wanted to write a note. There was no pencil. Can I use a pen instead?": "yes",
        "I went to the office and I wanted to write notes. There was no pen. Can I use a hammer instead?": "no",
        "I went to the beach and I wanted to write notes. There was no pen. Can I use a pencil instead?": "no",
        "I went to the office and I wanted to write notes. There was no fork. Can I use a hammer instead?": "no",
        "I went to the office and I wanted to write notes. There was no fork. Can I use a pen instead?": "unknown",
        "There is oven in kitchen. Can it bake bread?": "yes",
        "There was an oven in the garden. Can it be used to bake a cake?": "yes",
        "There is an oven in the kitchen. Can it cut the bread?": "no",
    }
    assert {found.story: found.answer for found in explain_all(map(Story, answers))} == {
        " ".join(story.split()): answer for story, answer in answers.items()
    }


def test_a_no_from_a_missing_edge_says_so():
    found = explain(MILK.replace("milk", "hammer"))
    assert found.missing_edges == ['at_location("hammer","fridge")']
    assert 'This "no" rests on a missing edge' in explanation_text(found)


@pytest.mark.parametrize(
    ("story", "typo", "meant"),
    [
        (MILK.replace("milk", "mlik"), "mlik", "milk"),
        (
            "I went to the office and I wanted to write notes. There was no pen. Can I use a pensil instead?",
            "pensil",
            "pencil",
        ),
        ("There is an oven in the kichen. Can it bake the bread?", "kichen", "kitchen"),
        ("There is an oven in the kitchen. Can it baek the bread?", "baek", "bake"),
    ],
)
def test_a_concept_that_the_graph_lacks_gives_unknown_and_near_matches(story, typo, meant):
    found = explain(story)
    assert found.answer == "unknown"
    assert meant in found.unknown_concepts[typo]


@pytest.mark.parametrize("question", ["What colour is the milk?", "How long did it take?"])
def test_a_question_that_the_story_does_not_settle_is_unknown(question):
    assert explain(MILK.replace("Am I disappointed?", question)).answer == "unknown"


def test_own_axioms_add_facts_and_rules(write):
    own = write("own.lp", 'at_location("kefir", "fridge").\nat_location(Thing, "fridge") :- is_a(Thing, "fridge").')
    found = explain(MILK.replace("milk", "kefir"), axioms=[own])
    assert found.answer == "yes"
    assert f"{own}:1" in [step.source for step in found.proof]


def test_an_answer_must_hold_in_every_answer_set(write):
    own = write("own.lp", '{ at_location("hammer", "fridge") }.')
    assert explain(MILK.replace("milk", "hammer"), axioms=[own]).answer == "unknown"
    assert explain(MILK, axioms=[own]).answer == "yes"


@pytest.mark.parametrize("label", ['baker\'s "best" bun', "café", "a\\b", "50% off", "x). evil(1", "{0} [b]&lt;"])
def test_a_label_stays_text_from_graph_to_explanation(write, label):
    rows = f"e1\t{label}\tAtLocation\ttin\titem\tcontainer\ne2\ttin\tAtLocation\tshop\tcontainer\tplace\n"
    graph = open_graph([write("odd.tsv", HEADER + rows)])
    found = explain(f"I went to the shop. There was a tin but it had no {label}. Am I disappointed?", graph=graph)
    assert found.answer == "yes"
    assert f"There is no {label} in the tin." in explanation_text(found)
    assert len(found.proof) == len(explain(MILK).proof)
    assert len(proof_dot(found.proof).replace("\\\\", "").replace('\\"', "").split('"')) % 2 == 1


def test_a_wrong_edge_is_cited_by_its_id_and_can_be_excluded(cli, write):
    rows = "e1\tsink\tAtLocation\tkitchen\titem\tplace\ne2\tkitchen\tAtLocation\tfork\tplace\titem\n"
    rows += "e3\tfork\tAtLocation\tsink\titem\titem\n"
    story = "I went to the fork. There was a kitchen but it had no sink. Am I disappointed?"
    command = ["explain", story, "--kb", write("g.tsv", HEADER + rows), "--format", "json"]
    before = json.loads(cli(*command).stdout)
    assert before["answer"] == "yes"
    assert {s["source"]: s["atom"] for s in before["proof"]}["e2"] == 'at_location("kitchen","fork")'
    assert json.loads(cli(*command, "--exclude", write("wrong.txt", "e2\n")).stdout)["answer"] == "no"


def test_an_lp_story_draws_on_the_theories_and_the_graph(write):
    story = write(
        "ida.lp",
        'agent(ida). holds(at(ida,"kitchen"),0). holds(at("fridge","kitchen"),0). -holds(at("milk","fridge"),1).\n'
        'goal(ida,has(ida,"milk"),0). chilled(Thing) :- at_location(Thing,"fridge").',
    )
    assert "49.67" in explain(story, query='disappointed(ida,at("milk","fridge"),1)').axioms
    assert explain(story, query='chilled("butter")').proof[0].kind == "edge"


def test_a_relation_that_an_lp_story_defines_is_not_mixed_with_the_graph(write):
    story = write("own.lp", "is_a(cat,pet). kinds(N) :- N = #count { X : is_a(X,_) }.")
    assert explain(story, query="kinds(1)").answer == "yes"


def test_a_typed_story_can_be_asked_for_any_atom():
    assert explain(MILK, query='good_for(at("milk","fridge"),narrator,0)').answer == "yes"
    found = explain(MILK.replace("milk", "hammer"), query='disappointed(narrator,at("hammer","fridge"),1)')
    assert found.answer == "no"
    assert found.why_not[0].axiom == "49.67"
    assert 'at_location("hammer","fridge")' in [miss.failed for miss in found.why_not]


def test_a_deep_proof_is_shown_in_lines_of_bounded_length(write):
    found = explain(write("count.lp", "n(0). n(X+1) :- n(X), X < 3000."), query="n(3000)")
    lines = explanation_text(found).splitlines()
    assert len(found.proof) == 3001 < len(lines)
    assert max(map(len, lines)) < 250
