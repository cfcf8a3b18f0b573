"""`audit`, `probe`, sheets and the reasoning-gym example take the rows of the plots recipe."""

import csv
import json
import runpy
import shutil
from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest
import yaml
from data_sets import ROOT, SPLITS, read
from servers import completion

import storyproof
from storyproof import InputError, score_answer
from storyproof.datasets.auditing.baselines import baselines
from storyproof.datasets.intervals import wilson
from storyproof.datasets.probing.completing import FullWindowModel, complete, load_encoder_decoder
from storyproof.datasets.probing.prompts import chosen_rows, prompt_for, request_for
from storyproof.datasets.rows import read_split
from storyproof.datasets.sampling import by_dial
from storyproof.models.client import THINKING_TOKENS
from storyproof.models.local import load_model
from storyproof.rendering.audit_report import audit_json, audit_text
from storyproof.rendering.json import probed_json
from storyproof.rendering.probe_report import probed_text


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return storyproof.generate(tmp_path_factory.mktemp("plots"), recipe="plots", limit=160, jobs=1).folder


@pytest.fixture(scope="module")
def rows(folder):
    return read_split(folder, "all")


def test_a_row_credits_its_answer_and_no_rival(folder):
    for row in read(folder):
        exact, options = row["answer"].split(", ")[0], row["options"]
        for form in ("{}", "**Answer:** {}.", "Let me see. " + row["story"] + "\n\\boxed{{{}}}"):
            assert [each for each in {*options, "unknown"} if score_answer(row, form.format(each))] == [exact]
        assert score_answer(row, row["answer"]) == 1
        for reply in (", ".join([*options, "unknown"]), f"not {exact}", row["question"]):
            assert score_answer(row, reply) == 0, (row["question"], reply)


def test_plots_pass_their_audit_with_figures_by_type_and_dial(folder, rows, tmp_path):
    audit = storyproof.audit(folder, jobs=1, plot=tmp_path / "audit.svg")
    found = json.loads(audit_json(audit))
    assert (found["findings"], found["checks"]["duplicate_plot"], "concept_leak" in found["checks"]) == ([], 0, False)
    assert found["commonest"]["share"] == max(Counter(row.answer for row in rows).values()) / len(rows)
    assert audit.baselines == ["commonest", "question", "words", "first", "last", "random"]
    assert list(found["dials"]) == ["steps", "characters", "belief_order", "distractors", "hops"]
    for groups in (audit.types, *audit.dials.values()):
        assert sum(each.rows for each in groups.values()) == len(rows)
        assert sum(each.tested for each in groups.values()) == len(read_split(folder, "test"))
    for shown in (audit_text(audit), storyproof.to_html(audit), (tmp_path / "audit.svg").read_text(encoding="utf-8")):
        assert "last mention" in shown


def test_the_faults_of_plots_are_found(folder, tmp_path):
    shutil.copytree(folder, tmp_path, dirs_exist_ok=True)
    first, twin, second, second_twin, third, *rest = sorted(read(folder, ["train"]), key=lambda row: row["pair"])
    changed = [
        first | {"answer": twin["answer"], "options": twin["options"]},
        twin,
        second | {"plot": twin["plot"]},
        second_twin | {"characters": ["Zed"]},
        third | {"events": twin["events"], "question": twin["question"], "characters": twin["characters"]},
    ]
    (tmp_path / "train.jsonl").write_text("".join(json.dumps(row) + "\n" for row in [*changed, *rest]))
    found = {(each.check, each.position.line) for each in storyproof.audit(tmp_path, jobs=1).findings}
    assert found >= {("wrong_answer", 1), ("broken_pair", 1), ("duplicate_plot", 3), ("text_mismatch", 4)}
    assert found >= {("duplicate_story", 5), ("broken_pair", 5)}
    (tmp_path / "train.jsonl").write_text(json.dumps(first | {"dials": {"steps": "many"}}))
    with pytest.raises(InputError, match='"dials" is not an object of whole numbers'):
        storyproof.audit(tmp_path, jobs=1)


def test_each_baseline_finds_the_cue_that_it_can_see(rows):
    places = ("tin", "bread bin", "bag")

    def perfect(story, question="Where?"):
        cued = [
            replace(
                row,
                answer=places[at % 3],
                options=places,
                split=SPLITS[2 * (at < 30)],
                story=story.format(*places[at % 3 :], *places),
                question=question.format(places[at % 3]),
            )
            for at, row in enumerate(rows)
        ]
        return [name for name, marks in baselines(cued, 0).items() if fmean(marks.values()) == 1]

    assert perfect("So.", "In the {}?") == ["question", "words"]
    assert perfect("A {0}, a {1} and a {2}.") == ["first"]
    assert perfect("A {2}, a {1} and a {0}.") == ["last"]


def test_a_dial_with_many_values_is_in_bands(rows):
    dialled = [replace(rows[0], dials=(("steps", steps), ("hops", steps % 2))) for steps in range(60, 4, -1)]
    sizes = {dial: [(band, len(some)) for band, some in bands.items()] for dial, bands in by_dial(dialled).items()}
    assert sizes["steps"] == [("5-10", 6), ("11-20", 10), ("21-30", 10), ("31-50", 20), ("51-60", 10)]
    assert sizes["hops"] == [("0", 28), ("1", 28)]


def test_intervals_are_wilsons():
    assert wilson(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_predictions_are_scored_by_type_dial_and_pair(folder, rows, write):
    numbers = {"none": 0, "one": 1, "two": 2, "three": 3}
    said = {row.id: numbers.get(row.answer, f"Answer: {row.answer}") for row in rows} | {rows[0].id: "Hm."}
    probed = storyproof.probe(folder, predictions=write("mine.json", json.dumps(said)), split="all")
    overall, floor = probed.overall, fmean(probed.by_type[row.type].floor for row in rows)
    assert (overall.accuracy, overall.unclear, overall.both_right) == pytest.approx((159 / 160, 1 / 160, 79 / 80))
    assert overall.intervals == {"accuracy": wilson(159 / 160, 160), "both_right": wilson(79 / 80, 80)}
    assert overall.majority <= overall.floor == pytest.approx(floor)
    found = json.loads(probed_json(probed))
    assert found["chance"] is None
    assert [sum(band["rows"] for band in bands.values()) for bands in found["by_dial"].values()] == [160] * 5
    assert "99.4% (97-100)" in probed_text(probed) and "\nbelief_order " in probed_text(probed)


def test_a_served_model_may_reason_past_the_first_limit(folder, stand_in):
    asked = {request_for(row).messages[0]["content"]: row for row in chosen_rows(folder, "all", 16, 0)}

    def handler(body):
        row = asked[body["messages"][0]["content"]]
        if body["max_tokens"] < THINKING_TOKENS:
            return 200, completion(f"First {row.options[0]}, and", "length")
        return 200, completion(f"Answer: {row.answer}\nLet me check that again", "length")

    stand_in.handler = handler
    probed = storyproof.probe(folder, stand_in.model, api=stand_in.api, split="all", limit=16)
    assert (probed.overall.accuracy, probed.failed, len(stand_in.requests)) == (1, 0, 32)
    assert all('"unknown"' in text for text in asked)
    assert {"what they are told" in text for text, row in asked.items() if row.type == "believes"} == {True}


def test_an_encoder_decoder_answers_and_reads_past_512_tokens(folder, monkeypatch):
    model, told = load_encoder_decoder("google/flan-t5-small"), []
    story = "The whisk is in the drawer.\nQuestion: Where is the whisk?\nAnswer:"
    replies = complete(model, [story, "It rained. " * 150 + story, "word " * 9000], 2, told.append)
    assert ["drawer" in reply.text for reply in replies] == [True, True, False]
    assert "longer than the 8,192 tokens" in replies[2].failure and told[-1] == 3
    monkeypatch.setattr("storyproof.datasets.probing.completing.load_encoder_decoder", lambda _: model)
    probed = storyproof.probe(folder, model.name, limit=2)
    assert (probed.method, probed.overall.rows) == ("replies", 2)


def test_a_causal_model_answers_alike_in_a_batch(monkeypatch):
    monkeypatch.setattr("storyproof.datasets.probing.completing.ANSWER_TOKENS", 4)
    model = FullWindowModel(**vars(load_model("distilbert/distilgpt2")))
    prompts = ["One, two, three,", "The cat sat all day long on the", "word " * 1100]
    replies = complete(model, prompts, 2, int)
    assert replies == complete(model, prompts, 1, int)
    assert replies[0].text.startswith("four") and "longer than the 1,020 tokens" in replies[2].failure


def test_an_exported_task_is_judged_by_score_answer(folder, tmp_path):
    for _ in range(2):
        task = storyproof.export_task(folder, tmp_path, limit=6)
    settings = yaml.load(task.file.read_text(encoding="utf-8"), yaml.BaseLoader)
    module, function = settings["process_results"].split(".")
    metric = runpy.run_path(tmp_path / f"{module}.py")[function]
    documents = list(map(json.loads, task.data.read_bytes().splitlines()))
    assert (settings["output_type"], settings["generation_kwargs"]["until"]) == ("generate_until", ["\n"])
    assert [doc["prompt"] for doc in documents] == list(map(prompt_for, chosen_rows(folder, "test", 6, 0)))
    assert all([metric(doc, [text])["acc"] for text in (doc["answer"], "Hm.")] == [1, 0] for doc in documents)


def test_a_sheets_open_answers_are_judged_as_replies(folder, tmp_path):
    sheet = storyproof.answer_sheet([folder], tmp_path / "sheet.csv", per_type=2)
    header, *lines = csv.reader(sheet.file.read_text(encoding="utf-8-sig").splitlines())
    items = json.loads(sheet.key.read_text(encoding="utf-8"))["items"]
    assert header[3] == "note" and "unknown" in header[4]
    for name, form in {"ann": "{}", "bo": "I think {}.", "cy": "Hm."}.items():
        filled = [[*line[:4], form.format(items[line[0]]["expected"]["answer"]), "y"] for line in lines]
        filled[0][4] = "not sure" if name == "cy" else "The moon"
        with (tmp_path / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *filled])
    scores = storyproof.score_sheets([tmp_path / f"{name}.csv" for name in ("ann", "bo", "cy")], sheet.key)
    assert [each.overall.agreed for each in scores.questions.values()] == [len(lines) - 1, len(lines)]
    assert [each.votes for each in scores.disagreements] == [{'"the moon"': 2, "don't know": 1}]


def test_the_reasoning_gym_example(capsys):
    import reasoning_gym

    example = runpy.run_path(ROOT / "examples/reasoning_gym_task.py", run_name="__main__")
    scores = [line[:3] for line in capsys.readouterr().out.splitlines() if line[3:8] == " for "]
    assert scores == ["1.0", "0.0"] * 3
    task = reasoning_gym.create_dataset(example["NAME"], seed=2, size=4, steps=9, types=("where",))
    entries = list(task)
    assert task[2] == entries[2] and {entry["metadata"]["difficulty"]["steps"] for entry in entries} == {9}
    task.close()
    assert reasoning_gym.get_score_answer_fn(example["NAME"])(entries[0]["answer"], entries[0]) == 1
