"""The published recipe."""

import hashlib
import json
import random
from collections import Counter, defaultdict
from functools import partial

import pytest
from data_sets import SPLITS, atoms, check_explain_agrees, check_replays, read

import storyproof
from axioms.library import Library
from reasoner.facts import Fact
from reasoner.solver import Solver
from storyproof import InputError, Limits, Story, explain, open_graph
from storyproof.explaining.knowledge import decide

PAPER = {"unmet_expectations": 80_888, "alternatives": 7_544, "object_modifications": 29_392}
CITED = {"7.1", "14.8", "15.6", "15.9", "15.10", "18.9", "22.1", "22.2", "26.1", "26.9", "28.37", "49.67"}
HEADER = "head\trelation\ttail\thead_type\ttail_type\n"


generate = partial(storyproof.generate, recipe="published")


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("starter")).folder


@pytest.fixture(scope="module")
def rows(starter):
    return list(read(starter))


def test_rows_are_distinct_balanced_pairs(rows):
    assert len({row["id"] for row in rows}) == len({(row["story"], row["question"]) for row in rows}) == len(rows)
    pairs = defaultdict(list)
    for row in rows:
        pairs[row["type"], row["pair"], row["concept"]].append(row["answer"])
    assert {tuple(answers) for answers in pairs.values()} == {("yes", "no"), ("no", "yes")}
    assert {row["type"] for row in rows} == set(PAPER)


def test_no_concept_is_in_two_splits_and_the_manifest_has_the_hashes(starter):
    concepts = [{row["concept"] for row in read(starter, [split])} for split in SPLITS]
    assert all(concepts)
    assert sum(map(len, concepts)) == len(set().union(*concepts))
    manifest = json.loads((starter / "manifest.json").read_text())
    assert manifest["sha256"] == {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in starter.glob("*.jsonl")
    }
    assert manifest["format"] == 1


def test_proofs_replay_against_the_rules(rows):
    check_replays(random.Random(0).sample(rows, 150))


def test_every_row_reads_back_to_the_same_answer_and_proof(rows):
    check_explain_agrees(rows, open_graph())


def test_removing_an_axiom_changes_the_answers_that_cite_it(rows):
    library = Library()
    citing = defaultdict(list)
    for row in rows:
        for axiom in row["axioms"]:
            citing[row["type"], axiom].append(row)
    assert {axiom for _, axiom in citing} >= CITED
    for (story_type, axiom), found in citing.items():
        sample = random.Random(0).sample(found, 4)
        cases = [[Fact(atom, "row") for atom in atoms(row)] for row in sample]
        rules = library.answering(f"published/{story_type}")
        assert [decision.answer for decision in decide(Solver(rules), cases)] == [row["answer"] for row in sample]
        assert {decision.answer for decision in decide(Solver(rules.without(axiom)), cases)} == {"unknown"}, axiom


def test_the_published_filters(write, tmp_path):
    edges = [f"{thing}\tAtLocation\tbox\t{kind}\tcontainer" for thing, kind in
             [("cat", "animal"), ("poison", "item negative"), ("pin", "item"), ("bitch", "item")]]  # fmt: skip
    edges += ["box\tAtLocation\tshed\tcontainer\tplace", "coin\tAtLocation\tjar\titem\tcontainer"]
    edges += ["jar\tAtLocation\thall\tcontainer\tplace", "sofa\tSynonym\tcouch\titem\titem"]
    for thing in ("sofa", "couch", "armchair", "armchairs"):
        edges += [f"{thing}\tAtLocation\tlounge\titem\tplace", f"{thing}\tUsedFor\tsit\titem\taction"]
    for thing in ("pen", "chalk"):
        edges += [f"{thing}\tAtLocation\tschool\titem\tplace", f"{thing}\tUsedFor\twrite\titem\taction"]
    data_set = generate(tmp_path / "out", graph=open_graph([write("g.tsv", HEADER + "\n".join(edges))]))
    assert [count.count for count in data_set.funnels["unmet_expectations"]] == [4, 4, 3, 2, 2, 4]
    assert [count.count for count in data_set.funnels["alternatives"]][:5] == [7, 7, 7, 6, 5]
    assert {row["story"]: row["answer"] for row in read(data_set.folder) if row["type"] == "unmet_expectations"} == {
        "I went to the shed. There was a box but it had no pin.": "yes",
        "I went to the shed. There was a box but it had no coin.": "no",
        "I went to the hall. There was a jar but it had no coin.": "yes",
        "I went to the hall. There was a jar but it had no pin.": "no",
    }


def test_only_the_100_most_frequent_places_are_kept(write, tmp_path):
    edges = [f"box {n}\tAtLocation\troom {n}\tcontainer\tplace" for n in range(130)]
    edges += [f"toy {n} {k}\tAtLocation\tbox {n}\titem\tcontainer" for n in range(130) for k in range(1 + (n >= 40))]
    graph = open_graph([write("g.tsv", HEADER + "\n".join(edges))])
    funnel = generate(tmp_path / "out", graph=graph, types=["unmet_expectations"]).funnels["unmet_expectations"]
    assert [count.count for count in funnel[:2]] == [40 + 2 * 90, 10 + 2 * 90]


def test_odd_labels_survive_and_a_row_is_explained_without_its_graph(cli, write, tmp_path):
    labels = ['baker\'s "best" bun', "café", "a\\b", "50% off", "x). evil(1", "éclair", "narrator"]
    edges = [f"{label}\tAtLocation\ttin {n}\titem mass\tcontainer" for n, label in enumerate(labels)]
    edges += [f"tin {n}\tAtLocation\tshop\tcontainer\tplace" for n in range(len(labels))]
    graph = open_graph([write("g.tsv", HEADER + "\n".join(edges))])
    made = list(read(generate(tmp_path / "out", graph=graph).folder))
    assert len(made) == 2 * len(labels)
    check_explain_agrees(made, graph)
    file = write("rows.jsonl", "\n".join(map(json.dumps, made)))
    again = [json.loads(line) for line in cli("explain", file, "--format", "json").stdout.splitlines()]
    assert [(row["id"], row["answer"], row["proof"]) for row in again] == [
        (r["id"], r["answer"], r["proof"]) for r in made
    ]


def test_a_rows_facts_are_an_lp_story(rows, write):
    for row in {(row["type"], row["answer"]): row for row in rows}.values():
        assert explain(write("row.lp", "\n".join(row["facts"]))).answer == row["answer"]


def test_an_edited_row_is_answered_from_its_text_and_a_damaged_one_is_refused(rows):
    row = next(row for row in rows if row["story"] == "I went to the kitchen. There was a fridge but it had no milk.")
    assert explain(Story(row["story"].replace("milk", "hammer"), row["question"], row=row)).answer == "no"
    with pytest.raises(InputError, match="is damaged"):
        explain(Story(row["story"], row["question"], row=row | {"facts": ["a. answer(no)."]}))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"types": ["unmet"]}, "The types are: alternatives"),
        ({"limit": 1}, "at least 2"),
        ({"recipe": "best"}, "no recipe 'best'"),
        ({"types": ["motives"]}, "the published recipe has no story type 'motives'"),
        ({"form": "negative"}, "no form 'negative'"),
        ({"depth": "deep"}, "'deep' is not a depth"),
    ],
)
def test_bad_options_write_nothing(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        generate(tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_a_graph_without_stories_says_where_they_ran_out(write, tmp_path):
    with pytest.raises(InputError, match="unmet_expectations: item in container in place"):
        generate(tmp_path / "out", graph=open_graph([write("g.tsv", HEADER + "cat\tIsA\tpet\tanimal\tanimal")]))


def test_the_published_recipe_on_conceptnet(data, tmp_path):
    graph = open_graph([data / "graph" / "conceptnet-as-cskg.tsv.gz"])
    folder = generate(tmp_path, graph=graph, limits=Limits(seconds=300)).folder
    counts, cited, sample = Counter(), set(), []
    for number, row in enumerate(read(folder)):
        counts[row["type"], row["answer"]] += 1
        cited.update(row["axioms"])
        if number % 97 == 0:
            sample.append(row)
    for story_type, published in PAPER.items():
        assert counts[story_type, "yes"] == counts[story_type, "no"] >= 0.8 * published / 2
    assert cited >= CITED
    check_replays(sample[::10])
    check_explain_agrees(sample, graph)
    for path in folder.glob("*.jsonl"):
        path.unlink()
