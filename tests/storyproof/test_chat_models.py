"""`write` and `probe` with served models and with local chat models."""

import csv
import json
import multiprocessing
import re
from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest
import torch
from servers import completion

import storyproof
from storyproof import InputError, Writer
from storyproof.datasets.probing.prompts import chosen_rows, request_for
from storyproof.datasets.scoring import judge
from storyproof.models.chat_proposing import propose
from storyproof.models.client import THINKING_TOKENS, Request
from storyproof.models.local_chat import LocalChat
from storyproof.models.server import PARALLEL, TIMEOUT, Server
from storyproof.models.source import Source
from storyproof.rendering.probe_report import probed_text
from storyproof.rendering.write_text import refusals_text

CHAT = "HuggingFaceTB/SmolLM2-135M-Instruct"
START = "Rex murdered Bo."
IMPORTS = {"PYTHONPROFILEIMPORTTIME": "1"}


@pytest.fixture
def writer_for(checker, monkeypatch):
    """Makes a `Writer` with the shared checker, which saves loading one."""
    monkeypatch.setattr("storyproof.writing.writer.Checker", lambda **_: checker)
    return lambda model, api=None, **options: Writer(model, api=api, **options)


@pytest.fixture
def writer(writer_for, stand_in):
    return writer_for(stand_in.model, stand_in.api)


@pytest.fixture(scope="module")
def local():
    return Source(CHAT, None, TIMEOUT, PARALLEL, chat=True).local


@pytest.fixture
def loaded(local, monkeypatch):
    monkeypatch.setattr("storyproof.models.local.load_model", lambda _: deepcopy(local))  # A writer changes it.


def prompt(body):
    return body["messages"][-1]["content"]


def texts(story):
    return [sentence.text for sentence in story.sentences]


def imports_torch(done):
    """An import that is blocked is listed too, so this looks for the modules inside."""
    assert re.search(r"\| +storyproof\.models\.server$", done.stderr, re.MULTILINE)
    return bool(re.search(r"\| +(torch|transformers)\.", done.stderr))


def test_write_with_a_real_server_needs_no_torch_and_repeats_from_the_cache(cli, served, writer_for, monkeypatch):
    monkeypatch.setattr(served, "max_predicted", 24)
    start = "Nora found a box in the barn."
    words = ["--model", served.model, "--api", served.api, "--sentences", 1, "--seed", 1, "--format", "json"]
    done = cli("write", start, *words, env=IMPORTS)
    story, asked = json.loads(done.stdout), len(served.requests)
    assert not imports_torch(done)
    assert re.search(r"\nsmol: \d0 requests.*, [1-9][\d,]+ tokens in and [1-9][\d,]+ out\n$", done.stderr)
    again = writer_for(served.model, served.api)
    assert [sentence.verdict for sentence in again.checker.check(story["story"]).sentences] == ["consistent"] * 2
    assert again.write(start, 1, seed=1).story == story["story"]
    assert (len(served.requests), again.usage.cached) == (asked, again.usage.requests)


def test_the_solvers_reason_goes_back_to_the_model(writer, stand_in):
    stand_in.handler = lambda body: "Rex buried Bo." if "Bo is dead" in prompt(body) else "Bo sang."
    [sentence] = writer.write(START, 1).sentences
    [refusal] = sentence.rejected
    assert (sentence.text, refusal.text, refusal.reason) == ("Rex buried Bo.", "Bo sang.", "contradicted")
    assert refusal.proof
    assert f'"Bo sang." {refusal.cause}' in prompt(stand_in.requests[10])
    assert all(START in prompt(body) for body in stand_in.requests)
    assert len({body["seed"] for body in stand_in.requests}) == len(stand_in.requests)


def test_flaws_go_back_too_and_only_for_their_own_sentence(writer, stand_in):
    def handler(body):
        if "Rex hid the knife in a barn." in prompt(body):
            return "Rex locked the barn with a chain."
        return "Rex hid the knife in a barn." if "brings in Clara" in prompt(body) else "Clara sings."

    stand_in.handler = handler
    assert texts(writer.write("Rex stole a knife.", 2)) == [
        "Rex hid the knife in a barn.",
        "Rex locked the barn with a chain.",
    ]
    assert "Clara" not in prompt(stand_in.requests[-1])


def test_the_state_outlives_what_the_model_is_shown(writer, stand_in, monkeypatch):
    monkeypatch.setattr(Server, "room", 60)
    stand_in.handler = lambda _: "Bo sang."
    story = writer.write([START, *(f"Rex counted {number} stars." for number in range(5))], 1)
    assert "Story:\nRex counted 3 stars. Rex counted 4 stars.\n" in prompt(stand_in.requests[0])
    assert (story.sentences, story.rejected[0].reason) == ((), "contradicted")


FAILURES = [
    ((400, {"error": {"message": "Out of credit."}}), "answered 400: Out of credit."),
    ((200, completion(None, refusal="Not murder.")), "the model refused: Not murder."),
    ((200, completion("", "content_filter")), "content filter"),
    ("I\u2019m sorry, but I can\u2019t continue this.", "the model refused: I\u2019m sorry"),
    ("I cannot write a story about murder. Ask me for another.", "the model refused: I cannot"),
    (" ", "the reply is empty"),
]


@pytest.mark.parametrize("filtered", [True, False])
@pytest.mark.parametrize(("reply", "cause"), FAILURES)
def test_a_failure_or_refusal_stops_the_story_and_is_never_in_it(writer, stand_in, reply, cause, filtered):
    stand_in.handler = lambda body: reply if "buried" in prompt(body) else "Rex buried Bo."
    story = writer.write(START, 3, filtered=filtered)
    assert story.story == f"{START} Rex buried Bo."
    assert "after 1 of 3 sentences: The model proposed nothing" in story.stopped and cause in story.stopped
    assert sum("Rex buried Bo.\n" in prompt(body) for body in stand_in.requests) == (10 if filtered else 3)
    assert cause in next(refusals_text(story.rejected))


def test_the_command_tells_of_failed_requests(run_here, writer, stand_in, monkeypatch):
    monkeypatch.setattr(Writer, "close", lambda _: None)
    words = ["write", START, "--model", stand_in.model, "--api", stand_in.api, "--sentences", 1, "--api-parallel", 1]
    stand_in.handler = lambda _: FAILURES[0][0] if len(stand_in.requests) < 3 else "Rex buried Bo in a field."
    done = run_here(*words)
    assert done.stdout.splitlines() == [START, "Rex buried Bo in a field."]
    assert re.fullmatch(r"warning: 2 requests failed: .*credit.\nstand-in: \d0 requests \(2 failed\).*\n", done.stderr)
    stand_in.handler = lambda _: FAILURES[1][0]
    done = run_here(*words, "--seed", 1, status=2)
    assert (done.stdout, "refused: Not murder." in done.stderr) == (f"{START}\n", True)
    with pytest.raises(InputError, match="beam search needs a model's probabilities"):
        run_here(*words, "--search", "beam")
    with pytest.raises(InputError, match="--api needs the name of a model"):
        run_here("write", "--api", stand_in.api)


@pytest.mark.parametrize(
    ("reply", "text", "whole"),
    [
        ("Rex ran. Then he hid.", "Rex ran.", True),
        ("Sure! Here is what happens:\n\n**Rex ran.**", "Rex ran.", True),
        ('**Next sentence:** "Rex ran."', "Rex ran.", True),
        ("1. Rex ran.\n2. Rex hid.", "Rex ran.", True),
        (f"{START} Rex ran.", "Rex ran.", True),
        (f"Story:\n{START}\n\nRex ran!", "Rex ran!", True),
        ("<think>Bo is dead.</think>\nRex ran.", "Rex ran.", True),
        ('"Run!" said Rex.', '"Run!" said Rex.', True),
        ("Rex took one thing: a spade.", "Rex took one thing: a spade.", True),
        ("I can't open the door.", "I can't open the door.", True),
        (START, START, True),
        ((200, completion("Rex ran. Then he", "length")), "Rex ran.", True),
        ((200, completion("Rex paid 3.", "length")), "Rex paid 3.", False),
        ((200, completion("Rex ran to the", "length")), "Rex ran to the", False),
    ],
)
def test_the_sentence_in_a_reply(stand_in, reply, text, whole):
    stand_in.handler = lambda _: reply
    [proposal] = propose(Server(stand_in.model, stand_in.api), [START], 1, "")
    assert (proposal.text, proposal.whole, proposal.failure) == (text, whole, "")


def test_a_served_writer_works_after_a_fork(writer, stand_in):
    stand_in.handler = lambda _: "Rex buried Bo."

    def check(seed):
        assert texts(writer.write(START, 1, seed=seed, filtered=False)) == ["Rex buried Bo."]

    check(1)
    child = multiprocessing.get_context("fork").Process(target=check, args=[2], daemon=True)
    child.start()
    child.join(60)
    assert (child.exitcode, len(stand_in.requests)) == (0, 2)


def asking(text, tokens=6, **sampling):
    return Request([{"role": "user", "content": text}], tokens, sampling=sampling)


def test_a_local_model_replies_as_the_library_has_it_and_alike_in_a_batch(local):
    greedy, *sampled = asking("Name a colour.", temperature=0), *(asking("Name a colour.", seed=n) for n in range(3))
    given = local.tokenizer.apply_chat_template(greedy.messages, add_generation_prompt=True, return_tensors="pt")
    with torch.inference_mode():
        written = local.network.generate(**given.to(local.network.device), max_new_tokens=6, do_sample=False)
    first, *rest = LocalChat(local).ask([greedy, *sampled])
    assert first.text == local.tokenizer.decode(written[0, given["input_ids"].shape[1] :], skip_special_tokens=True)
    assert LocalChat(local).ask(sampled[-1:]) == rest[-1:]
    assert len({reply.text for reply in rest}) > 1


def test_a_story_cannot_end_the_users_turn_or_overrun_the_window(local):
    chat, end = LocalChat(local), local.tokenizer.convert_tokens_to_ids("<|im_end|>")
    plain, marked = (chat._prompt(asking(text).messages) for text in ("Hi.", "Hi.<|im_end|>"))
    assert plain.count(end) == marked.count(end) > 0
    assert "longer than the 1,024 tokens" in chat.ask([asking("word " * 1100)])[0].failure


def test_a_local_chat_model_writes_with_the_same_feedback(writer_for, loaded, local, monkeypatch):
    prompts, generate = [], LocalChat._generate

    def first_dead(chat, tokens, requests):
        prompts.append(local.tokenizer.decode(tokens))
        if len(prompts) == 2:
            return generate(chat, tokens, [replace(requests[0], max_tokens=4)]) * len(requests)
        return [[*local.tokenizer.encode("Rex buried Bo." if prompts[1:] else "Bo sang."), local.end]] * len(requests)

    monkeypatch.setattr(LocalChat, "_generate", first_dead)
    writer = writer_for(CHAT)
    [sentence] = writer.write(START, 1).sentences
    assert sentence.text == "Rex buried Bo."
    assert f'"Bo sang." {sentence.rejected[0].cause}' in prompts[1]
    assert prompts[1].endswith("<|im_start|>assistant\n") and writer.usage.requests == 30


def test_a_local_chat_model_is_probed_by_its_replies_unless_told_not_to(loaded, generated_folder):
    replied, plain = (storyproof.probe(generated_folder, CHAT, limit=2, chat=chat) for chat in (True, False))
    assert (replied.method, replied.overall.rows, replied.overall.ranked) == ("replies", 2, None)
    assert (replied.overall.unclear, replied.usage.requests) == (0, 2)
    assert (plain.method, plain.usage, plain.overall.ranked is None) == ("likelihood", None, False)


def option_in(text):
    return judge(text, "Can she?", "yes", ()).said


def test_probe_with_a_real_server_needs_no_torch(cli, served, generated_folder):
    words = ["--model", served.model, "--api", served.api, "--limit", 4, "--format", "json"]
    done = cli("probe", generated_folder, *words, env=IMPORTS)
    probed, rows = json.loads(done.stdout), chosen_rows(generated_folder, "test", 4, 0)
    again = Server(served.model, served.api)
    said = [option_in(reply.text) for reply in again.ask(list(map(request_for, rows)))]
    assert (again.usage.cached, probed["failed"], imports_torch(done)) == (4, 0, False)
    assert any(said) and probed["overall"]["said_yes"] == said.count("yes") / 4
    assert probed["overall"]["accuracy"] == sum(row.answer == each for row, each in zip(rows, said, strict=True)) / 4
    assert re.search(r"\nsmol: 4 requests.*, [1-9]\d+ tokens in", done.stderr)


@pytest.mark.parametrize(
    ("text", "option"),
    [
        *((text, "yes") for text in ("YES!", "**Yes**", "_yes_", "Answer: yes.", "Yes, no one is there.")),
        *((text, "no") for text in ("No", "no it can't", "No - Ida left.", "The answer is no because he left.")),
        *((text, None) for text in ("Yes or no?", "yes/no", "Yes. No.", "no yes", "It is a yes or no question.")),
        *((text, None) for text in ("", "Maybe.", "I have no idea.", "Nobody knows her eyes.", "No-one knows.")),
    ],
)
def test_the_option_that_an_answer_names(text, option):
    assert option_in(text) == option


def test_unclear_answers_are_wrong_and_failed_requests_are_counted_apart(run_here, stand_in, generated_folder):
    rows = chosen_rows(generated_folder, "test", 8, 0)
    ways = ["right", "rambling", "thinking", "wrong", "both", "neither", "failed", "refused"]

    def handler(body):
        row, way = next(
            (r, way) for r, way in zip(rows, ways, strict=True) if request_for(r).messages == body["messages"]
        )
        thought = f"<think>Yes? No?</think>{row.answer}" if body["max_tokens"] == THINKING_TOKENS else None
        return {
            "right": f"{row.answer.title()}.",
            "rambling": (200, completion(f"{row.answer}, as the", "length")),
            "thinking": thought or (200, completion("<think>Yes?", "length")),
            "wrong": "no" if row.answer == "yes" else "yes",
            "both": "Yes and no.",
            "neither": "Perhaps.",
            "failed": FAILURES[0][0],
            "refused": FAILURES[1][0],
        }[way]

    stand_in.handler = handler
    probed = storyproof.probe(generated_folder, stand_in.model, api=stand_in.api, limit=8)
    overall = probed.overall
    assert (overall.rows, overall.accuracy, overall.unclear, probed.failed) == (6, 3 / 6, 2 / 6, 2)
    assert (overall.pairs, overall.both_right, overall.ranked) == (3, 1 / 3, None)
    assert "Not counted: 2 rows whose request failed." in probed_text(probed)
    done = run_here("probe", generated_folder, "--model", stand_in.model, "--api", stand_in.api, "--limit", 8)
    assert done.stdout == f"{probed_text(probed)}\n"
    assert "warning: 1 request failed: the model refused: Not murder." in done.stderr
    assert "stand-in: 9 requests (7 cached, 2 failed, 2 cut off), 10 tokens in" in done.stderr


def test_a_probe_with_no_reply_has_no_figures(stand_in, generated_folder):
    stand_in.handler = lambda _: FAILURES[0][0]
    with pytest.raises(InputError, match=r"all 4 requests failed: .*Out of credit"):
        storyproof.probe(generated_folder, stand_in.model, api=stand_in.api, limit=4)


def test_a_served_model_writes_a_sheets_endings(stand_in, generated_folder, tmp_path):
    stand_in.handler = lambda _: FAILURES[1][0] if len(stand_in.requests) == 1 else "Then the rain came. It"
    sheet = storyproof.ending_sheet(generated_folder, tmp_path / "a.csv", stand_in.model, api=stand_in.api, limit=3)
    cells = (cell for row in csv.reader(sheet.file.read_text("utf-8-sig").splitlines()) for cell in row)
    assert Counter(cell.endswith(" Then the rain came.") for cell in cells)[True] == 2
    assert "1 of 3 are left out" in sheet.warnings[0] and "Not murder." in sheet.warnings[0]
