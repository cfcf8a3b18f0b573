"""Loads WordNet and VADER's lexicon from NLTK's data folders, zipped or not."""

import hashlib
import io
import pickle
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from reasoner.cache import remembered
from reasoner.errors import InputError

_START = 4  # Lemmas that share so many first letters are packed together.
_Entry = dict[str, list[int]]


class _Index(Mapping[str, _Entry]):
    """Each lemma's synsets, by part of speech. A group of lemmas stays packed until it is read, as a run needs few."""

    def __init__(self, packed: dict[str, bytes]) -> None:
        self._packed = packed
        self._unpacked: dict[str, dict[str, _Entry]] = {}

    def __getitem__(self, lemma: str) -> _Entry:
        """As in NLTK's own index, an unknown lemma has an empty entry."""
        return self._group(lemma[:_START]).get(lemma, {})

    def __contains__(self, lemma: Any) -> bool:
        return lemma in self._group(lemma[:_START])

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self._group, self._packed))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _group(self, start: str) -> dict[str, _Entry]:
        if start not in self._unpacked and start in self._packed:
            self._unpacked[start] = pickle.loads(self._packed[start])
        return self._unpacked.get(start, {})


def load_wordnet() -> Any:
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class EnglishWordNet(WordNetCorpusReader):  # type: ignore[misc]
        def map_wn(self, version: str = "wordnet") -> None:
            """The mapping serves other languages only, and takes seconds to build."""

        def _scan_satellites(self) -> None:
            """Only parsing the index needs this."""

        def _load_lemma_pos_offset_map(self) -> None:
            """NLTK takes half a second to parse the index, so what it makes of that is kept."""
            files = (self._content(f"index.{part}") for part in ("noun", "verb", "adj", "adv"))
            key = ("WordNet's index", nltk.__version__, [hashlib.sha256(file).hexdigest() for file in files])
            self._lemma_pos_offset_map = _Index(remembered(key, [Path(__file__)], self._packed_index))

        def _packed_index(self) -> dict[str, bytes]:
            getattr(super(), "_scan_satellites", tuple)()  # Older releases of NLTK have no such step.
            super()._load_lemma_pos_offset_map()
            groups: dict[str, dict[str, _Entry]] = defaultdict(dict)
            for lemma, entry in self._lemma_pos_offset_map.items():
                groups[lemma[:_START]][lemma] = entry
            return {start: pickle.dumps(group) for start, group in groups.items()}

        @cached_property
        def sense_counts(self) -> dict[str, int]:
            """How often WordNet's tagged corpus uses each sense, by its key."""
            return {key: int(count) for key, _, count in map(str.split, self.open("cntlist.rev"))}

        def open(self, file: str) -> io.TextIOWrapper:
            """NLTK's own streams seek and read lines slowly. Latin-1 keeps the byte offsets that name synsets."""
            return io.TextIOWrapper(io.BytesIO(self._content(file)), "latin-1", newline="\n")

        def _content(self, file: str) -> bytes:
            with self.abspath(file).open() as stream:
                return bytes(stream.read())

    root = _find("WordNet", "corpora/wordnet", "corpora/wordnet.zip/wordnet/")
    with warnings.catch_warnings(action="ignore"), _intact("WordNet"):
        return EnglishWordNet(root, None)


def load_valences() -> dict[str, float]:
    """VADER's rating of each word that it knows, from -4 to 4."""
    inner = "vader_lexicon/vader_lexicon.txt"
    lexicon = _find("VADER's lexicon", f"sentiment/{inner}", f"sentiment/vader_lexicon.zip/{inner}")
    with _intact("VADER's lexicon"), lexicon.open() as stream:
        rows = [line.split("\t") for line in stream.read().decode("utf-8").splitlines() if line]
        return {row[0]: float(row[1]) for row in rows}


def load_genders() -> dict[str, str]:
    """NLTK's first names, each with "f" or "m", or with "" where it is listed as both."""
    names = {}
    for gender in ("female", "male"):
        listed = _find("NLTK's list of names", f"corpora/names/{gender}.txt", f"corpora/names.zip/names/{gender}.txt")
        with _intact("NLTK's list of names"), listed.open() as stream:
            names[gender[0]] = set(stream.read().decode("utf-8").split())
    return dict.fromkeys(names["f"], "f") | dict.fromkeys(names["m"], "m") | dict.fromkeys(names["f"] & names["m"], "")


def _find(name: str, *resources: str) -> Any:
    import nltk.data

    refused: set[str] = set()
    for resource in resources:
        with _intact(name):
            try:
                return nltk.data.find(resource)
            except LookupError as error:
                refused.update(re.findall(r"chmod go-w (.+)", str(error)))
    if refused:
        message = f"NLTK won't read {name} from a place that others may write to"
        raise InputError(message, f"Run `chmod -R go-w {' '.join(sorted(refused))}`.")
    raise InputError(
        f"this needs {name}, which is not installed",
        "Run `storyproof fetch language`, or set NLTK_DATA to the folder that holds it.",
    )


@contextmanager
def _intact(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, IndexError, zipfile.BadZipFile) as error:
        remedy = "Remove it from NLTK's data folder, and run `storyproof fetch language` again."
        raise InputError(f"{name} can't be read: {error}", remedy) from None
