"""Worker processes. Grounding can't be interrupted and never frees its symbols, but a process can be ended."""

import contextlib
import os
import pickle
import pkgutil
import queue
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from reasoner.errors import InputError, LimitError
from reasoner.locking import Lock
from reasoner.startup import own_process
from reasoner.warning import listen, warn

State = TypeVar("State")
Task = TypeVar("Task")
Result = TypeVar("Result")

_OUT_OF_TIME, _OUT_OF_MEMORY = 90, 91
_MEGABYTE = 1 << 20
_RUNAWAY = "The usual cause is a rule that builds ever larger terms or numbers."
_START = "import sys; sys.path[:] = sys.argv[1:]; from reasoner.worker import serve; serve()"


class SolverLimitError(LimitError):
    """A task was stopped at a limit of time, memory or depth."""


@dataclass(frozen=True)
class Limits:
    """For one task in one worker."""

    seconds: float = 45
    megabytes: int = 1500


@dataclass(frozen=True)
class Named:
    """A callable given as `module:name`, so that only the worker pays for importing it."""

    name: str

    def __call__(self, *arguments: object) -> Any:
        return pkgutil.resolve_name(self.name)(*arguments)


class Worker(Generic[State]):
    """Runs functions on the state that `setup` builds. Both are pickled, so neither may come from `__main__`.

    The process is replaced when it has grown by `growth` megabytes since its first task. Threads take turns, and a
    forked process starts a worker of its own.
    """

    def __init__(self, setup: Callable[[], State], limits: Limits, growth: int = 48) -> None:
        self._lock = Lock(self._disown)
        self._setup = setup
        self._growth = growth * _MEGABYTE
        self._limits = limits
        self._process: subprocess.Popen[bytes] | None = None
        self._settled = 0
        self._set_up = self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, function: Callable[[State, Task], Result], task: Task) -> Result:
        with self._lock:
            return self._run(function, task)

    def renew(self, setup: Callable[[], State]) -> None:
        """Build another state for the next task. The process stays, with all that it has imported and cached."""
        with self._lock:
            self._setup, self._set_up = setup, False

    def abandon(self) -> None:
        """End the task that another thread is waiting for. The next task gets a new process."""
        if process := self._process:
            process.kill()
            process.wait()

    def _run(self, function: Callable[[State, Task], Result], task: Task) -> Result:
        if self._process and self._process.returncode is not None:
            self._stop()
        if self._process is None:
            command = [sys.executable, "-c", _START, *sys.path]
            # In a group of its own, it doesn't get a terminal's Ctrl-C, even while it starts.
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0)
            self._settled, self._set_up = 0, False
        process = self._process
        assert process.stdin and process.stdout
        try:
            if self._closed:
                raise RuntimeError("the worker is closed")
            setup = None if self._set_up else self._setup
            pickle.dump(pickle.dumps((self._limits, setup, function, task)), process.stdin)
            process.stdin.flush()
            result, error, size, warnings = pickle.load(process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            status = process.wait()
            self._stop()
            raise self._ending(status) from None
        except BaseException:
            self._stop()
            raise
        self._settled, self._set_up = self._settled or size, True
        if not size or size > self._settled + self._growth:
            self._stop()
        for text in warnings:
            warn(text)
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def interrupt(self) -> None:
        """End the task that another thread is waiting for, and take no more."""
        self._closed = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        self.interrupt()
        with self._lock:
            self._stop()

    def _disown(self) -> None:
        """After a fork, the process and its pipes are the parent's."""
        if process := self._process:
            self._process, process.returncode = None, 0
            process.__exit__(None, None, None)

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with contextlib.suppress(BrokenPipeError), process:
                process.kill()
            process.wait()

    def _ending(self, status: int) -> Exception:
        if self._closed:
            return RuntimeError("the worker is closed")
        if status == _OUT_OF_TIME:
            message = f"the solver was stopped at its time limit of {self._limits.seconds:g} s"
            return SolverLimitError(message, f"{_RUNAWAY} If the program is just large, raise --time-limit.")
        if status == _OUT_OF_MEMORY:
            message = f"the solver was stopped at its memory limit of {self._limits.megabytes} MB"
            return SolverLimitError(message, f"{_RUNAWAY} If the program is just large, raise --memory-limit.")
        message = f"the solver's process ended early, with status {status}, at a limit of the system"
        return SolverLimitError(message, _RUNAWAY)


class Pool(Generic[State]):
    """Several workers with the same state. They may grow more than one alone, since a new one has cold caches."""

    def __init__(self, setup: Callable[[], State], limits: Limits, jobs: int | None, growth: int = 450) -> None:
        """Without a number of `jobs`, one for each core."""
        jobs = jobs or cores()
        self._workers = [Worker(setup, limits, growth) for _ in range(jobs)]
        self._idle: queue.LifoQueue[Worker[State]] = queue.LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in self._workers:
            worker.interrupt()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def map(self, function: Callable[[State, Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Results in the order of the tasks. Few are held at once, so memory stays level."""
        pending: deque[Future[Result]] = deque()
        for task in tasks:
            pending.append(self.submit(function, task))
            if len(pending) > 2 * len(self._workers):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()

    def submit(self, function: Callable[[State, Task], Result], task: Task) -> Future[Result]:
        return self._threads.submit(self.run, function, task)

    def run(self, function: Callable[[State, Task], Result], task: Task) -> Result:
        """One task, on the first worker that is free. Any thread may call it."""
        worker = self._idle.get()
        try:
            return worker.run(function, task)
        finally:
            self._idle.put(worker)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def serve() -> None:
    """The worker's side. One thread ends the process when the parent is gone, and one when a task passes a limit."""
    import psutil

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    process = psutil.Process()
    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    running: list[tuple[float, int]] = []

    def receive() -> None:
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        os._exit(0)

    def watch() -> None:
        while True:
            time.sleep(0.05)
            for deadline, most in running[:]:
                if time.monotonic() > deadline:
                    os._exit(_OUT_OF_TIME)
                if process.memory_info().rss > most:
                    os._exit(_OUT_OF_MEMORY)

    for job in (receive, watch):
        threading.Thread(target=job, daemon=True).start()
    own_process()
    state: list[Any] = []
    while True:
        result = None
        warnings: list[str] = []
        listen(warnings.append)
        error: Exception | None = None
        try:
            limits, setup, function, task = pickle.loads(requests.get())
            running[:] = [(time.monotonic() + limits.seconds, limits.megabytes * _MEGABYTE)]
            if setup:
                state.clear()
                state.append(setup())
            result = function(state[0], task)
        except (InputError, OSError) as fault:
            error = fault
        except RecursionError:
            error = SolverLimitError("a term is nested too deeply to explain", _RUNAWAY)
        except MemoryError:
            os._exit(_OUT_OF_MEMORY)
        except Exception:
            error = RuntimeError(f"in a worker process:\n{traceback.format_exc()}")
        running.clear()
        with contextlib.suppress(BrokenPipeError):
            pickle.dump((result, error, process.memory_info().rss if state else 0, warnings), replies)
            replies.flush()
