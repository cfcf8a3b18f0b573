"""Generate a labelled, proved and balanced data set from a graph."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kb import Graph, open_graph
from reasoner.errors import InputError
from reasoner.paths import Paths, as_paths
from reasoner.worker import Limits
from storyproof.datasets.generating.data_set import DataSet
from storyproof.datasets.generating.options import Options, read_depth
from storyproof.datasets.plots.dials import Dial, Dials

STARTER_ROWS = 20_000
"""Without a limit, a first try on the starter graph would take minutes and most of a gigabyte."""
PLOT_ROWS = 1_000
"""There is no end of plots."""


def generate(
    out: str | Path,
    *,
    recipe: str = "default",
    types: Sequence[str] = (),
    limit: int | None = None,
    seed: int = 0,
    form: str = "question",
    depth: int | str | None = None,
    steps: Dial = None,
    characters: Dial = None,
    belief_order: Dial = None,
    distractors: Dial = None,
    hops: Dial = None,
    flawed: bool = False,
    split_at: str | None = None,
    retell: str | None = None,
    api: str | None = None,
    parquet: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    graph: Graph | None = None,
    axioms: Paths = (),
    limits: Limits | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> DataSet:
    """Write `train.jsonl`, `validation.jsonl`, `test.jsonl`, a manifest and a data card, with at most `limit` rows.

    On the starter graph, the default recipe's limit is 20,000 unless another is given. That of plots is 1,000.
    `steps` to `api` are for plots, and each dial is a number or a range.

    `depth` is a number or a range such as "5-7". `scheduler` is the address of a Dask cluster. `progress` is told the
    rows done and the rows planned. The bytes depend on neither `jobs` nor `scheduler`, and a killed run resumes.
    """
    folder, starter = Path(out), open_graph()
    graph, types = graph or starter, (types,) if isinstance(types, str) else tuple(types)
    dials = {"steps": steps, "characters": characters, "belief_order": belief_order, "distractors": distractors}
    dials |= {"hops": hops}
    for_plots = {**dials, "flawed": flawed or None, "split_at": split_at, "retell": retell, "api": api}
    for_types = {"form": None if form == "question" else form, "depth": depth}
    for name in (name for name, value in (for_types if recipe == "plots" else for_plots).items() if value is not None):
        remedy = "--hops says how deep a plot's proof is." if recipe == "plots" else "Add --recipe plots."
        raise InputError(f"the {recipe} recipe has no --{name.replace('_', '-')}", remedy)
    shared = graph, as_paths(axioms), limits or Limits(), jobs, scheduler, parquet
    progress = progress or (lambda done, planned: None)
    # The recipes are imported here, so that other commands don't wait for them.
    if recipe == "plots":
        from storyproof.datasets.plots.pipeline import PlotOptions, PlotPipeline

        plain = Options(recipe, types, PLOT_ROWS if limit is None else limit, seed, form, None)
        plots = PlotOptions(**vars(plain), dials=Dials.of(**dials), flawed=flawed, split_at=split_at, retell=retell)
        return PlotPipeline(folder, plots, *shared, api).write(progress)
    from storyproof.datasets.generating.pipeline import Pipeline

    if limit is None and recipe == "default" and graph.index == starter.index:
        limit = STARTER_ROWS
    return Pipeline(folder, Options(recipe, types, limit, seed, form, read_depth(depth)), *shared).write(progress)
