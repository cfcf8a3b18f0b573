"""A run of `generate`: search, solve in shards on all cores, and write the splits and their manifest."""

import hashlib
import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from kb import Graph
from reasoner.errors import InputError
from reasoner.worker import Limits, Pool
from storyproof.generating.data_set import FORMAT, Count, DataSet
from storyproof.generating.diagnosis import Shortfall, diagnose
from storyproof.generating.search import Candidates, search
from storyproof.generating.shard import Dropped, Solved, solve
from storyproof.generating.splits import SHARES, limited, shards
from storyproof.knowledge import Knowledge
from storyproof.staging import staged


@dataclass(frozen=True)
class Run:
    types: Sequence[str]
    limit: int | None
    seed: int
    graph: Graph
    axioms: Sequence[Path]

    def write(self, folder: Path, limits: Limits, jobs: int | None, progress: Callable[[int, int], None]) -> DataSet:
        with Pool(partial(Knowledge, self.graph, self.axioms), limits, jobs or _cores()) as pool:
            [(names, own)] = pool.map(_chosen_types, [self.types])
            found = list(pool.map(search, [(name, self.seed) for name in names]))
            used = found if self.limit is None else limited(found, self.limit)
            planned = sum(2 * len(candidates.pairs) for candidates in used)
            with staged(folder) as staging:
                solved = pool.map(solve, shards(used))
                rows, hashes, dropped = _write(solved, staging, lambda done: progress(done, planned))
                funnels = {c.story_type.name: _funnel(c, rows, dropped if self.axioms else {}) for c in found}
                shortfalls = list(_shortfalls(found, own, rows, dropped)) if self.axioms else []
                faults = list(pool.map(diagnose, shortfalls))
                for shortfall, fault in zip(shortfalls, faults, strict=True):
                    if not shortfall.kept and (shortfall.story_type in own or not rows.total()):
                        raise fault
                if not rows.total():
                    raise _nothing(funnels)
                sizes = {split: sum(rows[name, split] for name in names) for split in SHARES}
                data_set = DataSet(folder, sizes, funnels, tuple(map(_warning, faults)))
                (staging / "manifest.json").write_text(self._manifest(data_set, hashes), encoding="utf-8")
        return data_set

    def _manifest(self, data_set: DataSet, hashes: Mapping[str, str]) -> str:
        manifest = {
            "format": FORMAT,
            "versions": {package: version(package) for package in ("storyproof", "clingo")},
            "recipe": "published",
            "types": list(data_set.funnels),
            "limit": self.limit,
            "seed": self.seed,
            "graph": self.graph.digest,
            "axioms": [{"file": p.name, "sha256": hashlib.sha256(p.read_bytes()).hexdigest()} for p in self.axioms],
            "rows": data_set.rows,
            "sha256": hashes,
            "funnel": {name: [asdict(count) for count in funnel] for name, funnel in data_set.funnels.items()},
        }
        return json.dumps(manifest, indent=2) + "\n"


def _funnel(
    candidates: Candidates, rows: Counter[tuple[str, str]], dropped: Mapping[str, Sequence[Dropped]]
) -> tuple[Count, ...]:
    story_type = candidates.story_type
    proved = sum(rows[story_type.name, split] for split in SHARES)
    wrong = Counter((story.wanted, story.answer) for story in dropped.get(story_type.name, ()))
    lost = (Count(f"pairs dropped: the {wanted} is answered {answer}", n) for (wanted, answer), n in wrong.items())
    return *candidates.funnel, *lost, Count("rows proved, half yes and half no", proved, story_type.paper)


def _shortfalls(
    found: Iterable[Candidates],
    own: Container[str],
    rows: Counter[tuple[str, str]],
    dropped: Mapping[str, Sequence[Dropped]],
) -> Iterator[Shortfall]:
    """The types that lost a pair to the solver, and a user's own in which half the stories have no negative."""
    for candidates in found:
        name, funnel = candidates.story_type.name, candidates.funnel
        if dropped.get(name) or (name in own and 2 * len(candidates.pairs) <= funnel[-2].count):
            yield Shortfall(name, funnel, dropped.get(name, ()), sum(rows[name, split] for split in SHARES))


def _warning(fault: InputError) -> str:
    return f"{f'{fault.position}: ' if fault.position else ''}warning: {fault.message}\n  {fault.remedy}"


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _chosen_types(knowledge: Knowledge, wanted: Sequence[str]) -> tuple[list[str], set[str]]:
    """The types to generate, and the user's own."""
    known = list(knowledge.library.story_types)
    for name in wanted:
        if name not in known:
            remedy = f"The types are: {', '.join(known)}. Add your own with --axioms FILE."
            raise InputError(f"there is no story type {name!r}", remedy)
    return [name for name in known if name in wanted or not wanted], set(knowledge.library.own_types.story_types)


def _write(
    results: Iterable[Solved], folder: Path, report: Callable[[int], object]
) -> tuple[Counter[tuple[str, str]], dict[str, str], dict[str, list[Dropped]]]:
    """The rows by type and split, each file's SHA-256, and what was dropped by type."""
    dropped: dict[str, list[Dropped]] = defaultdict(list)
    rows = Counter[tuple[str, str]]()
    hashes = {split: hashlib.sha256() for split in SHARES}
    with ExitStack() as stack:
        files = {split: stack.enter_context((folder / f"{split}.jsonl").open("wb")) for split in SHARES}
        for solved in results:
            files[solved.split].write(solved.lines)
            hashes[solved.split].update(solved.lines)
            rows[solved.story_type, solved.split] += solved.rows
            dropped[solved.story_type] += solved.dropped
            report(rows.total())
    return rows, {f"{split}.jsonl": digest.hexdigest() for split, digest in hashes.items()}, dropped


def _nothing(funnels: Mapping[str, Sequence[Count]]) -> InputError:
    ends = (f"\n    {name}: {next(c.stage for c in funnel if not c.count)}" for name, funnel in funnels.items())
    return InputError("this graph and these rules give no story", f"Nothing was left at these stages:{''.join(ends)}")
