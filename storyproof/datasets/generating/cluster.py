"""Shards can be solved on a Dask cluster, whose workers need storyproof and share no files with the client."""

import tempfile
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import distributed

from axioms.library import Library
from kb import Graph
from reasoner.errors import InputError
from reasoner.worker import Limits, Pool
from storyproof.datasets.generating.code_hash import code_hash
from storyproof.datasets.generating.shard import SolvedShard
from storyproof.explaining.knowledge import Knowledge

_CONNECT_SECONDS, _WORKER_SECONDS = 10, 60
_AHEAD = 4  # Shards in flight for each thread of the cluster.
Solve = Callable[[Knowledge, Any], SolvedShard]


class _WorkerSetup(distributed.WorkerPlugin):
    """A Dask plugin that loads the graph and the rules on every worker, also one that joins later or restarts.

    Shards run in processes of our own, which can be stopped at their limits.
    """

    def __init__(self, graph: Graph, library: Library, limits: Limits) -> None:
        self._graph, self._library, self._limits = graph, library, limits
        self._index, self._code = graph.index.read_bytes(), code_hash()

    def setup(self, worker: Any) -> None:
        self._same_code = self._code == code_hash()
        self._folder = tempfile.TemporaryDirectory(dir=worker.local_directory)
        index = Path(self._folder.name) / self._graph.index.name
        index.write_bytes(self._index)
        setup = partial(Knowledge, self._graph.moved_to(index), self._library)
        self._pool = Pool(setup, self._limits, worker.state.nthreads)

    def teardown(self, worker: Any) -> None:
        self._pool.close()
        self._folder.cleanup()

    def solve(self, solve: Solve, shard: object) -> SolvedShard:
        if not self._same_code:
            raise InputError("a worker of the cluster has another storyproof", "Install the same version everywhere.")
        return self._pool.run(solve, shard)


def _solve(kit: str, solve: Solve, shard: object) -> SolvedShard:
    plugin = distributed.get_worker().plugins[kit]
    assert isinstance(plugin, _WorkerSetup)
    return plugin.solve(solve, shard)


def solved_on(
    address: str, graph: Graph, library: Library, limits: Limits, solve: Solve, shards: Iterable[object]
) -> Iterator[SolvedShard]:
    """Solve the shards on the cluster, and yield them in order. Dask solves a lost worker's shards again elsewhere."""
    try:
        client: Any = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        remedy = "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
        raise InputError(f"no Dask scheduler answers at {address}: {error}", remedy) from None
    kit = f"storyproof-{uuid.uuid4().hex}"
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError:
            raise InputError(f"the scheduler at {address} has no worker", f"Start one: dask worker {address}") from None
        try:
            client.register_plugin(_WorkerSetup(graph, library, limits), name=kit)
            ahead = _AHEAD * max(1, sum(client.nthreads().values()))
            pending: deque[Any] = deque()
            for index, shard in enumerate(shards):
                pending.append(client.submit(_solve, kit, solve, shard, key=f"{kit}-{index}"))
                if len(pending) > ahead:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except (distributed.KilledWorker, distributed.CancelledError, OSError) as error:
            raise InputError(f"the cluster gave up: {error}", "Run the same command again to resume.") from None
        finally:
            if client.status == "running":
                client.unregister_worker_plugin(kit)
