"""The promise to users: files made with version 0.1.0 keep working. Only commands and the public API are used here.

The files in `released/` are never edited or made again. If a test here fails, mend the product.
"""

import csv
import json
import math
from pathlib import Path

import pytest

import storyproof

RELEASED = Path(__file__).parent / "released"
AXIOMS = RELEASED / "axioms"
DATA_SETS = {"default-set": 40, "published-set": 12}


def rows_of(*paths):
    return [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.fixture(scope="module")
def explainer():
    """An explainer with no axioms of a user's."""
    with storyproof.Explainer() as made:
        yield made


@pytest.mark.parametrize("name", DATA_SETS)
def test_a_data_set_passes_its_audit(name):
    found = storyproof.audit(RELEASED / name, jobs=1)
    assert found.passed, found.checks


@pytest.mark.parametrize(("name", "size"), DATA_SETS.items())
def test_every_row_of_a_data_set_gets_its_answer(explainer, name, size):
    splits = [path for path in sorted((RELEASED / name).glob("*.jsonl")) if path.stat().st_size]
    found = list(explainer.explain_all(story for path in splits for story in storyproof.read_stories(path)))
    assert [(each.id, each.answer) for each in found] == [(row["id"], row["answer"]) for row in rows_of(*splits)]
    assert len(found) == size and all(each.proof for each in found)


def test_the_corpus_trains(tmp_path):
    settings = storyproof.Settings(model="distilbert/distilgpt2", steps=1)
    trained = storyproof.train(RELEASED / "prepared.jsonl", tmp_path / "model", settings)
    assert (trained.stories + trained.held_out, trained.steps) == (3, 1)
    assert trained.perplexity_after < trained.perplexity_before < math.inf
    assert "storyproof" in json.loads((tmp_path / "model/config.json").read_text())


def test_the_sheet_scores_once_it_is_filled(cli, tmp_path):
    key = RELEASED / "sheet.key.json"
    items = json.loads(key.read_text(encoding="utf-8"))["items"]
    with (RELEASED / "sheet.csv").open(encoding="utf-8-sig", newline="") as blank:
        header, *rows = csv.reader(blank)
    answers = [items[row[0]]["expected"]["answer"] for row in rows]
    answers[0] = "yes" if answers[0] == "no" else "no"
    with (tmp_path / "ann.csv").open("w", encoding="utf-8-sig", newline="") as filled:
        csv.writer(filled).writerows(
            [header, *([*row[:3], said, "yes"] for row, said in zip(rows, answers, strict=True))]
        )

    scores = json.loads(cli("score", tmp_path / "ann.csv", "--key", key, "--format", "json").stdout)
    tallies = [question["overall"] for question in scores["questions"].values()]
    assert [(tally["items"], tally["agreed"]) for tally in tallies] == [(20, 19), (20, 20)]
    assert [each["id"] for each in scores["disagreements"]] == [items[rows[0][0]]["id"]]


@pytest.mark.parametrize(
    "name", ["birds.clif", "grudge.lp", "lending.lp", "picnic.lp", "thanks.lp", "words.lp", "world.lp"]
)
def test_an_axiom_file_lints(name):
    assert storyproof.lint([AXIOMS / name]) == []


@pytest.mark.parametrize(
    ("name", "facts", "answers"),
    [
        ("birds.clif", "bird(robin).", {"flies(robin)": "yes", "flies(tweety)": "no", "flies(polly)": "no"}),
        ("picnic.lp", "expects(ida,jam). wants(ida,jam).", {"let_down(ida,jam)": "yes", "let_down(ida,bread)": "no"}),
    ],
)
def test_a_program_answers_its_queries(explainer, write, name, facts, answers):
    assert {query: explainer.explain(AXIOMS / name, query=query).answer for query in answers} == answers
    assert explainer.explain(write("facts.lp", facts), query=next(iter(answers))).answer == "no"


@pytest.mark.parametrize(
    ("name", "story", "asked", "answer"),
    [
        ("grudge.lp", "Ida lent Bo a pen. Bo broke it.", {"query": 'resents("Ida","Bo")'}, "yes"),
        ("words.lp", "Rex hexed Ida.", {"question": "How does Ida feel?"}, "angry, sad"),
        ("thanks.lp", "I wanted to cut bread. Bo handed me a pillow.", {"question": "Am I grateful?"}, "no"),
    ],
)
def test_a_theory_changes_the_answer(explainer, name, story, asked, answer):
    assert storyproof.explain(story, axioms=[AXIOMS / name], **asked).answer == answer
    assert explainer.explain(story, **asked).answer != answer


@pytest.mark.parametrize(("name", "phrase"), [("lending", "need it back?"), ("thanks", "Am I grateful?")])
def test_a_story_type_generates(cli, tmp_path, name, phrase):
    command = ("generate", "--type", name, "--limit", 4, "--jobs", 1, "--out", tmp_path)
    assert name in cli(*command, status=2).stderr
    cli(*command, "--axioms", AXIOMS / f"{name}.lp")
    rows = rows_of(*tmp_path.glob("*.jsonl"))
    assert sorted(row["answer"] for row in rows) == ["no", "no", "yes", "yes"]
    assert all(row["question"].endswith(phrase) for row in rows)


def test_world_rules_change_the_verdicts():
    stories = ["Rex zorched Bo. Bo sang.", "Ida whistled in the library.", "Rex hypnotised Bo. Bo sang."]
    with storyproof.Checker(axioms=[AXIOMS / "world.lp"]) as checker:
        assert [checker.check(story).verdict for story in stories] == ["contradicted"] * 3
        assert checker.check("Ida whistled in the garden.").verdict == "consistent"
    with storyproof.Checker() as checker:
        assert "contradicted" not in [checker.check(story).verdict for story in stories]
