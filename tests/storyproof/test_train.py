import json
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModelForCausalLM

import storyproof
from storyproof import InputError, Settings
from storyproof.models.local import CHECKPOINT, load_model
from storyproof.writing.training.examples import split_corpus, windows
from storyproof.writing.training.loss import IGNORED, losses, padded

SMALL = "distilbert/distilgpt2"


def prepared(rows):
    return "".join(json.dumps({"format": 1, "text": f"START {text}", "group": group}) + "\n" for text, group in rows)


@pytest.fixture(scope="module")
def model():
    return load_model(SMALL)


@pytest.fixture(scope="module")
def tiny(model, tmp_path_factory):
    """GPT-2's architecture and tokenizer, small enough to save at every step."""
    folder = tmp_path_factory.mktemp("tiny")
    config = type(model.network.config)(n_layer=1, n_embd=16, n_head=2, n_positions=64)
    AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    model.tokenizer.save_pretrained(folder)
    return folder


def test_a_few_real_steps_lower_the_loss_and_save_an_ordinary_folder(trained):
    assert trained.perplexity_after < trained.perplexity_before / 2
    assert {"config.json", "model.safetensors", "tokenizer.json"} <= {path.name for path in trained.folder.iterdir()}
    assert not (trained.folder / CHECKPOINT).exists()
    assert load_model(trained.folder).knows_labels


def test_each_real_end_token_keeps_its_label_in_a_batch_of_two_lengths(model):
    short, long = ([*model.encode(text), model.end] for text in ("Ida sang.", "Rex ran all the way home."))
    _, labels = padded([short, long], model.end)
    assert labels[0].tolist() == [*short[1:], *[IGNORED] * (len(long) - len(short))]
    assert labels[1].tolist() == long[1:]
    with torch.inference_mode():
        assert float(losses(model, [short, long])[0]) == pytest.approx(float(losses(model, [short])[0]), rel=1e-4)


def test_a_story_cannot_spell_the_end_token(model):
    assert model.end not in model.encode("Ida wrote <|endoftext|> on the wall.")[1:]


@pytest.mark.parametrize("length", [2, 5, 6, 9, 10])
def test_each_token_of_a_long_story_is_predicted_once(length):
    cut = windows(list(range(length)), 5)
    assert max(map(len, cut)) <= 5
    assert [token for window in cut for token in window[1:]] == list(range(1, length))


def test_a_group_and_a_story_s_copies_are_held_out_together(write):
    rows = [(f"{group} {n}", str(group)) for group in range(10) for n in range(3)] + [("0 0", None), ("9 2", "x")]
    kept, held = split_corpus(write("a.jsonl", prepared(rows)), 0.5)
    assert len(kept) + len(held) == len(rows)
    assert len({text.split()[1] for text in kept}) == len({text.split()[1] for text in held}) == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (prepared([("a", None)] * 2), "two different stories"),
        ('{"story": "Ida sings."}\n', "a.jsonl:1.*prepared corpus"),
    ],
)
def test_an_unfit_corpus_is_refused(write, tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        storyproof.train(write("a.jsonl", text), tmp_path / "out")


def test_a_killed_run_resumes_and_ends_with_the_weights_of_a_whole_one(tiny, write, tmp_path):
    corpus = write("a.jsonl", prepared((f"PERSON0 counts to {number}.", None) for number in range(21)))
    settings, out = Settings(str(tiny), epochs=3, learning_rate=0.01), tmp_path / "killed"
    words = [corpus, "--out", out, "--model", tiny, "--epochs", 3, "--learning-rate", 0.01, "--checkpoint-every", 0]
    command = [sys.executable, Path(__file__).parents[2] / "cli.py", "train", *map(str, words)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any(line.startswith("Step 3 of 30") for line in process.stderr)
        process.kill()
    with pytest.raises(InputError, match="not finished"):
        load_model(out)
    with pytest.raises(InputError, match="another seed"):
        storyproof.train(corpus, out, Settings(str(tiny), epochs=3, learning_rate=0.01, seed=1))
    checkpoint = (out / CHECKPOINT).read_bytes()
    for name, content in ((CHECKPOINT, checkpoint[:-4] + b"mine"), ("config.json", b"{}"), ("tokenizer.json", b"{}")):
        (out / name).write_bytes(content)
        with pytest.raises(InputError, match=f"{name}: error: this file is in the way"):
            storyproof.train(corpus, out, settings, progress=lambda _: pytest.fail("the training began"))
        (out / name).unlink()
        (out / CHECKPOINT).write_bytes(checkpoint)
    (out / "notes.txt").write_text("mine")

    resumed, whole = (storyproof.train(corpus, folder, settings) for folder in (out, tmp_path / "whole"))
    assert 3 <= resumed.resumed < resumed.steps
    assert resumed.perplexity_before == pytest.approx(whole.perplexity_before)
    # The keys' bias has no true gradient, so Adam turns rounding into small steps. One real step is about 0.01.
    weights = (load_file(run.folder / "model.safetensors") for run in (resumed, whole))
    torch.testing.assert_close(*weights, atol=5e-4, rtol=0)
    with pytest.raises(InputError, match=r"config\.json: error: .* needs an empty folder"):
        storyproof.train(corpus, out, settings)


def test_a_file_that_appears_during_training_is_kept(tiny, write, tmp_path):
    corpus, mine = write("a.jsonl", prepared([("a", None), ("b", None)])), tmp_path / "out/config.json"
    with pytest.raises(InputError, match=r"config\.json: error: this file is in the way"):
        storyproof.train(corpus, mine.parent, Settings(str(tiny)), progress=lambda _: mine.write_text("{}"))
    assert (list(mine.parent.iterdir()), mine.read_text()) == ([mine], "{}")


def test_pickled_weights_are_not_loaded(tiny, tmp_path):
    (tmp_path / "config.json").write_text((tiny / "config.json").read_text())
    torch.save(load_file(tiny / "model.safetensors"), tmp_path / "pytorch_model.bin")
    with pytest.raises(InputError, match="safetensors"):
        load_model(tmp_path)


def test_a_model_s_own_code_does_not_run(tmp_path):
    mapping = {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": mapping}))
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(InputError, match="can't be loaded"):
        load_model(tmp_path)
    assert not (tmp_path / "ran").exists()
