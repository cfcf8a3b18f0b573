import gzip
import hashlib
import json
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import nltk
import pytest

from kb import fetch_cskg, fetch_language, open_graph
from reasoner.errors import InputError

CSKG = gzip.compress(b"id\tnode1\trelation\tnode2\ne1\t/c/en/jam\t/r/AtLocation\t/c/en/jar\n")


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def publish(tmp_path):
    """Serves a Zenodo record and its file on the loopback interface."""
    site = tmp_path / "site"
    site.mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        address = f"http://127.0.0.1:{server.server_port}"

        def publish(served, promised):
            entry = {"key": "cskg.tsv.gz", "checksum": f"md5:{hashlib.md5(promised).hexdigest()}"}
            (site / "record").write_text(json.dumps({"files": [entry | {"links": {"self": f"{address}/content"}}]}))
            if served:
                (site / "content").write_bytes(served)
            return f"{address}/record"

        yield publish
        server.shutdown()


def test_cskg_is_downloaded_once(publish, tmp_path, capsys):
    record = publish(CSKG, CSKG)
    path = fetch_cskg(tmp_path / "data", record)
    assert "cskg.tsv.gz: 100%" in capsys.readouterr().err
    assert open_graph([path]).edges_from("jam")[0].id == "e1"
    assert fetch_cskg(tmp_path / "data", record) == path
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("served", "promised", "message"),
    [
        (CSKG[:-9], CSKG, "checksum is not the one that the record publishes"),
        (CSKG[:-9], CSKG[:-9], "ended before the end-of-stream marker"),
        (gzip.compress(b"<html>", mtime=0), gzip.compress(b"<html>", mtime=0), "doesn't start with CSKG's header"),
        (None, CSKG, "404"),
    ],
    ids=["checksum", "cut", "header", "absent"],
)
def test_a_failed_download_leaves_nothing(publish, tmp_path, served, promised, message):
    with pytest.raises(InputError, match=f"couldn't download CSKG: .*{message}"):
        fetch_cskg(tmp_path / "data", publish(served, promised))
    assert list((tmp_path / "data").iterdir()) == []


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """An NLTK index of the installed data. It is a file: NLTK's downloader refuses loopback addresses."""
    site = tmp_path / "mirror"
    site.mkdir()
    contents = {
        "corpora/wordnet": {name: nltk.corpus.wordnet.abspath(name) for name in nltk.corpus.wordnet.fileids()},
        "sentiment/vader_lexicon": {},
        "corpora/verbnet3": {},
        "corpora/names": {},
    }
    packages = []
    for name, files in contents.items():
        subdir, package = name.split("/")
        archive = site / f"{package}.zip"
        with zipfile.ZipFile(archive, "w") as zipped:
            zipped.writestr(f"{package}/{package}.txt", "poison\t-2.5\t0.9\t[]\r\n")
            for file, pointer in files.items():
                with pointer.open() as stream:
                    zipped.writestr(f"{package}/{file}", stream.read())
            unzipped = sum(member.file_size for member in zipped.infolist())
        content = archive.read_bytes()
        packages.append(
            f'<package id="{package}" subdir="{subdir}" url="{archive.as_uri()}" size="{len(content)}"'
            f' unzipped_size="{unzipped}" unzip="{int(package == "verbnet3")}"'
            f' checksum="{hashlib.md5(content).hexdigest()}" sha256_checksum="{hashlib.sha256(content).hexdigest()}"/>'
        )
    (site / "index.xml").write_text(f"<nltk_data><packages>{''.join(packages)}</packages><collections/></nltk_data>")
    monkeypatch.setenv("NLTK_DATA", str(site))
    return site


def test_the_language_data_works_as_the_downloader_leaves_it(mirror, write, tmp_path, capsys):
    folder = fetch_language(tmp_path / "nltk_data", (mirror / "index.xml").as_uri())
    assert "wordnet: 100%" in capsys.readouterr().err
    assert {path.relative_to(folder) for path in folder.glob("*/*")} >= {
        Path("corpora/wordnet.zip"),
        Path("corpora/verbnet3"),
        Path("sentiment/vader_lexicon.zip"),
    }
    program = (
        "import kb, nltk, pathlib, sys; nltk.data.path[:] = [sys.argv[1]];"
        "poison = kb.open_graph([pathlib.Path(sys.argv[2])]).concept('poison'); print(*poison.types, poison.negative)"
    )
    command = [sys.executable, "-c", program, folder, write("vial.csv", "poison,AtLocation,vial\n")]
    assert subprocess.check_output(command, text=True) == "substance True\n"


def test_damaged_language_data_is_not_installed(mirror, tmp_path):
    (mirror / "wordnet.zip").write_bytes(b"not a zip")
    with pytest.raises(InputError, match="couldn't download the language data"):
        fetch_language(tmp_path / "nltk_data", (mirror / "index.xml").as_uri())
    assert list((tmp_path / "nltk_data").iterdir()) == []
