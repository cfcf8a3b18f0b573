"""Limits, faults in a batch, and what the system can do to a run."""

import errno
import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pytest

from reasoner.cache import remembered
from reasoner.errors import Position
from reasoner.seal import SEAL
from reasoner.worker import SolverLimitError
from storyproof import InputError, LimitError, Story, Unreadable, open_graph
from storyproof.commands.exiting import CLOSED_PIPE
from storyproof.reading.reader import Reader
from storyproof.texts.batching import MAX_RUNAWAYS, MAX_RUNAWAYS_IN_A_ROW, Batcher, inconsistent

ROOT = Path(__file__).parents[2]
CLI = [sys.executable, str(ROOT / "cli.py")]
STORY = "I went to the kitchen. There was a fridge but it had no {}."
RUNAWAY = """n(0) :- -holds(at("butter",_),_). n(s(N,1..1000)) :- n(N). answer(no) :- n(N), N = never."""
DAY = 24 * 60 * 60
full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def batch(write, *things):
    return write("batch.jsonl", "".join(json.dumps({"story": STORY.format(thing)}) + "\n" for thing in things))


def stories(*texts):
    return [Story(text, id=line, position=Position("batch", line)) for line, text in enumerate(texts, 1)]


def start(*words, command=CLI, **options):
    """In a session of its own, so that all its processes can be found."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    options.setdefault("preexec_fn", lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    return subprocess.Popen([*command, *map(str, words)], text=True, start_new_session=True, **options)


def ending(process):
    """Workers share standard error, which closes only when they are all gone."""
    errors = process.communicate(timeout=60)[1]
    return process.returncode, errors


def age(path, days):
    os.utime(path, (time.time() - days * DAY,) * 2)


class Work:
    def __init__(self, error):
        self.error, self.failures = error, 0

    def __call__(self, group):
        if any(story.text == "bad" for story in group):
            self.failures += 1
            raise self.error()
        return [story.text for story in group]


def runaway():
    return SolverLimitError("stopped")


@pytest.mark.parametrize(
    ("error", "words"),
    [(runaway, "stopped"), (inconsistent, "negation"), (RecursionError, "nested"), (KeyError, "KeyError.*\n.*py:")],
)
def test_one_story_fails_and_the_rest_are_done(error, words):
    work = Work(error)
    first, bad, *rest = Batcher(work, 3, own_rules=True).results(stories("a", "bad", "b", "c"))
    assert (first, rest, work.failures) == ("a", ["b", "c"], 2)
    with pytest.raises(InputError, match=f"batch:2: error: .*{words}"):
        raise bad.error


@pytest.mark.parametrize(("texts", "most"), [(["bad"], MAX_RUNAWAYS_IN_A_ROW), (["bad", "good"], MAX_RUNAWAYS)])
def test_rules_that_keep_running_away_end_the_batch(texts, most):
    work, done = Work(runaway), []
    with pytest.raises(LimitError, match="your rules are suspect"):
        done.extend(Batcher(work, 100, own_rules=True).results(stories("first", *texts * 200)))
    assert (done[0], work.failures) == ("first", most + 1)


def test_without_own_rules_every_story_is_tried():
    assert list(Batcher(Work(runaway), 100, own_rules=False).results(stories(*["bad"] * 20, "last")))[-1] == "last"


def test_stories_before_a_fault_in_their_source_are_done():
    def source():
        yield from stories("a", "b")
        raise InputError("cut")

    done = []
    with pytest.raises(InputError, match="cut"):
        done.extend(Batcher(Work(runaway), 100, own_rules=False).results(source()))
    assert done == ["a", "b"]


def test_a_story_at_the_memory_limit_is_reported_with_its_line(cli, write):
    rules = write("loop.lp", RUNAWAY)
    words = "--axioms", rules, "--memory-limit", 150, "--format", "json"
    done = cli("explain", batch(write, "milk", "butter", "cheese"), *words, status=2)
    assert "batch.jsonl:2: error: the solver was stopped at its memory limit" in done.stderr
    assert [json.loads(line).get("answer") for line in done.stdout.splitlines()] == ["yes", None, "yes"]


def test_a_story_that_crashes_the_reader_spares_the_others(explainer, monkeypatch):
    read = Reader.read
    monkeypatch.setattr(Reader, "read", lambda *given: 1 / 0 if "Bo" in given[2].text else read(*given))
    told = stories("Ida went to the hall.", "Bo sang.", "Ida ran to the garden.")
    explained = explainer.explain_all(told, question="Where is Ida?")
    for results in (explained, explainer.choose_all(told, endings=["Ida sat.", "Ida left."])):
        assert [isinstance(result, Unreadable) for result in results] == [False, True, False]


def test_odd_english_is_read(explainer):
    texts = [
        "12345 678.",
        "😀 🎉. 我去了厨房。",
        ("", "Ida went to the hall.", " "),
        "O'Br\"ien\\ took the key). a(. %* x",
        "Ida has 999999999999 apples. Bo has ² apples.",
        "Ida " + "and " * 490 + "Bo ran.",
        "Ida said that " + "Bo thought that " * 120 + "it rained.",
    ]
    results = explainer.explain_all(stories(*texts), question="How many apples does Ida have?")
    assert [str(result.error) for result in results if isinstance(result, Unreadable)] == []
    for question in ("Where is 's 's key?", "Where is the k\udcffey?"):
        assert explainer.explain("Ida went to the hall.", question).answer == "unknown"
    assert explainer.choose("Ida went to the hall.", "Ida \udcff ran.", "Ida sat.").endings[0].text == "Ida ? ran."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Ida " + "and " * 500 + "Bo ran.", "2,000 characters"),
        ("Ida sang. Is Ida " + "very " * 100 + "sad?", "500 characters"),
    ],
    ids=["sentence", "question"],
)
def test_a_refusal_says_why(explainer, text, words):
    with pytest.raises(InputError, match=words):
        explainer.explain(text)


def test_a_closed_pipe_ends_the_run_quietly(write):
    process = start("explain", batch(write, *["milk"] * 300))
    process.stdout.readline()
    process.stdout.close()
    assert ending(process) == (CLOSED_PIPE, "")


@full_device
def test_full_standard_output_is_one_line():
    with Path("/dev/full").open("w") as full:
        assert ending(start("kb", stdout=full)) == (2, "error: No space left on device\n")


def small_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))


def test_a_full_disk_keeps_earlier_output(write, tmp_path):
    open_graph()
    SEAL.fill(earlier := write("graph.lp", f"earlier. % {SEAL.blank}"))
    text = earlier.read_text()
    status, errors = ending(start("kb", "--export", earlier, preexec_fn=small_disk))
    assert (status, errors) == (2, f"error: File too large: {tmp_path}\n")
    assert (list(tmp_path.iterdir()), earlier.read_text()) == ([earlier], text)


def test_a_full_cache_is_an_error_and_keeps_no_part(tmp_path):
    status, errors = ending(start("kb", preexec_fn=small_disk, env=os.environ | {"STORYPROOF_CACHE": str(tmp_path)}))
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert errors.startswith(f"{tmp_path}: error: the index can't be written")


INTERRUPTED_IMPORT = """
import signal, sys, cli
module = sys.argv.pop(1)
def interrupt(event, details):
    if event == "import" and details[0] == module:
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise ImportError("as an extension module would") from None
sys.addaudithook(interrupt)
cli.main()
"""


@pytest.mark.parametrize("module", ["kb", "storyproof.reading.things"])
def test_ctrl_c_during_an_import(module):
    process = start(module, "check", "Ida sang.", command=[sys.executable, "-c", INTERRUPTED_IMPORT], cwd=ROOT)
    assert ending(process) == (130, "")


def test_ctrl_c_while_a_worker_starts():
    process = start("explain")
    while not psutil.Process(process.pid).children():
        assert process.poll() is None
        time.sleep(0.005)
    time.sleep(0.03)
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process) == (130, "")


def test_two_runs_share_an_empty_cache(tmp_path):
    runs = [start("explain", env=os.environ | {"STORYPROOF_CACHE": str(tmp_path)}) for _ in range(2)]
    assert [ending(run) for run in runs] == [(0, "")] * 2
    assert len(list(tmp_path.glob("graph-*"))) == 1
    assert not list(tmp_path.rglob(".partial-*"))


def test_a_read_only_cache_is_bypassed(write, tmp_path, monkeypatch):
    """Permissions don't stop root, so the refusal is staged."""
    make = tempfile.mkdtemp

    def refusing(suffix=None, prefix=None, dir=None):
        if dir and Path(dir).is_relative_to(tmp_path):
            raise OSError(errno.EROFS, "Read-only file system")
        return make(suffix, prefix, dir)

    monkeypatch.setattr(tempfile, "mkdtemp", refusing)
    monkeypatch.setenv("STORYPROOF_CACHE", str(tmp_path))
    assert open_graph().concept("kitchen")
    assert not list(tmp_path.glob("graph-*"))


def test_only_idle_entries_and_stale_parts_are_pruned(tmp_path, monkeypatch):
    monkeypatch.setenv("STORYPROOF_CACHE", str(tmp_path))
    fresh = iter(range(9)).__next__
    assert [remembered(key, [], fresh) for key in ("used", "idle")] == [0, 1]
    index, foreign, stale, live = (
        tmp_path / name for name in (f"graph-{'0' * 32}.sqlite", "notes.txt", ".partial-aaaaaaaa", ".partial-bbbbbbbb")
    )
    for folder in (stale, live):
        folder.mkdir()
    for file in (index, foreign, stale / "part"):
        file.touch()
    for path in (index, foreign, stale, *(tmp_path / "results").iterdir()):
        age(path, 31)
    assert [remembered(key, [], fresh) for key in ("used", "new", "used", "idle")] == [0, 2, 0, 3]
    assert set(tmp_path.iterdir()) == {foreign, live, tmp_path / "results"}


def test_escapes_and_markup_stay_text(cli, write):
    odd = "[bold]\x1b[31m\u202e\x9b"
    records = [{"id": odd, "story": STORY.format(f"milk{odd}")}, {"story": 1}]
    done = cli("explain", write(f"{odd}.jsonl", "\n".join(map(json.dumps, records))), status=2)
    errors = (done.stderr, cli("kb", "milk", odd, status=2).stderr)
    assert all("[bold]\\x1b[31m\\u202e\\x9b" in stream for stream in errors)
    assert "milk[bold]\u203a" in done.stdout  # A story is read without its colour codes, overrides and controls.
    assert not set("".join((done.stdout, *errors))) & set("\x1b\u202e\x9b")
