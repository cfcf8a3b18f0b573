"""The recipes of story types search the graph for pairs, and solve them in shards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from reasoner.errors import InputError
from reasoner.worker import Pool
from storyproof.datasets.generating.data_set import Count, DataSet
from storyproof.datasets.generating.diagnosis import Shortfall, diagnose
from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.plan import limited, shards
from storyproof.datasets.generating.run import Run
from storyproof.datasets.generating.search import SAMPLED, Candidates, search
from storyproof.datasets.generating.shard import DroppedStory, SolvedShard, solve
from storyproof.datasets.generating.tables import dropped_edges, look_up_words, needs_sense
from storyproof.datasets.splits import SHARES
from storyproof.explaining.knowledge import Knowledge


@dataclass
class _RowCounts:
    """The rows written so far, by type and split, and the stories dropped, by type."""

    rows: Counter[tuple[str, str]] = field(default_factory=Counter)
    dropped: dict[str, list[DroppedStory]] = field(default_factory=lambda: defaultdict(list))

    def add(self, solved: SolvedShard) -> None:
        self.rows[solved.key, solved.split] += solved.rows
        self.dropped[solved.key] += solved.dropped

    def of(self, key: str) -> int:
        return sum(self.rows[key, split] for split in SHARES)


class Pipeline(Run):
    """A run of the default or the published recipe."""

    def write(self, progress: Callable[[int, int], None]) -> DataSet:
        self._check()
        # The paper's types keep far more of the graph at hand.
        growth = 250 if self.options.recipe == "default" else 450
        with Pool(partial(Knowledge, self.graph, self.axioms), self.limits, self.jobs, growth) as pool:
            keys, own, sensed = pool.run(_chosen_types, self.options)
            refused: dict[str, int] = {}
            samples: dict[str, list[str]] = {}
            if sensed:
                pool.run(look_up_words, None)
                refused, samples = pool.run(dropped_edges, None)
            found = list(pool.map(search, [(key, self.options) for key in keys]))
            used = found if self.options.limit is None else limited(found, self.options.limit)
            planned = sum(2 * len(candidates.pairs) for candidates in used)
            with self._journal(pool) as written:
                tally = _RowCounts()
                for solved in written.done:
                    tally.add(solved)
                resumed = tally.rows.total()
                with closing(
                    self._solved(pool, solve, islice(shards(used, self.options), len(written.done), None))
                ) as results:
                    for solved in results:
                        written.add(solved)
                        tally.add(solved)
                        progress(tally.rows.total(), planned)
                warnings = self._warnings(pool, found, own, tally)
                sizes = {split: sum(tally.rows[key, split] for key in keys) for split in SHARES}
                funnels = {candidates.name: _funnel(candidates, tally) for candidates in found}
                data_set = DataSet(self.folder, sizes, funnels, warnings, refused, resumed)
                self._finish(data_set, samples, written)
        return data_set

    def _warnings(
        self, pool: Pool[Knowledge], found: Sequence[Candidates], own: Container[str], tally: _RowCounts
    ) -> tuple[str, ...]:
        """Say why a user's rules cost a type rows. No rows at all, or none of a user's own type, is an error."""
        if self.options.depth and not tally.rows.total():
            depths = "".join(
                f"\n    {each.name}: {', '.join(map(_span, each.depths))}" for each in found if each.depths
            )
            if depths:
                raise InputError("no pair has two proofs of that depth", f"Give --depth one of these:{depths}")
        shortfalls = list(_shortfalls(found, own, tally)) if self.axioms else []
        faults = list(pool.map(diagnose, shortfalls))
        for shortfall, fault in zip(shortfalls, faults, strict=True):
            if not shortfall.kept and (shortfall.key in own or not tally.rows.total()):
                raise fault
        if not tally.rows.total():
            ends = "".join(
                f"\n    {each.name}: {next(c.stage for c in _funnel(each, tally) if not c.count)}" for each in found
            )
            raise InputError("this graph and these rules give no story", f"Nothing was left at these stages:{ends}")
        return tuple(f"{f'{f.position}: ' if f.position else ''}warning: {f.message}\n  {f.remedy}" for f in faults)


def _span(depths: tuple[int, int]) -> str:
    return "-".join(map(str, dict.fromkeys(depths)))


def _funnel(candidates: Candidates, tally: _RowCounts) -> tuple[Count, ...]:
    wrong = Counter((story.wanted, story.answer) for story in tally.dropped[candidates.key])
    lost = (Count(f"pairs dropped: the {wanted} is answered {answer}", n) for (wanted, answer), n in wrong.items())
    return (
        *candidates.funnel,
        *lost,
        Count("rows proved, half yes and half no", tally.of(candidates.key), candidates.paper),
    )


def _shortfalls(found: Iterable[Candidates], own: Container[str], tally: _RowCounts) -> Iterator[Shortfall]:
    """Yield the types that lost a pair to the solver, and a user's own in which half the stories have no negative."""
    for candidates in found:
        key, (*stages, paired) = candidates.key, candidates.funnel[: candidates.stages + 1]
        few = 2 * paired.count <= stages[-1].count if paired.stage == SAMPLED else not paired.count
        if tally.dropped[key] or (key in own and few):
            yield Shortfall(key, (*stages, paired), tally.dropped[key], tally.of(key))


def _chosen_types(knowledge: Knowledge, options: Options) -> tuple[list[str], set[str], bool]:
    """Return the keys to generate, the user's own keys, and whether sense rules are needed."""
    library = knowledge.library
    known = library.keys_in(options.recipe)
    for name in options.types:
        if name not in known:
            remedy = f"The types are: {', '.join(known)}. --recipe plots has others, and --axioms FILE adds your own."
            raise InputError(f"the {options.recipe} recipe has no story type {name!r}", remedy)
    keys = [key for name, key in known.items() if name in options.types or not options.types]
    for key in keys if options.form == "affirmative" else ():
        if not all(plot.endings for plot in library.story_types[key].plots):
            remedy = "Below its question, add %! yes SENTENCE and %! no SENTENCE."
            raise library.own_types.notes[key].error(f"the story type {key} has no affirmative form", remedy)
    sensed = any(needs_sense(knowledge, key) for key in keys)
    return keys, set(library.own_types.story_types), sensed
