"""The splits of a run that is under way, and a record of the shards in them, from which a killed run resumes."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import orjson

from reasoner.errors import InputError, Position
from reasoner.staging import check_replaceable
from storyproof.datasets.generating.ownership import CARD, MANIFEST
from storyproof.datasets.generating.shard import DroppedStory, SolvedShard
from storyproof.datasets.splits import SHARES

UNFINISHED = ".unfinished"
_DATABASE = "journal.sqlite"
_FILES = (*(f"{split}.{suffix}" for split in SHARES for suffix in ("jsonl", "parquet")), CARD, MANIFEST)
_TABLES = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA synchronous = OFF;
PRAGMA journal_mode = TRUNCATE;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS shard (plan, split, size, digest, tally);
COMMIT;
"""


class Journal:
    """The record of a run's finished shards.

    `done` has the shards that an earlier run of the same `plan` wrote whole, without their lines.
    """

    def __init__(self, folder: Path, plan: str, stack: ExitStack) -> None:
        self.folder, self._plan = folder, plan
        self._database = stack.enter_context(closing(sqlite3.connect(folder / _DATABASE, timeout=0)))
        self._database.executescript(_TABLES)
        self._files = {split: stack.enter_context(self.file(split).open("a+b")) for split in SHARES}
        self._hashes = {split: hashlib.sha256() for split in SHARES}
        self.done = list(self._recover())

    def file(self, split: str) -> Path:
        return self.folder / f"{split}.jsonl"

    @property
    def hashes(self) -> dict[str, str]:
        return {self.file(split).name: digest.hexdigest() for split, digest in self._hashes.items()}

    def add(self, solved: SolvedShard) -> None:
        self._files[solved.split].write(solved.lines)
        self._files[solved.split].flush()
        self._hashes[solved.split].update(solved.lines)
        entry = solved.split, len(solved.lines), self._hashes[solved.split].hexdigest(), _tally(solved)
        with self._database:
            self._database.execute("INSERT INTO shard VALUES (?, ?, ?, ?, ?)", (self._plan, *entry))

    def close_files(self) -> None:
        for file in self._files.values():
            file.close()

    def _recover(self) -> Iterator[SolvedShard]:
        """Each shard is checked against its hash, and whatever follows the last sound one is cut off."""
        ends, kept = dict.fromkeys(SHARES, 0), 0
        for number, plan, split, size, digest, tally in self._database.execute("SELECT rowid, * FROM shard").fetchall():
            self._files[split].seek(ends[split])
            running = self._hashes[split].copy()
            running.update(self._files[split].read(size))
            if plan != self._plan or running.hexdigest() != digest:
                break
            self._hashes[split], kept = running, number
            ends[split] += size
            yield _untally(split, tally)
        with self._database:
            self._database.execute("DELETE FROM shard WHERE rowid > ?", (kept,))
        for split, end in ends.items():
            self._files[split].truncate(end)


def _tally(solved: SolvedShard) -> bytes:
    return orjson.dumps([solved.key, solved.rows, solved.dropped, solved.ids])


def _untally(split: str, tally: bytes) -> SolvedShard:
    key, rows, dropped, ids = orjson.loads(tally)
    stories = [DroppedStory(**each | {"labels": tuple(each["labels"])}) for each in dropped]
    return SolvedShard(key, split, rows, b"", stories, ids)


def check_working_files(folder: Path) -> None:
    """Refuse a hidden folder with files that a run would write over, unless its database shows them to be a run's."""
    hidden = folder / UNFINISHED
    check_replaceable((hidden / name for name in _FILES), lambda _: (hidden / _DATABASE).exists())


@contextmanager
def journal(folder: Path, plan: str) -> Iterator[Journal]:
    """Open the folder's journal. Its hidden folder stays if the block is cut short after some shards are done."""
    hidden = folder / UNFINISHED
    check_working_files(folder)
    hidden.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            opened = Journal(hidden, plan, stack)
        except sqlite3.DatabaseError as error:
            busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            message = "another run is writing to this folder" if busy else f"this run can't be resumed: {error}"
            remedy = "Wait for it, or give another --out." if busy else f"Delete {hidden} to start again."
            raise InputError(message, remedy, Position(str(folder))) from None
        try:
            yield opened
        except sqlite3.OperationalError as error:
            raise InputError(
                str(error), "Make room, and run the same command to resume.", Position(str(folder))
            ) from None
        finally:
            stack.close()
            if not any(path.exists() and path.stat().st_size for path in map(opened.file, SHARES)):
                with suppress(OSError):
                    for name in (*_FILES, f"{_DATABASE}-journal", _DATABASE):
                        (hidden / name).unlink(missing_ok=True)
                    hidden.rmdir()
