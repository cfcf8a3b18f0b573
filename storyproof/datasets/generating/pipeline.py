"""The pipeline of `generate` searches, solves in shards, and writes the splits, their manifest and their card."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field
from functools import partial
from importlib.metadata import version
from itertools import islice
from pathlib import Path

from axioms.library import Library
from kb import Graph, open_graph
from reasoner.errors import InputError, needing
from reasoner.seal import SEAL
from reasoner.staging import check_replaceable, move_in
from reasoner.worker import Limits, Pool
from storyproof.datasets.generating.card import CARD_SEAL, card
from storyproof.datasets.generating.code_hash import code_hash
from storyproof.datasets.generating.data_set import Count, DataSet
from storyproof.datasets.generating.diagnosis import Shortfall, diagnose
from storyproof.datasets.generating.journal import Journal, check_working_files, journal
from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.ownership import CARD, MANIFEST, is_ours, listed_parquet
from storyproof.datasets.generating.plan import limited, shards
from storyproof.datasets.generating.search import SAMPLED, Candidates, search
from storyproof.datasets.generating.shard import DroppedStory, Shard, SolvedShard, solve
from storyproof.datasets.generating.tables import dropped_edges, look_up_words, needs_sense
from storyproof.datasets.splits import SHARES
from storyproof.explaining.knowledge import Knowledge
from storyproof.texts.row_format import FORMAT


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


@dataclass(frozen=True)
class Pipeline:
    """One run of `generate`, with all that it was given."""

    folder: Path
    options: Options
    graph: Graph
    axioms: Sequence[Path]
    limits: Limits
    jobs: int | None
    scheduler: str | None
    parquet: bool

    def write(self, progress: Callable[[int, int], None]) -> DataSet:
        self._check()
        # The paper's types keep far more of the graph at hand.
        growth = 250 if self.options.recipe == "default" else 450
        with Pool(partial(Knowledge, self.graph, self.axioms), self.limits, self.jobs, growth) as pool:
            keys, own, sensed, rules = pool.run(_chosen_types, self.options)
            refused: dict[str, int] = {}
            samples: dict[str, list[str]] = {}
            if sensed:
                pool.run(look_up_words, None)
                refused, samples = pool.run(dropped_edges, None)
            found = list(pool.map(search, [(key, self.options) for key in keys]))
            used = found if self.options.limit is None else limited(found, self.options.limit)
            planned = sum(2 * len(candidates.pairs) for candidates in used)
            plan = ascii(
                (self.options, self.graph.index.name, self.graph.digest, rules, code_hash(), version("clingo"))
            )
            with journal(self.folder, hashlib.sha256(plan.encode()).hexdigest()) as written:
                tally = _RowCounts()
                for solved in written.done:
                    tally.add(solved)
                resumed = tally.rows.total()
                with closing(
                    self._solved(pool, islice(shards(used, self.options), len(written.done), None))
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

    def _check(self) -> None:
        """Raise now the errors that would otherwise come only after the work is done."""
        if self.parquet:
            with needing("parquet", "Parquet"):
                import pyarrow  # noqa: F401
        if self.scheduler:
            with needing("cluster", "a Dask cluster"):
                import distributed  # noqa: F401
        files = [self.folder / name for name in self._names()]
        check_replaceable([*files, *self._stale()], is_ours, self.axioms)
        check_working_files(self.folder)

    def _names(self) -> list[str]:
        suffixes = ("jsonl", "parquet") if self.parquet else ("jsonl",)
        return [*(f"{split}.{suffix}" for suffix in suffixes for split in SHARES), CARD, MANIFEST]

    def _stale(self) -> list[Path]:
        """Return the Parquet files of an earlier run, if they would no longer match the splits."""
        return [] if self.parquet else listed_parquet(self.folder)

    def _solved(self, pool: Pool[Knowledge], todo: Iterable[Shard]) -> Generator[SolvedShard, None, None]:
        if self.scheduler:
            from storyproof.datasets.generating.cluster import solved_on

            library = pool.run(_library, None)
            yield from solved_on(self.scheduler, self.graph, library, self.limits, todo)
        else:
            yield from pool.map(solve, todo)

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

    def _finish(self, data_set: DataSet, samples: Mapping[str, list[str]], written: Journal) -> None:
        written.close_files()
        hashes = written.hashes
        if self.parquet:
            from storyproof.datasets.generating.parquet import convert

            hashes |= dict(convert(written.file(split)) for split in SHARES)
        manifest = {
            "format": FORMAT,
            "versions": {package: version(package) for package in ("storyproof", "clingo")},
            **asdict(self.options),
            "types": list(data_set.funnels),
            "graph": self.graph.digest,
            "axioms": [{"file": p.name, "sha256": hashlib.sha256(p.read_bytes()).hexdigest()} for p in self.axioms],
            "rows": data_set.rows,
            "sha256": hashes,
            "dropped_edges": data_set.dropped_edges,
            "dropped_samples": samples,
            "funnel": {name: [asdict(count) for count in funnel] for name, funnel in data_set.funnels.items()},
            "seal": SEAL.blank,
        }
        starter = self.graph.index == open_graph().index
        (written.folder / CARD).write_text(card(manifest, self.graph.sources(), starter), encoding="utf-8")
        (written.folder / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
        CARD_SEAL.fill(written.folder / CARD)
        SEAL.fill(written.folder / MANIFEST)
        move_in({written.folder / name: self.folder / name for name in self._names()}, is_ours, self._stale())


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


def _chosen_types(knowledge: Knowledge, options: Options) -> tuple[list[str], set[str], bool, str]:
    """Return the keys to generate, the user's own keys, whether sense rules are needed, and the own rules' hash."""
    library = knowledge.library
    known = library.keys_in(options.recipe)
    for name in options.types:
        if name not in known:
            remedy = f"The types are: {', '.join(known)}. Add your own with --axioms FILE."
            raise InputError(f"the {options.recipe} recipe has no story type {name!r}", remedy)
    keys = [key for name, key in known.items() if name in options.types or not options.types]
    for key in keys if options.form == "affirmative" else ():
        if not all(plot.endings for plot in library.story_types[key].plots):
            remedy = "Below its question, add %! yes SENTENCE and %! no SENTENCE."
            raise library.own_types.notes[key].error(f"the story type {key} has no affirmative form", remedy)
    own = ascii([(str(path), path.read_bytes()) for path in (*library.own_files, *library.own.files)])
    sensed = any(needs_sense(knowledge, key) for key in keys)
    return keys, set(library.own_types.story_types), sensed, hashlib.sha256(own.encode()).hexdigest()


def _library(knowledge: Knowledge, _: object) -> Library:
    return knowledge.library
