"""Downloads CSKG and the language data. A file takes its place only once it is whole and verified."""

import gzip
import hashlib
import json
import stat
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO
from xml.etree.ElementTree import ParseError, fromstring

from platformdirs import user_data_path

from reasoner.errors import InputError, Position, needing
from reasoner.staging import check_replaceable, staged_file

if TYPE_CHECKING:
    from urllib3 import Retry

CSKG_RECORD = "https://zenodo.org/api/records/4331372"
CSKG_FILE = "cskg.tsv.gz"
NLTK_INDEX = "https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/index.xml"
LANGUAGE_PACKAGES = {"wordnet": "corpora", "vader_lexicon": "sentiment", "verbnet3": "corpora", "names": "corpora"}

_HEADERS = {"User-Agent": "storyproof", "Accept-Encoding": "identity"}
_TIMEOUT = 15  # seconds of silence
_TRIES = 6  # of a request that the server turns away, and of a download that is cut
_LONGEST_WAIT = 120  # seconds, whatever Retry-After says


def fetch_cskg(folder: Path | None = None, url: str = CSKG_RECORD) -> Path:
    """Download CSKG, unless it is there already. `url` is the Zenodo record, which gives its address and checksum."""
    target = Path(folder or user_data_path("storyproof")) / CSKG_FILE
    remedy = f"Check the connection and try again, or get {CSKG_FILE} from https://doi.org/10.5281/zenodo.4331372."
    with _reporting("CSKG", remedy):
        _fetch(*_published_file(url), target, _check_cskg)
    return target


def fetch_language(folder: Path | None = None, index_url: str = NLTK_INDEX) -> Path:
    """Download the archives of the language data that NLTK's index lists, by default to where NLTK looks."""
    with needing("language", "fetching the language data"):
        from nltk.downloader import Downloader

    folder = Path(folder or Downloader().default_download_dir())
    remedy = "Check the connection and try again, or copy conda-forge's nltk_data and set NLTK_DATA to it."
    with _reporting("the language data", remedy):
        index = {package.get("id"): package.attrib for package in fromstring(_read(index_url)).iter("package")}
        for name, subfolder in LANGUAGE_PACKAGES.items():
            match index.get(name):
                case {"url": address, "sha256_checksum": digest}:
                    checksum = f"sha256:{digest}"
                case {"url": address, "checksum": digest}:
                    checksum = f"md5:{digest}"
                case _:
                    raise ValueError(f"the index at {index_url} lists no {name} with a checksum")
            archive = folder / subfolder / f"{name}.zip"
            _make_private(folder)
            _make_private(archive.parent)
            _fetch(address, checksum, archive, lambda download: download.chmod(0o644))
            _check_unpacked(archive)
    return folder


def _published_file(record: str) -> tuple[str, str]:
    content = _read(record)
    try:
        entry: Any = next(file for file in json.loads(content)["files"] if file["key"] == CSKG_FILE)
        return entry["links"]["self"], str(entry["checksum"])
    except (StopIteration, LookupError, TypeError, ValueError):
        raise ValueError(f"the record at {record} lists no {CSKG_FILE} with a checksum") from None


def _check_cskg(path: Path) -> None:
    with gzip.open(path) as stream:
        if not {b"node1", b"node2"} <= set(stream.readline(1000).split()):
            raise ValueError("it doesn't start with CSKG's header")
        while stream.read(1 << 20):  # gzip checks its own length and CRC at the end
            pass


def _make_private(folder: Path) -> None:
    """Make a folder that only its owner may write to, whatever the umask, as NLTK reads no other."""
    folder.mkdir(0o755, parents=True, exist_ok=True)
    if sys.platform != "win32" and folder.stat().st_mode & (stat.S_IWGRP | stat.S_IWOTH):
        remedy = "Run `chmod -R go-w` on it, or choose another folder with --to."
        raise InputError("NLTK won't read this folder, as others may write to it", remedy, Position(str(folder)))


def _check_unpacked(archive: Path) -> None:
    """A folder of the archive's name is read in its place, so it must hold the same files."""
    if not archive.with_suffix("").exists():
        return
    with zipfile.ZipFile(archive) as zipped:
        for member in zipped.infolist():
            path = archive.parent / member.filename
            if not member.is_dir() and not (path.is_file() and path.read_bytes() == zipped.read(member)):
                remedy = f"To use the published data, move {archive.with_suffix('')} away."
                raise InputError("this file was edited or removed, and is left so", remedy, Position(str(path)))


def _fetch(url: str, checksum: str, target: Path, finish: Callable[[Path], None]) -> None:
    """Put the published file at `target`, once `finish` has had it. A file there with another checksum is refused."""
    is_published = partial(_matches, checksum)
    if target.is_file() and is_published(target):
        return
    check_replaceable([target], is_published)
    print(f"Downloading {target.name}", file=sys.stderr)
    with staged_file(target, is_published) as download:
        with download.open("wb") as file:
            _download(url, file, target.name)
        if not is_published(download):
            raise ValueError(f"the checksum of {target.name} is not the published one")
        finish(download)


def _matches(checksum: str, path: Path) -> bool:
    algorithm, _, digest = checksum.partition(":")
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, algorithm).hexdigest() == digest


def _read(url: str) -> bytes:
    _download(url, content := BytesIO())
    return content.getvalue()


def _download(url: str, file: BinaryIO, label: str = "") -> None:
    """Write a URL's content to a file, and go on from where a connection is cut. With a label, show the progress."""
    import requests
    from rich.console import Console
    from rich.progress import Progress
    from urllib3.exceptions import HTTPError

    with requests.Session() as session, Progress(console=Console(stderr=True), disable=not label) as progress:
        for scheme in ("http://", "https://"):
            session.mount(scheme, requests.adapters.HTTPAdapter(max_retries=_retry()))
        task = progress.add_task(label)
        for _ in range(_TRIES):
            rest = {"Range": f"bytes={file.tell()}-"} if file.tell() else {}
            with session.get(url, headers=_HEADERS | rest, timeout=_TIMEOUT, stream=True) as response:
                response.raise_for_status()
                if response.status_code != requests.codes.partial_content:
                    file.truncate(file.seek(0))
                size = file.tell() + (response.raw.length_remaining or 0)
                try:
                    for chunk in response.raw.stream(decode_content=False):
                        file.write(chunk)
                        progress.update(task, completed=file.tell(), total=max(size, file.tell()))
                    return
                except HTTPError:
                    print(f"The connection was cut after {file.tell():,} bytes.", file=sys.stderr)
    raise ValueError(f"the connection was cut {_TRIES} times")


def _retry() -> "Retry":
    """A busy server is waited for. One that can't be reached is soon given up, as the machine is likely offline."""
    from urllib3 import BaseHTTPResponse, Retry

    class AnnouncedRetry(Retry):
        def sleep(self, response: BaseHTTPResponse | None = None) -> None:
            seconds = (response and self.get_retry_after(response)) or self.get_backoff_time()
            cause = f"The server answered {response.status}" if response else "There was no answer"
            print(f"{cause}. Trying again in {seconds:.0f} s.", file=sys.stderr)
            super().sleep(response)

    return AnnouncedRetry(
        total=_TRIES - 1,
        connect=2,
        other=2,
        status_forcelist=(429, 500, 502, 503, 504),
        raise_on_status=False,
        backoff_factor=1,
        retry_after_max=_LONGEST_WAIT,
    )


@contextmanager
def _reporting(name: str, remedy: str) -> Iterator[None]:
    """Report a failure by its first cause, which says more than the layers of the HTTP libraries around it."""
    try:
        yield
    except (OSError, ValueError, EOFError, ParseError, zlib.error, zipfile.BadZipFile) as error:
        if isinstance(error, OSError) and error.filename:
            message = f"can't write here: {error.strerror}"
            raise InputError(message, "Choose another folder with --to.", Position(str(error.filename))) from None
        cause: BaseException = error
        while earlier := cause.__cause__ or next((part for part in cause.args if isinstance(part, Exception)), None):
            cause = earlier
        raise InputError(f"couldn't download {name}: {cause}", remedy) from None
