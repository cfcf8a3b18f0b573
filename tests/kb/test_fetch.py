import gzip
import hashlib
import io
import json
import os
import subprocess
import sys
import threading
import time
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import nltk
import pytest

from kb import fetch_cskg, fetch_language, open_graph
from reasoner.errors import InputError

CSKG = gzip.compress(b"id\tnode1\trelation\tnode2\ne1\t/c/en/jam\t/r/AtLocation\t/c/en/jar\n")
PACKAGES = ("corpora/wordnet", "sentiment/vader_lexicon", "corpora/verbnet3", "corpora/names")


class Handler(BaseHTTPRequestHandler):
    """Serves the server's `files`, after the `faults` that are queued for each: a status and its headers, or a word."""

    def do_GET(self):
        site, name = self.server, self.path[1:]
        fault = site.faults[name].pop(0) if site.faults.get(name) else None
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        site.asked.append((name, start))
        if fault == "hang up":
            return
        if isinstance(fault, tuple) or name not in site.files:
            return self.answer(*fault or (404, {}))
        content = site.files[name]
        if start and site.resumes:
            span = f"bytes {start}-{len(content) - 1}/{len(content)}"
            self.answer(206, {"Content-Range": span}, content[start:], fault)
        else:
            self.answer(200, {}, content, fault)

    def answer(self, status, headers, body=b"", fault=None):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body[:10] if fault == "cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.faults, server.asked, server.resumes = {}, {}, [], True
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds that a download would have slept."""
    monkeypatch.setattr(time, "sleep", (seconds := []).append)
    return seconds


@pytest.fixture(autouse=True)
def group_writable_umask():
    previous = os.umask(0o002)
    yield
    os.umask(previous)


def publish(site, served=CSKG, promised=CSKG):
    """Puts a Zenodo record and its file on the site."""
    entry = {"key": "cskg.tsv.gz", "checksum": f"md5:{hashlib.md5(promised).hexdigest()}"}
    site.files["record"] = json.dumps({"files": [entry | {"links": {"self": f"{site.address}/content"}}]}).encode()
    if served:
        site.files["content"] = served
    return f"{site.address}/record"


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_cskg_is_downloaded_once(site, tmp_path, capsys):
    path = fetch_cskg(tmp_path / "data", publish(site))
    assert "100%" in capsys.readouterr().err
    assert open_graph([path]).edges_from("jam")[0].id == "e1"
    assert fetch_cskg(tmp_path / "data", publish(site)) == path
    assert site.asked.count(("content", 0)) == 1


@pytest.mark.parametrize("name", ["record", "content"])
@pytest.mark.parametrize(
    ("faults", "expected"),
    [
        ([(429, {"Retry-After": 7})], [7]),
        ([(503, {"Retry-After": 86400})], [120]),
        ([(500, {}), (502, {}), (504, {})], [2, 4]),
        (["hang up", "hang up"], [2]),
    ],
)
def test_a_busy_server_is_waited_for(site, tmp_path, waits, capsys, name, faults, expected):
    site.faults[name] = list(faults)
    assert fetch_cskg(tmp_path, publish(site)).read_bytes() == CSKG
    assert waits == expected
    assert f"Trying again in {expected[-1]} s." in capsys.readouterr().err


@pytest.mark.parametrize(("resumes", "starts"), [(True, [0, 10, 10, 20]), (False, [0, 10, 10, 10])])
def test_a_cut_download_goes_on_or_starts_again(site, tmp_path, resumes, starts):
    site.resumes, site.faults["content"] = resumes, ["cut", (429, {}), "cut"]
    assert fetch_cskg(tmp_path, publish(site)).read_bytes() == CSKG
    assert [start for name, start in site.asked if name == "content"] == starts


@pytest.mark.parametrize(
    ("fault", "tries", "message"),
    [
        ((429, {"Retry-After": 1}), 6, "429 .*Too Many Requests"),
        ("cut", 6, "the connection was cut 6 times"),
        ("hang up", 6, "Remote end closed connection"),
        ((403, {}), 1, "403 .*Forbidden"),
    ],
)
def test_a_download_is_given_up_in_the_end(site, tmp_path, fault, tries, message):
    site.faults["content"] = [fault] * 99
    with pytest.raises(InputError, match=f"couldn't download CSKG: {message}"):
        fetch_cskg(tmp_path, publish(site))
    assert (len(site.asked) - 1, files_in(tmp_path)) == (tries, [])


@pytest.mark.parametrize(
    ("served", "promised", "message"),
    [
        (CSKG[:-9], CSKG, "checksum of cskg.tsv.gz is not the published one"),
        (CSKG[:-9], CSKG[:-9], "ended before the end-of-stream marker"),
        (gzip.compress(b"<html>", mtime=0), gzip.compress(b"<html>", mtime=0), "doesn't start with CSKG's header"),
        (None, CSKG, "404"),
    ],
    ids=["checksum", "cut", "header", "absent"],
)
def test_a_failed_download_leaves_nothing(site, tmp_path, served, promised, message):
    with pytest.raises(InputError, match=f"couldn't download CSKG: .*{message}"):
        fetch_cskg(tmp_path / "data", publish(site, served, promised))
    assert files_in(tmp_path) == []


def test_a_users_own_graph_is_kept(site, tmp_path):
    (own := tmp_path / "cskg.tsv.gz").write_text("mine")
    with pytest.raises(InputError, match=f"{own}: error: .*didn't write it"):
        fetch_cskg(tmp_path, publish(site))
    assert own.read_text() == "mine"


def test_a_file_in_place_of_the_folder_is_named(site, write):
    with pytest.raises(InputError, match="notes: error: this is a file"):
        fetch_cskg(write("notes", ""), publish(site))


def index_of(archives, address):
    """An index in NLTK's format, which its own downloader accepts."""
    packages = []
    for name, content in archives.items():
        subdir, package = name.split("/")
        unzipped = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        packages.append(
            f'<package id="{package}" subdir="{subdir}" url="{address}/{package}.zip" size="{len(content)}"'
            f' unzipped_size="{unzipped}" unzip="{int(package in ("verbnet3", "names"))}"'
            f' checksum="{hashlib.md5(content).hexdigest()}" sha256_checksum="{hashlib.sha256(content).hexdigest()}"/>'
        )
    return f"<nltk_data><packages>{''.join(packages)}</packages><collections/></nltk_data>".encode()


@pytest.fixture(scope="module")
def archives():
    """The installed language data, zipped as NLTK publishes it."""
    found = {}
    for name in PACKAGES:
        places = (Path(root) / f"{name}{suffix}" for root in nltk.data.path for suffix in (".zip", ""))
        place = next(filter(Path.exists, places))
        with zipfile.ZipFile(content := io.BytesIO(), "w") as zipped:
            for path in files_in(place):
                zipped.write(path, path.relative_to(place.parent))
        found[name] = place.read_bytes() if place.is_file() else content.getvalue()
    return found


@pytest.fixture
def index(site, archives):
    site.files = {f"{Path(name).name}.zip": content for name, content in archives.items()}
    site.files["index.xml"] = index_of(archives, site.address)
    return f"{site.address}/index.xml"


def python(program, *arguments):
    command = [sys.executable, "-c", f"import sys, nltk; nltk.data.path[:] = sys.argv[1:]; {program}", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout if done.returncode == 0 else done.stderr


LOAD = """
from kb.language import load_genders, load_valences, load_wordnet
from verbnet.loading import load_lexicon
print(load_wordnet().synset("poison.n.01").lexname(), load_valences()["poison"], load_genders()["Ida"])
print("murder-42.1" in load_lexicon().classes)
"""
LOADED = "noun.substance -2.5 f\nTrue\n"


def test_nltk_loads_the_language_data_as_it_is_fetched(site, index, tmp_path, capsys):
    site.faults = {"index.xml": [(429, {"Retry-After": 1})], "wordnet.zip": ["cut"]}
    folder = fetch_language(tmp_path / "new" / "nltk_data", index)
    assert "Downloading wordnet.zip" in capsys.readouterr().err
    assert ("wordnet.zip", 10) in site.asked
    assert python(LOAD, folder) == LOADED

    site.asked.clear()
    fetch_language(folder, index)
    assert site.asked == [("index.xml", 0)]

    (folder / "corpora").chmod(0o775)
    assert f"Run `chmod -R go-w '{folder / 'corpora'}'`" in python(LOAD, folder)
    with pytest.raises(InputError, match="corpora: error: NLTK won't read this folder"):
        fetch_language(folder, index)


def test_what_nltks_own_downloader_installed_is_used_and_kept(site, index, archives, tmp_path):
    """That downloader refuses loopback addresses, so it gets the same index as a file."""
    folder, mirror = tmp_path / "nltk_data", tmp_path / "mirror"
    mirror.mkdir(0o755)
    for name, content in (site.files | {"index.xml": index_of(archives, mirror.as_uri())}).items():
        (mirror / name).write_bytes(content)
    download = (
        f"nltk.downloader.Downloader({(mirror / 'index.xml').as_uri()!r})"
        f".download({[Path(name).name for name in PACKAGES]}, sys.argv[1], quiet=True, raise_on_error=True)"
    )
    assert python(download + LOAD, folder, mirror) == LOADED
    fetch_language(folder, index)
    assert site.asked == [("index.xml", 0)]

    edited = folder / "corpora/names/female.txt"
    edited.write_text("Zorcha\n")
    with pytest.raises(InputError, match=f"{edited}: error: this file was edited"):
        fetch_language(folder, index)
    assert edited.read_text() == "Zorcha\n"


def test_a_users_own_archive_is_kept(index, tmp_path):
    (tmp_path / "corpora").mkdir(0o755)
    (own := tmp_path / "corpora/wordnet.zip").write_text("mine")
    with pytest.raises(InputError, match=f"{own}: error: .*didn't write it"):
        fetch_language(tmp_path, index)
    assert own.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("wordnet.zip", b"not a zip", "the checksum of wordnet.zip"),
        ("index.xml", b"<html>Sign in</html>", "lists no wordnet"),
        ("index.xml", b"Sign in", "syntax error"),
    ],
)
def test_damaged_language_data_is_not_installed(site, index, tmp_path, name, content, message):
    site.files[name] = content
    with pytest.raises(InputError, match=f"couldn't download the language data: .*{message}"):
        fetch_language(tmp_path / "nltk_data", index)
    assert files_in(tmp_path) == []
