"""Generate a labelled, proved and balanced data set from a graph."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kb import Graph, open_graph
from reasoner.worker import Limits
from storyproof.datasets.generating.data_set import DataSet
from storyproof.datasets.generating.options import Options, read_depth

STARTER_ROWS = 20_000
"""Without a limit, a first try on the starter graph would take minutes and most of a gigabyte."""


def generate(
    out: str | Path,
    *,
    recipe: str = "default",
    types: Sequence[str] = (),
    limit: int | None = None,
    seed: int = 0,
    form: str = "question",
    depth: int | str | None = None,
    parquet: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    graph: Graph | None = None,
    axioms: Sequence[str | Path] = (),
    limits: Limits | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DataSet:
    """Write `train.jsonl`, `validation.jsonl`, `test.jsonl`, a manifest and a data card, with at most `limit` rows.

    On the starter graph, the default recipe's limit is 20,000 unless another is given.

    `depth` is a number or a range such as "5-7". `scheduler` is the address of a Dask cluster. `progress` is told the
    rows done and the rows planned. The bytes depend on neither `jobs` nor `scheduler`, and a killed run resumes.
    """
    folder, starter = Path(out), open_graph()
    graph = graph or starter
    if limit is None and recipe == "default" and graph.index == starter.index:
        limit = STARTER_ROWS
    options = Options(recipe, tuple(types), limit, seed, form, read_depth(depth))
    from storyproof.datasets.generating.pipeline import (
        Pipeline,  # Here, so that other commands don't wait for its imports.
    )

    files = [Path(path) for path in axioms]
    pipeline = Pipeline(folder, options, graph, files, limits or Limits(), jobs, scheduler, parquet)
    return pipeline.write(progress or (lambda done, planned: None))
