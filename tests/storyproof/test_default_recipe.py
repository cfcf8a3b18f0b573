"""The default recipe. The stories here are model-written."""

import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product
from operator import itemgetter

import pytest
from data_sets import SPLITS, atoms, check_explain_agrees, check_replays, read

from axioms.library import Library
from kb.opening import STARTER
from reasoner.facts import Fact
from reasoner.solver import Solver
from reasoner.wording import Wording
from storyproof import InputError, Limits, Story, audit, explain, explain_all, generate, open_graph
from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.search import search
from storyproof.explaining.knowledge import Knowledge, decide
from storyproof.explaining.templates import match, resolve
from storyproof.reading.first_names import first_names
from storyproof.reading.plot_template import PlotTemplate

LIBRARY = Library()
TYPES = LIBRARY.keys_in("default")
PLOTS = {(name, plot.name): plot for name in TYPES for plot in LIBRARY.story_types[name].plots}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("default"), limit=2400).folder


@pytest.fixture(scope="module")
def rows(folder):
    return list(read(folder))


def some_of_each_plot(rows, count):
    by_plot = defaultdict(list)
    for row in rows:
        by_plot[row["type"], row["plot"], row["answer"]].append(row)
    return [row for found in by_plot.values() for row in found[:count]]


def test_every_type_has_its_share_and_the_audit_finds_nothing(folder, rows):
    assert len(TYPES) >= 8
    assert Counter(row["type"] for row in rows) == dict.fromkeys(TYPES, 2400 // len(TYPES))
    assert {(row["type"], row["plot"]) for row in rows} == set(PLOTS)
    assert audit(folder, jobs=1).passed


def test_the_rows_of_a_pair_differ_in_one_thing_said_and_are_equally_deep(rows):
    pairs = defaultdict(list)
    for row in rows:
        pairs[row["pair"]].append(row)
    for first, second in pairs.values():
        assert {first["answer"], second["answer"]} == {"yes", "no"}
        assert first["story"] != second["story"]
        assert first["depth"] == second["depth"]
        plot = PLOTS[first["type"], first["plot"]]
        stated = [atoms(row)[: len(plot.stated(plot.slots))] for row in (first, second)]
        # What one wants of a place also says what one expects there.
        assert sum(a != b for a, b in zip(*stated, strict=True)) <= (3 if first["type"] == "unmet_expectations" else 1)
        labels = [re.findall('"[^"]*"', " ".join(facts)) for facts in stated]
        assert len({(a, b) for a, b in zip(*labels, strict=True) if a != b}) == 1


def test_each_row_names_a_concept_of_its_own_and_none_is_in_two_splits(folder, rows):
    concepts = [{row["concept"] for row in read(folder, [split])} for split in SPLITS]
    assert all(concepts)
    assert sum(map(len, concepts)) == len(set().union(*concepts))
    assert all(row["concept"] in {concept["label"] for concept in row["concepts"]} for row in rows)


def test_proofs_replay_against_the_rules(rows):
    check_replays(some_of_each_plot(rows, 1))


def test_rows_read_back_from_their_text_to_the_same_answer_and_proof(rows):
    check_explain_agrees(some_of_each_plot(rows, 12), open_graph())


def test_a_row_is_solved_again_from_its_facts(rows, write):
    sample = some_of_each_plot(rows, 3)
    found = explain_all([Story(row["story"], row["question"], row=row) for row in sample])
    assert [result.answer for result in found] == [row["answer"] for row in sample]
    together = Solver(LIBRARY.background())  # As for an .lp story, with every type's rules at once.
    cases = [[Fact(atom, "row") for atom in atoms(row)] for row in sample]
    assert [verdict.answer for verdict in decide(together, cases)] == [row["answer"] for row in sample]


@pytest.mark.parametrize(("name", "plot_name"), PLOTS)
def test_every_wording_reads_back_to_the_same_facts(name, plot_name, rows):
    knowledge, plot = Knowledge(open_graph(), LIBRARY), PLOTS[name, plot_name]
    plot = replace(plot, sentences=tuple(replace(told, wordings=told.readable) for told in plot.sentences))
    row = next(row for row in rows if (row["type"], row["plot"]) == (name, plot_name))
    telling, typed = match(knowledge, Story(row["story"], row["question"]))
    labels = resolve(knowledge, telling.plot, typed.slots).labels
    wording = Wording((), lambda label: knowledge.noun(label)._replace(pronouns=first_names().get(label, ())))
    writer, ender = PlotTemplate(name, plot).writer(wording), PlotTemplate(name, plot).ender(wording)
    sizes = [len(sentence.wordings) for sentence in plot.sentences]
    assert max(sizes) > 1
    for wordings, ending in product(
        {tuple(at % size for size in sizes) for at in range(max(sizes))}, ("", "yes", "no")
    ):
        story, question = writer(labels, wordings)
        story = f"{story} {ender(labels, ending)}" if ending else story
        found, typed = match(knowledge, Story(story, question))
        stated = found.plot.stated(resolve(knowledge, found.plot, typed.slots).labels)
        assert ({fact.atom for fact in stated}, typed.claim) == ({fact.atom for fact in plot.stated(labels)}, ending)


def test_removing_an_axiom_changes_the_answers_that_cite_it(rows):
    citing = {(row["type"], axiom): row for row in sorted(rows, key=itemgetter("answer")) for axiom in row["axioms"]}
    assert {axiom for _, axiom in citing} >= {"15.19", "19.9", "21.9", "25.16", "49.65", "49.69", "49.72", "49.81"}
    for (name, axiom), row in citing.items():
        [verdict] = decide(Solver(LIBRARY.answering(name).without(axiom)), [[Fact(a, "row") for a in atoms(row)]])
        assert verdict.answer != row["answer"], axiom


def test_stories_share_one_grounding():
    assert all(LIBRARY.answering(key).deterministic for key in LIBRARY.story_types)


def test_the_english(rows):
    text = "\n".join(f"{row['story']} {row['question']} {row['ending']} {row['explanation']}" for row in rows)
    assert re.search(r"\bon the spice rack\b", text) and re.search(r"\bat the (beach|gym|airport)\b", text)
    faults = (
        r"\ba [aeio]|\ban [^aeiouh]|\ba (milk|scissors)\b|\b(scissors|pliers) (is|was)\b|\b(the|a) [A-Z]|[{}\0\ue000]"
    )
    assert re.findall(faults, text) == []
    assert any(len(row["story"].split(". ")) >= 5 for row in rows)


def test_things_suit_what_is_done_with_them(rows):
    graph = open_graph()

    def types(name, *slots):
        concepts = [each for row in rows if row["type"] == name for each in row["concepts"] if each["slot"] in slots]
        assert concepts
        return set().union(*(graph.concept(each["label"]).types for each in concepts))

    for name in ("blocked_preconditions", "thanks_and_blame"):
        assert not types(name, "Tool", "Other", "Kept", "Lent") & {"food", "substance", "consumable", "personal"}
        assert "incidental" not in types(name, "Wanted")
    for name in ("consequences", "false_belief"):
        assert not types(name, "Thing", "Other") & {"large", "bulky"}
    assert not types("consequences", "Place") & {"shop", "room"}
    assert not types("consequences", "Holder", "OtherHolder") & {"storage"}
    assert not types("priorities", "Thing", "Above", "Below") & {"food", "consumable"}


def test_a_no_survives_the_search_of_supertypes(write):
    story = "Ida wanted to write notes, and looked for a pen. She could not find a pen anywhere. "
    story += "All that she came across was a {} and a spade. Will either of those do instead of a pen?"
    more = write("more.tsv", "head\trelation\ttail\thead_type\ttail_type\nstub\tIsA\tpencil\titem\titem")
    graph = open_graph([STARTER, more])
    found = explain_all([Story(story.format(thing)) for thing in ("pencil", "stub", "whisk", "zorch")], graph=graph)
    assert [result.answer for result in found] == ["yes", "unknown", "no", "unknown"]


def test_a_story_of_stated_facts_needs_no_graph():
    story = LIBRARY.story_types["false_belief"].example.replace("suitcase", "hamper").replace("pen", "marble")
    found = explain(story)
    assert (found.answer, set(found.unknown_concepts)) == ("yes", {"hamper", "marble"})
    assert explain(story.replace("think that", "swear that")).answer == "unknown"


def test_a_story_may_be_typed_with_any_names_and_end_in_a_claim():
    story = LIBRARY.story_types["relief_and_fear"].example.replace("Ida", "zoë").replace("'", "\u2019")
    assert "Zoë is relieved" in explain(story).paragraph
    found = explain(story.replace("Is zoë relieved?", "Zoë\u2019s heart sank."))
    assert (found.answer, "claims that the answer is no" in found.notes[0]) == ("yes", True)
    assert explain(story.replace("She cared", "Bo cared")).proof[-1].source.startswith("axioms/questions/")


@pytest.mark.parametrize("recipe", ["default", "published"])
def test_the_affirmative_form_ends_in_what_happened_and_reads_back(tmp_path, recipe):
    made = list(read(generate(tmp_path, recipe=recipe, form="affirmative", limit=120).folder))
    assert all(row["ending"] and row["story"].endswith(row["ending"]) for row in made)
    found = list(explain_all([Story(row["story"], row["question"]) for row in made], graph=open_graph()))
    assert [result.answer for result in found] == [row["answer"] for row in made]
    assert all(f"answer is {result.answer}" in result.notes[-1] for result in found)


def test_a_depth_can_be_asked_for(tmp_path):
    options = {"types": ["consequences", "motives"], "limit": 40, "jobs": 1}
    made = list(read(generate(tmp_path, depth=7, **options).folder))
    assert (len(made), {(row["depth"], row["plot"]) for row in made}) == (40, {(7, "shipped")})
    assert {row["depth"] for row in read(generate(tmp_path, depth="5-6", **options).folder)} == {5, 6}
    with pytest.raises(InputError, match="consequences: 5, 6, 7\n    motives: 5"):
        generate(tmp_path, depth=2, **options)


def test_a_misspelt_thing_makes_no_story_and_is_counted(write, tmp_path):
    edges = [f"{thing},AtLocation,drawer" for thing in ("spoon", "spooon", "fork", "whisk", "ladle", "thing", "cat")]
    data_set = generate(
        tmp_path / "out", graph=open_graph([write("g.csv", "\n".join([*edges, "drawer,AtLocation,kitchen"]))])
    )
    labels = {concept["label"] for row in read(data_set.folder) for concept in row["concepts"]}
    assert labels == {"spoon", "fork", "whisk", "ladle", "drawer", "kitchen"}
    assert data_set.dropped_edges["misspelt, or no noun in WordNet"] == 1
    assert sum(data_set.dropped_edges.values()) == 3
    manifest = json.loads((data_set.folder / "manifest.json").read_text())
    assert manifest["dropped_edges"] == data_set.dropped_edges
    assert manifest["dropped_samples"]["misspelt, or no noun in WordNet"] == ["spooon / at / drawer"]


def test_the_default_recipe_on_conceptnet(data, tmp_path):
    """The pairs are counted, and a sample of them is solved. `benchmarks/data_set.py` solves all."""
    graph = open_graph([data / "graph" / "conceptnet-as-cskg.tsv.gz"])
    generate(tmp_path, graph=graph, limit=5000, limits=Limits(seconds=300))
    knowledge, options = Knowledge(graph, LIBRARY), Options("default", (), None, 0, "question", None)
    found = [search(knowledge, (name, options)) for name in TYPES]
    assert all("5%" in candidates.funnel[-1].stage for candidates in found)
    noes = [frozenset(pair.no) for each in found if each.name == "alternatives" for pair in each.pairs]
    assert len(set(noes)) == len(noes)
    pairs = {candidates.name: len(candidates.pairs) for candidates in found}
    assert 2 * sum(pairs.values()) >= 150_000
    assert 4 * max(pairs.values()) <= sum(pairs.values())
    made = list(read(tmp_path))
    assert len(made) == 5000
    for name in TYPES:
        assert Counter(row["concept"] for row in made if row["type"] == name).most_common(1)[0][1] <= 0.05 * 500
    check_explain_agrees(random.Random(0).sample(made, 500), graph)
    labels = defaultdict(set)
    for row in made:
        labels[row["type"]].update(each["label"] for each in row["concepts"])
    assert not labels["consequences"] & {"saucepan", "hammer", "basket", "gym"}
    assert not labels["priorities"] & {"spoon", "pin", "clothes closet"}
    assert not set().union(*labels.values()) & {"saxhorn", "start fires", "heat pot"}
    told = [
        (each["action"], row)
        for row in made
        for each in row["concepts"]
        if each["action"] and each["slot"] in PLOTS[row["type"], row["plot"]].actions
    ]
    assert told and all(f"to {action}" in f"{row['story']} {row['question']}" for action, row in told)
    assert "CC BY-SA 4.0" in (tmp_path / "README.md").read_text()
