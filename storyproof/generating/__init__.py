"""Generate a labelled, proved and balanced data set from a graph."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kb import Graph, open_graph
from reasoner.errors import InputError, Position
from reasoner.worker import Limits
from storyproof.generating.data_set import DataSet

__all__ = ["DataSet", "generate"]

RECIPES = ("default", "published")


def generate(
    out: str | Path,
    *,
    recipe: str = "default",
    types: Sequence[str] = (),
    limit: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
    graph: Graph | None = None,
    axioms: Sequence[str | Path] = (),
    limits: Limits | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DataSet:
    """Write `train.jsonl`, `validation.jsonl`, `test.jsonl` and `manifest.json`, with at most `limit` rows in all.

    `progress` is told the rows done and the rows planned. The bytes don't depend on `jobs`.
    """
    folder, graph = Path(out), graph or open_graph()
    if recipe not in RECIPES:
        raise InputError(f"there is no recipe {recipe!r}", f"The recipes are: {', '.join(RECIPES)}.")
    if limit is not None and limit < 2:
        raise InputError("the limit must be at least 2", "Rows come in pairs of one yes and one no.")
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file, and a data set is a folder", "Give another path.", Position(str(folder)))
    from storyproof.generating.run import Run  # Here, so that other commands don't wait for its imports.

    run = Run(types, limit, seed, graph, [Path(path) for path in axioms])
    return run.write(folder, limits or Limits(), jobs, progress or (lambda done, planned: None))
