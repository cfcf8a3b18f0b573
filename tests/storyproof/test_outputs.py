"""No command replaces a file that it didn't write, or one of its own that has been edited since."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from data_sets import ROOT

import storyproof
from kb.exporting import export_graph
from reasoner.seal import SEAL
from reasoner.staging import check_replaceable, staged, staged_file
from storyproof import InputError, open_graph
from storyproof.datasets.auditing.chart import draw

RELEASED = ROOT / "tests/released"
SMALL = {"types": ["alternatives"], "limit": 2, "jobs": 1}
ROW = b'{"mine":1}\n'


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refused(path):
    return pytest.raises(InputError, match=f"^{re.escape(str(path))}: error: .* in the way")


def check_refused(path, command):
    before = contents(path.parent)
    with refused(path):
        command()
    assert contents(path.parent) == before


def too_late(*_):
    raise AssertionError("the work began")


def released(name, folder):
    return shutil.copytree(RELEASED / name, folder / name, copy_function=shutil.copyfile)


def save(path, text="later", **options):
    with staged_file(path, **options) as partial:
        partial.write_text(text)


@pytest.fixture(scope="module")
def own_set(tmp_path_factory):
    return storyproof.generate(tmp_path_factory.mktemp("own"), parquet=True, **SMALL).folder


@pytest.mark.parametrize(
    "name", ["train.jsonl", "test.parquet", "manifest.json", "README.md", ".unfinished/train.jsonl"]
)
def test_generate_keeps_a_users_file(tmp_path, name):
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    path.write_text('{"format": 1, "sha256": {}}\n')
    check_refused(path, lambda: storyproof.generate(tmp_path, parquet=True, progress=too_late, **SMALL))


@pytest.mark.parametrize("name", ["train.jsonl", "test.jsonl", "test.parquet", "manifest.json", "README.md"])
def test_generate_keeps_its_own_file_once_edited(own_set, tmp_path, name):
    """The Parquet file would have been removed as stale."""
    path = shutil.copytree(own_set, tmp_path / "moved") / name
    path.write_bytes(path.read_bytes() + (b"\n" if name == "manifest.json" else ROW))
    check_refused(path, lambda: storyproof.generate(path.parent, progress=too_late, **SMALL))


def test_generate_replaces_a_released_data_set_unless_it_is_edited(tmp_path):
    folder = released("default-set", tmp_path)
    for path in (folder / "train.jsonl", folder / "README.md"):
        path.write_bytes((original := path.read_bytes()) + ROW)
        check_refused(path, lambda: storyproof.generate(folder, **SMALL))
        path.write_bytes(original)
    (folder / ".unfinished").mkdir()
    others = {folder / "train.parquet": ROW, folder / ".unfinished/notes.txt": ROW}
    for path, content in others.items():
        path.write_bytes(content)
    assert sum(storyproof.generate(folder, **SMALL).rows.values()) == 2
    assert others.items() <= contents(folder).items()


def test_a_file_that_appears_during_a_run_is_kept_and_so_is_the_work(tmp_path):
    path = tmp_path / "validation.jsonl"
    with refused(path):
        storyproof.generate(tmp_path, progress=lambda *_: path.write_bytes(ROW), **SMALL)
    assert {each.name for each in tmp_path.iterdir()} == {path.name, ".unfinished"}
    assert path.rename(tmp_path / "mine").read_bytes() == ROW
    assert storyproof.generate(tmp_path, **SMALL).resumed == 2


def test_prepare_replaces_only_an_unedited_corpus(write, tmp_path):
    source, out = write("stories.txt", "Ida sings.\nBo runs.\nRex barks."), tmp_path / "prepared.jsonl"
    shutil.copyfile(RELEASED / "prepared.jsonl", out)
    check_refused(out, lambda: storyproof.prepare([out], out))
    for _ in range(2):
        assert storyproof.prepare([tmp_path], out, story_is="line").unreadable == ()
    rows, old = out.read_bytes().splitlines(keepends=True), (RELEASED / "prepared.jsonl").read_bytes()
    edits = (rows[1:], rows[:-1], [*rows, ROW], [row.replace(b"sings", b"hums") for row in rows], [old, ROW])
    for edited in (*edits, [b'{"format":1,"id":"mine"}\n']):
        out.write_bytes(b"".join(edited))
        check_refused(out, lambda: storyproof.prepare([source], out, progress=too_late))


@pytest.mark.parametrize("name", ["storyproof.yaml", "storyproof.jsonl"])
def test_a_task_replaces_only_an_unedited_task(tmp_path, name):
    def export(split="test"):
        return storyproof.export_task(RELEASED / "default-set", tmp_path, split=split)

    path = export().file.with_name(name)
    sealed = path.read_text()
    path.write_text(re.sub(r'# storyproof-seal.*\n|,"seal":"[^"]*"', "", sealed))
    assert [export(split).rows for split in ("train", "test")] == [26, 2]
    for text in (sealed.replace("label", "gold"), sealed + "\n", "task: storyproof\n"):
        path.write_text(text)
        check_refused(path, export)


def test_a_plot_replaces_only_an_unedited_plot(own_set, tmp_path):
    from xml.etree.ElementTree import parse

    from matplotlib.image import imread

    png, svg = tmp_path / "audit.png", tmp_path / "audit.SVG"
    found = storyproof.audit(own_set, jobs=1, plot=png)
    draw(found, png)
    draw(found, svg)
    assert imread(png).size and parse(svg).getroot().tag.endswith("svg")
    svg.write_text(svg.read_text().replace("Rows", "Mine"))
    png.write_bytes(b"\x89PNG of a user's")
    for path in (png, svg):
        with refused(path):
            storyproof.audit(own_set, plot=path, progress=too_late)


def test_exported_facts_replace_only_unedited_ones(write):
    graph, out = open_graph([write("graph.csv", "head,relation,tail\nmilk,at_location,fridge\n")]), write("a.lp", "")
    export_graph(lambda: graph, out, [])
    sealed = out.read_text()
    unsealed = sealed.partition("\n")[2]
    for text in (sealed, unsealed):
        out.write_text(text)
        export_graph(lambda: graph, out, [])
        assert out.read_text() == sealed
    out.write_text(unsealed + "mine.\n")
    check_refused(out, lambda: export_graph(lambda: graph, out, []))
    for text in (sealed + "mine.\n", "mine.\n"):
        out.write_text(text)
        check_refused(out, lambda: export_graph(too_late, out, []))


def test_verify_adds_its_failures_beside_other_files(cli, write, tmp_path):
    rules = write("rules.lp", "%! given a.\n%! then c.\n\nb :- a.\nc :- b, not a.\n")
    mine = write("failure-1.lp", "mine.")
    cli("verify", rules, "--out", tmp_path, "--samples", 0, "--size", 1, status=1)
    assert mine.read_text() == "mine."
    assert (tmp_path / "failure-2.lp").read_text().startswith("% storyproof explain")
    assert "a folder is needed" in cli("verify", "--out", mine, status=2).stderr


def test_standard_output_gets_the_file_alone_after_what_it_has(write):
    command = [sys.executable, ROOT / "cli.py", "kb", "--export", "/dev/stdout"]
    with (log := write("log", "% earlier\n")).open("a") as stream:
        done = subprocess.run(command, stdout=stream, stderr=subprocess.PIPE, check=True)
    first, second, *facts = log.read_text().splitlines()
    assert (first, second[:12]) == ("% earlier", "% storyproof") and b"at_location" in done.stderr
    assert all(re.match(r"\w+\(.*\)\.", fact) for fact in facts) and facts


def test_a_pipe_and_a_device_are_written_to(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        save(pipe)
        assert (reader.read(), pipe.is_fifo()) == ("later", True)
    leader, follower = os.openpty()
    with os.fdopen(leader, "rb", 0) as screen, os.fdopen(follower, "wb"):
        save(Path(os.ttyname(follower)))
        assert screen.read(5) == b"later"


def test_an_empty_file_is_replaced_and_stays_private(write):
    (path := write("made by mktemp", "")).chmod(0o600)
    check_replaceable([path])
    with refused(path):
        check_replaceable([path], inputs=[path])
    save(path)
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("later", 0o600)


@pytest.mark.parametrize("disk", [None, "/dev/shm"], ids=["one disk", "two disks"])
def test_a_link_stays_and_its_target_is_judged(tmp_path, disk):
    if disk and not os.access(disk, os.W_OK):
        pytest.skip("there is no second disk")

    def through(link, text):
        with staged(link.parent, lambda path: path.read_text() == "first") as folder:
            (folder / link.name).write_text(text)

    with tempfile.TemporaryDirectory(dir=disk) as elsewhere:
        (link := tmp_path / "link").symlink_to(target := Path(elsewhere) / "target")
        through(link, "first")
        through(link, "second")
        with refused(link):
            through(link, "third")
        assert (link.is_symlink(), contents(target.parent)) == (True, {target: b"second"})


@pytest.mark.parametrize("block", [Path.mkdir, lambda path: path.write_text("mine")], ids=["folder", "file"])
def test_no_file_is_replaced_if_one_cannot_be(write, tmp_path, block):
    earlier = write("a", "earlier")
    with refused(tmp_path / "b"), staged(tmp_path, lambda path: path == earlier) as folder:
        block(tmp_path / "b")
        for name in "ab":
            (folder / name).write_text("later")
    assert (earlier.read_text(), len(list(tmp_path.iterdir()))) == ("earlier", 2)


def test_a_subfolder_is_merged(tmp_path):
    for name in "ab":
        with staged(tmp_path) as folder:
            (folder / "sub").mkdir()
            (folder / "sub" / name).write_text(name)
    assert contents(tmp_path) == {tmp_path / "sub/a": b"a", tmp_path / "sub/b": b"b"}


def test_a_seal_shows_a_change_to_any_byte(write):
    SEAL.fill(path := write("rows.jsonl", 2 * f"{json.dumps({'seal': SEAL.blank})}\n"))
    sealed = path.read_bytes()
    assert SEAL.is_intact(path)
    for at in range(len(sealed)):
        path.write_bytes(sealed[:at] + bytes([sealed[at] ^ 1]) + sealed[at + 1 :])
        assert not SEAL.is_intact(path, lambda _: True)
