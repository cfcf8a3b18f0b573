"""Runs the workbench on the loopback address."""

import gc
import os
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import uvicorn

from kb import Graph
from reasoner.errors import InputError
from reasoner.worker import Limits
from storyproof.server.api import EXAMPLES
from storyproof.server.app import application
from storyproof.server.requests import ExplainRequest
from storyproof.server.workbench import Workbench

ADDRESS = "127.0.0.1"


def listen(port: int, graph: Graph | None, verbnet: Path | None, limits: Limits, ready: Callable[[str], None]) -> None:
    """Serve until a signal comes. `ready` is given the address once all is loaded. Port 0 is any that is free."""
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise InputError(f"can't listen on port {port}: {reason}", "Give another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    with listener, closing(Workbench(graph, verbnet, limits)) as workbench:
        workbench.warm_up(ExplainRequest(story=EXAMPLES[0].story, axioms=EXAMPLES[0].axioms))
        gc.freeze()  # The collector would walk the models and lexicons again and again.
        config = uvicorn.Config(
            application(workbench), log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=5
        )
        ready(f"http://{ADDRESS}:{listener.getsockname()[1]}/")
        _Server(config, workbench).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, workbench: Workbench) -> None:
        super().__init__(config)
        self._workbench = workbench

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """It waits for the requests that are under way, so their work is ended first."""
        self._workbench.abandon()
        await super().shutdown(sockets)
