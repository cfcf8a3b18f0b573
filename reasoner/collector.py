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


@contextmanager
def lasting() -> Iterator[None]:
    """For loading what stays. Nothing is collected meanwhile, and all of it then counts as old without being walked."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            if not gc.get_freeze_count():  # What the program has frozen must stay so.
                gc.freeze()
                gc.unfreeze()
            gc.enable()
