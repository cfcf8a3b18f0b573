"""Locks for objects that threads share, and that a forked process may go on using."""

import os
import threading
from collections.abc import Callable
from itertools import count
from weakref import WeakMethod, WeakValueDictionary

_numbers = count()
_locks: WeakValueDictionary[int, "Lock"] = WeakValueDictionary()
_forking = threading.local()


class Lock:
    """A re-entrant lock that a fork waits for, so that the child inherits nothing half done.

    A fork takes the locks in the order of their making, so an object makes its own before those of its parts.
    `in_child` is a method of the owner, which is called in each new process.
    """

    def __init__(self, in_child: Callable[[], None] | None = None) -> None:
        self._lock = threading.RLock()
        self._in_child = in_child and WeakMethod(in_child)
        _locks[next(_numbers)] = self

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()


def _hold_all() -> None:
    """Waiting for one lock may let its holder make more, so the list is read until nothing is new."""
    _forking.held = held = []
    while new := [lock for reference in _locks.valuerefs() if (lock := reference()) and lock not in held]:
        for lock in new:
            lock.__enter__()
            held.append(lock)


def _release_all(in_child: bool) -> None:
    for lock in vars(_forking).pop("held"):
        if in_child and lock._in_child and (method := lock._in_child()):
            method()
        lock.__exit__()


os.register_at_fork(
    before=_hold_all, after_in_parent=lambda: _release_all(False), after_in_child=lambda: _release_all(True)
)
