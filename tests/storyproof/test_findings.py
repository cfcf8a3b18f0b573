"""Findings: their places, reasons and ids, the ignore file, SARIF, and the progress of a long check."""

import json
import os
import pty
import re
import sys
from pathlib import Path
from select import select

import pytest

from storyproof import InputError, Story, Unreadable, add_to_ignore_file, read_ignore_file, read_manuscript, to_sarif
from storyproof.checking.results import LONG
from storyproof.commands.progress import Bars
from storyproof.rendering.check_text import check_text, findings_text
from storyproof.rendering.json import check_json

FIRST = "# The Mill\n\nIda wept.\n\nRex murdered Bo.\n\nIda burned the map.\n"
SECOND = "# The Ford\n\nIda read the map.\n\nBo sang.\n"


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book").mkdir()
    Path("book/part 2.md").write_text(FIRST)
    Path("book/part 10.md").write_text(SECOND)
    return Path("book")


@pytest.fixture
def checked(checker, book):
    return checker.check(read_manuscript([book]))


def test_a_finding_has_both_places_and_its_reason_on_one_line(checked):
    _, sang = checked.findings
    assert findings_text(checked).splitlines()[4:7] == [
        f"book/part 10.md:5: The dead do nothing, so Bo must be alive, but Bo is dead. [dead_do_nothing {sang.id}]",
        "    book/part 10.md:5: Bo sang.",
        "    book/part 2.md:5:  Rex murdered Bo.",
    ]
    assert "[axiom clash" in findings_text(checked, proofs=True)
    assert sang.id in check_text(checked)
    found = json.loads(check_json(checked))
    assert [(each["file"], each["line"]) for each in found["sentences"][2:4]] == [
        ("book/part 2.md", 7),
        ("book/part 10.md", 3),
    ]
    assert found["findings"][1]["earlier"] == [
        {"text": "Rex murdered Bo.", "file": "book/part 2.md", "line": 5, "index": 1}
    ]


def test_a_sentence_that_is_impossible_by_itself(checker):
    [finding] = checker.check("The spoon ate the soup.").findings
    assert (finding.rule, finding.earlier, finding.sentence.place) == ("needs_a_creature", (), "sentence 1")
    assert finding.reason.startswith("Only a creature can")


def test_a_reading_whose_sentences_are_numbered_with_gaps(checker):
    reading = re.sub(r"sentence\((\d)", r"sentence(1\1", str(checker.read("Rex murdered Bo. Bo sang.")))
    assert checker.check(Story(reading=reading)).sentences[1].conflicts_with == (0,)


def test_an_id_survives_edits_elsewhere_and_changes_with_either_sentence(checker):
    stories = [
        "Rex murdered Bo. Bo sang.",
        "Ida wept.\n\nRex  murdered *Bo*! Ida sat.\n\nBo\nsang.",
        "Rex murdered Bo. Bo danced.",
        "Ida murdered Bo. Bo sang.",
    ]
    first, moved, *changed = (result.findings[0].id for result in checker.check_all(stories))
    assert first == moved == "33dc2a94"  # Users' ignore files hold these.
    assert len({first, *changed}) == 3


def test_ignored_findings_are_counted_and_stale_entries_found(checker, book, checked, write):
    read, sang = checked.findings
    file = write("ignore", f"\ufeff# Mine\r\n\r\n- [{sang.rule} {sang.id.upper()}] a ghost\r\n00000000 # gone\r\n")
    result = checker.check(book, ignore=file)
    assert (result.verdict, result.findings, result.ignored) == ("contradicted", (read,), (sang,))
    assert [(entry.id, entry.position.line) for entry in read_ignore_file(file).unmatched(result)] == [("00000000", 4)]
    quiet = result.ignoring({read.id})
    assert findings_text(quiet) == "book: Consistent: of 5 sentences, 0 contradicted, 0 unchecked. 2 findings ignored."
    assert json.loads(check_json(quiet))["counts"]["ignored"] == 2
    assert "5 --  Bo sang." in check_text(quiet)


def test_findings_are_added_once_and_the_rest_of_the_file_stays(checked, write):
    file = write("ignore", mine := f"# Mine\n{checked.findings[0].id} on purpose")
    assert [add_to_ignore_file(file, checked.findings) for _ in range(2)] == [1, 0]
    assert file.read_text().startswith(f"{mine}\n{checked.findings[1].id}  # book/part 10.md:5")
    assert list(read_ignore_file(file)) == [finding.id for finding in checked.findings]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version 2\n", ":1: error: this ignore file is of version 2"),
        ("\n3fa4c2d\n", ":2: .* id"),
        (FIRST, ":3: .* id"),
    ],
)
def test_a_file_that_is_no_ignore_file_is_refused_and_left_alone(checked, write, text, message):
    file = write("ignore", text)
    with pytest.raises(InputError, match=message):
        add_to_ignore_file(file, checked.findings)
    assert file.read_text() == text


def test_sarif(checker, book, checked):
    log = json.loads(to_sarif(checker.check(book.absolute())))
    [run] = log["runs"]
    _, sang = run["results"]
    assert log["version"] == "2.1.0"
    assert run["tool"]["driver"]["rules"][sang["ruleIndex"]]["id"] == sang["ruleId"] == "dead_do_nothing"
    assert [each["physicalLocation"] for each in (*sang["locations"], *sang["relatedLocations"])] == [
        {"artifactLocation": {"uri": "book/part%2010.md"}, "region": {"startLine": 5}},
        {"artifactLocation": {"uri": "book/part%202.md"}, "region": {"startLine": 5}},
    ]
    assert list(sang["partialFingerprints"].values()) == [f"{checked.findings[1].id}:1"]
    [quiet] = json.loads(to_sarif(checked.ignoring([finding.id for finding in checked.findings])))["runs"]
    assert (quiet["results"], quiet["properties"]["ignored"]) == ([], 2)


def test_sarif_of_text_with_no_file_and_of_a_bad_record(checker):
    twice = checker.check(["Rex murdered Bo.", "Bo sang [a song](1) {0}."])
    [run] = json.loads(to_sarif(twice, twice, Unreadable("b", InputError("no good"))))["runs"]
    assert len({str(result["partialFingerprints"]) for result in run["results"]}) == 2
    assert run["results"][0]["locations"] == [
        {"logicalLocations": [{"name": "sentence 2"}], "message": {"text": r"Bo sang \[a song\](1) {{0}}."}}
    ]
    assert not run["invocations"][0]["executionSuccessful"]


def test_progress_counts_the_sentences_of_a_batch(checker):
    told = []
    list(checker.check_all(["Ida wept. Bo sang. Rex sat.", "Ann wept."], progress=lambda *each: told.append(each)))
    assert told == [("checking", done, 4) for done in (1, 2, 3, 4)]


def test_a_terminal_shows_each_stage(monkeypatch):
    screen, terminal = pty.openpty()
    with os.fdopen(terminal, "w") as stream, os.fdopen(screen, "rb", buffering=0) as output:
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(sys, "stderr", stream)
        with Bars() as bars:
            for stage, done in (("reading", 30), ("reading", 100), ("checking", 60)):
                bars.stage(stage, done, 100)
        shown = b""
        while select([output], [], [], 0.1)[0]:
            shown += output.read(4096)
    assert re.search(rb"(?s)Reading.*30%.*Checking.*60%", shown)


def test_a_long_book_prints_its_findings_which_are_then_dismissed(run_here, book):
    """The ignore file lies in the book's folder, and is no chapter of it."""
    (book / "part 3.md").write_text("Ida wept. " * LONG)
    (ignore := book / "quiet.txt").write_text("00000000\n")
    done = run_here("check", book, "--ignore", ignore, "--add-to-ignore")
    assert re.fullmatch(r"book/quiet.txt:1: note: .*\nAdded 2 findings to book/quiet.txt.\n", done.stderr)
    assert done.stdout.count("\n") == 9
    assert done.stdout.startswith("book/part 10.md:3: That needs the map, but the map is destroyed.")
    done = run_here("check", *book.iterdir(), "--ignore", ignore, "--format", "sarif")
    assert json.loads(done.stdout)["runs"][0]["properties"] == {"sentences": LONG + 5, "unchecked": 0, "ignored": 2}
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [(["book", "Bo", "sang."], "Bo: error: no such file"), (["book", "--ignore", "typo"], "--add-to-ignore")],
)
def test_a_mistyped_path_is_refused(run_here, book, words, message):
    with pytest.raises(InputError, match=message):
        run_here("check", *words)
