"""Loads the word vectors of a spaCy pipeline, with a compact table of which word has which."""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from reasoner.cache import remembered


class _Rows(Mapping[int, int]):
    """The row of each word's vector, by the word's hash. spaCy's dict of them takes several times the memory."""

    def __init__(self, hashes: Sequence[int], rows: Sequence[int]) -> None:
        self._hashes, self._rows = hashes, rows
        self.get = lru_cache(1 << 15)(super().get)  # type: ignore[method-assign, assignment]

    def __getitem__(self, key: int) -> int:
        at = bisect_left(self._hashes, key)
        if at == len(self._hashes) or self._hashes[at] != key:
            raise KeyError(key)
        return self._rows[at]

    def __iter__(self) -> Iterator[int]:
        return iter(self._hashes)

    def __len__(self) -> int:
        return len(self._hashes)


def load_vectors(pipeline: Any) -> None:
    """For a pipeline that was loaded without them."""
    vectors, folder = pipeline.vocab.vectors, pipeline.path / "vocab"

    def columns() -> tuple[Sequence[int], Sequence[int]]:
        rows = type(vectors)().from_disk(folder, exclude=["strings", "vectors"]).key2row
        hashes = array("Q", sorted(rows))
        return hashes, array("I", map(rows.get, hashes))

    vectors.from_disk(folder, exclude=["strings", "key2row"])
    vectors.key2row = _Rows(*remembered("rows of vectors", [Path(__file__), folder / "key2row"], columns))
