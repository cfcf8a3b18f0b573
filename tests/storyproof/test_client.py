"""The one client: by an address, against a stand-in and a real server, and by batch files."""

import gzip
import json
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from servers import StandIn, completion

from storyproof import InputError
from storyproof.models.batch_files import BatchFiles
from storyproof.models.client import PENDING, THINKING_TOKENS, Reply, Request, Usage
from storyproof.models.server import RETRIES, Server

PET = {"type": "object", "properties": {"pet": {"enum": ["cat", "dog"]}}, "required": ["pet"]}
KEY = "sk-test/0123456789abcdef"


def asking(text="Hi.", tokens=20, **options):
    return Request([{"role": "user", "content": text}], tokens, **options)


def said(body):
    return body["messages"][-1]["content"]


def client(server, **options):
    return Server(server.model, server.api, **options)


def error(status, message):
    return status, {"error": {"message": message}}


@pytest.fixture(autouse=True)
def replies(tmp_path, monkeypatch):
    monkeypatch.setenv("STORYPROOF_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/replies"


def test_a_real_server_answers_keeps_to_a_schema_and_is_cut_off(served):
    server, greedy = client(served), {"temperature": 0}
    requests = [
        asking("What is the capital of France?", 10, sampling=greedy),
        asking("Name a pet.", 40, schema=PET | {"additionalProperties": False}, sampling=greedy),
        asking("Name a pet.", 2, schema=PET),
        asking("word " * 9000),
    ]
    capital, pet, short, long = server.ask(requests)
    assert "Paris" in capital.text
    assert (pet.value["pet"], pet.failure) in (("cat", ""), ("dog", ""))
    assert (short.cut_off, short.value) == (True, {})
    assert "answered 400" in long.failure and "context size" in long.failure
    assert server.usage.tokens_in > 90 and 10 < server.usage.tokens_out <= 52
    again = client(served)
    assert again.ask(requests[:2]) == [capital, pet]
    assert (again.usage.cached, again.usage.tokens_in) == (2, 0)


def test_a_wrong_path_on_a_real_server(served):
    with pytest.raises(InputError, match=r"(?s)answered 404.*/v1"):
        Server(served.model, served.direct.replace("/v1", "/api")).ask([asking()])


def test_requests_go_several_at_once_and_replies_keep_their_order(stand_in):
    together, told, running, most = threading.Barrier(3, timeout=30), [], set(), []

    def handler(body):
        running.add(said(body))
        most.append(len(running))
        together.wait()
        running.remove(said(body))
        return said(body).upper()

    stand_in.handler, server = handler, client(stand_in, parallel=3)
    assert [reply.text for reply in server.ask(list(map(asking, "abcdefa")), told.append)] == list("ABCDEFA")
    assert (len(stand_in.requests), max(most), told[-1]) == (6, 3, 7)
    assert str(server.usage) == "6 requests, 60 tokens in and 18 out"
    assert server.ask([]) == []


@pytest.mark.parametrize("fault", [error(429, "slow down"), error(500, "oops"), (503, b"<html>"), None])
def test_a_passing_fault_is_retried(stand_in, fault):
    stand_in.handler = lambda _: fault if len(stand_in.requests) == 1 else "Fine."
    assert client(stand_in).ask([asking()]) == [Reply("Fine.")]
    assert len(stand_in.requests) == 2


@pytest.mark.parametrize(("status", "tries"), [(429, RETRIES + 1), (502, RETRIES + 1), (400, 1)])
def test_a_lasting_fault_fails_one_request_and_is_not_cached(stand_in, status, tries):
    stand_in.handler = lambda body: error(status, "not now") if said(body) == "bad" else "Fine."
    server = client(stand_in)
    bad, good = server.ask([asking("bad"), asking("good")])
    assert (bad.failure.partition(" ")[2], good) == (f"answered {status}: not now", Reply("Fine."))
    assert len(stand_in.requests) == tries + 1
    assert str(server.usage) == "2 requests (1 failed), 10 tokens in and 3 out"
    stand_in.handler = lambda _: "Mended."
    assert [reply.text for reply in server.ask([asking("bad"), asking("good")])] == ["Mended.", "Fine."]


def test_a_timeout_is_retried_and_then_fails(stand_in, monkeypatch):
    monkeypatch.setattr("storyproof.models.server.RETRIES", 1)
    over = threading.Event()
    stand_in.handler = lambda _: over.wait(30) and None
    [reply] = client(stand_in, timeout=0.3).ask([asking()])
    over.set()
    assert (reply.failure, len(stand_in.requests)) == ("the server gave no reply within 0.3 seconds", 2)


@pytest.mark.parametrize(
    ("body", "failure"),
    [
        (completion('{"pet": "c', "length"), "cut off"),
        (completion('{"pet": "cat"}', "length"), "cut off"),
        (completion(None, refusal="I won't."), "the model refused: I won't."),
        (completion("", "content_filter"), "content filter"),
        (completion("I would rather not."), "not JSON: I would rather not."),
        (completion(None), "it is empty"),
        (completion('{"pet": "\\ud83d"}'), "not JSON"),
        (completion('{"a":' * 5000), "not JSON"),
        ({"choices": []}, "not a chat completion"),
        (b"<html>Welcome</html>", "not a chat completion"),
    ],
)
def test_a_reply_of_no_use_says_why_and_is_not_cached(stand_in, replies, body, failure):
    stand_in.handler = lambda _: (200, body)
    [reply] = client(stand_in).ask([asking(schema=PET)])
    assert failure in reply.failure
    assert (reply.value, reply.cut_off, replies.exists()) == ({}, failure == "cut off", False)


@pytest.mark.parametrize(
    "content",
    [
        'Sure:\n```json\n{"pet": "cat"}\n```\nAnything else?',
        '<think>{"pet": "dog"}?</think>{"pet": "cat"}',
        [{"type": "thinking", "thinking": "{}"}, {"type": "text", "text": '{"pet": "cat"}'}],
    ],
)
def test_a_server_that_ignores_the_schema(stand_in, content):
    stand_in.handler = lambda _: (200, completion(content))
    assert client(stand_in).ask([asking(schema=PET)])[0].value == {"pet": "cat"}


@pytest.mark.parametrize(
    ("key", "status", "message"),
    [
        ("response_format", 400, "This response_format type is unavailable"),
        ("response_format", 422, "json_schema is not supported"),
        ("temperature", 400, "Unsupported value: 'temperature' does not support 0 with this model."),
        ("max_tokens", 400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
    ],
)
def test_what_a_server_refuses_is_left_out_from_then_on(stand_in, key, status, message):
    stand_in.handler = lambda body: error(status, message) if key in body else '{"pet": "cat"}'
    requests = [asking(text, schema=PET, sampling={"temperature": 0}) for text in "ab"]
    assert [reply.value for reply in client(stand_in, parallel=1).ask(requests)] == [{"pet": "cat"}] * 2
    first, *rest = stand_in.requests
    instead = {"max_completion_tokens"} if key == "max_tokens" else set()
    assert first["max_tokens"] == 20
    assert [set(body) for body in rest] == [set(first) - {key} | instead] * 2


@pytest.mark.parametrize(
    "handler",
    [
        lambda body: error(400, f"bad input: {said(body)}") if "schema" in said(body) else "{}",
        lambda body: error(400, "max_tokens is too large") if "schema" in said(body) and "max_tokens" in body else "{}",
    ],
)
def test_one_requests_fault_takes_nothing_from_the_next(stand_in, handler):
    stand_in.handler = handler
    client(stand_in, parallel=1).ask([asking(text, schema=PET) for text in ("Ida drew a schema.", "Ida sang.")])
    assert {"response_format", "max_tokens"} <= set(stand_in.requests[-1])


def test_a_model_that_thinks_gets_room_and_one_that_rambles_does_not(stand_in):
    def handler(body):
        if said(body) == "think" and body["max_tokens"] == THINKING_TOKENS:
            return "<think>Done? Not yet.</think>Done."
        return 200, completion("Done. And then" if said(body) == "ramble" else "<think>Done? Not", "length")

    stand_in.handler, server = handler, client(stand_in)
    found = server.ask_until(list(map(asking, ["think", "ramble", "brood"])), lambda text: "Done" in text)
    assert [(r.text, bool(r.failure)) for r in found] == [("Done.", False), ("Done. And then", False), ("", True)]
    assert str(server.usage) == "5 requests (4 cut off), 50 tokens in and 15 out"


def test_a_rerun_is_free_and_anything_changed_is_asked(stand_in):
    client(stand_in).ask([asking()])
    again = Server(stand_in.model, f"{stand_in.api}/chat/completions/")
    assert again.ask([asking()]) == [Reply("Hello.")]
    assert (len(stand_in.requests), str(again.usage)) == (1, "1 request (1 cached), 0 tokens in and 0 out")
    again.ask([asking("Ho."), asking(tokens=21), asking(sampling={"seed": 1})])
    Server("another", stand_in.api).ask([asking()])
    assert len(stand_in.requests) == 5


@pytest.mark.parametrize("damage", [b"", b'{"choices": [{"mess', b"\xff\x00\xfe", b"{}", b"null", b"[" * 5000])
def test_a_damaged_entry_is_asked_again(stand_in, replies, damage):
    client(stand_in).ask([asking()])
    [entry] = replies.iterdir()
    entry.write_bytes(damage)
    assert [client(stand_in).ask([asking()]) for _ in range(2)] == [[Reply("Hello.")]] * 2
    assert len(stand_in.requests) == 2


def test_a_killed_run_resumes(stand_in):
    code = (
        "import sys; from storyproof.models.server import *\n"
        "requests = [Request([{'role': 'user', 'content': text}], 20) for text in 'abcd']\n"
        "Server('stand-in', sys.argv[1], parallel=1).ask(requests)"
    )
    stand_in.handler = lambda body: run.kill() if said(body) == "c" else "First."
    run = subprocess.Popen([sys.executable, "-c", code, stand_in.api], cwd=Path(__file__).parents[2])
    assert run.wait(120) == -9
    stand_in.handler = lambda _: "Second."
    assert [r.text for r in client(stand_in).ask(list(map(asking, "abcd")))] == ["First."] * 2 + ["Second."] * 2


@pytest.mark.parametrize(("status", "remedy"), [(401, "OPENAI_API_KEY"), (403, "may use"), (404, "model's name")])
def test_a_wrong_key_or_model_stops_the_run(stand_in, status, remedy):
    stand_in.handler = lambda _: error(status, "not for you")
    with pytest.raises(InputError, match=rf"(?s)answered {status}: not for you.*{remedy}"):
        client(stand_in).ask([asking(str(number)) for number in range(200)])
    assert len(stand_in.requests) < 100


@pytest.mark.parametrize("api", ["", "localhost:8080/v1", "ftp://127.0.0.1/v1", "http://", "http://127.0.0.1:port/v1"])
def test_what_is_no_address(api):
    with pytest.raises(InputError, match="not the address of a server"):
        Server("model", api)


def test_a_server_that_is_down_is_named_without_its_password(monkeypatch):
    monkeypatch.setattr("storyproof.models.server.RETRIES", 0)
    with socket.socket() as deaf, pytest.raises(InputError, match=r"error: 127.0.0.1:\d+ can't be reached") as raised:
        deaf.bind(("127.0.0.1", 0))
        Server("model", f"http://ida:hunter2@127.0.0.1:{deaf.getsockname()[1]}/v1").ask([asking()])
    assert "hunter2" not in str(raised.value)


def test_the_text_goes_to_no_other_server(stand_in, monkeypatch):
    with StandIn() as other:
        for name in ("HTTP_PROXY", "http_proxy", "OPENAI_BASE_URL"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{other.server_port}")
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        stand_in.handler = lambda _: (307, b"", {"Location": f"{other.api}/chat/completions"})
        with pytest.raises(InputError, match="Redirects aren't followed"):
            client(stand_in).ask([asking()])
    assert (len(stand_in.requests), other.requests) == (1, [])


def test_the_key_is_sent_and_never_shown_or_stored(stand_in, replies, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    echoes = {
        "reply": f"Your key is {KEY}.",
        "escaped": (200, json.dumps(completion(KEY) | {"key": KEY}).replace("/", "\\/").encode()),
        "refusal": (200, completion(None, refusal=KEY)),
        "failure": error(400, "x" * 150 + KEY),
        "wrong": error(401, f"Incorrect API key: {KEY}"),
    }
    stand_in.handler, server = lambda body: echoes[said(body)], client(stand_in)
    found = server.ask(list(map(asking, list(echoes)[:-1])))
    with pytest.raises(InputError, match=r"Incorrect API key: \[the key\]") as raised:
        server.ask([asking("wrong")])
    stored = [entry.read_text() for entry in replies.iterdir()]
    assert {headers["Authorization"] for headers in stand_in.headers} == {f"Bearer {KEY}"}
    assert len(stored) == 2
    assert "sk-test" not in repr([found, raised.value, stored])


def test_a_short_key_is_hidden_in_errors_but_may_be_a_storys_word(stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "llama")
    stand_in.handler = lambda body: error(400, "llama is no key of ollama") if said(body) == "bad" else "A llama ran."
    good, bad = client(stand_in).ask([asking(), asking("bad")])
    assert (good.text, bad.failure.partition(": ")[2]) == ("A llama ran.", "[the key] is no key of ollama")


def test_a_key_that_no_header_can_hold_is_refused_unseen(stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"\u201c{KEY}\u201d")
    with pytest.raises(InputError, match="a character that no key has") as raised:
        client(stand_in)
    assert KEY not in str(raised.value)


def lines_in(path):
    return list(map(json.loads, path.read_text().splitlines()))


def answer(request, body, status=200, error=None):
    response = None if body is None else {"status_code": status, "body": body}
    return json.dumps({"custom_id": f"storyproof-{request.id}", "response": response, "error": error}) + "\n"


def test_requests_are_written_once_each_and_replies_come_in_any_order(tmp_path, write):
    first, second, third = requests = [asking("a", schema=PET), asking("b"), asking("c")]
    files = BatchFiles("big", path := tmp_path / "requests.jsonl", [])
    assert files.ask([first, second, first]) + files.ask([second, third]) == [PENDING] * 5
    assert lines_in(path) == [
        {"custom_id": f"storyproof-{r.id}", "method": "POST", "url": "/v1/chat/completions", "body": r.body("big")}
        for r in requests
    ]

    some = write("some.jsonl", answer(third, completion("C")) + answer(first, completion('{"pet": "cat"}')))
    files = BatchFiles("big", path, [some])
    assert files.ask(requests) == [Reply('{"pet": "cat"}', {"pet": "cat"}), PENDING, Reply("C")]
    assert [line["body"] for line in lines_in(path)] == [second.body("big")]

    rest = write("rest.jsonl", answer(second, completion("B")) + answer(asking("stale"), completion("D")))
    files = BatchFiles("big", path, [rest, some])
    assert [reply.text for reply in files.ask([second, third, second])] == ["B", "C", "B"]
    assert (files.waiting, path.read_text(), files.usage) == ({}, "", Usage(2, 0, 0, 20, 6))


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ((None, 200, {"code": "batch_expired", "message": "Too late."}), "the request failed: Too late."),
        (({}, 400, "Too long."), "the request failed: Too long."),
        (({"error": {"message": "Busy."}}, 429), "the server answered 429: Busy."),
        ((None,), "the request failed: no reason was given"),
        ((completion("Ha", "length"),), "the reply was cut off at the limit of tokens"),
    ],
)
def test_a_failed_line_is_asked_again_and_never_hides_a_good_one(tmp_path, write, line, failure):
    request, path = asking(), tmp_path / "requests.jsonl"
    bad, old, new = answer(request, *line), answer(request, completion("Old")), answer(request, completion("New"))
    files = BatchFiles("big", path, [write("bad.jsonl", bad)])
    assert files.ask([request])[0].failure == failure
    assert (len(lines_in(path)), files.unanswered) == (1, set())
    assert BatchFiles("big", None, [write("all.jsonl", bad + old + new + bad)]).ask([request]) == [Reply("New")]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode("cp1252"),
        lambda text: b"".join(line.encode("utf-8-sig") for line in text.splitlines(keepends=True)),
        lambda text: f"```jsonl\n{text}```\n".encode(),
        lambda text: text.replace('"status_code": 200', '"status_code": 200.0').encode(),
        lambda text: gzip.compress(text.encode()),
    ],
)
def test_replies_as_people_save_them(tmp_path, saved):
    requests = [asking("a"), asking("b")]
    text = "".join(answer(request, completion("Zoë")) for request in requests).replace("\\u00eb", "ë")
    (tmp_path / "replies").write_bytes(saved(text))
    assert BatchFiles("big", None, [tmp_path / "replies"]).ask(requests) == [Reply("Zoë")] * 2


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('{"custom_id": "storyproof-1", "resp', "not JSON"),
        ("{}", "not a reply"),
        ('{"custom_id": "storyproof-1", "body": {}}', "a request, and not a reply"),
    ],
)
def test_a_line_that_is_no_reply_is_named(write, line, fault):
    with pytest.raises(InputError, match=rf"replies.jsonl:2: error: .*{fault}"):
        BatchFiles("big", None, [write("replies.jsonl", answer(asking(), completion("A")) + line)])


@pytest.mark.parametrize(
    "change",
    [
        lambda _: "Chapter 1\n",
        lambda _: answer(asking(), completion("A")),
        lambda text: text + "My notes\n",
        lambda text: text.replace("Hi.", "Hi, in my words."),
        lambda text: text.replace('"method"', '"response": "Mine.", "method"'),
    ],
)
def test_a_users_file_is_never_replaced(tmp_path, change):
    BatchFiles("big", path := tmp_path / "requests.jsonl", []).ask([asking()])
    path.write_text(theirs := change(path.read_text()))
    with pytest.raises(InputError, match="in the way"):
        BatchFiles("big", path, []).ask([asking("Ho.")])
    assert (path.read_text(), list(tmp_path.iterdir())) == (theirs, [path])


def test_the_requests_are_not_written_over_the_replies(write):
    path = write("both.jsonl", "")
    with pytest.raises(InputError, match="also an input"):
        BatchFiles("big", path, [path])
