"""Keeps Python's garbage collector from walking large, lasting structures again and again."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

SELDOM = 200_000


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """For work that makes many small objects and hardly any cycles. Of several threads, the first restores the rate."""
    usual = gc.get_threshold()
    if first := 0 < usual[0] < SELDOM:
        gc.set_threshold(SELDOM)
    try:
        yield
    finally:
        if first:
            gc.set_threshold(*usual)
