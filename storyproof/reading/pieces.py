"""A long story's analyses, made a piece at a time: ahead of the reader on another core, or else found in the cache.

A piece ends where a sentence's hash says so. An edit therefore changes one piece, and the cache has the others.
"""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from zlib import crc32

from reasoner.cache import entry_for, keep, recalled
from reasoner.errors import InputError
from reasoner.worker import Worker, cores
from storyproof.reading.analysis import Analysis
from storyproof.reading.packing import packed, unpacked
from storyproof.reading.reader import Reader

_PIECE = 32  # Sentences, on average.
_WORTH_A_WORKER = 16  # Pieces, which take as long as its start.
_UNPACKED = 8  # Pieces at hand. The reader looks a little way ahead.


class Pieces:
    """The analyses of some sentences, by their index. `settings` is all else that an analysis depends on."""

    def __init__(self, texts: Sequence[str], settings: str, reader: Reader, worker: Worker[Reader]) -> None:
        self._texts, self._reader = texts, reader
        ends = (crc32(text.encode(errors="replace")) % _PIECE == 0 for text in texts[:-1])
        self._numbers = list(accumulate(ends, initial=0))
        self._pieces: list[list[str]] = [[] for _ in range(self._numbers[-1] + 1)]
        for number, text in zip(self._numbers, texts, strict=True):
            self._pieces[number].append(text)
        self._starts = list(accumulate(map(len, self._pieces), initial=0))
        self._entries = [entry_for((settings, piece)) for piece in self._pieces]
        self._packed: list[bytes | None] = list(map(recalled, self._entries))
        self._claims = [threading.Lock() for _ in self._pieces]
        self._unpacked = lru_cache(_UNPACKED)(self._unpack)
        if self._packed.count(None) >= _WORTH_A_WORKER and cores() > 1:
            threading.Thread(target=self._run_ahead, args=(worker,), daemon=True).start()

    def __getitem__(self, index: int) -> Analysis:
        number = self._numbers[index]
        return self._unpacked(number)[index - self._starts[number]]

    def _unpack(self, number: int) -> Sequence[Analysis]:
        content = self._filled(number, lambda piece: _analysed(self._reader, piece))
        return unpacked(content, self._reader.vocabulary)

    def _run_ahead(self, worker: Worker[Reader]) -> None:
        """What the worker fails on is left to the story's own thread, which can report it."""
        with suppress(InputError, RuntimeError, OSError):
            worker.run(_analysed, [])  # No piece waits for it to start.
            for number in range(len(self._pieces)):
                self._filled(number, lambda piece: worker.run(_analysed, piece))

    def _filled(self, number: int, analyse: Callable[[list[str]], bytes]) -> bytes:
        with self._claims[number]:
            if (content := self._packed[number]) is None:
                content = self._packed[number] = analyse(self._pieces[number])
                keep(self._entries[number], content, pruning=False)
        return content


def _analysed(reader: Reader, texts: list[str]) -> bytes:
    found = reader.analyse(texts)
    return packed([found[text] for text in texts])
