"""The groups of a large batch are shared between this process and workers, and come back in order."""

import math
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Generic, TypeVar

from reasoner.worker import Limits, Pool, cores
from storyproof.texts.story import Story

State = TypeVar("State")
Item = TypeVar("Item")
Result = TypeVar("Result")

JOB_BYTES = 1000 << 20  # A parser, the rules and a solver process, once they have grown.
_AHEAD = 3  # The groups that are held for each job.
_OWN = 2  # The groups that this process does while a worker starts.
_UNLIMITED = Limits(math.inf, sys.maxsize)
_CONTAINER = Path("/sys/fs/cgroup")


@dataclass(frozen=True)
class Spread(Generic[State, Result]):
    """How a worker does a batch's work. This process is one of the `jobs`, and None means one for each core.

    `setup` gives the function that builds a worker's state. That and `work` are pickled. A state that has a solver
    process of its own needs no `limits`. The workers end with the batch, or when their `owner` is closed.
    """

    jobs: int | None
    setup: Callable[[], Callable[[], State]]
    work: Callable[[State, list[Story]], Sequence[Result]]
    owner: ExitStack
    limits: Limits = _UNLIMITED

    def map(
        self, here: Callable[[list[Story]], Sequence[Result]], groups: Iterable[list[Item]]
    ) -> Iterator[tuple[list[Item], Future[Sequence[Result]] | None]]:
        """Yield each group with the finished work on its stories, or with None if that is left to the caller.

        A fault in the source of the groups is raised after the groups that came before it.
        """
        faults: list[Exception] = []
        source = _until_fault(groups, faults)
        jobs = min(self.jobs or cores(), 1 + free_memory() // JOB_BYTES)
        first = list(islice(source, _AHEAD * jobs if jobs > 1 else 0))
        if (workers := min(jobs - 1, sum(bool(stories_in(group)) for group in first) - _OWN)) > 0:
            with self.owner.enter_context(Pool(self.setup(), self.limits, workers)) as pool:
                for _ in range(workers):
                    pool.submit(self.work, [])  # No group waits for a worker to start.
                waiting = deque(self._submitted(pool, group) for group in first)
                first.clear()
                while waiting:
                    yield _next_done(waiting, here)
                    waiting.extend(self._submitted(pool, group) for group in islice(source, 1))
        for rest in (first, source):
            yield from ((group, None) for group in rest)
        if faults:
            raise faults[0]

    def _submitted(self, pool: Pool[State], group: list[Item]) -> tuple[list[Item], Future[Sequence[Result]]]:
        return group, pool.submit(self.work, stories_in(group))


def _next_done(
    waiting: deque[tuple[list[Item], Future[Result]]], here: Callable[[list[Story]], Result]
) -> tuple[list[Item], Future[Result]]:
    """Take the first group. Until it is done, this process works on those that no worker has begun."""
    for at in range(len(waiting)):
        group, future = waiting[at]
        if not waiting[0][1].done() and future.cancel():
            waiting[at] = group, (own := Future[Result]())
            try:
                own.set_result(here(stories_in(group)))
            except Exception as error:
                own.set_exception(error)
    return waiting.popleft()


def stories_in(group: Iterable[Any]) -> list[Story]:
    return [item for item in group if isinstance(item, Story)]


def free_memory() -> int:
    """Return the bytes that the machine has free, or a Linux container if that is less."""
    import psutil

    free = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # Without a limit, the file is missing or says "max".
        most, used = (int((_CONTAINER / f"memory.{name}").read_text()) for name in ("max", "current"))
        free = min(free, most - used)
    return free


def _until_fault(items: Iterable[Item], faults: list[Exception]) -> Iterator[Item]:
    try:
        yield from items
    except Exception as error:
        faults.append(error)
