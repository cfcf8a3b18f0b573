"""A run of the plots recipe: pairs are numbered, shared among the splits, and solved in shards."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from reasoner.worker import Pool
from storyproof.datasets.generating.data_set import Count, DataSet
from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.run import Run
from storyproof.datasets.generating.shard import SolvedShard
from storyproof.datasets.generating.tables import look_up_words
from storyproof.datasets.plots.author import kinds_for, lines_for
from storyproof.datasets.plots.dials import Dials, Order
from storyproof.datasets.plots.retelling import reteller
from storyproof.datasets.plots.stream import GROWTH
from storyproof.datasets.splits import SHARES
from storyproof.explaining.knowledge import Knowledge


@dataclass(frozen=True)
class PlotOptions(Options):
    dials: Dials
    flawed: bool
    split_at: str | None
    retell: str | None


class PlotShard(NamedTuple):
    split: str
    order: Order
    numbers: range


@dataclass(frozen=True)
class PlotPipeline(Run):
    options: PlotOptions
    api: str | None

    def write(self, progress: Callable[[int, int], None]) -> DataSet:
        self._check()
        options = self.options
        below, above = options.dials.split_at(options.split_at) if options.split_at else (options.dials, options.dials)
        retelling = options.retell or self.api
        with (
            reteller(options.retell, self.api, options.flawed, self.graph, self.axioms)
            if retelling
            else nullcontext() as retell,
            Pool(partial(Knowledge, self.graph, self.axioms), self.limits, self.jobs, GROWTH) as pool,
        ):
            pool.run(look_up_words, None)
            train, test = (
                Order(options.seed, dials, pool.run(kinds_for, (dials, options.types, options.flawed)))
                for dials in (below, above)
            )
            shards = list(self._shards({"train": train, "validation": train, "test": test}))
            planned = sum(2 * len(shard.numbers) for shard in shards)
            with self._journal(pool) as written:
                done = list(written.done)
                resumed = sum(each.rows for each in done)
                seen = {_plot_of(name) for each in done for name in each.ids}
                with closing(self._solved(pool, solve, islice(shards, len(done), None))) as results:
                    for solved in results:
                        solved = _unrepeated(solved, seen)
                        written.add(replace(solved, lines=retell(solved.lines)) if retell else solved)
                        done.append(replace(solved, lines=b""))
                        progress(len(seen), planned)
                sizes = {split: sum(each.rows for each in done if each.split == split) for split in SHARES}
                kinds = Counter(name.rpartition("-")[0] for each in done for name in each.ids)
                funnels = {kind: (Count("rows proved, in pairs", kinds[kind]),) for kind in sorted(kinds)}
                repeats = f"{planned - len(seen):,} rows are left out, as they would repeat a plot. Give more --steps."
                data_set = DataSet(self.folder, sizes, funnels, (repeats,) * (len(seen) < planned), resumed=resumed)
                self._finish(data_set, {}, written)
        return data_set

    def _shards(self, orders: dict[str, Order]) -> Iterator[PlotShard]:
        pairs = (self.options.limit or 0) // 2
        held_out = {split: pairs * share // sum(SHARES.values()) for split, share in SHARES.items() if split != "train"}
        first = 0
        for split, size in ({"train": pairs - sum(held_out.values())} | held_out).items():
            numbers, step = range(first, first := first + size), orders[split].pairs_at_once
            yield from (PlotShard(split, orders[split], numbers[at : at + step]) for at in range(0, size, step))


def solve(knowledge: Knowledge, shard: PlotShard) -> SolvedShard:
    ids, lines = zip(*lines_for(knowledge, (shard.order, shard.numbers)), strict=True)
    return SolvedShard("plots", shard.split, len(ids), b"".join(lines), [], ids)


def _plot_of(row_id: str) -> str:
    return row_id.rpartition("-")[2]


def _unrepeated(solved: SolvedShard, seen: set[str]) -> SolvedShard:
    """Less each pair that has a plot of an earlier one. The others' plots are added to those that are `seen`."""
    kept = []
    for at in range(0, solved.rows, 2):
        if seen.isdisjoint(plots := list(map(_plot_of, solved.ids[at : at + 2]))):
            seen.update(plots)
            kept += [at, at + 1]
    lines = solved.lines.splitlines(keepends=True)
    return replace(
        solved, rows=len(kept), lines=b"".join(lines[at] for at in kept), ids=[solved.ids[at] for at in kept]
    )
