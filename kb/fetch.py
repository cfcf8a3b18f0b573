"""Downloads CSKG and the language data. A file takes its place only once it is whole and verified."""

import gzip
import hashlib
import shutil
import socket
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from platformdirs import user_data_path

from reasoner.errors import InputError, Position, needing

CSKG_RECORD = "https://zenodo.org/api/records/4331372"
CSKG_FILE = "cskg.tsv.gz"
NLTK_INDEX = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/index.xml"
LANGUAGE_PACKAGES = ("wordnet", "vader_lexicon", "verbnet3", "names")

_HEADERS = {"User-Agent": "storyproof"}
_TIMEOUT = 15  # seconds of silence


def fetch_cskg(folder: Path | None = None, url: str = CSKG_RECORD) -> Path:
    """Download CSKG, unless it is there already. `url` is the Zenodo record, which gives its address and checksum."""
    import pooch

    target = (folder or user_data_path("storyproof")) / CSKG_FILE
    remedy = f"Check the connection and try again, or get {CSKG_FILE} from https://doi.org/10.5281/zenodo.4331372."
    with _staging(target.parent) as staging, _downloading("CSKG", remedy):
        address, algorithm, checksum = _published_file(url)
        if target.is_file() and _checksum(target, algorithm) == checksum:
            return target
        download = staging / CSKG_FILE
        progress = _Progress(CSKG_FILE)
        downloader = pooch.HTTPDownloader(progressbar=progress, chunk_size=1 << 16, headers=_HEADERS, timeout=_TIMEOUT)
        downloader(address, str(download), None)
        if _checksum(download, algorithm) != checksum:
            raise ValueError(f"its {algorithm} checksum is not the one that the record publishes")
        _check_cskg(download)
        download.replace(target)
    return target


def fetch_language(folder: Path | None = None, index_url: str = NLTK_INDEX) -> Path:
    """Download WordNet, VADER's lexicon and VerbNet with NLTK's downloader, by default to where NLTK looks."""
    with needing("language", "fetching the language data"):
        from nltk import downloader as nltk

    downloader = nltk.Downloader(server_index_url=index_url)
    folder = folder or Path(downloader.default_download_dir())
    remedy = "Check the connection and try again, or copy conda-forge's nltk_data and set NLTK_DATA to it."
    with _staging(folder) as staging, _downloading("the language data", remedy), _socket_timeout():
        downloader = nltk.Downloader(server_index_url=index_url, download_dir=str(staging))
        for package in map(downloader.info, LANGUAGE_PACKAGES):
            archive = folder / package.filename
            if archive.is_file() and _checksum(archive, "md5") == package.checksum:
                continue
            progress = _Progress(package.id, total=100)
            for message in downloader.incr_download(package, str(staging)):
                if isinstance(message, nltk.ErrorMessage):
                    raise ValueError(" ".join(str(message.message).split()))
                if isinstance(message, nltk.ProgressMessage):
                    progress.update(int(message.progress) - progress.done)
            _install(staging / package.filename, archive, package.checksum)
            progress.update(progress.total - progress.done)
    return folder


def _published_file(record: str) -> tuple[str, str, str]:
    import requests

    response = requests.get(record, headers=_HEADERS, timeout=_TIMEOUT)
    response.raise_for_status()
    try:
        entry: Any = next(file for file in response.json()["files"] if file["key"] == CSKG_FILE)
        algorithm, checksum = entry["checksum"].split(":")
        return entry["links"]["self"], algorithm, checksum
    except (StopIteration, LookupError, TypeError, ValueError, AttributeError):
        raise ValueError(f"the record at {record} lists no {CSKG_FILE} with a checksum") from None


def _check_cskg(path: Path) -> None:
    with gzip.open(path) as stream:
        if not {b"node1", b"node2"} <= set(stream.readline(1000).split()):
            raise ValueError("it doesn't start with CSKG's header")
        while stream.read(1 << 20):  # gzip checks its own length and CRC at the end
            pass


def _install(download: Path, archive: Path, checksum: str) -> None:
    """Move a package's zip into place, and its folder where NLTK unpacked it."""
    if _checksum(download, "md5") != checksum:
        raise ValueError(f"the checksum of {download.name} is not the one that the index publishes")
    archive.parent.mkdir(parents=True, exist_ok=True)
    unpacked = download.with_suffix("")
    for path in (download, unpacked, *unpacked.rglob("*")):
        if path.exists():
            path.chmod(0o755 if path.is_dir() else 0o644)  # NLTK refuses files that others may write
    if unpacked.is_dir():
        shutil.rmtree(archive.with_suffix(""), ignore_errors=True)
        unpacked.replace(archive.with_suffix(""))
    download.replace(archive)


def _checksum(path: Path, algorithm: str) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, algorithm).hexdigest()


class _Progress:
    """A line on standard error for each fifth of a download. It has the methods that pooch calls."""

    def __init__(self, name: str, total: int = 0) -> None:
        self.name, self.total, self.done, self._shown = name, total, 0, 0
        print(f"Downloading {name}", file=sys.stderr)

    def update(self, amount: int) -> None:
        self.done += amount
        fifths = min(5, 5 * self.done // self.total) if self.total else 0
        if fifths > self._shown:
            self._shown = fifths
            print(f"{self.name}: {20 * fifths}%", file=sys.stderr)

    def reset(self) -> None:
        self.done = 0

    def close(self) -> None:
        pass


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        staging = tempfile.TemporaryDirectory(prefix=".download-", dir=folder)
    except OSError as error:
        message = f"can't write to this folder: {error.strerror}"
        raise InputError(message, "Choose another with --to.", Position(str(folder))) from None
    with staging as name:
        yield Path(name)


@contextmanager
def _downloading(name: str, remedy: str) -> Iterator[None]:
    from http.client import HTTPException

    try:
        yield
    except (OSError, ValueError, EOFError, HTTPException, ParseError, zlib.error, zipfile.BadZipFile) as error:
        raise InputError(f"couldn't download {name}: {error}", remedy) from None


@contextmanager
def _socket_timeout() -> Iterator[None]:
    """NLTK's downloader sets no timeout of its own."""
    previous = socket.getdefaulttimeout()
    socket.setdefaulttimeout(_TIMEOUT)
    try:
        yield
    finally:
        socket.setdefaulttimeout(previous)
