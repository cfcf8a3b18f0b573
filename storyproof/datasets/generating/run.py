"""What every recipe's run does: it checks the folder, solves shards into a journal, and moves the data set in."""

import hashlib
import json
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from axioms.library import Library
from kb import Graph, open_graph
from reasoner.errors import needing
from reasoner.seal import SEAL
from reasoner.staging import check_replaceable, move_in
from reasoner.worker import Limits, Pool
from storyproof.datasets.generating.card import CARD_SEAL, card
from storyproof.datasets.generating.code_hash import code_hash
from storyproof.datasets.generating.columns import columns_of
from storyproof.datasets.generating.data_set import DataSet
from storyproof.datasets.generating.journal import Journal, check_working_files, journal
from storyproof.datasets.generating.options import Options
from storyproof.datasets.generating.ownership import CARD, MANIFEST, is_ours, listed_parquet
from storyproof.datasets.generating.shard import SolvedShard
from storyproof.datasets.splits import SHARES
from storyproof.explaining.knowledge import Knowledge
from storyproof.texts.row_format import FORMAT, PLOT_FORMAT

Task = TypeVar("Task")


@dataclass(frozen=True)
class Run:
    """One run of `generate`, with all that it was given."""

    folder: Path
    options: Options
    graph: Graph
    axioms: Sequence[Path]
    limits: Limits
    jobs: int | None
    scheduler: str | None
    parquet: bool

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

    def _journal(self, pool: Pool[Knowledge]) -> AbstractContextManager[Journal]:
        rules = pool.run(_own_rules, None)
        plan = ascii((self.options, self.graph.index.name, self.graph.digest, rules, code_hash(), version("clingo")))
        return journal(self.folder, hashlib.sha256(plan.encode()).hexdigest())

    def _solved(
        self, pool: Pool[Knowledge], solve: Callable[[Knowledge, Task], SolvedShard], todo: Iterable[Task]
    ) -> Generator[SolvedShard, None, None]:
        if self.scheduler:
            from storyproof.datasets.generating.cluster import solved_on

            library = pool.run(_library, None)
            yield from solved_on(self.scheduler, self.graph, library, self.limits, solve, todo)
        else:
            yield from pool.map(solve, todo)

    def _finish(self, data_set: DataSet, samples: Mapping[str, list[str]], written: Journal) -> None:
        written.close_files()
        hashes = written.hashes
        if self.parquet:
            from storyproof.datasets.generating.parquet import convert

            hashes |= dict(convert(written.file(split), columns_of(self.options.recipe)) for split in SHARES)
        manifest = {
            "format": PLOT_FORMAT if self.options.recipe == "plots" else FORMAT,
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


def _library(knowledge: Knowledge, _: object) -> Library:
    return knowledge.library


def _own_rules(knowledge: Knowledge, _: object) -> str:
    library = knowledge.library
    return ascii([(str(path), path.read_bytes()) for path in (*library.own_files, *library.own.files)])
