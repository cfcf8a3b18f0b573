"""Rows without end, for training."""

import json
from collections.abc import Generator, Sequence
from functools import partial
from typing import Any

from kb import Graph, open_graph
from reasoner.errors import InputError
from reasoner.paths import Paths, as_paths
from reasoner.worker import Limits, Named, Worker
from storyproof.datasets.plots.dials import Dial, Dials, Order

GROWTH = 1500
"""Megabytes that a worker may grow by: it keeps a grounding for each question and size of cast."""
_PAIRS = 10


def plots(
    seed: int = 0,
    *,
    start: int = 0,
    steps: Dial = None,
    characters: Dial = None,
    belief_order: Dial = None,
    distractors: Dial = None,
    hops: Dial = None,
    types: Sequence[str] = (),
    flawed: bool = False,
    graph: Graph | None = None,
    axioms: Paths = (),
    limits: Limits | None = None,
) -> Generator[dict[str, Any], None, None]:
    """The rows of `generate --recipe plots`, from row number `start` on. Each is followed or preceded by its twin.

    A row depends only on its number, the seed and the options. Close the iterator to end its solver process.
    """
    if start < 0:
        raise InputError("rows are numbered from 0")
    dials = Dials.of(steps=steps, characters=characters, belief_order=belief_order, distractors=distractors, hops=hops)
    setup = partial(Named("storyproof.explaining.knowledge:Knowledge"), graph or open_graph(), as_paths(axioms))
    asked = dials, (types,) if isinstance(types, str) else tuple(types), flawed

    def rows() -> Generator[dict[str, Any], None, None]:
        with Worker(setup, limits or Limits(), GROWTH) as worker:
            order = Order(seed, dials, worker.run(Named("storyproof.datasets.plots.author:kinds_for"), asked))
            (first, skipped), size = divmod(start, 2), 1
            while True:
                task = order, range(first, first + size)
                lines = worker.run(Named("storyproof.datasets.plots.author:lines_for"), task)
                yield from (json.loads(line) for _, line in lines[skipped:])
                first, skipped, size = first + size, 0, min(_PAIRS, 2 * size, order.pairs_at_once)

    return rows()
