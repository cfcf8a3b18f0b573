"""Worker processes: their limits, their replacement, and that none is left behind."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from reasoner.errors import InputError, LimitError
from reasoner.worker import Limits, Pool, Worker

from . import worker_tasks as tasks

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def no_process_is_left(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    before = set(psutil.Process().children(recursive=True))
    yield
    assert set(psutil.Process().children(recursive=True)) <= before


def test_a_runaway_stops_at_the_memory_limit_and_the_next_task_runs():
    with Worker(list, Limits(seconds=120, megabytes=80)) as worker:
        first = worker.run(tasks.process_id, None)
        with pytest.raises(LimitError, match=r"memory limit of 80 MB\n.*ever larger terms.*--memory-limit"):
            worker.run(tasks.answer, tasks.RUNAWAY)
        assert not psutil.pid_exists(first)
        assert worker.run(tasks.answer, "a.") == "yes"


def test_endless_grounding_stops_at_the_time_limit():
    with Worker(list, Limits(seconds=0.5)) as worker, pytest.raises(LimitError, match=r"time limit of 0\.5 s"):
        worker.run(tasks.answer, tasks.ENDLESS)


def test_errors_cross_whole_and_the_process_is_kept():
    with Worker(list, Limits()) as worker:
        first = worker.run(tasks.process_id, None)
        with pytest.raises(InputError, match=r"^rules:1:3: error: the variable X is unsafe.*\n  p\(X\)\."):
            worker.run(tasks.answer, "p(X).")
        with pytest.raises(RuntimeError, match="ZeroDivisionError"):
            worker.run(tasks.divide, 0)
        assert worker.run(tasks.divide, 2) == 0.5
        assert worker.run(tasks.process_id, None) == first != os.getpid()


def test_a_failed_setup_is_reported_each_time():
    with Worker(tasks.broken_solver, Limits()) as worker:
        for _ in range(2):
            with pytest.raises(InputError, match="Ida is unsafe"):
                worker.run(tasks.process_id, None)


def test_a_worker_that_has_grown_is_replaced():
    with Worker(list, Limits()) as worker:
        first, *same, last = [worker.run(tasks.grow, megabytes) for megabytes in (0, 1, 200, 0)]
    assert same == [first, first]
    assert last != first


def test_memory_levels_off_over_twenty_thousand_stories_with_new_names():
    with Worker(tasks.solver, Limits()) as worker:
        solved, sizes = zip(*(worker.run(tasks.stories, batch) for batch in range(40)), strict=True)
    assert sum(solved) == 20_000
    assert max(sizes) < sizes[0] + 80  # The names alone take over 100 MB.


def test_a_pool_gives_results_in_the_order_of_its_tasks(tmp_path):
    paths = [tmp_path / str(number) for number in range(12)]
    jobs = [(path, None if number % 2 else paths[number + 1]) for number, path in enumerate(paths)]
    with Pool(list, Limits(), jobs=2) as pool:
        assert list(pool.map(tasks.after, jobs)) == [path.name for path in paths]


def test_an_error_in_a_pool_ends_its_other_tasks():
    with pytest.raises(InputError, match="unsafe"), Pool(list, Limits(seconds=600), jobs=2) as pool:
        list(pool.map(tasks.answer, ["p(X).", tasks.ENDLESS, tasks.ENDLESS, tasks.ENDLESS]))


PARENT = f"""
import signal, sys
from reasoner.worker import Limits, Pool
from {tasks.__name__} import announce_and_ground
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    with Pool(list, Limits(seconds=120), jobs=1) as pool:
        list(pool.map(announce_and_ground, sys.argv[1:]))
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.mark.parametrize(("ending", "status"), [("ctrl-c", 130), ("kill", -signal.SIGKILL)])
def test_a_parent_that_is_ended_leaves_no_worker(tmp_path, ending, status):
    command = [sys.executable, "-c", PARENT, str(tmp_path / "pid")]
    parent = subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, start_new_session=True)
    try:
        tasks.wait_for(tmp_path / "pid")
        worker = psutil.Process(int((tmp_path / "pid").read_text()))
        assert worker.ppid() == parent.pid
        if ending == "kill":
            parent.kill()
        else:
            os.killpg(parent.pid, signal.SIGINT)  # A terminal signals the whole group.
        _, errors = parent.communicate(timeout=60)  # The worker shares the pipe, which closes only when both are gone.
        assert (parent.returncode, errors) == (status, b"")
    finally:
        parent.kill()
        parent.wait()
