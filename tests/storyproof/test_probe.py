import csv
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import torch
import yaml

import storyproof
from storyproof import InputError, LimitError
from storyproof.datasets.probing.likelihood import log_likelihoods
from storyproof.datasets.probing.prompts import chosen_rows, prompt_for
from storyproof.datasets.probing.results import RowScore, Score, summed_up
from storyproof.datasets.rows import read_split
from storyproof.datasets.sampling import pairs_in
from storyproof.models.local import load_model
from storyproof.rendering.json import probed_json
from storyproof.rendering.probe_report import probed_text

MODEL = "distilbert/distilgpt2"


@pytest.fixture(scope="module")
def model():
    return load_model(MODEL)


def alone(model, prompt, answer):
    """By the library's own loss, with no padding."""
    start, tokens = len(model.tokenizer.encode(prompt)), torch.tensor([model.tokenizer.encode(prompt + answer)])
    labels = tokens.clone()
    labels[0, :start] = -100
    with torch.inference_mode():
        loss = model.network(tokens.to(model.network.device), labels=labels.to(model.network.device)).loss
    return -float(loss) * (tokens.shape[1] - start)


def test_batched_equals_alone_for_answers_of_any_length(model):
    prompts = ["Is it?", "The cat sat on the mat all day long. Did it move? Answer:", "One, two,", "Is it?"]
    answers = [" yes", " no", " not in the slightest"]
    expected = [pytest.approx([alone(model, prompt, answer) for answer in answers], abs=1e-3) for prompt in prompts]
    for batch_size in (1, 16):
        assert log_likelihoods(model, prompts, answers, batch_size) == expected


def test_a_story_past_the_window_is_refused(model):
    with pytest.raises(LimitError, match="longer than the 1,024 tokens"):
        log_likelihoods(model, ["word " * 1100], [" yes"], 1)


def test_a_probe_compares_yes_with_no(model, generated_folder):
    told = []
    probed = storyproof.probe(generated_folder, MODEL, limit=4, seed=3, progress=lambda *counts: told.append(counts))
    rows = chosen_rows(generated_folder, "test", 4, 3)
    margins = {row: alone(model, prompt_for(row), " yes") - alone(model, prompt_for(row), " no") for row in rows}
    assert probed == summed_up(MODEL, "test", margins)
    assert told[-1] == (4, 4)


def test_the_figures(generated_folder):
    row = read_split(generated_folder, "test")[0]
    pairs = {"right": ("a", 1, -1), "biased": ("a", 3, 2), "reversed": ("b", -1, 1), "tied": ("b", 0, 0)}
    margins = {}
    for pair, (name, yes, no) in pairs.items():
        margins[replace(row, pair=pair, type=name, answer="yes", depth=10)] = yes
        margins[replace(row, pair=pair, type=name, answer="no", depth=10 if name == "a" else 2)] = no
    probed = summed_up("some model", "test", margins)
    assert probed.overall == Score(8, 4 / 8, 4 / 8, 0.5, pairs=4, both_right=1 / 4, ranked=2.5 / 4)
    assert probed.by_type["a"] == Score(4, 3 / 4, 3 / 4, 0.5, pairs=2, both_right=1 / 2, ranked=1)
    assert probed.by_depth == {2: RowScore(2, 1 / 2, 1 / 2, 1), 10: RowScore(6, 3 / 6, 3 / 6, 4 / 6)}
    lines = [" ".join(line.split()) for line in probed_text(probed).splitlines()]
    assert "a 4 75.0% (30-95) 75.0% 2 50.0% (9-91) 100.0% (34-100)" in lines
    assert {"chance 50.0% 25.0% 50.0%", "2 2 50.0% (9-91) 50.0% 100.0%"} <= set(lines)
    assert json.loads(probed_json(probed))["by_depth"]["10"]["rows"] == 6


def test_a_limit_keeps_whole_pairs_evenly_across_types(generated_folder):
    every = read_split(generated_folder, "train")
    types = {row.type for row in every}
    rows = chosen_rows(generated_folder, "train", 4 * len(types) + 1, seed=0)
    assert Counter(row.type for row in rows) == dict.fromkeys(types, 4)
    assert all({row.answer for row in pair} == {"yes", "no"} for pair in pairs_in(rows))
    assert rows != chosen_rows(generated_folder, "train", len(rows), seed=1)
    assert set(chosen_rows(generated_folder, "train", 10**6, seed=0)) == set(every)


def test_a_task_has_the_rows_and_prompts_of_a_probe(cli, generated_folder, tmp_path):
    assert (
        "--tasks storyproof" in cli("probe", generated_folder, "--task", "a: task", "--limit", 6, cwd=tmp_path).stdout
    )
    task = yaml.safe_load((tmp_path / "a: task/storyproof.yaml").read_text())
    documents = map(
        json.loads, Path(task["dataset_kwargs"]["data_files"][task["test_split"]]).read_bytes().splitlines()
    )
    asked = [(doc[task["doc_to_text"]], task["doc_to_choice"][doc[task["doc_to_target"]]]) for doc in documents]
    assert asked == [(prompt_for(row), row.answer) for row in chosen_rows(generated_folder, "test", 6, 0)]
    assert task["output_type"] == "multiple_choice"


def test_a_sheet_of_endings_is_blind_seeded_and_scored(generated_folder, tmp_path):
    sheet, again = (storyproof.ending_sheet(generated_folder, tmp_path / f"{n}.csv", MODEL, limit=2) for n in "ab")
    assert sheet.file.read_bytes() == again.file.read_bytes()
    header, *lines = csv.reader(sheet.file.read_text(encoding="utf-8-sig").splitlines())
    assert header[1:] == ["story A", "story B", "which makes more sense (A / B)", "which is more interesting (A / B)"]
    items = json.loads(sheet.key.read_text(encoding="utf-8"))["items"]
    rows = {row.id: row for row in read_split(generated_folder, "test")}
    for line in lines:
        row = rows[items[line[0]]["id"]]
        ours = line[1:3].index(f"{row.story} {row.ending}")
        assert line[2 - ours].startswith(f"{row.story} ")
        line[3:] = "ab"[ours], f"Story {'BA'[ours]}"
    assert sorted(line[3] for line in lines) == ["a", "b"]
    with sheet.file.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *lines])
    scores = storyproof.score_sheets([sheet.file], sheet.key)
    assert {name: result.overall.agreement for name, result in scores.questions.items()} == {"sense": 1, "interest": 0}
    assert scores.model == MODEL


def test_bad_input(cli, generated_folder, tmp_path):
    first = json.loads((generated_folder / "test.jsonl").read_bytes().splitlines()[0])
    (tmp_path / "train.jsonl").write_text(json.dumps(first | {"ending": ""}))
    (tmp_path / "test.jsonl").touch()
    with pytest.raises(InputError, match=r"error: the split 'test' is empty"):
        storyproof.probe(tmp_path, MODEL)
    with pytest.raises(InputError, match="no row of this split has an ending"):
        storyproof.ending_sheet(tmp_path, tmp_path / "sheet.csv", MODEL, split="train")
    with pytest.raises(InputError, match="at least 2"):
        storyproof.probe(generated_folder, MODEL, limit=1)
    with pytest.raises(InputError, match="can't be loaded"):
        storyproof.probe(generated_folder, tmp_path)
    assert "Add --model NAME" in cli("probe", generated_folder, status=2).stderr
