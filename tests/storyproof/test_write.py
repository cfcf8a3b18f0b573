import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from transformers import AutoModelForCausalLM, MambaConfig

from storyproof import NoActionError, Writer
from storyproof.models.labels import LABEL
from storyproof.models.local import LanguageModel, load_model
from storyproof.models.proposing import MAX_TOKENS, Proposal, Proposer
from storyproof.models.sentence_end import sentence_in
from storyproof.rendering.write_text import refusals_text
from storyproof.writing.cast import Cast
from storyproof.writing.opening import SEEDS, opening
from storyproof.writing.training.loss import losses

SMALL = "distilbert/distilgpt2"
START = "Nora finds a locked metal box in the cargo hold."


@pytest.fixture(scope="module")
def writer():
    with Writer(SMALL) as made:
        yield made


@pytest.fixture
def script(writer, monkeypatch):
    """Gives the solver chosen candidates, a list for each round, where a test needs a particular one."""

    def play(*rounds):
        waiting, prompts = iter(rounds), []

        def sample(prompt, *_):
            prompts.append(prompt)
            return [Proposal(text, text.endswith("."), 0) for text in next(waiting, rounds[-1])]

        monkeypatch.setattr(writer.proposer, "sample", sample)
        return prompts

    return play


def texts(story):
    return [sentence.text for sentence in story.sentences]


def test_the_command_writes_what_check_accepts_and_the_same_seed_writes_it_again(cli, writer):
    done = cli("write", START, "--sentences", 2, "--seed", 4, "--model", SMALL, "--format", "json")
    added = json.loads(done.stdout)["sentences"]
    assert done.stderr == ""
    checked = writer.checker.check(" ".join([START, *(sentence["text"] for sentence in added)]))
    assert [sentence.verdict for sentence in checked.sentences] == ["consistent"] * 3
    refusals = [refusal for sentence in added for refusal in sentence["rejected"]]
    assert any(refusal["proof"] for refusal in refusals)
    assert all(refusal["text"] and refusal["reason"] for refusal in refusals)

    other = texts(writer.write(START, 1, seed=5))
    assert texts(writer.write(START, 2, seed=4)) == [sentence["text"] for sentence in added]
    assert other != [added[0]["text"]]


def test_at_a_terminal_a_start_with_only_be_is_asked_for_again():
    ours, theirs = pty.openpty()
    words = ["write", "Ida is happy.", "--sentences", "1", "--no-filter", "--model", SMALL]
    command = [sys.executable, Path(__file__).parents[2] / "cli.py", *words]
    os.write(ours, b"Ida opens the gate\n")
    done = subprocess.run(command, stdin=theirs, stderr=theirs, stdout=subprocess.PIPE, text=True, timeout=300)
    assert b'its only verb is "be"' in os.read(ours, 10_000)
    first, second = done.stdout.splitlines()
    assert (done.returncode, first) == (0, "Ida opens the gate.")
    assert second[-1] in '.!?"'


@pytest.mark.parametrize(
    ("start", "reason"), [("Ida might be a pilot.", '"be"'), ("Hello!", "no verb"), (" ", "no verb")]
)
def test_a_start_in_which_nothing_happens_is_refused(writer, start, reason):
    with pytest.raises(NoActionError, match=reason):
        writer.write(start)


def test_the_forty_shipped_starts_are_sound(writer):
    assert len(set(SEEDS)) == 40
    assert all(
        opening(seed, 0, writer.checker.language.parser, writer.checker.language.nouns) == [seed] for seed in SEEDS
    )
    assert writer.write(None, 0, seed=1).start != writer.write(None, 0, seed=2).start


def test_each_kind_of_bad_candidate_is_refused_with_its_reason(writer, script):
    reasons = {
        "Oscar sang.": "contradicted",
        "Rex dropped the knife.": "repeats",
        "The long night.": "no_frame",
        "Rex walked to the": "cut_off",
        "Rex hid the <b>knife</b>.": "garbled",
        "The knife was sharp.": "no_action",
        "She hid the knife.": "dangling_pronoun",
        "Rex showed Rex the knife.": "stutter",
        "Rex gave the knife to Clara.": "stranger",
        "Rex buries the knife in the garden.": "tense_shift",
    }
    script([*reasons, "Rex buried the knife in the garden."])
    [sentence] = writer.write("Rex murdered Oscar. Rex dropped a knife.", 1).sentences
    assert sentence.text == "Rex buried the knife in the garden."
    assert {refusal.text: refusal.reason for refusal in sentence.rejected} == reasons
    assert {r.reason for r in sentence.rejected if not r.proof} == {"cut_off", "garbled"}
    assert re.search(r"refused \(contradicted\): Oscar sang.\n.*dead", "\n".join(refusals_text(sentence.rejected)))


@pytest.mark.parametrize(
    ("start", "refused", "reason", "written"),
    [
        (
            "The robot destroys the reactor.",
            "It then uses its power to destroy the reactor.",
            "contradicted",
            "The robot rebuilds the reactor.",
        ),
        ("Rex murdered Bo.", "Rex called Bo to his car.", "contradicted", "Rex took Bo's horse."),
        ("Rex murdered Bo.", "Ida wanted to visit Bo.", "brings_back", "Rex buried Bo."),
        ("Ida opened the gate.", "Ida did not open the gate.", "denies", "Ida did not open the box."),
        ("Ida lost her key.", "Ida hoped to sell the key.", "brings_back", "Ida searched for the key."),
    ],
)
def test_what_has_ended_or_happened_is_not_undone(writer, script, start, refused, reason, written):
    script([refused, written])
    [sentence] = writer.write(start, 1).sentences
    assert (sentence.text, [(each.text, each.reason) for each in sentence.rejected]) == (written, [(refused, reason)])


def test_without_the_filter_the_dead_sing(writer, script):
    script(["Bo sang."])
    [sentence] = writer.write("Rex murdered Bo.", 1, filtered=False).sentences
    assert (sentence.text, sentence.rejected) == ("Bo sang.", ())


def test_an_axiom_that_is_switched_off_refuses_nothing(writer, script, write):
    script(["Rex dropped the knife."])
    assert writer.write("Rex dropped a knife.", 1).stopped
    with Writer(SMALL, axioms=[write("mine.lp", "%! without repetition\n")]) as lenient:
        lenient.proposer = writer.proposer
        assert texts(lenient.write("Rex dropped a knife.", 1)) == ["Rex dropped the knife."]


def test_it_proposes_again_and_then_steps_back(writer, script):
    seen = []
    script(["The night."], ["Rex murdered Bo."], *[["Bo sang."]] * 3, ["Rex greeted Bo."], ["Bo sang."])
    story = writer.write("Rex met Bo.", 2, progress=lambda so_far: seen.append(texts(so_far)))
    assert seen == [[], ["Rex murdered Bo."], [], ["Rex greeted Bo."], ["Rex greeted Bo.", "Bo sang."]]
    assert [refusal.reason for refusal in story.sentences[0].rejected] == ["no_frame", "dead_end"]


def test_at_last_it_stops_and_says_why(writer, script):
    script(["Rex murdered Bo."], ["The night."])
    story = writer.write("Rex met Bo.", 3)
    assert texts(story) == ["Rex murdered Bo."]
    assert "after 1 of 3 sentences" in story.stopped


def test_the_state_outlives_the_window(writer, script):
    prompts = script(["Bo sang.", "Rex sang."])
    story = writer.write(["Rex murdered Bo.", *(f"Rex counted {number} stars." for number in range(300))], 1)
    read = writer.proposer.model.tokenizer.decode(prompts[0])
    assert len(prompts[0]) <= 1024 - MAX_TOKENS
    assert "Bo" not in read
    assert read.endswith("Rex counted 299 stars.")
    [refusal] = story.sentences[0].rejected
    assert (refusal.text, refusal.reason) == ("Bo sang.", "contradicted")
    assert "sentence 1" in {step.source for step in refusal.proof}


def test_a_prompt_gets_the_same_text_and_scores_alone_in_a_batch_and_after_a_longer_one():
    model = load_model(SMALL)  # In bfloat16, a text's scores depend a little on what is read with it.
    proposer = Proposer(model)
    short, long = (proposer.prompt("", story) for story in (["Ida ran."], ["Ida ran.", START]))
    proposer.forget()
    [alone] = proposer.sample(short, 1, "seed")
    cached = proposer.sample(long, 1, "seed")
    batched = proposer.sample(short, 3, "seed")[0]
    assert (batched.text, batched.score) == (alone.text, pytest.approx(alone.score, abs=1e-3))
    proposer.forget()
    assert proposer.sample(long, 1, "seed")[0].text == cached[0].text

    whole = model.encode(f" Ida ran. {alone.text}")
    with torch.inference_mode():
        before, after, _ = losses(model, [short, whole, long + long + whole]).tolist()
    assert (before - after) / (len(whole) - len(short)) == pytest.approx(alone.score, abs=1e-3)


def test_the_prompt_is_read_once_and_a_candidate_stops_at_its_end(writer):
    proposer, shapes = writer.proposer, []
    first, second = (proposer.prompt("", story) for story in ([START], [START, "She opens it."]))
    proposer.sample(first, 1, "")
    hook = proposer.model.network.register_forward_pre_hook(lambda _, given: shapes.append(tuple(given[0].shape)))
    proposals = proposer.sample(second, 4, "")
    hook.remove()
    assert shapes[0] == (1, len(second) - len(first))
    assert {width for _, width in shapes[1:]} == {1}
    assert shapes[-1][0] < shapes[1][0] == 4
    assert all(sentence_in(p.text, ended=True) == p.text for p in proposals if p.whole)


def test_beams_are_distinct_and_the_best_comes_first(writer):
    found = writer.proposer.beams(writer.proposer.prompt("", [START]), 3)
    assert len({proposal.text for proposal in found}) == 3
    assert found[0].score == max(proposal.score for proposal in found)


def test_a_model_of_another_architecture_proposes_too(writer):
    network = AutoModelForCausalLM.from_config(MambaConfig(vocab_size=50257, hidden_size=8, num_hidden_layers=1))
    proposer = Proposer(LanguageModel("mamba", network, writer.proposer.model.tokenizer))
    prompt = proposer.prompt("", [START])
    assert proposer.sample(prompt, 2, "")[0].text == proposer.sample(prompt, 1, "")[0].text


def test_only_a_trained_model_sees_labels(writer, script, trained):
    prompts = script(["Nora leaves."])
    writer.write(START, 1)
    assert START in writer.proposer.model.tokenizer.decode(prompts[0])
    with Writer(trained.folder) as own:
        story = own.write("Nora opens the chest.", 1)
    assert story.names["PERSON0"] == "Nora"
    assert story.sentences
    assert not LABEL.search(story.story)


@pytest.mark.parametrize(
    ("labelled", "filled"),
    [
        ("The guard takes PERSON0's key.", "The guard takes Mara's key."),
        ("PERSON0 says that PERSON0 lost PERSON0's key.", "Mara says that she lost her key."),
        ("PERSON0 sees the man who follows PERSON0.", "Mara sees the man who follows her."),
        ("PERSON0 hurts himself.", "Mara hurts herself."),
        ("PERSON0 tells PERSON0 a joke.", "Mara tells Mara a joke."),
        ("A LOCATION0 ship lands.", "An Io ship lands."),
    ],
)
def test_names_are_filled_back_in(writer, labelled, filled):
    start = "Mara Voss lands on Io."
    cast = Cast(
        writer.generaliser.generalise([start]),
        start,
        writer.checker.language.genders,
        writer.checker.language.parser,
        0,
    )
    assert cast.fill([labelled], []) == [filled]


def test_new_labels_get_distinct_names_of_their_kind(writer):
    start, genders = "Nora lands on Mars.", writer.checker.language.genders
    cast = Cast(writer.generaliser.generalise([start]), start, genders, writer.checker.language.parser, 0)
    names = cast.names([f"{kind}{number}" for kind in ("PERSON", "LOCATION") for number in range(70)])
    assert len(set(names.values())) == 140
    assert all(genders[names[f"PERSON{number}"]] for number in range(60))
    for introduction, gender in {
        "his wife PERSON1": "f",
        "a man named PERSON1": "m",
        "PERSON1, a young woman": "f",
    }.items():
        assert genders[cast.names([f"PERSON0 meets {introduction}."])["PERSON1"]] == gender
    assert names["LOCATION1"] not in genders or names["LOCATION1"] == "Vesta"


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (" Ida runs.", "Ida runs."),
        (" Ida meets PERSON1.", "Ida meets PERSON1."),
        (" Ida meets Dr.", None),
        (" Ida meets J. Orr.", "Ida meets J. Orr."),
        (" It costs 3.", None),
        (" It costs 3. Then", "It costs 3."),
        (' "Stop. Wait!"', None),
        (' "Stop!" she says.', '"Stop!" she says.'),
        (" Who is it? Ida", "Who is it?"),
    ],
)
def test_where_a_sentence_ends(text, sentence):
    assert sentence_in(text) == sentence
