"""`generate --recipe plots`, and the iterator of its rows."""

import json
import re
from collections import Counter
from contextlib import closing
from itertools import islice

import pytest
from data_sets import ROOT, SPLITS
from replay import replay

import storyproof
from axioms.plot_words import read_plot_words
from axioms.shipped import files_in, files_of, shipped
from reasoner.atoms import parse_atom
from storyproof import InputError, Story, generate
from storyproof.reading.names import first_names

KINDS = {"where", "who", "how_many", "when", "believes", "why", "feels", "what_if"}
OPTIONS = {"recipe": "plots", "limit": 240, "seed": 3, "characters": 3, "distractors": "0-2"}
SMALL = {"recipe": "plots", "limit": 20, "characters": 3, "types": ["where"], "jobs": 1}


def rows_in(folder, splits=SPLITS):
    return [json.loads(line) for split in splits for line in (folder / f"{split}.jsonl").read_text().splitlines()]


def first(count, **options):
    with closing(storyproof.plots(**{"characters": 3} | options)) as rows:
        return list(islice(rows, count))


def pairs_of(rows):
    return list(zip(rows[::2], rows[1::2], strict=True))


def sentences_of(row):
    return re.split(r"(?<=\.) ", row["story"])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("plots"), jobs=1, **OPTIONS).folder


@pytest.fixture(scope="module")
def rows(folder):
    return rows_in(folder)


@pytest.fixture(scope="module")
def flawed():
    return first(60, flawed=True, seed=1)


def test_twins_differ_in_one_event_and_in_their_answer(rows, flawed):
    assert Counter(row["type"] for row in rows) == dict.fromkeys(KINDS, 30)
    assert len({row["plot"] for row in rows}) == len(rows)
    assert {row["type"] for row in rows if row["answer"] == "unknown"} >= {"why", "feels"}
    for one, other in pairs_of(rows + flawed):
        assert (one["pair"], one["question"]) == (other["pair"], other["question"])
        assert one["answer"] != other["answer"]
        assert sum(a != b for a, b in zip(one["events"], other["events"], strict=True)) == 1
        assert len(one["events"]) == one["dials"]["steps"] + one["dials"]["distractors"]


def test_every_action_comes_up(rows, flawed):
    rules = shipped(files_of("plots"))
    heads = (rule.heads[0].terms[0] for rule in rules.rules if {("can", 2), ("due", 2)} & rule.defines)
    actions = {head.arguments[0].name for head in heads}
    assert actions <= {name for keyword, (name, _) in read_plot_words(rules.annotations) if keyword == "event"}
    long = first(12, steps=100, distractors=4, types=["how_many"])
    short = first(60, steps=5, types=["where", "when"], hops=1, characters=2)
    told = {parse_atom(event).name for row in rows + flawed + long + short for event in row["events"]}
    assert told == actions


def test_a_proof_holds_of_the_whole_plot_and_not_just_of_its_facts(rows):
    """A row's facts are the events that bear on it. With all the others, plain clingo finds each step sound."""
    files = [*files_in("theories"), *files_of("plots"), *(ROOT / f"axioms/views/{n}.lp" for n in ("views", "beliefs"))]
    chosen = {(row["type"], row["answer"] == "unknown"): row for row in rows if row["type"] != "feels"}
    for row in chosen.values():
        supposed = "".join(fact for fact in row["facts"] if fact.startswith("supposed_away("))
        events = [f"({event},{at})." for at, event in enumerate(row["events"], 1)]
        facts = [*row["facts"], *(f"plotted{event}" for event in events if event not in supposed)]
        replay(row["proof"], files, facts, ROOT)
    assert len(chosen) >= 8


def test_hops_are_the_sentences_that_must_be_chained():
    for row in first(6, hops=7, steps=25, types=["where"]):
        assert len(row["support"]) == row["dials"]["hops"] == 7
        assert row["answer"] in sentences_of(row)[row["support"][-1]]


@pytest.mark.parametrize("dials", [{"steps": 100, "hops": 40}, {"steps": 5, "characters": 2, "belief_order": (0, 4)}])
def test_the_ends_of_the_dials_have_plots_of_every_kind(dials):
    assert len({row["type"] for row in first(6 if "hops" in dials else 16, **dials)}) == (3 if "hops" in dials else 8)


def test_a_what_if_says_which_of_two_like_events_it_takes_back():
    told = first(20, steps=80, types=["what_if"], belief_order=0, hops=1)
    for row in told:
        events = [parse_atom(event) for event in row["events"]]
        [supposed] = (parse_atom(fact[:-1]).arguments for fact in row["facts"] if fact.startswith("supposed_away("))
        assert "the last time" in row["question"] or supposed[0] not in events[: supposed[1] - 1]
    assert {"the last time" in row["question"] for row in told} == {True, False}


def test_a_reason_that_the_story_gives_is_never_unknown():
    for row in first(200, types=["why"], steps=6):
        events = [parse_atom(event) for event in row["events"]]
        wishers = {event.arguments[0] for event in events if event.name == "wants"}
        assert (row["answer"] != "unknown") == (row["question"].split()[2] in wishers), row["story"]


def test_the_order_of_belief_is_in_the_question():
    for row in first(4, belief_order=4, characters=4, hops=2):
        assert len(re.findall(r"\bthinks?\b", row["question"])) == 4
        assert "doesn't see it" in row["explanation"]


def test_a_pronoun_has_one_person_who_fits(rows):
    """That is the only one of the gender who is named earlier in the sentence, or else who was named last."""
    names, checked = first_names(), 0
    for row in rows:
        told = row["story"]
        events = [parse_atom(event) for event in row["events"]]
        for found in re.finditer(r"(?<=\. )(?:He|She) ", told):
            earlier = told[: found.start() - 2].rpartition(". ")[2]
            fitting = {word for word in re.findall(r"\w+", earlier) if names.get(word, " ")[0] == found[0].lower()[:-1]}
            assert len(fitting) <= 1, row["story"]
            checked += 1
        assert {name for event in events for name in event.arguments if name in names} <= set(row["characters"])
    assert checked > 100


def test_explain_gets_the_answers_from_the_english(rows, explainer):
    sample = [row for row in rows[:48] if row["dials"]["distractors"] < 2]
    found = explainer.explain_all(Story(row["story"], question=row["question"]) for row in sample)
    assert sum(each.answer == row["answer"] for each, row in zip(found, sample, strict=True)) >= 0.9 * len(sample)


def test_a_sound_story_is_explained_by_its_reason_alone(flawed):
    told = {row["explanation"] for row in flawed if row["answer"] == "no"}
    assert told == {"No event goes against what is known by then. So the story is sound."}


def test_check_passes_the_sound_and_names_the_planted_pair(flawed, checker):
    assert len({row["rule"] for row in flawed}) >= 4
    agreed = 0
    for row, found in zip(flawed, checker.check_all(Story(row["story"]) for row in flawed), strict=True):
        assert (len(row["conflict"]), bool(row["rule"])) == ((2, True) if row["answer"] == "yes" else (0, False))
        flags = [[*s.conflicts_with[:1], at] for at, s in enumerate(found.sentences) if s.verdict == "contradicted"]
        agreed += flags == [row["conflict"]] * bool(row["conflict"])
    assert agreed >= 0.9 * len(flawed)


def test_a_row_depends_only_on_its_number(rows):
    assert first(3, seed=3, start=101, distractors=(0, 2)) == rows[101:104]


def test_a_run_that_is_cut_short_resumes_with_other_workers(tmp_path):
    def stop(done, planned):
        raise KeyboardInterrupt

    options, cut, whole = SMALL | {"limit": 120}, tmp_path / "cut", tmp_path / "whole"
    with pytest.raises(KeyboardInterrupt):
        generate(cut, progress=stop, **options)
    assert generate(cut, **options | {"jobs": 2}).resumed
    generate(whole, **options)
    assert all(path.read_bytes() == (whole / path.name).read_bytes() for path in cut.iterdir())


def test_train_short_and_test_long(cli, tmp_path):
    import datasets

    options = "--recipe plots --limit 40 --type who --characters 3 --steps 5-30 --split-at steps=20 --jobs 1"
    cli("generate", "--out", tmp_path / "out", *options.split())
    loaded = datasets.load_dataset(str(tmp_path / "out"), cache_dir=tmp_path / "cache")
    steps = {split: [dials["steps"] for dials in loaded[split]["dials"]] for split in SPLITS}
    assert max(steps["train"] + steps["validation"]) < 20 <= min(steps["test"])


def test_a_users_action_is_chosen_under_its_own_rules():
    told = first(30, types=["how_many"], steps=20, axioms=[ROOT / "examples/polishing.lp"])
    polished = [[parse_atom(e).arguments[1] for e in row["events"] if e.startswith("polishes(")] for row in told]
    assert sum(map(len, polished)) > 10
    assert all(len(things) == len(set(things)) for things in polished)
    assert all(("polished" in row["story"]) == bool(things) for row, things in zip(told, polished, strict=True))


def test_the_worlds_rules_decide_what_is_a_flaw(write):
    own = write("own.lp", "%! without locked_stays_shut\n")
    assert "locked_stays_shut" not in {row["rule"] for row in first(8, flawed=True, seed=1, axioms=[own])}


def test_without_inertia_no_answer_is_proved(write):
    with pytest.raises(InputError, match="no plot was found for a question of the type where"):
        first(1, types=["where"], steps=5, axioms=[write("own.lp", "%! without inertia\n")])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"steps": 201}, "--steps can't be '201'"),
        ({"characters": "few"}, "--characters can't be 'few'"),
        ({"steps": 5, "hops": 9}, "5 steps have room for 3 hops"),
        ({"belief_order": 2}, "no question of the type where has that"),
        ({"types": ["wher"]}, "no question of the type 'wher'"),
        ({"split_at": "steps=50"}, "leaves a split empty"),
        ({"depth": 3}, "the plots recipe has no --depth"),
        ({"recipe": "default"}, "the default recipe has no --characters"),
        ({"retell": "some-model"}, "needs a model and its address"),
    ],
)
def test_options_that_cant_be_met_are_named(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        generate(tmp_path / "out", **SMALL | options)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("%! event rains(Thing): It rained", "first argument is who does it"),
        (
            "%! event pats(Agent, Dog): {Agent} patted {the Dog}\ncan(pats(anyone, held), T) :- turn(T).",
            "Dog is not a role",
        ),
    ],
)
def test_an_action_that_cant_be_told_or_cast_is_named(write, rules, message):
    with pytest.raises(InputError, match=message):
        first(1, axioms=[write("own.lp", rules + "\n")])


def test_a_retelling_is_kept_only_if_the_answers_stand(tmp_path, stand_in):
    def retold(body):
        story = body["messages"][1]["content"]
        return "Nothing happened." if "kitchen" in story or "study" in story else story.replace(" put ", " placed ")

    stand_in.handler = retold
    told = rows_in(generate(tmp_path, retell=stand_in.model, api=stand_in.api, steps=6, **SMALL).folder)
    kept = [row for row in told if row["retelling"]]
    assert 0 < len(kept) < len(told)
    assert all(row["retelling"] == row["story"].replace(" put ", " placed ") for row in kept)
