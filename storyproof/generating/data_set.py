"""A run of `generate`: search, solve in shards on all cores, and write the splits and their manifest."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from kb import Graph, open_graph
from reasoner.errors import InputError, Position
from reasoner.worker import Limits, Pool
from storyproof.generating.row import FORMAT
from storyproof.generating.search import Count, search
from storyproof.generating.shard import Solved, solve
from storyproof.generating.splits import SHARES, limited, shards
from storyproof.knowledge import Knowledge
from storyproof.staging import staged

RECIPES = ("default", "published")


@dataclass(frozen=True)
class DataSet:
    """`rows` is by split, and `funnels` by story type."""

    folder: Path
    rows: Mapping[str, int]
    funnels: Mapping[str, tuple[Count, ...]]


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
    setup = partial(Knowledge, graph, [Path(path) for path in axioms])
    with Pool(setup, limits or Limits(), jobs or _cores()) as pool:
        [names] = pool.map(_chosen_types, [types])
        found = list(pool.map(search, [(name, seed) for name in names]))
        used = found if limit is None else limited(found, limit)
        planned = sum(2 * len(candidates.pairs) for candidates in used)
        with staged(folder) as staging:
            rows, hashes = _write(
                pool.map(solve, shards(used)), staging, lambda done: progress and progress(done, planned)
            )
            funnels = {}
            for candidates in found:
                name, paper = candidates.story_type.name, candidates.story_type.paper
                proved = sum(rows[name, split] for split in SHARES)
                funnels[name] = (*candidates.funnel, Count("rows proved, half yes and half no", proved, paper))
            if not rows.total():
                raise _nothing(funnels)
            data_set = DataSet(folder, {split: sum(rows[name, split] for name in names) for split in SHARES}, funnels)
            settings = {"recipe": "published", "types": names, "limit": limit, "seed": seed, "graph": graph.digest}
            _write_manifest(staging, data_set, settings, hashes, axioms)
    return data_set


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _chosen_types(knowledge: Knowledge, wanted: Sequence[str]) -> list[str]:
    known = list(knowledge.library.story_types)
    for name in wanted:
        if name not in known:
            raise InputError(f"there is no story type {name!r}", f"The types are: {', '.join(known)}.")
    return [name for name in known if name in wanted or not wanted]


def _write(
    results: Iterable[Solved], folder: Path, report: Callable[[int], object]
) -> tuple[Counter[tuple[str, str]], dict[str, str]]:
    """The rows by type and split, and each file's SHA-256."""
    rows = Counter[tuple[str, str]]()
    hashes = {split: hashlib.sha256() for split in SHARES}
    with ExitStack() as stack:
        files = {split: stack.enter_context((folder / f"{split}.jsonl").open("wb")) for split in SHARES}
        for solved in results:
            files[solved.split].write(solved.lines)
            hashes[solved.split].update(solved.lines)
            rows[solved.story_type, solved.split] += solved.rows
            report(rows.total())
    return rows, {f"{split}.jsonl": digest.hexdigest() for split, digest in hashes.items()}


def _write_manifest(
    folder: Path,
    data_set: DataSet,
    settings: Mapping[str, object],
    hashes: Mapping[str, str],
    axioms: Iterable[str | Path],
) -> None:
    from importlib.metadata import version

    own = [{"file": Path(p).name, "sha256": hashlib.sha256(Path(p).read_bytes()).hexdigest()} for p in axioms]
    manifest = {
        "format": FORMAT,
        "versions": {package: version(package) for package in ("storyproof", "clingo")},
        **settings,
        "axioms": own,
        "rows": data_set.rows,
        "sha256": hashes,
        "funnel": {name: [asdict(count) for count in funnel] for name, funnel in data_set.funnels.items()},
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def _nothing(funnels: Mapping[str, Sequence[Count]]) -> InputError:
    ends = (f"\n    {name}: {next(c.stage for c in funnel if not c.count)}" for name, funnel in funnels.items())
    return InputError("this graph and these rules give no story", f"Nothing was left at these stages:{''.join(ends)}")
