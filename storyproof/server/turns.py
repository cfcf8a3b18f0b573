"""Requests take turns at a solver, and one that nobody waits for gives up its turn."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

PATIENCE = 2.0
"""The seconds that work may go on after its caller has left. Most ends sooner than a new solver process would start."""
Result = TypeVar("Result")


class Turns:
    """`abandon` makes the work that is under way fail."""

    def __init__(self, abandon: Callable[[], object]) -> None:
        self._abandon = abandon
        self._lock = asyncio.Lock()

    async def take(self, request: Request, work: Callable[[], Result]) -> Result:
        """Do the work in a thread, once all earlier work has ended."""
        async with self._lock:
            if await request.is_disconnected():
                raise ClientDisconnect
            running, wait = asyncio.ensure_future(asyncio.to_thread(work)), PATIENCE
            while not (await asyncio.wait([running], timeout=wait))[0]:
                wait = 0.1
                if await request.is_disconnected():
                    self._abandon()
            return running.result()
