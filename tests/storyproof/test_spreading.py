"""A large batch that is shared between processes, and its bar."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from itertools import count, islice
from pathlib import Path

import psutil
import pytest

from reasoner.worker import Pool, SolverLimitError
from storyproof import InputError, LimitError, Story, Unreadable, explaining
from storyproof.checking import checker as checking
from storyproof.texts import spreading
from storyproof.texts.batching import MAX_RUNAWAYS, Batcher
from storyproof.texts.spreading import Spread

CLI = [sys.executable, str(Path(__file__).parents[2] / "cli.py")]
TEMPLATE = "I went to the kitchen. There was a fridge but it had no {}."
ENGLISH = ["Ida sang.", "Rex murdered Bo. Bo sang.", "", "Ida hoped to win the race. She lost it.", "Ida took a key."]


def with_process(_, group):
    if any(story.text == "bad" for story in group):
        raise SolverLimitError("stopped")
    return [(story.text, os.getpid()) for story in group]


def shared(texts, jobs=2, owner=None, size=2):
    spread = Spread(jobs, lambda: list, with_process, owner or ExitStack())
    batcher = Batcher(lambda group: with_process(None, group), size, own_rules=True, spread=spread)
    return batcher.results(map(Story, texts))


@pytest.fixture(autouse=True)
def submitted(monkeypatch):
    """The tasks that workers were given, on a machine with memory to spare."""
    futures, submit = [], Pool.submit
    monkeypatch.setattr(Pool, "submit", lambda *given: futures.append(submit(*given)) or futures[-1])
    monkeypatch.setattr(spreading, "free_memory", lambda: 1 << 40)
    return futures


@pytest.fixture
def by_workers(monkeypatch):
    """The first process takes no group back, however long a worker takes to start."""
    monkeypatch.setattr(Future, "cancel", lambda _: False)


@pytest.mark.parametrize(
    ("method", "options", "texts"),
    [
        ("check_all", {"page": True, "bible": "Ida has blue eyes."}, ENGLISH),
        ("read_all", {}, ENGLISH),
        ("explain_all", {"question": "How does Ida feel?"}, ENGLISH),
        ("choose_all", {"endings": ["Ida wept.", "Ida smiled."]}, ENGLISH),
        ("explain_all", {}, [*map(TEMPLATE.format, ("milk", "butter", "cheese")), None]),
    ],
    ids=["check", "read", "explain", "choose", "templates"],
)
def test_workers_give_the_results_of_one_job(request, monkeypatch, by_workers, submitted, method, options, texts):
    monkeypatch.setattr(checking, "_TOGETHER", 2)
    monkeypatch.setattr(explaining, "_BATCH", 2)
    run = getattr(request.getfixturevalue("checker" if method in ("check_all", "read_all") else "explainer"), method)
    alone = list(run(texts * 2, **options))
    assert not submitted
    assert list(run(texts * 2, jobs=2, **options)) == alone
    finished = [future.result() for future in submitted if future.done() and not future.exception()]
    assert sum(map(len, finished)) >= len(alone) - 2


def test_the_first_process_works_while_the_others_start():
    texts = list(map(str, range(40)))
    done = list(shared(texts, jobs=3))
    assert [text for text, _ in done] == texts
    assert os.getpid() in {process for _, process in done[2:]}


@pytest.mark.parametrize(
    ("texts", "jobs", "spare", "workers"),
    [("a" * 6, 8, 8, 0), ("a" * 99, 1, 8, 0), ("a" * 99, 8, 0.9, 0), ("a" * 99, 8, 2, 2), ("a" * 8, 8, 8, 1)],
    ids=["small", "one job", "no memory", "some memory", "few groups"],
)
def test_no_more_workers_start_than_can_be_used(monkeypatch, texts, jobs, spare, workers):
    started = []
    monkeypatch.setattr(spreading, "free_memory", lambda: int(spare * spreading.JOB_BYTES))
    monkeypatch.setattr(spreading, "Pool", lambda *given: started.append(given[2]) or Pool(*given))
    assert len(list(shared(texts, jobs))) == len(texts)
    assert sum(started) == workers


def test_a_few_long_stories_are_shared(submitted):
    assert len(list(shared(["a" * 300_000] * 4, size=100))) == 4
    assert submitted


def test_a_container_limits_the_memory(monkeypatch, write, tmp_path):
    monkeypatch.undo()
    monkeypatch.setattr(spreading, "_CONTAINER", tmp_path)
    write("memory.current", "400\n")
    write("memory.max", "1000\n")
    assert spreading.free_memory() == 600
    write("memory.max", "max\n")
    assert spreading.free_memory() > 600


def test_runaways_in_workers_are_counted_in_order(by_workers):
    done = []
    with pytest.raises(LimitError, match="your rules are suspect"):
        done.extend(shared(["good", "bad", "good"] * 50))
    assert [isinstance(each, Unreadable) for each in done] == [False, True, False] * (MAX_RUNAWAYS - 1) + [False]


def test_stories_before_a_fault_in_their_source_are_done():
    def source():
        yield from "abcdefghi"
        raise InputError("cut")

    done = []
    with pytest.raises(InputError, match="cut"):
        done.extend(shared(source()))
    assert "".join(text for text, _ in done) == "abcdefghi"


def test_few_stories_are_held_and_workers_end_with_their_owner(by_workers):
    numbers = count()
    with ExitStack() as owner:
        results = shared(map(str, numbers), owner=owner)
        *_, (_, worker) = islice(results, 100)
        assert next(numbers) < 120
        assert worker != os.getpid()
    assert not psutil.pid_exists(worker)


def test_ctrl_c_ends_the_workers_too(write):
    """They share standard error, which closes only when they are all gone."""
    batch = write("batch.jsonl", (json.dumps({"story": TEMPLATE.format("milk")}) + "\n") * 50_000)
    process = psutil.Popen(
        [*CLI, "explain", batch, "--jobs", "2"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while len(process.children()) < 2:
        assert process.poll() is None
        time.sleep(0.02)
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


def test_a_terminal_counts_the_stories_and_leaves_the_output_alone(write):
    batch = write("batch.jsonl", (json.dumps({"story": TEMPLATE.format("milk")}) + "\n") * 3)
    screen, terminal = pty.openpty()
    command, shown = [*CLI, "explain", batch, "--format", "json"], b""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as run:
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as output:
            while block := output.read(4096):
                shown += block
        assert [json.loads(line)["answer"] for line in run.stdout] == ["yes"] * 3
    assert re.search(rb"Stories.*3/3", shown)
